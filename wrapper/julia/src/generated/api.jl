# Written by tools/generate from generated/atg.json. Do not edit.

using ..Atg: AutogradContext, Callable, CudaGraph, CudaStream, CudaEvent, ProcessGroup, Work,
    GradientHook, GradientScaler, TorchModule, PreparedLayer, Optimizer, Recording, NoticeQueue,
    Tensor, TensorList, Generator, Value

function c_autograd_options(; retain_graph::Integer=false, create_graph::Integer=false,
    allow_unused::Integer=false, calling_thread::Integer=false)
    Lent(Raw.atg_autograd_options; retain_graph=retain_graph, create_graph=create_graph,
        allow_unused=allow_unused, calling_thread=calling_thread)
end

function c_checkpoint_options(; device::Maybe{AbstractString}=nothing, mapped::Integer=false)
    Lent(Raw.atg_checkpoint_options; device=c_device(device), mapped=mapped)
end

function c_process_group_options(; timeout_ms::Integer=0, device::Maybe{AbstractString}=nothing,
    external_store::Integer=false, unchecked::Integer=false)
    Lent(Raw.atg_process_group_options; timeout_ms=timeout_ms, device=c_device(device),
        external_store=external_store, unchecked=unchecked)
end

function c_gradient_scaler_options(; initial_scale::Real=65536.0, growth_factor::Real=2.0,
    backoff_factor::Real=0.5, growth_interval::Integer=2000)
    Lent(Raw.atg_gradient_scaler_options; initial_scale=initial_scale, growth_factor=growth_factor,
        backoff_factor=backoff_factor, growth_interval=growth_interval)
end

function c_module_options(; unoptimized::Integer=false, exact::Integer=false, int8::Integer=false,
    own_tensors::Integer=false)
    Lent(Raw.atg_module_options; unoptimized=unoptimized, exact=exact, int8=int8,
        own_tensors=own_tensors)
end

function c_nn_conv_options(rank; stride::ListOf{Integer}=1, dilation::ListOf{Integer}=1,
    padding_begin::ListOf{Integer}=0, padding_end::ListOf{Integer}=0,
    output_padding::ListOf{Integer}=0, groups::Integer=1, transposed::Integer=false,
    flip_kernel::Integer=false, channels::Maybe{Symbol}=:first,
    weight_order::Maybe{Symbol}=:channels_first)
    Lent(Raw.atg_nn_conv_options; stride=c_per_axis(rank - 2, 3; stride),
        dilation=c_per_axis(rank - 2, 3; dilation),
        padding_begin=c_per_axis(rank - 2, 3; padding_begin),
        padding_end=c_per_axis(rank - 2, 3; padding_end),
        output_padding=c_per_axis(rank - 2, 3; output_padding), groups=groups,
        transposed=transposed, flip_kernel=flip_kernel,
        channels=c_enum(Raw.atg_nn_channels_names, channels),
        weight_order=c_enum(Raw.atg_nn_weight_order_names, weight_order))
end

function c_nn_pool_options(rank; stride::ListOf{Integer}=0, dilation::ListOf{Integer}=1,
    padding_begin::ListOf{Integer}=0, padding_end::ListOf{Integer}=0, ceil_mode::Integer=false,
    count_padding::Integer=true, channels::Maybe{Symbol}=:first)
    Lent(Raw.atg_nn_pool_options; stride=c_per_axis(rank - 0, 3; stride),
        dilation=c_per_axis(rank - 0, 3; dilation),
        padding_begin=c_per_axis(rank - 0, 3; padding_begin),
        padding_end=c_per_axis(rank - 0, 3; padding_end), ceil_mode=ceil_mode,
        count_padding=count_padding, channels=c_enum(Raw.atg_nn_channels_names, channels))
end

function c_nn_prepared_options(; norm_mean::Maybe{Tensor}=nothing,
    norm_variance::Maybe{Tensor}=nothing, norm_weight::Maybe{Tensor}=nothing,
    norm_bias::Maybe{Tensor}=nothing, norm_eps::Real=1e-05, negative_slope::Real=0.01,
    activation::Maybe{Symbol}=:none, dtype::Maybe{DType}=nothing, path::Maybe{Symbol}=nothing)
    Lent(Raw.atg_nn_prepared_options; norm_mean=norm_mean, norm_variance=norm_variance,
        norm_weight=norm_weight, norm_bias=norm_bias, norm_eps=norm_eps,
        negative_slope=negative_slope,
        activation=c_enum(Raw.atg_prepared_activation_names, activation), dtype=c_dtype(dtype),
        path=c_enum(Raw.atg_prepared_path_names, path))
end

function c_nn_attention_options(; scale::Real=0, causal::Maybe{Symbol}=:none)
    Lent(Raw.atg_nn_attention_options; scale=scale, causal=c_enum(Raw.atg_nn_causal_names, causal))
end

"Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its shape that weights it. A real output with one element needs none, so that element may be NULL too. Wraps `atg_autograd_backward`.\n\nHow a backward pass runs. Each field is 1 or 0, and 0 by default. These are keywords too:\n\n- `retain_graph`: Keep the graph's saved tensors, so that another pass can go through it.\n- `create_graph`: Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.\n- `allow_unused`: In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.\n- `calling_thread`: Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work runs there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks start inherit this, and may then nest 50 deep."
function autograd_backward(outputs::ListOf{Tensor}; gradients::Maybe{ListOf{Maybe{Tensor}}}=nothing,
    inputs::Maybe{ListOf{Tensor}}=nothing, options...)
    c_call(Raw.atg_autograd_backward, Nothing, c_handles(outputs, Tensor)[1], c_length(; outputs),
        c_handles(gradients, Tensor)[1], c_length(; gradients), c_handles(inputs, Tensor)[1],
        c_length(; inputs), c_autograd_options(; options...))
end

"The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients is as in atg_autograd_backward, and a result may share memory with one of them. Wraps `atg_autograd_grad`.\n\nHow a backward pass runs. Each field is 1 or 0, and 0 by default. These are keywords too:\n\n- `retain_graph`: Keep the graph's saved tensors, so that another pass can go through it.\n- `create_graph`: Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.\n- `allow_unused`: In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.\n- `calling_thread`: Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work runs there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks start inherit this, and may then nest 50 deep."
function autograd_grad(outputs::ListOf{Tensor},
    inputs::ListOf{Tensor}; gradients::Maybe{ListOf{Maybe{Tensor}}}=nothing, options...)
    c_call(Raw.atg_autograd_grad, Vector{Tensor}, c_handles(outputs, Tensor)[1],
        c_length(; outputs), c_handles(inputs, Tensor)[1], c_length(; inputs),
        c_handles(gradients, Tensor)[1], c_length(; gradients), c_autograd_options(; options...))
end

"The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self does not require a gradient, or is no leaf and atg_retain_grad was not called on it. Wraps `atg_tensor_grad`."
function tensor_grad(self::Tensor)
    c_call(Raw.atg_tensor_grad, Tensor, self)
end

"Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add to it in place. NULL clears the stored gradient, and is accepted for any tensor. Wraps `atg_tensor_set_grad`."
function tensor_set_grad!(self::Tensor; gradient::Maybe{Tensor}=nothing)
    c_call(Raw.atg_tensor_set_grad, Nothing, self, gradient)
end

"Scales the stored gradients in place so that their norm, as one vector, is at most max_norm. result is the norm before that; if it is not finite, the gradients are not either. norm_type is above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no gradient are skipped, and sparse gradients are refused. Wraps `atg_autograd_clip_grad_norm`."
function autograd_clip_grad_norm!(parameters::ListOf{Tensor}, max_norm::Real; norm_type::Real=2.0)
    c_call(Raw.atg_autograd_clip_grad_norm, Tensor, c_handles(parameters, Tensor)[1],
        c_length(; parameters), max_norm, norm_type)
end

"Clamps each element of the stored gradients, which are dense and real, to within max_value of 0. Wraps `atg_autograd_clip_grad_value`."
function autograd_clip_grad_value!(parameters::ListOf{Tensor}, max_value::Real)
    c_call(Raw.atg_autograd_clip_grad_value, Nothing, c_handles(parameters, Tensor)[1],
        c_length(; parameters), max_value)
end

"The process's anomaly mode. Wraps `atg_autograd_anomaly_mode`."
function autograd_anomaly_mode()
    c_call(Raw.atg_autograd_anomaly_mode, EnumResult{:atg_anomaly_mode_names,Raw.atg_anomaly_mode})
end

"Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows every recorded operation, so it is for debugging. Set it while no other thread uses autograd. Wraps `atg_autograd_set_anomaly_mode`."
function autograd_set_anomaly_mode(mode::Symbol)
    c_call(Raw.atg_autograd_set_anomaly_mode, Nothing, c_enum(Raw.atg_anomaly_mode_names, mode))
end

"Gives the callback's answer: in forward at least one output, and in backward a gradient for each input, where NULL is zero. The caller still owns its handles. Wraps `atg_autograd_context_set_results`."
function autograd_context_set_results!(self::AutogradContext, tensors::ListOf{Maybe{Tensor}})
    c_call(Raw.atg_autograd_context_set_results, Nothing, self, c_handles(tensors, Tensor)[1],
        c_length(; tensors))
end

"Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the callback returns. Wraps `atg_autograd_context_fail`."
function autograd_context_fail(self::AutogradContext, message::AbstractString)
    c_call(Raw.atg_autograd_context_fail, Nothing, self, message)
end

"In forward, appends to the tensors that backward will get from atg_autograd_context_saved. Keep tensors here, not in user_data, where an output would keep its own graph alive for ever and a change in place would go unnoticed. Wraps `atg_autograd_context_save`."
function autograd_context_save(self::AutogradContext, tensors::ListOf{Tensor})
    c_call(Raw.atg_autograd_context_save, Nothing, self, c_handles(tensors, Tensor)[1],
        c_length(; tensors))
end

"The tensors that forward saved, in order. Wraps `atg_autograd_context_saved`."
function autograd_context_saved(self::AutogradContext)
    c_call(Raw.atg_autograd_context_saved, Vector{Tensor}, self)
end

"Whether the gradient of the input at an index from 0 is wanted. Wraps `atg_autograd_context_needs_grad`."
function autograd_context_needs_grad(self::AutogradContext, index::Integer)
    c_call(Raw.atg_autograd_context_needs_grad, Bool, self, index)
end

"In forward, declares that it changed this input in place. It must be an output too. Wraps `atg_autograd_context_mark_dirty`."
function autograd_context_mark_dirty(self::AutogradContext, input::Tensor)
    c_call(Raw.atg_autograd_context_mark_dirty, Nothing, self, input)
end

"In forward, declares that this output has no gradient. Wraps `atg_autograd_context_mark_non_differentiable`."
function autograd_context_mark_non_differentiable(self::AutogradContext, output::Tensor)
    c_call(Raw.atg_autograd_context_mark_non_differentiable, Nothing, self, output)
end

"The number of handles that exist, of all kinds. It is exact while no other thread is in a call. Wraps `atg_live_handles`."
function live_handles()
    Raw.atg_live_handles()
end

"How often atg_release was given a stale or made-up handle. In a correct program it is 0. Wraps `atg_stale_releases`."
function stale_releases()
    Raw.atg_stale_releases()
end

"Calls with the arguments in the schema's order. names is NULL, or gives each argument's name, with \"\" for those passed by position, which come first. An argument that is left out or NULL takes its default, or else None if it is optional. Several results come as a tuple, and no result as None. Wraps `atg_callable_call`."
function callable_call(self::Callable,
    arguments::ListOf{Value}; names::Maybe{ListOf{AbstractString}}=nothing)
    c_call(Raw.atg_callable_call, Value, self, c_handles(arguments, Value)[1],
        c_length(; arguments, names), c_strings(names))
end

"The name, arguments and results, as LibTorch writes them. Wraps `atg_callable_schema`."
function callable_schema(self::Callable)
    c_call(Raw.atg_callable_schema, String, self)
end

"Finds an operator of LibTorch's dispatcher by its full name: \"aten::relu\", or with an overload, \"aten::add.Tensor\". The error for a wrong overload lists the right ones. Wraps `atg_operator_find`."
function operator_find(name::AbstractString)
    c_call(Raw.atg_operator_find, Callable, name)
end

"A dictionary from the full name of each operator registered now to its schema, sorted. Wraps `atg_operator_list`."
function operator_list()
    c_call(Raw.atg_operator_list, Value)
end

