#include "distributed/sockets.hpp"

#include <arpa/inet.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

#include "boundary/errors.hpp"

namespace libatg::distributed {
namespace {

using std::chrono::milliseconds;
using AddressList = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

constexpr milliseconds kRetryDelay{20};

std::string reason(int error) { return std::generic_category().message(error); }

AddressList look_up(const std::string& host, uint16_t port, int flags) {
  addrinfo hints{};
  hints.ai_flags = flags | AI_NUMERICSERV;
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found);
  if (error != 0) fail(ATG_ERR_PEER, "cannot find the host \"", host, "\": ", gai_strerror(error));
  return {found, freeaddrinfo};
}

std::string numeric_text(const sockaddr* address, socklen_t size) {
  std::array<char, NI_MAXHOST> text{};
  const int error =
      getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  if (error != 0) fail(ATG_ERR_IO, "cannot read an address: ", gai_strerror(error));
  return text.data();
}

// macOS lacks the flag, and has no process groups that would open a socket.
#ifdef SOCK_CLOEXEC
constexpr int kCloseOnExec = SOCK_CLOEXEC;
#else
constexpr int kCloseOnExec = 0;
#endif

// A TCP socket, and the one address that it binds or connects to.
class Socket {
 public:
  Socket(const std::string& address, uint16_t port)
      : name_(port != 0 ? to_text(address, ", port ", port) : address),
        address_(look_up(address, port, AI_NUMERICHOST)),
        descriptor_(socket(address_->ai_family, SOCK_STREAM | kCloseOnExec, 0)) {
    check(descriptor_, "open a socket for");
  }
  ~Socket() {
    if (descriptor_ >= 0) close(descriptor_);
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  void bind() const {
    // The port of a run that has just ended is free to use.
    set(SO_REUSEADDR, 1);
    check(::bind(descriptor_, address_->ai_addr, address_->ai_addrlen), "listen on");
  }

  int listen_and_release() {
    check(listen(descriptor_, SOMAXCONN), "listen on");
    return std::exchange(descriptor_, -1);
  }

  // Gives 0, or an errno.
  int connect(milliseconds timeout) const {
    set(SO_SNDTIMEO,
        timeval{timeout.count() / 1000, static_cast<int>(timeout.count() % 1000 * 1000)});
    if (::connect(descriptor_, address_->ai_addr, address_->ai_addrlen) == 0) return 0;
    return errno == EINPROGRESS ? ETIMEDOUT : errno;
  }

  std::string near_end() const {
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    check(getsockname(descriptor_, address, &size), "find the route to");
    return numeric_text(address, size);
  }

 private:
  template <class Value>
  void set(int option, const Value& value) const {
    check(setsockopt(descriptor_, SOL_SOCKET, option, &value, sizeof value), "set up a socket for");
  }

  void check(int status, const char* action) const {
    if (status < 0) fail(ATG_ERR_IO, "cannot ", action, " ", name_, ": ", reason(errno));
  }

  std::string name_;
  AddressList address_;
  int descriptor_;
};

// Stricter than getaddrinfo, which reads "1" as 0.0.0.1.
bool is_numeric(const std::string& text) {
  in6_addr bytes{};
  return inet_pton(AF_INET, text.c_str(), &bytes) == 1 ||
         inet_pton(AF_INET6, text.c_str(), &bytes) == 1;
}

std::string choose_address(const std::string& host, int flags, const char* name) {
  const AddressList all = look_up(host == "localhost" ? "127.0.0.1" : host, 0, flags);
  const addrinfo* chosen = all.get();
  while (chosen != nullptr && chosen->ai_family != AF_INET) chosen = chosen->ai_next;
  if (chosen == nullptr) chosen = all.get();
  std::string address = numeric_text(chosen->ai_addr, chosen->ai_addrlen);
  if (address == "0.0.0.0" || address == "::" || address == "::ffff:0.0.0.0") {
    refuse(name, " is ", host, ", which means every interface; name one, such as 127.0.0.1");
  }
  return address;
}

}  // namespace

std::string numeric_address(const std::string& text, const char* name) {
  if (text != "localhost" && !is_numeric(text)) {
    refuse(name, " is \"", text, "\", but must be a numeric IP address or \"localhost\"");
  }
  return choose_address(text, AI_NUMERICHOST, name);
}

std::string resolve_host(const std::string& text, const char* name) {
  return choose_address(text, 0, name);
}

void check_local(const std::string& address) { Socket(address, 0).bind(); }

int listen_on(const std::string& address, uint16_t port) {
  Socket socket(address, port);
  socket.bind();
  return socket.listen_and_release();
}

// c10d's own retries back off to long pauses, and run well past the timeout.
std::string await_listener(const std::string& address, uint16_t port, milliseconds timeout) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + timeout;
  for (;; std::this_thread::sleep_for(kRetryDelay)) {
    const Socket socket(address, port);
    const auto left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    const int error = socket.connect(std::max(left, kRetryDelay));
    if (error == 0) return socket.near_end();
    if (Clock::now() < deadline) continue;
    fail(ATG_ERR_TIMEOUT, "no store answered at ", address, ", port ", port, " in ",
         timeout.count(), " ms: ", reason(error));
  }
}

}  // namespace libatg::distributed
