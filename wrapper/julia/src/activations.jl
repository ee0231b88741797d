"`max(x, 0)` for each element."
relu(x::Data) = same_kind(x, Ops.relu(Tensor(x)))

"Each element, times `slope` if it is negative."
leakyrelu(x::Data, slope::Real=0.01) = same_kind(x, Ops.leaky_relu(Tensor(x); negative_slope=slope))

"`1 / (1 + exp(-x))` for each element."
sigmoid(x::Data) = same_kind(x, Ops.sigmoid(Tensor(x)))

Base.tanh(t::Tensor) = Ops.tanh(t)

elementwise(f::Union{typeof(relu),typeof(sigmoid),typeof(leakyrelu)}, t::Tensor, rest...) =
    f(t, rest...)

# NNlib shares the whole weight among the infinite elements, where ATen gives NaN.
function without_infinity(t, dims)
    isempty(t) && return t
    peak = Ops.isposinf(Ops.amax(t; dim=axis(dims), keepdim=true))
    device(t) == "cpu" && !is_recording() && !item(Ops.any(peak)) && return t
    infinite = Ops.isposinf(t)
    Ops.masked_fill_scalar(Ops.masked_fill_scalar(t, peak, -Inf), infinite, 0)
end

"Exponentials that sum to 1 along the dimension `dims`."
softmax(x::Data; dims::Integer=1) = same_kind(x, Ops.softmax(without_infinity(Tensor(x), dims), axis(dims)))

"The logarithm of `softmax`, without its overflow."
logsoftmax(x::Data; dims::Integer=1) = same_kind(x, Ops.log_softmax(without_infinity(Tensor(x), dims), axis(dims)))

"The gradient of `y = softmax(x; dims)`."
∇softmax(dy::Data, y::Data; dims::Integer=1) =
    same_kind(dy, Ops.internal_softmax_backward_data(Tensor(dy), Tensor(y), axis(dims), eltype(y)))

"The gradient of `y = logsoftmax(x; dims)`."
∇logsoftmax(dy::Data, y::Data; dims::Integer=1) = same_kind(dy,
    Ops.internal_log_softmax_backward_data(Tensor(dy), Tensor(y), axis(dims), eltype(y)))

∇softmax(dy::Data, x::Data, y::Data; dims=1) = ∇softmax(dy, y; dims)
∇logsoftmax(dy::Data, x::Data, y::Data; dims=1) = ∇logsoftmax(dy, y; dims)
