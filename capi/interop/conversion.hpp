// Between tagged values and the IValues that a schema asks for.
#pragma once

#include <optional>

#include "interop/value.hpp"

namespace libatg {

// Empty if the value does not fit. `type` is a schema's real type, in which a dtype is no integer.
std::optional<c10::IValue> to_ivalue(const Value& value, const c10::TypePtr& type);

// `type` may be null. It only serves to tell a dtype, layout or memory format from an integer.
Value from_ivalue(const c10::IValue& ivalue, const c10::Type* type = nullptr);

}  // namespace libatg
