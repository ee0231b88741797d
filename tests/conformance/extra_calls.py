"""Calls of the operators that no OpInfo sample reaches. Each must succeed."""

import functools

import torch
from torch import rand, randn, tensor

from conformance.calls import Call, operator_named
from conformance.opinfo import differentiate, record, record_whole

ALL = [True, True, True]


def case(key, *args, **kwargs):
    return Call.of(operator_named(key), *args, **kwargs)


def image(rank):
    return randn(2, 4, *(5, 6, 7)[:rank])


def quantized(values):
    return torch.quantize_per_tensor(values, 0.05, 100, torch.quint8)


def convolutions():
    for rank in (2, 3):
        x, weight, kernel = image(rank), randn(4, 4, *(2, 3, 2)[:rank]), [2, 3, 2][:rank]
        stride, padding = [1, 2, 1][:rank], [1, 0, 1][:rank]
        direct = ["thnn_conv2d"] if rank == 2 else ["slow_conv3d", "slow_conv3d_forward"]
        for key in (*direct, f"slow_conv_dilated{rank}d", f"slow_conv_transpose{rank}d"):
            yield case(key, x, weight, kernel, randn(4), stride, padding)
    x, weight, bias = randn(5, 2, 3), randn(2, 3, 4), randn(4)
    yield case("conv_tbc", x, weight, bias, 1)
    yield case("conv_tbc_backward", randn(6, 2, 4), x, weight, bias, 1)


def pooling():
    for rank in (1, 2, 3):
        yield case(f"quantized_max_pool{rank}d", quantized(image(rank)), [2], [2])
    x, grad = image(3), randn(2, 4, 2, 2, 2)
    yield case("adaptive_avg_pool3d_backward.grad_input", grad, x, grad_input=torch.zeros_like(x))


def upsampling():
    modes = {
        1: ("nearest", "nearest-exact", "linear"),
        2: ("nearest", "nearest-exact", "bilinear", "bicubic"),
        3: ("nearest", "nearest-exact", "trilinear"),
    }
    for rank, names in modes.items():
        for mode, antialias in ((m, a) for m in names for a in {False, m.startswith("bi")}):
            x = image(rank).requires_grad_()
            resize = functools.partial(
                torch.nn.functional.interpolate, x, (8, 3, 9)[:rank], mode=mode, antialias=antialias
            )
            yield from record_whole(resize)[-1:]
            calls = record(functools.partial(differentiate, resize))
            yield from (each for each in calls if "upsample" in each.schema.name)


def activations():
    x, grad, half = randn(3, 4), randn(3, 4), randn(3, 2)
    yield case("infinitely_differentiable_gelu_backward", grad, x)
    yield case("glu_jvp", half, x, grad, 1)
    yield case("glu_backward_jvp", grad, half, x, randn(3, 2), randn(3, 4), 1)
    yield case("rrelu_with_noise", x, torch.zeros(3, 4), 0.1, 0.4, True)
    yield case("rrelu_with_noise_backward", grad, x, rand(3, 4), 0.1, 0.4, True, False)
    yield case("special_softmax", x, 0)
    yield case("special_log_softmax", x, 0)


def normalisation():
    x, mean, var, weight = image(2), randn(4), rand(4) + 1, randn(4)
    yield case("batch_norm_update_stats", x, mean, var, 0.3)
    yield case("quantized_batch_norm", quantized(x), weight, randn(4), mean, var, 1e-3, 0.1, 90)
    saved = mean, var, randn(4), rand(4) + 1
    yield case("batch_norm_backward", image(2), x, weight, *saved, True, 1e-3, ALL, torch.zeros(0))
    v, g = randn(3, 4), randn(3, 1)
    yield case("_weight_norm_interface", v, g, 0)
    yield case("_weight_norm_interface_backward", randn(3, 4), v, g, rand(3, 1) + 1, 0)
    yield case("norm_except_dim", v, 2, 1)


def recurrent():
    for name, gates in (("lstm", 4), ("gru", 3), ("rnn_tanh", 1), ("rnn_relu", 1)):
        weights = [randn(gates * 3, 4), randn(gates * 3, 3), randn(gates * 3), randn(gates * 3)]

        def state(*shape, paired=name == "lstm"):
            return [randn(shape), randn(shape)] if paired else randn(shape)

        options = weights, True, 1, 0.0, False, False
        yield case(f"{name}_cell", randn(2, 4), state(2, 3), *weights)
        yield case(f"{name}.input", randn(2, 5, 4), state(1, 2, 3), *options, True)
        yield case(f"{name}.data", randn(5, 4), tensor([2, 2, 1]), state(1, 2, 3), *options)


def composite_backward_forms():
    x, grad, mask = randn(3, 4), randn(3, 4), rand(3, 4) > 0.5
    index = torch.randint(3, (3, 4))
    yield case("cumprod_backward", grad, x, 1, x.cumprod(1))
    yield case("cummaxmin_backward", grad, x, index, 1)
    yield case("gather_backward", grad, x, 1, index, False)
    yield case("index_select_backward", grad, [5, 4], 0, tensor([4, 0, 4]))
    yield case("masked_select_backward", x[mask], x, mask)
    yield case("trace_backward", tensor(2.0), [3, 3])
    yield case("value_selecting_reduction_backward", grad[:, 0], 1, index[:, 0], [3, 4], False)
    yield case("matrix_exp_backward", randn(3, 3), randn(3, 3))
    yield case("embedding_backward", grad, tensor([1, 4, 1]), 5, -1, False, False)
    yield case("affine_grid_generator", randn(2, 2, 3), [2, 1, 3, 4], True)
    yield case("affine_grid_generator_backward", randn(2, 3, 4, 2), [2, 1, 3, 4], True)


