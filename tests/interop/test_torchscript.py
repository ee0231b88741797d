"""TorchScript modules agree with Python."""

import zipfile
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import pytest
import torch
from models import run_method, run_without_python
from values import assert_agree, from_value, invoke, keys_of

from support.binding import AtgError, C, call, to_torch

X = torch.linspace(-1, 1, 12).view(4, 3)


class Pair(NamedTuple):
    low: torch.Tensor
    size: int


class Network(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = torch.nn.Sequential(torch.nn.Linear(3, 3), torch.nn.BatchNorm1d(3))
        self.tied = self.layers[0].weight
        self.labels = ["cat", "dög\0"]

    def forward(self, x, scale: float = 2.0):
        y = self.layers(x) * scale
        return y, [y[0], y @ self.tied], {"mean": y.mean()}, y.size(0), None

    @torch.jit.export
    def total(self, parts: dict[str, list[torch.Tensor]], extra: tuple[int, float] | None = None):
        sums = {key: torch.stack(items).sum().item() for key, items in parts.items()}
        return sums, 0.0 if extra is None else extra[0] * extra[1]

    @torch.jit.export
    def grow(self, pair: Pair) -> Pair:
        return Pair(pair.low + 1, pair.size + 1)

    @torch.jit.export
    def describe(self, anything: Any, number: float | int | str):
        return isinstance(anything, list[int]), anything, number

    @torch.jit.export
    def convert(self, x, dtype: torch.dtype, device: torch.device):
        if x.numel() == 0:
            raise ValueError("x is empty")
        return x.to(device, dtype)


@pytest.fixture(scope="module")
def scripted():
    torch.manual_seed(0)
    return torch.jit.script(Network().eval())


@pytest.fixture
def path(scripted, tmp_path):
    scripted.save(tmp_path / "model")
    return tmp_path / "model"


@pytest.fixture
def module(path):
    return call("atg_module_load_torchscript", path, None)


@pytest.mark.parametrize(
    ("name", "args", "kwargs"),
    [
        ("forward", (X,), {}),
        ("forward", (), {"scale": 3, "x": X}),
        ("total", ({"b": [X, X + 1], "a": [X * X]}, (2, 1.5)), {}),
        ("total", ({},), {}),
        ("grow", (Pair(X, 1),), {}),
        ("describe", ([1, 2], 3), {}),
        ("describe", ({"a": (X, None)}, "three"), {}),
        ("convert", (X, torch.float64, X.device), {}),
    ],
)
def test_methods(scripted, module, name, args, kwargs):
    assert_agree(
        run_method(module, name, *args, **kwargs), getattr(scripted, name)(*args, **kwargs)
    )


def test_names_schema_and_attributes(module):
    names = from_value(call("atg_module_methods", module))
    assert sorted(names) == ["convert", "describe", "forward", "grow", "total"]
    grow = call("atg_module_method", module, "grow")
    assert to_torch(call("atg_callable_schema", grow)).startswith("grow(")
    assert keys_of(invoke(grow, (X, 1))) == ["low", "size"]
    assert from_value(call("atg_module_attribute", module, "labels")) == ["cat", "dög\0"]
    assert from_value(call("atg_module_attribute", module, "layers.1.training")) is False
    for name in ("", "labels.x", "layers.", "layers.7"):
        with pytest.raises(AtgError, match="no attribute"):
            call("atg_module_attribute", module, name)


@pytest.mark.parametrize("kind", ["parameters", "buffers"])
def test_parameters_and_buffers(scripted, module, kind):
    tensors = call(f"atg_module_{kind}", module)
    found = {
        call("atg_tensor_list_name", tensors, i).decode(): each
        for i, each in enumerate(to_torch(tensors))
    }
    assert_agree(found, dict(getattr(scripted, f"named_{kind}")()))


def test_parameters_are_the_modules_own(module):
    weight = call("atg_tensor_list_find", call("atg_module_parameters", module), "layers.1.weight")
    call("atg_zero_", call("atg_detach", weight))
    assert torch.equal(run_method(module, "forward", X)[0], torch.zeros(4, 3))


def test_training_mode(path, module):
    call("atg_module_set_training", module, True)
    assert_agree(run_method(module, "forward", X), torch.jit.load(path).train()(X))


def test_traced_and_frozen(scripted, tmp_path):
    traced = torch.jit.trace(torch.nn.Linear(3, 2), X)
    for name, model in {"traced": traced, "frozen": torch.jit.freeze(scripted)}.items():
        model.save(tmp_path / name)
        module = call("atg_module_load_torchscript", tmp_path / name, None)
        call("atg_module_set_training", module, False)
        assert_agree(run_method(module, "forward", X), model(X))
    with pytest.raises(AtgError, match="frozen"):
        call("atg_module_set_training", module, True)


def test_method_outlives_its_module_on_several_threads(scripted, path):
    forward = call("atg_module_method", call("atg_module_load_torchscript", path, None), "forward")
    inputs = [call("atg_add_scalar", X, i) for i in range(16)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda x: invoke(forward, x), inputs))
    assert_agree([from_value(each) for each in results], [scripted(X + i) for i in range(16)])


def test_without_python(scripted, path):
    output, tensors = run_without_python("torchscript", path, [X])
    assert output.startswith("4 parameters, 3 buffers, training 0\nforward\n")
    y, parts, named, *_ = scripted(X)
    assert_agree(tensors, [y, *parts, named["mean"]])


@pytest.mark.parametrize(
    ("name", "args", "cause"),
    [
        ("backward", (), 'no method "backward"; it has: forward'),
        ("forward", (1,), '"x" is an integer'),
        ("forward", (X.T,), "cannot be multiplied"),
        ("convert", (X[:0], torch.float64, X.device), "x is empty"),
    ],
)
def test_wrong_calls(module, name, args, cause):
    with pytest.raises(AtgError, match=cause) as raised:
        run_method(module, name, *args)
    assert raised.value.code == C.ATG_ERR_INVALID_ARGUMENT


def test_bad_files(path, tmp_path):
    torch.save({"x": X}, tmp_path / "checkpoint")
    (tmp_path / "cut").write_bytes(path.read_bytes()[:-100])
    (tmp_path / "page").write_text("<html>Not found</html>")
    with zipfile.ZipFile(path) as good, zipfile.ZipFile(tmp_path / "unknown", "w") as bad:
        for name in good.namelist():
            bad.writestr(name, good.read(name).replace(b"torch.stack(", b"ops.ext.stack("))
    causes = {"checkpoint": "for atg_checkpoint_load", "cut": "truncated", "page": "HTML"}
    for name, cause in (causes | {"unknown": "ext::stack"}).items():
        with pytest.raises(AtgError, match=cause) as raised:
            call("atg_module_load_torchscript", tmp_path / name, None)
        assert raised.value.code == C.ATG_ERR_BAD_FILE
