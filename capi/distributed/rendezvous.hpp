// How ranks find each other: a c10d store, laid out as torch.distributed lays out its first group.
// Only backend.cpp includes this, because c10d's headers are slow to compile.
#pragma once

#include <thread>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>

#include "boundary/errors.hpp"
#include "distributed/backend.hpp"
#include "distributed/sockets.hpp"

namespace libatg::distributed {

class Rendezvous {
 public:
  explicit Rendezvous(Membership membership) : membership_(std::move(membership)) {
    const c10::intrusive_ptr<c10d::TCPStore> server = open_store();
    store_ = c10::make_intrusive<c10d::PrefixStore>(agree_on_name(*server), server);
    check_world_size();
    store_->add(kMembers, 1);
    if (!membership_.unchecked) store_->add(kComparers, 1);
    server->waitForWorkers();
  }

  const std::string& listen_address() const { return membership_.listen_address; }

  c10::intrusive_ptr<c10d::Store> store_for(const std::string& device_type) const {
    return c10::make_intrusive<c10d::PrefixStore>(device_type + "/", store_);
  }

  // Once the back end has connected, every rank has been counted. Gives whether they all compare
  // their calls. The rank that serves the store stays until the others have finished with it.
  bool settle() const {
    const bool all_compare = store_->add(kComparers, 0) == membership_.world_size;
    const int64_t members = store_->add(kMembers, 0);
    if (store_->add(kSettled, 1) == members) store_->set(kAllSettled, "");
    if (serves()) store_->wait({kAllSettled}, membership_.timeout);
    return all_compare;
  }

 private:
  static constexpr const char* kWorldSize = "libatg/world_size";
  static constexpr const char* kMembers = "libatg/members";
  static constexpr const char* kComparers = "libatg/comparers";
  static constexpr const char* kSettled = "libatg/settled";
  static constexpr const char* kAllSettled = "libatg/all_settled";

  bool serves() const { return membership_.rank == 0 && !membership_.external_store; }

  c10::intrusive_ptr<c10d::TCPStore> open_store() {
    const std::string& address = membership_.address;
    c10d::TCPStoreOptions options;
    options.port = membership_.port;
    options.isServer = serves();
    options.numWorkers = membership_.world_size;
    options.waitWorkers = false;
    options.timeout = membership_.timeout;
    const std::string near_end =
        serves() ? address : await_listener(address, options.port, options.timeout);
    if (membership_.listen_address.empty()) membership_.listen_address = near_end;
    // Left to bind a socket itself, the store would listen on every interface.
    if (serves()) options.masterListenFd = listen_on(address, options.port);
    return c10::make_intrusive<c10d::TCPStore>(address, options);
  }

  // A launcher's store outlives groups and restarts, and a group must not read an earlier one's
  // addresses. The first has PyTorch's name for it, so that a rank in Python can join.
  std::string agree_on_name(c10d::Store& server) const {
    const int64_t ticket = server.add(tickets_of(membership_.rank), 1);
    const std::string first_attempt =
        server.compareSet("libatg/first_attempt", "", membership_.attempt);
    if (ticket == 1 && first_attempt == membership_.attempt) return "default_pg/0/";
    if (membership_.rank == 0) return announce(server, to_text("libatg/", ticket, "/"));
    std::string name = server.get_to_str(mailbox(membership_.rank, ticket));
    server.set(receipt(name, membership_.rank), "");
    return name;
  }

  // No count can name the group: a rank may have died before it joined, and each machine's launcher
  // counts restarts for itself. A rank's latest ticket may be a dead process's, so this repeats.
  std::string announce(c10d::Store& server, const std::string& name) const {
    const auto deadline = std::chrono::steady_clock::now() + membership_.timeout;
    for (int32_t peer = 1; peer < membership_.world_size; ++peer) {
      while (!server.check({receipt(name, peer)})) {
        if (std::chrono::steady_clock::now() > deadline) {
          throw std::runtime_error(to_text("rank ", peer, " has not come"));
        }
        server.set(mailbox(peer, server.add(tickets_of(peer), 0)), name);
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
      }
    }
    return name;
  }

  static std::string tickets_of(int32_t rank) { return to_text("libatg/joins/", rank); }
  static std::string mailbox(int32_t rank, int64_t ticket) {
    return to_text("libatg/name/", rank, "/", ticket);
  }
  static std::string receipt(const std::string& name, int32_t rank) {
    return to_text(name, "heard/", rank);
  }

  void check_world_size() const {
    const std::string ours = std::to_string(membership_.world_size);
    const std::string first = store_->compareSet(kWorldSize, "", ours);
    if (first != ours) refuse("the world size is ", ours, " here, but ", first, " on another rank");
  }

  Membership membership_;
  c10::intrusive_ptr<c10d::Store> store_;
};

}  // namespace libatg::distributed