"Loads a shared library, which runs its code and registers its operators. It stays loaded, and loading it again does nothing. path names a file: no folders are searched. LibTorch ends the process if a library defines a namespace that another has defined. Wraps `atg_extension_load`."
function extension_load(path::AbstractString)
    c_call(Raw.atg_extension_load, Nothing, path)
end

"Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or torch::save wrote; its content tells which, not its name. path may also be the index.json of a model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No tensor requires a gradient. No code from the file runs: an unknown class is read as plain data, and one warning names all such classes. Wraps `atg_checkpoint_load`."
function checkpoint_load(path::AbstractString; device::Maybe{AbstractString}="cpu")
    c_call(Raw.atg_checkpoint_load, TensorList, path, c_device(device))
end

"Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors file. A tensor with no name is saved under its index. Loading gives the same order. The file at path is replaced in one step: after any failure, or if the process is killed, the old file is whole. Wraps `atg_checkpoint_save`."
function checkpoint_save(tensors::TensorList, path::AbstractString)
    c_call(Raw.atg_checkpoint_save, Nothing, tensors, path)
end

"Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that order, and reads no other tensor's data; a name that the file lacks is an error. NULL options are the defaults. Wraps `atg_checkpoint_load_file`.\n\nHow to load a checkpoint. Zero is every field's default. These are keywords too:\n\n- `device`: Where the tensors go. The default is the CPU.\n- `mapped`: 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are read only as they are used. Writing to them never changes the file. While they live, the file may be replaced or deleted, but not written to: one that shrinks ends the process."
function checkpoint_load_file(path::AbstractString; names::Maybe{ListOf{AbstractString}}=nothing,
    options...)
    c_call(Raw.atg_checkpoint_load_file, TensorList, path, c_strings(names), c_length(; names),
        c_checkpoint_options(; options...))
end

"Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies. Wraps `atg_checkpoint_load_memory`.\n\nHow to load a checkpoint. Zero is every field's default. These are keywords too:\n\n- `device`: Where the tensors go. The default is the CPU.\n- `mapped`: 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are read only as they are used. Writing to them never changes the file. While they live, the file may be replaced or deleted, but not written to: one that shrinks ends the process."
function checkpoint_load_memory(data::DenseVector{UInt8}; names::Maybe{ListOf{AbstractString}}=nothing,
    options...)
    c_call(Raw.atg_checkpoint_load_memory, TensorList, data, c_length(; data), c_strings(names),
        c_length(; names), c_checkpoint_options(; options...))
end

"Saves as atg_checkpoint_save does, in the format given, whatever the file is named. Wraps `atg_checkpoint_save_file`."
function checkpoint_save_file(tensors::TensorList, path::AbstractString, format::Symbol)
    c_call(Raw.atg_checkpoint_save_file, Nothing, tensors, path,
        c_enum(Raw.atg_checkpoint_format_names, format))
end

"The bytes that atg_checkpoint_save_file would write. Wraps `atg_checkpoint_save_memory`."
function checkpoint_save_memory(tensors::TensorList; format::Maybe{Symbol}=:safetensors)
    c_call(Raw.atg_checkpoint_save_memory, Vector{UInt8}, tensors,
        c_enum(Raw.atg_checkpoint_format_names, format))
end

"A dictionary of strings: the metadata that the list was loaded with or given, such as safetensors' __metadata__. Saving the list writes it, in any format. Wraps `atg_tensor_list_metadata`."
function tensor_list_metadata(self::TensorList)
    c_call(Raw.atg_tensor_list_metadata, Value, self)
end

"A list of the same tensors and names whose metadata is these entries alone. The strings are UTF-8, and the keys differ. Wraps `atg_tensor_list_with_metadata`."
function tensor_list_with_metadata(self::TensorList, keys::ListOf{AbstractString},
    values::ListOf{AbstractString})
    c_call(Raw.atg_tensor_list_with_metadata, TensorList, self, c_strings(keys), c_strings(values),
        c_length(; keys, values))
end

"A dictionary of what else the list's file held: numbers, strings, None, and lists of those, named as its tensors are, such as \"epoch\" and \"optimizer.param_groups.0.lr\". Saving leaves them out. Wraps `atg_tensor_list_plain_values`."
function tensor_list_plain_values(self::TensorList)
    c_call(Raw.atg_tensor_list_plain_values, Value, self)
end

"The number of GPUs that can be used. It is 0, not an error, in a build without CUDA. Wraps `atg_cuda_device_count`."
function cuda_device_count()
    c_call(Raw.atg_cuda_device_count, IntResult{Int32})
end

"Why no GPU can be used, in words for people, or NULL if one can. It works in every build. Wraps `atg_cuda_unavailable_reason`."
function cuda_unavailable_reason()
    c_call(Raw.atg_cuda_unavailable_reason, String)
end

"This thread's current device, with its index. Wraps `atg_cuda_device_current`."
function cuda_device_current()
    c_call(Raw.atg_cuda_device_current, DeviceResult)
end

"The GPU's product name. Wraps `atg_cuda_device_name`."
function cuda_device_name(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_device_name, String, c_device(device))
end

"Fills result, whose struct_size is set. Wraps `atg_cuda_device_properties`."
function cuda_device_properties(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_device_properties, Raw.atg_cuda_properties, c_device(device))
end

"Waits for the work on all streams of a device, and reports any fault in it. Wraps `atg_cuda_synchronize`."
function cuda_synchronize(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_synchronize, Nothing, c_device(device))
end

"Gives the settings in result, whose struct_size is set, and replaces them with settings unless that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU. Change them only while no other thread runs an operator. Wraps `atg_cuda_settings_swap`."
function cuda_settings_swap(; settings::Maybe{Raw.atg_cuda_settings}=nothing)
    c_call(Raw.atg_cuda_settings_swap, Raw.atg_cuda_settings, c_struct(settings))
end

"Starts to capture the current stream of the current device, which must not be the default stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for it or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are set up; this call waits for the device and empties the cache. A process captures one graph at a time. With memory_of, the two graphs share their temporaries' memory, so they must replay in the order of capture and never at once. generators lists those that the work draws from, besides the device's default. Wraps `atg_cuda_graph_begin`."
function cuda_graph_begin(generators::ListOf{Generator}; memory_of::Maybe{CudaGraph}=nothing)
    c_call(Raw.atg_cuda_graph_begin, CudaGraph, memory_of, c_handles(generators, Generator)[1],
        c_length(; generators))
end

"Ends the capture, from any thread. If it fails, the stream works again and the graph can only be released. Wraps `atg_cuda_graph_end`."
function cuda_graph_end(self::CudaGraph)
    c_call(Raw.atg_cuda_graph_end, Nothing, self)
end

"Queues the work on the current stream of the graph's device. Random operators draw new numbers. Wraps `atg_cuda_graph_replay`."
function cuda_graph_replay(self::CudaGraph)
    c_call(Raw.atg_cuda_graph_replay, Nothing, self)
end

"Whether a graph is capturing the stream. Wraps `atg_cuda_stream_capturing`."
function cuda_stream_capturing(self::CudaStream)
    c_call(Raw.atg_cuda_stream_capturing, Bool, self)
end

"Fills result, whose struct_size is set. Wraps `atg_cuda_memory_get_stats`."
function cuda_memory_get_stats(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_memory_get_stats, Raw.atg_cuda_memory_stats, c_device(device))
end

"Sets the peaks to the present values. Wraps `atg_cuda_memory_reset_peaks`."
function cuda_memory_reset_peaks(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_memory_reset_peaks, Nothing, c_device(device))
end

"The device's free and total bytes as the driver sees them, over all processes. Wraps `atg_cuda_memory_info`. The results are: free_bytes, total_bytes."
function cuda_memory_info(; device::Maybe{AbstractString}="cuda")
    NamedTuple{(:free_bytes, :total_bytes)}(c_call_for(Raw.atg_cuda_memory_info,
        Tuple{UInt64,UInt64}, (true, true), c_device(device)))
end

"Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past it gives ATG_ERR_OUT_OF_MEMORY. Wraps `atg_cuda_memory_set_fraction`."
function cuda_memory_set_fraction(fraction::Real; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_memory_set_fraction, Nothing, c_device(device), fraction)
end

"Gives the cached memory of every GPU, and cached pinned memory, back to the driver. Wraps `atg_cuda_memory_empty_cache`."
function cuda_memory_empty_cache()
    c_call(Raw.atg_cuda_memory_empty_cache, Nothing)
end

"Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes on. Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor. Wraps `atg_cuda_pinned_empty`."
function cuda_pinned_empty(shape::ListOf{Integer}; dtype::Maybe{DType}=:float32)
    c_call(Raw.atg_cuda_pinned_empty, Tensor, c_list(Int64, shape)[1], c_length(; shape),
        c_dtype(dtype))
end

"Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU, and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused. Either may be released at once, unless it is borrowed. The host must leave pinned memory alone until the stream has made the copy. Wraps `atg_cuda_copy_async`."
function cuda_copy_async!(destination::Tensor, source::Tensor)
    c_call(Raw.atg_cuda_copy_async, Nothing, destination, source)
end

"The next stream of LibTorch's pool, which has 32 for each device and priority and gives them out in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond it. Wraps `atg_cuda_stream_new`."
function cuda_stream_new(; device::Maybe{AbstractString}="cuda", priority::Integer=0)
    c_call(Raw.atg_cuda_stream_new, CudaStream, c_device(device), priority)
end

"The stream that a new thread uses on a device. Wraps `atg_cuda_stream_default`."
function cuda_stream_default(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_stream_default, CudaStream, c_device(device))
end

"The stream that this thread uses on a device. Wraps `atg_cuda_stream_current`."
function cuda_stream_current(; device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_stream_current, CudaStream, c_device(device))
end

"Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it until no mode names it, and the tensors that were made or held on it are gone from the cache. Wraps `atg_cuda_stream_wrap`."
function cuda_stream_wrap(; native::Maybe{Ptr}=nothing, device::Maybe{AbstractString}="cuda")
    c_call(Raw.atg_cuda_stream_wrap, CudaStream, native, c_device(device))
end

"The cudaStream_t, for the host's own kernels. The caller does not own it. Wraps `atg_cuda_stream_native`."
function cuda_stream_native(self::CudaStream)
    c_call(Raw.atg_cuda_stream_native, Ptr{Cvoid}, self)
end

"The number that stands for the stream in atg_thread_mode. It stays valid after the handle is released. Every default stream has 0; other streams have one each. Wraps `atg_cuda_stream_id`."
function cuda_stream_id(self::CudaStream)
    c_call(Raw.atg_cuda_stream_id, UInt64, self)
end

"The stream's device, with its index. Wraps `atg_cuda_stream_device`."
function cuda_stream_device(self::CudaStream)
    c_call(Raw.atg_cuda_stream_device, DeviceResult, self)
end

"Whether all work queued so far has ended. Wraps `atg_cuda_stream_done`."
function cuda_stream_done(self::CudaStream)
    c_call(Raw.atg_cuda_stream_done, Bool, self)
end

"Waits for all work queued so far. Wraps `atg_cuda_stream_synchronize`."
function cuda_stream_synchronize(self::CudaStream)
    c_call(Raw.atg_cuda_stream_synchronize, Nothing, self)
end

"Makes later work on self wait for the work now queued on other. The caller does not wait. Wraps `atg_cuda_stream_wait_stream`."
function cuda_stream_wait_stream(self::CudaStream, other::CudaStream)
    c_call(Raw.atg_cuda_stream_wait_stream, Nothing, self, other)
end

"Makes later work on self wait for the event's present point. The caller does not wait. Wraps `atg_cuda_stream_wait_event`."
function cuda_stream_wait_event(self::CudaStream, event::CudaEvent)
    c_call(Raw.atg_cuda_stream_wait_event, Nothing, self, event)
end

"Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once the tensor is freed, its memory is not reused until the work then queued on self has ended. Wraps `atg_cuda_stream_hold`."
function cuda_stream_hold(self::CudaStream, tensor::Tensor)
    c_call(Raw.atg_cuda_stream_hold, Nothing, self, tensor)
end

"Makes an event, which counts as done until it is recorded. Timing makes recording slower. Wraps `atg_cuda_event_new`."
function cuda_event_new(; timing::Bool=false)
    c_call(Raw.atg_cuda_event_new, CudaEvent, timing)
end

"Moves the event to the end of the work now queued on a stream. NULL means the current stream of the current device. Wraps `atg_cuda_event_record`."
function cuda_event_record!(self::CudaEvent; stream::Maybe{CudaStream}=nothing)
    c_call(Raw.atg_cuda_event_record, Nothing, self, stream)
