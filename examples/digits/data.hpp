// The 8x8 handwritten digits of E. Alpaydin and C. Kaynak, as scikit-learn ships them.
#pragma once

#include <atg/cpp/tensor.hpp>
#include <string>

namespace digits {

struct Examples {
  // float32, [count, 1, 8, 8], from 0 to 1.
  atg::Tensor images;
  // int64, [count].
  atg::Tensor labels;

  int64_t size() const { return labels.numel(); }
  Examples rows(const atg::Tensor& indices) const;
};

struct Data {
  Examples training;
  // Every fifth line, from the first.
  Examples held_out;
};

// Each line of the file is 64 pixels from 0 to 16 and then the digit, with commas between.
Data load_data(const std::string& path);

}  // namespace digits
