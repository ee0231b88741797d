"""Optimizers, their saved state, clipping and autocast, against PyTorch."""

import math

import pytest
import torch
from twins import RULES, Twins, as_fields, leaf, options_of

from support.binding import AtgError, C, call, to_handle, to_torch

SETTINGS = [
    *((rule, {}) for rule in RULES),
    ("SGD", {"lr": 0.1, "momentum": 0.9, "dampening": 0.2, "weight_decay": 0.1}),
    ("SGD", {"lr": 0.1, "momentum": 0.8, "nesterov": True}),
    ("Adam", {"lr": 0.1, "betas": (0.8, 0.5), "eps": 0.01, "weight_decay": 0.1, "amsgrad": True}),
    ("AdamW", {"lr": 0.1, "betas": (0.7, 0.5), "weight_decay": 0.3, "amsgrad": True}),
    ("RMSprop", {"alpha": 0.9, "eps": 0.01, "momentum": 0.5, "centered": True}),
    ("RMSprop", {"lr": 0.1, "weight_decay": 0.2}),
]
each_setting = pytest.mark.parametrize(("rule", "settings"), SETTINGS, ids=str)


@each_setting
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.complex128], ids=str)
def test_steps_match(rule, settings, dtype):
    Twins(rule, settings, dtype).train()


@each_setting
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
def test_steps_in_16_bits_round_as_pytorch_does(rule, settings, dtype):
    twins = Twins(rule, settings, dtype, shapes=((30, 2), (), (4,)))
    for _ in range(10):
        twins.draw_gradients()
        twins.theirs.step()
        call("atg_optimizer_step", twins.ours)
    ours = [to_torch(each) for each in twins.handles]
    torch.testing.assert_close(ours, twins.tensors, rtol=0, atol=0, equal_nan=True)


ORDERS = {
    "row-major": lambda x: x.contiguous(),
    "transposed": lambda x: x.t().contiguous().t(),
    "gaps": lambda x: torch.stack([x, x], -1)[..., 0],
    "repeated": lambda x: x[:1].expand_as(x),
}


@each_setting
def test_any_memory_order_of_a_parameter_and_its_gradient(rule, settings):
    """The fused kernels walk memory, and must get only tensors that lie alike."""
    torch.manual_seed(0)
    pairs = [(a, b) for a in ORDERS for b in ORDERS if a != "repeated"]
    tensors = [torch.randn(19, 7, requires_grad=True) for _ in pairs]
    handles = [
        to_handle(ORDERS[order](tensor.detach().clone()))
        for tensor, (order, _) in zip(tensors, pairs, strict=True)
    ]
    theirs = getattr(torch.optim, rule)(tensors, **settings)
    ours = call("atg_optimizer_new", RULES[rule], handles, options_of(rule, settings))
    for _ in range(3):
        for tensor, handle, (_, order) in zip(tensors, handles, pairs, strict=True):
            gradient = ORDERS[order](torch.randn(19, 7))
            tensor.grad = gradient.clone()
            call("atg_tensor_set_grad", call("atg_requires_grad_", handle), gradient)
        theirs.step()
        call("atg_optimizer_step", ours)
    torch.testing.assert_close([to_torch(each) for each in handles], tensors)


def test_learning_rate_and_options_change_midway():
    twins = Twins("SGD", {})
    twins.train()
    twins.theirs.param_groups[0]["momentum"] = 0.9
    call("atg_optimizer_set_group_options", twins.ours, 0, options_of("SGD", {"momentum": 0.9}))
    twins.theirs.param_groups[1]["lr"] = 0.5
    call("atg_optimizer_set_learning_rate", twins.ours, 1, 0.5)
    twins.train()


def test_a_buffer_that_is_needed_late_starts_as_zeros():
    twins = Twins("RMSprop", {})
    twins.train()
    late = {"momentum": 0.5, "centered": True}
    call("atg_optimizer_set_group_options", twins.ours, 0, options_of("RMSprop", late))
    twins.theirs.param_groups[0] |= late
    for tensor in twins.tensors[:2]:
        for name in ("momentum_buffer", "grad_avg"):
            twins.theirs.state[tensor][name] = torch.zeros_like(tensor)
    twins.train()


