"""Exported programs agree with the modules that they came from."""

import collections
import concurrent.futures
import copy
import zipfile

import pytest
import torch
from modules import Module, export, load, options, read_records, write_records
from programs import PROGRAMS, model
from torch import nn, randn
from torch.export import Dim

from interop.values import assert_agree, invoke
from support.binding import AtgError, C, call, to_handle, to_torch
from support.paths import BUILD


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")

    def path_of(name, decomposed=False):
        path = folder / f"{name}-{decomposed}.pt2"
        return path if path.exists() else PROGRAMS[name]().save(path, decomposed)

    return path_of


@pytest.mark.parametrize("unoptimized", [0, 1])
@pytest.mark.parametrize("decomposed", [False, True])
@pytest.mark.parametrize("name", PROGRAMS)
def test_programs(saved, name, decomposed, unoptimized):
    program, module = PROGRAMS[name](), load(saved(name, decomposed), unoptimized=unoptimized)
    for arguments in program.calls:
        ours = copy.deepcopy(arguments)
        assert_agree(module(*ours), program.module(*arguments))
        assert_agree(ours, arguments)
    for key, buffer in module.tensors("buffers").items():
        assert_agree(to_torch(buffer), program.module.get_buffer(key))


def test_an_optimised_module_lists_the_buffers_that_it_updates(saved):
    assert {"count", "cache", "norm.running_mean"} < set(load(saved("state")).tensors("buffers"))


Pair = collections.namedtuple("Pair", ["left", "right"])
torch.utils._pytree._register_namedtuple(Pair, serialized_type_name="test_load.Pair")


@pytest.fixture(scope="module")
def nested(tmp_path_factory):
    def forward(self, batch, steps, mode, *, pair, nothing=None):
        total = (
            batch["x"] * steps + batch["more"][1] + (pair.left if mode == "left" else pair.right)
        )
        return {"total": total, "rest": [batch["more"][0], (None, 3, total.shape[0] * 2)]}

    n = Dim("n", min=3, max=9)
    batch = {"x": randn(4, 2), "more": [randn(1), randn(4, 2)]}
    shapes = {"batch": {"x": {0: n}, "more": [None, {0: n}]}, "steps": Dim.DYNAMIC, "mode": None}
    path = tmp_path_factory.mktemp("nested") / "model.pt2"
    shapes |= {"pair": Pair(None, None), "nothing": None}
    pair = Pair(randn(2), randn(2))
    export(model(forward), path, batch, 5, "left", pair=pair, nothing=None, dynamic_shapes=shapes)
    return model(forward), load(path)


def nested_arguments(n=5):
    batch = {"more": [randn(1), randn(n, 2)], "x": randn(n, 2)}
    return {"batch": batch, "steps": 7, "mode": "left", "pair": Pair(randn(2), randn(2))}


def test_nested_and_named(nested):
    original, module = nested
    arguments = nested_arguments()
    assert_agree(module(**arguments), original(**arguments))
    assert_agree(module(*arguments.values()), original(**arguments))
    assert to_torch(call("atg_callable_schema", module.forward)).startswith(
        "forward(batch['x']: float32[?, 2], batch['more'][0]: float32[1], "
    )


def changed(**changes):
    return nested_arguments() | changes


