booleans(t::Tensor) = eltype(t) == Bool ? t : throw(ArgumentError("operators reduce only Bools by & and |"))

function reduction(op)
    op in (+, Base.add_sum) && return (t, dim) -> Ops.sum_dim_intlist(t, dim; keepdim=true)
    op in (*, Base.mul_prod) &&
        return (t, dims) -> foldl((t, dim) -> Ops.prod_dim_int(t, dim; keepdim=true), dims; init=t)
    op in (max, Base.FastMath.max_fast) && return (t, dim) -> Ops.amax(t; dim, keepdim=true)
    op in (min, Base.FastMath.min_fast) && return (t, dim) -> Ops.amin(t; dim, keepdim=true)
    op === (&) && return (t, dim) -> Ops.all_dims(booleans(t); dim, keepdim=true)
    op === (|) && return (t, dim) -> Ops.any_dims(booleans(t); dim, keepdim=true)
    throw(ArgumentError("operators cannot reduce by $op"))
end

"The axes for `dims`. As in Julia, a dimension may repeat, or lie past the last."
reduced_axes(t, dims) = filter(>=(-ndims(t)), unique(axis(dims === (:) ? (1:ndims(t)) : [dims...])))

"A result of Julia's own code, on the device that its input is on."
like_input(x, result) = result isa AbstractArray && !on_host(x) ? AtgArray(result; device=device_of(x)) : wrap(result)

function Base.mapreduce(f, op, x::AnyAtgArray; dims=:, start...)
    isempty(x) && return like_input(x, mapreduce(f, op, readable(x); dims, start...))
    either(x -> mapreduce(f, op, x; dims, start...), x) do t
        mapped = f === identity ? t : evaluated(broadcasted(f, x))
        size(mapped) == size(t) || (mapped = Ops.expand(mapped, reverse(size(t))))
        along = reduced_axes(t, dims)
        result = isempty(along) ? copy(mapped) : reduction(op)(mapped, along)
        haskey(start, :init) ? op(promote(start[:init], traced(eltype(result), result))...).value : result
    end
end

function Base.mapreducedim!(f, op, result::AtgArray, x::AtgArray)
    if on_host(result) && on_host(x)
        Base.mapreducedim!(f, op, unwrapped(result), unwrapped(x))
    else
        result .= op.(result, mapreduce(f, op, x; dims=filter(d -> size(result, d) == 1, 1:ndims(x))))
    end
    result
end

# These have no gradient to lose.
for f in (:any, :all, :count, :argmax, :argmin, :sortperm)
    @eval Base.$f(a::AtgArray; options...) = like_input(a, $f(readable(a); options...))
end
for f in (:any, :all)
    @eval Base.$f(test::Function, a::AtgArray; dims=:) = like_input(a, $f(test, readable(a); dims))
end
Base.count(test, a::AtgArray; options...) = like_input(a, count(test, readable(a); options...))
Base.findall(mask::AtgArray{Bool}) = findall(readable(mask))

for f in (:findmax, :findmin)
    @eval function Base.$f(a::AtgArray; dims=:)
        requires_grad(a) && !on_host(a) && refuse("search", a)
        values, indices = $f(readable(a); dims)
        like_input(a, values), isnothing(a.host) ? indices : wrap(indices)
    end
end

for f in (:cumsum, :cumprod)
    @eval Base.$f(a::AtgArray; dims::Integer) =
        either(t -> dims > ndims(a) ? copy(t) : Ops.$f(t, axis(dims)), x -> $f(x; dims), a)
    @eval Base.$f(a::AtgVector; dims::Integer=1) = @invoke $f(a::AtgArray; dims)
end

sorted(t; dims=1, rev=false) = first(Ops.sort_stable(t; stable=true, dim=axis(dims), descending=rev))

Base.sort(a::AtgVector; options...) = either(t -> sorted(t; options...), x -> sort(x; options...), a)
Base.sort(a::AtgArray; dims::Integer, options...) =
    either(t -> sorted(t; dims, options...), x -> sort(x; dims, options...), a)