@each_setting
def test_parameters_join_a_group_midway(tmp_path, rule, settings):
    twins = Twins(rule, settings)
    twins.train()
    late = torch.randn(2, dtype=torch.float64, requires_grad=True)
    twins.theirs.param_groups[0]["params"].append(late)
    twins.tensors.append(late)
    twins.handles.append(leaf(late))
    call("atg_optimizer_add_parameters", twins.ours, 0, twins.handles[-1:])
    twins.train()
    saved = twins.save(tmp_path / "a")
    assert saved["optimizer.group_sizes"].tolist() == [3, 1]
    twins.load(saved, tmp_path / "b")
    twins.train()


def test_parameters_that_cannot_join_change_nothing():
    twins, fresh = Twins("SGD", {}), leaf(torch.ones(1))
    for group, parameters, message in [
        (0, [fresh, twins.handles[2]], "parameters.1. would be in the optimizer twice"),
        (0, [fresh, call("atg_exp", fresh)], "parameters.1. is not a leaf"),
        (0, [], "parameters is empty"),
        (2, [fresh], "group is 2, but the optimizer has 2 groups"),
    ]:
        with pytest.raises(AtgError, match=message):
            call("atg_optimizer_add_parameters", twins.ours, group, parameters)
    call("atg_optimizer_add_parameters", twins.ours, 1, [fresh])
    sizes = [len(to_torch(call("atg_optimizer_group_parameters", twins.ours, g))) for g in (0, 1)]
    assert sizes == [2, 2]


def test_sgd_takes_sparse_gradients(tmp_path):
    twins = Twins("SGD", {"lr": 0.1, "momentum": 0.9})
    for _ in range(3):
        twins.draw_gradients()
        sparse = call("atg_to_sparse", twins.tensors[0].grad)
        call("atg_tensor_set_grad", twins.handles[0], sparse)
        twins.step()
    twins.load(twins.save(tmp_path / "a"), tmp_path / "b")
    twins.train()


def version_1(twins):
    """PyTorch's state in the format that docs/training.md describes. Never change this."""
    entries = {"version": 1, "algorithm": RULES[twins.rule], "group_sizes": [2, 1]}
    adam = ("betas", "eps", "amsgrad")
    used = {
        "SGD": ("momentum", "dampening", "nesterov"),
        "RMSprop": ("momentum", "alpha", "eps", "centered"),
    }.get(twins.rule, adam)
    for g, group in enumerate(twins.theirs.param_groups):
        for name, value in as_fields({k: group[k] for k in ("lr", "weight_decay", *used)}).items():
            entries[f"groups.{g}.{name}"] = torch.tensor(value, dtype=torch.float64)
        for p, tensor in enumerate(group["params"]):
            shape = torch.tensor(tensor.shape, dtype=torch.int64)
            # `train` skips each parameter once. PyTorch's SGD does not count its steps.
            state = {**twins.theirs.state[tensor], "shape": shape, "step": 4}
            entries |= {f"groups.{g}.parameters.{p}.{k}": value for k, value in state.items()}
    entries["entries"] = len(entries) + 1
    return {f"optimizer.{key}": torch.as_tensor(value) for key, value in entries.items()}


@each_setting
def test_state_is_written_and_read_as_documented(tmp_path, rule, settings):
    twins = Twins(rule, settings)
    twins.train()
    torch.testing.assert_close(twins.save(tmp_path / "a"), version_1(twins))
    twins.settings = {"lr": 7.0}
    twins.restart()
    twins.load({**version_1(twins), "fc.weight": torch.ones(1)}, tmp_path / "b")
    twins.train()


def test_state_is_a_copy_both_ways():
    twins = Twins("Adam", {})
    twins.train()
    state = call("atg_optimizer_state", twins.ours)
    before = to_torch(state)
    call("atg_optimizer_set_state", twins.ours, state)
    twins.train()
    torch.testing.assert_close(to_torch(state), before, rtol=0, atol=0)


def test_state_takes_a_prefix_and_another_precision(tmp_path):
    source, target = Twins("Adam", {}), Twins("Adam", {}, torch.float32)
    source.train()
    saved = source.save(tmp_path / "a", "critic/")
    target.load(saved, tmp_path / "b", "critic/")
    key = "groups.0.parameters.0.exp_avg"
    assert torch.equal(target.save(tmp_path / "c", "")[key], saved["critic/" + key].float())