def with_x(x):
    return changed(batch={"x": x, "more": [randn(1), randn(5, 2)]})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (with_x(randn(5, 3)), r"""axis 1 of argument "batch\['x'\]" is 3, but .* takes 2"""),
        (with_x(randn(6, 2)), r"""axis 0 of argument "batch\['more'\]\[1\]" is 5, but .* 6"""),
        (with_x(randn(5)), r"""batch\['x'\]" has shape \[5\], but the model takes \[\?, 2\]"""),
        (with_x(randn(5, 2).double()), r"""batch\['x'\]" is float64 on cpu, but .* float32"""),
        (with_x(1.5), r"""batch\['x'\]" is a real number, not a tensor"""),
        (nested_arguments(10), r"""batch\['x'\]" is 10, which is too large: .* 9"""),
        (nested_arguments(2), r"""batch\['x'\]" is 2, which is too small: .* 3"""),
        (changed(batch={"x": randn(5, 2), "y": 1}), r"""batch\['more'\]" is missing"""),
        (changed(pair=[randn(2)]), '"pair" is a list that does not fit'),
        (changed(mode="right"), '"mode" must be left'),
        (changed(steps=0.5), '"steps" is a real number, not an integer'),
        (changed(other=1), 'no argument "other"'),
        ({"steps": 1}, '"batch" is missing'),
    ],
)
def test_wrong_arguments(nested, arguments, message):
    with pytest.raises(AtgError, match=message) as raised:
        nested[1](**arguments)
    assert raised.value.code == C.ATG_ERR_INVALID_ARGUMENT


def test_a_derived_size_is_checked(saved):
    with pytest.raises(AtgError, match='axis 0 of argument "y" is 12, but the model takes 11'):
        load(saved("size_arithmetic"))(randn(5), randn(12))


def test_a_size_that_appears_only_in_a_formula(tmp_path):
    original = model(lambda self, x: x.view(-1, 3).sum(0))
    shapes = [{0: 3 * Dim("n", max=5)}]
    module = load(export(original, tmp_path / "m.pt2", randn(6), dynamic_shapes=shapes))
    assert_agree(module(x := randn(15)), original(x))
    for size, message in (13, "is 13, but the model takes 12"), (18, "too large"):
        with pytest.raises(AtgError, match=message):
            module(randn(size))


def test_the_conditions_that_tracing_assumed_are_checked(tmp_path):
    original = model(lambda self, x: x + 1 if x.shape[0] % 4 == 1 else x - 1)
    module = load(export(original, tmp_path / "m.pt2", randn(5), dynamic_shapes=[{0: Dim.AUTO}]))
    assert_agree(module(x := randn(9)), original(x))
    with pytest.raises(AtgError, match=r"condition .*L\['x'\].*% 4"):
        module(randn(8))


@pytest.mark.parametrize("decomposed", [False, True])
@pytest.mark.parametrize("name", ["convolutions", "transformer", "regions", "branches"])
def test_gradients(saved, name, decomposed):
    program, module = PROGRAMS[name](), load(saved(name, decomposed), unoptimized=1)
    if name == "regions" and decomposed:
        # Decomposing drops the grad-mode regions.
        program.module = torch.export.load(saved(name, decomposed)).module()
    result = invoke(module.forward, *program.calls[0])
    if call("atg_value_kind_of", result) == C.ATG_VALUE_TUPLE:
        result = call("atg_value_item", result, 0)
    loss = call("atg_sum", call("atg_square", call("atg_value_to_tensor", result)))
    call("atg_autograd_backward", [loss])
    torch.utils._pytree.tree_leaves(program.module(*program.calls[0]))[0].square().sum().backward()
    ours = {
        key: to_torch(call("atg_tensor_grad", p)) for key, p in module.tensors("parameters").items()
    }
    theirs = {key: p.grad for key, p in program.module.named_parameters()}
    torch.testing.assert_close(ours, theirs, rtol=1e-3, atol=1e-3)


def test_a_tuned_model_is_saved_and_optimised(saved, tmp_path):
    program, module = PROGRAMS["transformer"](), load(saved("transformer"), unoptimized=1)
    call("atg_mul_scalar_", call("atg_detach", module.tensors("parameters")["embedding.weight"]), 2)
    program.module.embedding.weight.data *= 2
    call("atg_module_save", module.handle, tmp_path / "tuned.pt2")
    optimized = Module(call("atg_module_optimize", module.handle, None))
    assert optimized.changes("fused")
    in_python = torch.export.load(tmp_path / "tuned.pt2").module()
    for each in optimized, load(tmp_path / "tuned.pt2"), in_python:
        torch.testing.assert_close(each(*program.calls[2]), program.module(*program.calls[2]))


