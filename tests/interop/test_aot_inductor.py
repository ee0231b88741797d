"""An AOTInductor package agrees with Python. Compiling is slow, so there is one."""

import pytest
import torch
from models import run_method, run_without_python
from values import assert_agree, from_value

from support.binding import AtgError, C, call, to_torch

X = torch.linspace(-1, 1, 12).view(4, 3)
SHIFT = torch.tensor([0.5, -0.5])


class Network(torch.nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.linear = torch.nn.Linear(3, 2)

    def forward(self, x, *, shift):
        y = self.linear(x) + shift
        return {"scores": y, "parts": (y.relu(), [y * 2])}


@pytest.fixture(scope="module")
def program():
    shapes = {"x": {0: torch.export.Dim("batch")}, "shift": None}
    return torch.export.export(Network(), (X,), {"shift": SHIFT}, dynamic_shapes=shapes)


@pytest.fixture(scope="module")
def path(program, tmp_path_factory):
    package = tmp_path_factory.mktemp("package") / "model.pt2"
    # Without vector code or optimisation, it compiles several times sooner.
    quick = {
        "cpp.vec_isa_ok": False,
        "compile_threads": 1,
        "aot_inductor.compile_wrapper_opt_level": "O0",
        "aot_inductor.precompile_headers": False,
    }
    torch._inductor.aoti_compile_and_package(
        program, package_path=str(package), inductor_configs=quick
    )
    return package


@pytest.fixture(scope="module")
def module(path):
    return call("atg_module_load_aot_inductor", path, None, None)


@pytest.mark.parametrize("batch", [4, 2])
def test_agrees_with_python(module, batch):
    expected = Network()(X[:batch], shift=SHIFT)
    assert_agree(run_method(module, "forward", X[:batch], shift=SHIFT), expected)


def test_without_python(path):
    output, tensors = run_without_python("aot_inductor", path, {"0": X, "shift": SHIFT})
    assert output == "forward\n"
    y = Network()(X, shift=SHIFT)["scores"]
    assert_agree(tensors, [y, y.relu(), y * 2])


def test_schema_and_metadata(module):
    schema = to_torch(call("atg_callable_schema", call("atg_module_method", module, "forward")))
    assert schema.endswith(
        '((value), {"shift": value}) -> {"scores": value, "parts": (value, [value])}'
    )
    assert from_value(call("atg_module_attribute", module, "AOTI_DEVICE_KEY")) == "cpu"
    with pytest.raises(AtgError, match="no access to its parameters") as raised:
        call("atg_module_parameters", module)
    assert raised.value.code == C.ATG_ERR_UNSUPPORTED


@pytest.mark.parametrize(
    ("args", "kwargs", "cause"),
    [
        ((X,), {}, "do not match"),
        ((X, SHIFT), {}, "do not match"),
        (([X],), {"shift": SHIFT}, "do not match"),
        ((X,), {"offset": SHIFT}, "do not match"),
        ((X,), {"shift": 1.0}, "size to be 2"),
        ((X,), {"shift": SHIFT[:1]}, "unmatched dim value"),
        ((X.double(),), {"shift": SHIFT}, "unmatched dtype"),
        ((X.T.contiguous().T,), {"shift": SHIFT}, "unmatched stride"),
        ((X,), {"shift": SHIFT[0]}, "atg_callable_call"),
    ],
)
def test_wrong_inputs_are_errors_and_the_model_goes_on(module, args, kwargs, cause):
    with pytest.raises(AtgError, match=cause) as raised:
        run_method(module, "forward", *args, **kwargs)
    assert raised.value.code == C.ATG_ERR_INVALID_ARGUMENT
    assert_agree(run_method(module, "forward", X, shift=SHIFT), Network()(X, shift=SHIFT))


def test_wrong_files_names_and_devices(program, path, tmp_path):
    torch.export.save(program, tmp_path / "exported.pt2")
    (tmp_path / "cut").write_bytes(path.read_bytes()[:5000])
    for arguments, cause in [
        ((tmp_path / "exported.pt2", None, None), "for atg_module_load_exported"),
        ((tmp_path / "cut", None, None), "truncated"),
        ((path, "mod", None), 'no model "mod"; it has: model'),
        ((path, None, "meta"), "compiled for cpu"),
    ]:
        with pytest.raises(AtgError, match=cause):
            call("atg_module_load_aot_inductor", *arguments)
    with pytest.raises(AtgError, match="for atg_module_load_aot_inductor"):
        call("atg_checkpoint_load", path, None)
