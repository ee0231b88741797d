"""atg.json is enough to bind the library."""

import subprocess

import pytest
import torch

from support.binding import FUNCTIONS, AtgError, C, call, raw, to_handle, to_torch
from support.paths import LIBRARY


def test_exports_exactly_the_described_functions():
    listing = subprocess.check_output(["nm", "-D", "--defined-only", LIBRARY], text=True)
    exported = {line.split()[2] for line in listing.splitlines() if " A " not in line}
    assert exported == {f"{name}@@ATG_{each['since']}" for name, each in FUNCTIONS.items()}


def test_defaults_keywords_and_strides():
    x = torch.arange(24.0).view(2, 3, 4)[:, 1:].mT
    values, indices = to_torch(call("atg_topk", x, 1, largest=False))
    assert torch.equal(values, x.topk(1, largest=False).values)
    assert torch.equal(indices, x.topk(1, largest=False).indices)
    assert torch.equal(to_torch(call("atg_add", x, x, alpha=2)), 3 * x)
    assert [part.shape for part in to_torch(call("atg_unbind", x))] == [(4, 2), (4, 2)]
    assert to_torch(call("atg_item", torch.tensor(1 + 2j).conj())) == 1 - 2j


def test_error_leaks_nothing():
    x = to_handle(torch.ones(2))
    before = raw.atg_live_handles()
    with pytest.raises(AtgError, match=r"^atg_view: shape '\[3\]' is invalid") as raised:
        call("atg_view", x, [3])
    assert raised.value.code == C.ATG_ERR_INVALID_ARGUMENT
    assert raw.atg_live_handles() == before


def test_dtype_constants_have_pytorchs_names_and_sizes():
    for number in range(C.ATG_UINT8, C.ATG_FLOAT4_E2M1FN_X2 + 1):
        dtype = getattr(torch, call("atg_dtype_name", number).decode())
        assert call("atg_dtype_size", number) == dtype.itemsize
