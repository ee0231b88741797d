"""The comparison notices each way in which a function could be wrong."""

import pytest
import torch

from conformance.calls import C_NAMES
from conformance.compare import Disagreement, compare
from conformance.extra_calls import case

X = torch.tensor([[-1.0, 2.0], [2.0, -4.0]])


@pytest.mark.parametrize(
    ("key", "argument", "impostor", "noticed"),
    [
        ("relu", X, "atg_abs", "values"),
        ("signbit", X, "atg_sign", "dtype"),
        ("t_copy", X, "atg_t", "strides"),
        ("alias", X, "atg_clone", "shares"),
        ("relu_", X, "atg_abs_", "values"),
        ("numel", X[0], "atg_dim", "gives 1, not 2"),
        ("bitwise_not", X, "atg_neg", "succeeds where PyTorch says"),
        ("neg", X, "atg_bitwise_not", "fails where PyTorch succeeds"),
    ],
)
def test_a_wrong_function_disagrees(monkeypatch, key, argument, impostor, noticed):
    invocation = case(key, argument)
    compare(invocation)
    monkeypatch.setitem(C_NAMES, invocation.operator, impostor)
    with pytest.raises(Disagreement, match=noticed):
        compare(invocation)


def test_an_empty_result_does_not_count_as_a_value():
    assert compare(case("relu", X)).has_values
    assert not compare(case("relu", X[:0])).has_values
