"""TorchScript modules agree with Python."""

import ctypes
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import pytest
import torch
from models import run_method, run_without_python
from values import assert_agree, from_value, invoke, keys_of

from support.binding import TYPES, AtgError, C, call, to_bytes, to_torch
from support.paths import BUILD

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


def from_memory(data, unoptimized=0):
    make = TYPES["atg_module_options"]
    options = make(struct_size=ctypes.sizeof(make), unoptimized=unoptimized)
    return call("atg_module_load_torchscript_memory", data, len(data), None, options)


def test_from_memory(scripted, path):
    buffer = ctypes.create_string_buffer(path.read_bytes(), path.stat().st_size)
    module = from_memory(buffer)
    ctypes.memset(buffer, 0, len(buffer))
    assert_agree(run_method(module, "forward", X), scripted(X))
    for data, cause in [(b"", "empty"), (path.read_bytes()[:-100], "truncated")]:
        with pytest.raises(AtgError, match=cause):
            from_memory(data)


def test_without_the_optimizer(scripted, path):
    def is_profiled(unoptimized):
        module = from_memory(path.read_bytes(), unoptimized)
        assert_agree(run_method(module, "forward", X), scripted(X))
        run_method(module, "layers.forward", X)
        return "prim::profile" in str(torch.jit.last_executed_optimized_graph())

    assert [is_profiled(each) for each in (0, 1, 0)] == [True, False, True]
    with pytest.raises(AtgError, match="options->unoptimized"):
        from_memory(path.read_bytes(), 2)


def test_submodules(scripted, module):
    assert_agree(run_method(module, "layers.0.forward", X), getattr(scripted.layers, "0")(X))
    layers = call("atg_module_submodule", module, "layers")
    assert_agree(run_method(layers, "forward", X), scripted.layers(X))
    saved = torch.jit.load(io.BytesIO(to_bytes(call("atg_module_save_memory", layers))))
    assert_agree(saved(X), scripted.layers(X))
    call("atg_module_set_training", layers, True)
    assert from_value(call("atg_module_attribute", module, "layers.1.training")) is True
    causes = {"labels.forward": 'no submodule "labels"', ".forward": 'no submodule ""'}
    for name, cause in (causes | {"layers.grow": 'no method "grow"; it has: '}).items():
        with pytest.raises(AtgError, match=cause):
            call("atg_module_method", module, name)


def test_saving_keeps_changes_and_extra_files(scripted, path):
    extra = {"vocabulary.txt": "dög".encode(), "a/b.bin": bytes(range(256)), "empty": b""}
    scripted.save(path, _extra_files=extra | {"old": b"1"})
    module = call("atg_module_load_torchscript_file", path, None, None)
    assert from_value(call("atg_module_extra_files", module)) == sorted([*extra, "old"])
    assert {name: to_bytes(call("atg_module_extra_file", module, name)) for name in extra} == extra

    changed = {"old": b"\0\xff", "C:\\层 " + "n" * 248: b"2"}
    for name, data in changed.items():
        call("atg_module_set_extra_file", module, name, data, len(data))
    call("atg_module_set_training", module, True)
    expected = run_method(module, "forward", X)
    call("atg_module_save", module, path)
    found = dict.fromkeys(extra | changed, "")
    again = torch.jit.load(path, _extra_files=found)
    assert found == extra | changed
    assert again.state_dict()["layers.1.num_batches_tracked"] == 1
    assert_agree(expected, again(X))


class Wide(torch.nn.Module):
    def forward(self, x):
        return x.repeat(1024, 1) * 1234.5


def test_saving_ignores_the_hosts_locale(tmp_path):
    extension = BUILD / "lib/libinterop_extension.so"
    call("atg_extension_load", extension)
    use_german_numbers = ctypes.CDLL(str(extension)).use_german_numbers
    use_german_numbers.restype = ctypes.c_bool
    torch.jit.script(Wide()).save(tmp_path / "wide.pt")
    weights = call("atg_tensor_list_new", [X], ["x"])
    plain = to_bytes(call("atg_checkpoint_save_memory", weights, C.ATG_CHECKPOINT_FORMAT_PT))
    use_german_numbers(True)
    try:
        module = call("atg_module_load_torchscript", tmp_path / "wide.pt", None)
        saved = to_bytes(call("atg_module_save_memory", module))
        german = to_bytes(call("atg_checkpoint_save_memory", weights, C.ATG_CHECKPOINT_FORMAT_PT))
    finally:
        assert use_german_numbers(False)
    assert german == plain
    assert_agree(torch.jit.load(io.BytesIO(saved))(X), Wide()(X))


def test_wrong_extra_files_and_places(module, tmp_path):
    with pytest.raises(AtgError, match='no extra file "x"'):
        call("atg_module_extra_file", module, "x")
    for name in ("", "/a", "a/", "../a", b"\xff", "n" * 256):
        with pytest.raises(AtgError, match="not a relative path"):
            call("atg_module_set_extra_file", module, name, b"", 0)
    with pytest.raises(AtgError, match="No such") as raised:
        call("atg_module_save", module, tmp_path / "no" / "model")
    assert raised.value.code == C.ATG_ERR_IO
