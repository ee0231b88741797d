#include "io/parse/torch_environment.hpp"

#include <algorithm>

namespace libatg {
namespace {

using pickle::Part;
using pickle::Type;
using pickle::Value;

Value first_of(Arguments arguments) {
  return arguments.empty() ? Value{Type::other} : arguments[0];
}

bool all_of_type(Arguments arguments, size_t count, Type type) {
  return arguments.size() == count &&
         std::all_of(arguments.begin(), arguments.end(),
                     [&](const Value& each) { return each.type == type; });
}

// (text, "latin1")
Value encoded(Arguments arguments) {
  if (!all_of_type(arguments, 2, Type::text) || arguments[1].body->text != "latin1") {
    return {Type::other};
  }
  return {Type::bytes_as_text, arguments[0].number, arguments[0].body};
}

bool is_pytorchs_own(const Value& tensor_class) {
  return tensor_class.is_global("torch.Tensor") ||
         tensor_class.is_global("torch.nn.parameter.Parameter");
}

// Such as torch.cuda.FloatTensor, and the rebuilders of later versions.
bool makes_a_tensor(std::string_view global) {
  return global.starts_with("torch.") &&
         (global.ends_with("Tensor") || global.find("._rebuild_") != global.npos);
}

}  // namespace

void TorchEnvironment::note_global(const std::string& name) {
  const std::optional<Role> role = role_of(name);
  const bool known =
      role ? role != Role::numpy_scalar : storage_dtype(name) || recorder_.is_dtype(name);
  // The classes of a TorchScript module are defined in the file itself.
  if (!known && !name.starts_with("__torch__.")) remarks_.foreign_classes.insert(name);
}

Value TorchEnvironment::call(const Value& function, const Value& arguments) {
  // An object can be called too, such as the method that getattr gave.
  if (function.type == Type::object) return foreign_object(function.part(Part::maker), arguments);
  const std::optional<Role> role = role_of(function.expect(Type::global, "function").body->text);
  if (!role || role == Role::constant) return foreign_object(function, arguments);
  return call_known(*role, function, arguments.sequence("list of arguments"));
}

Value TorchEnvironment::call_known(Role role, const Value& function, Arguments arguments) {
  const Value first = first_of(arguments);
  // clang-format off
  switch (role) {
    case Role::constant: case Role::wrapper: return first;
    case Role::ordered_dict: return ordered_dict(arguments);
    case Role::complex: return all_of_type(arguments, 2, Type::real) ? heap_.make(Type::complex, {}, {first, arguments[1]}) : Value{Type::other};
    case Role::bytes: return arguments.empty() ? heap_.make(Type::bytes, {}) : first.type == Type::bytes || first.type == Type::bytes_as_text ? first : Value{Type::other};
    case Role::encode: return encoded(arguments);
    case Role::device: return device(arguments);
    case Role::parameter: return arguments.empty() ? heap_.make_object(function) : first;
    case Role::typed_storage_tensor: return recorder_.typed_storage_tensor(arguments);
    case Role::untyped_storage_tensor: return recorder_.untyped_storage_tensor(arguments);
    case Role::meta_tensor: return recorder_.meta_tensor(arguments);
    case Role::quantized_tensor: return recorder_.quantized_tensor(arguments);
    case Role::sparse_tensor: return recorder_.sparse_tensor(arguments);
    case Role::nested_tensor: return heap_.make(Type::sequence, {}, recorder_.nested_tensor(arguments));
    case Role::tensor_of_class: return tensor_of_class(arguments);
    case Role::wrapper_subclass: return unreadable(first.expect(Type::global, "tensor class"));
    case Role::numpy_dtype: return heap_.make_object(function, PickledNumpy::dtype(arguments));
    case Role::numpy_scalar: return numpy_.scalar(arguments);
    case Role::numpy_array: return heap_.make_object(function);
    case Role::numpy_buffer: return numpy_.array_from_buffer(arguments);
  }
  // clang-format on
  return {Type::other};
}

void TorchEnvironment::set_state(const Value& object, const Value& state) {
  const std::optional<Role> role = role_of(object.part(Part::maker).body->text);
  Value& meaning = object.part(Part::meaning);
  if (role == Role::numpy_array) {
    meaning = numpy_.array_from_state(state);
  } else if (role == Role::numpy_dtype) {
    meaning = numpy_.dtype_with_state(meaning, state);
  } else if (role == Role::parameter) {
    // Before PyTorch 0.4: (data, gradient, hooks, requires_grad, volatile).
    meaning = state.sequence("parameter", 1)[0];
  } else {
    object.part(Part::state) = state;
  }
}

Value TorchEnvironment::foreign_object(const Value& maker, const Value& arguments) {
  // TorchScript passes an enum's value with no tuple around it.
  if (arguments.type != Type::sequence) return heap_.make_object(maker, arguments);
  const Arguments given = arguments.body->items;
  heap_.spend(given.size());
  const auto is_storage = [](const Value& each) { return each.type == Type::storage; };
  if (makes_a_tensor(maker.body->text) || std::any_of(given.begin(), given.end(), is_storage)) {
    return unreadable(maker);
  }
  // Such as a path, a version or an enum's member.
  if (all_of_type(given, 1, Type::text) || all_of_type(given, 1, Type::integer)) {
    return heap_.make_object(maker, given[0]);
  }
  const Value object = heap_.make_object(maker);
  if (!given.empty()) object.part(Part::arguments) = arguments;
  return object;
}

// It is an error only if the caller asks for it, and by then it has a name.
Value TorchEnvironment::unreadable(const Value& maker) {
  return heap_.make_object(maker, recorder_.add(UnreadableTensor{in_quotes(maker.body->text)}));
}

// ("storage", class, key, device, elements), and before 1.6 a view of it or None. That format also
// has ("module", class, the name of its source file, its source).
Value TorchEnvironment::persistent_object(const Value& id) {
  const Arguments fields = id.sequence("reference to a storage", 2);
  const std::string& kind = fields[0].text("reference to a storage");
  if (kind == "module") return fields[1];
  if (kind != "storage") reject("the file refers to a ", in_quotes(kind), ", which is refused");
  const auto dtype = storage_dtype(fields[1].expect(Type::global, "storage class").body->text);
  if (!dtype) reject("the pickle has an invalid storage class");
  return recorder_.storage(*dtype, id.sequence("reference to a storage", 5));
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

// (type) or (type, index), as a text such as "cuda:1".
Value TorchEnvironment::device(Arguments arguments) {
  constexpr size_t kMaxTypeBytes = 32;
  const Value type = first_of(arguments);
  if (type.type != Type::text || type.body->text.size() > kMaxTypeBytes) return {Type::other};
  if (arguments.size() == 1) return type;
  return heap_.make(Type::text, type.body->text + ":" + as_text(arguments[1].number));
}

// (function, class, the function's arguments, attributes)
Value TorchEnvironment::tensor_of_class(Arguments arguments) {
  if (arguments.size() < 3) reject("the pickle has an incomplete tensor");
  const Value& function = arguments[0].expect(Type::global, "tensor");
  const Value& tensor_class = arguments[1].expect(Type::global, "tensor class");
  const std::optional<Role> role = role_of(function.body->text);
  if (role == Role::tensor_of_class) reject("the pickle has an invalid tensor");
  if (!role) return unreadable(tensor_class);
  const Value tensor = call(function, arguments[2]);
  if (is_pytorchs_own(tensor_class) || arguments.size() < 4) return tensor;
  const Value object = heap_.make_object(tensor_class, tensor);
  object.part(Part::state) = arguments[3];
  return object;
}

}  // namespace libatg
