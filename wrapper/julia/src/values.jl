# Tagged values to and from Julia's own, so that a method or operator is called as any function is.

Value(value::Value) = value
Value(::Nothing) = Api.value_none()
Value(number::Number) = Api.value_from_scalar(number)
Value(text::AbstractString) = Api.value_from_string(text)
Value(t::Tensor) = Api.value_from_tensor(t)
Value(generator::Generator) = Api.value_from_generator(generator)
Value(dtype::DType) = Api.value_from_dtype(dtype)
Value(items::Tuple) = Api.value_tuple(map(Value, items))
Value(items::AbstractVector) = Api.value_list(map(Value, items))
Value(named::AbstractDict) = Api.value_dict(Value.(collect(keys(named))), Value.(collect(values(named))))

"`value[]` is what it holds, with containers as a `Vector`, `Tuple` or `Dict`."
function Base.getindex(value::Value)
    kind = Api.value_kind_of(value)
    kind in (:none, :object) && return kind == :none ? nothing : value
    kind in (:bool, :int, :real, :complex) && return Api.value_to_scalar(value)
    kind in (:list, :tuple, :dict) || return getfield(Api, Symbol(:value_to_, kind))(value)
    each(f) = [f(value, i - 1)[] for i in 1:Api.value_size(value)]
    items = each(Api.value_item)
    kind == :list ? items : kind == :tuple ? Tuple(items) : Dict(zip(each(Api.value_key), items))
end

function (callable::Callable)(positional...; named...)
    names = [fill("", length(positional)); collect(String, map(String, keys(named)))]
    Api.callable_call(callable, map(Value, (positional..., values(named)...)); names)[]
end
