#include <ATen/core/jit_type.h>
#include <atg/value.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/handle_arguments.hpp"
#include "interop/value.hpp"

namespace libatg {
namespace {

atg_error make(const char* function, atg_value* result, c10::function_ref<Value()> value) {
  return guarded(function, [&] { return boxed(value()); }, result);
}

std::vector<Value> values(const atg_value* handles, size_t count, const char* name) {
  std::vector<Value> all;
  for (atg_value handle : arg::elements(arg::List{handles, count}, name)) {
    all.push_back(arg::value(handle, ("an element of " + std::string(name)).c_str()));
  }
  return all;
}

std::vector<Value> checked_keys(std::vector<Value> keys) {
  c10::impl::GenericDict seen(c10::AnyType::get(), c10::NoneType::get());
  for (size_t i = 0; i < keys.size(); ++i) {
    const Value& key = keys[i];
    if (!key.is_number() && key.kind() != ATG_VALUE_STRING && key.kind() != ATG_VALUE_TENSOR) {
      refuse("key ", i, " is ", key.description(), ", not a string, number or tensor");
    }
    if (!seen.insert(key.leaf(), c10::IValue()).second)
      refuse("key ", i, " repeats an earlier one");
  }
  return keys;
}

// The result shares its string or tensor with the handle's value.
c10::IValue leaf(atg_value self, atg_value_kind kind) {
  const Pinned<ValueObject> pinned(self, "self");
  if (pinned->value.kind() != kind) {
    refuse("the value is ", pinned->value.description(), ", not ", describe_kind(kind));
  }
  return pinned->value.leaf();
}

Value container_with(atg_value self, size_t index) {
  Value container = arg::value(self, "self");
  const size_t size = container.items().size();
  if (index >= size) refuse("index is ", index, ", but the value has ", size, " items");
  return container;
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_value_none(atg_value* result) {
  return make(__func__, result, [&] { return Value(); });
}

atg_error atg_value_from_bool(atg_value* result, bool value) {
  return make(__func__, result, [&] { return Value(value); });
}

atg_error atg_value_from_int(atg_value* result, int64_t value) {
  return make(__func__, result, [&] { return Value(value); });
}

atg_error atg_value_from_real(atg_value* result, double value) {
  return make(__func__, result, [&] { return Value(value); });
}

atg_error atg_value_from_scalar(atg_value* result, const atg_scalar* value) {
  return make(__func__, result, [&] { return Value(arg::scalar(value, "value")); });
}

atg_error atg_value_from_string(atg_value* result, const char* value) {
  return make(__func__, result, [&] { return Value(std::string(arg::string(value, "value"))); });
}

atg_error atg_value_from_tensor(atg_value* result, atg_tensor value) {
  return make(__func__, result, [&] { return Value(arg::tensor(value, "value")); });
}

atg_error atg_value_from_dtype(atg_value* result, atg_dtype value) {
  return make(__func__, result, [&] { return Value(ATG_VALUE_DTYPE, arg::dtype(value, "value")); });
}

atg_error atg_value_from_layout(atg_value* result, atg_layout value) {
  return make(__func__, result,
              [&] { return Value(ATG_VALUE_LAYOUT, arg::layout(value, "value")); });
}

atg_error atg_value_from_memory_format(atg_value* result, atg_memory_format value) {
  return make(__func__, result,
              [&] { return Value(ATG_VALUE_MEMORY_FORMAT, arg::memory_format(value, "value")); });
}

atg_error atg_value_from_device(atg_value* result, atg_device value) {
  return make(__func__, result, [&] { return Value(arg::device(value, "value")); });
}

atg_error atg_value_from_generator(atg_value* result, atg_generator value) {
  return make(__func__, result, [&] { return Value(arg::generator(value, "value")); });
}

atg_error atg_value_from_ints(atg_value* result, const int64_t* items, size_t items_len) {
  return make(__func__, result, [&] {
    std::vector<Value> all;
    for (const int64_t item : arg::elements(arg::List{items, items_len}, "items"))
      all.emplace_back(item);
    return Value::container(ATG_VALUE_LIST, std::move(all));
  });
}

atg_error atg_value_list(atg_value* result, const atg_value* items, size_t items_len) {
  return make(__func__, result,
              [&] { return Value::container(ATG_VALUE_LIST, values(items, items_len, "items")); });
}

atg_error atg_value_tuple(atg_value* result, const atg_value* items, size_t items_len) {
  return make(__func__, result,
              [&] { return Value::container(ATG_VALUE_TUPLE, values(items, items_len, "items")); });
}

atg_error atg_value_dict(atg_value* result, const atg_value* keys, const atg_value* items,
                         size_t items_len) {
  return make(__func__, result, [&] {
    return Value::container(ATG_VALUE_DICT, values(items, items_len, "items"),
                            checked_keys(values(keys, items_len, "keys")));
  });
}

atg_error atg_value_retain(atg_value* result, atg_value self) {
  return make(__func__, result, [&] { return arg::value(self, "self"); });
}

atg_error atg_value_kind_of(atg_value_kind* result, atg_value self) {
  return guarded(__func__, [&] { return arg::value(self, "self").kind(); }, result);
}

atg_error atg_value_to_bool(bool* result, atg_value self) {
  return guarded(__func__, [&] { return leaf(self, ATG_VALUE_BOOL).toBool(); }, result);
}

atg_error atg_value_to_int(int64_t* result, atg_value self) {
  const auto body = [&] {
    const c10::IValue number = leaf(self, ATG_VALUE_INT);
    if (!number.isInt()) refuse("the value is over INT64_MAX; read it as a scalar");
    return number.toInt();
  };
  return guarded(__func__, body, result);
}

atg_error atg_value_to_real(double* result, atg_value self) {
  return guarded(__func__, [&] { return leaf(self, ATG_VALUE_REAL).toDouble(); }, result);
}

atg_error atg_value_to_scalar(atg_scalar* result, atg_value self) {
  const auto body = [&] {
    const Value value = arg::value(self, "self");
    if (!value.is_number()) refuse("the value is ", value.description(), ", not a number");
    return value.leaf().toScalar();
  };
  return guarded(__func__, body, result);
}

atg_error atg_value_to_string(const char** result, size_t* result_nbytes, atg_value self) {
  const auto body = [&] {
    const c10::IValue text = leaf(self, ATG_VALUE_STRING);
    return std::tuple(text.toStringRef().c_str(), text.toStringRef().size());
  };
  return guarded(__func__, body, result, result_nbytes);
}

atg_error atg_value_to_tensor(atg_tensor* result, atg_value self) {
  return guarded(__func__, [&] { return leaf(self, ATG_VALUE_TENSOR).toTensor(); }, result);
}

atg_error atg_value_to_dtype(atg_dtype* result, atg_value self) {
  return guarded(
      __func__, [&] { return to_abi(leaf(self, ATG_VALUE_DTYPE).toScalarType()); }, result);
}

atg_error atg_value_to_layout(atg_layout* result, atg_value self) {
  return guarded(__func__, [&] { return to_abi(leaf(self, ATG_VALUE_LAYOUT).toLayout()); }, result);
}

atg_error atg_value_to_memory_format(atg_memory_format* result, atg_value self) {
  const auto body = [&] {
    const c10::MemoryFormat format = leaf(self, ATG_VALUE_MEMORY_FORMAT).toMemoryFormat();
    for (int32_t known = ATG_MEMORY_FORMAT_CONTIGUOUS; known <= ATG_MEMORY_FORMAT_CHANNELS_LAST_3D;
         ++known) {
      if (arg::memory_format(known, "self") == format) return known;
    }
    fail(ATG_ERR_UNSUPPORTED, "libatg has no constant for LibTorch's ", format);
  };
  return guarded(__func__, body, result);
}

atg_error atg_value_to_device(atg_device* result, atg_value self) {
  return guarded(__func__, [&] { return to_abi(leaf(self, ATG_VALUE_DEVICE).toDevice()); }, result);
}

atg_error atg_value_size(size_t* result, atg_value self) {
  return guarded(__func__, [&] { return arg::value(self, "self").items().size(); }, result);
}

atg_error atg_value_item_kind(atg_value_kind* result, atg_value self) {
  return guarded(__func__, [&] { return arg::value(self, "self").item_kind(); }, result);
}

atg_error atg_value_item(atg_value* result, atg_value self, size_t index) {
  return make(__func__, result, [&] { return container_with(self, index).items()[index]; });
}

atg_error atg_value_key(atg_value* result, atg_value self, size_t index) {
  return make(__func__, result, [&] {
    const Value container = container_with(self, index);
    return container.keys().empty() ? Value() : container.keys()[index];
  });
}

atg_error atg_value_find(atg_value* result, atg_value self, const char* key) {
  return make(__func__, result, [&] {
    const Value container = arg::value(self, "self");
    const Value* found = container.find(Value(std::string(arg::string(key, "key"))));
    if (found == nullptr) refuse("the value has no key \"", key, "\"");
    return *found;
  });
}
