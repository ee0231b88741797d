# LibTorch's mode and a recording belong to the OS thread, which tasks share and change. So they live
# in scoped values, and are on the thread only during a call, in which no task can switch.

const MODE = ScopedValue{Raw.atg_thread_mode}()
const RECORDING = ScopedValue{Maybe{Recording}}(nothing)

# A task can outlive the recording that it was started in.
function current_recording()
    recording = RECORDING[]
    isnothing(recording) || !(@atomic recording.owned) ? nothing : recording
end

is_recording() = !isnothing(current_recording())

current_mode() = something(ScopedValues.get(MODE), Raw.atg_thread_mode())

function in_mode(f, mode::Raw.atg_thread_mode)
    swapped, recording = Ref(mode), current_recording()
    check(Raw.atg_thread_mode_swap(swapped, swapped))
    # This fails only if the recording has just ended, which leaves the thread with none.
    isnothing(recording) || Raw.atg_release(Raw.atg_recording_set_current(recording))
    try
        f()
    finally
        isnothing(recording) || Raw.atg_release(Raw.atg_recording_set_current(C_NULL))
        check(Raw.atg_thread_mode_swap(C_NULL, swapped))
    end
end

@inline function in_task_mode(f)
    mode = ScopedValues.get(MODE)
    isnothing(mode) ? (@inline f()) : in_mode(f, something(mode))
end

function with_mode(f; changes...)
    mode = edited(current_mode(); changes...)
    in_mode(Returns(nothing), mode)  # A bad mode fails here, and not in some later call.
    with(f, MODE => mode)
end

"Runs `f`, and the tasks that it starts, without recording for autograd."
no_grad(f) = with_mode(f; grad=false)

"Runs `f` with recording on, even inside `no_grad` or `inference_mode`."
with_grad(f) = with_mode(f; grad=true, inference=false)

"As `no_grad`, and a little faster, but autograd refuses the tensors that `f` makes."
inference_mode(f) = with_mode(f; grad=false, inference=true)

"""
    autocast(f, dtype=:bfloat16; device="cpu")

Runs `f` with mixed precision on "cpu" or "cuda". A `dtype` of `nothing` turns it off.
"""
function autocast(f, dtype::Maybe{DType}=:bfloat16; device::AbstractString="cpu")
    device in ("cpu", "cuda") || throw(ArgumentError("autocast takes \"cpu\" or \"cuda\""))
    with_mode(f; Symbol(:autocast_, device) => c_dtype(dtype))
end

"Whether this task records operations for autograd."
grad_enabled() = current_mode().grad == 1

"Runs `f`, and the tasks that it starts, with their calls going to a recording."
with_recording(f, recording) = with(f, RECORDING => recording, MODE => current_mode())
