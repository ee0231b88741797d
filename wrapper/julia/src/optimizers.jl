"""
    Optimizer(algorithm, parameters; options...)

`algorithm` is `:sgd`, `:adam`, `:adamw` or `:rmsprop`. The options, such as `learning_rate`, are
the fields of `Raw.atg_optimizer_options`, with PyTorch's defaults.
"""
Optimizer(algorithm::Symbol, parameters; changes...) = Api.optimizer_new(algorithm, listed(parameters);
    options=edited(Api.optimizer_options_defaults(algorithm); changes...))

"Updates every parameter that has a stored gradient."
step!(optimizer::Optimizer) = Api.optimizer_step!(optimizer)

"Clears every parameter's stored gradient."
zero_grad!(optimizer::Optimizer) = Api.optimizer_zero_grad!(optimizer)

group_index(group) = group >= 1 ? group - 1 : throw(ArgumentError("groups count from 1"))
group_options(optimizer, group) = Api.optimizer_group_options(optimizer, group_index(group))

"A group's options, as a named tuple."
options(optimizer::Optimizer; group=1) = public_fields(group_options(optimizer, group))

"Changes some of a group's options, such as `learning_rate`."
options!(optimizer::Optimizer; group=1, changes...) = Api.optimizer_set_group_options!(
    optimizer, group_index(group), edited(group_options(optimizer, group); changes...))

"Adds parameters with the first group's options and some changes. Returns the group's number."
add_group!(optimizer::Optimizer, parameters; changes...) = 1 + Api.optimizer_add_group!(
    optimizer, listed(parameters); options=edited(group_options(optimizer, 1); changes...))

"A copy of the options and state, as a `Dict` for `save_checkpoint`."
state(optimizer::Optimizer; prefix=nothing) = take_named(Api.optimizer_state(optimizer; prefix))

"Restores what `state` gave, ignoring names that lack the prefix."
state!(optimizer::Optimizer, named; prefix=nothing) =
    with_tensor_list(list -> Api.optimizer_set_state!(optimizer, list; prefix), named)
