// Trains a small CNN on handwritten digits.
#include <unistd.h>

#include <charconv>
#include <cinttypes>
#include <cstdio>
#include <numeric>

#include "trainer.hpp"

namespace {

constexpr const char* kUsage =
    "usage: train_digits DIGITS.csv [--epochs N] [--seed N] [--checkpoint FILE] [--losses]";

struct Settings {
  std::string data;
  int64_t epochs = 10;
  int64_t seed = 0;
  // Written after each epoch. If it exists, the run goes on from it.
  std::string checkpoint;
  bool print_losses = false;
};

int64_t whole_number(const std::string& option, const std::string& text) {
  int64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && value >= 0) return value;
  throw std::runtime_error(option + " takes a whole number from 0, not \"" + text + '"');
}

Settings parse_settings(const std::vector<std::string>& words) {
  if (words.empty() || words[0].rfind("--", 0) == 0) throw std::runtime_error(kUsage);
  Settings settings;
  settings.data = words[0];
  for (size_t i = 1; i < words.size(); ++i) {
    const std::string& option = words[i];
    const bool has_value = i + 1 < words.size();
    if (option == "--losses") {
      settings.print_losses = true;
    } else if (option == "--epochs" && has_value) {
      settings.epochs = whole_number(option, words[++i]);
    } else if (option == "--seed" && has_value) {
      settings.seed = whole_number(option, words[++i]);
    } else if (option == "--checkpoint" && has_value) {
      settings.checkpoint = words[++i];
    } else {
      throw std::runtime_error(kUsage);
    }
  }
  return settings;
}

void resume_or_start(digits::Trainer& trainer, const std::string& checkpoint) {
  if (access(checkpoint.c_str(), F_OK) == 0) {
    trainer.restore(checkpoint);
    std::printf("resuming after epoch %" PRId64 "\n", trainer.epochs_done());
  } else {
    // A path that cannot be written shows now, before any work is lost.
    trainer.save(checkpoint);
  }
}

void train(const Settings& settings) {
  const digits::Data data = digits::load_data(settings.data);
  digits::Trainer trainer(settings.seed);
  if (!settings.checkpoint.empty()) resume_or_start(trainer, settings.checkpoint);
  const auto percent_right = [&] { return 100 * trainer.network().accuracy(data.held_out); };

  while (trainer.epochs_done() < settings.epochs) {
    const std::vector<float> losses = trainer.run_epoch(data.training);
    if (!settings.checkpoint.empty()) trainer.save(settings.checkpoint);
    if (settings.print_losses) {
      for (const float loss : losses) std::printf("loss %.9g\n", loss);
    }
    const double mean_loss = std::accumulate(losses.begin(), losses.end(), 0.0) / losses.size();
    std::printf("epoch %2" PRId64 "  loss %.4f  held out %5.1f%%\n", trainer.epochs_done(),
                mean_loss, percent_right());
    std::fflush(stdout);
  }
  std::printf("%.1f%% of %" PRId64 " held-out digits are right\n", percent_right(),
              data.held_out.size());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    train(parse_settings({argv + 1, argv + argc}));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "train_digits: %s\n", error.what());
    return 1;
  }
}