end

"Whether the work before the event has ended. Wraps `atg_cuda_event_done`."
function cuda_event_done(self::CudaEvent)
    c_call(Raw.atg_cuda_event_done, Bool, self)
end

"Waits for the work before the event. Wraps `atg_cuda_event_synchronize`."
function cuda_event_synchronize(self::CudaEvent)
    c_call(Raw.atg_cuda_event_synchronize, Nothing, self)
end

"Waits for two timing events that were recorded on one device, and gives the milliseconds from self to end on the GPU's clock. Wraps `atg_cuda_event_elapsed_ms`."
function cuda_event_elapsed_ms(self::CudaEvent, end_::CudaEvent)
    c_call(Raw.atg_cuda_event_elapsed_ms, Float64, self, end_)
end

"Reads a device as PyTorch spells it: \"cpu\", \"cuda\", \"cuda:1\". The device need not be present. Wraps `atg_device_parse`."
function device_parse(text::AbstractString)
    c_call(Raw.atg_device_parse, DeviceResult, text)
end

"Spells a device as atg_device_parse reads it. Wraps `atg_device_name`."
function device_name(device::AbstractString)
    c_call(Raw.atg_device_name, String, c_device(device))
end

"The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a garbage collector knows when to run it. On the CPU, counting starts with the first call, and leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes. Wraps `atg_device_live_bytes`."
function device_live_bytes(; device::Maybe{AbstractString}="cpu")
    c_call(Raw.atg_device_live_bytes, UInt64, c_device(device))
end

"Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks. They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on the CPU also listens for its peers on a free port of listen_address; NULL is the address of this machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or \"localhost\" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the defaults. Wraps `atg_process_group_new`.\n\nHow to join a group. Zero is every field's default. These are keywords too:\n\n- `timeout_ms`: How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.\n- `device`: Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.\n- `external_store`: 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.\n- `unchecked`: On the CPU, the ranks compare their calls before each collective, and all get an error if they differ. 1 on any rank saves that exchange; calls that differ can then end the process. A group with a rank that is not libatg's never compares."
function process_group_new(address::AbstractString, port::Integer, rank::Integer,
    world_size::Integer; listen_address::Maybe{AbstractString}=nothing, options...)
    c_call(Raw.atg_process_group_new, ProcessGroup, address, port, rank, world_size, listen_address,
        c_process_group_options(; options...))
end

"As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none. Wraps `atg_process_group_from_env`.\n\nHow to join a group. Zero is every field's default. These are keywords too:\n\n- `timeout_ms`: How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.\n- `device`: Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.\n- `external_store`: 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.\n- `unchecked`: On the CPU, the ranks compare their calls before each collective, and all get an error if they differ. 1 on any rank saves that exchange; calls that differ can then end the process. A group with a rank that is not libatg's never compares."
function process_group_from_env(; listen_address::Maybe{AbstractString}=nothing, options...)
    c_call(Raw.atg_process_group_from_env, ProcessGroup, listen_address,
        c_process_group_options(; options...))
end

"This process's number in the group, from 0. Wraps `atg_process_group_rank`."
function process_group_rank(self::ProcessGroup)
    c_call(Raw.atg_process_group_rank, IntResult{Int32}, self)
end

"The number of ranks. Wraps `atg_process_group_world_size`."
function process_group_world_size(self::ProcessGroup)
    c_call(Raw.atg_process_group_world_size, IntResult{Int32}, self)
end

"The device that this rank's tensors must be on. Wraps `atg_process_group_device`."
function process_group_device(self::ProcessGroup)
    c_call(Raw.atg_process_group_device, DeviceResult, self)
end

"Replaces tensor, on every rank, with the reduction of all the ranks' tensors. Wraps `atg_process_group_all_reduce`."
function process_group_all_reduce!(self::ProcessGroup, tensor::Tensor; op::Maybe{Symbol}=:sum)
    c_call(Raw.atg_process_group_all_reduce, Nothing, self, tensor,
        c_enum(Raw.atg_reduce_op_names, op))
end

"Replaces tensor, on every rank, with that of the rank root. Wraps `atg_process_group_broadcast`."
function process_group_broadcast!(self::ProcessGroup, tensor::Tensor, root::Integer)
    c_call(Raw.atg_process_group_broadcast, Nothing, self, tensor, root)
end

"All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes counts as one of shape [1]. Wraps `atg_process_group_all_gather`."
function process_group_all_gather(self::ProcessGroup, input::Tensor)
    c_call(Raw.atg_process_group_all_gather, Tensor, self, input)
end

"Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives this rank's part. Wraps `atg_process_group_reduce_scatter`."
function process_group_reduce_scatter(self::ProcessGroup, input::Tensor; op::Maybe{Symbol}=:sum)
    c_call(Raw.atg_process_group_reduce_scatter, Tensor, self, input,
        c_enum(Raw.atg_reduce_op_names, op))
end

"Waits until every rank has called it, and has finished the collectives that it started before. Wraps `atg_process_group_barrier`."
function process_group_barrier(self::ProcessGroup)
    c_call(Raw.atg_process_group_barrier, Nothing, self)
end

"Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns. Wraps `atg_process_group_all_reduce_async`."
function process_group_all_reduce_async!(self::ProcessGroup, tensor::Tensor; op::Maybe{Symbol}=:sum)
    c_call(Raw.atg_process_group_all_reduce_async, Work, self, tensor,
        c_enum(Raw.atg_reduce_op_names, op))
end

"Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns. Wraps `atg_process_group_broadcast_async`."
function process_group_broadcast_async!(self::ProcessGroup, tensor::Tensor, root::Integer)
    c_call(Raw.atg_process_group_broadcast_async, Work, self, tensor, root)
end

"Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns. Wraps `atg_process_group_all_gather_async`."
function process_group_all_gather_async(self::ProcessGroup, input::Tensor)
    c_call(Raw.atg_process_group_all_gather_async, Work, self, input)
end

"Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns. Wraps `atg_process_group_reduce_scatter_async`."
function process_group_reduce_scatter_async(self::ProcessGroup,
    input::Tensor; op::Maybe{Symbol}=:sum)
    c_call(Raw.atg_process_group_reduce_scatter_async, Work, self, input,
        c_enum(Raw.atg_reduce_op_names, op))
end

"Starts atg_process_group_barrier. Wraps `atg_process_group_barrier_async`."
function process_group_barrier_async(self::ProcessGroup)
    c_call(Raw.atg_process_group_barrier_async, Work, self)
end

"Replaces the stored gradient of each of parameters, which are leaves, with its average over the ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients are refused. If the exchange fails, no gradient changes. Every rank must be libatg's. On CUDA the caller waits for the GPU only if one of parameters has no gradient on this rank. Wraps `atg_process_group_average_gradients`."
function process_group_average_gradients!(self::ProcessGroup,
    parameters::ListOf{Tensor}; bucket_bytes::Integer=0)
    c_call(Raw.atg_process_group_average_gradients, Nothing, self, c_handles(parameters, Tensor)[1],
        c_length(; parameters), bucket_bytes)
end

"Waits for the collectives that this rank has started, and leaves the group. Later ones are refused, and the release has nothing to wait for. Closing again does nothing. In a release callback it only starts to close. Wraps `atg_process_group_close`."
function process_group_close(self::ProcessGroup)
    c_call(Raw.atg_process_group_close, Nothing, self)
end

"Closes the group without waiting for any peer, from any thread. Its unfinished and later collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU. Wraps `atg_process_group_abort`."
function process_group_abort(self::ProcessGroup)
    c_call(Raw.atg_process_group_abort, Nothing, self)
end

"Waits for the collective, and gives its error or its tensor: the one that it changed or made, and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the current stream that waits, except for a barrier. Wraps `atg_work_wait`."
function work_wait(self::Work)
    c_call(Raw.atg_work_wait, Tensor, self)
end

"Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for. Wraps `atg_work_done`."
function work_done(self::Work)
    c_call(Raw.atg_work_done, Bool, self)
end

"Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its deleter once, from any thread; until then the memory lives, unless the tensor is resized. A tensor that requires a gradient, or is a conjugate or negative view, is refused. Wraps `atg_dlpack_export`."
function dlpack_export(self::Tensor)
    c_call(Raw.atg_dlpack_export, Ptr{Cvoid}, self)
end

"Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns managed, and calls its deleter on the thread that drops the last use. After a failure the caller still owns it. Tensors cannot be write-protected, so read-only memory is refused unless allow_read_only promises that nothing will write to it. Wraps `atg_dlpack_import`."
function dlpack_import(managed::Ptr; allow_read_only::Bool=false)
    c_call(Raw.atg_dlpack_import, Tensor, managed, allow_read_only)
end

"Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works after atg_shutdown too. Wraps `atg_dlpack_delete`."
function dlpack_delete(; managed::Maybe{Ptr}=nothing)
    Raw.atg_dlpack_delete(managed)
end

"Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU). Its one method is \"forward\". NULL options are the defaults, which optimise it for inference. Any number of threads may call it at once. Wraps `atg_module_load_exported`.\n\nHow to load a model. Zero is every field's default. These are keywords too:\n\n- `unoptimized`: 1 runs the model's operators as they were saved. An exported or recorded module is otherwise optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites each method during its first calls, which makes those slow.\n- `exact`: 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.\n- `int8`: 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as ATG_PREPARED_PATH_INT8 does.\n- `own_tensors`: 1 gives a recorded module copies of the tensors that its calls used, so that it shares none with the host. Other modules always have their own."
function module_load_exported(path::AbstractString; device::Maybe{AbstractString}="cpu", options...)
    c_call(Raw.atg_module_load_exported, TorchModule, path, c_device(device),
        c_module_options(; options...))
end

"An optimised copy of an exported or recorded module, with the weights and buffers as they are now. It shares nothing with the original, and cannot be saved. Wraps `atg_module_optimize`.\n\nHow to load a model. Zero is every field's default. These are keywords too:\n\n- `unoptimized`: 1 runs the model's operators as they were saved. An exported or recorded module is otherwise optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites each method during its first calls, which makes those slow.\n- `exact`: 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.\n- `int8`: 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as ATG_PREPARED_PATH_INT8 does.\n- `own_tensors`: 1 gives a recorded module copies of the tensors that its calls used, so that it shares none with the host. Other modules always have their own."
function module_optimize(self::TorchModule; options...)
    c_call(Raw.atg_module_optimize, TorchModule, self, c_module_options(; options...))
end

"What the optimiser did to an exported or recorded module, as a line of text for each change, such as \"fused: conv2d + batch_norm + relu\". It is for people, and may change between releases. Wraps `atg_module_optimizations`."
function module_optimizations(self::TorchModule)
    c_call(Raw.atg_module_optimizations, String, self)
end

"Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread may call this, and so may the hook. Wraps `atg_gradient_hook_remove`."
function gradient_hook_remove!(self::GradientHook)
    c_call(Raw.atg_gradient_hook_remove, Nothing, self)
end

"Fills result, whose struct_size is set, with PyTorch's defaults. Wraps `atg_gradient_scaler_options_defaults`."
function gradient_scaler_options_defaults()
    c_call(Raw.atg_gradient_scaler_options_defaults, Raw.atg_gradient_scaler_options)
end

"Makes a scaler, for tensors on any device. NULL options are the defaults. Wraps `atg_gradient_scaler_new`.\n\nHow the scale changes. Start from atg_gradient_scaler_options_defaults. These are keywords too:\n\n- `initial_scale`: The first scale. Above 0, and finite as a float32.\n- `growth_factor`: Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.\n- `backoff_factor`: Multiplies the scale after an overflow. Between 0 and 1.\n- `growth_interval`: At least 1."
function gradient_scaler_new(; options...)
    c_call(Raw.atg_gradient_scaler_new, GradientScaler, c_gradient_scaler_options(; options...))
end

"The loss times the scale, to run the backward pass from. Wraps `atg_gradient_scaler_scale_loss`."
function gradient_scaler_scale_loss(self::GradientScaler, loss::Tensor)
    c_call(Raw.atg_gradient_scaler_scale_loss, Tensor, self, loss)
end

"Divides an optimizer's stored gradients by the scale, so that they can be read or clipped before the step, and tells whether all are finite. It may come once for each optimizer between updates. Gradients that are themselves float16 are refused: keep parameters in float32, under autocast. Wraps `atg_gradient_scaler_unscale`."
function gradient_scaler_unscale!(self::GradientScaler, optimizer::Optimizer)
    c_call(Raw.atg_gradient_scaler_unscale, Bool, self, optimizer)
