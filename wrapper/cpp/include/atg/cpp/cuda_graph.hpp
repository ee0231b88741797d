// Wraps <atg/cuda_graph.h>.
#pragma once

#include <atg/cpp/cuda_stream.hpp>

namespace atg::cuda {

class Graph : public Handle<atg_cuda_graph> {
 public:
  using Handle::Handle;

  /// Starts to capture the current stream. `generators` holds each Generator's get().
  static Graph begin(Optional<Graph> memory_of = {}, List<atg_generator> generators = {}) {
    return Graph(detail::result_of(atg_cuda_graph_begin, memory_of.get(), generators.data(),
                                   generators.size()));
  }

  /// Records what `work()` queues on a stream. If it throws, the capture is abandoned.
  template <class Work>
  static Graph capture(const Stream& stream, Work&& work, Optional<Graph> memory_of = {},
                       List<atg_generator> generators = {}) {
    const StreamGuard on_stream(stream);
    Graph graph = begin(memory_of, generators);
    std::forward<Work>(work)();
    graph.end();
    return graph;
  }

  void end() const { check(atg_cuda_graph_end(get())); }
  void replay() const { check(atg_cuda_graph_replay(get())); }
};

}  // namespace atg::cuda
