"""Valid calls that LibTorch 2.14.1 gets wrong, and the routes by which the checks are reached."""

import itertools

import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

from support.binding import AtgError, C, call, to_handle, to_torch


@pytest.fixture(autouse=True)
def _seed():
    torch.manual_seed(0)


def owned(tensor):
    """A copy in libatg's own memory, with the same strides if they leave no gap."""
    return call("atg_clone", tensor)


def leaf(tensor):
    return call("atg_requires_grad_", owned(tensor), True)


def stored_as(tensor, order):
    """The same values, with the axes in memory in this order, those of length 1 too."""
    strides = torch.empty([tensor.shape[axis] for axis in order]).stride()
    strides = [strides[order.index(axis)] for axis in range(tensor.dim())]
    return torch.empty_strided(tensor.shape, strides, dtype=tensor.dtype).copy_(tensor)


def gradient_of(output, given, tensor):
    call("atg_autograd_backward", [output], [given])
    return to_torch(call("atg_tensor_grad", tensor))


def boxed(value):
    if isinstance(value, list):
        return call("atg_value_list", [boxed(each) for each in value])
    if isinstance(value, int | float):
        return call("atg_value_from_scalar", value)
    return call("atg_value_none") if value is None else call("atg_value_from_tensor", value)


def run(callable_, *arguments):
    result = call("atg_callable_call", callable_, [boxed(each) for each in arguments])
    return call("atg_value_to_tensor", result)


def by_name(name, *arguments):
    return run(call("atg_operator_find", "aten::" + name), *arguments)


def scripted(folder, source, *arguments):
    # Models of one class share their methods.
    model = torch.jit.script(type("Model", (torch.nn.Module,), {})())
    model.define(source)
    model.save(folder / "model.pt")
    loaded = call("atg_module_load_torchscript", folder / "model.pt", C.ATG_CPU)
    return run(call("atg_module_method", loaded, "method"), *arguments)


NORMS = {
    "atg_batch_norm": (0, 2, 3),
    "atg_instance_norm": (2, 3),
    "atg_nn_batch_norm_training": (0, 2, 3),
}


@pytest.mark.parametrize("shape", [(1, 4, 4, 4), (1, 4, 1, 3), (4, 2, 1, 2), (3, 2, 5, 1)])
@pytest.mark.parametrize("function", NORMS)
def test_a_normalisation_has_the_gradient_of_its_formula_in_every_layout(function, shape):
    x, given = torch.randn(shape, requires_grad=True), torch.randn(shape)
    variance, mean = torch.var_mean(x, NORMS[function], correction=0, keepdim=True)
    wanted = (x - mean) / (variance + 0.01).sqrt()
    wanted.backward(given)
    orders = list(itertools.permutations(range(4)))
    options = (0.1, 0.01, 1) if "_nn_" in function else (True, 0.1, 0.01, False)
    for x_order, gradient_order in itertools.product(orders, orders):
        ours = call("atg_requires_grad_", to_handle(stored_as(x.detach(), x_order)), True)
        y = call(function, ours, None, None, None, None, *options)
        y = y[0] if isinstance(y, tuple) else y
        found = to_torch(y), gradient_of(y, stored_as(given, gradient_order), ours)
        assert all(map(lambda a, b: (a - b).abs().max() < 1e-3, found, (wanted, x.grad)))


@pytest.mark.parametrize(
    ("function", "reference", "options"),
    [
        ("atg_gelu_out", functional.gelu, ()),
        ("atg_avg_pool3d_out", functional.avg_pool3d, ([2, 2, 2],)),
        ("atg_adaptive_avg_pool3d_out", functional.adaptive_avg_pool3d, ([3, 3, 3],)),
        ("atg_reflection_pad2d_out", lambda x, pad: functional.pad(x, pad, "reflect"), ([1] * 4,)),
    ],
)
def test_a_strided_out_tensor_gets_its_values_and_keeps_its_gaps(function, reference, options):
    x = torch.randn(3, 6, 6, 6)
    wanted = reference(x, *options)
    pairs = torch.full((*wanted.shape, 2), 77.0)
    call(function, x, *options, out=pairs[..., 0])
    assert_close(pairs, torch.stack([wanted, torch.full_like(wanted, 77)], -1))


@pytest.mark.parametrize("route", ["function", "name", "model"])
def test_an_out_tensor_may_be_an_input(route, tmp_path):
    a, b = torch.randn(64, 64), torch.randn(64, 64)
    ours = owned(a)
    if route == "function":
        call("atg_mm_out", ours, b, out=ours)
    elif route == "name":
        by_name("mm.out", ours, b, ours)
    else:
        scripted(tmp_path, "def method(self, a, b):\n  return torch.mm(a, b, out=a)\n", ours, b)
    assert_close(to_torch(ours), a @ b)


