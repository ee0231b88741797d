"""Valid calls that LibTorch 2.14.1 gets wrong."""

import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

from robustness.calls import gradient_of, leaf, owned
from support.binding import call, to_torch


@pytest.mark.parametrize("dtype", [torch.int32, torch.int64])
def test_the_lowest_integer_over_minus_one_wraps(dtype):
    lowest = torch.iinfo(dtype).min
    a, b = torch.tensor([lowest, 7, lowest], dtype=dtype), torch.tensor([-1, -1, 2], dtype=dtype)
    quotient = call("atg_div_tensor_mode", a, b, "trunc")
    assert to_torch(quotient).tolist() == [lowest, -7, lowest // 2]


def test_a_convolution_with_a_long_stride_has_its_gradient():
    x, weight = torch.randn(2, 3, 40002, dtype=torch.float64), torch.randn(8, 3, 3)
    wanted = functional.conv1d(x.requires_grad_(), weight.double(), None, 20000, 17)
    wanted.backward(torch.ones_like(wanted))
    ours = leaf(x.detach().float())
    y = call("atg_conv1d", ours, weight, None, [20000], [17], [1], 1)
    assert_close(gradient_of(y, torch.ones(wanted.shape), ours), x.grad.float())


def test_an_empty_batch_gives_its_weight_a_gradient_of_zero():
    weight, ones = leaf(torch.randn(6)), torch.ones(6)
    y, *_ = call(
        "atg_native_batch_norm", torch.ones(0, 6, 3), weight, ones, ones, ones, False, 0, 1
    )
    assert_close(gradient_of(y, torch.ones(0, 6, 3), weight), torch.zeros(6))


def test_a_long_chain_of_stored_gradients_is_released():
    last = owned(torch.ones(1))
    for _ in range(50_000):
        tensor = call("atg_requires_grad_", call("atg_detach", last), True)
        call("atg_tensor_set_grad", tensor, last)
        last = tensor
    assert to_torch(call("atg_tensor_grad", last)).item() == 1


def test_a_product_of_single_16_bit_numbers():
    x, source = torch.full((3, 1), 2.0).bfloat16(), torch.tensor([[2.0], [3], [4], [5]]).bfloat16()
    found = call("atg_index_reduce", x, 0, torch.tensor([0, 1, 2, 0]), source, "prod")
    assert_close(to_torch(found), torch.tensor([[20.0], [6], [8]]).bfloat16())


def test_quantized_images_of_one_pixel_are_upsampled():
    x = torch.arange(6.0).view(2, 3, 1, 1)
    image = call("atg_quantize_per_tensor", x, 0.5, 0, torch.quint8)
    found = call("atg_dequantize", call("atg_upsample_nearest2d", image, [2, 2]))
    assert_close(to_torch(found), x.expand(2, 3, 2, 2))


def test_one_ldl_factorisation_solves_a_batch():
    matrix, right = torch.eye(3) * 4 + 1, torch.randn(2, 5, 3, 2)
    factors, pivots = torch.linalg.ldl_factor(matrix[None])
    found = call("atg_linalg_ldl_solve", factors, pivots, right)
    assert_close(to_torch(found), matrix.inverse() @ right)


def test_a_quantized_clamp_writes_its_out_tensor():
    x, out = (
        call("atg_quantize_per_tensor", torch.arange(4.0), 0.5, 0, torch.quint8) for _ in "xo"
    )
    call("atg_hardtanh_out", self=x, min_val=0.5, max_val=2.0, out=out)
    assert to_torch(call("atg_dequantize", out)).tolist() == [0.5, 1, 2, 2]


def test_the_gradient_of_gelu_broadcasts():
    given, x = torch.randn(10), torch.randn(200, 10, requires_grad=True)
    functional.gelu(x).backward(given.expand(200, 10))
    assert_close(to_torch(call("atg_gelu_backward", given, x.detach())), x.grad)


def test_16_bit_numbers_are_counted_in_many_bins():
    counts = to_torch(call("atg_histc", torch.tensor([-10.0, -2.5, 0]).bfloat16(), 999, -10, 0))
    assert counts.nonzero().flatten().tolist() == [0, 749, 998]


def test_bags_take_a_matrix_of_indices():
    table, rows = torch.randn(10, 5), torch.tensor([[3, 3], [5, 1], [8, 0]])
    largest = call("atg_embedding_bag", leaf(table), rows, torch.tensor([0, 3]), False, 2)[0]
    assert_close(to_torch(call("atg_detach", largest)), table[rows.view(2, 3)].amax(1))
