"""The gradient scaler, against torch.amp.GradScaler."""

import math

import pytest
import torch
from safetensors.torch import load_file, save_file
from twins import Twins, leaf

from support.binding import AtgError, C, call, to_torch


def scaler_with(**fields):
    options = call("atg_gradient_scaler_options_defaults")
    for name, value in fields.items():
        setattr(options, name, value)
    return call("atg_gradient_scaler_new", options)


def both_scalers(initial_scale, **rest):
    theirs = torch.amp.GradScaler("cpu", init_scale=initial_scale, **rest)
    theirs.scale(torch.ones(()))
    return scaler_with(initial_scale=initial_scale, **rest), theirs


def update(ours, theirs):
    theirs.update()
    call("atg_gradient_scaler_update", ours)
    assert call("atg_gradient_scaler_scale", ours) == theirs.get_scale()


def assert_same_parameters(twins):
    torch.testing.assert_close([to_torch(each) for each in twins.handles], twins.tensors)


def spoil(twins, index, value):
    twins.tensors[index].grad.view(-1)[0] = value
    call("atg_tensor_set_grad", twins.handles[index], twins.tensors[index].grad.clone())


def state_of(scaler, path):
    call("atg_checkpoint_save", call("atg_gradient_scaler_state", scaler), path)
    return {name: each.clone() for name, each in load_file(path).items()}


def test_the_defaults_and_the_state_are_pytorchs(tmp_path):
    expected = torch.amp.GradScaler("cpu").state_dict() | {"version": 1}
    state = state_of(call("atg_gradient_scaler_new", None), tmp_path / "a")
    assert {name: each.item() for name, each in state.items()} == {
        "scaler." + name.removeprefix("_"): value for name, value in expected.items()
    }


@pytest.mark.parametrize("clips", [False, True])
def test_training_in_float16(clips):
    twins = Twins("AdamW", {"lr": 0.1}, torch.float32, shapes=((4, 8), (4,), (4,)))
    ours, theirs = both_scalers(2.0**24, growth_interval=3)
    x, mode, stepped = torch.randn(16, 8), call("atg_thread_mode_defaults"), []
    mode.autocast_cpu = C.ATG_FLOAT16
    for _ in range(20):
        twins.theirs.zero_grad()
        weight, bias, gain = twins.tensors
        with torch.autocast("cpu", torch.float16, cache_enabled=False):
            loss = (torch.nn.functional.linear(x, weight, bias) * gain).mean()
        theirs.scale(loss).backward()
        if clips:
            theirs.unscale_(twins.theirs)
            torch.nn.utils.clip_grad_norm_(twins.tensors, 0.1)
        theirs.step(twins.theirs)

        call("atg_optimizer_zero_grad", twins.ours)
        weight, bias, gain = twins.handles
        outer = call("atg_thread_mode_swap", mode)
        loss = call("atg_mean", call("atg_mul", call("atg_linear", x, weight, bias), gain))
        call("atg_thread_mode_swap", outer)
        call("atg_autograd_backward", [call("atg_gradient_scaler_scale_loss", ours, loss)])
        if clips:
            call("atg_gradient_scaler_unscale", ours, twins.ours)
            call("atg_autograd_clip_grad_norm", twins.handles, 0.1, 2)
        stepped.append(call("atg_gradient_scaler_step", ours, twins.ours))
        update(ours, theirs)
        assert_same_parameters(twins)
    assert not stepped[0] and sum(stepped) > 5


def test_a_float16_loss_may_outgrow_its_dtype():
    ours, theirs = both_scalers(65536.0)
    loss = torch.tensor(3.0).half()
    scaled = to_torch(call("atg_gradient_scaler_scale_loss", ours, loss))
    torch.testing.assert_close(scaled, theirs.scale(loss))


