# Julia functions that autograd calls.
#
# LibTorch keeps the state of the call that is calling back on its thread, in a stack. A callback may
# yield, as I/O does, and then three things protect that state: its task keeps to the thread, other
# tasks find the default mode there, and callbacks leave a thread in the reverse of their arrival.

const ARRIVALS = OncePerThread(() -> (; tasks=Task[], changed=Threads.Condition()))

function holding_thread(f)
    task, (; tasks, changed) = current_task(), ARRIVALS()
    was_sticky, task.sticky = task.sticky, true
    push!(tasks, task)
    mode = Ref(Raw.atg_thread_mode())
    check(Raw.atg_thread_mode_swap(mode, mode))
    try
        with(f, MODE => mode[])
    finally
        @lock changed begin
            while last(tasks) !== task
                wait(changed)
            end
            pop!(tasks)
            notify(changed)
        end
        check(Raw.atg_thread_mode_swap(C_NULL, mode))
        task.sticky = was_sticky
    end
end

function call_back(step::Symbol, token, tokens, count, ticket)
    context = AutogradContext(token)
    @atomic context.owned = false
    try
        holding_thread() do
            tensors = [c_call(Raw.atg_tensor_retain, Tensor, unsafe_load(tokens, i)) for i in 1:count]
            results = getproperty(@lock(LOANS, LOANS[][UInt64(ticket)]), step)(context, tensors...)
            Api.autograd_context_set_results!(context, results isa Maybe{Tensor} ? (results,) : results)
        end
    catch failure
        # Nothing may unwind through C, not even a failure to describe the failure.
        message = try
            replace(sprint(showerror, failure), '\0' => ' ')
        catch
            string(typeof(failure))
        end
        Raw.atg_release(Raw.atg_autograd_context_fail(token, message))
    end
    nothing
end

call_forward(arguments...) = call_back(:forward, arguments...)
call_backward(arguments...) = call_back(:backward, arguments...)

# The library's notice comes through a queue, since it may be given inside a finalizer.
function with_callbacks(call, steps, name)
    lend(steps) do queue, ticket
        forward = @cfunction(call_forward, Cvoid, (Ptr{Cvoid}, Ptr{Ptr{Cvoid}}, Csize_t, Ptr{Cvoid}))
        backward = @cfunction(call_backward, Cvoid, (Ptr{Cvoid}, Ptr{Ptr{Cvoid}}, Csize_t, Ptr{Cvoid}))
        call(Lent(Raw.atg_autograd_function; forward=haskey(steps, :forward) ? forward : C_NULL, backward,
            name, user_data=Ptr{Cvoid}(ticket), release_queue=queue, release_ticket=ticket))
    end
end

"""
    CustomFunction(forward, backward; name="CustomFunction")

A function of tensors with its own derivative. `forward(context, inputs...)` gives a tensor or a
tuple of them. `backward(context, gradients...)` gets a gradient for each output, and gives one for
each input, where `nothing` is zero. An exception in either becomes an `AtgError` of code `:callback`.

The context takes `save!`, `saved`, `needs_grad`, `mark_dirty!` and `mark_non_differentiable!`.
"""
struct CustomFunction{Forward,Backward}
    forward::Forward
    backward::Backward
    name::String
end

CustomFunction(forward, backward; name="CustomFunction") = CustomFunction(forward, backward, String(name))

function (f::CustomFunction)(inputs::Tensor...)
    outputs = with_callbacks((; f.forward, f.backward), f.name) do callbacks
        c_call(Raw.atg_autograd_apply, Vector{Tensor}, callbacks, c_handles(inputs)...)
    end
    length(outputs) == 1 ? only(outputs) : Tuple(outputs)
end

"In forward, keeps tensors for backward. A closure that kept an output would never be freed."
save!(context::AutogradContext, tensors::Tensor...) = Api.autograd_context_save(context, tensors)

"The tensors that forward saved."
saved(context::AutogradContext) = Api.autograd_context_saved(context)

"Whether the gradient of the input at an index from 1 is wanted."
needs_grad(context::AutogradContext, index::Integer) = Api.autograd_context_needs_grad(context, index - 1)

"In forward, declares that it changed this input in place. It must be an output too."
mark_dirty!(context::AutogradContext, input::Tensor) = Api.autograd_context_mark_dirty(context, input)

"In forward, declares that this output has no gradient."
mark_non_differentiable!(context::AutogradContext, output::Tensor) =
    Api.autograd_context_mark_non_differentiable(context, output)

"""
    gradient_hook(f, t)

Calls `f` with each gradient that a backward pass computes for `t`. If `f` gives a tensor, that is
used instead. Gives a hook for `remove!`, without which an `f` that refers to `t` keeps it for ever.
"""
function gradient_hook(f, t::Tensor)
    backward(_, gradient) = (result = f(gradient); result isa Tensor ? result : nothing)
    with_callbacks(callbacks -> c_call(Raw.atg_gradient_hook_new, GradientHook, t, callbacks), (; backward), "hook")
end

"Removes a gradient hook."
remove!(hook::GradientHook) = Api.gradient_hook_remove!(hook)
