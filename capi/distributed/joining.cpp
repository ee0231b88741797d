// Reads the arguments or variables that say which group to join.
#include <ATen/ops/empty.h>

#include <charconv>
#include <cstdlib>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/options_struct.hpp"
#include "distributed/process_group.hpp"
#include "distributed/sockets.hpp"

namespace libatg::distributed {
namespace {

constexpr std::chrono::minutes kDefaultTimeout{30};
constexpr int32_t kMaxWorldSize = 65536;

struct Number {
  int64_t value;
  const char* name;

  int32_t within(int32_t low, int32_t high) const {
    if (value < low || value > high) refuse(name, " is ", value, ", not from ", low, " to ", high);
    return static_cast<int32_t>(value);
  }
};

std::string_view variable(const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr ? text : "";
}

std::string required_variable(const char* name) {
  if (variable(name).empty()) refuse("the variable ", name, " is not set; torchrun sets it");
  return std::string(variable(name));
}

Number number_variable(const char* name) {
  const std::string text = required_variable(name);
  const char* const end = text.data() + text.size();
  Number number{0, name};
  const auto [stop, error] = std::from_chars(text.data(), end, number.value);
  if (error != std::errc() || stop != end) refuse(name, " is \"", text, "\", not a whole number");
  return number;
}

Membership with_options(const atg_process_group_options* given) {
  require_backend();
  const auto options = read_options(given, {}, "options");
  if (options.reserved != 0) refuse("options->reserved must be 0");
  if (options.timeout_ms > INT32_MAX) {
    refuse("timeout_ms is ", options.timeout_ms, ", but must be at most ", INT32_MAX);
  }
  Membership membership;
  membership.timeout = std::chrono::milliseconds(options.timeout_ms);
  if (options.timeout_ms == 0) membership.timeout = kDefaultTimeout;
  membership.device = arg::device_or_cpu(options.device, "device");
  membership.external_store = arg::flag(options.external_store, "external_store");
  membership.unchecked = arg::flag(options.unchecked, "unchecked");
  if (const std::string_view restarts = variable("TORCHELASTIC_RESTART_COUNT"); !restarts.empty()) {
    membership.attempt = restarts;
  }
  require_backend(membership.device.type());
  return membership;
}

void set_place(Membership& membership, Number port, Number rank, Number world_size) {
  membership.port = port.within(1, UINT16_MAX);
  membership.world_size = world_size.within(1, kMaxWorldSize);
  membership.rank = rank.within(0, membership.world_size - 1);
}

std::unique_ptr<ProcessGroup> join(Membership membership, const char* listen_address) {
  if (listen_address != nullptr) {
    membership.listen_address = numeric_address(listen_address, "listen_address");
    check_local(membership.listen_address);
  }
  // As tensors name it: the CPU has no index, and a GPU has that of one which exists.
  membership.device = at::empty({0}, membership.device).device();
  return std::make_unique<ProcessGroup>(std::move(membership));
}

}  // namespace
}  // namespace libatg::distributed

using namespace libatg;
using namespace libatg::distributed;

atg_error atg_process_group_new(atg_process_group* result, const char* address, int32_t port,
                                int32_t rank, int32_t world_size, const char* listen_address,
                                const atg_process_group_options* options) {
  const auto body = [&] {
    Membership membership = with_options(options);
    membership.address = numeric_address(std::string(arg::string(address, "address")), "address");
    set_place(membership, {port, "port"}, {rank, "rank"}, {world_size, "world_size"});
    return join(std::move(membership), listen_address);
  };
  return guarded(__func__, body, result);
}

atg_error atg_process_group_from_env(atg_process_group* result, const char* listen_address,
                                     const atg_process_group_options* options) {
  const auto body = [&] {
    Membership membership = with_options(options);
    const std::string host = required_variable("MASTER_ADDR");
    set_place(membership, number_variable("MASTER_PORT"), number_variable("RANK"),
              number_variable("WORLD_SIZE"));
    membership.external_store |= variable("TORCHELASTIC_USE_AGENT_STORE") == "True";
    c10::Device& device = membership.device;
    if (device.is_cuda() && !device.has_index() && !variable("LOCAL_RANK").empty()) {
      device.set_index(number_variable("LOCAL_RANK").within(0, INT8_MAX));
    }
    membership.address = resolve_host(host, "MASTER_ADDR");
    return join(std::move(membership), listen_address);
  };
  return guarded(__func__, body, result);
}
