"""One tour of the generated functions, which each host's package takes in a folder of these files.

A tour reads `inputs.safetensors` and `model.pt`, and writes `results.safetensors`.
"""

import torch
import torch.nn.functional as F
from safetensors.torch import load_file, save_file


def prepare(folder):
    """Writes the inputs, and gives what PyTorch makes of them."""
    torch.manual_seed(5)
    x, w, m = torch.randn(2, 3, 7, 6), torch.randn(4, 3, 3, 2), torch.randn(3, 5)
    model = torch.nn.Sequential(torch.nn.Linear(5, 2), torch.nn.Tanh())
    torch.jit.script(model).save(folder / "model.pt")
    save_file({"x": x, "w": w, "m": m}, folder / "inputs.safetensors")

    weight = w.clone().requires_grad_()
    conv = F.conv2d(F.pad(x, (1, 0, 1, 0)), weight, stride=(2, 1))
    conv.backward(conv.detach())
    pooled, indices = F.max_pool2d(x, 2, ceil_mode=True, return_indices=True)
    leaf = m.clone().requires_grad_()
    (leaf * leaf).sum().backward()
    norm = torch.nn.utils.clip_grad_norm_([leaf], 0.5, norm_type=1)
    torch.manual_seed(11)
    return {
        "model": model(m),
        "model_weight": model[0].weight,
        "smallest": m.topk(2, largest=False).values,
        "dlpack": m,
        "conv": conv,
        "conv_weight_gradient": weight.grad,
        "pooled": pooled,
        "indices": indices,
        "norm": norm,
        "clipped": leaf.grad,
        "drawn_again": torch.rand(4),
    }


def check(folder, expected):
    expected = {name: tensor.detach() for name, tensor in expected.items()}
    results = load_file(folder / "results.safetensors")
    torch.testing.assert_close(results, expected, rtol=1e-5, atol=1e-4)
