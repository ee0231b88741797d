// Flushing denormal numbers to zero, which the processor keeps per thread.
#pragma once

namespace libatg {

bool can_flush_denormals();

// False if this thread flushed already. Otherwise `stop_flushing` undoes it.
bool start_flushing() noexcept;
void stop_flushing() noexcept;

// For the threads that run this thread's parallel kernels.
void set_workers_flush(bool flush);

}  // namespace libatg
