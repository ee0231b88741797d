#include "io/parse/torch_globals.hpp"

#include <algorithm>

namespace libatg {
namespace {

constexpr std::pair<std::string_view, Role> kGlobals[] = {
    {"collections.OrderedDict", Role::ordered_dict},
    {"torch._utils._rebuild_tensor_v2", Role::typed_storage_tensor},
    {"torch._utils._rebuild_tensor", Role::typed_storage_tensor},
    {"torch._utils._rebuild_tensor_v3", Role::untyped_storage_tensor},
    {"torch._utils._rebuild_meta_tensor_no_storage", Role::meta_tensor},
    {"torch._utils._rebuild_qtensor", Role::quantized_tensor},
    {"torch._utils._rebuild_sparse_tensor", Role::sparse_tensor},
    {"torch._tensor._rebuild_from_type_v2", Role::tensor_of_class},
    {"torch._tensor._rebuild_from_type", Role::tensor_of_class},
    {"torch._utils._rebuild_nested_tensor", Role::nested_tensor},
    {"torch._utils._rebuild_wrapper_subclass", Role::wrapper_subclass},
    {"torch._utils._rebuild_parameter", Role::wrapper},
    {"torch._utils._rebuild_parameter_with_state", Role::wrapper},
    {"torch._utils._rebuild_device_tensor_from_cpu_tensor", Role::wrapper},
    {"torch._utils._rebuild_device_tensor_from_numpy", Role::wrapper},
    {"torch._utils._rebuild_xla_tensor", Role::wrapper},
    {"torch.nn.parameter.Parameter", Role::parameter},
    {"torch.serialization._get_layout", Role::wrapper},
    {"torch.Size", Role::wrapper},
    {"torch.jit._pickle.restore_type_tag", Role::wrapper},
    {"torch.jit._pickle.build_tensorlist", Role::wrapper},
    {"torch.jit._pickle.build_intlist", Role::wrapper},
    {"torch.jit._pickle.build_doublelist", Role::wrapper},
    {"torch.jit._pickle.build_boollist", Role::wrapper},
    {"collections.Counter", Role::wrapper},
    {"builtins.set", Role::wrapper},
    {"builtins.frozenset", Role::wrapper},
    {"builtins.complex", Role::complex},
    {"builtins.bytes", Role::bytes},
    {"builtins.bytearray", Role::bytes},
    {"_codecs.encode", Role::encode},
    {"torch.device", Role::device},
    {"torch.Tensor", Role::constant},
    {"torch.per_tensor_affine", Role::constant},
    {"torch.per_tensor_symmetric", Role::constant},
    {"torch.per_channel_affine", Role::constant},
    {"torch.per_channel_symmetric", Role::constant},
    {"torch.per_channel_affine_float_qparams", Role::constant},
    {"numpy.ndarray", Role::constant},
    {"numpy.dtype", Role::numpy_dtype},
    {"numpy._core.multiarray.scalar", Role::numpy_scalar},
    {"numpy._core.multiarray._reconstruct", Role::numpy_array},
    {"numpy._core.numeric._frombuffer", Role::numpy_buffer},
};

constexpr std::pair<std::string_view, std::string_view> kStorageClasses[] = {
    {"FloatStorage", "float32"},
    {"DoubleStorage", "float64"},
    {"HalfStorage", "float16"},
    {"BFloat16Storage", "bfloat16"},
    {"LongStorage", "int64"},
    {"IntStorage", "int32"},
    {"ShortStorage", "int16"},
    {"CharStorage", "int8"},
    {"ByteStorage", "uint8"},
    {"BoolStorage", "bool"},
    {"ComplexFloatStorage", "complex64"},
    {"ComplexDoubleStorage", "complex128"},
    {"QInt8Storage", "qint8"},
    {"QUInt8Storage", "quint8"},
    {"QInt32Storage", "qint32"},
    {"QUInt4x2Storage", "quint4x2"},
    {"QUInt2x4Storage", "quint2x4"},
};

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace

std::optional<Role> role_of(std::string_view global) {
  // NumPy 2 renamed the module.
  if (remove_prefix(global, "numpy.core.")) return role_of("numpy._core." + std::string(global));
  for (const auto& [known, role] : kGlobals) {
    if (known == global) return role;
  }
  return std::nullopt;
}

std::optional<std::string> storage_dtype(std::string_view global) {
  constexpr std::string_view kSuffix = "Storage";
  if (!remove_prefix(global, "torch.") || !global.ends_with(kSuffix)) return std::nullopt;
  remove_prefix(global, "cuda.");
  if (global == "storage.UntypedStorage") return "uint8";
  for (const auto& [known, dtype] : kStorageClasses) {
    if (known == global) return std::string(dtype);
  }
  // LibTorch's pickler makes a name for every dtype, from its own: UInt16Storage.
  if (global == "ComplexHalfStorage") return "complex32";
  std::string dtype(global.substr(0, global.size() - kSuffix.size()));
  std::transform(dtype.begin(), dtype.end(), dtype.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter | ' ' : letter;
  });
  return dtype;
}

std::optional<std::string_view> storage_class(std::string_view dtype) {
  for (const auto& [name, known] : kStorageClasses) {
    if (known == dtype) return name;
  }
  return std::nullopt;
}

}  // namespace libatg