def test_an_optimised_module_is_for_inference(saved, tmp_path):
    module = load(saved("regions"))
    with pytest.raises(AtgError, match="an input requires grad"):
        module(call("atg_requires_grad_", to_handle(randn(2, 4))))
    for function, *rest in ("parameters",), ("save", tmp_path / "m.pt2"), ("optimize", None):
        with pytest.raises(AtgError, match="options->unoptimized"):
            call(f"atg_module_{function}", module.handle, *rest)


def test_forward_lists_the_tensors_and_shares_none(tmp_path):
    original = model(lambda self, x: {"a": x + 1, "b": (3, self.w, x)}, w=nn.Buffer(randn(2)))
    module, x = load(export(original, tmp_path / "m.pt2", randn(2))), randn(2)
    for _ in range(2):
        results = call("atg_module_forward", module.handle, [x])
        assert [call("atg_tensor_list_name", results, i) for i in range(3)] == [
            b"a",
            b"b.1",
            b"b.2",
        ]
        assert_agree(to_torch(results), [x + 1, original.w, x])
        for i in range(3):
            call("atg_zero_", call("atg_tensor_list_get", results, i))
    assert x.all()


def test_threads(saved):
    program, module = PROGRAMS["transformer"](), load(saved("transformer"))
    inputs = [[to_handle(*arguments)] for arguments in program.calls] * 20
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda x: call("atg_module_forward", module.handle, x), inputs))
    expected = [[program.module(*arguments)] for arguments in program.calls] * 20
    assert_agree([*map(to_torch, results)], expected)


def test_threads_take_turns_with_state(saved):
    module, inputs = load(saved("state")), [[to_handle(randn(5, 4))] for _ in range(200)]
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda x: call("atg_module_forward", module.handle, x), inputs))
    assert to_torch(module.tensors("buffers")["count"]) == 200


def test_an_extension(tmp_path):
    path = export(model(lambda self, x: x.max(0)[0] + 1), tmp_path / "m.pt2", randn(3, 2))
    records = read_records(path)
    node = records["models/model.json"]["graph_module"]["graph"]["nodes"][0]
    node["target"] = "torch.ops.atg_test.scale.default"
    node["inputs"][1] = {"name": "factor", "arg": {"as_int": 3}}
    node["outputs"][1] = {"as_string": "scaled!"}
    write_records(path, records)
    with pytest.raises(AtgError, match=r"atg_test::scale.*atg_extension_load") as raised:
        load(path)
    assert raised.value.code == C.ATG_ERR_UNSUPPORTED
    call("atg_extension_load", BUILD / "lib" / "libinterop_extension.so")
    assert_agree(load(path)(x := randn(3, 2)), x * 3 + 1)


def test_packed_again_with_extra_files(saved, tmp_path):
    records = read_records(saved("convolutions")) | {"extra/labels.txt": b"cat"}
    module = load(write_records(tmp_path / "naïve model.zip", records, zipfile.ZIP_DEFLATED))
    program = PROGRAMS["convolutions"]()
    assert_agree(module(*program.calls[1]), program.module(*program.calls[1]))
    assert to_torch(call("atg_module_extra_file", module.handle, "labels.txt")) == "cat"


def test_the_meta_device(saved):
    x = call("atg_to_device", to_handle(randn(3, 3, 8, 8)), "meta", torch.float32)
    module = load(saved("convolutions"), "meta")
    logits = call("atg_tensor_list_get", call("atg_module_forward", module.handle, [x]), 0)
    assert call("atg_tensor_numel", logits) == 3 * 5


@pytest.mark.parametrize(
    "fields", [{"exact": 2}, {"own_tensors": 2}, {"int8": 1, "unoptimized": 1}]
)
def test_wrong_options(saved, fields):
    with pytest.raises(AtgError, match=f"options->{next(iter(fields))}"):
        call("atg_module_load_exported", saved("regions"), None, options(**fields))
