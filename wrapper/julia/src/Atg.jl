"LibTorch's tensors, operators and training, through libatg."
module Atg

using Base.ScopedValues: ScopedValues, ScopedValue, with
using Libdl: dlopen, dlpath, dlsym
using Serialization: Serialization, AbstractSerializer

export Ops, AtgError, Tensor, asarray, free!, item, to
export no_grad, with_grad, inference_mode, autocast, grad_enabled
export requires_grad, requires_grad!, backward!, grad, gradients, clip_grad_norm!
export Optimizer, step!, zero_grad!, load_checkpoint, save_checkpoint
export prepared_conv, prepared_linear
export DenseConvDims, conv, ∇conv_data, ∇conv_filter
export DepthwiseConvDims, depthwiseconv, ∇depthwiseconv_data, ∇depthwiseconv_filter
export PoolDims, maxpool, meanpool, ∇maxpool, ∇meanpool
export softmax, logsoftmax, ∇softmax, ∇logsoftmax, relu, leakyrelu, sigmoid

"The C ABI under its own names, with none of the package's checks or bookkeeping."
module Raw
const libatg = Sys.isapple() ? "@rpath/libatg.1.dylib" : "libatg.so.1"
include("generated/raw.jl")
end

include("library.jl")
include("handles.jl")
include("generated/handles.jl")
include("errors.jl")
include("arguments.jl")
include("modes.jl")
include("calls.jl")
include("memory.jl")

"""
Every ATen operator, exactly as its schema describes it: axes and indices count from 0, and shapes
are the reverse of `size`. Julia's dimension `d` is the axis `-d`.
"""
module Ops
using ..Atg: Raw, Tensor, Generator, DType, DTypeResult, ListOf, Maybe
using ..Atg: c_call, c_device, c_dtype, c_enum, c_handles, c_list, c_ref, c_scalar, c_scalars
include("generated/operators.jl")
end

"""
Every other function, under its C name and with the conventions of `Ops`. An argument that may be
left out is a keyword, and so is each field of an options struct.
"""
module Api
using ..Atg: Raw, DType, ListOf, Maybe, Lent, c_call, c_call_for
using ..Atg: BorrowedText, CountedText, DeviceResult, DTypeResult, EnumResult, IntResult
using ..Atg: c_device, c_dtype, c_enum, c_handles, c_length, c_list, c_per_axis, c_rank, c_scalar
using ..Atg: c_strings, c_struct
include("generated/api.jl")
end

include("runtime.jl")
include("values.jl")
include("tensor.jl")
include("arrays.jl")
include("dimensions.jl")
include("arithmetic.jl")
include("autograd.jl")
include("callbacks.jl")
include("checkpoints.jl")
include("optimizers.jl")
include("windows.jl")
include("conv.jl")
include("pool.jl")
include("activations.jl")
include("prepared.jl")
include("cuda.jl")
include("collectives.jl")
include("array/Arrays.jl")
include("models.jl")
include("serialization.jl")

function __init__()
    load_library()
    # Exiting while another thread is in a kernel would crash.
    atexit(() -> Raw.atg_release(Raw.atg_shutdown(60_000)))
    NOTICES[] = Api.notice_queue_new()
end

end