@pytest.mark.parametrize("initial_scale", [3.3, 3e38])
def test_two_optimizers_skip_apart_and_resume(tmp_path, initial_scale):
    pair = [Twins("SGD", {"lr": 1}, dtype) for dtype in (torch.float32, torch.float64)]
    factors = {"growth_factor": 1.7, "backoff_factor": 0.3, "growth_interval": 2}
    ours, theirs = both_scalers(initial_scale, **factors)
    for step in range(12):
        for which, twins in enumerate(pair):
            twins.draw_gradients(skipped=1)
            if overflows := step == 3 + 4 * which:
                spoil(twins, 2 * which, [math.inf, math.nan][which])
            theirs.step(twins.theirs)
            assert call("atg_gradient_scaler_step", ours, twins.ours) != overflows
            assert_same_parameters(twins)
        update(ours, theirs)
        state_of(ours, tmp_path / "state")
        ours = scaler_with()
        call("atg_gradient_scaler_set_state", ours, call("atg_checkpoint_load", tmp_path / "state"))


def test_sparse_and_complex_gradients():
    weights = [leaf(torch.zeros(2)), leaf(torch.zeros(1, dtype=torch.complex64))]
    optimizer = call("atg_optimizer_new", C.ATG_OPTIMIZER_SGD, weights)
    call("atg_optimizer_set_learning_rate", optimizer, 0, 1)
    call("atg_tensor_set_grad", weights[0], call("atg_to_sparse", torch.tensor([0.0, 8])))
    call("atg_tensor_set_grad", weights[1], torch.tensor([4 + 8j]).conj())
    scaler = scaler_with()
    call("atg_gradient_scaler_set_scale", scaler, 4)
    assert call("atg_gradient_scaler_step", scaler, optimizer)
    assert [to_torch(each).tolist() for each in weights] == [[0, -2], [-1 + 2j]]


def test_calls_out_of_order_are_refused():
    twins, scaler = Twins("SGD", {}), scaler_with()
    twins.draw_gradients()
    with pytest.raises(AtgError, match="no optimizer was stepped"):
        call("atg_gradient_scaler_update", scaler)
    for name in ("unscale", "step"):
        assert call(f"atg_gradient_scaler_{name}", scaler, twins.ours)
        with pytest.raises(AtgError, match="call atg_gradient_scaler_update first"):
            call(f"atg_gradient_scaler_{name}", scaler, twins.ours)


@pytest.mark.parametrize(
    ("algorithm", "dtype", "message"),
    [
        (C.ATG_OPTIMIZER_SGD, torch.float16, "keep the parameters in float32"),
        (C.ATG_OPTIMIZER_LBFGS, torch.float32, "L-BFGS cannot skip a step"),
    ],
)
def test_a_refused_optimizer_keeps_its_gradients(algorithm, dtype, message):
    weights = [leaf(torch.ones(1)), leaf(torch.ones(1, dtype=dtype))]
    for each in weights:
        call("atg_tensor_set_grad", each, to_torch(each))
    with pytest.raises(AtgError, match=message):
        call(
            "atg_gradient_scaler_step", scaler_with(), call("atg_optimizer_new", algorithm, weights)
        )
    assert to_torch(call("atg_tensor_grad", weights[0])) == 1


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("initial_scale", each) for each in (0, 1e-60, 1e39, math.nan)),
        *(("growth_factor", each) for each in (1, math.inf)),
        *(("backoff_factor", each) for each in (0, 1, math.nan)),
        ("growth_interval", 0),
    ],
)
def test_wrong_options_are_named(field, value):
    with pytest.raises(AtgError, match=f"options->{field} is"):
        scaler_with(**{field: value})


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("version", torch.tensor(2), "from a later libatg"),
        ("scale", torch.tensor(-1.0).double(), '"scaler.scale" is -1'),
        ("backoff_factor", torch.tensor(2.0).double(), "scaler.backoff_factor is 2"),
        ("other", torch.tensor(1), "unknown entry"),
    ],
)
def test_wrong_state_changes_nothing(tmp_path, key, value, message):
    save_file(state_of(scaler_with(), tmp_path / "a") | {"scaler." + key: value}, tmp_path / "b")
    scaler = scaler_with(initial_scale=8)
    with pytest.raises(AtgError, match=message):
        call("atg_gradient_scaler_set_state", scaler, call("atg_checkpoint_load", tmp_path / "b"))
    assert call("atg_gradient_scaler_scale", scaler) == 8
