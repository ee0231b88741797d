"""L-BFGS against PyTorch's: every loss that it asks for, and where it ends."""

import math
import random

import pytest
import torch
from safetensors.torch import load_file, save_file
from twins import Twins, leaf

from support.binding import AtgError, C, call, to_torch

NAMES = {"lr": "learning_rate", "max_iter": "max_iterations", "max_eval": "max_evaluations"}
WOLFE = {"line_search_fn": "strong_wolfe"}
each_search = pytest.mark.parametrize("search", [{"lr": 0.3}, WOLFE], ids=["fixed", "wolfe"])


def flat(tensors):
    real = (torch.view_as_real(each) if each.is_complex() else each for each in tensors)
    return torch.cat([each.reshape(-1) for each in real])


def rosenbrock(*tensors):
    x = flat(tensors)
    return (100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum()


def bowl(*tensors):
    x = flat(tensors)
    return (torch.arange(1, len(x) + 1) * (x - 1) ** 2).sum() + x.sin().sum()


def ripples(*tensors):
    x = flat(tensors)
    return (0.05 * x**2 + (3 * x).sin() + (x - 0.3).abs()).sum()


def slope(*tensors):
    return (0.001 * flat(tensors) - 1).square().sum()


class Ours:
    """PyTorch computes the gradients, so the optimizers alone differ."""

    def __init__(self, start, objective, **settings):
        options = call("atg_optimizer_options_defaults", C.ATG_OPTIMIZER_LBFGS)
        options.strong_wolfe = bool(settings.pop("line_search_fn", None))
        for name, value in settings.items():
            setattr(options, NAMES.get(name, name), value)
        self.handles, self.objective, self.losses = [leaf(each) for each in start], objective, []
        self.optimizer = call("atg_optimizer_new", C.ATG_OPTIMIZER_LBFGS, self.handles, options)

    def values(self):
        return [to_torch(each) for each in self.handles]

    def advance(self):
        tensors = [each.requires_grad_() for each in self.values()]
        loss = self.objective(*tensors)
        loss.backward()
        self.losses.append(loss.item())
        for handle, tensor in zip(self.handles, tensors, strict=True):
            call("atg_tensor_set_grad", handle, tensor.grad)
        return call("atg_optimizer_step_with_loss", self.optimizer, loss.detach())

    def train(self, steps):
        for _ in range(steps):
            while self.advance():
                pass
        return self


def theirs(start, objective, steps, **settings):
    tensors, losses = [each.clone().requires_grad_() for each in start], []
    optimizer = torch.optim.LBFGS(tensors, **settings)

    def closure():
        optimizer.zero_grad()
        loss = objective(*tensors)
        loss.backward()
        losses.append(loss.item())
        return loss

    for _ in range(steps):
        optimizer.step(closure)
    return tensors, losses


def assert_matches(start, objective, steps, tolerance=1e-6, **settings):
    ours = Ours(start, objective, **settings).train(steps)
    tensors, losses = theirs(start, objective, steps, **settings)
    assert ours.losses == pytest.approx(losses, rel=tolerance, abs=tolerance)
    torch.testing.assert_close(ours.values(), tensors, rtol=tolerance, atol=tolerance)


def drawn_start(dtype=torch.float64):
    return [torch.randn(shape, dtype=dtype) for shape in ((2, 2), (), (3,))]


@pytest.mark.parametrize("seed", range(120))
def test_drawn_settings(seed):
    rng = random.Random(seed)
    torch.manual_seed(seed)
    settings = {"max_iter": rng.randint(1, 5), "history_size": rng.choice([1, 3, 100])}
    if seed % 4:
        settings |= WOLFE | {"lr": rng.choice([0.01, 1, 30])}
        settings |= {"max_eval": rng.choice([1, 2, 4, 30])} if seed % 3 else {}
    else:
        settings |= {"lr": rng.choice([0.1, 0.5])}
    settings |= rng.choice([{}, {}, {"tolerance_grad": 1.0}, {"tolerance_change": 0.1}])
    assert_matches(drawn_start(), rng.choice([rosenbrock, bowl, ripples, slope]), 3, **settings)


@pytest.mark.parametrize("settings", [{}, WOLFE], ids=str)
def test_the_defaults_to_convergence(settings):
    assert_matches(drawn_start(), bowl, 4, **settings)


@each_search
def test_other_dtypes_and_a_parameter_with_no_gradient(search):
    assert_matches(drawn_start(torch.complex128), bowl, 2, max_iter=4, **search)
    assert_matches(drawn_start(torch.float32), bowl, 2, 1e-4, max_iter=3, **search)
    assert_matches(drawn_start(), lambda a, _, c: bowl(a, c), 2, max_iter=4, **search)


def test_the_search_backs_away_from_a_loss_that_is_nan():
    start = [torch.tensor([0.5], dtype=torch.float64)]
    ours = Ours(start, lambda x: (10 * x - x.log()).sum(), lr=100, **WOLFE).train(2)
    assert any(map(math.isnan, ours.losses))
    assert ours.values()[0].item() == pytest.approx(0.1, abs=1e-4)


def saved_state(ours, path):
    call("atg_checkpoint_save", call("atg_optimizer_state", ours.optimizer), path)
    return {name: each.clone() for name, each in load_file(path).items()}


@each_search
@pytest.mark.parametrize("steps", [0, 2])
def test_resumes_bit_for_bit(tmp_path, search, steps):
    first = Ours(drawn_start(torch.float32), bowl, max_iter=3, history_size=3, **search)
    saved_state(first.train(steps), tmp_path / "state")
    second = Ours(first.values(), bowl)
    state = call("atg_checkpoint_load", tmp_path / "state")
    call("atg_optimizer_set_state", second.optimizer, state)
    torch.testing.assert_close(second.train(2).values(), first.train(2).values(), rtol=0, atol=0)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("history.1.move", torch.ones(3), r"is float32 \[3\]"),
        ("history.1.gradient_change", None, "but has only"),
        ("history.9.move", torch.ones(8), "unknown entry"),
        ("groups.0.history_size", torch.tensor(1e20, dtype=torch.float64), "no count"),
        ("groups.0.max_iterations", torch.tensor(0, dtype=torch.float64), "at least 1"),
    ],
)
def test_wrong_state_is_refused(tmp_path, key, value, message):
    ours = Ours(drawn_start(), bowl, max_iter=4).train(1)
    entries = saved_state(ours, tmp_path / "a") | {"optimizer." + key: value}
    save_file({name: each for name, each in entries.items() if each is not None}, tmp_path / "b")
    with pytest.raises(AtgError, match=message):
        call("atg_optimizer_set_state", ours.optimizer, call("atg_checkpoint_load", tmp_path / "b"))


