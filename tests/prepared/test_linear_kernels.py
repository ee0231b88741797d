"""The packed and int8 paths against float64. The kernels label repeats this at other widths."""

import random

import pytest
import torch
import torch.nn.functional as F

from support.binding import AtgError, C, call, to_torch

PACKED, INT8 = C.ATG_PREPARED_PATH_PACKED, C.ATG_PREPARED_PATH_INT8
each_path = pytest.mark.parametrize("path", [PACKED, INT8], ids=["packed", "int8"])
# As a share of the typical size of a result. That of int8 is about six standard deviations.
TOLERANCES = {PACKED: 1e-5, INT8: 0.07}


@pytest.fixture(params=[1, 3])
def threads(request):
    before = call("atg_threads_get")
    call("atg_threads_set", request.param)
    yield request.param
    call("atg_threads_set", before)


def prepare(path, weight, bias=None, activation=0):
    options = call("atg_nn_prepared_options_defaults")
    options.path, options.activation = path, activation
    layer = call("atg_nn_prepared_linear", weight, bias, options)
    assert call("atg_nn_prepared_path", layer) == path
    return layer


def run(layer, x, residual=None):
    return to_torch(call("atg_nn_prepared_run", layer, x, residual)).double()


def check_layer(path, rows, features, outputs):
    x, weight = torch.randn(rows, features), torch.randn(outputs, features) / features**0.5
    bias, residual = torch.randn(outputs), torch.randn(rows, outputs)
    product = x.double() @ weight.double().T
    typical = x.norm(dim=1, keepdim=True) * weight.norm(dim=1) / features**0.5
    tolerance = TOLERANCES[path] * typical + 2e-6
    assert ((run(prepare(path, weight), x) - product).abs() <= tolerance).all()
    layer = prepare(path, weight, bias, C.ATG_PREPARED_ACTIVATION_TANH)
    expected = (product + bias + residual).tanh()
    summed = run(layer, x, residual)
    assert ((summed - expected).abs() <= tolerance).all()
    call("atg_nn_prepared_run_in_place", layer, x, residual)
    assert torch.equal(residual.double(), summed)


@each_path
def test_odd_sizes(path, threads):
    for seed in range(40 * threads, 40 * threads + 40):
        rng = random.Random(seed)
        torch.manual_seed(seed)
        rows = rng.choice([1, 1, 2, 3, rng.randint(4, 23), rng.randint(4, 23)])
        sizes = rows, rng.randint(1, rng.choice([40, 600])), rng.randint(1, rng.choice([40, 300]))
        print("seed", seed, sizes)
        check_layer(path, *sizes)


@each_path
def test_every_height_of_tile(path):
    torch.manual_seed(0)
    for rows in range(1, 22):
        check_layer(path, rows, 67, 135)


@each_path
@pytest.mark.parametrize("sizes", [(301, 35, 50), (139, 2001, 37), (1, 9001, 140), (2, 12001, 70)])
def test_several_blocks_of_rows_and_of_features(path, sizes, threads):
    torch.manual_seed(0)
    check_layer(path, *sizes)


@each_path
@pytest.mark.parametrize("bad", [float("nan"), float("inf"), -float("inf")])
def test_what_is_not_finite_spoils_its_own_row_or_column(path, bad):
    torch.manual_seed(0)
    for place in (0, 21, 44):
        x, weight = torch.randn(8, 45), torch.randn(19, 45)
        x[3, place] = weight[16, place] = bad
        assert torch.equal(run(prepare(path, weight), x).isfinite(), F.linear(x, weight).isfinite())


@pytest.mark.parametrize("activation", range(11))
def test_activations_keep_nan(activation):
    layer = prepare(PACKED, torch.ones(1, 1), None, activation)
    assert run(layer, torch.tensor([[float("nan")]])).isnan().all()


def test_int8_changes_results_by_about_one_percent():
    torch.manual_seed(0)
    x, weight = torch.randn(32, 256), torch.randn(64, 256)
    exact = x.double() @ weight.double().T
    assert 0.003 < (run(prepare(INT8, weight), x) - exact).norm() / exact.norm() < 0.012


def test_int8_sums_neither_saturate_nor_overflow():
    """A row times itself or its negative is the largest sum, and each pattern tests one bound."""
    torch.manual_seed(0)
    kept = torch.rand(160, 64) < torch.linspace(0.02, 1, 160)[:, None]
    signs = torch.randint(2, (160, 64)) * 2 - 1.0
    pairs = torch.eye(64) + torch.eye(64).roll(8, 1)
    rows = torch.cat([kept * 1.0, kept * signs, kept * torch.randn(160, 64), pairs])
    rows = torch.cat([rows, -rows]) * (torch.rand(2 * len(rows), 1) + 0.5)
    error = run(prepare(INT8, rows), rows) - rows.double() @ rows.double().T
    assert (error.abs() <= 0.03 * rows.norm(dim=1)[:, None] * rows.norm(dim=1)).all()


def test_int8_confines_an_outlier_to_its_block():
    torch.manual_seed(0)
    x, weight = torch.randn(4, 128), torch.randn(16, 128)
    x[:, 40], weight[:, 32:64] = 1e4, 0
    exact = x.double() @ weight.double().T
    assert (run(prepare(INT8, weight), x) - exact).norm() < 0.02 * exact.norm()


@pytest.mark.parametrize("scale", [1e-30, 1e-22, 1e-19, 1e19, 1e30])
def test_int8_takes_any_magnitude(scale):
    torch.manual_seed(0)
    x = torch.randn(9, 64)
    exact = x.double() @ x.double().T
    assert (run(prepare(INT8, x / scale), x * scale) - exact).norm() < 0.02 * exact.norm()


@each_path
def test_zeros_give_the_bias(path):
    bias = torch.randn(5)
    for x, weight in [
        (torch.zeros(2, 40), torch.ones(5, 40)),
        (torch.ones(2, 40), torch.zeros(5, 40)),
    ]:
        assert torch.equal(run(prepare(path, weight, bias), x), bias.double().expand(2, 5))


@pytest.mark.parametrize(
    "path", [PACKED, INT8, C.ATG_PREPARED_PATH_PLAIN, C.ATG_PREPARED_PATH_ONEDNN]
)
def test_a_layer_keeps_its_own_parameters(path):
    x, weight, bias = torch.randn(3, 40), torch.randn(5, 40), torch.randn(5)
    layer = prepare(path, weight, bias)
    before = run(prepare(path, weight.clone(), bias.clone()), x)
    weight.zero_(), bias.zero_()
    assert torch.equal(run(layer, x), before)


@each_path
def test_other_layers_are_unsupported(path):
    options = call("atg_nn_prepared_options_defaults")
    options.path = path
    for name, *arguments in [
        ("linear", torch.ones(2, 2, dtype=torch.float64), None),
        ("conv", torch.ones(2, 2, 1), None, None, None, None, None, 1),
    ]:
        with pytest.raises(AtgError, match="need a float32 linear layer on the CPU") as raised:
            call(f"atg_nn_prepared_{name}", *arguments, options)
        assert raised.value.code == C.ATG_ERR_UNSUPPORTED
