// Part of class Graph. cuda.hpp defines these.

/// Starts a capture that draws from no generator but the default.
static Graph begin(Optional<Graph> memory_of = {});

/// Records what `work()` queues on a stream. If it throws, the capture is abandoned.
template <class Work>
static Graph capture(const Stream& stream, Work&& work, Optional<Graph> memory_of = {},
                     List<atg_generator> generators = {});