end

"Unscales the gradients unless that was done, and steps the optimizer if all are finite. result tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is refused. Wraps `atg_gradient_scaler_step`."
function gradient_scaler_step!(self::GradientScaler, optimizer::Optimizer)
    c_call(Raw.atg_gradient_scaler_step, Bool, self, optimizer)
end

"Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale. Wraps `atg_gradient_scaler_update`."
function gradient_scaler_update!(self::GradientScaler)
    c_call(Raw.atg_gradient_scaler_update, Nothing, self)
end

"The present scale. Wraps `atg_gradient_scaler_scale`."
function gradient_scaler_scale(self::GradientScaler)
    c_call(Raw.atg_gradient_scaler_scale, Float64, self)
end

"Replaces the scale, between iterations. It is above 0, and finite as a float32. Wraps `atg_gradient_scaler_set_scale`."
function gradient_scaler_set_scale!(self::GradientScaler, scale::Real)
    c_call(Raw.atg_gradient_scaler_set_scale, Nothing, self, scale)
end

"The scale, the options and the progress towards growth, as named tensors for atg_checkpoint_save. Every name starts with prefix, and NULL means \"scaler.\". Wraps `atg_gradient_scaler_state`."
function gradient_scaler_state(self::GradientScaler; prefix::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_gradient_scaler_state, TensorList, self, prefix)
end

"Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and starts a new iteration. On failure nothing changes. Wraps `atg_gradient_scaler_set_state`."
function gradient_scaler_set_state!(self::GradientScaler,
    state::TensorList; prefix::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_gradient_scaler_set_state, Nothing, self, state, prefix)
end

"Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU). Wraps `atg_module_load_torchscript`."
function module_load_torchscript(path::AbstractString; device::Maybe{AbstractString}="cpu")
    c_call(Raw.atg_module_load_torchscript, TorchModule, path, c_device(device))
end

"Loads as atg_module_load_torchscript does. NULL options are the defaults. Wraps `atg_module_load_torchscript_file`.\n\nHow to load a model. Zero is every field's default. These are keywords too:\n\n- `unoptimized`: 1 runs the model's operators as they were saved. An exported or recorded module is otherwise optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites each method during its first calls, which makes those slow.\n- `exact`: 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.\n- `int8`: 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as ATG_PREPARED_PATH_INT8 does.\n- `own_tensors`: 1 gives a recorded module copies of the tensors that its calls used, so that it shares none with the host. Other modules always have their own."
function module_load_torchscript_file(path::AbstractString; device::Maybe{AbstractString}="cpu",
    options...)
    c_call(Raw.atg_module_load_torchscript_file, TorchModule, path, c_device(device),
        c_module_options(; options...))
end

"Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep. Wraps `atg_module_load_torchscript_memory`.\n\nHow to load a model. Zero is every field's default. These are keywords too:\n\n- `unoptimized`: 1 runs the model's operators as they were saved. An exported or recorded module is otherwise optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites each method during its first calls, which makes those slow.\n- `exact`: 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.\n- `int8`: 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as ATG_PREPARED_PATH_INT8 does.\n- `own_tensors`: 1 gives a recorded module copies of the tensors that its calls used, so that it shares none with the host. Other modules always have their own."
function module_load_torchscript_memory(data::DenseVector{UInt8}; device::Maybe{AbstractString}="cpu",
    options...)
    c_call(Raw.atg_module_load_torchscript_memory, TorchModule, data, c_length(; data),
        c_device(device), c_module_options(; options...))
end

"Loads a model from an AOTInductor package (.pt2). Its one method is \"forward\". A model_name of NULL means \"model\". device is ATG_DEFAULT, or a device of the type that it was compiled for. Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without which the compiled code reads past the end of a wrong input. Wraps `atg_module_load_aot_inductor`."
function module_load_aot_inductor(path::AbstractString; model_name::Maybe{AbstractString}=nothing,
    device::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_module_load_aot_inductor, TorchModule, path, model_name, c_device(device))
end

"A list of the methods' names. Wraps `atg_module_methods`."
function module_methods(self::TorchModule)
    c_call(Raw.atg_module_methods, Value, self)
end

"A method, such as \"forward\", or a submodule's, such as \"encoder.forward\". Its arguments do not include the module. Wraps `atg_module_method`."
function module_method(self::TorchModule, name::AbstractString)
    c_call(Raw.atg_module_method, Callable, self, name)
end

"Calls the method \"forward\" with tensors, and lists the tensors that it returns, in order. Their names are their keys or positions, joined by dots where they nest. None shares memory with another tensor. As with atg_module_method, their graph may lead to the module's parameters. Wraps `atg_module_forward`."
function module_forward(self::TorchModule, inputs::ListOf{Tensor})
    c_call(Raw.atg_module_forward, TensorList, self, c_handles(inputs, Tensor)[1],
        c_length(; inputs))
end

"A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported or recorded module; or an entry of an AOTInductor package's metadata. Wraps `atg_module_attribute`."
function module_attribute(self::TorchModule, name::AbstractString)
    c_call(Raw.atg_module_attribute, Value, self, name)
end

"The module's own parameters, not copies, as Python's named_parameters gives them. It must be TorchScript, or else exported or recorded and not optimised. Wraps `atg_module_parameters`."
function module_parameters(self::TorchModule)
    c_call(Raw.atg_module_parameters, TensorList, self)
end

"The module's own buffers, not copies, as Python's named_buffers gives them. An optimised export lists only those that it updates, and an AOTInductor package refuses. Wraps `atg_module_buffers`."
function module_buffers(self::TorchModule)
    c_call(Raw.atg_module_buffers, TensorList, self)
end

"Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the mode that it was saved in. No method may be running. Wraps `atg_module_set_training`."
function module_set_training!(self::TorchModule, training::Bool)
    c_call(Raw.atg_module_set_training, Nothing, self, training)
end

"A TorchScript module's submodule, such as \"encoder.layers.0\". The two share their parameters. Wraps `atg_module_submodule`."
function module_submodule(self::TorchModule, name::AbstractString)
    c_call(Raw.atg_module_submodule, TorchModule, self, name)
end

"A list of the names of the extra files, such as a vocabulary, that were saved with the module. Wraps `atg_module_extra_files`."
function module_extra_files(self::TorchModule)
    c_call(Raw.atg_module_extra_files, Value, self)
end

"The bytes of an extra file. Wraps `atg_module_extra_file`."
function module_extra_file(self::TorchModule, name::AbstractString)
    c_call(Raw.atg_module_extra_file, Vector{UInt8}, self, name)
end

"Adds or replaces an extra file, for atg_module_save to write. name is a relative path in UTF-8. Wraps `atg_module_set_extra_file`."
function module_set_extra_file!(self::TorchModule, name::AbstractString, data::DenseVector{UInt8})
    c_call(Raw.atg_module_set_extra_file, Nothing, self, name, data, c_length(; data))
end

"Writes the module as it is now, with its extra files, in the format that it came from. The file is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported program. An AOTInductor package, and an export that was optimised, cannot be saved. Wraps `atg_module_save`."
function module_save(self::TorchModule, path::AbstractString)
    c_call(Raw.atg_module_save, Nothing, self, path)
end

"The bytes that atg_module_save would write. Wraps `atg_module_save_memory`."
function module_save_memory(self::TorchModule)
    c_call(Raw.atg_module_save_memory, Vector{UInt8}, self)
end

"Calls a method as atg_callable_call does, but so that any threads may, and neither side can reach the other's tensors afterwards. It records no gradients, copies each result that something else refers to, and refuses objects. A method that is not pure waits for other calls of this function to end, and gets copies of its arguments. Wraps `atg_module_run`."
function module_run(self::TorchModule, method::AbstractString,
    arguments::ListOf{Value}; names::Maybe{ListOf{AbstractString}}=nothing)
    c_call(Raw.atg_module_run, Value, self, method, c_handles(arguments, Value)[1],
        c_length(; arguments, names), c_strings(names))
end

"Whether a method, in the module's present training mode, is sure neither to change the module nor to keep an argument. Calls of such methods run together in atg_module_run. Wraps `atg_module_is_pure`."
function module_is_pure(self::TorchModule, method::AbstractString)
    c_call(Raw.atg_module_is_pure, Bool, self, method)
end

"Applies an activation to each element. Wraps `atg_nn_activate`."
function nn_activate(input::Tensor, activation::Symbol)
    c_call(Raw.atg_nn_activate, Tensor, input, c_enum(Raw.atg_nn_activation_names, activation))
end

"The gradient of atg_nn_activate, from its input. Wraps `atg_nn_activate_backward`."
function nn_activate_backward(grad_output::Tensor, input::Tensor, activation::Symbol)
    c_call(Raw.atg_nn_activate_backward, Tensor, grad_output, input,
        c_enum(Raw.atg_nn_activation_names, activation))
end

"Softmax along an axis, or its logarithm. A negative axis counts from the end. Wraps `atg_nn_softmax`."
function nn_softmax(input::Tensor, axis::Integer; logarithm::Bool=false)
    c_call(Raw.atg_nn_softmax, Tensor, input, axis, logarithm)
end

"The gradient of atg_nn_softmax, from its output. Wraps `atg_nn_softmax_backward`."
function nn_softmax_backward(grad_output::Tensor, output::Tensor,
    axis::Integer; logarithm::Bool=false)
    c_call(Raw.atg_nn_softmax_backward, Tensor, grad_output, output, axis, logarithm)
end

"The gates are reset, update and new. With x and h for the input and hidden gates plus their biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next hidden state is (1 - z) * n + z * hidden. Wraps `atg_nn_gru_cell`. The results are: hidden, workspace."
function nn_gru_cell(input_gates::Tensor, hidden_gates::Tensor,
    hidden::Tensor; input_bias::Maybe{Tensor}=nothing, hidden_bias::Maybe{Tensor}=nothing)
    NamedTuple{(:hidden, :workspace)}(c_call_for(Raw.atg_nn_gru_cell, Tuple{Tensor,Tensor},
        (true, true), input_gates, hidden_gates, hidden, input_bias, hidden_bias))
end

"The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL. Wraps `atg_nn_gru_cell_backward`. The results are: input_gates, hidden_gates, hidden, input_bias, hidden_bias. The last argument says which of these to compute: input_bias, hidden_bias."
function nn_gru_cell_backward(grad_next_hidden::Tensor,
    workspace::Tensor; wanted::NTuple{2,Bool}=ntuple(Returns(true), 2))
    NamedTuple{(:input_gates, :hidden_gates, :hidden, :input_bias, :hidden_bias)}(c_call_for(Raw.atg_nn_gru_cell_backward,
        Tuple{Tensor,Tensor,Tensor,Tensor,Tensor}, (true, true, true, wanted[1], wanted[2]),
        grad_next_hidden, workspace))
end

"The gates are input, forget, candidate and output, each the sum of both gates and both biases. The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is sigmoid(o) times its tanh. Wraps `atg_nn_lstm_cell`. The results are: hidden, cell, workspace."
function nn_lstm_cell(input_gates::Tensor, hidden_gates::Tensor,
    cell::Tensor; input_bias::Maybe{Tensor}=nothing, hidden_bias::Maybe{Tensor}=nothing)
    NamedTuple{(:hidden, :cell, :workspace)}(c_call_for(Raw.atg_nn_lstm_cell,
        Tuple{Tensor,Tensor,Tensor}, (true, true, true), input_gates, hidden_gates, cell,
        input_bias, hidden_bias))
end

"The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias, computed only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros. Wraps `atg_nn_lstm_cell_backward`. The results are: gates, cell, bias. The last argument says which of these to compute: bias."
function nn_lstm_cell_backward(cell::Tensor, next_cell::Tensor,
    workspace::Tensor; grad_next_hidden::Maybe{Tensor}=nothing,
    grad_next_cell::Maybe{Tensor}=nothing, wanted::NTuple{1,Bool}=ntuple(Returns(true), 1))
    NamedTuple{(:gates, :cell, :bias)}(c_call_for(Raw.atg_nn_lstm_cell_backward,
        Tuple{Tensor,Tensor,Tensor}, (true, true, wanted[1]), grad_next_hidden, grad_next_cell,
        cell, next_cell, workspace))
end

"Fills result, whose struct_size is set, with what NULL options mean. Wraps `atg_nn_conv_options_defaults`."
function nn_conv_options_defaults()
    c_call(Raw.atg_nn_conv_options_defaults, Raw.atg_nn_conv_options)
