"""GRU and LSTM cells against scalar loops, PyTorch's cells and finite differences."""

import math

import loops
import pytest
import torch
from layers import assert_gradients, assert_same, nn, randn, refused, restrided, seeded


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def gru_unit(x, h, hidden):
    reset, update = sigmoid(x[0] + h[0]), sigmoid(x[1] + h[1])
    return [(1 - update) * math.tanh(x[2] + reset * h[2]) + update * hidden]


def lstm_unit(x, h, cell):
    i, f, g, o = (x + h).tolist()
    cell = sigmoid(f) * cell + sigmoid(i) * math.tanh(g)
    return [sigmoid(o) * math.tanh(cell), cell]


def by_loops(unit, input_gates, hidden_gates, state, input_bias, hidden_bias):
    x = input_gates + (0 if input_bias is None else input_bias)
    h = hidden_gates + (0 if hidden_bias is None else hidden_bias)
    size = state.shape[1]
    units = [
        unit(x[n, i::size], h[n, i::size], state[n, i].item())
        for n, i in loops.positions(state.shape)
    ]
    return list(torch.tensor(units, dtype=state.dtype).T.unflatten(1, state.shape))


def draw(seed, gates):
    rng = seeded(seed)
    batch, size = rng.randint(1, 4), rng.randint(1, 5)
    shapes = [(batch, gates * size), (batch, gates * size), (batch, size)]
    biases = [restrided(randn(gates * size), rng) if seed & bit else None for bit in (1, 2)]
    return [*(restrided(randn(*shape), rng) for shape in shapes), *biases]


@pytest.mark.parametrize("seed", range(16))
def test_gru(seed):
    inputs = draw(seed, 3)
    hidden, workspace = nn("gru_cell", *inputs)
    assert_same([hidden], by_loops(gru_unit, *inputs))
    dy = randn(*hidden.shape)
    gradients = nn("gru_cell_backward", dy, workspace)
    assert_gradients(lambda *args: nn("gru_cell", *args)[0], inputs, dy, gradients)


@pytest.mark.parametrize("seed", range(16))
def test_lstm(seed):
    inputs = draw(seed, 4)
    hidden, cell, workspace = nn("lstm_cell", *inputs)
    assert_same([hidden, cell], by_loops(lstm_unit, *inputs))
    given = [randn(*cell.shape) if seed & bit else None for bit in (4, 8)]
    gates, previous, bias = nn("lstm_cell_backward", *given, inputs[2], cell, workspace)
    dy = [0 * cell if each is None else each for each in given]
    gradients = [gates, gates, previous, bias, bias]
    assert_gradients(lambda *args: nn("lstm_cell", *args)[:2], inputs, dy, gradients)


@torch.no_grad()
def test_gates_are_in_pytorchs_order():
    x, h, c = randn(2, 5), randn(2, 3), randn(2, 3)
    gru, lstm = torch.nn.GRUCell(5, 3).double(), torch.nn.LSTMCell(5, 3).double()

    def step(name, cell, state):
        return nn(
            name, x @ cell.weight_ih.T, h @ cell.weight_hh.T, state, cell.bias_ih, cell.bias_hh
        )

    assert_same(step("gru_cell", gru, h)[0], gru(x, h))
    assert_same(step("lstm_cell", lstm, c)[:2], lstm(x, (h, c)))


def test_refusals():
    with refused("input_gates has shape [2, 8], but must have [2, 6] for hidden [2, 2]"):
        nn("gru_cell", randn(2, 8), randn(2, 6), randn(2, 2), None, None)
    with refused("cell has shape [2], but must be (batch, size)"):
        nn("lstm_cell", randn(8), randn(8), randn(2), None, None)
    with refused("workspace has shape [2, 8], but must have [2, 10]"):
        nn("gru_cell_backward", randn(2, 2), randn(2, 8))