@each_search
def test_a_cancelled_step_leaves_no_trace(search):
    start = drawn_start()
    ours, unbroken = (Ours(start, bowl, max_iter=4, **search).train(1) for _ in range(2))
    assert ours.advance() and ours.advance()
    with pytest.raises(AtgError, match="a step is not over"):
        call("atg_optimizer_state", ours.optimizer)
    with pytest.raises(AtgError, match="a step is not over"):
        call("atg_optimizer_add_parameters", ours.optimizer, 0, [leaf(torch.ones(1))])
    call("atg_optimizer_cancel_step", ours.optimizer)
    torch.testing.assert_close(ours.train(1).values(), unbroken.train(1).values(), rtol=0, atol=0)


def test_added_parameters_start_a_new_history():
    ours = Ours(drawn_start(), bowl, max_iter=3).train(1)
    ours.handles.append(leaf(torch.ones(2, dtype=torch.float64)))
    call("atg_optimizer_add_parameters", ours.optimizer, 0, ours.handles[-1:])
    expected, _ = theirs(ours.values(), bowl, 1, max_iter=3)
    torch.testing.assert_close(ours.train(1).values(), expected)


def test_refusals():
    ours = Ours(drawn_start(), bowl)
    for function, arguments, message in [
        ("step", [], "use atg_optimizer_step_with_loss"),
        ("step_with_loss", [torch.ones(2)], r"loss is float32 \[2\], not one real number"),
        ("add_group", [[leaf(torch.ones(1))]], "L-BFGS has one group"),
    ]:
        with pytest.raises(AtgError, match=message):
            call(f"atg_optimizer_{function}", ours.optimizer, *arguments)
    with pytest.raises(AtgError, match="history_size is 0, but must be at least 1"):
        Ours(drawn_start(), bowl, history_size=0)
    with pytest.raises(AtgError, match=r"momentum is 0\.5, but L-BFGS does not use it"):
        Ours(drawn_start(), bowl, momentum=0.5)


def test_other_algorithms_need_one_loss():
    twins = Twins("Adam", {})
    twins.draw_gradients()
    twins.theirs.step()
    assert not call("atg_optimizer_step_with_loss", twins.ours, torch.tensor(1.0))
    torch.testing.assert_close([to_torch(each) for each in twins.handles], twins.tensors)
