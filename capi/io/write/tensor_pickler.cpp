#include "io/write/tensor_pickler.hpp"

#include <utility>

#include "boundary/enums.hpp"
#include "io/parse/byte_source.hpp"
#include "io/parse/torch_globals.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

using pickle::Op;

std::optional<std::string_view> sparse_layout_name(c10::Layout layout) {
  if (layout == c10::kSparse) return "torch.sparse_coo";
  if (layout == c10::kSparseCsr) return "torch.sparse_csr";
  if (layout == c10::kSparseCsc) return "torch.sparse_csc";
  if (layout == c10::kSparseBsr) return "torch.sparse_bsr";
  if (layout == c10::kSparseBsc) return "torch.sparse_bsc";
  return std::nullopt;
}

std::vector<at::Tensor> sparse_parts(const at::Tensor& tensor) {
  const c10::Layout layout = tensor.layout();
  if (layout == c10::kSparse) return {tensor._indices(), tensor._values()};
  if (layout == c10::kSparseCsr || layout == c10::kSparseBsr) {
    return {tensor.crow_indices(), tensor.col_indices(), tensor.values()};
  }
  return {tensor.ccol_indices(), tensor.row_indices(), tensor.values()};
}

bool is_view_of_storage(const at::Tensor& tensor) {
  return tensor.layout() == c10::kStrided && !tensor._is_zerotensor();
}

}  // namespace

TensorPickler::TensorPickler(const std::vector<at::Tensor>& tensors,
                             const std::vector<std::string>& names, Reader reader)
    : reader_(reader) {
  for (const at::Tensor& each : tensors) {
    if (!is_view_of_storage(each)) continue;
    auto& only = only_dtype_.emplace(each.storage().unsafeGetStorageImpl(), each.scalar_type())
                     .first->second;
    if (only != each.scalar_type()) only.reset();
  }
  emit(Op::proto);
  pickle_ += '\2';
  if (reader == Reader::libtorch) {
    global("__torch__", "Module");
    emit(Op::empty_tuple);
    emit(Op::newobj);
  }
  emit(Op::empty_dict);
  emit(Op::mark);
  for (size_t i = 0; i < tensors.size(); ++i) {
    text(names[i]);
    tensor(tensors[i]);
  }
  emit(Op::setitems);
  if (reader == Reader::libtorch) emit(Op::build);
  emit(Op::stop);
}

void TensorPickler::tensor(const at::Tensor& given) {
  if (given.is_quantized()) {
    quantized(given);
  } else if (reader_ == Reader::python && sparse_layout_name(given.layout())) {
    sparse(given.detach());
  } else {
    dense(is_view_of_storage(given) ? given : host_values(given));
  }
}

// The arguments are those that TensorRecorder reads.
void TensorPickler::dense(const at::Tensor& tensor) {
  const bool typed = is_typed(tensor);
  begin_call("torch._utils", typed ? "_rebuild_tensor_v2" : "_rebuild_tensor_v3");
  view(tensor, typed);
  no_gradient_or_hooks();
  if (!typed) global("torch", dtype_name(tensor.scalar_type()));
  if (tensor.is_conj() || tensor.is_neg()) {
    emit(Op::empty_dict);
    emit(Op::mark);
    for (const auto& [mark, is_set] :
         {std::pair("conj", tensor.is_conj()), {"neg", tensor.is_neg()}}) {
      if (!is_set) continue;
      text(mark);
      emit(Op::newtrue);
    }
    emit(Op::setitems);
  }
  end_call();
}

void TensorPickler::quantized(const at::Tensor& tensor) {
  begin_call("torch._utils", "_rebuild_qtensor");
  view(tensor, true);
  emit(Op::mark);
  if (tensor.qscheme() == c10::kPerTensorAffine) {
    global("torch", "per_tensor_affine");
    emit(Op::binfloat);
    append_numbers<uint64_t>(pickle_,
                             {__builtin_bswap64(std::bit_cast<uint64_t>(tensor.q_scale()))});
    integer(tensor.q_zero_point());
  } else {
    global("torch", "per_channel_affine");
    dense(tensor.q_per_channel_scales());
    dense(tensor.q_per_channel_zero_points());
    integer(tensor.q_per_channel_axis());
  }
  emit(Op::tuple);
  no_gradient_or_hooks();
  end_call();
}

