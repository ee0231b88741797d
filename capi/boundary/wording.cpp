#include "boundary/wording.hpp"

#include <algorithm>
#include <cerrno>
#include <string>
#include <utility>

namespace libatg {
namespace {

// Each list holds phrases between bars.
constexpr std::string_view kNoMemory =
    "DefaultCPUAllocator: |std::bad_alloc|Not enough memory|_ALLOC_FAILED|CUDA out of memory|"
    "_ALLOCATION_FAILED|CUDA driver error: out of memory|"
    "CUDA error: out of memory|Cannot allocate memory";
// MKL and oneDNN try one algorithm after another, and report only that none was left.
constexpr std::string_view kNothingWorked = "MKL FFT error|could not create a|could not execute a";

// LibTorch gives a class of its own only to the errors of CUDA's runtime, and not even to all
// those.
constexpr std::string_view kDeviceFault =
    "NVIDIA driver|No CUDA GPUs|CUDA driver|CUDA unknown error|cudaGetDeviceCount()|CUDA error: |"
    "CUBLAS_STATUS_|CUDNN_STATUS_|CUSOLVER_STATUS_|CUSPARSE_STATUS_|cuDNN error|cuDNN Frontend|"
    "cuFFT error|cusolver error|unable to find an engine|cuDNN version incompatibility";
constexpr std::string_view kNotBuilt = "without ATen_cuda library|is not linked with support for";

// The first that matches wins. They are matched against `plain_words`, so a space marks a word's
// end.
constexpr std::pair<atg_category, std::string_view> kCategories[] = {
    {ATG_CATEGORY_LINALG, " is singular | not positive definite | failed to converge | full rank "},
    {ATG_CATEGORY_AUTOGRAD,
     " require grad| requires grad| a gradient | grad fn | backward through the graph |"
     " gradient computation | automatic differentiation | derivative for | inference tensor|"
     " used in the graph | grad can be implicitly "},
    {ATG_CATEGORY_DEVICE, " same device | on device | expected device "},
    {ATG_CATEGORY_DTYPE,
     " dtype| scalar type | scalartype | input type | same type | data type | type promot|"
     " not implemented for | floating | float | double | half | complex| integral | integer t|"
     " long tensor | int64 | bool| real tensor | real input | real valued "},
    {ATG_CATEGORY_SHAPE, " storage size "},
    {ATG_CATEGORY_INDEX,
     " out of bounds | out of range | invalid index| invalid max index| not in ["},
    {ATG_CATEGORY_SHAPE,
     " shape| size| dim | dims | dimension| axes | broadcast| matri| numel | elements | length|"
     " channels | columns | 0 d | 1 d | 2 d | 3 d | 1d | 2d | 3d | 4d | 5d "},
};

bool has_any(std::string_view text, std::string_view phrases) {
  while (!phrases.empty()) {
    const std::string_view phrase = phrases.substr(0, phrases.find('|'));
    if (text.find(phrase) != std::string_view::npos) return true;
    phrases.remove_prefix(std::min(phrase.size() + 1, phrases.size()));
  }
  return false;
}

// A model's error shows its source code first.
std::string_view line_of_cause(std::string_view message) {
  if (const size_t cause = message.rfind("\nRuntimeError: "); cause != std::string_view::npos) {
    message.remove_prefix(cause + 1);
  }
  return message.substr(0, message.find('\n'));
}

// In lower case, between spaces. It leaves out what is quoted or in parentheses: names and schemas.
std::string plain_words(std::string_view line) {
  std::string words = " ";
  bool quoted = false;
  int depth = 0;
  for (const char each : line) {
    if (each == '"') quoted = !quoted;
    if (!quoted && each == '(') ++depth;
    if (!quoted && each == ')' && depth > 0) --depth;
    const char lower = each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
    const bool in_word =
        (lower >= 'a' && lower <= 'z') || (each >= '0' && each <= '9') || each == '[';
    if (in_word && !quoted && depth == 0) {
      words += lower;
    } else if (words.back() != ' ') {
      words += ' ';
    }
  }
  return words + ' ';
}

}  // namespace

bool reports_no_memory(std::string_view message) noexcept {
  return (errno == ENOMEM && has_any(message, kNothingWorked)) || has_any(message, kNoMemory);
}

atg_status status_of_wording(std::string_view message, atg_status otherwise) noexcept {
  if (reports_no_memory(message)) return ATG_ERR_OUT_OF_MEMORY;
  const std::string_view cause = line_of_cause(message);
  if (has_any(cause, kNotBuilt)) return ATG_ERR_UNSUPPORTED;
  return has_any(cause, kDeviceFault) ? ATG_ERR_DEVICE : otherwise;
}

atg_category category_of_wording(std::string_view message) {
  const std::string words = plain_words(line_of_cause(message));
  for (const auto& [category, phrases] : kCategories) {
    if (has_any(words, phrases)) return category;
  }
  return ATG_CATEGORY_NONE;
}

}  // namespace libatg