end

"Convolves input with weight, and adds bias, which has an element for each output channel. Wraps `atg_nn_conv`.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_conv(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing, options...)
    c_call(Raw.atg_nn_conv, Tensor, input, weight, bias,
        c_nn_conv_options(c_rank(weight); options...))
end

"The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed. Wraps `atg_nn_conv_backward`. The results are: input, weight, bias. The last argument says which of these to compute: input, weight, bias.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_conv_backward(grad_output::Tensor, input::Tensor,
    weight::Tensor; wanted::NTuple{3,Bool}=ntuple(Returns(true), 3), options...)
    NamedTuple{(:input, :weight, :bias)}(c_call_for(Raw.atg_nn_conv_backward,
        Tuple{Tensor,Tensor,Tensor}, (wanted[1], wanted[2], wanted[3]), grad_output, input, weight,
        c_nn_conv_options(c_rank(weight); options...)))
end

"The input's gradient, from the input's shape alone. Wraps `atg_nn_conv_backward_input`.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_conv_backward_input(grad_output::Tensor, input_shape::ListOf{Integer},
    weight::Tensor; options...)
    c_call(Raw.atg_nn_conv_backward_input, Tensor, grad_output, c_list(Int64, input_shape)[1],
        c_length(; input_shape), weight, c_nn_conv_options(c_rank(weight); options...))
end

"The weight's gradient, from the weight's shape alone. Wraps `atg_nn_conv_backward_weight`.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_conv_backward_weight(grad_output::Tensor, input::Tensor,
    weight_shape::ListOf{Integer}; options...)
    c_call(Raw.atg_nn_conv_backward_weight, Tensor, grad_output, input,
        c_list(Int64, weight_shape)[1], c_length(; weight_shape),
        c_nn_conv_options(c_rank(weight_shape); options...))
end

"Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if grad_input is given and grad_weight is not, and weight in the opposite case. Wraps `atg_nn_conv_accumulate`.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_conv_accumulate!(grad_output::Tensor; grad_input::Maybe{Tensor}=nothing,
    grad_weight::Maybe{Tensor}=nothing, grad_bias::Maybe{Tensor}=nothing,
    input::Maybe{Tensor}=nothing, weight::Maybe{Tensor}=nothing, alpha::Real=1.0, beta::Real=1.0,
    options...)
    c_call(Raw.atg_nn_conv_accumulate, Nothing, grad_input, grad_weight, grad_bias, grad_output,
        input, weight, alpha, beta, c_nn_conv_options(c_rank(weight, grad_weight); options...))
end

"A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the input, and scaled by mask. offset and mask have the output's shape but for the channels. With G offset groups, which split the input's channels evenly, those are (G, kernel height, kernel width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask. G follows from offset's shape. options may not be transposed; its groups are the weight's. Wraps `atg_nn_deform_conv2d`.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_deform_conv2d(input::Tensor, offset::Tensor,
    weight::Tensor; mask::Maybe{Tensor}=nothing, bias::Maybe{Tensor}=nothing, options...)
    c_call(Raw.atg_nn_deform_conv2d, Tensor, input, offset, weight, mask, bias,
        c_nn_conv_options(c_rank(weight); options...))
end

"The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are computed. With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient is the slope toward the next greater one. Wraps `atg_nn_deform_conv2d_backward`. The results are: input, offset, weight, mask, bias. The last argument says which of these to compute: input, offset, weight, mask, bias.\n\nA convolution's geometry. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows.\n- `dilation`: The step between a window's elements.\n- `padding_begin`: Zeros before the input. If transposed, elements cut from the start of the output.\n- `padding_end`: Zeros after the input. If transposed, elements cut from the end of the output.\n- `output_padding`: If transposed, elements added to the output's end: fewer than the stride or the dilation.\n- `groups`: How many separate parts the channels form. One for each input channel is depthwise.\n- `transposed`: 1 for a transposed convolution, or 0.\n- `flip_kernel`: 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.\n- `channels`: The axes of the input, the output and their gradients.\n- `weight_order`: The axes of the weight and its gradient."
function nn_deform_conv2d_backward(grad_output::Tensor, input::Tensor, offset::Tensor,
    weight::Tensor; mask::Maybe{Tensor}=nothing, wanted::NTuple{5,Bool}=ntuple(Returns(true), 5),
    options...)
    NamedTuple{(:input, :offset, :weight, :mask, :bias)}(c_call_for(Raw.atg_nn_deform_conv2d_backward,
        Tuple{Tensor,Tensor,Tensor,Tensor,Tensor},
        (wanted[1], wanted[2], wanted[3], wanted[4], wanted[5]), grad_output, input, offset, weight,
        mask, c_nn_conv_options(c_rank(weight); options...)))
end

"Adds the vector bias to input. Wraps `atg_nn_bias_add`."
function nn_bias_add(input::Tensor, bias::Tensor; channel_axis::Integer=1)
    c_call(Raw.atg_nn_bias_add, Tensor, input, bias, channel_axis)
end

"The gradient of any layer's bias: the sum of grad_output over every other axis. Wraps `atg_nn_bias_backward`."
function nn_bias_backward(grad_output::Tensor; channel_axis::Integer=1)
    c_call(Raw.atg_nn_bias_backward, Tensor, grad_output, channel_axis)
end

"Normalises each channel by its own mean and biased variance, then scales it by weight and adds bias. A channel needs at least two values. result_mean and result_invstd, 1 / sqrt(variance + eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input any vector of batch norm may be float32. running_mean and running_var, both given or neither, become (1 - momentum) times themselves plus momentum times the mean and the unbiased variance. Wraps `atg_nn_batch_norm_training`. The results are: output, mean, invstd."
function nn_batch_norm_training!(input::Tensor; weight::Maybe{Tensor}=nothing,
    bias::Maybe{Tensor}=nothing, running_mean::Maybe{Tensor}=nothing,
    running_var::Maybe{Tensor}=nothing, momentum::Real=0.1, eps::Real=1e-05,
    channel_axis::Integer=1)
    NamedTuple{(:output, :mean, :invstd)}(c_call_for(Raw.atg_nn_batch_norm_training,
        Tuple{Tensor,Tensor,Tensor}, (true, true, true), input, weight, bias, running_mean,
        running_var, momentum, eps, channel_axis))
end

"The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are computed. If mean and invstd are both NULL they are computed again, with eps. The vectors' gradients have weight's dtype, or with no weight the input's. Wraps `atg_nn_batch_norm_training_backward`. The results are: input, weight, bias. The last argument says which of these to compute: input, weight, bias."
function nn_batch_norm_training_backward(grad_output::Tensor,
    input::Tensor; weight::Maybe{Tensor}=nothing, mean::Maybe{Tensor}=nothing,
    invstd::Maybe{Tensor}=nothing, eps::Real=1e-05, channel_axis::Integer=1,
    wanted::NTuple{3,Bool}=ntuple(Returns(true), 3))
    NamedTuple{(:input, :weight, :bias)}(c_call_for(Raw.atg_nn_batch_norm_training_backward,
        Tuple{Tensor,Tensor,Tensor}, (wanted[1], wanted[2], wanted[3]), grad_output, input, weight,
        mean, invstd, eps, channel_axis))
end

"Batch normalisation by the given statistics, which do not change. Wraps `atg_nn_batch_norm_inference`."
function nn_batch_norm_inference(input::Tensor, running_mean::Tensor,
    running_var::Tensor; weight::Maybe{Tensor}=nothing, bias::Maybe{Tensor}=nothing,
    eps::Real=1e-05, channel_axis::Integer=1)
    c_call(Raw.atg_nn_batch_norm_inference, Tensor, input, weight, bias, running_mean, running_var,
        eps, channel_axis)
end

"The gradients of atg_nn_batch_norm_inference, with results as in training. Wraps `atg_nn_batch_norm_inference_backward`. The results are: input, weight, bias. The last argument says which of these to compute: input, weight, bias."
function nn_batch_norm_inference_backward(grad_output::Tensor, input::Tensor, running_mean::Tensor,
    running_var::Tensor; weight::Maybe{Tensor}=nothing, eps::Real=1e-05, channel_axis::Integer=1,
    wanted::NTuple{3,Bool}=ntuple(Returns(true), 3))
    NamedTuple{(:input, :weight, :bias)}(c_call_for(Raw.atg_nn_batch_norm_inference_backward,
        Tuple{Tensor,Tensor,Tensor}, (wanted[1], wanted[2], wanted[3]), grad_output, input, weight,
        running_mean, running_var, eps, channel_axis))
end

"Fills result, whose struct_size is set, with what NULL options mean. Wraps `atg_nn_pool_options_defaults`."
function nn_pool_options_defaults()
    c_call(Raw.atg_nn_pool_options_defaults, Raw.atg_nn_pool_options)
end

"Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does: a window with no element of the input gives minus infinity and the index -1. Wraps `atg_nn_max_pool`.\n\nHow windows move. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows. 0 means the kernel's size.\n- `dilation`: The step between a window's elements. Average pooling takes only 1.\n- `padding_begin`: Padding before the input. It may be wider than the kernel.\n- `padding_end`: Padding after the input.\n- `ceil_mode`: 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.\n- `count_padding`: 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.\n- `channels`: The axes of the input, the output, the indices and the gradients."
function nn_max_pool(input::Tensor, kernel_size::ListOf{Integer}; options...)
    c_call(Raw.atg_nn_max_pool, Tensor, nothing, input, c_list(Int64, kernel_size)[1],
        c_length(; kernel_size), c_nn_pool_options(c_rank(kernel_size); options...))
end

"Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does: a window with no element of the input gives minus infinity and the index -1. Wraps `atg_nn_max_pool`. The results are: values, indices.\n\nHow windows move. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows. 0 means the kernel's size.\n- `dilation`: The step between a window's elements. Average pooling takes only 1.\n- `padding_begin`: Padding before the input. It may be wider than the kernel.\n- `padding_end`: Padding after the input.\n- `ceil_mode`: 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.\n- `count_padding`: 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.\n- `channels`: The axes of the input, the output, the indices and the gradients."
function nn_max_pool_with_indices(input::Tensor, kernel_size::ListOf{Integer}; options...)
    NamedTuple{(:values, :indices)}(c_call_for(Raw.atg_nn_max_pool, Tuple{Tensor,Tensor},
        (true, true), input, c_list(Int64, kernel_size)[1], c_length(; kernel_size),
        c_nn_pool_options(c_rank(kernel_size); options...)))
end

"The gradient of atg_nn_max_pool without saved indices: it finds the maxima again. Wraps `atg_nn_max_pool_backward`.\n\nHow windows move. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows. 0 means the kernel's size.\n- `dilation`: The step between a window's elements. Average pooling takes only 1.\n- `padding_begin`: Padding before the input. It may be wider than the kernel.\n- `padding_end`: Padding after the input.\n- `ceil_mode`: 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.\n- `count_padding`: 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.\n- `channels`: The axes of the input, the output, the indices and the gradients."
function nn_max_pool_backward(grad_output::Tensor, input::Tensor,
    kernel_size::ListOf{Integer}; options...)
    c_call(Raw.atg_nn_max_pool_backward, Tensor, grad_output, input, c_list(Int64, kernel_size)[1],
        c_length(; kernel_size), c_nn_pool_options(c_rank(kernel_size); options...))
end

"The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an index out of range is an error. On other devices, where looking would stall, it puts a NaN in result. Wraps `atg_nn_max_pool_backward_from_indices`."
function nn_max_pool_backward_from_indices(grad_output::Tensor, indices::Tensor,
    input_shape::ListOf{Integer}, spatial_ndim::Integer; channels::Maybe{Symbol}=:first)
    c_call(Raw.atg_nn_max_pool_backward_from_indices, Tensor, grad_output, indices,
        c_list(Int64, input_shape)[1], c_length(; input_shape), spatial_ndim,
        c_enum(Raw.atg_nn_channels_names, channels))
end

"Each window's mean. A window in which nothing counts gives 0. Wraps `atg_nn_avg_pool`.\n\nHow windows move. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows. 0 means the kernel's size.\n- `dilation`: The step between a window's elements. Average pooling takes only 1.\n- `padding_begin`: Padding before the input. It may be wider than the kernel.\n- `padding_end`: Padding after the input.\n- `ceil_mode`: 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.\n- `count_padding`: 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.\n- `channels`: The axes of the input, the output, the indices and the gradients."
function nn_avg_pool(input::Tensor, kernel_size::ListOf{Integer}; options...)
    c_call(Raw.atg_nn_avg_pool, Tensor, input, c_list(Int64, kernel_size)[1],
        c_length(; kernel_size), c_nn_pool_options(c_rank(kernel_size); options...))
