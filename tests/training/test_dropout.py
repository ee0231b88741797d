"""A run that draws from the default generator: as PyTorch's, and resumed byte for byte."""

import pytest
import torch
from twins import leaf

from support.binding import C, call, to_torch

X = torch.linspace(-1, 1, 24).view(8, 3)
START = torch.linspace(0, 1, 15).view(5, 3)


def default_generator():
    return call("atg_generator_default", None)


def train(path, steps):
    """Goes on from the file if there is one, and saves to it."""
    saved = call("atg_checkpoint_load", path) if path.exists() else None
    weight = leaf(to_torch(call("atg_tensor_list_find", saved, "weight")) if saved else START)
    optimizer = call("atg_optimizer_new", C.ATG_OPTIMIZER_ADAM, [weight])
    if saved:
        call("atg_optimizer_set_state", optimizer, saved)
        state = call("atg_tensor_list_find", saved, "generator")
        call("atg_generator_set_state", default_generator(), state)
    for _ in range(steps):
        call("atg_optimizer_zero_grad", optimizer)
        # An odd number of normal values leaves a spare one in the generator.
        noisy = call("atg_add", X, call("atg_randn", [3]))
        hidden = call("atg_dropout", call("atg_linear", noisy, weight), 0.5, True)
        call("atg_autograd_backward", [call("atg_sum", call("atg_tanh", hidden))])
        call("atg_optimizer_step", optimizer)
    state = call("atg_optimizer_state", optimizer)
    count = call("atg_tensor_list_size", state)
    entries = {
        call("atg_tensor_list_name", state, i).decode(): call("atg_tensor_list_get", state, i)
        for i in range(count)
    }
    entries |= {"weight": weight, "generator": call("atg_generator_state", default_generator())}
    listed = call("atg_tensor_list_new", list(entries.values()), list(entries))
    call("atg_checkpoint_save", listed, path)
    return to_torch(weight)


def test_it_draws_what_pytorch_does(tmp_path):
    call("atg_random_seed", 5)
    ours = train(tmp_path / "run", 4)
    state = to_torch(call("atg_generator_state", default_generator()))
    torch.manual_seed(5)
    weight = START.clone().requires_grad_()
    optimizer = torch.optim.Adam([weight])
    for _ in range(4):
        optimizer.zero_grad()
        torch.nn.functional.dropout((X + torch.randn(3)) @ weight.T).tanh().sum().backward()
        optimizer.step()
    torch.testing.assert_close(ours, weight)
    assert torch.equal(state, torch.get_rng_state())


@pytest.mark.parametrize("first", [1, 2])
def test_it_resumes(tmp_path, first):
    call("atg_random_seed", 5)
    train(tmp_path / "unbroken", 4)
    call("atg_random_seed", 5)
    train(tmp_path / "resumed", first)
    call("atg_random_seed", 6)
    train(tmp_path / "resumed", 4 - first)
    assert (tmp_path / "resumed").read_bytes() == (tmp_path / "unbroken").read_bytes()
