#include "cpp.hpp"

namespace atggen::hosts::cpp {

const std::string_view kReleasedNames = R"(
callable_call                     =call_with_names
cuda_device_current               current_device
cuda_memory_empty_cache           empty_cache
cuda_memory_get_stats             memory_stats
cuda_memory_reset_peaks           reset_memory_peaks
cuda_memory_set_fraction          set_memory_fraction fraction device
cuda_stream_wait_event            wait
cuda_stream_wait_stream           wait
device_live_bytes                 live_bytes
device_name                       to_string
device_parse                      parse_device
dlpack_export                     =dlpack_export_pointer
dlpack_import                     =dlpack_import_pointer
dtype_name                        to_string
generator_new                     seeded seed device
module_methods                    =method_list
nn_batch_norm_inference           =detail/batch_norm_inference
nn_batch_norm_inference_backward  =detail/batch_norm_inference_backward
nn_batch_norm_training            =detail/batch_norm_training
nn_batch_norm_training_backward   =detail/batch_norm_training_backward
nn_prepared_conv                  nn/prepared_conv
nn_prepared_linear                nn/prepared_linear
process_group_from_env            =create_from_env
tensor_from_data                  =from_bytes
tensor_grad                       /tensor_grad
tensor_set_grad                   /tensor_set_grad
value_from_ints                   ints
value_kind_of                     kind
)";

const std::string_view kReleasedHeaders = R"(
arguments autograd callable checkpoint cuda_graph cuda_memory cuda_stream device distributed module
nn_cell nn_conv nn_options nn_per_channel nn_pool nn_prepared nn_sparse_linear optimizer random
runtime tensor tensor_list value
)";

}  // namespace atggen::hosts::cpp
