// Groups whose ranks are threads of the test, on loopback.
#pragma once

#include <arpa/inet.h>
#include <unistd.h>

#include <future>

#include "support/testing.hpp"

namespace ranks {

using atg::distributed::Options;
using atg::distributed::ProcessGroup;

constexpr const char* kLoopback = "127.0.0.1";

// Bound but not listening: the system gives it to nobody else, and rank 0 can still take it.
class ReservedPort {
 public:
  ReservedPort() : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const int on = 1;
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(socket_, generic, size) != 0 || getsockname(socket_, generic, &size) != 0) {
      throw std::runtime_error("cannot reserve a port");
    }
    number_ = ntohs(address.sin_port);
  }
  ~ReservedPort() { close(socket_); }
  ReservedPort(const ReservedPort&) = delete;
  ReservedPort& operator=(const ReservedPort&) = delete;

  operator int32_t() const { return number_; }

 private:
  int socket_;
  int32_t number_ = 0;
};

inline Options with_timeout(uint64_t timeout_ms = 60'000) {
  Options options;
  options.timeout_ms = timeout_ms;
  return options;
}

// Calls body(rank) on one thread for each rank, and rethrows what any throws.
template <class Body>
void in_parallel(int count, const Body& body) {
  std::vector<std::future<void>> threads;
  threads.reserve(count);
  for (int rank = 0; rank < count; ++rank) {
    threads.push_back(std::async(std::launch::async, body, rank));
  }
  for (std::future<void>& thread : threads) thread.get();
}

// Calls body(group, rank) on every rank of a new group.
template <class Body>
void on_each(int world_size, const Body& body, const Options& options = with_timeout()) {
  const ReservedPort port;
  in_parallel(world_size, [&](int rank) {
    ProcessGroup group(kLoopback, port, rank, world_size, options);
    body(group, rank);
  });
}

inline atg::Tensor vector_of(const std::vector<double>& values,
                             atg::Dtype dtype = atg::Dtype::Float32) {
  return atg::to_dtype(atg::from_data(values, static_cast<int64_t>(values.size())), dtype);
}

}  // namespace ranks
