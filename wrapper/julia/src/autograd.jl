"Whether autograd records operations on the tensor."
requires_grad(t::Tensor) = c_call(Raw.atg_tensor_requires_grad, Bool, t)

"Marks a tensor for differentiation, and returns it."
function requires_grad!(t::Tensor, requires_grad::Bool=true)
    free!(Ops.requires_grad!(t; requires_grad))
    t
end

"The same data, cut from its graph."
Base.detach(t::Tensor) = Ops.detach(t)

"The stored gradient, or `nothing` if there is none yet."
grad(t::Tensor) = c_call(Raw.atg_tensor_grad, Tensor, t)

"""
    backward!(outputs, weights=nothing; inputs=nothing, retain_graph=false, create_graph=false)

Adds the gradient of `outputs` to the stored gradient of every leaf, or only of `inputs`. An output
with more than one element needs a tensor of `weights`.
"""
backward!(outputs, weights=nothing; inputs=nothing, retain_graph=false, create_graph=false) =
    c_call(Raw.atg_autograd_backward, Nothing, c_handles(outputs)..., c_handles(weights)...,
        c_handles(inputs)..., Ref(Raw.atg_autograd_options(; retain_graph, create_graph)))

"As `backward!`, but returns a gradient for each of `inputs` and stores none."
function gradients(outputs, inputs, weights=nothing;
    retain_graph=false, create_graph=false, allow_unused=false)
    options = Raw.atg_autograd_options(; retain_graph, create_graph, allow_unused)
    c_call(Raw.atg_autograd_grad, Vector{Tensor}, c_handles(outputs)..., c_handles(inputs)...,
        c_handles(weights)..., Ref(options))
end

"Scales the stored gradients so that their joint norm is at most `limit`. Returns the old norm."
clip_grad_norm!(parameters, limit::Real; p::Real=2) =
    c_call(Raw.atg_autograd_clip_grad_norm, Tensor, c_handles(parameters)..., limit, p)
