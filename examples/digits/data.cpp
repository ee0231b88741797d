#include "data.hpp"

#include <atg/atg.hpp>
#include <fstream>
#include <sstream>

namespace digits {
namespace {

constexpr int kSide = 8;
constexpr int kDarkest = 16;
constexpr int kHoldOutEvery = 5;

struct Rows {
  std::vector<float> pixels;
  std::vector<int64_t> labels;

  // False if the line is not a row.
  bool add(const std::string& line) {
    std::istringstream fields(line);
    int value = 0;
    char comma = 0;
    for (int i = 0; i < kSide * kSide; ++i) {
      if (!(fields >> value >> comma) || comma != ',' || value < 0 || value > kDarkest)
        return false;
      pixels.push_back(static_cast<float>(value) / kDarkest);
    }
    if (!(fields >> value) || value < 0 || value > 9 || fields >> comma) return false;
    labels.push_back(value);
    return true;
  }

  Examples tensors() const {
    const auto count = static_cast<int64_t>(labels.size());
    return {atg::from_data(pixels, {count, 1, kSide, kSide}), atg::from_data(labels, count)};
  }
};

}  // namespace

Examples Examples::rows(const atg::Tensor& indices) const {
  return {atg::index_select(images, 0, indices), atg::index_select(labels, 0, indices)};
}

Data load_data(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot open " + path);
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  Rows training;
  Rows held_out;
  std::string line;
  for (int number = 1, rows = 0; std::getline(file, line); ++number) {
    if (line.rfind(byte_order_mark, 0) == 0) line.erase(0, byte_order_mark.size());
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    if ((rows++ % kHoldOutEvery == 0 ? held_out : training).add(line)) continue;
    throw std::runtime_error(path + ", line " + std::to_string(number) +
                             ": expected 64 pixels from 0 to 16, and a digit");
  }
  if (training.labels.empty()) throw std::runtime_error(path + " has fewer than two digits");
  return {training.tensors(), held_out.tensors()};
}

}  // namespace digits
