// Part of class ProcessGroup. released.hpp defines these.

ProcessGroup(Text address, int32_t port, int32_t rank, int32_t world_size,
             const struct Options& options);
static ProcessGroup from_env(const Options& options);