end

"The gradient of atg_nn_avg_pool, from the input's shape alone. Wraps `atg_nn_avg_pool_backward`.\n\nHow windows move. Each array has an element for each spatial axis, from index 0; the rest are not read. No element, and no padded axis, may exceed 2^29. These are keywords too:\n\n- `stride`: The step between windows. 0 means the kernel's size.\n- `dilation`: The step between a window's elements. Average pooling takes only 1.\n- `padding_begin`: Padding before the input. It may be wider than the kernel.\n- `padding_end`: Padding after the input.\n- `ceil_mode`: 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.\n- `count_padding`: 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.\n- `channels`: The axes of the input, the output, the indices and the gradients."
function nn_avg_pool_backward(grad_output::Tensor, input_shape::ListOf{Integer},
    kernel_size::ListOf{Integer}; options...)
    c_call(Raw.atg_nn_avg_pool_backward, Tensor, grad_output, c_list(Int64, input_shape)[1],
        c_length(; input_shape), c_list(Int64, kernel_size)[1], c_length(; kernel_size),
        c_nn_pool_options(c_rank(kernel_size); options...))
end

"Max pooling to a given size. On an axis of n elements, output i of m covers those from floor(i * n / m) up to, but not including, ceil((i + 1) * n / m). Wraps `atg_nn_adaptive_max_pool`. The results are: values, indices."
function nn_adaptive_max_pool(input::Tensor,
    output_size::ListOf{Integer}; channels::Maybe{Symbol}=:first)
    NamedTuple{(:values, :indices)}(c_call_for(Raw.atg_nn_adaptive_max_pool, Tuple{Tensor,Tensor},
        (true, true), input, c_list(Int64, output_size)[1], c_length(; output_size),
        c_enum(Raw.atg_nn_channels_names, channels)))
end

"The gradient of atg_nn_adaptive_max_pool without saved indices. Wraps `atg_nn_adaptive_max_pool_backward`."
function nn_adaptive_max_pool_backward(grad_output::Tensor, input::Tensor,
    spatial_ndim::Integer; channels::Maybe{Symbol}=:first)
    c_call(Raw.atg_nn_adaptive_max_pool_backward, Tensor, grad_output, input, spatial_ndim,
        c_enum(Raw.atg_nn_channels_names, channels))
end

"Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool. Wraps `atg_nn_adaptive_avg_pool`."
function nn_adaptive_avg_pool(input::Tensor,
    output_size::ListOf{Integer}; channels::Maybe{Symbol}=:first)
    c_call(Raw.atg_nn_adaptive_avg_pool, Tensor, input, c_list(Int64, output_size)[1],
        c_length(; output_size), c_enum(Raw.atg_nn_channels_names, channels))
end

"The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone. Wraps `atg_nn_adaptive_avg_pool_backward`."
function nn_adaptive_avg_pool_backward(grad_output::Tensor, input_shape::ListOf{Integer},
    spatial_ndim::Integer; channels::Maybe{Symbol}=:first)
    c_call(Raw.atg_nn_adaptive_avg_pool_backward, Tensor, grad_output,
        c_list(Int64, input_shape)[1], c_length(; input_shape), spatial_ndim,
        c_enum(Raw.atg_nn_channels_names, channels))
end

"Fills result, whose struct_size is set, with the default options. Wraps `atg_nn_prepared_options_defaults`."
function nn_prepared_options_defaults()
    c_call(Raw.atg_nn_prepared_options_defaults, Raw.atg_nn_prepared_options)
end

"Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device. weight is [out_channels, in_channels / groups, kernel...], and bias [out_channels]. Each list has one value for all axes, or one for each, of at most 65536. If not given, stride and dilation are 1, padding_begin is 0, and padding_end is the same as padding_begin. Wraps `atg_nn_prepared_conv`.\n\nWhat a prepared layer does besides its weight and bias. The tensors are borrowed for the call. These are keywords too:\n\n- `norm_mean`: A batch norm's running mean, one value for each output channel, or NULL for no batch norm.\n- `norm_variance`: Its running variance, given exactly when norm_mean is.\n- `norm_weight`: Its scale, or NULL for ones.\n- `norm_bias`: Its shift, or NULL for zeros.\n- `norm_eps`: What it adds to the variance.\n- `negative_slope`: The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.\n- `activation`: Applied after the residual is added.\n- `dtype`: The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16 or float64. The batch norm is folded in before the parameters are rounded to it.\n- `path`: The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one."
function nn_prepared_conv(weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding_begin::Maybe{ListOf{Integer}}=nothing,
    padding_end::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    groups::Integer=1, options...)
    c_call(Raw.atg_nn_prepared_conv, PreparedLayer, weight, bias, c_list(Int64, stride)[1],
        c_length(; stride), c_list(Int64, padding_begin)[1], c_length(; padding_begin),
        c_list(Int64, padding_end)[1], c_length(; padding_end), c_list(Int64, dilation)[1],
        c_length(; dilation), groups, c_nn_prepared_options(; options...))
end

"Prepares a linear layer on the weight's device. weight is [out_features, in_features], and bias [out_features]. Wraps `atg_nn_prepared_linear`.\n\nWhat a prepared layer does besides its weight and bias. The tensors are borrowed for the call. These are keywords too:\n\n- `norm_mean`: A batch norm's running mean, one value for each output channel, or NULL for no batch norm.\n- `norm_variance`: Its running variance, given exactly when norm_mean is.\n- `norm_weight`: Its scale, or NULL for ones.\n- `norm_bias`: Its shift, or NULL for zeros.\n- `norm_eps`: What it adds to the variance.\n- `negative_slope`: The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.\n- `activation`: Applied after the residual is added.\n- `dtype`: The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16 or float64. The batch norm is folded in before the parameters are rounded to it.\n- `path`: The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one."
function nn_prepared_linear(weight::Tensor; bias::Maybe{Tensor}=nothing, options...)
    c_call(Raw.atg_nn_prepared_linear, PreparedLayer, weight, bias,
        c_nn_prepared_options(; options...))
end

"Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis may be left out, and [..., in_features] for a linear layer. residual has the result's shape. Both have the layer's dtype and device, may have any strides, and must not require grad. The result's channels may be last in memory. The thread's grad and autocast modes have no effect. Wraps `atg_nn_prepared_run`."
function nn_prepared_run(self::PreparedLayer, input::Tensor; residual::Maybe{Tensor}=nothing)
    c_call(Raw.atg_nn_prepared_run, Tensor, self, input, residual)
end

"The same, but writes over residual, which saves a copy. It may share memory with input. If an argument is refused, residual is unchanged. Wraps `atg_nn_prepared_run_in_place`."
function nn_prepared_run_in_place!(self::PreparedLayer, input::Tensor, residual::Tensor)
    c_call(Raw.atg_nn_prepared_run_in_place, Tensor, self, input, residual)
end

"The path that a layer runs on. It never changes. Wraps `atg_nn_prepared_path`."
function nn_prepared_path(self::PreparedLayer)
    c_call(Raw.atg_nn_prepared_path, EnumResult{:atg_prepared_path_names,Raw.atg_prepared_path},
        self)
end

"input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows weight and bias only. On the CPU an index out of range is an error. On other devices, where looking would stall, it puts NaNs in result; the functions below wait for the device anyway, and always refuse it. Wraps `atg_nn_sparse_linear`."
function nn_sparse_linear(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing)
    c_call(Raw.atg_nn_sparse_linear, Tensor, input, weight, bias)
end

"Adds scale times their gradients to grad_weight and grad_bias. Each touched column of grad_weight also gains weight_decay times that of weight, once. weight may be NULL if weight_decay is 0. Wraps `atg_nn_sparse_linear_accumulate`."
function nn_sparse_linear_accumulate!(grad_weight::Tensor, grad_output::Tensor,
    input::Tensor; grad_bias::Maybe{Tensor}=nothing, weight::Maybe{Tensor}=nothing, scale::Real=1.0,
    weight_decay::Real=0.0)
    c_call(Raw.atg_nn_sparse_linear_accumulate, Nothing, grad_weight, grad_bias, grad_output, input,
        weight, scale, weight_decay)
end

"Zeroes the touched columns of grad_weight, and all of grad_bias. Wraps `atg_nn_sparse_linear_zero_grad`."
function nn_sparse_linear_zero_grad!(grad_weight::Tensor,
    input::Tensor; grad_bias::Maybe{Tensor}=nothing)
    c_call(Raw.atg_nn_sparse_linear_zero_grad, Nothing, grad_weight, grad_bias, input)
end

"Subtracts learning_rate times their gradients from the touched columns of weight, once each, and from bias. bias and grad_bias are both given or neither. Wraps `atg_nn_sparse_linear_update`."
function nn_sparse_linear_update!(weight::Tensor, grad_weight::Tensor, input::Tensor,
    learning_rate::Real; bias::Maybe{Tensor}=nothing, grad_bias::Maybe{Tensor}=nothing)
    c_call(Raw.atg_nn_sparse_linear_update, Nothing, weight, bias, grad_weight, grad_bias, input,
        learning_rate)
end

"softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch, key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries, value_size), and may have its queries before its heads in memory. Wraps `atg_nn_attention`.\n\nThe options of atg_nn_attention. These are keywords too:\n\n- `scale`: What the scores are multiplied by, or 0 for 1 / sqrt(size).\n- `causal`: It applies together with any mask."
function nn_attention(query::Tensor, key::Tensor, value::Tensor; mask::Maybe{Tensor}=nothing,
    options...)
    c_call(Raw.atg_nn_attention, Tensor, query, key, value, mask,
        c_nn_attention_options(; options...))
end

"(input - mean) / sqrt(variance + eps) * weight + bias, over the last axis. Wraps `atg_nn_layer_norm`."
function nn_layer_norm(input::Tensor; weight::Maybe{Tensor}=nothing, bias::Maybe{Tensor}=nothing,
    eps::Real=1e-05)
    c_call(Raw.atg_nn_layer_norm, Tensor, input, weight, bias, eps)
end

"input / sqrt(mean of its squares + eps) * weight, over the last axis. Wraps `atg_nn_rms_norm`."
function nn_rms_norm(input::Tensor, eps::Real; weight::Maybe{Tensor}=nothing)
    c_call(Raw.atg_nn_rms_norm, Tensor, input, weight, eps)
end

"Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm. Wraps `atg_optimizer_options_defaults`."
function optimizer_options_defaults(algorithm::Symbol)
    c_call(Raw.atg_optimizer_options_defaults, Raw.atg_optimizer_options,
        c_enum(Raw.atg_optimizer_algorithm_names, algorithm))
end

"Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and of a floating-point or complex dtype. It shares them with the caller. NULL options are the defaults. Wraps `atg_optimizer_new`."
function optimizer_new(algorithm::Symbol,
    parameters::ListOf{Tensor}; options::Maybe{Raw.atg_optimizer_options}=nothing)
    c_call(Raw.atg_optimizer_new, Optimizer, c_enum(Raw.atg_optimizer_algorithm_names, algorithm),
        c_handles(parameters, Tensor)[1], c_length(; parameters), c_struct(options))
end

"Adds a group of parameters that are in no other, and gives its number. NULL options are those that the optimizer was made with. Wraps `atg_optimizer_add_group`."
function optimizer_add_group!(self::Optimizer,
    parameters::ListOf{Tensor}; options::Maybe{Raw.atg_optimizer_options}=nothing)
    c_call(Raw.atg_optimizer_add_group, IntResult{Csize_t}, self, c_handles(parameters, Tensor)[1],
        c_length(; parameters), c_struct(options))
end

"Appends parameters that are in no group to one that exists. They start with no state, and L-BFGS forgets its history. Wraps `atg_optimizer_add_parameters`."
function optimizer_add_parameters!(self::Optimizer, group::Integer, parameters::ListOf{Tensor})
    c_call(Raw.atg_optimizer_add_parameters, Nothing, self, group, c_handles(parameters, Tensor)[1],
        c_length(; parameters))
end

"The number of groups. Wraps `atg_optimizer_group_count`."
function optimizer_group_count(self::Optimizer)
    c_call(Raw.atg_optimizer_group_count, IntResult{Csize_t}, self)
end

"A group's parameters. Wraps `atg_optimizer_group_parameters`."
function optimizer_group_parameters(self::Optimizer, group::Integer)
    c_call(Raw.atg_optimizer_group_parameters, Vector{Tensor}, self, group)
