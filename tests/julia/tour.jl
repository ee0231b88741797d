# The tour that tests/support/tour.py describes.
using Atg, Test
using Atg: Api

cd(ARGS[1])
inputs = load_checkpoint("inputs.safetensors")
x, w, m = inputs["x"], inputs["w"], inputs["m"]

model = Api.module_load_torchscript("model.pt")
topk = Api.operator_find("aten::topk")
@test Api.module_methods(model)[] ⊇ ["forward"]
@test Atg.Value(Dict("a" => (1, 2.5, "größe", nothing, [true])))[] == Dict("a" => (1, 2.5, "größe", nothing, [true]))
@test_throws "names has 1 elements, and needs 2" Api.callable_call(topk, Atg.Value.((1, 2)); names=["k"])
@test_throws TypeError Api.callable_call(topk, [m])

shared = Api.dlpack_import(Api.dlpack_export(m))
@test Api.tensor_data(shared) == Api.tensor_data(m)

geometry = (; stride=(2, 1), padding_begin=1)
convolved = Api.nn_conv(x, w; geometry...)
found = Api.nn_conv_backward(convolved, x, w; wanted=(false, true, false), geometry...)
@test isnothing(found.input) && isnothing(found.bias)
@test_throws "dilation has 3 elements" Api.nn_conv(x, w; dilation=[1, 1, 1])
@test Api.tensor_layout(x) == :strided

leaf = requires_grad!(copy(m))
backward!(sum(leaf .^ 2))
norm = Api.autograd_clip_grad_norm!(leaf, 0.5; norm_type=1)

optimizer = Optimizer(:sgd, [copy(m)]; learning_rate=0.5)
Api.optimizer_set_learning_rate!(optimizer, 0, 0.25)
@test Api.optimizer_learning_rate(optimizer; group=Api.optimizer_add_group!(optimizer, copy(m))) == 0.5

Atg.seed!(11)
generator = Api.generator_default()
state = Api.generator_state(generator)
Ops.rand(9)
Api.generator_set_state!(generator, state)

save_checkpoint("results.safetensors", (;
    model=Api.module_method(model, "forward")(m),
    model_weight=Api.tensor_list_find(Api.module_parameters(model), "0.weight"),
    smallest=topk(m, 2; largest=false)[1],
    dlpack=shared,
    conv=convolved,
    conv_weight_gradient=found.weight,
    pooled=Api.nn_max_pool(x, (2, 2); ceil_mode=true),
    indices=Api.nn_max_pool_with_indices(x, (2, 2); ceil_mode=true).indices,
    norm,
    clipped=grad(leaf),
    drawn_again=Ops.rand(4)))
