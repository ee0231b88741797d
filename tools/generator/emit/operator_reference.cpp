#include <algorithm>
#include <map>

#include "emit/emitters.hpp"

namespace atggen {
namespace {

struct Family {
  std::string_view title;
  // An operator belongs to the first family with a pattern that its name matches. `*`
  // stands for any text.
  std::string_view patterns;
};

constexpr Family kFamilies[] = {
    {"Convolution", "conv* *_conv* im2col col2im"},
    {"Pooling", "*pool*"},
    {"Softmax", "*softmax*"},
    {"Losses", "*_loss* *cross_entropy* kl_div"},
    {"Activations",
     "relu* rrelu* *prelu* leaky_relu* elu* celu selu gelu* *_gelu* glu* silu* mish* hard* "
     "softplus* softshrink* threshold* sigmoid* log_sigmoid* tanh*"},
    {"Normalisation",
     "*batch_norm* *layer_norm* *group_norm* instance_norm rms_norm *weight_norm*"},
    {"Resampling and padding", "*upsample* grid_sampler* affine_grid* *_pad* pad* *shuffle"},
    {"Other layers", "linear* bilinear *dropout* embedding* *attention lstm* gru* rnn_*"},
    {"Quantisation", "*quantize* q_* int_repr choose_qparams*"},
    {"Sparse tensors",
     "*sparse* *_indices_copy  row_indices indices* values* coalesce "
     "col_indices crow_indices ccol_indices to_dense* smm hspmm sspaddmm"},
    {"Fourier transforms and windows", "fft_* stft istft *_window"},
    {"Special functions", "special_*"},
    {"Linear algebra",
     "linalg_* *mm *mv addr matmul* *_matmul matrix_* dot vdot inner outer ger einsum tensordot "
     "kron "
     "cross cholesky* *_solve lu_* qr svd det logdet slogdet *inverse geqrf orgqr ormqr trace* "
     "*dist cosine_similarity pairwise_distance"},
    {"Random numbers",
     "rand* bernoulli normal* log_normal uniform cauchy exponential geometric poisson binomial "
     "multinomial"},
    {"Making and converting tensors",
     "empty* zero* ones* full* new_* arange range linspace logspace eye scalar_tensor from_file "
     "fill* clone copy to type_as contiguous pin_memory item one_hot vander"},
    {"Reductions and sorting",
     "sum* nansum prod mean nanmean *median mode std* var* *norm max min amax amin aminmax arg* "
     "all any count_nonzero logsumexp *cum* *quantile *sort topk kthvalue unique* hist* bincount "
     "bucketize searchsorted cov corrcoef segment_reduce trap*"},
    {"Indexing",
     "index* gather* *scatter* masked_* take* put select* slice* narrow* nonzero* where tril* "
     "triu* "
     "diag*"},
    {"Shapes and views",
     "view* *reshape* resize* *flatten* ravel *squeeze* permute* transpose* t t_copy mT mH numpy_T "
     "adjoint swap* move* expand* broadcast* repeat* tile *cat concatenate *stack *split* *chunk "
     "unbind* unfold* flip* roll rot90 as_strided* atleast_* alias* meshgrid block_diag"},
    {"Questions about a tensor", "is_* size stride dim numel can_cast result_type promote_types"},
    {"Element-wise and other", "*"},
};

bool matches(std::string_view pattern, std::string_view name) {
  const size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == name;
  if (!name.starts_with(pattern.substr(0, star))) return false;
  for (size_t skipped = star; skipped <= name.size(); ++skipped) {
    if (matches(pattern.substr(star + 1), name.substr(skipped))) return true;
  }
  return false;
}

size_t family_of(const Schema& schema) {
  const std::string name = schema.base_name();
  const auto* family = std::ranges::find_if(kFamilies, [&](const Family& candidate) {
    return std::ranges::any_of(words(candidate.patterns),
                               [&](const std::string& pattern) { return matches(pattern, name); });
  });
  return family - std::begin(kFamilies);
}

std::string entry(const Function& function) {
  Strings parameters;
  for (const Parameter& each : function.parameters) {
    parameters.push_back(each.c_type + " " + each.name);
  }
  return "// " + function.schema->text.substr(std::size("aten::") - 1) + "\n" + function.name +
         "(" + join(parameters, ", ") + ");\n";
}

}  // namespace

std::string emit_operator_reference(const Interface& interface) {
  std::map<size_t, std::map<std::string, std::string>> entries_by_family;
  std::map<std::string, size_t> known;
  for (const Function& function : interface.functions) {
    if (!function.schema) continue;
    const auto [found, is_new] = known.try_emplace(function.schema->base_name());
    if (is_new) found->second = family_of(*function.schema);
    entries_by_family[found->second][function.name] = entry(function);
  }
  std::string contents;
  std::string sections;
  for (const auto& [family, entries] : entries_by_family) {
    const std::string title(kFamilies[family].title);
    contents += "- [" + title + "](#" + replace_all(lower(title), " ", "-") + ")\n";
    sections += "\n## " + title + "\n\n```c\n";
    for (const auto& [name, text] : entries) sections += text;
    sections += "```\n";
  }
  return "<!-- " + std::string(kNotice) + R"( -->
# Operators

Each C function returns an `atg_error`, and computes what PyTorch's operator does. Above it is that
operator's schema, with the defaults that `NULL` or `ATG_DEFAULT` [stand for](abi.md#types).

)" + contents +
         sections;
}

}  // namespace atggen
