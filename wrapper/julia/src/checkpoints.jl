function with_tensor_list(f, named)
    entries = named isa NamedTuple ? pairs(named) : named
    names = String[string(first(entry)) for entry in entries]
    tensors = Tensor[Tensor(last(entry)) for entry in entries]
    freeing(f, Api.tensor_list_new(tensors; names))
end

take_named(list::TensorList) = freeing(list) do list
    Dict{String,Tensor}(Api.tensor_list_name(list, i - 1) => Api.tensor_list_get(list, i - 1)
        for i in 1:Api.tensor_list_size(list))
end

"The tensors of a safetensors or `torch.save` file, as a `Dict` by name."
load_checkpoint(path::AbstractString; device=nothing) = take_named(Api.checkpoint_load(path; device))

"Writes a `Dict`, named tuple or list of pairs of tensors or arrays as a safetensors file."
save_checkpoint(path::AbstractString, named) =
    with_tensor_list(list -> Api.checkpoint_save(list, path), named)
