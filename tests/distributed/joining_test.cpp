#include <filesystem>

#include "ranks.hpp"

namespace {

using ranks::kLoopback;
using ranks::ProcessGroup;
using ranks::ReservedPort;
using ranks::with_timeout;

constexpr int32_t kInvalid = ATG_ERR_INVALID_ARGUMENT;

auto joining(const char* address, int32_t port, int32_t rank, int32_t world_size,
             const ranks::Options& options = with_timeout()) {
  return [=] { const ProcessGroup group(address, port, rank, world_size, options); };
}

ptrdiff_t open_files() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

TEST(Joining, NeverGuessesAnAddress) {
  const ReservedPort port;
  EXPECT_FAILS(joining(nullptr, port, 0, 1), kInvalid, "address is NULL");
  for (const char* address : {"", "0", "127.0.0.1:80", "no such host"}) {
    EXPECT_FAILS(joining(address, port, 0, 1), kInvalid, "must be a numeric IP address");
    ranks::Options options;
    options.listen_address = address;
    EXPECT_FAILS(joining(kLoopback, port, 0, 1, options), kInvalid, "listen_address is");
  }
  // The port is refused too, so nothing would listen even if a wildcard got through.
  for (const char* wildcard : {"0.0.0.0", "::", "0:0::0", "::ffff:0:0"}) {
    EXPECT_FAILS(joining(wildcard, 0, 0, 1), kInvalid, "means every interface");
  }
  EXPECT_OK(joining("localhost", port, 0, 1));
}

TEST(Joining, NamesTheArgumentThatIsWrong) {
  const ReservedPort port;
  EXPECT_FAILS(joining(kLoopback, 0, 0, 1), kInvalid, "port is 0");
  EXPECT_FAILS(joining(kLoopback, port + 65536, 0, 1), kInvalid, "not from 1 to 65535");
  EXPECT_FAILS(joining(kLoopback, port, 2, 2), kInvalid, "rank is 2");
  EXPECT_FAILS(joining(kLoopback, port, -1, 2), kInvalid, "rank is -1");
  EXPECT_FAILS(joining(kLoopback, port, 0, 0), kInvalid, "world_size is 0");
  EXPECT_FAILS(joining(kLoopback, port, 0, 65537), kInvalid, "world_size is 65537");
  EXPECT_FAILS(joining(kLoopback, port, 0, 1, with_timeout(UINT64_MAX)), kInvalid, "timeout_ms");
  ranks::Options options;
  options.device = atg::Device::Meta;
  EXPECT_FAILS(joining(kLoopback, port, 0, 1, options), ATG_ERR_UNSUPPORTED, "groups on meta");
}

TEST(Joining, NamesTheVariableThatIsWrong) {
  const ReservedPort port;
  const std::map<std::string, std::string> variables{{"MASTER_ADDR", kLoopback},
                                                     {"MASTER_PORT", std::to_string(port)},
                                                     {"RANK", "0"},
                                                     {"WORLD_SIZE", "1"}};
  const auto with = [&](const std::string& name, const char* value) {
    unsetenv("TORCHELASTIC_USE_AGENT_STORE");
    for (const auto& [each, usual] : variables) setenv(each.c_str(), usual.c_str(), 1);
    setenv(name.c_str(), value, 1);
    return [] { ProcessGroup::from_env(with_timeout()); };
  };
  EXPECT_OK(with("RANK", "0"));
  for (const auto& [name, usual] : variables) {
    EXPECT_FAILS(with(name, ""), kInvalid, name + " is not set");
  }
  EXPECT_FAILS(with("RANK", "0x"), kInvalid, "RANK is \"0x\"");
  EXPECT_FAILS(with("RANK", "4294967296"), kInvalid, "RANK is 4294967296");
  for (const auto& [name, usual] : variables) unsetenv(name.c_str());
  EXPECT_FAILS([] { ProcessGroup::from_env(); }, kInvalid, "MASTER_ADDR is not set");
}

TEST(Joining, APortServesOneGroupAtATimeAndNothingLeaks) {
  const ReservedPort port;
  {
    const ProcessGroup first(kLoopback, port, 0, 1);
    EXPECT_FAILS(joining(kLoopback, port, 0, 1), ATG_ERR_IO, "already in use");
  }
  const ptrdiff_t before = open_files();
  for (int i = 0; i < 3; ++i) {
    ranks::in_parallel(2, [&](int rank) { joining(kLoopback, port, rank, 2)(); });
  }
  EXPECT_EQ(open_files(), before);
}

TEST(Joining, GivesUpSilentlyOnRanksThatNeverCome) {
  const ReservedPort port;
  testing::internal::CaptureStderr();
  EXPECT_FAILS(joining(kLoopback, port, 1, 2, with_timeout(200)), ATG_ERR_TIMEOUT, "no store");
  EXPECT_FAILS(joining(kLoopback, port, 0, 2, with_timeout(900)), ATG_ERR_TIMEOUT, "joining");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Joining, RefusesAnotherWorldSize) {
  const ReservedPort port;
  const ProcessGroup alone(kLoopback, port, 0, 1);
  EXPECT_FAILS(joining(kLoopback, port, 1, 2), kInvalid, "is 2 here, but 1 on another rank");
}

}  // namespace
