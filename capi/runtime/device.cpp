#include <atg/device.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"

namespace libatg {
namespace {

c10::Device parse_device(std::string_view text) {
  const c10::Device device{std::string(text)};
  // c10 narrows the index to 8 bits unchecked, so it reads "cuda:256" as "cuda:0".
  if (device.str() != text) refuse("the index in \"", text, "\" is out of range");
  return arg::device(to_abi(device), "text");
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_device_parse(atg_device* result, const char* text) {
  return guarded(__func__, [&] { return to_abi(parse_device(arg::string(text, "text"))); }, result);
}

atg_error atg_device_name(atg_string* result, atg_device device) {
  return guarded(__func__, [&] { return arg::device(device, "device").str(); }, result);
}
