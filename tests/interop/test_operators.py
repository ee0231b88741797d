"""Operators called by name agree with torch.ops."""

import functools

import pytest
import torch
from values import assert_agree, from_value, invoke, keys_of

from support.binding import AtgError, C, call, to_handle, to_torch

X = torch.arange(6.0).view(2, 3)
IMAGE = torch.arange(32.0).view(1, 2, 4, 4)


def run(name, /, *args, **kwargs):
    return invoke(call("atg_operator_find", f"aten::{name}"), *args, **kwargs)


CALLS = [
    ("_softmax.default", (X, 1, False), {}),
    ("_adaptive_avg_pool2d.default", (IMAGE, [2, 2]), {}),
    ("_foreach_add.ScalarList", ([X, X], [1, 2.5]), {}),
    ("_foreach_neg_.default", ([X[:0]],), {}),
    ("_local_scalar_dense.default", (torch.tensor(1 + 2j),), {}),
    ("_unique2.default", (X // 2,), {"return_counts": True}),
    ("add.Tensor", (X, X), {"alpha": 2}),
    ("clamp.default", (X, None, 3), {}),
    ("div.Tensor_mode", (X, X + 1), {"rounding_mode": "floor"}),
    ("dropout.default", (X, 0, False), {}),
    ("equal.default", (X, X), {}),
    ("index.Tensor", (X, [None, torch.tensor([2, 0])]), {}),
    ("layer_norm.default", (X, (3,)), {"eps": 0.5}),
    ("max_pool2d.default", (IMAGE, 2), {}),
    (
        "native_layer_norm_backward.default",
        (X, X, [3], X[:, :1] + 0, X[:, :1] + 1, None, None, [True, False, False]),
        {},
    ),
    ("ones.default", ([2],), {"dtype": torch.int16, "layout": torch.strided, "device": X.device}),
    ("clone.default", (IMAGE,), {"memory_format": torch.channels_last}),
    ("size.int", (X, 1), {}),
    ("split.sizes", (X, [1, 2], 1), {}),
    ("sum.dim_IntList", (X, []), {}),
    ("upsample_nearest2d.vec", (IMAGE, None, [2, 1.5]), {}),
    ("upsample_nearest2d.vec", (IMAGE, [2, 3], None), {}),
]


@pytest.mark.parametrize(("name", "args", "kwargs"), CALLS, ids=[each[0] for each in CALLS])
def test_agrees_with_python(name, args, kwargs):
    expected = functools.reduce(getattr, name.split("."), torch.ops.aten)(*args, **kwargs)
    assert_agree(from_value(run(name, *args, **kwargs)), expected)


def test_dtype_results_and_field_names():
    assert from_value(run("promote_types", torch.int8, torch.uint8)) == torch.int16
    assert keys_of(run("topk", X, 1)) == ["values", "indices"]


def test_in_place_and_autograd():
    x = to_handle(X.clone())
    run("mul_.Scalar", x, 2)
    assert torch.equal(to_torch(x), 2 * X)
    result = run("relu", call("atg_requires_grad_", x, True))
    assert call("atg_tensor_requires_grad", call("atg_value_to_tensor", result))


def test_list_holds_every_operator_of_the_dispatcher_with_its_schema():
    listed = from_value(call("atg_operator_list"))
    assert list(listed) == sorted(listed)
    schemas = {
        f"{s.name}.{s.overload_name}".rstrip("."): s for s in torch._C._jit_get_all_schemas()
    }
    names = set(torch._C._dispatch_get_all_op_names()) & set(schemas)
    assert len(names) > 3000
    assert listed == {name: str(schemas[name]) for name in names}


@pytest.mark.parametrize(
    ("name", "args", "kwargs", "cause"),
    [
        ("nothing", (), {}, 'no operator is named "aten::nothing"'),
        ("softmax", (), {}, "there are .*aten::softmax.int"),
        ("relu", (), {}, '"self" is missing for aten::relu'),
        ("relu", (X, X), {}, "2 arguments are too many"),
        ("relu", (None,), {}, '"self" is None that does not fit Tensor'),
        ("relu", (X,), {"self": X}, "given twice"),
        ("relu", (X,), {"inplace": True}, 'no argument "inplace"'),
        ("view", (X, [2.0, 3]), {}, '"size" is a list that does not fit SymInt'),
        ("ones", ([2],), {"dtype": C.ATG_FLOAT32}, '"dtype" is an integer'),
        ("ones", ([2],), {"dtype": torch.strided}, '"dtype" is a layout'),
        ("ones", ([2],), {"": 1, "device": "cpu"}, '"dtype" is an integer'),
        ("ones", ([2],), {"layout": None, "": None}, "has no name, but follows"),
        ("mm", (X, X), {}, "cannot be multiplied"),
    ],
)
def test_wrong_calls(name, args, kwargs, cause):
    with pytest.raises(AtgError, match=cause) as raised:
        run(name, *args, **kwargs)
    assert raised.value.code == C.ATG_ERR_INVALID_ARGUMENT


def test_what_is_not_an_extension(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "text.so").write_text("not a library\n" * 10)
    # libm.so.6 is on the search path, which must not be used.
    for name, code in [("text.so", C.ATG_ERR_BAD_FILE), ("libm.so.6", C.ATG_ERR_IO)]:
        with pytest.raises(AtgError, match=name) as raised:
            call("atg_extension_load", name)
        assert raised.value.code == code
