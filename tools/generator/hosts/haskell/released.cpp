#include "hosts/haskell/modules.hpp"

namespace atggen::hosts::haskell {

const std::string_view kReleasedNames = R"(
autograd_clip_grad_norm             clip_grad_norm parameters max_norm
autograd_clip_grad_value            clip_grad_value
cuda_copy_async                     copy_async
cuda_device_count                   device_count
cuda_device_current                 current_device
cuda_device_name                    product_name
cuda_device_properties              properties
cuda_event_done                     event_done
cuda_event_elapsed_ms               elapsed_milliseconds
cuda_event_new                      new_event
cuda_event_record                   record
cuda_event_synchronize              synchronize_event
cuda_graph_replay                   replay
cuda_memory_get_stats               memory_stats
cuda_memory_reset_peaks             reset_peaks
cuda_memory_set_fraction            set_memory_fraction
cuda_pinned_empty                   pinned_empty
cuda_stream_current                 current_stream
cuda_stream_default                 default_stream
cuda_stream_done                    stream_done
cuda_stream_hold                    hold_tensor
cuda_stream_native                  native_stream
cuda_stream_new                     new_stream
cuda_stream_synchronize             synchronize_stream
cuda_stream_wait_event              wait_for_event
cuda_stream_wait_stream             wait_for_stream
cuda_stream_wrap                    unsafe_wrap_stream
cuda_synchronize                    synchronize
cuda_unavailable_reason             unavailable_reason
device_name                         device_name
device_parse                        parse_device
generator_new                       new_generator
generator_set_state                 set_generator_state
generator_state                     generator_state
nn_prepared_path                    layer_path
nn_prepared_run                     run_layer
nn_prepared_run_in_place            run_layer_over
optimizer_group_count               group_count
optimizer_group_options             group_options
optimizer_set_group_options         set_group_options
optimizer_set_learning_rate         set_learning_rate
optimizer_step                      step
optimizer_zero_grad                 zero_grad
process_group_all_gather            all_gather
process_group_all_gather_async      start_all_gather
process_group_all_reduce            all_reduce
process_group_all_reduce_async      start_all_reduce
process_group_average_gradients     average_gradients self parameters
process_group_barrier               barrier
process_group_barrier_async         start_barrier
process_group_broadcast             broadcast
process_group_broadcast_async       start_broadcast
process_group_device                group_device
process_group_rank                  rank
process_group_reduce_scatter        reduce_scatter
process_group_reduce_scatter_async  start_reduce_scatter
process_group_world_size            world_size
random_seed                         manual_seed
tensor_device                       device_of
tensor_dtype                        dtype_of
tensor_format                       format_tensor
tensor_from_data                    from_bytes dtype shape data
tensor_grad                         grad_of
tensor_layout                       layout_of
tensor_requires_grad                requires_grad
tensor_set_grad                     set_grad
tensor_shape                        shape_of
tensor_strides                      strides_of
threads_get                         kernel_threads
threads_set                         set_kernel_threads
torch_version_loaded                torch_version
work_done                           is_done
work_wait                           wait
)";

}  // namespace atggen::hosts::haskell
