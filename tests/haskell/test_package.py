"""The checks in checks/, each in a process of its own."""

import socket

import pytest
import torch
import torch.nn.functional as F
from programs import output_of, run
from safetensors.torch import load_file

from support import tour


@pytest.mark.parametrize("name", output_of("atg-checks").split())
def test_check(name, tmp_path):
    assert output_of("atg-checks", name, cwd=tmp_path, LC_ALL="C") == ""


def pytorch_results():
    torch.manual_seed(7)
    x, w, b, m = map(torch.randn, [(1, 4, 5, 5), (2, 4, 3, 3), (2,), (3, 4)])
    return {
        "defaults": [F.conv2d(x, w)],
        "options": [F.conv2d(x, w, b, padding=(1, 2))],
        "scalar_default": [F.leaky_relu(m)],
        "scalar_option": [m.add(m, alpha=-2.5)],
        "negative_default": [x.flatten()],
        "float_default": [F.layer_norm(m, [4])],
        "optional_scalar": [m.clamp(max=0.25)],
        "optional_int": [m.argmax(1, keepdim=True)],
        "optional_float": [m.logit(0.125)],
        "no_list": [(m > 0).all()],
        "empty_list": [(m > 0).all(dim=())],
        "maybe_list": [m.mean(0)],
        "float_list": [F.interpolate(x, scale_factor=(2, 3))],
        "optional_tensors": [m[:, [2, 0]]],
        "string": [F.gelu(m, approximate="tanh")],
        "dtype": [m.sum(dtype=torch.float64)],
        "reduction_default": [F.mse_loss(m, m.relu())],
        "reduction": [F.mse_loss(m, m.relu(), reduction="sum")],
        "keyword": torch.where(m > 0),
        "generator": [torch.randn(3, generator=torch.Generator().manual_seed(3))],
        "tuple": m.topk(2, largest=False),
        "list": m.split(3, dim=1),
        "in_place": [m * 3],
        "out": [m + m],
        "prepared": [F.conv2d(x, w, b, stride=2, padding=1).relu()],
    }


def test_operators_agree_with_pytorch(tmp_path):
    output_of("atg-checks", "save-operator-results", cwd=tmp_path)
    expected = {
        f"{name}.{index}": tensor
        for name, tensors in pytorch_results().items()
        for index, tensor in enumerate(tensors)
    }
    torch.testing.assert_close(load_file(tmp_path / "results.safetensors"), expected)


def test_generated_functions_agree_with_pytorch(tmp_path):
    expected = tour.prepare(tmp_path)
    output_of("atg-checks", "tour", cwd=tmp_path)
    tour.check(tmp_path, expected)


def test_cuda():
    output_of("atg-checks", "cuda", torch.cuda.device_count())


def test_collectives_in_a_group_of_one():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    output_of("atg-checks", "group-of-one", port)


def test_a_mode_needs_the_threaded_runtime():
    ended = run("atg-unthreaded")
    assert (ended.returncode, ended.stdout) == (1, "3.0\n")
    assert "link the program with -threaded" in ended.stderr
