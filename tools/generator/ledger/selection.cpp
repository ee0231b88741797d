#include "ledger/selection.hpp"

#include <algorithm>

#include "model/type_table.hpp"
#include "read/schemas.hpp"
#include "text.hpp"

namespace atggen {
namespace {

// Private operators that training by hand needs: backward forms that have no public name, and the
// forward forms that give them their saved values. Their `generated` overloads stay out.
constexpr std::string_view kAdmitted[] = {
    "_adaptive_avg_pool2d_backward",
    "_adaptive_avg_pool3d_backward",
    "_ctc_loss",
    "_ctc_loss_backward",
    "_log_softmax_backward_data",
    "_prelu_kernel_backward",
    "_softmax_backward_data",
    "_weight_norm_interface",
    "_weight_norm_interface_backward",
    // Modes of torch.nn.functional.interpolate that have no public operator.
    "_upsample_bicubic2d_aa",
    "_upsample_bicubic2d_aa_backward",
    "_upsample_bilinear2d_aa",
    "_upsample_bilinear2d_aa_backward",
    "_upsample_nearest_exact1d",
    "_upsample_nearest_exact1d_backward",
    "_upsample_nearest_exact2d",
    "_upsample_nearest_exact2d_backward",
    "_upsample_nearest_exact3d",
    "_upsample_nearest_exact3d_backward",
};

// As any word of a name: `to_mkldnn` and `lstm_mps_backward` are no more portable than `cudnn_*`.
constexpr std::string_view kVendors[] = {"cudnn", "fbgemm", "miopen",      "mkldnn",
                                         "mps",   "nnpack", "overrideable"};

bool is_private(const std::string& name) {
  return (name.starts_with('_') || name.find("__") != std::string::npos) &&
         std::ranges::count(kAdmitted, name) == 0;
}

bool is_vendor_kernel(const std::string& name) {
  return std::ranges::any_of(split(name, '_'), [](const std::string& word) {
    return std::ranges::count(kVendors, word) > 0;
  });
}

}  // namespace

std::string reason_left_out(const Schema& schema) {
  if (is_private(schema.name)) return "private";
  if (is_vendor_kernel(schema.name)) return "vendor kernel";
  if (schema.name.starts_with("sym_")) return "symbolic shapes";
  if (is_tagged_generated(schema)) return "tagged generated";
  for (const Argument& argument : schema.arguments) {
    if (!can_be_argument(argument.type)) return "takes a " + argument.type.spelling;
  }
  for (const Argument& result : schema.results) {
    if (!can_be_result(result.type)) return "returns a " + result.type.spelling;
  }
  return "";
}

}  // namespace atggen
