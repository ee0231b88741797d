// HuggingFaceTB/SmolLM2-135M-Instruct, a Llama decoder, on prepared layers with a KV cache.
#pragma once

#include <atg/atg.hpp>
#include <cmath>
#include <string>
#include <vector>

class SmolLM2 {
 public:
  SmolLM2(const atg::TensorList& file, atg::PreparedPath path)
      : words_(file.find("model.embed_tokens.weight")),
        norm_(widened(file.find("model.norm.weight"))),
        vocabulary_(atg::nn::prepared_linear(widened(words_), {}, {.path = path})) {
    for (int i = 0; i < kLayers; ++i) {
      const auto weight = [&](const char* name) {
        return widened(file.find("model.layers." + std::to_string(i) + "." + name + ".weight"));
      };
      const auto linear = [&](const atg::Tensor& values, atg::PreparedActivation activation = {}) {
        return atg::nn::prepared_linear(values, {}, {.activation = activation, .path = path});
      };
      layers_.push_back({
          .heads_norm = weight("input_layernorm"),
          .heads =
              linear(atg::cat({paired(weight("self_attn.q_proj")),
                               paired(weight("self_attn.k_proj")), weight("self_attn.v_proj")})),
          .mix = linear(weight("self_attn.o_proj")),
          .up_norm = weight("post_attention_layernorm"),
          .gate = linear(weight("mlp.gate_proj"), atg::PreparedActivation::Silu),
          .up = linear(weight("mlp.up_proj")),
          .down = linear(weight("mlp.down_proj")),
          .cache = atg::zeros({1, 2 * kKeyHeads, kContext, kHeadSize}),
      });
    }
  }

  // Reads tokens that follow the first `position` in the cache, and gives their hidden states.
  atg::Tensor read(const atg::Tensor& tokens, int64_t position) {
    const int64_t length = tokens.shape()[0];
    const atg::Tensor turns = atg::narrow(turns_, 0, position, length);
    atg::Tensor x = widened(atg::embedding(words_, tokens));
    for (const Layer& layer : layers_) {
      const atg::Tensor projected = layer.heads.run(normalise(x, layer.heads_norm));
      atg::mul_(atg::view_as_complex(atg::view(projected, {length, -1, 2})), turns);
      const atg::Tensor heads =
          atg::transpose(atg::view(projected, {1, length, -1, kHeadSize}), 1, 2);
      atg::copy_(atg::narrow(layer.cache, 2, position, length),
                 atg::narrow(heads, 1, kHeads, 2 * kKeyHeads));
      const atg::Tensor known = atg::narrow(layer.cache, 2, 0, position + length);
      const atg::Tensor attended = atg::nn::attention(
          atg::narrow(heads, 1, 0, kHeads), atg::narrow(known, 1, 0, kKeyHeads),
          atg::narrow(known, 1, kKeyHeads, kKeyHeads), {}, {.causal = atg::NnCausal::FromEnd});
      layer.mix.run_in_place(atg::reshape(atg::transpose(attended, 1, 2), {length, -1}), x);
      const atg::Tensor y = normalise(x, layer.up_norm);
      layer.down.run_in_place(atg::mul_(layer.gate.run(y), layer.up.run(y)), x);
    }
    return x;
  }

  atg::Tensor logits(const atg::Tensor& states) const {
    return vocabulary_.run(normalise(states, norm_));
  }

 private:
  static constexpr int kLayers = 30;
  static constexpr int64_t kHeads = 9;
  static constexpr int64_t kKeyHeads = 3;
  static constexpr int64_t kHeadSize = 64;
  static constexpr int64_t kContext = 512;

  struct Layer {
    atg::Tensor heads_norm;
    atg::nn::PreparedLayer heads;
    atg::nn::PreparedLayer mix;
    atg::Tensor up_norm;
    atg::nn::PreparedLayer gate;
    atg::nn::PreparedLayer up;
    atg::nn::PreparedLayer down;
    // The keys' heads, then the values'.
    atg::Tensor cache;
  };

  static atg::Tensor widened(const atg::Tensor& x) { return atg::to_dtype(x, atg::Dtype::Float32); }

  static atg::Tensor normalise(const atg::Tensor& x, const atg::Tensor& weight) {
    return atg::nn::rms_norm(x, weight, 1e-5);
  }

  // Puts the two features that rotate together side by side, as one complex number.
  static atg::Tensor paired(const atg::Tensor& weight) {
    const atg::Tensor halves = atg::view(weight, {-1, 2, kHeadSize / 2, weight.shape()[1]});
    return atg::reshape(atg::transpose(halves, 1, 2), weight.shape());
  }

  // For each position, what to multiply the queries, keys and values by. The values do not turn.
  static atg::Tensor rotary_turns() {
    const atg::Tensor rates =
        atg::exp(widened(atg::arange(kHeadSize / 2)) * (-std::log(1e5) * 2 / kHeadSize));
    const atg::Tensor all =
        atg::cat({atg::repeat(rates, {kHeads + kKeyHeads}), atg::zeros(kKeyHeads * kHeadSize / 2)});
    const atg::Tensor angles = atg::outer(widened(atg::arange(kContext)), all);
    return atg::polar(atg::ones_like(angles), angles);
  }

  atg::Tensor words_;
  atg::Tensor norm_;
  atg::nn::PreparedLayer vocabulary_;
  atg::Tensor turns_ = rotary_turns();
  std::vector<Layer> layers_;
};
