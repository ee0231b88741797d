#include "io/parse/torch_environment.hpp"

namespace libatg {
namespace {

using pickle::Type;
using pickle::Value;

enum class Role {
  // It is named, but never called.
  constant,
  // It makes a plain value that holds no tensor.
  skipped,
  // It wraps its first argument.
  wrapper,
  ordered_dict,
  typed_storage_tensor,
  untyped_storage_tensor,
  meta_tensor,
  quantized_tensor,
  sparse_tensor,
  tensor_with_attributes,
};

constexpr std::pair<std::string_view, Role> kGlobals[] = {
    {"collections.OrderedDict", Role::ordered_dict},
    {"torch._utils._rebuild_tensor_v2", Role::typed_storage_tensor},
    {"torch._utils._rebuild_tensor", Role::typed_storage_tensor},
    {"torch._utils._rebuild_tensor_v3", Role::untyped_storage_tensor},
    {"torch._utils._rebuild_meta_tensor_no_storage", Role::meta_tensor},
    {"torch._utils._rebuild_qtensor", Role::quantized_tensor},
    {"torch._utils._rebuild_sparse_tensor", Role::sparse_tensor},
    {"torch._tensor._rebuild_from_type_v2", Role::tensor_with_attributes},
    {"torch._utils._rebuild_parameter", Role::wrapper},
    {"torch._utils._rebuild_parameter_with_state", Role::wrapper},
    {"torch._utils._rebuild_device_tensor_from_cpu_tensor", Role::wrapper},
    {"torch.nn.parameter.Parameter", Role::wrapper},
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
    {"builtins.complex", Role::skipped},
    {"builtins.bytes", Role::skipped},
    {"builtins.bytearray", Role::skipped},
    {"_codecs.encode", Role::skipped},
    {"torch.device", Role::skipped},
    {"torch.Tensor", Role::constant},
    {"torch.per_tensor_affine", Role::constant},
    {"torch.per_tensor_symmetric", Role::constant},
    {"torch.per_channel_affine", Role::constant},
    {"torch.per_channel_symmetric", Role::constant},
    {"torch.per_channel_affine_float_qparams", Role::constant},
};

constexpr std::pair<std::string_view, const char*> kStorageClasses[] = {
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
    {"storage.UntypedStorage", "uint8"},
};

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::optional<Role> role_of(std::string_view name) {
  // Protocol 2 keeps Python 2's name for the module.
  if (remove_prefix(name, "__builtin__.")) return role_of("builtins." + std::string(name));
  for (const auto& [known, role] : kGlobals) {
    if (known == name) return role;
  }
  return std::nullopt;
}

// Null if the class is no storage.
const char* storage_dtype(std::string_view name) {
  if (!remove_prefix(name, "torch.")) return nullptr;
  remove_prefix(name, "cuda.");
  for (const auto& [known, dtype] : kStorageClasses) {
    if (known == name) return dtype;
  }
  return nullptr;
}

}  // namespace

void TorchEnvironment::check_global(const std::string& name) {
  if (role_of(name) || storage_dtype(name) != nullptr || recorder_.is_dtype(name)) return;
  reject("the file holds a ", in_quotes(name),
         ", which is refused because making one would run "
         "code; save only tensors and plain data, such as a model's state_dict()");
}

Value TorchEnvironment::call(const std::string& name, Arguments arguments) {
  // clang-format off
  switch (role_of(name).value_or(Role::constant)) {
    case Role::skipped: return {Type::other};
    case Role::wrapper: return arguments.empty() ? Value{Type::other} : arguments[0];
    case Role::ordered_dict: return ordered_dict(arguments);
    case Role::typed_storage_tensor: return recorder_.typed_storage_tensor(arguments);
    case Role::untyped_storage_tensor: return recorder_.untyped_storage_tensor(arguments);
    case Role::meta_tensor: return recorder_.meta_tensor(arguments);
    case Role::quantized_tensor: return recorder_.quantized_tensor(arguments);
    case Role::sparse_tensor: return recorder_.sparse_tensor(arguments);
    case Role::tensor_with_attributes: return tensor_with_attributes(arguments);
    case Role::constant: break;
  }
  // clang-format on
  reject("the file calls ", in_quotes(name), ", which is refused");
}

// ("storage", class, key, device, elements), and before 1.6 a view of it or None.
Value TorchEnvironment::persistent_object(const Value& id) {
  const Arguments fields = id.sequence("reference to a storage", 2);
  if (fields[0].text("reference to a storage") != "storage") {
    reject("the file refers to a ", in_quotes(fields[0].body->text), ", which is refused");
  }
  const char* dtype = storage_dtype(fields[1].expect(Type::global, "storage class").body->text);
  if (dtype == nullptr) reject("the pickle has an invalid storage class");
  return recorder_.storage(dtype, id.sequence("reference to a storage", 5));
}

// Python 2 passes the items as a list of pairs; Python 3 adds them afterwards.
Value TorchEnvironment::ordered_dict(Arguments arguments) {
  std::vector<Value> items;
  for (const Value& pair : arguments.empty() ? Arguments() : arguments[0].sequence("OrderedDict")) {
    heap_.spend(1);
    const Arguments key_and_value = pair.sequence("OrderedDict", 2);
    items.insert(items.end(), {key_and_value[0], key_and_value[1]});
  }
  return heap_.make(Type::dict, {}, std::move(items));
}

// (function, class, the function's arguments, attributes). Subclasses were refused by name.
Value TorchEnvironment::tensor_with_attributes(Arguments arguments) {
  if (arguments.size() < 3) reject("the pickle has an incomplete tensor");
  const std::string& function = arguments[0].expect(Type::global, "tensor").body->text;
  if (role_of(function) == Role::tensor_with_attributes) reject("the pickle has an invalid tensor");
  return call(function, arguments[2].sequence("tensor"));
}

}  // namespace libatg
