"""The sparse linear layer against loops over its entries, and finite differences."""

import pytest
import torch
from layers import assert_gradients, assert_same, nn, op, randn, refused, restrided, seeded

from support.binding import call


def coo(entries, shape):
    indices = torch.tensor([entry[:2] for entry in entries], dtype=torch.int64).view(-1, 2).T
    values = torch.tensor([entry[2] for entry in entries], dtype=torch.float64)
    return call("atg_sparse_coo_tensor", indices, values, list(shape))


class Case:
    """Entries in any order, with repeats, zeros and empty rows."""

    def __init__(self, seed):
        rng = seeded(seed)
        batch, features, outputs = rng.randint(1, 4), rng.randint(1, 12), rng.randint(1, 4)
        self.entries = [
            (
                rng.randrange(batch),
                rng.randrange(features),
                rng.choice([0, 1, 1, 1]) * rng.gauss(0, 1),
            )
            for _ in range(seed % 12)
        ]
        self.touched = {column for _, column, _ in self.entries}
        self.input = coo(self.entries, (batch, features))
        self.weight, self.dw = (restrided(randn(outputs, features), rng) for _ in range(2))
        self.bias, self.db = (restrided(randn(outputs), rng) for _ in range(2))
        self.dy = restrided(randn(batch, outputs), rng)


@pytest.fixture(params=range(24))
def case(request):
    return Case(request.param)


def test_forward(case):
    expected = torch.zeros_like(case.dy)
    for row, column, value in case.entries:
        expected[row] += value * case.weight[:, column]
    assert_same(nn("sparse_linear", case.input, case.weight, None), expected)
    assert_same(nn("sparse_linear", case.input, case.weight, case.bias), expected + case.bias)


def test_gradients(case):
    gradients = [torch.zeros_like(case.weight), torch.zeros_like(case.bias)]
    nn("sparse_linear_accumulate", *gradients, case.dy, case.input, None, 1, 0)
    assert_gradients(
        lambda *args: nn("sparse_linear", case.input, *args),
        [case.weight, case.bias],
        case.dy,
        gradients,
    )


def test_scale_and_weight_decay(case):
    dw, db = case.dw.clone(), case.db + 0.5 * case.dy.sum(0)
    for row, column, value in case.entries:
        dw[:, column] += 0.5 * value * case.dy[row]
    for column in case.touched:
        dw[:, column] += 0.1 * case.weight[:, column]
    nn("sparse_linear_accumulate", case.dw, case.db, case.dy, case.input, case.weight, 0.5, 0.1)
    assert_same((case.dw, case.db), (dw, db))


def test_update_and_zero_only_touched_columns(case):
    weight, bias, dw = case.weight.clone(), case.bias - 0.3 * case.db, case.dw.clone()
    for column in case.touched:
        weight[:, column] -= 0.3 * dw[:, column]
        dw[:, column] = 0
    nn("sparse_linear_update", case.weight, case.bias, case.dw, case.db, case.input, 0.3)
    nn("sparse_linear_zero_grad", case.dw, case.db, case.input)
    assert_same((case.weight, case.bias, case.dw, case.db), (weight, bias, dw, 0 * bias))


def test_forward_never_reads_the_whole_weight():
    # A copy of this weight would take 16 TB.
    weight = torch.tensor([[1.0], [2]], dtype=torch.float64).expand(2, 10**12)
    x = coo([(0, 10**12 - 1, 3), (0, 5, 1)], (1, 10**12))
    assert nn("sparse_linear", x, weight, None).tolist() == [[4, 8]]


@pytest.mark.parametrize(
    ("axis", "index", "message"),
    [
        (0, 2, "input's rows include 2, but must be from 0 to 1"),
        (0, -1, "input's rows include -1"),
        (1, 5, "input's columns include 5, but must be from 0 to 4"),
        (1, -1, "input's columns include -1"),
    ],
)
def test_index_out_of_range_changes_nothing(axis, index, message):
    # The tensor shares `indices`, so this gets past any check made when it is built.
    indices = torch.zeros(2, 2, dtype=torch.int64)
    x = call("atg_sparse_coo_tensor", indices, randn(2), [2, 5])
    indices[axis, 1] = index
    matrix, vector = torch.ones(3, 5).double(), torch.ones(3).double()
    for name, *arguments in [
        ("sparse_linear", x, matrix, vector),
        ("sparse_linear_accumulate", matrix, vector, randn(2, 3), x, None, 1, 0),
        ("sparse_linear_zero_grad", matrix, vector, x),
        ("sparse_linear_update", matrix, vector, randn(3, 5), randn(3), x, 1),
    ]:
        with refused(message):
            nn(name, *arguments)
    assert matrix.eq(1).all()
    assert vector.eq(1).all()


def test_other_refusals():
    x, weight = coo([(0, 1, 2)], (2, 5)), randn(3, 5)
    with refused("input must be a sparse COO tensor"):
        nn("sparse_linear", op("to_dense", x), weight, None)
    with refused("weight [5, 3] must be (outputs, 5) for input [2, 5]"):
        nn("sparse_linear", x, weight.T, None)
    with refused("weight is NULL"):
        nn("sparse_linear_accumulate", weight, None, randn(2, 3), x, None, 1, 0.1)
    with refused("bias and grad_bias go together"):
        nn("sparse_linear_update", weight, randn(3), weight, None, x, 0.1)
