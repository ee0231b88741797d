"""
    Optimizer(algorithm, parameters; options...)

`algorithm` is `:sgd`, `:adam`, `:adamw` or `:rmsprop`. The options, such as `learning_rate`, are
the fields of `Raw.atg_optimizer_options`, with PyTorch's defaults.
"""
@handle Optimizer

function Optimizer(algorithm::Symbol, parameters; changes...)
    code = c_enum(Raw.atg_optimizer_algorithm_names, algorithm)
    defaults = c_call(Raw.atg_optimizer_options_defaults, Raw.atg_optimizer_options, code)
    c_call(Raw.atg_optimizer_new, Optimizer, code, c_handles(parameters)...,
        Ref(edited(defaults; changes...)))
end

"Updates every parameter that has a stored gradient."
step!(optimizer::Optimizer) = c_call(Raw.atg_optimizer_step, Nothing, optimizer)

"Clears every parameter's stored gradient."
zero_grad!(optimizer::Optimizer) = c_call(Raw.atg_optimizer_zero_grad, Nothing, optimizer)

group_index(group) = group >= 1 ? group - 1 : throw(ArgumentError("groups count from 1"))
group_options(optimizer, group) = c_call(
    Raw.atg_optimizer_group_options, Raw.atg_optimizer_options, optimizer, group_index(group))

"A group's options, as a named tuple."
options(optimizer::Optimizer; group=1) = public_fields(group_options(optimizer, group))

"Changes some of a group's options, such as `learning_rate`."
options!(optimizer::Optimizer; group=1, changes...) =
    c_call(Raw.atg_optimizer_set_group_options, Nothing, optimizer, group_index(group),
        Ref(edited(group_options(optimizer, group); changes...)))

"Adds parameters with the first group's options and some changes. Returns the group's number."
add_group!(optimizer::Optimizer, parameters; changes...) =
    1 + Int(c_call(Raw.atg_optimizer_add_group, Csize_t, optimizer, c_handles(parameters)...,
        Ref(edited(group_options(optimizer, 1); changes...))))

"A copy of the options and state, as a `Dict` for `save_checkpoint`."
state(optimizer::Optimizer; prefix=nothing) =
    Dict(c_call(Raw.atg_optimizer_state, NamedTensors, optimizer, prefix))

"Restores what `state` gave, ignoring names that lack the prefix."
state!(optimizer::Optimizer, named; prefix=nothing) = with_tensor_list(named) do list
    c_call(Raw.atg_optimizer_set_state, Nothing, optimizer, list, prefix)
end
