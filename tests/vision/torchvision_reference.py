"""Usage: torchvision_reference.py FILE. Replaces the cases in FILE with torchvision's results."""

import sys

import torch
from torchvision.ops import deform_conv2d


def results(tensors, geometry, grad_output):
    leaves = {name: each.requires_grad_() for name, each in tensors.items() if each is not None}
    output = deform_conv2d(**leaves, **geometry)
    output.backward(grad_output)
    return output.detach(), [None if each is None else each.grad for each in tensors.values()]


torch.save([results(*case) for case in torch.load(sys.argv[1])], sys.argv[1])
