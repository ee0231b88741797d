// sentence-transformers/all-MiniLM-L6-v2, a BERT encoder, on prepared layers.
#pragma once

#include <atg/atg.hpp>
#include <string>
#include <vector>

class MiniLM {
 public:
  MiniLM(const atg::TensorList& file, atg::PreparedPath path)
      : words_(file.find("embeddings.word_embeddings.weight")),
        positions_(file.find("embeddings.position_embeddings.weight") +
                   atg::select(file.find("embeddings.token_type_embeddings.weight"), 0, 0)),
        norm_(read(file, "embeddings.LayerNorm")) {
    for (int i = 0; i < kLayers; ++i) {
      const auto part = [&](const char* name) {
        return read(file, "encoder.layer." + std::to_string(i) + "." + name);
      };
      const auto linear = [&](const Affine& layer, atg::PreparedActivation activation = {}) {
        return atg::nn::prepared_linear(layer.weight, layer.bias,
                                        {.activation = activation, .path = path});
      };
      const Affine q = part("attention.self.query");
      const Affine k = part("attention.self.key");
      const Affine v = part("attention.self.value");
      layers_.push_back({
          .heads = linear(
              {atg::cat({q.weight, k.weight, v.weight}), atg::cat({q.bias, k.bias, v.bias})}),
          .mix = linear(part("attention.output.dense")),
          .mix_norm = part("attention.output.LayerNorm"),
          .up = linear(part("intermediate.dense"), atg::PreparedActivation::Gelu),
          .down = linear(part("output.dense")),
          .down_norm = part("output.LayerNorm"),
      });
    }
  }

  // The last hidden state of each of one sentence's tokens.
  atg::Tensor encode(const atg::Tensor& tokens) const {
    const int64_t length = tokens.shape()[0];
    atg::Tensor x =
        normalise(atg::embedding(words_, tokens) + atg::narrow(positions_, 0, 0, length), norm_);
    for (const Layer& layer : layers_) {
      const atg::Tensor heads =
          atg::transpose(atg::view(layer.heads.run(x), {1, length, 3 * kHeads, -1}), 1, 2);
      const auto third = [&](int64_t i) { return atg::narrow(heads, 1, i * kHeads, kHeads); };
      const atg::Tensor attended = atg::nn::attention(third(0), third(1), third(2));
      x = layer.mix.run_in_place(atg::reshape(atg::transpose(attended, 1, 2), {length, -1}), x);
      x = normalise(x, layer.mix_norm);
      x = normalise(layer.down.run_in_place(layer.up.run(x), x), layer.down_norm);
    }
    return x;
  }

 private:
  static constexpr int kLayers = 6;
  static constexpr int64_t kHeads = 12;

  struct Affine {
    atg::Tensor weight;
    atg::Tensor bias;
  };

  struct Layer {
    atg::nn::PreparedLayer heads;
    atg::nn::PreparedLayer mix;
    Affine mix_norm;
    atg::nn::PreparedLayer up;
    atg::nn::PreparedLayer down;
    Affine down_norm;
  };

  static Affine read(const atg::TensorList& file, const std::string& name) {
    return {file.find(name + ".weight"), file.find(name + ".bias")};
  }

  static atg::Tensor normalise(const atg::Tensor& x, const Affine& norm) {
    return atg::nn::layer_norm(x, norm.weight, norm.bias, 1e-12);
  }

  atg::Tensor words_;
  atg::Tensor positions_;
  Affine norm_;
  std::vector<Layer> layers_;
};
