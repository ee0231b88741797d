-- Written by tools/generator. Do not edit.
{-# LANGUAGE MagicHash #-}
{-# OPTIONS_GHC -O0 -fno-ignore-interface-pragmas #-}

-- | C functions as they are: nothing is checked, and the caller releases results.
module Atg.Generated.Raw
  ( atg_autograd_backward, atg_autograd_grad, atg_tensor_grad, atg_tensor_set_grad,
    atg_autograd_clip_grad_norm, atg_autograd_clip_grad_value, atg_autograd_anomaly_mode,
    atg_autograd_set_anomaly_mode, atg_autograd_apply, atg_autograd_context_set_results,
    atg_autograd_context_fail, atg_autograd_context_save, atg_autograd_context_saved,
    atg_autograd_context_needs_grad, atg_autograd_context_mark_dirty,
    atg_autograd_context_mark_non_differentiable, atg_release, atg_release_without_waiting,
    atg_live_handles, atg_stale_releases, atg_error_code, atg_error_category, atg_error_message,
    atg_error_backtrace, atg_string_data, atg_callable_call, atg_callable_schema, atg_operator_find,
    atg_operator_list, atg_extension_load, atg_checkpoint_load, atg_checkpoint_save,
    atg_checkpoint_load_file, atg_checkpoint_load_memory, atg_checkpoint_save_file,
    atg_checkpoint_save_memory, atg_tensor_list_metadata, atg_tensor_list_with_metadata,
    atg_tensor_list_plain_values, atg_cuda_device_count, atg_cuda_unavailable_reason,
    atg_cuda_device_current, atg_cuda_device_name, atg_cuda_device_properties, atg_cuda_synchronize,
    atg_cuda_settings_swap, atg_cuda_graph_begin, atg_cuda_graph_end, atg_cuda_graph_replay,
    atg_cuda_stream_capturing, atg_cuda_memory_get_stats, atg_cuda_memory_reset_peaks,
    atg_cuda_memory_info, atg_cuda_memory_set_fraction, atg_cuda_memory_empty_cache,
    atg_cuda_pinned_empty, atg_cuda_copy_async, atg_cuda_stream_new, atg_cuda_stream_default,
    atg_cuda_stream_current, atg_cuda_stream_wrap, atg_cuda_stream_native, atg_cuda_stream_id,
    atg_cuda_stream_device, atg_cuda_stream_done, atg_cuda_stream_synchronize,
    atg_cuda_stream_wait_stream, atg_cuda_stream_wait_event, atg_cuda_stream_hold,
    atg_cuda_event_new, atg_cuda_event_record, atg_cuda_event_done, atg_cuda_event_synchronize,
    atg_cuda_event_elapsed_ms, atg_device_parse, atg_device_name, atg_device_live_bytes,
    atg_process_group_new, atg_process_group_from_env, atg_process_group_rank,
    atg_process_group_world_size, atg_process_group_device, atg_process_group_all_reduce,
    atg_process_group_broadcast, atg_process_group_all_gather, atg_process_group_reduce_scatter,
    atg_process_group_barrier, atg_process_group_all_reduce_async,
    atg_process_group_broadcast_async, atg_process_group_all_gather_async,
    atg_process_group_reduce_scatter_async, atg_process_group_barrier_async,
    atg_process_group_average_gradients, atg_process_group_close, atg_process_group_abort,
    atg_work_wait, atg_work_done, atg_dlpack_export, atg_dlpack_import, atg_dlpack_delete,
    atg_module_load_exported, atg_module_optimize, atg_module_optimizations, atg_gradient_hook_new,
    atg_gradient_hook_remove, atg_gradient_scaler_options_defaults, atg_gradient_scaler_new,
    atg_gradient_scaler_scale_loss, atg_gradient_scaler_unscale, atg_gradient_scaler_step,
    atg_gradient_scaler_update, atg_gradient_scaler_scale, atg_gradient_scaler_set_scale,
    atg_gradient_scaler_state, atg_gradient_scaler_set_state, atg_module_load_torchscript,
    atg_module_load_torchscript_file, atg_module_load_torchscript_memory,
    atg_module_load_aot_inductor, atg_module_methods, atg_module_method, atg_module_forward,
    atg_module_attribute, atg_module_parameters, atg_module_buffers, atg_module_set_training,
    atg_module_submodule, atg_module_extra_files, atg_module_extra_file, atg_module_set_extra_file,
    atg_module_save, atg_module_save_memory, atg_module_run, atg_module_is_pure, atg_nn_activate,
    atg_nn_activate_backward, atg_nn_softmax, atg_nn_softmax_backward, atg_nn_gru_cell,
    atg_nn_gru_cell_backward, atg_nn_lstm_cell, atg_nn_lstm_cell_backward,
    atg_nn_conv_options_defaults, atg_nn_conv, atg_nn_conv_backward, atg_nn_conv_backward_input,
    atg_nn_conv_backward_weight, atg_nn_conv_accumulate, atg_nn_deform_conv2d,
    atg_nn_deform_conv2d_backward, atg_nn_bias_add, atg_nn_bias_backward,
    atg_nn_batch_norm_training, atg_nn_batch_norm_training_backward, atg_nn_batch_norm_inference,
    atg_nn_batch_norm_inference_backward, atg_nn_pool_options_defaults, atg_nn_max_pool,
    atg_nn_max_pool_backward, atg_nn_max_pool_backward_from_indices, atg_nn_avg_pool,
    atg_nn_avg_pool_backward, atg_nn_adaptive_max_pool, atg_nn_adaptive_max_pool_backward,
    atg_nn_adaptive_avg_pool, atg_nn_adaptive_avg_pool_backward, atg_nn_prepared_options_defaults,
    atg_nn_prepared_conv, atg_nn_prepared_linear, atg_nn_prepared_run, atg_nn_prepared_run_in_place,
    atg_nn_prepared_path, atg_nn_sparse_linear, atg_nn_sparse_linear_accumulate,
    atg_nn_sparse_linear_zero_grad, atg_nn_sparse_linear_update, atg_nn_attention,
    atg_nn_layer_norm, atg_nn_rms_norm, atg_optimizer_options_defaults, atg_optimizer_new,
    atg_optimizer_add_group, atg_optimizer_add_parameters, atg_optimizer_group_count,
    atg_optimizer_group_parameters, atg_optimizer_group_options, atg_optimizer_set_group_options,
    atg_optimizer_learning_rate, atg_optimizer_set_learning_rate, atg_optimizer_step,
    atg_optimizer_step_with_loss, atg_optimizer_cancel_step, atg_optimizer_zero_grad,
    atg_optimizer_state, atg_optimizer_set_state, atg_random_seed, atg_generator_new,
    atg_generator_default, atg_generator_seed, atg_generator_set_seed, atg_generator_state,
    atg_generator_set_state, atg_recording_begin, atg_recording_set_current, atg_recording_end,
    atg_abi_version, atg_version, atg_torch_version_built, atg_torch_version_loaded, atg_torch_has,
    atg_torch_part_version, atg_torch_quantized_engine, atg_torch_set_quantized_engine,
    atg_function_available, atg_warning_poll, atg_warnings_dropped, atg_threads_get,
    atg_threads_set, atg_threads_interop, atg_threads_set_interop, atg_shutdown,
    atg_module_from_object, atg_module_new_object, atg_script_settings_swap, atg_settings_swap,
    atg_tensor_from_data, atg_tensor_read, atg_tensor_retain, atg_tensor_ndim, atg_tensor_shape,
    atg_tensor_strides, atg_tensor_numel, atg_tensor_nbytes, atg_tensor_dtype, atg_tensor_device,
    atg_tensor_layout, atg_tensor_requires_grad, atg_tensor_data, atg_tensor_shares_storage,
    atg_tensor_is_same, atg_tensor_format, atg_tensor_format_fixed, atg_dtype_size, atg_dtype_name,
    atg_tensor_borrow, atg_tensor_borrow_queued, atg_notice_queue_new, atg_notice_queue_poll,
    atg_tensor_list_new, atg_tensor_list_size, atg_tensor_list_get, atg_tensor_list_name,
    atg_tensor_list_find, atg_tensor_is_exclusive, atg_tensor_deep_copy, atg_tensor_copy_on_write,
    atg_thread_mode_defaults, atg_thread_mode_swap, atg_value_none, atg_value_from_bool,
    atg_value_from_int, atg_value_from_real, atg_value_from_scalar, atg_value_from_string,
    atg_value_from_tensor, atg_value_from_dtype, atg_value_from_layout,
    atg_value_from_memory_format, atg_value_from_device, atg_value_from_generator,
    atg_value_from_ints, atg_value_list, atg_value_tuple, atg_value_dict, atg_value_retain,
    atg_value_kind_of, atg_value_to_bool, atg_value_to_int, atg_value_to_real, atg_value_to_scalar,
    atg_value_to_string, atg_value_to_tensor, atg_value_to_dtype, atg_value_to_layout,
    atg_value_to_memory_format, atg_value_to_device, atg_value_size, atg_value_item_kind,
    atg_value_item, atg_value_key, atg_value_find
  ) where

import Foreign
import Foreign.C.Types

import Atg.Generated.Types
import Atg.Internal.Library (symbol)

-- | Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only
-- to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its
-- shape that weights it. A real output with one element needs none, so that element may be NULL
-- too.
atg_autograd_backward :: Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr AutogradOptions -> IO (Ptr ErrorObject)
atg_autograd_backward = call0 (symbol "atg_autograd_backward"#)

-- | The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients
-- is as in atg_autograd_backward, and a result may share memory with one of them.
atg_autograd_grad :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr AutogradOptions -> IO (Ptr ErrorObject)
atg_autograd_grad = call1 (symbol "atg_autograd_grad"#)

-- | The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
-- does not require a gradient, or is no leaf and atg_retain_grad was not called on it.
atg_tensor_grad :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_grad = call2 (symbol "atg_tensor_grad"#)

-- | Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add
-- to it in place. NULL clears the stored gradient, and is accepted for any tensor.
atg_tensor_set_grad :: Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_set_grad = call3 (symbol "atg_tensor_set_grad"#)

-- | Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
-- result is the norm before that; if it is not finite, the gradients are not either. norm_type is
-- above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
-- gradient are skipped, and sparse gradients are refused.
atg_autograd_clip_grad_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Double -> Double -> IO (Ptr ErrorObject)
atg_autograd_clip_grad_norm = call4 (symbol "atg_autograd_clip_grad_norm"#)

-- | Clamps each element of the stored gradients, which are dense and real, to within max_value of
-- 0.
atg_autograd_clip_grad_value :: Ptr (Ptr TensorObject) -> CSize -> Double -> IO (Ptr ErrorObject)
atg_autograd_clip_grad_value = call5 (symbol "atg_autograd_clip_grad_value"#)

-- | The process's anomaly mode.
atg_autograd_anomaly_mode :: Ptr AnomalyMode -> IO (Ptr ErrorObject)
atg_autograd_anomaly_mode = call6 (symbol "atg_autograd_anomaly_mode"#)

-- | Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows
-- every recorded operation, so it is for debugging. Set it while no other thread uses autograd.
atg_autograd_set_anomaly_mode :: AnomalyMode -> IO (Ptr ErrorObject)
atg_autograd_set_anomaly_mode = call7 (symbol "atg_autograd_set_anomaly_mode"#)

-- | Runs function's forward, and records its backward if gradient mode is on and an input requires
-- a gradient. The struct is copied. After a successful call, notice of release comes exactly once,
-- before the call returns if nothing was recorded. After a failed one it never comes, and no
-- callback runs again.
atg_autograd_apply :: Ptr (Ptr TensorListObject) -> Ptr AutogradFunction -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_autograd_apply = call8 (symbol "atg_autograd_apply"#)

-- | Gives the callback's answer: in forward at least one output, and in backward a gradient for
-- each input, where NULL is zero. The caller still owns its handles.
atg_autograd_context_set_results :: Ptr AutogradContextObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_autograd_context_set_results = call9 (symbol "atg_autograd_context_set_results"#)

-- | Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the
-- callback returns.
atg_autograd_context_fail :: Ptr AutogradContextObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_autograd_context_fail = call10 (symbol "atg_autograd_context_fail"#)

-- | In forward, appends to the tensors that backward will get from atg_autograd_context_saved. Keep
-- tensors here, not in user_data, where an output would keep its own graph alive for ever and a
-- change in place would go unnoticed.
atg_autograd_context_save :: Ptr AutogradContextObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_autograd_context_save = call9 (symbol "atg_autograd_context_save"#)

-- | The tensors that forward saved, in order.
atg_autograd_context_saved :: Ptr (Ptr TensorListObject) -> Ptr AutogradContextObject -> IO (Ptr ErrorObject)
atg_autograd_context_saved = call11 (symbol "atg_autograd_context_saved"#)

-- | Whether the gradient of the input at an index from 0 is wanted.
atg_autograd_context_needs_grad :: Ptr CBool -> Ptr AutogradContextObject -> CSize -> IO (Ptr ErrorObject)
atg_autograd_context_needs_grad = call12 (symbol "atg_autograd_context_needs_grad"#)

-- | In forward, declares that it changed this input in place. It must be an output too.
atg_autograd_context_mark_dirty :: Ptr AutogradContextObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_autograd_context_mark_dirty = call13 (symbol "atg_autograd_context_mark_dirty"#)

-- | In forward, declares that this output has no gradient.
atg_autograd_context_mark_non_differentiable :: Ptr AutogradContextObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_autograd_context_mark_non_differentiable = call13 (symbol "atg_autograd_context_mark_non_differentiable"#)

-- | Releases a handle of any kind. NULL is ignored; a stale or made-up handle is ignored and
-- counted. It works after atg_shutdown too. If a call on another thread is using the handle, the
-- object lives until that call ends.
atg_release :: Ptr () -> IO ()
atg_release = call14 (symbol "atg_release"#)

-- | As atg_release, for a finalizer. Where that would wait, for a process group's collectives or a
-- graph's replays, another thread does, and atg_shutdown or else the exit waits for that one.
atg_release_without_waiting :: Ptr () -> IO ()
atg_release_without_waiting = call14 (symbol "atg_release_without_waiting"#)

-- | The number of handles that exist, of all kinds. It is exact while no other thread is in a call.
atg_live_handles :: IO Word64
atg_live_handles = call15 (symbol "atg_live_handles"#)

-- | How often atg_release was given a stale or made-up handle. In a correct program it is 0.
atg_stale_releases :: IO Word64
atg_stale_releases = call15 (symbol "atg_stale_releases"#)

-- | The error's code: ATG_OK for NULL, and ATG_ERR_INVALID_HANDLE for what is not a live error.
atg_error_code :: Ptr ErrorObject -> IO Int32
atg_error_code = call16 (symbol "atg_error_code"#)

-- | The category of an ATG_ERR_INVALID_ARGUMENT or ATG_ERR_UNSUPPORTED, and ATG_CATEGORY_NONE for
-- anything else. It follows the class of LibTorch's exception where that tells, and else its
-- wording.
atg_error_category :: Ptr ErrorObject -> IO Category
atg_error_category = call17 (symbol "atg_error_category"#)

-- | The function that failed and why, with no backtrace. Never NULL; valid until error is released.
atg_error_message :: Ptr ErrorObject -> IO (Ptr CChar)
atg_error_message = call18 (symbol "atg_error_message"#)

-- | LibTorch's native backtrace, or \"\" if the error has none. Valid until error is released.
atg_error_backtrace :: Ptr ErrorObject -> IO (Ptr CChar)
atg_error_backtrace = call19 (symbol "atg_error_backtrace"#)

-- | A string's bytes, valid until self is released, and their number without the closing NUL.
atg_string_data :: Ptr (Ptr CChar) -> Ptr CSize -> Ptr StringObject -> IO (Ptr ErrorObject)
atg_string_data = call20 (symbol "atg_string_data"#)

-- | Calls with the arguments in the schema's order. names is NULL, or gives each argument's name,
-- with \"\" for those passed by position, which come first. An argument that is left out or NULL
-- takes its default, or else None if it is optional. Several results come as a tuple, and no result
-- as None.
atg_callable_call :: Ptr (Ptr ValueObject) -> Ptr CallableObject -> Ptr (Ptr ValueObject) -> CSize -> Ptr (Ptr CChar) -> IO (Ptr ErrorObject)
atg_callable_call = call21 (symbol "atg_callable_call"#)

-- | The name, arguments and results, as LibTorch writes them.
atg_callable_schema :: Ptr (Ptr StringObject) -> Ptr CallableObject -> IO (Ptr ErrorObject)
atg_callable_schema = call22 (symbol "atg_callable_schema"#)

-- | Finds an operator of LibTorch's dispatcher by its full name: \"aten::relu\", or with an
-- overload, \"aten::add.Tensor\". The error for a wrong overload lists the right ones.
atg_operator_find :: Ptr (Ptr CallableObject) -> Ptr CChar -> IO (Ptr ErrorObject)
atg_operator_find = call23 (symbol "atg_operator_find"#)

-- | A dictionary from the full name of each operator registered now to its schema, sorted.
atg_operator_list :: Ptr (Ptr ValueObject) -> IO (Ptr ErrorObject)
atg_operator_list = call24 (symbol "atg_operator_list"#)

-- | Loads a shared library, which runs its code and registers its operators. It stays loaded, and
-- loading it again does nothing. path names a file: no folders are searched. LibTorch ends the
-- process if a library defines a namespace that another has defined.
atg_extension_load :: Ptr CChar -> IO (Ptr ErrorObject)
atg_extension_load = call25 (symbol "atg_extension_load"#)

-- | Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the
-- file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or
-- torch::save wrote; its content tells which, not its name. path may also be the index.json of a
-- model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No
-- tensor requires a gradient. No code from the file runs: an unknown class is read as plain data,
-- and one warning names all such classes.
atg_checkpoint_load :: Ptr (Ptr TensorListObject) -> Ptr CChar -> Device -> IO (Ptr ErrorObject)
atg_checkpoint_load = call26 (symbol "atg_checkpoint_load"#)

-- | Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors
-- file. A tensor with no name is saved under its index. Loading gives the same order. The file at
-- path is replaced in one step: after any failure, or if the process is killed, the old file is
-- whole.
atg_checkpoint_save :: Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_checkpoint_save = call27 (symbol "atg_checkpoint_save"#)

-- | Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that
-- order, and reads no other tensor's data; a name that the file lacks is an error. NULL options are
-- the defaults.
atg_checkpoint_load_file :: Ptr (Ptr TensorListObject) -> Ptr CChar -> Ptr (Ptr CChar) -> CSize -> Ptr CheckpointOptions -> IO (Ptr ErrorObject)
atg_checkpoint_load_file = call28 (symbol "atg_checkpoint_load_file"#)

-- | Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies.
atg_checkpoint_load_memory :: Ptr (Ptr TensorListObject) -> Ptr () -> CSize -> Ptr (Ptr CChar) -> CSize -> Ptr CheckpointOptions -> IO (Ptr ErrorObject)
atg_checkpoint_load_memory = call29 (symbol "atg_checkpoint_load_memory"#)

-- | Saves as atg_checkpoint_save does, in the format given, whatever the file is named.
atg_checkpoint_save_file :: Ptr TensorListObject -> Ptr CChar -> CheckpointFormat -> IO (Ptr ErrorObject)
atg_checkpoint_save_file = call30 (symbol "atg_checkpoint_save_file"#)

-- | The bytes that atg_checkpoint_save_file would write.
atg_checkpoint_save_memory :: Ptr (Ptr StringObject) -> Ptr TensorListObject -> CheckpointFormat -> IO (Ptr ErrorObject)
atg_checkpoint_save_memory = call31 (symbol "atg_checkpoint_save_memory"#)

-- | A dictionary of strings: the metadata that the list was loaded with or given, such as
-- safetensors' __metadata__. Saving the list writes it, in any format.
atg_tensor_list_metadata :: Ptr (Ptr ValueObject) -> Ptr TensorListObject -> IO (Ptr ErrorObject)
atg_tensor_list_metadata = call32 (symbol "atg_tensor_list_metadata"#)

-- | A list of the same tensors and names whose metadata is these entries alone. The strings are
-- UTF-8, and the keys differ.
atg_tensor_list_with_metadata :: Ptr (Ptr TensorListObject) -> Ptr TensorListObject -> Ptr (Ptr CChar) -> Ptr (Ptr CChar) -> CSize -> IO (Ptr ErrorObject)
atg_tensor_list_with_metadata = call33 (symbol "atg_tensor_list_with_metadata"#)

-- | A dictionary of what else the list's file held: numbers, strings, None, and lists of those,
-- named as its tensors are, such as \"epoch\" and \"optimizer.param_groups.0.lr\". Saving leaves
-- them out.
atg_tensor_list_plain_values :: Ptr (Ptr ValueObject) -> Ptr TensorListObject -> IO (Ptr ErrorObject)
atg_tensor_list_plain_values = call32 (symbol "atg_tensor_list_plain_values"#)

-- | The number of GPUs that can be used. It is 0, not an error, in a build without CUDA.
atg_cuda_device_count :: Ptr Int32 -> IO (Ptr ErrorObject)
atg_cuda_device_count = call34 (symbol "atg_cuda_device_count"#)

-- | Why no GPU can be used, in words for people, or NULL if one can. It works in every build.
atg_cuda_unavailable_reason :: Ptr (Ptr StringObject) -> IO (Ptr ErrorObject)
atg_cuda_unavailable_reason = call35 (symbol "atg_cuda_unavailable_reason"#)

-- | This thread's current device, with its index.
atg_cuda_device_current :: Ptr Device -> IO (Ptr ErrorObject)
atg_cuda_device_current = call36 (symbol "atg_cuda_device_current"#)

-- | The GPU's product name.
atg_cuda_device_name :: Ptr (Ptr StringObject) -> Device -> IO (Ptr ErrorObject)
atg_cuda_device_name = call37 (symbol "atg_cuda_device_name"#)

-- | Fills result, whose struct_size is set.
atg_cuda_device_properties :: Ptr CudaProperties -> Device -> IO (Ptr ErrorObject)
atg_cuda_device_properties = call38 (symbol "atg_cuda_device_properties"#)

-- | Waits for the work on all streams of a device, and reports any fault in it.
atg_cuda_synchronize :: Device -> IO (Ptr ErrorObject)
atg_cuda_synchronize = call39 (symbol "atg_cuda_synchronize"#)

-- | Gives the settings in result, whose struct_size is set, and replaces them with settings unless
-- that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU. Change
-- them only while no other thread runs an operator.
atg_cuda_settings_swap :: Ptr CudaSettings -> Ptr CudaSettings -> IO (Ptr ErrorObject)
atg_cuda_settings_swap = call40 (symbol "atg_cuda_settings_swap"#)

-- | Starts to capture the current stream of the current device, which must not be the default
-- stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for it
-- or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are set up;
-- this call waits for the device and empties the cache. A process captures one graph at a time.
-- With memory_of, the two graphs share their temporaries' memory, so they must replay in the order
-- of capture and never at once. generators lists those that the work draws from, besides the
-- device's default.
atg_cuda_graph_begin :: Ptr (Ptr CudaGraphObject) -> Ptr CudaGraphObject -> Ptr (Ptr GeneratorObject) -> CSize -> IO (Ptr ErrorObject)
atg_cuda_graph_begin = call41 (symbol "atg_cuda_graph_begin"#)

-- | Ends the capture, from any thread. If it fails, the stream works again and the graph can only
-- be released.
atg_cuda_graph_end :: Ptr CudaGraphObject -> IO (Ptr ErrorObject)
atg_cuda_graph_end = call42 (symbol "atg_cuda_graph_end"#)

-- | Queues the work on the current stream of the graph's device. Random operators draw new numbers.
atg_cuda_graph_replay :: Ptr CudaGraphObject -> IO (Ptr ErrorObject)
atg_cuda_graph_replay = call42 (symbol "atg_cuda_graph_replay"#)

-- | Whether a graph is capturing the stream.
atg_cuda_stream_capturing :: Ptr CBool -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_capturing = call43 (symbol "atg_cuda_stream_capturing"#)

-- | Fills result, whose struct_size is set.
atg_cuda_memory_get_stats :: Ptr CudaMemoryStats -> Device -> IO (Ptr ErrorObject)
atg_cuda_memory_get_stats = call44 (symbol "atg_cuda_memory_get_stats"#)

-- | Sets the peaks to the present values.
atg_cuda_memory_reset_peaks :: Device -> IO (Ptr ErrorObject)
atg_cuda_memory_reset_peaks = call39 (symbol "atg_cuda_memory_reset_peaks"#)

-- | The device's free and total bytes as the driver sees them, over all processes.
atg_cuda_memory_info :: Ptr Word64 -> Ptr Word64 -> Device -> IO (Ptr ErrorObject)
atg_cuda_memory_info = call45 (symbol "atg_cuda_memory_info"#)

-- | Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
-- it gives ATG_ERR_OUT_OF_MEMORY.
atg_cuda_memory_set_fraction :: Device -> Double -> IO (Ptr ErrorObject)
atg_cuda_memory_set_fraction = call46 (symbol "atg_cuda_memory_set_fraction"#)

-- | Gives the cached memory of every GPU, and cached pinned memory, back to the driver.
atg_cuda_memory_empty_cache :: IO (Ptr ErrorObject)
atg_cuda_memory_empty_cache = call47 (symbol "atg_cuda_memory_empty_cache"#)

-- | Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes
-- on. Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor.
atg_cuda_pinned_empty :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> IO (Ptr ErrorObject)
atg_cuda_pinned_empty = call48 (symbol "atg_cuda_pinned_empty"#)

-- | Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU,
-- and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused.
-- Either may be released at once, unless it is borrowed. The host must leave pinned memory alone
-- until the stream has made the copy.
atg_cuda_copy_async :: Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cuda_copy_async = call3 (symbol "atg_cuda_copy_async"#)

-- | The next stream of LibTorch's pool, which has 32 for each device and priority and gives them
-- out in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond
-- it.
atg_cuda_stream_new :: Ptr (Ptr CudaStreamObject) -> Device -> Int32 -> IO (Ptr ErrorObject)
atg_cuda_stream_new = call49 (symbol "atg_cuda_stream_new"#)

-- | The stream that a new thread uses on a device.
atg_cuda_stream_default :: Ptr (Ptr CudaStreamObject) -> Device -> IO (Ptr ErrorObject)
atg_cuda_stream_default = call50 (symbol "atg_cuda_stream_default"#)

-- | The stream that this thread uses on a device.
atg_cuda_stream_current :: Ptr (Ptr CudaStreamObject) -> Device -> IO (Ptr ErrorObject)
atg_cuda_stream_current = call50 (symbol "atg_cuda_stream_current"#)

-- | Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is
-- the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it
-- until no mode names it, and the tensors that were made or held on it are gone from the cache.
atg_cuda_stream_wrap :: Ptr (Ptr CudaStreamObject) -> Ptr () -> Device -> IO (Ptr ErrorObject)
atg_cuda_stream_wrap = call51 (symbol "atg_cuda_stream_wrap"#)

-- | The cudaStream_t, for the host's own kernels. The caller does not own it.
atg_cuda_stream_native :: Ptr (Ptr ()) -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_native = call52 (symbol "atg_cuda_stream_native"#)

-- | The number that stands for the stream in atg_thread_mode. It stays valid after the handle is
-- released. Every default stream has 0; other streams have one each.
atg_cuda_stream_id :: Ptr Word64 -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_id = call53 (symbol "atg_cuda_stream_id"#)

-- | The stream's device, with its index.
atg_cuda_stream_device :: Ptr Device -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_device = call54 (symbol "atg_cuda_stream_device"#)

-- | Whether all work queued so far has ended.
atg_cuda_stream_done :: Ptr CBool -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_done = call43 (symbol "atg_cuda_stream_done"#)

-- | Waits for all work queued so far.
atg_cuda_stream_synchronize :: Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_synchronize = call55 (symbol "atg_cuda_stream_synchronize"#)

-- | Makes later work on self wait for the work now queued on other. The caller does not wait.
atg_cuda_stream_wait_stream :: Ptr CudaStreamObject -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_stream_wait_stream = call56 (symbol "atg_cuda_stream_wait_stream"#)

-- | Makes later work on self wait for the event's present point. The caller does not wait.
atg_cuda_stream_wait_event :: Ptr CudaStreamObject -> Ptr CudaEventObject -> IO (Ptr ErrorObject)
atg_cuda_stream_wait_event = call57 (symbol "atg_cuda_stream_wait_event"#)

-- | Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once
-- the tensor is freed, its memory is not reused until the work then queued on self has ended.
atg_cuda_stream_hold :: Ptr CudaStreamObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cuda_stream_hold = call58 (symbol "atg_cuda_stream_hold"#)

-- | Makes an event, which counts as done until it is recorded. Timing makes recording slower.
atg_cuda_event_new :: Ptr (Ptr CudaEventObject) -> CBool -> IO (Ptr ErrorObject)
atg_cuda_event_new = call59 (symbol "atg_cuda_event_new"#)

-- | Moves the event to the end of the work now queued on a stream. NULL means the current stream of
-- the current device.
atg_cuda_event_record :: Ptr CudaEventObject -> Ptr CudaStreamObject -> IO (Ptr ErrorObject)
atg_cuda_event_record = call60 (symbol "atg_cuda_event_record"#)

-- | Whether the work before the event has ended.
atg_cuda_event_done :: Ptr CBool -> Ptr CudaEventObject -> IO (Ptr ErrorObject)
atg_cuda_event_done = call61 (symbol "atg_cuda_event_done"#)

-- | Waits for the work before the event.
atg_cuda_event_synchronize :: Ptr CudaEventObject -> IO (Ptr ErrorObject)
atg_cuda_event_synchronize = call62 (symbol "atg_cuda_event_synchronize"#)

-- | Waits for two timing events that were recorded on one device, and gives the milliseconds from
-- self to end on the GPU's clock.
atg_cuda_event_elapsed_ms :: Ptr Double -> Ptr CudaEventObject -> Ptr CudaEventObject -> IO (Ptr ErrorObject)
atg_cuda_event_elapsed_ms = call63 (symbol "atg_cuda_event_elapsed_ms"#)

-- | Reads a device as PyTorch spells it: \"cpu\", \"cuda\", \"cuda:1\". The device need not be
-- present.
atg_device_parse :: Ptr Device -> Ptr CChar -> IO (Ptr ErrorObject)
atg_device_parse = call64 (symbol "atg_device_parse"#)

-- | Spells a device as atg_device_parse reads it.
atg_device_name :: Ptr (Ptr StringObject) -> Device -> IO (Ptr ErrorObject)
atg_device_name = call65 (symbol "atg_device_name"#)

-- | The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
-- garbage collector knows when to run it. On the CPU, counting starts with the first call, and
-- leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes.
atg_device_live_bytes :: Ptr Word64 -> Device -> IO (Ptr ErrorObject)
atg_device_live_bytes = call66 (symbol "atg_device_live_bytes"#)

-- | Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks.
-- They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on the
-- CPU also listens for its peers on a free port of listen_address; NULL is the address of this
-- machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or
-- \"localhost\" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the
-- defaults.
atg_process_group_new :: Ptr (Ptr ProcessGroupObject) -> Ptr CChar -> Int32 -> Int32 -> Int32 -> Ptr CChar -> Ptr ProcessGroupOptions -> IO (Ptr ErrorObject)
atg_process_group_new = call67 (symbol "atg_process_group_new"#)

-- | As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a
-- host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True
-- implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none.
atg_process_group_from_env :: Ptr (Ptr ProcessGroupObject) -> Ptr CChar -> Ptr ProcessGroupOptions -> IO (Ptr ErrorObject)
atg_process_group_from_env = call68 (symbol "atg_process_group_from_env"#)

-- | This process's number in the group, from 0.
atg_process_group_rank :: Ptr Int32 -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_rank = call69 (symbol "atg_process_group_rank"#)

-- | The number of ranks.
atg_process_group_world_size :: Ptr Int32 -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_world_size = call69 (symbol "atg_process_group_world_size"#)

-- | The device that this rank's tensors must be on.
atg_process_group_device :: Ptr Device -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_device = call70 (symbol "atg_process_group_device"#)

-- | Replaces tensor, on every rank, with the reduction of all the ranks' tensors.
atg_process_group_all_reduce :: Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject)
atg_process_group_all_reduce = call71 (symbol "atg_process_group_all_reduce"#)

-- | Replaces tensor, on every rank, with that of the rank root.
atg_process_group_broadcast :: Ptr ProcessGroupObject -> Ptr TensorObject -> Int32 -> IO (Ptr ErrorObject)
atg_process_group_broadcast = call72 (symbol "atg_process_group_broadcast"#)

-- | All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes
-- counts as one of shape [1].
atg_process_group_all_gather :: Ptr (Ptr TensorObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_process_group_all_gather = call73 (symbol "atg_process_group_all_gather"#)

-- | Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives
-- this rank's part.
atg_process_group_reduce_scatter :: Ptr (Ptr TensorObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject)
atg_process_group_reduce_scatter = call74 (symbol "atg_process_group_reduce_scatter"#)

-- | Waits until every rank has called it, and has finished the collectives that it started before.
atg_process_group_barrier :: Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_barrier = call75 (symbol "atg_process_group_barrier"#)

-- | Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns.
atg_process_group_all_reduce_async :: Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject)
atg_process_group_all_reduce_async = call76 (symbol "atg_process_group_all_reduce_async"#)

-- | Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns.
atg_process_group_broadcast_async :: Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> Int32 -> IO (Ptr ErrorObject)
atg_process_group_broadcast_async = call77 (symbol "atg_process_group_broadcast_async"#)

-- | Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns.
atg_process_group_all_gather_async :: Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_process_group_all_gather_async = call78 (symbol "atg_process_group_all_gather_async"#)

-- | Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
atg_process_group_reduce_scatter_async :: Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject)
atg_process_group_reduce_scatter_async = call76 (symbol "atg_process_group_reduce_scatter_async"#)

-- | Starts atg_process_group_barrier.
atg_process_group_barrier_async :: Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_barrier_async = call79 (symbol "atg_process_group_barrier_async"#)

-- | Replaces the stored gradient of each of parameters, which are leaves, with its average over the
-- ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient
-- that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients
-- are refused. If the exchange fails, no gradient changes. Every rank must be libatg's. On CUDA the
-- caller waits for the GPU only if one of parameters has no gradient on this rank.
atg_process_group_average_gradients :: Ptr ProcessGroupObject -> Ptr (Ptr TensorObject) -> CSize -> CSize -> IO (Ptr ErrorObject)
atg_process_group_average_gradients = call80 (symbol "atg_process_group_average_gradients"#)

-- | Waits for the collectives that this rank has started, and leaves the group. Later ones are
-- refused, and the release has nothing to wait for. Closing again does nothing. In a release
-- callback it only starts to close.
atg_process_group_close :: Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_close = call75 (symbol "atg_process_group_close"#)

-- | Closes the group without waiting for any peer, from any thread. Its unfinished and later
-- collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU.
atg_process_group_abort :: Ptr ProcessGroupObject -> IO (Ptr ErrorObject)
atg_process_group_abort = call75 (symbol "atg_process_group_abort"#)

-- | Waits for the collective, and gives its error or its tensor: the one that it changed or made,
-- and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the
-- current stream that waits, except for a barrier.
atg_work_wait :: Ptr (Ptr TensorObject) -> Ptr WorkObject -> IO (Ptr ErrorObject)
atg_work_wait = call81 (symbol "atg_work_wait"#)

-- | Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
atg_work_done :: Ptr CBool -> Ptr WorkObject -> IO (Ptr ErrorObject)
atg_work_done = call82 (symbol "atg_work_done"#)

-- | Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its
-- deleter once, from any thread; until then the memory lives, unless the tensor is resized. A
-- tensor that requires a gradient, or is a conjugate or negative view, is refused.
atg_dlpack_export :: Ptr (Ptr ()) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dlpack_export = call83 (symbol "atg_dlpack_export"#)

-- | Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns
-- managed, and calls its deleter on the thread that drops the last use. After a failure the caller
-- still owns it. Tensors cannot be write-protected, so read-only memory is refused unless
-- allow_read_only promises that nothing will write to it.
atg_dlpack_import :: Ptr (Ptr TensorObject) -> Ptr () -> CBool -> IO (Ptr ErrorObject)
atg_dlpack_import = call84 (symbol "atg_dlpack_import"#)

-- | Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works
-- after atg_shutdown too.
atg_dlpack_delete :: Ptr () -> IO ()
atg_dlpack_delete = call14 (symbol "atg_dlpack_delete"#)

-- | Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU). Its
-- one method is \"forward\". NULL options are the defaults, which optimise it for inference. Any
-- number of threads may call it at once.
atg_module_load_exported :: Ptr (Ptr ModuleObject) -> Ptr CChar -> Device -> Ptr ModuleOptions -> IO (Ptr ErrorObject)
atg_module_load_exported = call85 (symbol "atg_module_load_exported"#)

-- | An optimised copy of an exported or recorded module, with the weights and buffers as they are
-- now. It shares nothing with the original, and cannot be saved.
atg_module_optimize :: Ptr (Ptr ModuleObject) -> Ptr ModuleObject -> Ptr ModuleOptions -> IO (Ptr ErrorObject)
atg_module_optimize = call86 (symbol "atg_module_optimize"#)

-- | What the optimiser did to an exported or recorded module, as a line of text for each change,
-- such as \"fused: conv2d + batch_norm + relu\". It is for people, and may change between releases.
atg_module_optimizations :: Ptr (Ptr StringObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject)
atg_module_optimizations = call87 (symbol "atg_module_optimizations"#)

-- | Calls function's backward with each gradient that a pass computes for tensor, before it is
-- stored or passed on. It may set one result, of the gradient's shape, dtype, layout and device, to
-- use instead; no result, or NULL, keeps the gradient, which it must not change in place. Hooks run
-- in the order that they were added, under the rules of a custom function's backward. forward is
-- NULL. The struct is copied. After a successful call, notice of release comes exactly once: when
-- the hook is removed, or its tensor and graph are gone. After a failed one it never comes.
atg_gradient_hook_new :: Ptr (Ptr GradientHookObject) -> Ptr TensorObject -> Ptr AutogradFunction -> IO (Ptr ErrorObject)
atg_gradient_hook_new = call88 (symbol "atg_gradient_hook_new"#)

-- | Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread may
-- call this, and so may the hook.
atg_gradient_hook_remove :: Ptr GradientHookObject -> IO (Ptr ErrorObject)
atg_gradient_hook_remove = call89 (symbol "atg_gradient_hook_remove"#)

-- | Fills result, whose struct_size is set, with PyTorch's defaults.
atg_gradient_scaler_options_defaults :: Ptr GradientScalerOptions -> IO (Ptr ErrorObject)
atg_gradient_scaler_options_defaults = call90 (symbol "atg_gradient_scaler_options_defaults"#)

-- | Makes a scaler, for tensors on any device. NULL options are the defaults.
atg_gradient_scaler_new :: Ptr (Ptr GradientScalerObject) -> Ptr GradientScalerOptions -> IO (Ptr ErrorObject)
atg_gradient_scaler_new = call91 (symbol "atg_gradient_scaler_new"#)

-- | The loss times the scale, to run the backward pass from.
atg_gradient_scaler_scale_loss :: Ptr (Ptr TensorObject) -> Ptr GradientScalerObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gradient_scaler_scale_loss = call92 (symbol "atg_gradient_scaler_scale_loss"#)

-- | Divides an optimizer's stored gradients by the scale, so that they can be read or clipped
-- before the step, and tells whether all are finite. It may come once for each optimizer between
-- updates. Gradients that are themselves float16 are refused: keep parameters in float32, under
-- autocast.
atg_gradient_scaler_unscale :: Ptr CBool -> Ptr GradientScalerObject -> Ptr OptimizerObject -> IO (Ptr ErrorObject)
atg_gradient_scaler_unscale = call93 (symbol "atg_gradient_scaler_unscale"#)

-- | Unscales the gradients unless that was done, and steps the optimizer if all are finite. result
-- tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is refused.
atg_gradient_scaler_step :: Ptr CBool -> Ptr GradientScalerObject -> Ptr OptimizerObject -> IO (Ptr ErrorObject)
atg_gradient_scaler_step = call93 (symbol "atg_gradient_scaler_step"#)

-- | Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale.
atg_gradient_scaler_update :: Ptr GradientScalerObject -> IO (Ptr ErrorObject)
atg_gradient_scaler_update = call94 (symbol "atg_gradient_scaler_update"#)

-- | The present scale.
atg_gradient_scaler_scale :: Ptr Double -> Ptr GradientScalerObject -> IO (Ptr ErrorObject)
atg_gradient_scaler_scale = call95 (symbol "atg_gradient_scaler_scale"#)

-- | Replaces the scale, between iterations. It is above 0, and finite as a float32.
atg_gradient_scaler_set_scale :: Ptr GradientScalerObject -> Double -> IO (Ptr ErrorObject)
atg_gradient_scaler_set_scale = call96 (symbol "atg_gradient_scaler_set_scale"#)

-- | The scale, the options and the progress towards growth, as named tensors for
-- atg_checkpoint_save. Every name starts with prefix, and NULL means \"scaler.\".
atg_gradient_scaler_state :: Ptr (Ptr TensorListObject) -> Ptr GradientScalerObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gradient_scaler_state = call97 (symbol "atg_gradient_scaler_state"#)

-- | Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and
-- starts a new iteration. On failure nothing changes.
atg_gradient_scaler_set_state :: Ptr GradientScalerObject -> Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gradient_scaler_set_state = call98 (symbol "atg_gradient_scaler_set_state"#)

-- | Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU).
atg_module_load_torchscript :: Ptr (Ptr ModuleObject) -> Ptr CChar -> Device -> IO (Ptr ErrorObject)
atg_module_load_torchscript = call99 (symbol "atg_module_load_torchscript"#)

-- | Loads as atg_module_load_torchscript does. NULL options are the defaults.
atg_module_load_torchscript_file :: Ptr (Ptr ModuleObject) -> Ptr CChar -> Device -> Ptr ModuleOptions -> IO (Ptr ErrorObject)
atg_module_load_torchscript_file = call85 (symbol "atg_module_load_torchscript_file"#)

-- | Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep.
atg_module_load_torchscript_memory :: Ptr (Ptr ModuleObject) -> Ptr () -> CSize -> Device -> Ptr ModuleOptions -> IO (Ptr ErrorObject)
atg_module_load_torchscript_memory = call100 (symbol "atg_module_load_torchscript_memory"#)

-- | Loads a model from an AOTInductor package (.pt2). Its one method is \"forward\". A model_name
-- of NULL means \"model\". device is ATG_DEFAULT, or a device of the type that it was compiled for.
-- Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without
-- which the compiled code reads past the end of a wrong input.
atg_module_load_aot_inductor :: Ptr (Ptr ModuleObject) -> Ptr CChar -> Ptr CChar -> Device -> IO (Ptr ErrorObject)
atg_module_load_aot_inductor = call101 (symbol "atg_module_load_aot_inductor"#)

-- | A list of the methods' names.
atg_module_methods :: Ptr (Ptr ValueObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject)
atg_module_methods = call102 (symbol "atg_module_methods"#)

-- | A method, such as \"forward\", or a submodule's, such as \"encoder.forward\". Its arguments do
-- not include the module.
atg_module_method :: Ptr (Ptr CallableObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_module_method = call103 (symbol "atg_module_method"#)

-- | Calls the method \"forward\" with tensors, and lists the tensors that it returns, in order.
-- Their names are their keys or positions, joined by dots where they nest. None shares memory with
-- another tensor. As with atg_module_method, their graph may lead to the module's parameters.
atg_module_forward :: Ptr (Ptr TensorListObject) -> Ptr ModuleObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_module_forward = call104 (symbol "atg_module_forward"#)

-- | A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported or
-- recorded module; or an entry of an AOTInductor package's metadata.
atg_module_attribute :: Ptr (Ptr ValueObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_module_attribute = call105 (symbol "atg_module_attribute"#)

-- | The module's own parameters, not copies, as Python's named_parameters gives them. It must be
-- TorchScript, or else exported or recorded and not optimised.
atg_module_parameters :: Ptr (Ptr TensorListObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject)
atg_module_parameters = call106 (symbol "atg_module_parameters"#)

-- | The module's own buffers, not copies, as Python's named_buffers gives them. An optimised export
-- lists only those that it updates, and an AOTInductor package refuses.
atg_module_buffers :: Ptr (Ptr TensorListObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject)
atg_module_buffers = call106 (symbol "atg_module_buffers"#)

-- | Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the
-- mode that it was saved in. No method may be running.
atg_module_set_training :: Ptr ModuleObject -> CBool -> IO (Ptr ErrorObject)
atg_module_set_training = call107 (symbol "atg_module_set_training"#)

-- | A TorchScript module's submodule, such as \"encoder.layers.0\". The two share their parameters.
atg_module_submodule :: Ptr (Ptr ModuleObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_module_submodule = call108 (symbol "atg_module_submodule"#)

-- | A list of the names of the extra files, such as a vocabulary, that were saved with the module.
atg_module_extra_files :: Ptr (Ptr ValueObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject)
atg_module_extra_files = call102 (symbol "atg_module_extra_files"#)

-- | The bytes of an extra file.
atg_module_extra_file :: Ptr (Ptr StringObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_module_extra_file = call109 (symbol "atg_module_extra_file"#)

-- | Adds or replaces an extra file, for atg_module_save to write. name is a relative path in UTF-8.
atg_module_set_extra_file :: Ptr ModuleObject -> Ptr CChar -> Ptr () -> CSize -> IO (Ptr ErrorObject)
atg_module_set_extra_file = call110 (symbol "atg_module_set_extra_file"#)

-- | Writes the module as it is now, with its extra files, in the format that it came from. The file
-- is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported
-- program. An AOTInductor package, and an export that was optimised, cannot be saved.
atg_module_save :: Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_module_save = call111 (symbol "atg_module_save"#)

-- | The bytes that atg_module_save would write.
atg_module_save_memory :: Ptr (Ptr StringObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject)
atg_module_save_memory = call87 (symbol "atg_module_save_memory"#)

-- | Calls a method as atg_callable_call does, but so that any threads may, and neither side can
-- reach the other's tensors afterwards. It records no gradients, copies each result that something
-- else refers to, and refuses objects. A method that is not pure waits for other calls of this
-- function to end, and gets copies of its arguments.
atg_module_run :: Ptr (Ptr ValueObject) -> Ptr ModuleObject -> Ptr CChar -> Ptr (Ptr ValueObject) -> CSize -> Ptr (Ptr CChar) -> IO (Ptr ErrorObject)
atg_module_run = call112 (symbol "atg_module_run"#)

-- | Whether a method, in the module's present training mode, is sure neither to change the module
-- nor to keep an argument. Calls of such methods run together in atg_module_run.
atg_module_is_pure :: Ptr CBool -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_module_is_pure = call113 (symbol "atg_module_is_pure"#)

-- | Applies an activation to each element.
atg_nn_activate :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> NnActivation -> IO (Ptr ErrorObject)
atg_nn_activate = call114 (symbol "atg_nn_activate"#)

-- | The gradient of atg_nn_activate, from its input.
atg_nn_activate_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> NnActivation -> IO (Ptr ErrorObject)
atg_nn_activate_backward = call115 (symbol "atg_nn_activate_backward"#)

-- | Softmax along an axis, or its logarithm. A negative axis counts from the end.
atg_nn_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_nn_softmax = call116 (symbol "atg_nn_softmax"#)

-- | The gradient of atg_nn_softmax, from its output.
atg_nn_softmax_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_nn_softmax_backward = call117 (symbol "atg_nn_softmax_backward"#)

-- | The gates are reset, update and new. With x and h for the input and hidden gates plus their
-- biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next
-- hidden state is (1 - z) * n + z * hidden.
atg_nn_gru_cell :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_gru_cell = call118 (symbol "atg_nn_gru_cell"#)

-- | The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which
-- is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL.
atg_nn_gru_cell_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_gru_cell_backward = call119 (symbol "atg_nn_gru_cell_backward"#)

-- | The gates are input, forget, candidate and output, each the sum of both gates and both biases.
-- The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is
-- sigmoid(o) times its tanh.
atg_nn_lstm_cell :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_lstm_cell = call120 (symbol "atg_nn_lstm_cell"#)

-- | The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias,
-- computed only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros.
atg_nn_lstm_cell_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_lstm_cell_backward = call120 (symbol "atg_nn_lstm_cell_backward"#)

-- | Fills result, whose struct_size is set, with what NULL options mean.
atg_nn_conv_options_defaults :: Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_conv_options_defaults = call121 (symbol "atg_nn_conv_options_defaults"#)

-- | Convolves input with weight, and adds bias, which has an element for each output channel.
atg_nn_conv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_conv = call122 (symbol "atg_nn_conv"#)

-- | The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed.
atg_nn_conv_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_conv_backward = call123 (symbol "atg_nn_conv_backward"#)

-- | The input's gradient, from the input's shape alone.
atg_nn_conv_backward_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_conv_backward_input = call124 (symbol "atg_nn_conv_backward_input"#)

-- | The weight's gradient, from the weight's shape alone.
atg_nn_conv_backward_weight :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_conv_backward_weight = call125 (symbol "atg_nn_conv_backward_weight"#)

-- | Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient
-- plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if
-- grad_input is given and grad_weight is not, and weight in the opposite case.
atg_nn_conv_accumulate :: Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_conv_accumulate = call126 (symbol "atg_nn_conv_accumulate"#)

-- | A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the
-- input, and scaled by mask. offset and mask have the output's shape but for the channels. With G
-- offset groups, which split the input's channels evenly, those are (G, kernel height, kernel
-- width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask. G
-- follows from offset's shape. options may not be transposed; its groups are the weight's.
atg_nn_deform_conv2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_deform_conv2d = call127 (symbol "atg_nn_deform_conv2d"#)

-- | The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are
-- computed. With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient
-- is the slope toward the next greater one.
atg_nn_deform_conv2d_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject)
atg_nn_deform_conv2d_backward = call128 (symbol "atg_nn_deform_conv2d_backward"#)

-- | Adds the vector bias to input.
atg_nn_bias_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_nn_bias_add = call129 (symbol "atg_nn_bias_add"#)

-- | The gradient of any layer's bias: the sum of grad_output over every other axis.
atg_nn_bias_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_nn_bias_backward = call130 (symbol "atg_nn_bias_backward"#)

-- | Normalises each channel by its own mean and biased variance, then scales it by weight and adds
-- bias. A channel needs at least two values. result_mean and result_invstd, 1 \/ sqrt(variance +
-- eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input any
-- vector of batch norm may be float32. running_mean and running_var, both given or neither, become
-- (1 - momentum) times themselves plus momentum times the mean and the unbiased variance.
atg_nn_batch_norm_training :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_nn_batch_norm_training = call131 (symbol "atg_nn_batch_norm_training"#)

-- | The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are
-- computed. If mean and invstd are both NULL they are computed again, with eps. The vectors'
-- gradients have weight's dtype, or with no weight the input's.
atg_nn_batch_norm_training_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_nn_batch_norm_training_backward = call132 (symbol "atg_nn_batch_norm_training_backward"#)

-- | Batch normalisation by the given statistics, which do not change.
atg_nn_batch_norm_inference :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_nn_batch_norm_inference = call133 (symbol "atg_nn_batch_norm_inference"#)

-- | The gradients of atg_nn_batch_norm_inference, with results as in training.
atg_nn_batch_norm_inference_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_nn_batch_norm_inference_backward = call132 (symbol "atg_nn_batch_norm_inference_backward"#)

-- | Fills result, whose struct_size is set, with what NULL options mean.
atg_nn_pool_options_defaults :: Ptr NnPoolOptions -> IO (Ptr ErrorObject)
atg_nn_pool_options_defaults = call134 (symbol "atg_nn_pool_options_defaults"#)

-- | Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
-- a window with no element of the input gives minus infinity and the index -1.
atg_nn_max_pool :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject)
atg_nn_max_pool = call135 (symbol "atg_nn_max_pool"#)

-- | The gradient of atg_nn_max_pool without saved indices: it finds the maxima again.
atg_nn_max_pool_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject)
atg_nn_max_pool_backward = call136 (symbol "atg_nn_max_pool_backward"#)

-- | The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an
-- index out of range is an error. On other devices, where looking would stall, it puts a NaN in
-- result.
atg_nn_max_pool_backward_from_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> CSize -> NnChannels -> IO (Ptr ErrorObject)
atg_nn_max_pool_backward_from_indices = call137 (symbol "atg_nn_max_pool_backward_from_indices"#)

-- | Each window's mean. A window in which nothing counts gives 0.
atg_nn_avg_pool :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject)
atg_nn_avg_pool = call138 (symbol "atg_nn_avg_pool"#)

-- | The gradient of atg_nn_avg_pool, from the input's shape alone.
atg_nn_avg_pool_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject)
atg_nn_avg_pool_backward = call139 (symbol "atg_nn_avg_pool_backward"#)

-- | Max pooling to a given size. On an axis of n elements, output i of m covers those from floor(i
-- * n \/ m) up to, but not including, ceil((i + 1) * n \/ m).
atg_nn_adaptive_max_pool :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> NnChannels -> IO (Ptr ErrorObject)
atg_nn_adaptive_max_pool = call140 (symbol "atg_nn_adaptive_max_pool"#)

-- | The gradient of atg_nn_adaptive_max_pool without saved indices.
atg_nn_adaptive_max_pool_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CSize -> NnChannels -> IO (Ptr ErrorObject)
atg_nn_adaptive_max_pool_backward = call141 (symbol "atg_nn_adaptive_max_pool_backward"#)

-- | Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool.
atg_nn_adaptive_avg_pool :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> NnChannels -> IO (Ptr ErrorObject)
atg_nn_adaptive_avg_pool = call142 (symbol "atg_nn_adaptive_avg_pool"#)

-- | The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone.
atg_nn_adaptive_avg_pool_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CSize -> NnChannels -> IO (Ptr ErrorObject)
atg_nn_adaptive_avg_pool_backward = call143 (symbol "atg_nn_adaptive_avg_pool_backward"#)

-- | Fills result, whose struct_size is set, with the default options.
atg_nn_prepared_options_defaults :: Ptr NnPreparedOptions -> IO (Ptr ErrorObject)
atg_nn_prepared_options_defaults = call144 (symbol "atg_nn_prepared_options_defaults"#)

-- | Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device.
-- weight is [out_channels, in_channels \/ groups, kernel...], and bias [out_channels]. Each list
-- has one value for all axes, or one for each, of at most 65536. If not given, stride and dilation
-- are 1, padding_begin is 0, and padding_end is the same as padding_begin.
atg_nn_prepared_conv :: Ptr (Ptr PreparedLayerObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr NnPreparedOptions -> IO (Ptr ErrorObject)
atg_nn_prepared_conv = call145 (symbol "atg_nn_prepared_conv"#)

-- | Prepares a linear layer on the weight's device. weight is [out_features, in_features], and bias
-- [out_features].
atg_nn_prepared_linear :: Ptr (Ptr PreparedLayerObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnPreparedOptions -> IO (Ptr ErrorObject)
atg_nn_prepared_linear = call146 (symbol "atg_nn_prepared_linear"#)

-- | Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis
-- may be left out, and [..., in_features] for a linear layer. residual has the result's shape. Both
-- have the layer's dtype and device, may have any strides, and must not require grad. The result's
-- channels may be last in memory. The thread's grad and autocast modes have no effect.
atg_nn_prepared_run :: Ptr (Ptr TensorObject) -> Ptr PreparedLayerObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_prepared_run = call147 (symbol "atg_nn_prepared_run"#)

-- | The same, but writes over residual, which saves a copy. It may share memory with input. If an
-- argument is refused, residual is unchanged.
atg_nn_prepared_run_in_place :: Ptr (Ptr TensorObject) -> Ptr PreparedLayerObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_prepared_run_in_place = call147 (symbol "atg_nn_prepared_run_in_place"#)

-- | The path that a layer runs on. It never changes.
atg_nn_prepared_path :: Ptr PreparedPath -> Ptr PreparedLayerObject -> IO (Ptr ErrorObject)
atg_nn_prepared_path = call148 (symbol "atg_nn_prepared_path"#)

-- | input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows
-- weight and bias only. On the CPU an index out of range is an error. On other devices, where
-- looking would stall, it puts NaNs in result; the functions below wait for the device anyway, and
-- always refuse it.
atg_nn_sparse_linear :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_sparse_linear = call149 (symbol "atg_nn_sparse_linear"#)

-- | Adds scale times their gradients to grad_weight and grad_bias. Each touched column of
-- grad_weight also gains weight_decay times that of weight, once. weight may be NULL if
-- weight_decay is 0.
atg_nn_sparse_linear_accumulate :: Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> IO (Ptr ErrorObject)
atg_nn_sparse_linear_accumulate = call150 (symbol "atg_nn_sparse_linear_accumulate"#)

-- | Zeroes the touched columns of grad_weight, and all of grad_bias.
atg_nn_sparse_linear_zero_grad :: Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nn_sparse_linear_zero_grad = call151 (symbol "atg_nn_sparse_linear_zero_grad"#)

-- | Subtracts learning_rate times their gradients from the touched columns of weight, once each,
-- and from bias. bias and grad_bias are both given or neither.
atg_nn_sparse_linear_update :: Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_nn_sparse_linear_update = call152 (symbol "atg_nn_sparse_linear_update"#)

-- | softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch,
-- key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides
-- heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a
-- key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries,
-- value_size), and may have its queries before its heads in memory.
atg_nn_attention :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnAttentionOptions -> IO (Ptr ErrorObject)
atg_nn_attention = call153 (symbol "atg_nn_attention"#)

-- | (input - mean) \/ sqrt(variance + eps) * weight + bias, over the last axis.
atg_nn_layer_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_nn_layer_norm = call154 (symbol "atg_nn_layer_norm"#)

-- | input \/ sqrt(mean of its squares + eps) * weight, over the last axis.
atg_nn_rms_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_nn_rms_norm = call155 (symbol "atg_nn_rms_norm"#)

-- | Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm.
atg_optimizer_options_defaults :: Ptr OptimizerOptions -> OptimizerAlgorithm -> IO (Ptr ErrorObject)
atg_optimizer_options_defaults = call156 (symbol "atg_optimizer_options_defaults"#)

-- | Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and
-- of a floating-point or complex dtype. It shares them with the caller. NULL options are the
-- defaults.
atg_optimizer_new :: Ptr (Ptr OptimizerObject) -> OptimizerAlgorithm -> Ptr (Ptr TensorObject) -> CSize -> Ptr OptimizerOptions -> IO (Ptr ErrorObject)
atg_optimizer_new = call157 (symbol "atg_optimizer_new"#)

-- | Adds a group of parameters that are in no other, and gives its number. NULL options are those
-- that the optimizer was made with.
atg_optimizer_add_group :: Ptr CSize -> Ptr OptimizerObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr OptimizerOptions -> IO (Ptr ErrorObject)
atg_optimizer_add_group = call158 (symbol "atg_optimizer_add_group"#)

-- | Appends parameters that are in no group to one that exists. They start with no state, and
-- L-BFGS forgets its history.
atg_optimizer_add_parameters :: Ptr OptimizerObject -> CSize -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_optimizer_add_parameters = call159 (symbol "atg_optimizer_add_parameters"#)

-- | The number of groups.
atg_optimizer_group_count :: Ptr CSize -> Ptr OptimizerObject -> IO (Ptr ErrorObject)
atg_optimizer_group_count = call160 (symbol "atg_optimizer_group_count"#)

-- | A group's parameters.
atg_optimizer_group_parameters :: Ptr (Ptr TensorListObject) -> Ptr OptimizerObject -> CSize -> IO (Ptr ErrorObject)
atg_optimizer_group_parameters = call161 (symbol "atg_optimizer_group_parameters"#)

-- | Fills result, whose struct_size is set, with a group's options.
atg_optimizer_group_options :: Ptr OptimizerOptions -> Ptr OptimizerObject -> CSize -> IO (Ptr ErrorObject)
atg_optimizer_group_options = call162 (symbol "atg_optimizer_group_options"#)

-- | Replaces a group's options. The state that it has built up stays.
atg_optimizer_set_group_options :: Ptr OptimizerObject -> CSize -> Ptr OptimizerOptions -> IO (Ptr ErrorObject)
atg_optimizer_set_group_options = call163 (symbol "atg_optimizer_set_group_options"#)

-- | A group's learning rate.
atg_optimizer_learning_rate :: Ptr Double -> Ptr OptimizerObject -> CSize -> IO (Ptr ErrorObject)
atg_optimizer_learning_rate = call164 (symbol "atg_optimizer_learning_rate"#)

-- | Sets a group's learning rate.
atg_optimizer_set_learning_rate :: Ptr OptimizerObject -> CSize -> Double -> IO (Ptr ErrorObject)
atg_optimizer_set_learning_rate = call165 (symbol "atg_optimizer_set_learning_rate"#)

-- | Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with
-- no weight decay takes sparse gradients; the others refuse them before they change anything.
atg_optimizer_step :: Ptr OptimizerObject -> IO (Ptr ErrorObject)
atg_optimizer_step = call166 (symbol "atg_optimizer_step"#)

-- | Steps from the stored gradients and the loss, one real number, that they belong to. If
-- result_again is true, the step is not over: clear the gradients, compute the loss and its
-- gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its
-- step is over, it keeps the options that the step began with, gives no state and takes no
-- parameters.
atg_optimizer_step_with_loss :: Ptr CBool -> Ptr OptimizerObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_optimizer_step_with_loss = call167 (symbol "atg_optimizer_step_with_loss"#)

-- | Gives up a step that is not over, if there is one: the parameters and the state go back to what
-- they were before it.
atg_optimizer_cancel_step :: Ptr OptimizerObject -> IO (Ptr ErrorObject)
atg_optimizer_cancel_step = call166 (symbol "atg_optimizer_cancel_step"#)

-- | Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL.
atg_optimizer_zero_grad :: Ptr OptimizerObject -> IO (Ptr ErrorObject)
atg_optimizer_zero_grad = call166 (symbol "atg_optimizer_zero_grad"#)

-- | A copy of every group's options and state, without the parameters, as named tensors for
-- atg_checkpoint_save. Every name starts with prefix, and NULL means \"optimizer.\".
atg_optimizer_state :: Ptr (Ptr TensorListObject) -> Ptr OptimizerObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_optimizer_state = call168 (symbol "atg_optimizer_state"#)

-- | Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix.
-- The algorithm, the sizes of the groups and the shapes of the parameters must be the same; their
-- device and precision may differ. On failure nothing changes.
atg_optimizer_set_state :: Ptr OptimizerObject -> Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_optimizer_set_state = call169 (symbol "atg_optimizer_set_state"#)

-- | Seeds the default generator of every device, as torch.manual_seed does.
atg_random_seed :: Word64 -> IO (Ptr ErrorObject)
atg_random_seed = call170 (symbol "atg_random_seed"#)

-- | Makes a generator with a state of its own. ATG_DEFAULT means the CPU.
atg_generator_new :: Ptr (Ptr GeneratorObject) -> Device -> Word64 -> IO (Ptr ErrorObject)
atg_generator_new = call171 (symbol "atg_generator_new"#)

-- | The generator that operators on a device use when given none. ATG_DEFAULT means the CPU.
atg_generator_default :: Ptr (Ptr GeneratorObject) -> Device -> IO (Ptr ErrorObject)
atg_generator_default = call172 (symbol "atg_generator_default"#)

-- | The seed that the generator last started from.
atg_generator_seed :: Ptr Word64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_generator_seed = call173 (symbol "atg_generator_seed"#)

-- | Restarts the generator from a seed.
atg_generator_set_seed :: Ptr GeneratorObject -> Word64 -> IO (Ptr ErrorObject)
atg_generator_set_seed = call174 (symbol "atg_generator_set_seed"#)

-- | A copy of the generator's state, as a uint8 tensor on the CPU.
atg_generator_state :: Ptr (Ptr TensorObject) -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_generator_state = call175 (symbol "atg_generator_state"#)

-- | Returns the generator to a state from atg_generator_state.
atg_generator_set_state :: Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_generator_set_state = call176 (symbol "atg_generator_set_state"#)

-- | Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it
-- cannot use the values of the inputs, or of what is computed from them. names is empty, or has an
-- identifier for each input.
atg_recording_begin :: Ptr (Ptr RecordingObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr CChar) -> CSize -> IO (Ptr ErrorObject)
atg_recording_begin = call177 (symbol "atg_recording_begin"#)

-- | Sets the recording that this thread's calls go to; NULL, or one that has ended, means none.
-- Several threads may have the same one. A host whose tasks change threads sets it around each
-- call.
atg_recording_set_current :: Ptr RecordingObject -> IO (Ptr ErrorObject)
atg_recording_set_current = call178 (symbol "atg_recording_set_current"#)

-- | Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported.
-- Its \"forward\" returns the one output or a tuple of them, or a dictionary if names has one for
-- each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and
-- writes to those that they wrote to, so no other thread may use the module while the host uses
-- them.
atg_recording_end :: Ptr (Ptr ModuleObject) -> Ptr RecordingObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr CChar) -> CSize -> Ptr ModuleOptions -> IO (Ptr ErrorObject)
atg_recording_end = call179 (symbol "atg_recording_end"#)

-- | The ABI version of the loaded library. It serves every program built for this version or a
-- lower.
atg_abi_version :: IO Word32
atg_abi_version = call180 (symbol "atg_abi_version"#)

-- | The release of the loaded library, such as \"1.1.0\". Valid for ever.
atg_version :: IO (Ptr CChar)
atg_version = call181 (symbol "atg_version"#)

-- | The LibTorch version that the library was built against, such as \"2.14.1\". Valid for ever.
atg_torch_version_built :: IO (Ptr CChar)
atg_torch_version_built = call181 (symbol "atg_torch_version_built"#)

-- | The LibTorch version in this process. Valid for ever. If it differs from
-- atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH.
atg_torch_version_loaded :: IO (Ptr CChar)
atg_torch_version_loaded = call181 (symbol "atg_torch_version_loaded"#)

-- | Whether LibTorch has a part: \"cuda\", \"cudart\", \"cudnn\", \"cusolver\", \"hip\", \"ipu\",
-- \"lapack\", \"lazy\", \"magma\", \"mkl\", \"mkldnn\", \"mps\", \"openmp\" or \"xla\".
atg_torch_has :: Ptr CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_torch_has = call182 (symbol "atg_torch_has"#)

-- | The version of \"cudart\" or \"cudnn\", as one number in that library's own way.
atg_torch_part_version :: Ptr Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_torch_part_version = call183 (symbol "atg_torch_part_version"#)

-- | The library that runs quantized operators, such as \"x86\", \"fbgemm\" or \"qnnpack\".
atg_torch_quantized_engine :: Ptr (Ptr StringObject) -> IO (Ptr ErrorObject)
atg_torch_quantized_engine = call35 (symbol "atg_torch_quantized_engine"#)

-- | Chooses that library for the process, as torch.backends.quantized.engine does. Call it before
-- loading a quantized model, while no other thread runs an operator.
atg_torch_set_quantized_engine :: Ptr CChar -> IO (Ptr ErrorObject)
atg_torch_set_quantized_engine = call25 (symbol "atg_torch_set_quantized_engine"#)

-- | Whether the function with this C name works in this build. It is false for one that can only
-- return ATG_ERR_UNSUPPORTED, and for a name that this release does not know.
atg_function_available :: Ptr CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_function_available = call184 (symbol "atg_function_available"#)

-- | Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All
-- threads share the queue, which keeps the latest 256.
atg_warning_poll :: Ptr (Ptr StringObject) -> IO (Ptr ErrorObject)
atg_warning_poll = call185 (symbol "atg_warning_poll"#)

-- | How many warnings were pushed out of the full queue unread.
atg_warnings_dropped :: IO Word64
atg_warnings_dropped = call15 (symbol "atg_warnings_dropped"#)

-- | The number of threads that one CPU kernel may use.
atg_threads_get :: Ptr Int32 -> IO (Ptr ErrorObject)
atg_threads_get = call34 (symbol "atg_threads_get"#)

-- | Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread.
atg_threads_set :: Int32 -> IO (Ptr ErrorObject)
atg_threads_set = call186 (symbol "atg_threads_set"#)

-- | The number of threads that run the tasks which a TorchScript model forks.
atg_threads_interop :: Ptr Int32 -> IO (Ptr ErrorObject)
atg_threads_interop = call34 (symbol "atg_threads_interop"#)

-- | Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set
-- or a task is first forked; after that, any other count is refused.
atg_threads_set_interop :: Int32 -> IO (Ptr ErrorObject)
atg_threads_set_interop = call186 (symbol "atg_threads_set_interop"#)

-- | Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end;
-- ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may
-- be using the library. It can be repeated but not undone. Errors stay readable.
atg_shutdown :: Word64 -> IO (Ptr ErrorObject)
atg_shutdown = call170 (symbol "atg_shutdown"#)

-- | An object of a TorchScript class as a module, which gives its methods and attributes.
atg_module_from_object :: Ptr (Ptr ModuleObject) -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_module_from_object = call187 (symbol "atg_module_from_object"#)

-- | Makes an object of a class that a TorchScript module's file defines, such as
-- \"__torch__.Pair\".
atg_module_new_object :: Ptr (Ptr ValueObject) -> Ptr ModuleObject -> Ptr CChar -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject)
atg_module_new_object = call188 (symbol "atg_module_new_object"#)

-- | Gives the settings in result, whose struct_size is set, and replaces them with settings unless
-- that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
-- no other thread runs a method.
atg_script_settings_swap :: Ptr ScriptSettings -> Ptr ScriptSettings -> IO (Ptr ErrorObject)
atg_script_settings_swap = call189 (symbol "atg_script_settings_swap"#)

-- | Gives the settings in result, whose struct_size is set, and replaces them with settings unless
-- that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
-- no other thread runs an operator.
atg_settings_swap :: Ptr Settings -> Ptr Settings -> IO (Ptr ErrorObject)
atg_settings_swap = call190 (symbol "atg_settings_swap"#)

-- | Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
-- dtype need. A device of ATG_DEFAULT means the CPU.
atg_tensor_from_data :: Ptr (Ptr TensorObject) -> Ptr () -> CSize -> Ptr Int64 -> CSize -> Dtype -> Device -> IO (Ptr ErrorObject)
atg_tensor_from_data = call191 (symbol "atg_tensor_from_data"#)

-- | Copies the logical values, in row-major order, from any device, layout or view. nbytes must be
-- exactly their size, and dtype the tensor's own or ATG_DEFAULT: nothing is converted.
atg_tensor_read :: Ptr () -> CSize -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_tensor_read = call192 (symbol "atg_tensor_read"#)

-- | Another handle to the same tensor, to be released on its own.
atg_tensor_retain :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_retain = call193 (symbol "atg_tensor_retain"#)

-- | The number of axes.
atg_tensor_ndim :: Ptr CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_ndim = call194 (symbol "atg_tensor_ndim"#)

-- | The size of each axis. capacity, in elements, must be at least the number of axes.
atg_tensor_shape :: Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_shape = call195 (symbol "atg_tensor_shape"#)

-- | The step along each axis, in elements. capacity must be at least the number of axes.
atg_tensor_strides :: Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_strides = call195 (symbol "atg_tensor_strides"#)

-- | The number of elements.
atg_tensor_numel :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_numel = call196 (symbol "atg_tensor_numel"#)

-- | The number of bytes that atg_tensor_read gives.
atg_tensor_nbytes :: Ptr CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_nbytes = call194 (symbol "atg_tensor_nbytes"#)

-- | The element type.
atg_tensor_dtype :: Ptr Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_dtype = call197 (symbol "atg_tensor_dtype"#)

-- | The device that holds the data.
atg_tensor_device :: Ptr Device -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_device = call198 (symbol "atg_tensor_device"#)

-- | Whether the tensor is dense, or which sparse form it has.
atg_tensor_layout :: Ptr Layout -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_layout = call199 (symbol "atg_tensor_layout"#)

-- | Whether autograd records operations on the tensor.
atg_tensor_requires_grad :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_requires_grad = call200 (symbol "atg_tensor_requires_grad"#)

-- | The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from
-- it. It is valid while the storage lives and is not resized. A conjugate or negative view is
-- refused, as its memory does not hold its values.
atg_tensor_data :: Ptr (Ptr ()) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_data = call201 (symbol "atg_tensor_data"#)

-- | Whether two dense tensors are views of one storage, even if they have no element in common.
atg_tensor_shares_storage :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_shares_storage = call202 (symbol "atg_tensor_shares_storage"#)

-- | Whether two handles name one tensor, as @is@ does in Python. An in-place operator's result and
-- its argument do; a view and its base do not.
atg_tensor_is_same :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_is_same = call202 (symbol "atg_tensor_is_same"#)

-- | The values, shape, dtype and device as text for people. Values that differ are spelled
-- differently, in any locale. Past 1000 elements it is abridged.
atg_tensor_format :: Ptr (Ptr StringObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_format = call203 (symbol "atg_tensor_format"#)

-- | As atg_tensor_format, with this many decimals, up to 100, in each number that is not an
-- integer.
atg_tensor_format_fixed :: Ptr (Ptr StringObject) -> Ptr TensorObject -> Int32 -> IO (Ptr ErrorObject)
atg_tensor_format_fixed = call204 (symbol "atg_tensor_format_fixed"#)

-- | The bytes in one element.
atg_dtype_size :: Ptr CSize -> Dtype -> IO (Ptr ErrorObject)
atg_dtype_size = call205 (symbol "atg_dtype_size"#)

-- | PyTorch's name for a dtype, such as \"float32\". Valid for ever.
atg_dtype_name :: Ptr (Ptr CChar) -> Dtype -> IO (Ptr ErrorObject)
atg_dtype_name = call206 (symbol "atg_dtype_name"#)

-- | Makes a tensor over nbytes of memory on a device (ATG_DEFAULT means the CPU). strides are in
-- elements and not negative; NULL means row-major, and {1, rows} is a column-major matrix. Every
-- element must lie inside nbytes, and data must be aligned for the dtype.
atg_tensor_borrow :: Ptr (Ptr TensorObject) -> Ptr () -> CSize -> Ptr Int64 -> Ptr Int64 -> CSize -> Dtype -> Device -> FunPtr ReleaseCallback -> Ptr () -> IO (Ptr ErrorObject)
atg_tensor_borrow = call207 (symbol "atg_tensor_borrow"#)

-- | As atg_tensor_borrow, but the notice is the ticket's arrival in a queue.
atg_tensor_borrow_queued :: Ptr (Ptr TensorObject) -> Ptr () -> CSize -> Ptr Int64 -> Ptr Int64 -> CSize -> Dtype -> Device -> Ptr NoticeQueueObject -> Word64 -> IO (Ptr ErrorObject)
atg_tensor_borrow_queued = call208 (symbol "atg_tensor_borrow_queued"#)

-- | Makes an empty queue. It never drops a notice, and may be released before its tensors.
atg_notice_queue_new :: Ptr (Ptr NoticeQueueObject) -> IO (Ptr ErrorObject)
atg_notice_queue_new = call209 (symbol "atg_notice_queue_new"#)

-- | Takes the oldest notice. With none waiting, result_found is false and result_ticket 0.
atg_notice_queue_poll :: Ptr CBool -> Ptr Word64 -> Ptr NoticeQueueObject -> IO (Ptr ErrorObject)
atg_notice_queue_poll = call210 (symbol "atg_notice_queue_poll"#)

-- | Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is
-- copied. Names other than \"\" must differ.
atg_tensor_list_new :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr CChar) -> IO (Ptr ErrorObject)
atg_tensor_list_new = call211 (symbol "atg_tensor_list_new"#)

-- | The number of tensors.
atg_tensor_list_size :: Ptr CSize -> Ptr TensorListObject -> IO (Ptr ErrorObject)
atg_tensor_list_size = call212 (symbol "atg_tensor_list_size"#)

-- | A new handle to the tensor at an index from 0, or NULL if that tensor is undefined.
atg_tensor_list_get :: Ptr (Ptr TensorObject) -> Ptr TensorListObject -> CSize -> IO (Ptr ErrorObject)
atg_tensor_list_get = call213 (symbol "atg_tensor_list_get"#)

-- | The name at an index, or \"\" if it has none. Valid until self is released.
atg_tensor_list_name :: Ptr (Ptr CChar) -> Ptr TensorListObject -> CSize -> IO (Ptr ErrorObject)
atg_tensor_list_name = call214 (symbol "atg_tensor_list_name"#)

-- | A new handle to the tensor with this name. It is an error if there is none.
atg_tensor_list_find :: Ptr (Ptr TensorObject) -> Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_tensor_list_find = call215 (symbol "atg_tensor_list_find"#)

-- | Whether this handle is the only way to the tensor and its memory: no other handle, view, list,
-- graph or model has either. It is false for a tensor that autograd knows, or that is not dense, is
-- quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own.
atg_tensor_is_exclusive :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_is_exclusive = call200 (symbol "atg_tensor_is_exclusive"#)

-- | A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization scales.
atg_tensor_deep_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_deep_copy = call2 (symbol "atg_tensor_deep_copy"#)

-- | A copy of a dense tensor that shares its memory until either is written to. Memory that
-- LibTorch did not allocate is copied at once. The first call changes self's storage; after it, any
-- number of threads may make copies at once while nothing writes to self.
atg_tensor_copy_on_write :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensor_copy_on_write = call2 (symbol "atg_tensor_copy_on_write"#)

-- | Fills result, whose struct_size is set, with the mode that a new thread has.
atg_thread_mode_defaults :: Ptr ThreadMode -> IO (Ptr ErrorObject)
atg_thread_mode_defaults = call216 (symbol "atg_thread_mode_defaults"#)

-- | Gives this thread's mode in result, whose struct_size is set, and replaces it with mode unless
-- that is NULL. The two may be the same struct. On failure nothing changes. It starts CUDA only for
-- a cuda_device_index other than 0.
atg_thread_mode_swap :: Ptr ThreadMode -> Ptr ThreadMode -> IO (Ptr ErrorObject)
atg_thread_mode_swap = call217 (symbol "atg_thread_mode_swap"#)

-- | Python's None.
atg_value_none :: Ptr (Ptr ValueObject) -> IO (Ptr ErrorObject)
atg_value_none = call218 (symbol "atg_value_none"#)

-- | A bool.
atg_value_from_bool :: Ptr (Ptr ValueObject) -> CBool -> IO (Ptr ErrorObject)
atg_value_from_bool = call219 (symbol "atg_value_from_bool"#)

-- | An integer.
atg_value_from_int :: Ptr (Ptr ValueObject) -> Int64 -> IO (Ptr ErrorObject)
atg_value_from_int = call220 (symbol "atg_value_from_int"#)

-- | A real number.
atg_value_from_real :: Ptr (Ptr ValueObject) -> Double -> IO (Ptr ErrorObject)
atg_value_from_real = call221 (symbol "atg_value_from_real"#)

-- | A bool, integer, real or complex number.
atg_value_from_scalar :: Ptr (Ptr ValueObject) -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_value_from_scalar = call222 (symbol "atg_value_from_scalar"#)

-- | A copy of a string.
atg_value_from_string :: Ptr (Ptr ValueObject) -> Ptr CChar -> IO (Ptr ErrorObject)
atg_value_from_string = call223 (symbol "atg_value_from_string"#)

-- | A value that shares a tensor.
atg_value_from_tensor :: Ptr (Ptr ValueObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_value_from_tensor = call224 (symbol "atg_value_from_tensor"#)

-- | A dtype. A schema's ScalarType takes this, not an integer.
atg_value_from_dtype :: Ptr (Ptr ValueObject) -> Dtype -> IO (Ptr ErrorObject)
atg_value_from_dtype = call225 (symbol "atg_value_from_dtype"#)

-- | A layout.
atg_value_from_layout :: Ptr (Ptr ValueObject) -> Layout -> IO (Ptr ErrorObject)
atg_value_from_layout = call226 (symbol "atg_value_from_layout"#)

-- | A memory format.
atg_value_from_memory_format :: Ptr (Ptr ValueObject) -> MemoryFormat -> IO (Ptr ErrorObject)
atg_value_from_memory_format = call227 (symbol "atg_value_from_memory_format"#)

-- | A device.
atg_value_from_device :: Ptr (Ptr ValueObject) -> Device -> IO (Ptr ErrorObject)
atg_value_from_device = call228 (symbol "atg_value_from_device"#)

-- | An object that shares a generator.
atg_value_from_generator :: Ptr (Ptr ValueObject) -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_value_from_generator = call229 (symbol "atg_value_from_generator"#)

-- | A list of integers, such as a shape.
atg_value_from_ints :: Ptr (Ptr ValueObject) -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_value_from_ints = call230 (symbol "atg_value_from_ints"#)

-- | A list.
atg_value_list :: Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject)
atg_value_list = call231 (symbol "atg_value_list"#)

-- | A tuple.
atg_value_tuple :: Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject)
atg_value_tuple = call231 (symbol "atg_value_tuple"#)

-- | A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ.
atg_value_dict :: Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject)
atg_value_dict = call232 (symbol "atg_value_dict"#)

-- | Another handle to the same value, to be released on its own.
atg_value_retain :: Ptr (Ptr ValueObject) -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_retain = call233 (symbol "atg_value_retain"#)

-- | What the value holds.
atg_value_kind_of :: Ptr ValueKind -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_kind_of = call234 (symbol "atg_value_kind_of"#)

-- | A bool's value.
atg_value_to_bool :: Ptr CBool -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_bool = call235 (symbol "atg_value_to_bool"#)

-- | An integer's value. Past INT64_MAX, read it as a scalar.
atg_value_to_int :: Ptr Int64 -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_int = call236 (symbol "atg_value_to_int"#)

-- | A real number's value.
atg_value_to_real :: Ptr Double -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_real = call237 (symbol "atg_value_to_real"#)

-- | The value of a bool, integer, real or complex number.
atg_value_to_scalar :: Ptr Scalar -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_scalar = call238 (symbol "atg_value_to_scalar"#)

-- | A string's bytes, valid until self is released, and their number without the closing NUL.
atg_value_to_string :: Ptr (Ptr CChar) -> Ptr CSize -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_string = call239 (symbol "atg_value_to_string"#)

-- | A new handle to the tensor.
atg_value_to_tensor :: Ptr (Ptr TensorObject) -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_tensor = call240 (symbol "atg_value_to_tensor"#)

-- | A dtype's value.
atg_value_to_dtype :: Ptr Dtype -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_dtype = call241 (symbol "atg_value_to_dtype"#)

-- | A layout's value.
atg_value_to_layout :: Ptr Layout -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_layout = call242 (symbol "atg_value_to_layout"#)

-- | A memory format's value.
atg_value_to_memory_format :: Ptr MemoryFormat -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_memory_format = call243 (symbol "atg_value_to_memory_format"#)

-- | A device's value.
atg_value_to_device :: Ptr Device -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_to_device = call244 (symbol "atg_value_to_device"#)

-- | The number of items in a list, tuple or dictionary.
atg_value_size :: Ptr CSize -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_size = call245 (symbol "atg_value_size"#)

-- | The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list of
-- bools, integers, real numbers or tensors that a call gave still tells which.
atg_value_item_kind :: Ptr ValueKind -> Ptr ValueObject -> IO (Ptr ErrorObject)
atg_value_item_kind = call246 (symbol "atg_value_item_kind"#)

-- | The item of a list, tuple or dictionary at an index from 0.
atg_value_item :: Ptr (Ptr ValueObject) -> Ptr ValueObject -> CSize -> IO (Ptr ErrorObject)
atg_value_item = call247 (symbol "atg_value_item"#)

-- | The key at an index: a dictionary's key, a named tuple's field name, or else None.
atg_value_key :: Ptr (Ptr ValueObject) -> Ptr ValueObject -> CSize -> IO (Ptr ErrorObject)
atg_value_key = call247 (symbol "atg_value_key"#)

-- | The item whose key is this string. It is an error if there is none.
atg_value_find :: Ptr (Ptr ValueObject) -> Ptr ValueObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_value_find = call248 (symbol "atg_value_find"#)

type Dynamic f = FunPtr f -> f

foreign import ccall safe "dynamic" call0 :: Dynamic (Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr AutogradOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call1 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> Ptr AutogradOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call2 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call3 :: Dynamic (Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call4 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Double -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call5 :: Dynamic (Ptr (Ptr TensorObject) -> CSize -> Double -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call6 :: Dynamic (Ptr AnomalyMode -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call7 :: Dynamic (AnomalyMode -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call8 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr AutogradFunction -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call9 :: Dynamic (Ptr AutogradContextObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call10 :: Dynamic (Ptr AutogradContextObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call11 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr AutogradContextObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call12 :: Dynamic (Ptr CBool -> Ptr AutogradContextObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call13 :: Dynamic (Ptr AutogradContextObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call14 :: Dynamic (Ptr () -> IO ())
foreign import ccall unsafe "dynamic" call15 :: Dynamic (IO Word64)
foreign import ccall unsafe "dynamic" call16 :: Dynamic (Ptr ErrorObject -> IO Int32)
foreign import ccall unsafe "dynamic" call17 :: Dynamic (Ptr ErrorObject -> IO Category)
foreign import ccall unsafe "dynamic" call18 :: Dynamic (Ptr ErrorObject -> IO (Ptr CChar))
foreign import ccall safe "dynamic" call19 :: Dynamic (Ptr ErrorObject -> IO (Ptr CChar))
foreign import ccall unsafe "dynamic" call20 :: Dynamic (Ptr (Ptr CChar) -> Ptr CSize -> Ptr StringObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call21 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr CallableObject -> Ptr (Ptr ValueObject) -> CSize -> Ptr (Ptr CChar) -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call22 :: Dynamic (Ptr (Ptr StringObject) -> Ptr CallableObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call23 :: Dynamic (Ptr (Ptr CallableObject) -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call24 :: Dynamic (Ptr (Ptr ValueObject) -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call25 :: Dynamic (Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call26 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr CChar -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call27 :: Dynamic (Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call28 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr CChar -> Ptr (Ptr CChar) -> CSize -> Ptr CheckpointOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call29 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr () -> CSize -> Ptr (Ptr CChar) -> CSize -> Ptr CheckpointOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call30 :: Dynamic (Ptr TensorListObject -> Ptr CChar -> CheckpointFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call31 :: Dynamic (Ptr (Ptr StringObject) -> Ptr TensorListObject -> CheckpointFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call32 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr TensorListObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call33 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorListObject -> Ptr (Ptr CChar) -> Ptr (Ptr CChar) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call34 :: Dynamic (Ptr Int32 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call35 :: Dynamic (Ptr (Ptr StringObject) -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call36 :: Dynamic (Ptr Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call37 :: Dynamic (Ptr (Ptr StringObject) -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call38 :: Dynamic (Ptr CudaProperties -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call39 :: Dynamic (Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call40 :: Dynamic (Ptr CudaSettings -> Ptr CudaSettings -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call41 :: Dynamic (Ptr (Ptr CudaGraphObject) -> Ptr CudaGraphObject -> Ptr (Ptr GeneratorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call42 :: Dynamic (Ptr CudaGraphObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call43 :: Dynamic (Ptr CBool -> Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call44 :: Dynamic (Ptr CudaMemoryStats -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call45 :: Dynamic (Ptr Word64 -> Ptr Word64 -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call46 :: Dynamic (Device -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call47 :: Dynamic (IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call48 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call49 :: Dynamic (Ptr (Ptr CudaStreamObject) -> Device -> Int32 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call50 :: Dynamic (Ptr (Ptr CudaStreamObject) -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call51 :: Dynamic (Ptr (Ptr CudaStreamObject) -> Ptr () -> Device -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call52 :: Dynamic (Ptr (Ptr ()) -> Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call53 :: Dynamic (Ptr Word64 -> Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call54 :: Dynamic (Ptr Device -> Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call55 :: Dynamic (Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call56 :: Dynamic (Ptr CudaStreamObject -> Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call57 :: Dynamic (Ptr CudaStreamObject -> Ptr CudaEventObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call58 :: Dynamic (Ptr CudaStreamObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call59 :: Dynamic (Ptr (Ptr CudaEventObject) -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call60 :: Dynamic (Ptr CudaEventObject -> Ptr CudaStreamObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call61 :: Dynamic (Ptr CBool -> Ptr CudaEventObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call62 :: Dynamic (Ptr CudaEventObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call63 :: Dynamic (Ptr Double -> Ptr CudaEventObject -> Ptr CudaEventObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call64 :: Dynamic (Ptr Device -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call65 :: Dynamic (Ptr (Ptr StringObject) -> Device -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call66 :: Dynamic (Ptr Word64 -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call67 :: Dynamic (Ptr (Ptr ProcessGroupObject) -> Ptr CChar -> Int32 -> Int32 -> Int32 -> Ptr CChar -> Ptr ProcessGroupOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call68 :: Dynamic (Ptr (Ptr ProcessGroupObject) -> Ptr CChar -> Ptr ProcessGroupOptions -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call69 :: Dynamic (Ptr Int32 -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call70 :: Dynamic (Ptr Device -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call71 :: Dynamic (Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call72 :: Dynamic (Ptr ProcessGroupObject -> Ptr TensorObject -> Int32 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call73 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call74 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call75 :: Dynamic (Ptr ProcessGroupObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call76 :: Dynamic (Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> ReduceOp -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call77 :: Dynamic (Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> Int32 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call78 :: Dynamic (Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call79 :: Dynamic (Ptr (Ptr WorkObject) -> Ptr ProcessGroupObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call80 :: Dynamic (Ptr ProcessGroupObject -> Ptr (Ptr TensorObject) -> CSize -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call81 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr WorkObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call82 :: Dynamic (Ptr CBool -> Ptr WorkObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call83 :: Dynamic (Ptr (Ptr ()) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call84 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr () -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call85 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr CChar -> Device -> Ptr ModuleOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call86 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr ModuleObject -> Ptr ModuleOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call87 :: Dynamic (Ptr (Ptr StringObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call88 :: Dynamic (Ptr (Ptr GradientHookObject) -> Ptr TensorObject -> Ptr AutogradFunction -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call89 :: Dynamic (Ptr GradientHookObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call90 :: Dynamic (Ptr GradientScalerOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call91 :: Dynamic (Ptr (Ptr GradientScalerObject) -> Ptr GradientScalerOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call92 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr GradientScalerObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call93 :: Dynamic (Ptr CBool -> Ptr GradientScalerObject -> Ptr OptimizerObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call94 :: Dynamic (Ptr GradientScalerObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call95 :: Dynamic (Ptr Double -> Ptr GradientScalerObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call96 :: Dynamic (Ptr GradientScalerObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call97 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr GradientScalerObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call98 :: Dynamic (Ptr GradientScalerObject -> Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call99 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr CChar -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call100 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr () -> CSize -> Device -> Ptr ModuleOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call101 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr CChar -> Ptr CChar -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call102 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call103 :: Dynamic (Ptr (Ptr CallableObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call104 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr ModuleObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call105 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call106 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr ModuleObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call107 :: Dynamic (Ptr ModuleObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call108 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call109 :: Dynamic (Ptr (Ptr StringObject) -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call110 :: Dynamic (Ptr ModuleObject -> Ptr CChar -> Ptr () -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call111 :: Dynamic (Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call112 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ModuleObject -> Ptr CChar -> Ptr (Ptr ValueObject) -> CSize -> Ptr (Ptr CChar) -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call113 :: Dynamic (Ptr CBool -> Ptr ModuleObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call114 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> NnActivation -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call115 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> NnActivation -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call116 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call117 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call118 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call119 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call120 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call121 :: Dynamic (Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call122 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call123 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call124 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call125 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call126 :: Dynamic (Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call127 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call128 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnConvOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call129 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call130 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call131 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call132 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call133 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call134 :: Dynamic (Ptr NnPoolOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call135 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call136 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call137 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> CSize -> NnChannels -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call138 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call139 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr NnPoolOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call140 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> NnChannels -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call141 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CSize -> NnChannels -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call142 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> NnChannels -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call143 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CSize -> NnChannels -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call144 :: Dynamic (Ptr NnPreparedOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call145 :: Dynamic (Ptr (Ptr PreparedLayerObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr NnPreparedOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call146 :: Dynamic (Ptr (Ptr PreparedLayerObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnPreparedOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call147 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr PreparedLayerObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call148 :: Dynamic (Ptr PreparedPath -> Ptr PreparedLayerObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call149 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call150 :: Dynamic (Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call151 :: Dynamic (Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call152 :: Dynamic (Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call153 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr NnAttentionOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call154 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call155 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call156 :: Dynamic (Ptr OptimizerOptions -> OptimizerAlgorithm -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call157 :: Dynamic (Ptr (Ptr OptimizerObject) -> OptimizerAlgorithm -> Ptr (Ptr TensorObject) -> CSize -> Ptr OptimizerOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call158 :: Dynamic (Ptr CSize -> Ptr OptimizerObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr OptimizerOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call159 :: Dynamic (Ptr OptimizerObject -> CSize -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call160 :: Dynamic (Ptr CSize -> Ptr OptimizerObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call161 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr OptimizerObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call162 :: Dynamic (Ptr OptimizerOptions -> Ptr OptimizerObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call163 :: Dynamic (Ptr OptimizerObject -> CSize -> Ptr OptimizerOptions -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call164 :: Dynamic (Ptr Double -> Ptr OptimizerObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call165 :: Dynamic (Ptr OptimizerObject -> CSize -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call166 :: Dynamic (Ptr OptimizerObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call167 :: Dynamic (Ptr CBool -> Ptr OptimizerObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call168 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr OptimizerObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call169 :: Dynamic (Ptr OptimizerObject -> Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call170 :: Dynamic (Word64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call171 :: Dynamic (Ptr (Ptr GeneratorObject) -> Device -> Word64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call172 :: Dynamic (Ptr (Ptr GeneratorObject) -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call173 :: Dynamic (Ptr Word64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call174 :: Dynamic (Ptr GeneratorObject -> Word64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call175 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call176 :: Dynamic (Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call177 :: Dynamic (Ptr (Ptr RecordingObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr CChar) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call178 :: Dynamic (Ptr RecordingObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call179 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr RecordingObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr CChar) -> CSize -> Ptr ModuleOptions -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call180 :: Dynamic (IO Word32)
foreign import ccall unsafe "dynamic" call181 :: Dynamic (IO (Ptr CChar))
foreign import ccall safe "dynamic" call182 :: Dynamic (Ptr CBool -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call183 :: Dynamic (Ptr Int64 -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call184 :: Dynamic (Ptr CBool -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call185 :: Dynamic (Ptr (Ptr StringObject) -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call186 :: Dynamic (Int32 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call187 :: Dynamic (Ptr (Ptr ModuleObject) -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call188 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ModuleObject -> Ptr CChar -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call189 :: Dynamic (Ptr ScriptSettings -> Ptr ScriptSettings -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call190 :: Dynamic (Ptr Settings -> Ptr Settings -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call191 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr () -> CSize -> Ptr Int64 -> CSize -> Dtype -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call192 :: Dynamic (Ptr () -> CSize -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call193 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call194 :: Dynamic (Ptr CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call195 :: Dynamic (Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call196 :: Dynamic (Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call197 :: Dynamic (Ptr Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call198 :: Dynamic (Ptr Device -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call199 :: Dynamic (Ptr Layout -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call200 :: Dynamic (Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call201 :: Dynamic (Ptr (Ptr ()) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call202 :: Dynamic (Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call203 :: Dynamic (Ptr (Ptr StringObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call204 :: Dynamic (Ptr (Ptr StringObject) -> Ptr TensorObject -> Int32 -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call205 :: Dynamic (Ptr CSize -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call206 :: Dynamic (Ptr (Ptr CChar) -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call207 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr () -> CSize -> Ptr Int64 -> Ptr Int64 -> CSize -> Dtype -> Device -> FunPtr ReleaseCallback -> Ptr () -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call208 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr () -> CSize -> Ptr Int64 -> Ptr Int64 -> CSize -> Dtype -> Device -> Ptr NoticeQueueObject -> Word64 -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call209 :: Dynamic (Ptr (Ptr NoticeQueueObject) -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call210 :: Dynamic (Ptr CBool -> Ptr Word64 -> Ptr NoticeQueueObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call211 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr CChar) -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call212 :: Dynamic (Ptr CSize -> Ptr TensorListObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call213 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorListObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call214 :: Dynamic (Ptr (Ptr CChar) -> Ptr TensorListObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call215 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorListObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call216 :: Dynamic (Ptr ThreadMode -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call217 :: Dynamic (Ptr ThreadMode -> Ptr ThreadMode -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call218 :: Dynamic (Ptr (Ptr ValueObject) -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call219 :: Dynamic (Ptr (Ptr ValueObject) -> CBool -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call220 :: Dynamic (Ptr (Ptr ValueObject) -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call221 :: Dynamic (Ptr (Ptr ValueObject) -> Double -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call222 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call223 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call224 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call225 :: Dynamic (Ptr (Ptr ValueObject) -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call226 :: Dynamic (Ptr (Ptr ValueObject) -> Layout -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call227 :: Dynamic (Ptr (Ptr ValueObject) -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call228 :: Dynamic (Ptr (Ptr ValueObject) -> Device -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call229 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call230 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call231 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call232 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> Ptr (Ptr ValueObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call233 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call234 :: Dynamic (Ptr ValueKind -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call235 :: Dynamic (Ptr CBool -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call236 :: Dynamic (Ptr Int64 -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call237 :: Dynamic (Ptr Double -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call238 :: Dynamic (Ptr Scalar -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call239 :: Dynamic (Ptr (Ptr CChar) -> Ptr CSize -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call240 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call241 :: Dynamic (Ptr Dtype -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call242 :: Dynamic (Ptr Layout -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call243 :: Dynamic (Ptr MemoryFormat -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call244 :: Dynamic (Ptr Device -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call245 :: Dynamic (Ptr CSize -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call246 :: Dynamic (Ptr ValueKind -> Ptr ValueObject -> IO (Ptr ErrorObject))
foreign import ccall unsafe "dynamic" call247 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ValueObject -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call248 :: Dynamic (Ptr (Ptr ValueObject) -> Ptr ValueObject -> Ptr CChar -> IO (Ptr ErrorObject))