end

"Fills result, whose struct_size is set, with a group's options. Wraps `atg_optimizer_group_options`."
function optimizer_group_options(self::Optimizer, group::Integer)
    c_call(Raw.atg_optimizer_group_options, Raw.atg_optimizer_options, self, group)
end

"Replaces a group's options. The state that it has built up stays. Wraps `atg_optimizer_set_group_options`."
function optimizer_set_group_options!(self::Optimizer, group::Integer,
    options::Raw.atg_optimizer_options)
    c_call(Raw.atg_optimizer_set_group_options, Nothing, self, group, c_struct(options))
end

"A group's learning rate. Wraps `atg_optimizer_learning_rate`."
function optimizer_learning_rate(self::Optimizer; group::Integer=0)
    c_call(Raw.atg_optimizer_learning_rate, Float64, self, group)
end

"Sets a group's learning rate. Wraps `atg_optimizer_set_learning_rate`."
function optimizer_set_learning_rate!(self::Optimizer, group::Integer, learning_rate::Real)
    c_call(Raw.atg_optimizer_set_learning_rate, Nothing, self, group, learning_rate)
end

"Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with no weight decay takes sparse gradients; the others refuse them before they change anything. Wraps `atg_optimizer_step`."
function optimizer_step!(self::Optimizer)
    c_call(Raw.atg_optimizer_step, Nothing, self)
end

"Steps from the stored gradients and the loss, one real number, that they belong to. If result_again is true, the step is not over: clear the gradients, compute the loss and its gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its step is over, it keeps the options that the step began with, gives no state and takes no parameters. Wraps `atg_optimizer_step_with_loss`."
function optimizer_step_with_loss!(self::Optimizer, loss::Tensor)
    c_call(Raw.atg_optimizer_step_with_loss, Bool, self, loss)
end

"Gives up a step that is not over, if there is one: the parameters and the state go back to what they were before it. Wraps `atg_optimizer_cancel_step`."
function optimizer_cancel_step!(self::Optimizer)
    c_call(Raw.atg_optimizer_cancel_step, Nothing, self)
end

"Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL. Wraps `atg_optimizer_zero_grad`."
function optimizer_zero_grad!(self::Optimizer)
    c_call(Raw.atg_optimizer_zero_grad, Nothing, self)
end

"A copy of every group's options and state, without the parameters, as named tensors for atg_checkpoint_save. Every name starts with prefix, and NULL means \"optimizer.\". Wraps `atg_optimizer_state`."
function optimizer_state(self::Optimizer; prefix::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_optimizer_state, TensorList, self, prefix)
end

"Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix. The algorithm, the sizes of the groups and the shapes of the parameters must be the same; their device and precision may differ. On failure nothing changes. Wraps `atg_optimizer_set_state`."
function optimizer_set_state!(self::Optimizer,
    state::TensorList; prefix::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_optimizer_set_state, Nothing, self, state, prefix)
end

"Seeds the default generator of every device, as torch.manual_seed does. Wraps `atg_random_seed`."
function random_seed(seed::Integer)
    c_call(Raw.atg_random_seed, Nothing, seed)
end

"Makes a generator with a state of its own. ATG_DEFAULT means the CPU. Wraps `atg_generator_new`."
function generator_new(seed::Integer; device::Maybe{AbstractString}="cpu")
    c_call(Raw.atg_generator_new, Generator, c_device(device), seed)
end

"The generator that operators on a device use when given none. ATG_DEFAULT means the CPU. Wraps `atg_generator_default`."
function generator_default(; device::Maybe{AbstractString}="cpu")
    c_call(Raw.atg_generator_default, Generator, c_device(device))
end

"The seed that the generator last started from. Wraps `atg_generator_seed`."
function generator_seed(self::Generator)
    c_call(Raw.atg_generator_seed, UInt64, self)
end

"Restarts the generator from a seed. Wraps `atg_generator_set_seed`."
function generator_set_seed!(self::Generator, seed::Integer)
    c_call(Raw.atg_generator_set_seed, Nothing, self, seed)
end

"A copy of the generator's state, as a uint8 tensor on the CPU. Wraps `atg_generator_state`."
function generator_state(self::Generator)
    c_call(Raw.atg_generator_state, Tensor, self)
end

"Returns the generator to a state from atg_generator_state. Wraps `atg_generator_set_state`."
function generator_set_state!(self::Generator, state::Tensor)
    c_call(Raw.atg_generator_set_state, Nothing, self, state)
end

"Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it cannot use the values of the inputs, or of what is computed from them. names is empty, or has an identifier for each input. Wraps `atg_recording_begin`."
function recording_begin(inputs::ListOf{Tensor}; names::Maybe{ListOf{AbstractString}}=nothing)
    c_call(Raw.atg_recording_begin, Recording, c_handles(inputs, Tensor)[1], c_length(; inputs),
        c_strings(names), c_length(; names))
end

"Sets the recording that this thread's calls go to; NULL, or one that has ended, means none. Several threads may have the same one. A host whose tasks change threads sets it around each call. Wraps `atg_recording_set_current`."
function recording_set_current(; recording::Maybe{Recording}=nothing)
    c_call(Raw.atg_recording_set_current, Nothing, recording)
end

"Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported. Its \"forward\" returns the one output or a tuple of them, or a dictionary if names has one for each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and writes to those that they wrote to, so no other thread may use the module while the host uses them. Wraps `atg_recording_end`.\n\nHow to load a model. Zero is every field's default. These are keywords too:\n\n- `unoptimized`: 1 runs the model's operators as they were saved. An exported or recorded module is otherwise optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites each method during its first calls, which makes those slow.\n- `exact`: 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.\n- `int8`: 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as ATG_PREPARED_PATH_INT8 does.\n- `own_tensors`: 1 gives a recorded module copies of the tensors that its calls used, so that it shares none with the host. Other modules always have their own."
function recording_end(self::Recording,
    outputs::ListOf{Tensor}; names::Maybe{ListOf{AbstractString}}=nothing, options...)
    c_call(Raw.atg_recording_end, TorchModule, self, c_handles(outputs, Tensor)[1],
        c_length(; outputs), c_strings(names), c_length(; names), c_module_options(; options...))
end

"The ABI version of the loaded library. It serves every program built for this version or a lower. Wraps `atg_abi_version`."
function abi_version()
    Raw.atg_abi_version()
end

"The release of the loaded library, such as \"1.1.0\". Valid for ever. Wraps `atg_version`."
function version()
    unsafe_string(Raw.atg_version())
end

"The LibTorch version that the library was built against, such as \"2.14.1\". Valid for ever. Wraps `atg_torch_version_built`."
function torch_version_built()
    unsafe_string(Raw.atg_torch_version_built())
end

"The LibTorch version in this process. Valid for ever. If it differs from atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH. Wraps `atg_torch_version_loaded`."
function torch_version_loaded()
    unsafe_string(Raw.atg_torch_version_loaded())
end

"Whether LibTorch has a part: \"cuda\", \"cudart\", \"cudnn\", \"cusolver\", \"hip\", \"ipu\", \"lapack\", \"lazy\", \"magma\", \"mkl\", \"mkldnn\", \"mps\", \"openmp\" or \"xla\". Wraps `atg_torch_has`."
function torch_has(part::AbstractString)
    c_call(Raw.atg_torch_has, Bool, part)
end

"The version of \"cudart\" or \"cudnn\", as one number in that library's own way. Wraps `atg_torch_part_version`."
function torch_part_version(part::AbstractString)
    c_call(Raw.atg_torch_part_version, IntResult{Int64}, part)
end

"The library that runs quantized operators, such as \"x86\", \"fbgemm\" or \"qnnpack\". Wraps `atg_torch_quantized_engine`."
function torch_quantized_engine()
    c_call(Raw.atg_torch_quantized_engine, String)
end

"Chooses that library for the process, as torch.backends.quantized.engine does. Call it before loading a quantized model, while no other thread runs an operator. Wraps `atg_torch_set_quantized_engine`."
function torch_set_quantized_engine(name::AbstractString)
    c_call(Raw.atg_torch_set_quantized_engine, Nothing, name)
end

"Whether the function with this C name works in this build. It is false for one that can only return ATG_ERR_UNSUPPORTED, and for a name that this release does not know. Wraps `atg_function_available`."
function function_available(name::AbstractString)
    c_call(Raw.atg_function_available, Bool, name)
end

"Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All threads share the queue, which keeps the latest 256. Wraps `atg_warning_poll`."
function warning_poll()
    c_call(Raw.atg_warning_poll, String)
end

"How many warnings were pushed out of the full queue unread. Wraps `atg_warnings_dropped`."
function warnings_dropped()
    Raw.atg_warnings_dropped()
end

"The number of threads that one CPU kernel may use. Wraps `atg_threads_get`."
function threads_get()
    c_call(Raw.atg_threads_get, IntResult{Int32})
end

"Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread. Wraps `atg_threads_set`."
function threads_set(count::Integer)
    c_call(Raw.atg_threads_set, Nothing, count)
end

"The number of threads that run the tasks which a TorchScript model forks. Wraps `atg_threads_interop`."
function threads_interop()
    c_call(Raw.atg_threads_interop, IntResult{Int32})
end

"Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set or a task is first forked; after that, any other count is refused. Wraps `atg_threads_set_interop`."
function threads_set_interop(count::Integer)
    c_call(Raw.atg_threads_set_interop, Nothing, count)
end

"Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end; ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may be using the library. It can be repeated but not undone. Errors stay readable. Wraps `atg_shutdown`."
function shutdown(timeout_ms::Integer)
    c_call(Raw.atg_shutdown, Nothing, timeout_ms)
end

"An object of a TorchScript class as a module, which gives its methods and attributes. Wraps `atg_module_from_object`."
function module_from_object(object::Value)
    c_call(Raw.atg_module_from_object, TorchModule, object)
end

"Makes an object of a class that a TorchScript module's file defines, such as \"__torch__.Pair\". Wraps `atg_module_new_object`."
function module_new_object(self::TorchModule, class_name::AbstractString, arguments::ListOf{Value})
    c_call(Raw.atg_module_new_object, Value, self, class_name, c_handles(arguments, Value)[1],
        c_length(; arguments))
end

"Gives the settings in result, whose struct_size is set, and replaces them with settings unless that is NULL. The two may be the same struct. On failure nothing changes. Change them only while no other thread runs a method. Wraps `atg_script_settings_swap`."
function script_settings_swap(; settings::Maybe{Raw.atg_script_settings}=nothing)
    c_call(Raw.atg_script_settings_swap, Raw.atg_script_settings, c_struct(settings))
end

"Gives the settings in result, whose struct_size is set, and replaces them with settings unless that is NULL. The two may be the same struct. On failure nothing changes. Change them only while no other thread runs an operator. Wraps `atg_settings_swap`."
function settings_swap(; settings::Maybe{Raw.atg_settings}=nothing)
    c_call(Raw.atg_settings_swap, Raw.atg_settings, c_struct(settings))
end

"Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and dtype need. A device of ATG_DEFAULT means the CPU. Wraps `atg_tensor_from_data`."
function tensor_from_data(data::DenseVector{UInt8}, shape::ListOf{Integer},
    dtype::DType; device::Maybe{AbstractString}="cpu")
    c_call(Raw.atg_tensor_from_data, Tensor, data, c_length(; data), c_list(Int64, shape)[1],
        c_length(; shape), c_dtype(dtype), c_device(device))
end

"Another handle to the same tensor, to be released on its own. Wraps `atg_tensor_retain`."
function tensor_retain(self::Tensor)
    c_call(Raw.atg_tensor_retain, Tensor, self)
end

"The number of axes. Wraps `atg_tensor_ndim`."
function tensor_ndim(self::Tensor)
    c_call(Raw.atg_tensor_ndim, IntResult{Csize_t}, self)
end

"The size of each axis. capacity, in elements, must be at least the number of axes. Wraps `atg_tensor_shape`."
function tensor_shape(self::Tensor)
    result = Vector{Int64}(undef, c_call(Raw.atg_tensor_ndim, Csize_t, self))
    c_call(Raw.atg_tensor_shape, Nothing, result, length(result), self)
    result
end

"The step along each axis, in elements. capacity must be at least the number of axes. Wraps `atg_tensor_strides`."
function tensor_strides(self::Tensor)
    result = Vector{Int64}(undef, c_call(Raw.atg_tensor_ndim, Csize_t, self))
    c_call(Raw.atg_tensor_strides, Nothing, result, length(result), self)
    result