def queries():
    x = randn(3, 4)[1:].mT
    names = (
        "is_floating_point is_complex is_conj is_neg is_signed is_inference is_leaf is_pinned "
        "numel dim get_device storage_offset is_contiguous output_nr retains_grad data alias"
    )
    yield from (case(name, x) for name in names.split())
    yield case("size.int", x, -1)
    yield case("stride.int", x, -1)
    yield case("is_same_size", x, x.mT)
    yield case("is_set_to", x, x)
    yield case("result_type.Tensor", x, x.long())
    yield case("result_type.Scalar", x, 1j)
    yield case("can_cast", torch.float64, torch.int32)
    yield case("promote_types", torch.uint8, torch.int8)


def quantization():
    x, scales, zero_points = randn(3, 4), rand(3) / 8 + 0.02, tensor([1, 2, 3], dtype=torch.int32)
    yield case("quantize_per_tensor", x, 0.05, 100, torch.quint8)
    yield case("quantize_per_tensor_dynamic", x, torch.qint8, True)
    yield case("quantize_per_channel", x, scales, zero_points, 0, torch.qint8)
    yield from (case(k, quantized(x)) for k in ("dequantize.self", "q_scale", "q_zero_point"))
    yield case("int_repr", quantized(x))
    for suffix in ("", "_cachemask"):
        yield case(f"fake_quantize_per_tensor_affine{suffix}", x, 0.1, 2, 0, 9)
        yield case(f"fake_quantize_per_channel_affine{suffix}", x, scales, zero_points, 0, 0, 9)


def sparse():
    x = randn(4, 6).relu()
    yield from (case(key, x) for key in ("to_sparse_csr", "to_sparse_csc"))
    yield from (case(key, x, [2, 3]) for key in ("to_sparse_bsr", "to_sparse_bsc"))
    for key in ("to_dense", "sparse_dim", "dense_dim", "coalesce", "indices", "values"):
        yield case(key, x.to_sparse())
    yield from (case(key, x.to_sparse_csr()) for key in ("crow_indices", "col_indices"))
    yield from (case(key, x.to_sparse_csc()) for key in ("ccol_indices", "row_indices"))
    yield case("sparse_mask", randn(4, 6), x.to_sparse())


def factories():
    for name in ("bartlett", "blackman", "hamming", "hann", "kaiser"):
        yield case(f"{name}_window.periodic", 6, False)
    yield case("hamming_window.periodic_alpha_beta", 6, False, 0.6, 0.3)
    yield case("kaiser_window.beta", 6, False, 3.0)
    yield from (case(key, 6, 0.5) for key in ("fft_fftfreq", "fft_rfftfreq"))
    yield case("range.step", 1, 7, 2)
    yield case("randperm", 9)
    yield from (case(key, rand(3, 4) * 5) for key in ("poisson", "rand_like"))
    yield case("random_.from", randn(3, 4), 2, 9)
    yield case("binomial", torch.full([6], 20.0), rand(6))
    yield case("native_dropout", randn(3, 4), 0.5, True)
    for name in ("dropout_", "feature_dropout_", "alpha_dropout_", "feature_alpha_dropout_"):
        yield case(name, image(2), 0.5, True)


def others():
    x, square, numbers = randn(3, 4), randn(3, 3), tensor([3, 1, 1, 2])
    yield from (case(key, square) for key in ("slogdet", "nuclear_norm"))
    yield case("chain_matmul", [square, x, x.mT])
    yield case("frobenius_norm.dim", x, [0, 1])
    yield case("norm.ScalarOpt_dim_dtype", x, 3, [1], True, dtype=torch.float64)
    yield case("linalg_cond.p_str", square, "nuc")
    yield case("linalg_pinv", x, 0.3)
    yield case("linalg_matrix_rank", x, 0.9)
    yield case("isin.Tensor_Scalar", numbers, 1)
    yield case("isin.Scalar_Tensor", 1, numbers)
    yield case("fill_diagonal_", x, 7)
    yield case("movedim.int", x, 0, 1)
    yield case("contiguous", x.mT)
    yield case("view.dtype", x, torch.int16)
    yield from (case(key, x, numbers) for key in ("type_as", "to.other"))
    yield case("native_channel_shuffle", image(2), 2)
    yield case("pad_sequence", [x, x[:2]], True, -1.0)
    yield case("scatter.value_reduce", x, 1, tensor([[0, 0, 2]]), 2.0, reduce="multiply")
    yield case("unique_dim_consecutive", numbers, 0, True, True)
    yield case("vander", numbers, 3, True)


def extra_calls():
    torch.manual_seed(0)
    groups = convolutions, pooling, upsampling, activations, normalisation, recurrent
    for group in (
        *groups,
        composite_backward_forms,
        queries,
        quantization,
        sparse,
        factories,
        others,
    ):
        yield from group()
