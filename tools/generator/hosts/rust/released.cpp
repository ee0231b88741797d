#include "rust.hpp"

namespace atggen::hosts::rust {

// Three of these are not released names, but make way for an operator's or a safe function's.
const std::string_view kReleasedNames = R"(
autograd_clip_grad_norm          =clip_grad_norm_with
autograd_clip_grad_norm          clip_grad_norm parameters max_norm
checkpoint_load                  =load_list
checkpoint_save                  =save_list
cuda_device_current              current_device
cuda_device_properties           properties
cuda_event_done                  is_done
cuda_memory_empty_cache          empty_cache
cuda_memory_get_stats            memory_stats
cuda_memory_reset_peaks          reset_memory_peaks
cuda_memory_set_fraction         set_memory_fraction
cuda_stream_done                 is_done
optimizer_add_group              =add_group_with
optimizer_group_options          options
optimizer_new                    =with_options
optimizer_set_state              =set_state_list
optimizer_state                  =state_list
process_group_average_gradients  =average_gradients_in_buckets
process_group_barrier_async      start_barrier
random_seed                      /seed
shutdown                         =shutdown_ms
tensor_data                      =data_pointer
tensor_numel                     =element_count
tensor_retain                    share
threads_get                      threads
threads_set                      set_threads
torch_version_loaded             torch_version
work_done                        is_done
work_wait                        =result
)";

}  // namespace atggen::hosts::rust
