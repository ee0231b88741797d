// Runs a transformer for compare.py. ../worker.py describes the protocol.
#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <map>
#include <memory>

#include "minilm.hpp"
#include "smollm2.hpp"

namespace {

using atg::Tensor;

struct Work {
  Tensor values;
  std::function<void()> run;
};

// Encodes each sentence on its own. The values are their embeddings.
Work embed(const std::shared_ptr<MiniLM>& model, const atg::TensorList& inputs) {
  std::map<std::string, Tensor> sentences;
  for (size_t i = 0; i < inputs.size(); ++i) sentences.emplace(inputs.name(i), inputs.at(i));
  std::vector<Tensor> embeddings;
  embeddings.reserve(sentences.size());
  for (const auto& [name, tokens] : sentences)
    embeddings.push_back(atg::mean_dim(model->encode(tokens), 0));
  return {atg::cat(embeddings), [model, sentences] {
            for (const auto& [name, tokens] : sentences) model->encode(tokens);
          }};
}

Tensor surprisals(const Tensor& logits, const Tensor& following) {
  return atg::flatten(-atg::gather(atg::log_softmax(logits, 1), 1, atg::unsqueeze(following, 1)));
}

// Reads the prompt, and predicts one token. The value is the surprisal of the true one.
Work read_prompt(const std::shared_ptr<SmolLM2>& model, const atg::TensorList& inputs) {
  auto predict = [model, prompt = inputs.find("prompt")]() {
    return model->logits(atg::narrow(model->read(prompt, 0), 0, -1, 1));
  };
  return {surprisals(predict(), atg::narrow(inputs.find("reply"), 0, 0, 1)), predict};
}

// After the prompt, reads the reply a token at a time, predicting the next each time.
Work generate(const std::shared_ptr<SmolLM2>& model, const atg::TensorList& inputs) {
  const Tensor reply = inputs.find("reply");
  const int64_t start = model->read(inputs.find("prompt"), 0).shape()[0];
  const int64_t steps = reply.shape()[0] - 1;
  auto step = [=](int64_t i) {
    return model->logits(model->read(atg::narrow(reply, 0, i, 1), start + i));
  };
  std::vector<Tensor> logits(steps);
  for (int64_t i = 0; i < steps; ++i) logits[i] = step(i);
  return {surprisals(atg::cat(logits), atg::narrow(reply, 0, 1, steps)), [=]() {
            for (int64_t i = 0; i < steps; ++i) step(i);
          }};
}

// The surprisal of every token of the texts. This is not timed.
Work score_texts(const std::shared_ptr<SmolLM2>& model, const atg::TensorList& inputs) {
  const Tensor texts = inputs.find("texts");
  const int64_t length = texts.shape()[1] - 1;
  std::vector<Tensor> scores;
  for (int64_t i = 0; i < texts.shape()[0]; ++i) {
    const Tensor text = atg::select(texts, 0, i);
    const Tensor logits = model->logits(model->read(atg::narrow(text, 0, 0, length), 0));
    scores.push_back(surprisals(logits, atg::narrow(text, 0, 1, length)));
  }
  return {atg::cat(scores), [] {}};
}

Work load(const std::string& work, atg::PreparedPath path, const char* weights,
          const char* tokens) {
  const atg::TensorList file = atg::checkpoint_load(weights);
  const atg::TensorList inputs = atg::checkpoint_load(tokens);
  if (work == "prompt") return read_prompt(std::make_shared<SmolLM2>(file, path), inputs);
  if (work == "generation") return generate(std::make_shared<SmolLM2>(file, path), inputs);
  if (work == "perplexity") return score_texts(std::make_shared<SmolLM2>(file, path), inputs);
  return embed(std::make_shared<MiniLM>(file, path), inputs);
}

bool next_turn() {
  std::putchar('\n');
  std::fflush(stdout);
  return std::getchar() != EOF;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 6) {
    std::fputs("usage: worker float32|int8 WEIGHTS TOKENS THREADS WORK\n", stderr);
    return 2;
  }
  atg::threads_set(std::stoi(argv[4]));
  const atg::InferenceGuard inference;
  std::printf("%s", atg_torch_version_loaded());
  if (!next_turn()) return 0;

  const bool int8 = std::string(argv[1]) == "int8";
  const Work work =
      load(argv[5], int8 ? atg::PreparedPath::Int8 : atg::PreparedPath::Packed, argv[2], argv[3]);
  for (const float value : work.values.to_vector<float>()) std::printf(" %.9g", value);
  while (next_turn()) {
    const auto wall = std::chrono::steady_clock::now();
    const std::clock_t cpu = std::clock();
    work.run();
    const std::chrono::duration<double, std::milli> passed =
        std::chrono::steady_clock::now() - wall;
    std::printf("%f %f", passed.count(),
                1e3 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC);
  }
  return 0;
}