LAST = "groups.1.parameters.0."


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("version", 2, "version 2, from a later libatg"),
        ("version", 0, "no version"),
        ("version", None, 'no entry "optimizer.version"'),
        ("version", [1, 1], "must be int64 with 0 axes"),
        ("algorithm", RULES["AdamW"], "that of AdamW, but this optimizer is Adam"),
        ("algorithm", 2**32 + RULES["Adam"], "an unknown algorithm"),
        ("group_sizes", [1, 2], "is [1, 2], but this optimizer has [2, 1]"),
        ("groups.1.beta1", torch.tensor(1.0).double(), "groups.1.beta1 is 1"),
        ("groups.1.amsgrad", torch.tensor(math.nan).double(), "not 0 or 1"),
        ("groups.1.eps", torch.tensor(0.1).half(), "must be float64"),
        (LAST + "shape", [2, 2], "is [2, 2], but this optimizer has [4]"),
        (LAST + "step", -1, "no count of steps"),
        (LAST + "exp_avg", [1.0], "is float32 [1], but its parameter is float64 [4]"),
        (LAST + "exp_avg", [1, 2, 3, 4], "is int64"),
        (LAST + "exp_avg_sq", None, "but has only"),
        (LAST + "velocity", 1.0, 'unknown entry "optimizer.groups.1.parameters.0.velocity"'),
    ],
)
def test_wrong_state_is_refused_and_changes_nothing(tmp_path, key, value, message):
    twins = Twins("Adam", {"lr": 0.1})
    twins.train(2)
    entries = {name: each.clone() for name, each in twins.save(tmp_path / "a").items()}
    twins.train(2)
    entries.pop("optimizer." + key, None)
    if value is not None:
        entries["optimizer." + key] = torch.as_tensor(value)
    with pytest.raises(AtgError) as refusal:
        twins.load(entries, tmp_path / "b")
    assert message in str(refusal.value)
    newer = "later" in message
    assert refusal.value.code == (C.ATG_ERR_UNSUPPORTED if newer else C.ATG_ERR_INVALID_ARGUMENT)
    twins.train()


@pytest.mark.parametrize("norm_type", [0.5, 1, 2, math.inf])
@pytest.mark.parametrize("max_norm", [0, 0.3, 100, math.inf])
def test_clipping_by_norm(max_norm, norm_type):
    twins = Twins("SGD", {"lr": 1.0})
    twins.draw_gradients(skipped=1)
    expected = torch.nn.utils.clip_grad_norm_(twins.tensors, max_norm, norm_type)
    norm = call("atg_autograd_clip_grad_norm", twins.handles, max_norm, norm_type)
    torch.testing.assert_close(to_torch(norm), expected)
    twins.step()


def test_clipping_by_value():
    twins = Twins("SGD", {"lr": 1.0})
    twins.draw_gradients()
    torch.nn.utils.clip_grad_value_(twins.tensors, 0.3)
    call("atg_autograd_clip_grad_value", twins.handles, 0.3)
    twins.step()


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
def test_training_under_autocast(dtype):
    """From the second step on, a cached cast of the weights would be stale."""
    twins = Twins("SGD", {"lr": 0.5}, torch.float32, shapes=((4, 8), (4,), (4,)))
    x = torch.randn(16, 8)
    mode = call("atg_thread_mode_defaults")
    mode.autocast_cpu = getattr(C, "ATG_" + str(dtype).removeprefix("torch.").upper())
    for _ in range(4):
        twins.theirs.zero_grad()
        call("atg_optimizer_zero_grad", twins.ours)
        weight, bias, scale = twins.tensors
        with torch.autocast("cpu", dtype, cache_enabled=False):
            expected = torch.nn.functional.linear(x, weight, bias)
            (expected.tanh() * scale).mean().backward()

        weight, bias, scale = twins.handles
        outer = call("atg_thread_mode_swap", mode)
        try:
            y = call("atg_linear", x, weight, bias)
            loss = call("atg_mean", call("atg_mul", call("atg_tanh", y), scale))
            call("atg_autograd_backward", [loss])
            twins.step()
        finally:
            call("atg_thread_mode_swap", outer)
        assert expected.dtype == dtype
        torch.testing.assert_close(to_torch(y), expected)
