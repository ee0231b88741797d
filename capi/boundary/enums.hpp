// Translates the ABI's frozen numbers to and from c10's, which a LibTorch release may change.
#pragma once

#include <atg/types.h>
#include <c10/core/Device.h>
#include <c10/core/Layout.h>
#include <c10/core/MemoryFormat.h>
#include <c10/core/ScalarType.h>

#include <optional>

namespace libatg {

atg_dtype to_abi(c10::ScalarType dtype);
atg_layout to_abi(c10::Layout layout);
atg_device to_abi(c10::Device device);
const char* dtype_name(c10::ScalarType dtype);

// `name` is the argument's, for errors. Only the optional forms accept ATG_DEFAULT.
namespace arg {

c10::ScalarType dtype(atg_dtype value, const char* name);
c10::Layout layout(atg_layout value, const char* name);
c10::MemoryFormat memory_format(atg_memory_format value, const char* name);
c10::Device device(atg_device value, const char* name);
c10::Device device_or_cpu(atg_device value, const char* name);

std::optional<c10::ScalarType> optional_dtype(atg_dtype value, const char* name);
std::optional<c10::Layout> optional_layout(atg_layout value, const char* name);
std::optional<c10::MemoryFormat> optional_memory_format(atg_memory_format value, const char* name);
std::optional<c10::Device> optional_device(atg_device value, const char* name);

}  // namespace arg
}  // namespace libatg
