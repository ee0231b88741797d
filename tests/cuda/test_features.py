"""Models, transformer layers, optimizers and checkpoints give on a GPU what the CPU gives.

Each case also runs on the CPU, so that the test itself is checked where there is no GPU.
"""

import ctypes

import pytest
import torch
from torch.nn import functional

from support.binding import TYPES, C, call, to_torch

needs_gpu = pytest.mark.skipif(call("atg_cuda_device_count") == 0, reason="it needs a GPU")
each_device = pytest.mark.parametrize("device", ["cpu", pytest.param("cuda:0", marks=needs_gpu)])
# cuDNN multiplies in TF32 by default.
CLOSE = {"atol": 5e-3, "rtol": 5e-3}


@pytest.fixture(autouse=True)
def _seed():
    torch.manual_seed(0)


def sent(tensor, device):
    return call("atg_to_device", tensor.detach(), device, tensor.dtype, copy=True)


def received(handle, device):
    assert call("atg_tensor_device", handle) == call("atg_device_parse", device)
    return to_torch(handle)


def struct(name, **fields):
    return TYPES[name](struct_size=ctypes.sizeof(TYPES[name]), **fields)


def forward(module, x):
    return call("atg_tensor_list_get", call("atg_module_forward", module, [x]), 0)


class Network(torch.nn.Module):
    """What the optimiser fuses, attention, and a tensor that is made on the input's device."""

    def __init__(self):
        super().__init__()
        self.conv = torch.nn.Conv2d(8, 8, 3, padding=1)
        self.norm = torch.nn.BatchNorm2d(8)
        self.norm.running_mean.normal_()
        self.linear = torch.nn.Linear(8, 8)
        self.eval()

    def forward(self, x):
        x = functional.max_pool2d((self.norm(self.conv(x)) + x).relu(), 2)
        tokens = functional.layer_norm(x.flatten(2).mT, [8])[:, None]
        mixed = functional.scaled_dot_product_attention(tokens, tokens, tokens)
        return functional.gelu(self.linear(mixed)) + torch.arange(8, device=x.device)


def images():
    return torch.randn(2, 8, 6, 6)


def exported(network, folder, device, **options):
    torch.export.save(torch.export.export(network, (images(),)), folder / "model.pt2")
    given = struct("atg_module_options", **options)
    return call("atg_module_load_exported", folder / "model.pt2", device, given)


@each_device
@pytest.mark.parametrize("unoptimized", [0, 1])
def test_an_exported_model(tmp_path, device, unoptimized):
    network, x = Network(), images()
    module = exported(network, tmp_path, device, unoptimized=unoptimized)
    actual = received(forward(module, sent(x, device)), device)
    torch.testing.assert_close(actual, network(x), **CLOSE)


@each_device
def test_a_recording(tmp_path, device):
    weight, x = torch.randn(8, 8, 3, 3) / 8, images()
    first, kernel = sent(images(), device), sent(weight, device)
    recording = call("atg_recording_begin", [first])
    output = call("atg_relu", call("atg_conv2d", first, kernel))
    module = call("atg_recording_end", recording, [output])
    call("atg_module_save", module, tmp_path / "model.pt2")
    saved = call("atg_module_load_exported", tmp_path / "model.pt2", "cpu")
    for each, where in ((module, device), (saved, "cpu")):
        actual = received(forward(each, sent(x, where)), where)
        torch.testing.assert_close(actual, functional.conv2d(x, weight).relu(), **CLOSE)


def compiled(network, folder, device):
    program = torch.export.export(network.to(device), (images().to(device),))
    torch._inductor.aoti_compile_and_package(program, package_path=str(folder / "model.pt2"))
    network.cpu()
    return call("atg_module_load_aot_inductor", folder / "model.pt2")


@needs_gpu
@pytest.mark.parametrize("load", [exported, compiled])
def test_a_model_is_captured_in_a_graph(tmp_path, load):
    network, x = Network(), images()
    module = load(network, tmp_path, "cuda:0")
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        given = sent(images(), "cuda:0")
        forward(module, given)
        graph = call("atg_cuda_graph_begin")
        output = forward(module, given)
        call("atg_cuda_graph_end", graph)
        call("atg_copy_", given, x)
        call("atg_cuda_graph_replay", graph)
        torch.testing.assert_close(received(output, "cuda:0"), network(x), **CLOSE)