void TensorPickler::sparse(const at::Tensor& tensor) {
  begin_call("torch._utils", "_rebuild_sparse_tensor");
  begin_call("torch.serialization", "_get_layout");
  text(*sparse_layout_name(tensor.layout()));
  end_call();
  emit(Op::mark);
  for (const at::Tensor& part : sparse_parts(tensor)) dense(part);
  integers(tensor.sizes());
  if (tensor.is_sparse()) emit(tensor.is_coalesced() ? Op::newtrue : Op::newfalse);
  emit(Op::tuple);
  end_call();
}

bool TensorPickler::is_typed(const at::Tensor& tensor) const {
  if (reader_ == Reader::libtorch) return true;
  const auto only = only_dtype_.find(tensor.storage().unsafeGetStorageImpl());
  return storage_class(dtype_name(tensor.scalar_type())) &&
         (only == only_dtype_.end() || only->second.has_value());
}

void TensorPickler::view(const at::Tensor& tensor, bool typed) {
  const c10::Storage& storage = tensor.storage();
  const c10::ScalarType unit = typed ? tensor.scalar_type() : c10::kByte;
  const size_t elements = storage.nbytes() / c10::elementSize(unit);
  const auto [record, is_new] =
      record_of_.emplace(std::pair(storage.unsafeGetStorageImpl(), unit), records_.size());
  if (is_new) records_.push_back({storage, elements * c10::elementSize(unit)});
  const std::string key = std::to_string(record->second);
  // LibTorch's reader shares a storage only if the pickle does.
  once(key, [&] {
    emit(Op::mark);
    text("storage");
    if (typed) {
      global("torch", std::string(c10::toString(unit)) + "Storage");
    } else {
      global("torch.storage", "UntypedStorage");
    }
    text(key);
    text("cpu");
    integer(static_cast<int64_t>(elements));
    emit(Op::tuple);
    emit(Op::binpersid);
  });
  integer(tensor.storage_offset());
  integers(tensor.sizes());
  integers(tensor.strides());
}

void TensorPickler::once(const std::string& identity, const std::function<void()>& write) {
  const bool is_new = !memo_.contains(identity);
  if (is_new) write();
  emit(is_new ? Op::long_binput : Op::long_binget);
  append_numbers<uint32_t>(pickle_, {memo_.emplace(identity, memo_.size()).first->second});
}

void TensorPickler::global(std::string_view module, std::string_view name) {
  const std::string lines = std::string(module).append("\n").append(name).append("\n");
  once(lines, [&] {
    emit(Op::global);
    pickle_ += lines;
  });
}

void TensorPickler::text(std::string_view letters) {
  emit(Op::binunicode);
  append_numbers<uint32_t>(pickle_, {letters.size()});
  pickle_ += letters;
}

void TensorPickler::integer(int64_t number) {
  const auto bits = static_cast<uint64_t>(number);
  if (std::in_range<int32_t>(number)) {
    emit(Op::binint);
    append_numbers<int32_t>(pickle_, {bits});
  } else {
    emit(Op::long1);
    append_numbers<uint8_t>(pickle_, {sizeof number});
    append_numbers<int64_t>(pickle_, {bits});
  }
}

void TensorPickler::integers(c10::IntArrayRef numbers) {
  emit(Op::mark);
  for (const int64_t number : numbers) integer(number);
  emit(Op::tuple);
}

void TensorPickler::no_gradient_or_hooks() {
  emit(Op::newfalse);
  global("collections", "OrderedDict");
  emit(Op::empty_tuple);
  emit(Op::reduce);
}

void TensorPickler::begin_call(std::string_view module, std::string_view name) {
  global(module, name);
  emit(Op::mark);
}

void TensorPickler::end_call() {
  emit(Op::tuple);
  emit(Op::reduce);
}

}  // namespace libatg