end

"The number of elements. Wraps `atg_tensor_numel`."
function tensor_numel(self::Tensor)
    c_call(Raw.atg_tensor_numel, IntResult{Int64}, self)
end

"The number of bytes that atg_tensor_read gives. Wraps `atg_tensor_nbytes`."
function tensor_nbytes(self::Tensor)
    c_call(Raw.atg_tensor_nbytes, IntResult{Csize_t}, self)
end

"The element type. Wraps `atg_tensor_dtype`."
function tensor_dtype(self::Tensor)
    c_call(Raw.atg_tensor_dtype, DTypeResult, self)
end

"The device that holds the data. Wraps `atg_tensor_device`."
function tensor_device(self::Tensor)
    c_call(Raw.atg_tensor_device, DeviceResult, self)
end

"Whether the tensor is dense, or which sparse form it has. Wraps `atg_tensor_layout`."
function tensor_layout(self::Tensor)
    c_call(Raw.atg_tensor_layout, EnumResult{:atg_layout_names,Raw.atg_layout}, self)
end

"Whether autograd records operations on the tensor. Wraps `atg_tensor_requires_grad`."
function tensor_requires_grad(self::Tensor)
    c_call(Raw.atg_tensor_requires_grad, Bool, self)
end

"The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from it. It is valid while the storage lives and is not resized. A conjugate or negative view is refused, as its memory does not hold its values. Wraps `atg_tensor_data`."
function tensor_data(self::Tensor)
    c_call(Raw.atg_tensor_data, Ptr{Cvoid}, self)
end

"Whether two dense tensors are views of one storage, even if they have no element in common. Wraps `atg_tensor_shares_storage`."
function tensor_shares_storage(self::Tensor, other::Tensor)
    c_call(Raw.atg_tensor_shares_storage, Bool, self, other)
end

"Whether two handles name one tensor, as `is` does in Python. An in-place operator's result and its argument do; a view and its base do not. Wraps `atg_tensor_is_same`."
function tensor_is_same(self::Tensor, other::Tensor)
    c_call(Raw.atg_tensor_is_same, Bool, self, other)
end

"The values, shape, dtype and device as text for people. Values that differ are spelled differently, in any locale. Past 1000 elements it is abridged. Wraps `atg_tensor_format`."
function tensor_format(self::Tensor)
    c_call(Raw.atg_tensor_format, String, self)
end

"As atg_tensor_format, with this many decimals, up to 100, in each number that is not an integer. Wraps `atg_tensor_format_fixed`."
function tensor_format_fixed(self::Tensor, decimals::Integer)
    c_call(Raw.atg_tensor_format_fixed, String, self, decimals)
end

"The bytes in one element. Wraps `atg_dtype_size`."
function dtype_size(dtype::DType)
    c_call(Raw.atg_dtype_size, IntResult{Csize_t}, c_dtype(dtype))
end

"PyTorch's name for a dtype, such as \"float32\". Valid for ever. Wraps `atg_dtype_name`."
function dtype_name(dtype::DType)
    c_call(Raw.atg_dtype_name, BorrowedText, c_dtype(dtype))
end

"Makes an empty queue. It never drops a notice, and may be released before its tensors. Wraps `atg_notice_queue_new`."
function notice_queue_new()
    c_call(Raw.atg_notice_queue_new, NoticeQueue)
end

"Takes the oldest notice. With none waiting, result_found is false and result_ticket 0. Wraps `atg_notice_queue_poll`. The results are: found, ticket."
function notice_queue_poll(self::NoticeQueue)
    NamedTuple{(:found, :ticket)}(c_call_for(Raw.atg_notice_queue_poll, Tuple{Bool,UInt64},
        (true, true), self))
end

"Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is copied. Names other than \"\" must differ. Wraps `atg_tensor_list_new`."
function tensor_list_new(tensors::ListOf{Tensor}; names::Maybe{ListOf{AbstractString}}=nothing)
    c_call(Raw.atg_tensor_list_new, TensorList, c_handles(tensors, Tensor)[1],
        c_length(; tensors, names), c_strings(names))
end

"The number of tensors. Wraps `atg_tensor_list_size`."
function tensor_list_size(self::TensorList)
    c_call(Raw.atg_tensor_list_size, IntResult{Csize_t}, self)
end

"A new handle to the tensor at an index from 0, or NULL if that tensor is undefined. Wraps `atg_tensor_list_get`."
function tensor_list_get(self::TensorList, index::Integer)
    c_call(Raw.atg_tensor_list_get, Tensor, self, index)
end

"The name at an index, or \"\" if it has none. Valid until self is released. Wraps `atg_tensor_list_name`."
function tensor_list_name(self::TensorList, index::Integer)
    c_call(Raw.atg_tensor_list_name, BorrowedText, self, index)
end

"A new handle to the tensor with this name. It is an error if there is none. Wraps `atg_tensor_list_find`."
function tensor_list_find(self::TensorList, name::AbstractString)
    c_call(Raw.atg_tensor_list_find, Tensor, self, name)
end

"Whether this handle is the only way to the tensor and its memory: no other handle, view, list, graph or model has either. It is false for a tensor that autograd knows, or that is not dense, is quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own. Wraps `atg_tensor_is_exclusive`."
function tensor_is_exclusive(self::Tensor)
    c_call(Raw.atg_tensor_is_exclusive, Bool, self)
end

"A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization scales. Wraps `atg_tensor_deep_copy`."
function tensor_deep_copy(self::Tensor)
    c_call(Raw.atg_tensor_deep_copy, Tensor, self)
end

"A copy of a dense tensor that shares its memory until either is written to. Memory that LibTorch did not allocate is copied at once. The first call changes self's storage; after it, any number of threads may make copies at once while nothing writes to self. Wraps `atg_tensor_copy_on_write`."
function tensor_copy_on_write(self::Tensor)
    c_call(Raw.atg_tensor_copy_on_write, Tensor, self)
end

"Fills result, whose struct_size is set, with the mode that a new thread has. Wraps `atg_thread_mode_defaults`."
function thread_mode_defaults()
    c_call(Raw.atg_thread_mode_defaults, Raw.atg_thread_mode)
end

"Python's None. Wraps `atg_value_none`."
function value_none()
    c_call(Raw.atg_value_none, Value)
end

"A bool. Wraps `atg_value_from_bool`."
function value_from_bool(value::Bool)
    c_call(Raw.atg_value_from_bool, Value, value)
end

"An integer. Wraps `atg_value_from_int`."
function value_from_int(value::Integer)
    c_call(Raw.atg_value_from_int, Value, value)
end

"A real number. Wraps `atg_value_from_real`."
function value_from_real(value::Real)
    c_call(Raw.atg_value_from_real, Value, value)
end

"A bool, integer, real or complex number. Wraps `atg_value_from_scalar`."
function value_from_scalar(value::Number)
    c_call(Raw.atg_value_from_scalar, Value, c_scalar(value))
end

"A copy of a string. Wraps `atg_value_from_string`."
function value_from_string(value::AbstractString)
    c_call(Raw.atg_value_from_string, Value, value)
end

"A value that shares a tensor. Wraps `atg_value_from_tensor`."
function value_from_tensor(value::Tensor)
    c_call(Raw.atg_value_from_tensor, Value, value)
end

"A dtype. A schema's ScalarType takes this, not an integer. Wraps `atg_value_from_dtype`."
function value_from_dtype(value::DType)
    c_call(Raw.atg_value_from_dtype, Value, c_dtype(value))
end

"A layout. Wraps `atg_value_from_layout`."
function value_from_layout(value::Symbol)
    c_call(Raw.atg_value_from_layout, Value, c_enum(Raw.atg_layout_names, value))
end

"A memory format. Wraps `atg_value_from_memory_format`."
function value_from_memory_format(value::Symbol)
    c_call(Raw.atg_value_from_memory_format, Value, c_enum(Raw.atg_memory_format_names, value))
end

"A device. Wraps `atg_value_from_device`."
function value_from_device(value::AbstractString)
    c_call(Raw.atg_value_from_device, Value, c_device(value))
end

"An object that shares a generator. Wraps `atg_value_from_generator`."
function value_from_generator(value::Generator)
    c_call(Raw.atg_value_from_generator, Value, value)
end

"A list of integers, such as a shape. Wraps `atg_value_from_ints`."
function value_from_ints(items::ListOf{Integer})
    c_call(Raw.atg_value_from_ints, Value, c_list(Int64, items)[1], c_length(; items))
end

"A list. Wraps `atg_value_list`."
function value_list(items::ListOf{Value})
    c_call(Raw.atg_value_list, Value, c_handles(items, Value)[1], c_length(; items))
end

"A tuple. Wraps `atg_value_tuple`."
function value_tuple(items::ListOf{Value})
    c_call(Raw.atg_value_tuple, Value, c_handles(items, Value)[1], c_length(; items))
end

"A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ. Wraps `atg_value_dict`."
function value_dict(keys::ListOf{Value}, items::ListOf{Value})
    c_call(Raw.atg_value_dict, Value, c_handles(keys, Value)[1], c_handles(items, Value)[1],
        c_length(; keys, items))
end

"Another handle to the same value, to be released on its own. Wraps `atg_value_retain`."
function value_retain(self::Value)
    c_call(Raw.atg_value_retain, Value, self)
end

"What the value holds. Wraps `atg_value_kind_of`."
function value_kind_of(self::Value)
    c_call(Raw.atg_value_kind_of, EnumResult{:atg_value_kind_names,Raw.atg_value_kind}, self)
end

"A bool's value. Wraps `atg_value_to_bool`."
function value_to_bool(self::Value)
    c_call(Raw.atg_value_to_bool, Bool, self)
end

"An integer's value. Past INT64_MAX, read it as a scalar. Wraps `atg_value_to_int`."
function value_to_int(self::Value)
    c_call(Raw.atg_value_to_int, IntResult{Int64}, self)
end

"A real number's value. Wraps `atg_value_to_real`."
function value_to_real(self::Value)
    c_call(Raw.atg_value_to_real, Float64, self)
end

"The value of a bool, integer, real or complex number. Wraps `atg_value_to_scalar`."
function value_to_scalar(self::Value)
    c_call(Raw.atg_value_to_scalar, Number, self)
end

"A string's bytes, valid until self is released, and their number without the closing NUL. Wraps `atg_value_to_string`."
function value_to_string(self::Value)
    c_call(Raw.atg_value_to_string, CountedText, self)
end

"A new handle to the tensor. Wraps `atg_value_to_tensor`."
function value_to_tensor(self::Value)
    c_call(Raw.atg_value_to_tensor, Tensor, self)
end

"A dtype's value. Wraps `atg_value_to_dtype`."
function value_to_dtype(self::Value)
    c_call(Raw.atg_value_to_dtype, DTypeResult, self)
end

"A layout's value. Wraps `atg_value_to_layout`."
function value_to_layout(self::Value)
    c_call(Raw.atg_value_to_layout, EnumResult{:atg_layout_names,Raw.atg_layout}, self)
end

"A memory format's value. Wraps `atg_value_to_memory_format`."
function value_to_memory_format(self::Value)
    c_call(Raw.atg_value_to_memory_format,
        EnumResult{:atg_memory_format_names,Raw.atg_memory_format}, self)
end

"A device's value. Wraps `atg_value_to_device`."
function value_to_device(self::Value)
    c_call(Raw.atg_value_to_device, DeviceResult, self)
end

"The number of items in a list, tuple or dictionary. Wraps `atg_value_size`."
function value_size(self::Value)
    c_call(Raw.atg_value_size, IntResult{Csize_t}, self)
end

"The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list of bools, integers, real numbers or tensors that a call gave still tells which. Wraps `atg_value_item_kind`."
function value_item_kind(self::Value)
    c_call(Raw.atg_value_item_kind, EnumResult{:atg_value_kind_names,Raw.atg_value_kind}, self)
end

"The item of a list, tuple or dictionary at an index from 0. Wraps `atg_value_item`."
function value_item(self::Value, index::Integer)
    c_call(Raw.atg_value_item, Value, self, index)
end

"The key at an index: a dictionary's key, a named tuple's field name, or else None. Wraps `atg_value_key`."
function value_key(self::Value, index::Integer)
    c_call(Raw.atg_value_key, Value, self, index)
end

"The item whose key is this string. It is an error if there is none. Wraps `atg_value_find`."
function value_find(self::Value, key::AbstractString)
    c_call(Raw.atg_value_find, Value, self, key)
end