@each_device
@pytest.mark.parametrize("causal", ["NONE", "FROM_START", "FROM_END"])
@pytest.mark.parametrize("masked", [False, True])
def test_attention(device, causal, masked):
    query, key, value = torch.randn(2, 4, 3, 8), torch.randn(2, 2, 5, 8), torch.randn(2, 2, 5, 8)
    mask = torch.arange(5) != (1 if masked else -1)
    seen = mask.expand(3, 5).tril({"NONE": 5, "FROM_START": 0, "FROM_END": 2}[causal])
    expected = functional.scaled_dot_product_attention(query, key, value, seen, enable_gqa=True)
    options = struct("atg_nn_attention_options", causal=getattr(C, f"ATG_NN_CAUSAL_{causal}"))
    tensors = [sent(each, device) for each in (query, key, value)]
    actual = call("atg_nn_attention", *tensors, sent(mask, device) if masked else None, options)
    torch.testing.assert_close(received(actual, device), expected, **CLOSE)


@each_device
def test_norms(device):
    x, weight, bias = tensors = torch.randn(3, 8), torch.randn(8), torch.randn(8)
    there = [sent(each, device) for each in tensors]
    layer = received(call("atg_nn_layer_norm", *there, 1e-5), device)
    torch.testing.assert_close(layer, functional.layer_norm(x, [8], weight, bias, 1e-5))
    rms = received(call("atg_nn_rms_norm", *there[:2], 1e-5), device)
    torch.testing.assert_close(rms, functional.rms_norm(x, [8], weight, 1e-5))


@each_device
@pytest.mark.parametrize("rule", ["SGD", "Adam", "AdamW", "RMSprop"])
def test_an_optimizer_under_a_gradient_scaler(device, rule):
    settings = {"weight_decay": 0.1} | ({"momentum": 0.9} if rule == "SGD" else {})
    algorithm = getattr(C, f"ATG_OPTIMIZER_{rule.upper()}")
    options = call("atg_optimizer_options_defaults", algorithm)
    for name, value in settings.items():
        setattr(options, name, value)
    weight = torch.randn(4, 3, requires_grad=True)
    theirs = getattr(torch.optim, rule)([weight], **settings)
    parameter = call("atg_requires_grad_", sent(weight, device))
    ours = call("atg_optimizer_new", algorithm, [parameter], options)
    scaler = call("atg_gradient_scaler_new")
    for overflows in (False, True, False, False):
        weight.grad = torch.randn(4, 3) * (torch.inf if overflows else 1)
        loss = call("atg_sum", call("atg_mul", parameter, sent(weight.grad, device)))
        call("atg_optimizer_zero_grad", ours)
        call("atg_autograd_backward", [call("atg_gradient_scaler_scale_loss", scaler, loss)])
        assert call("atg_gradient_scaler_step", scaler, ours) != overflows
        call("atg_gradient_scaler_update", scaler)
        if not overflows:
            theirs.step()
    torch.testing.assert_close(received(parameter, device), weight)


@each_device
@pytest.mark.parametrize("form", ["SAFETENSORS", "PT", "NPZ", "OT"])
def test_a_checkpoint(tmp_path, device, form):
    x = torch.randn(3, 4)
    whole = sent(x, device)
    tensors = call("atg_tensor_list_new", [whole, call("atg_t", whole)], ["x", "view"])
    path = tmp_path / "weights"
    call("atg_checkpoint_save_file", tensors, path, getattr(C, f"ATG_CHECKPOINT_FORMAT_{form}"))
    for where, mapped in ((device, 0), (device, 1), ("cpu", 0)):
        options = struct("atg_checkpoint_options", device=call("atg_device_parse", where))
        options.mapped = mapped
        loaded = call("atg_checkpoint_load_file", path, None, options)
        for name, expected in (("x", x), ("view", x.T)):
            assert received(call("atg_tensor_list_find", loaded, name), where).equal(expected)
