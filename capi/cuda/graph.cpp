#include <atg/cuda_graph.h>
#include <c10/core/Event.h>

#include <atomic>
#include <mutex>

#include "boundary/handle_arguments.hpp"
#include "boundary/immortal.hpp"
#include "cuda/gpu.hpp"
#include "cuda/placement.hpp"
#include "cuda/stream.hpp"
#include "cuda/toolkit.hpp"

namespace libatg::cuda {
namespace {

// Graphs share their generators' state, which LibTorch changes with no lock as a capture begins or
// ends and as a graph dies.
struct Captures {
  std::mutex mutex;
  bool one_is_open = false;
};

class Graph final : public Object {
 public:
  using Handle = atg_cuda_graph;
  static constexpr Kind kKind = Kind::cuda_graph;

  Graph(toolkit::Capture* memory_of, const std::vector<at::Generator>& generators)
      : device_(gpu(ATG_CUDA)) {
    const c10::Stream stream = back_end().getStream(device_);
    const std::lock_guard lock(captures_.mutex);
    // LibTorch finds these faults only after it has put the generators into capture.
    if (stream_id(stream) == 0) {
      refuse("the default stream cannot be captured; make another stream current");
    }
    if (captures_.one_is_open || toolkit::is_capturing(stream)) {
      refuse("another capture has not ended");
    }
    capture_ = toolkit::begin_capture(stream, memory_of, generators);
    captures_.one_is_open = true;
  }

  ~Graph() override {
    try {
      // Its memory goes back to the allocator, which does not know that a replay is using it.
      replayed_.synchronize();
    } catch (const std::exception& error) {
      TORCH_WARN("waiting for a graph's replay: ", error.what());
    }
    const std::lock_guard lock(captures_.mutex);
    try {
      if (state_ == State::capturing) close();
    } catch (const std::exception& error) {
      TORCH_WARN("abandoning a capture: ", error.what());
    }
    capture_.reset();
  }

  bool destruction_waits() const noexcept override { return replayed_.was_marked_for_recording(); }

  void end() {
    const std::lock_guard lock(captures_.mutex);
    if (state_ != State::capturing) refuse("the capture has already ended");
    close();
  }

  void replay() {
    toolkit::Capture& capture = finished("self");
    const std::lock_guard lock(replay_mutex_);
    capture.replay();
    replayed_.record(back_end().getStream(device_));
  }

  toolkit::Capture& finished(const char* name) const {
    const State state = state_;
    if (state == State::capturing) refuse(name, " is still capturing; see atg_cuda_graph_end");
    if (state == State::failed) refuse("the capture of ", name, " failed");
    return *capture_;
  }

 private:
  enum class State : uint8_t { capturing, failed, ready };

  void close() {
    captures_.one_is_open = false;
    state_ = State::failed;
    capture_->end();
    state_ = State::ready;
  }

  Captures& captures_ = immortal<Captures>();
  c10::Device device_;
  // The last replay's end. CUDA runs one graph's replays in order, whatever their streams.
  c10::Event replayed_{c10::kCUDA};
  std::unique_ptr<toolkit::Capture> capture_;
  std::atomic<State> state_ = State::capturing;
  std::mutex replay_mutex_;
};

std::vector<at::Generator> cuda_generators(arg::List<atg_generator> list) {
  std::vector<at::Generator> generators;
  for (atg_generator handle : arg::elements(list, "generators")) {
    generators.push_back(arg::generator(handle, "an element of generators"));
    const c10::Device device = generators.back().device();
    if (!device.is_cuda()) refuse("an element of generators is for ", device, ", not for a GPU");
  }
  return generators;
}

}  // namespace
}  // namespace libatg::cuda

using namespace libatg;
using namespace libatg::cuda;

atg_error atg_cuda_graph_begin(atg_cuda_graph* result, atg_cuda_graph memory_of,
                               const atg_generator* generators, size_t generators_len) {
  const auto body = [&] {
    const std::vector<at::Generator> drawn_from = cuda_generators({generators, generators_len});
    if (memory_of == nullptr) return std::make_unique<Graph>(nullptr, drawn_from);
    const Pinned<Graph> earlier(memory_of, "memory_of");
    return std::make_unique<Graph>(&earlier->finished("memory_of"), drawn_from);
  };
  return guarded_toolkit(__func__, body, result);
}

atg_error atg_cuda_graph_end(atg_cuda_graph self) {
  return guarded_toolkit(__func__, [&] { Pinned<Graph>(self, "self")->end(); });
}

atg_error atg_cuda_graph_replay(atg_cuda_graph self) {
  return guarded_toolkit(__func__, [&] { Pinned<Graph>(self, "self")->replay(); });
}

atg_error atg_cuda_stream_capturing(bool* result, atg_cuda_stream self) {
  const auto body = [&] { return toolkit::is_capturing(arg::cuda_stream(self)); };
  return guarded_toolkit(__func__, body, result);
}
