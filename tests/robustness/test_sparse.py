"""Sparse tensors: bad indices are refused, and valid ones give the dense result."""

import pytest
import torch
from torch.testing import assert_close

from robustness.calls import by_name, coo, gradient_of, leaf, owned
from support.binding import AtgError, C, call, to_torch


def csr(offsets, columns):
    parts = torch.tensor(offsets), torch.tensor(columns), torch.ones(len(columns))
    return call("atg_sparse_csr_tensor", *parts, [2, 3], torch.float32, torch.sparse_csr)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: coo([[1], [3]]), r"indices\[1\] holds 3, which is not in \[0, 3\)"),
        (lambda: coo([[-1], [0]]), r"indices\[0\] holds -1"),
        (lambda: csr([0, 1, 2], [0, 3]), "col_indices holds 3"),
        (lambda: csr([0, 1, 5], [0, 1]), "crow_indices goes from 0 to 5"),
        (lambda: csr([0, 9, 2], [0, 1]), "crow_indices falls from 9 to 2"),
    ],
)
def test_bad_sparse_indices_are_refused_when_the_tensor_is_made(make, message):
    with pytest.raises(AtgError, match=message):
        make()


def test_sparse_indices_that_change_are_refused_at_the_next_use():
    indices = torch.tensor([[0], [1]])
    sparse = coo(indices)
    parameter = leaf(torch.zeros(3, 3))
    call("atg_tensor_set_grad", parameter, sparse)
    optimizer = call("atg_optimizer_new", C.ATG_OPTIMIZER_SGD, [parameter])
    product = call("atg_mm", sparse, parameter)
    indices[1] = 10**11
    for use in (
        lambda: call("atg_to_dense", sparse),
        lambda: by_name("to_dense", sparse),
        lambda: call("atg_tensor_format", sparse),
        lambda: call("atg_optimizer_step", optimizer),
        lambda: call("atg_autograd_backward", [product], [torch.ones(3, 3)]),
    ):
        with pytest.raises(AtgError, match="holds 100000000000"):
            use()


def test_a_false_claim_to_be_coalesced_changes_no_value():
    sparse = coo([[2, 0, 2], [1, 0, 1]], is_coalesced=True)
    squares = to_torch(call("atg_to_dense", call("atg_mul", sparse, sparse)))
    assert squares.tolist() == [[1, 0, 0], [0, 0, 0], [0, 4, 0]]


def test_a_sparse_tensor_of_one_entry_ignores_its_first_stride():
    values = torch.tensor([1.0, 2, 3, 4]).as_strided((1, 2), (4, 1))
    sparse = call("atg_sparse_coo_tensor", torch.tensor([[1]]), values, [3, 2], torch.float32)
    assert to_torch(call("atg_add", torch.zeros(3, 2), sparse)).tolist() == [[0, 0], [1, 2], [0, 0]]


def compressed(dense):
    return call("atg_to_sparse_csr", owned(dense))


def test_a_sparse_product_has_room_for_every_row():
    matrix, vector, out = torch.randn(50, 3), torch.randn(3), owned(torch.zeros(1))
    with pytest.raises(AtgError, match="self has 1 elements, but needs 50"):
        call("atg_addmv_", out, compressed(matrix), vector)
    call("atg_mv_out", self=compressed(matrix), vec=vector, out=out)
    assert_close(to_torch(out), matrix @ vector)


def test_a_sparse_triangle_must_fit_its_right_side():
    outputs = {"X": owned(torch.zeros(0)), "M": owned(torch.zeros(0))}
    with pytest.raises(AtgError, match=r"A has shape \[5, 5\], but needs \[2, 2\]"):
        call("atg_triangular_solve_x", self=torch.ones(2, 1), A=compressed(torch.eye(5)), **outputs)


def test_expanded_values_of_one_sparse_entry_get_their_own_gradients():
    row = call("atg_requires_grad_", call("atg_detach", torch.ones(1, 1).expand(1, 4)), True)
    sparse = call("atg_embedding_backward", row, torch.tensor([1]), 5, -1, False, True)
    given = torch.arange(20.0).view(5, 4)
    assert_close(gradient_of(call("atg_to_dense", sparse), given, row), given[1:2])


@pytest.mark.parametrize("layout", ["atg_to_sparse", "atg_to_sparse_csr"])
def test_a_sparse_tensor_is_added_to_a_slice(layout):
    whole = owned(torch.zeros(4, 2))
    sparse = call(layout, owned(torch.tensor([[0.0, 5]])))
    call("atg_add_", call("atg_narrow", whole, 0, 1, 1), sparse)
    assert to_torch(whole).tolist() == [[0, 0], [0, 5], [0, 0], [0, 0]]


def test_sparse_factors_need_the_same_sparse_axes():
    left, right = (call("atg_to_sparse_sparse_dim", torch.ones(5, 1), axes) for axes in (2, 1))
    with pytest.raises(AtgError, match="self has 2 sparse axes, but other has 1"):
        call("atg_mul", left, right)
