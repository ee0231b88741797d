#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "support/testing.hpp"

namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

class Checkpoint : public testing::Test {
 protected:
  Checkpoint() { fs::create_directories(folder); }
  ~Checkpoint() override { fs::remove_all(folder); }

  void save(double value, int64_t count) const {
    atg::checkpoint_save(atg::TensorList(atg::full({count}, value), {"x"}), path);
  }

  std::vector<double> saved() const {
    return support::values(atg::checkpoint_load(path).find("x"));
  }

  // A death test's child must find its parent's folder, so the name has no process id.
  const fs::path folder =
      fs::absolute(testing::UnitTest::GetInstance()->current_test_info()->name());
  const std::string path = folder / "weights";
};

// The kernel treats a write past this limit as it does a full disk, unless SIGXFSZ ends the
// process.
class FileSizeLimit {
 public:
  FileSizeLimit(rlim_t bytes, sighandler_t handler) : handler_(std::signal(SIGXFSZ, handler)) {
    getrlimit(RLIMIT_FSIZE, &old_);
    const rlimit limit{bytes, old_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &old_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  sighandler_t handler_;
  rlimit old_{};
};

TEST_F(Checkpoint, KeepsNamesAndOrder) {
  const atg::Tensor bytes = atg::to_dtype(atg::arange(3), atg::Dtype::Uint8);
  atg::checkpoint_save(atg::TensorList({bytes, atg::full({2}, 1.5)}, {"z", "a"}), path);
  const atg::TensorList loaded = atg::checkpoint_load(path);
  EXPECT_EQ(loaded.name(0), "z");
  EXPECT_THAT(loaded.at(0).to_vector<uint8_t>(), ElementsAre(0, 1, 2));
  EXPECT_THAT(loaded.find("a").to_vector<float>(), ElementsAre(1.5, 1.5));
}

TEST_F(Checkpoint, FailedWriteKeepsTheOldFileAndLeavesNoOther) {
  save(1, 2);
  const atg::TensorList large(atg::full({100'000}, 2.0), {"x"});
  for (const atg_checkpoint_format format :
       {ATG_CHECKPOINT_FORMAT_SAFETENSORS, ATG_CHECKPOINT_FORMAT_PT, ATG_CHECKPOINT_FORMAT_NPZ,
        ATG_CHECKPOINT_FORMAT_OT}) {
    const FileSizeLimit limit(4096, SIG_IGN);
    EXPECT_FAILS(atg_checkpoint_save_file(large.get(), path.c_str(), format), ATG_ERR_IO,
                 "File too large");
  }
  EXPECT_THAT(saved(), ElementsAre(1, 1));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Checkpoint, KillDuringAWriteKeepsTheOldFile) {
  save(1, 2);
  const auto die_while_saving = [&] {
    const FileSizeLimit limit(4096, [](int /*signal*/) { kill(getpid(), SIGKILL); });
    save(2, 100'000);
  };
  EXPECT_EXIT(die_while_saving(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_THAT(saved(), ElementsAre(1, 1));
}

TEST_F(Checkpoint, RefusesBadArguments) {
  atg_tensor_list list = nullptr;
  EXPECT_FAILS(atg_checkpoint_load(&list, nullptr, ATG_CPU), ATG_ERR_INVALID_ARGUMENT,
               "path is NULL");
  EXPECT_FAILS(atg_checkpoint_load(&list, "x", 99), ATG_ERR_INVALID_ARGUMENT, "device");
  EXPECT_FAILS(atg_checkpoint_save(nullptr, "x"), ATG_ERR_INVALID_ARGUMENT, "tensors is NULL");
  EXPECT_FAILS([&] { atg::checkpoint_load(path); }, ATG_ERR_IO, path + ": No such file");
}

}  // namespace
