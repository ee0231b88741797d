"""The checks are made on every route that starts in libatg, and on no other."""

import pytest
import torch
from torch.testing import assert_close

from robustness.calls import by_name, coo, leaf, scripted
from support.binding import AtgError, call


def test_a_check_is_made_by_name_and_in_a_model(tmp_path):
    arguments = torch.ones(1, 2, 2), torch.ones(1, 4, 4), torch.full((1, 2, 2), 10**12)
    source = "def method(self, a, b, c):\n  return torch.ops.aten.{}(a, b, c)\n"
    name = "adaptive_max_pool2d_backward"
    with pytest.raises(AtgError, match="indices holds 1000000000000"):
        by_name(name, *arguments)
    with pytest.raises(AtgError, match="indices holds 1000000000000"):
        scripted(tmp_path, source.format(name), *arguments)


def test_a_check_is_made_in_the_backward_pass():
    targets = torch.tensor([0, 1, 2])
    losses = call("atg_nll_loss", leaf(torch.randn(3, 4)), targets, None, 0)
    targets[1] = 10**10
    with pytest.raises(AtgError, match="target holds 10000000000"):
        call("atg_autograd_backward", [losses], [torch.ones(3)])


def test_pytorch_in_the_same_process_meets_no_check():
    """A weight with elements to spare is harmless, and only libatg refuses it."""
    arguments = torch.ones(2, 3), torch.ones(4), None, None, None, True, 0.1, 0.01
    keys = str(torch._C._dispatch_tls_local_include_set())
    with pytest.raises(AtgError, match="weight has 4 elements"):
        call("atg_native_batch_norm", *arguments)
    with pytest.raises(AtgError, match="holds 3"):
        coo([[1], [3]])
    assert str(torch._C._dispatch_tls_local_include_set()) == keys
    assert_close(torch.native_batch_norm(*arguments)[0], torch.zeros(2, 3))
    assert torch.sparse_coo_tensor([[1], [3]], [1.0], (3, 3), check_invariants=False)._nnz() == 1


def test_the_indices_of_bags_are_checked_again_in_the_backward_pass():
    rows = torch.tensor([0, 1, 2])
    sums = call("atg_embedding_bag", leaf(torch.ones(3, 2)), rows, torch.tensor([0, 1]))[0]
    rows[1] = -1
    with pytest.raises(AtgError, match="indices holds -1"):
        call("atg_autograd_backward", [sums], [torch.ones(2, 2)])
