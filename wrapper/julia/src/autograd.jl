"Whether autograd records operations on the tensor."
requires_grad(t::Tensor) = Api.tensor_requires_grad(t)

"Marks a tensor for differentiation, and returns it."
function requires_grad!(t::Tensor, requires_grad::Bool=true)
    free!(Ops.requires_grad!(t; requires_grad))
    t
end

"The same data, cut from its graph."
Base.detach(t::Tensor) = Ops.detach(t)

"The stored gradient, or `nothing` if there is none yet."
grad(t::Tensor) = Api.tensor_grad(t)

"""
    backward!(outputs, weights=nothing; inputs=nothing, retain_graph=false, create_graph=false)

Adds the gradient of `outputs` to the stored gradient of every leaf, or only of `inputs`. An output
with more than one element needs a tensor of `weights`.
"""
backward!(outputs, weights=nothing; inputs=nothing, options...) =
    Api.autograd_backward(listed(outputs); gradients=listed(weights), inputs=listed(inputs), options...)

"As `backward!`, but returns a gradient for each of `inputs` and stores none."
gradients(outputs, inputs, weights=nothing; options...) =
    Api.autograd_grad(listed(outputs), listed(inputs); gradients=listed(weights), options...)

"Scales the stored gradients so that their joint norm is at most `limit`. Returns the old norm."
clip_grad_norm!(parameters, limit::Real; p::Real=2) =
    Api.autograd_clip_grad_norm!(listed(parameters), limit; norm_type=p)
