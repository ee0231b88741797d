#include "graph/file/permitted.hpp"

#include "graph/nodes.hpp"

namespace libatg::graph {
namespace {

// clang-format off
// Those that LibTorch registers besides aten. A test compares this with the LibTorch in hand.
constexpr std::string_view kOwnNamespaces[] = {
    "_c10d_functional", "_c10d_functional_autograd", "_dtensor", "_inductor_test", "_native",
    "_quantized", "_test", "c10d", "c10d_functional", "cuda", "debugprims", "export", "fsdp",
    "inductor", "inductor_prims", "mkl", "mkldnn", "mkldnn_prepacked", "onednn", "prepacked", "prim",
    "profiler", "quantization", "quantized", "sparse", "static_runtime", "streams", "symm_mem"};

constexpr std::string_view kRefusedStarts[] = {
    "cudnn_", "fbgemm_", "from_file", "miopen_", "mkldnn_", "record_stream", "retain_grad", "save",
    "set_data"};

// What PyTorch's own layers and decompositions put in a program.
constexpr std::string_view kPrivateStarts[] = {
    "__", "_adaptive_avg_pool", "_addmm_activation", "_assert_", "_batch_norm_", "_cdist_forward",
    "_conj", "_convolution", "_ctc_loss", "_embedding_bag", "_euclidean_dist", "_fft_", "_foreach_",
    "_fused_rms_norm", "_grouped_mm", "_int_mm", "_is_all_true", "_is_any_true", "_linalg_",
    "_local_scalar_dense", "_log_softmax", "_native_batch_norm_legit", "_native_multi_head_attention",
    "_neg_view", "_pad_circular", "_pad_enum", "_pdist_forward", "_prelu_kernel", "_safe_softmax",
    "_scaled_dot_product_", "_softmax", "_to_copy", "_transformer_encoder_layer_fwd", "_trilinear",
    "_unique", "_unsafe_index", "_unsafe_view", "_upsample_", "_weight_norm"};
// clang-format on

bool starts_with_any(std::string_view name, std::span<const std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

}  // namespace

bool is_permitted(const c10::OperatorHandle& op) {
  const std::string_view name = aten_name(op);
  if (name.empty())
    return !is_among(op.operator_name().getNamespace().value_or(""), kOwnNamespaces);
  if (!name.starts_with('_')) return !starts_with_any(name, kRefusedStarts);
  return starts_with_any(name, kPrivateStarts) && name.find("backward") == name.npos;
}

}  // namespace libatg::graph
