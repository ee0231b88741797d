// Addresses, and the little that libatg does with sockets before c10d takes over.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace libatg::distributed {

// Accepts a numeric address or "localhost", and looks nothing up. Refuses a wildcard.
std::string numeric_address(const std::string& text, const char* name);

// The same, but it looks a host name up. IPv4 comes first, so that all ranks pick one family.
std::string resolve_host(const std::string& text, const char* name);

// Refuses a numeric address that is not one of this machine's.
void check_local(const std::string& address);

// A listening socket, which the caller owns.
int listen_on(const std::string& address, uint16_t port);

// Waits until something listens there, and gives the address of this machine that reached it.
std::string await_listener(const std::string& address, uint16_t port,
                           std::chrono::milliseconds timeout);

}  // namespace libatg::distributed