def test_two_borrowed_tensors_over_one_buffer_are_seen_to_overlap():
    a, b = torch.randn(64, 64), torch.randn(64, 64)
    wanted = a @ b
    call("atg_mm_out", a, b, out=a)
    assert_close(a, wanted)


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


def coo(indices, **options):
    indices = indices if isinstance(indices, torch.Tensor) else torch.tensor(indices)
    values = torch.ones(indices.shape[1])
    return call("atg_sparse_coo_tensor", indices, values, [3, 3], **options)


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


def test_a_sparse_tensor_of_one_entry_ignores_its_first_stride():
    values = torch.tensor([1.0, 2, 3, 4]).as_strided((1, 2), (4, 1))
    sparse = call("atg_sparse_coo_tensor", torch.tensor([[1]]), values, [3, 2], torch.float32)
    assert to_torch(call("atg_add", torch.zeros(3, 2), sparse)).tolist() == [[0, 0], [1, 2], [0, 0]]


def test_a_memory_format_never_takes_a_tensor_out_of_its_storage():
    x = call("atg_as_strided", owned(torch.arange(5.0)), [3, 3], [1, 1])
    call("atg_resize_", x, [3, 3], torch.contiguous_format)
    assert to_torch(x).tolist() == [[0, 1, 2], [1, 2, 3], [2, 3, 4]]


def test_quantized_images_of_one_pixel_are_upsampled():
    x = torch.arange(6.0).view(2, 3, 1, 1)
    image = call("atg_quantize_per_tensor", x, 0.5, 0, torch.quint8)
    found = call("atg_dequantize", call("atg_upsample_nearest2d", image, [2, 2]))
    assert_close(to_torch(found), x.expand(2, 3, 2, 2))


def test_batch_norm_backward_takes_strided_statistics():
    x, given = torch.randn(2, 2, 6, 3, 3)
    x, given = (each.contiguous(memory_format=torch.channels_last) for each in (x, given))
    mean, invstd = torch.rand(6, 2).unbind(1)
    rest = True, 1e-5, [True, True, True]
    found = call("atg_native_batch_norm_backward", given, x, None, None, None, mean, invstd, *rest)
    saved = mean.contiguous(), invstd.contiguous()
    wanted = torch.ops.aten.native_batch_norm_backward(given, x, None, None, None, *saved, *rest)
    assert_close(to_torch(found[0]), wanted[0])


def test_one_ldl_factorisation_solves_a_batch():
    matrix, right = torch.eye(3) * 4 + 1, torch.randn(2, 5, 3, 2)
    factors, pivots = torch.linalg.ldl_factor(matrix[None])
    found = call("atg_linalg_ldl_solve", factors, pivots, right)
    assert_close(to_torch(found), matrix.inverse() @ right)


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


def test_a_quantized_clamp_writes_its_out_tensor():
    x, out = (
        call("atg_quantize_per_tensor", torch.arange(4.0), 0.5, 0, torch.quint8) for _ in "xo"
    )
    call("atg_hardtanh_out", self=x, min_val=0.5, max_val=2.0, out=out)
    assert to_torch(call("atg_dequantize", out)).tolist() == [0.5, 1, 2, 2]


def test_expanded_values_of_one_sparse_entry_get_their_own_gradients():
    row = call("atg_requires_grad_", call("atg_detach", torch.ones(1, 1).expand(1, 4)), True)
    sparse = call("atg_embedding_backward", row, torch.tensor([1]), 5, -1, False, True)
    given = torch.arange(20.0).view(5, 4)
    assert_close(gradient_of(call("atg_to_dense", sparse), given, row), given[1:2])


def test_the_indices_of_bags_are_checked_again_in_the_backward_pass():
    rows = torch.tensor([0, 1, 2])
    sums = call("atg_embedding_bag", leaf(torch.ones(3, 2)), rows, torch.tensor([0, 1]))[0]
    rows[1] = -1
    with pytest.raises(AtgError, match="indices holds -1"):
        call("atg_autograd_backward", [sums], [torch.ones(2, 2)])


@pytest.mark.parametrize("layout", ["atg_to_sparse", "atg_to_sparse_csr"])
def test_a_sparse_tensor_is_added_to_a_slice(layout):
    whole = owned(torch.zeros(4, 2))
    sparse = call(layout, owned(torch.tensor([[0.0, 5]])))
    call("atg_add_", call("atg_narrow", whole, 0, 1, 1), sparse)
    assert to_torch(whole).tolist() == [[0, 0], [0, 5], [0, 0], [0, 0]]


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


def test_sparse_factors_need_the_same_sparse_axes():
    left, right = (call("atg_to_sparse_sparse_dim", torch.ones(5, 1), axes) for axes in (2, 1))
    with pytest.raises(AtgError, match="self has 2 sparse axes, but other has 1"):
        call("atg_mul", left, right)
