function with_tensor_list(f, named)
    entries = named isa NamedTuple ? pairs(named) : named
    names = String[string(first(entry)) for entry in entries]
    tensors = Tensor[Tensor(last(entry)) for entry in entries]
    any(contains('\0'), names) && throw(ArgumentError("a name cannot hold a NUL"))
    freeing(f, c_call(Raw.atg_tensor_list_new, TensorList, c_handles(tensors)..., names))
end

"The tensors of a safetensors or `torch.save` file, as a `Dict` by name."
load_checkpoint(path::AbstractString; device=nothing) =
    Dict(c_call(Raw.atg_checkpoint_load, NamedTensors, path, c_device(device)))

"Writes a `Dict`, named tuple or list of pairs of tensors or arrays as a safetensors file."
save_checkpoint(path::AbstractString, named) =
    with_tensor_list(list -> c_call(Raw.atg_checkpoint_save, Nothing, list, path), named)
