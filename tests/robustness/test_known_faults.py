"""Inputs that crash LibTorch 2.14.1, or make it step outside a tensor, and their errors."""

import ctypes
import signal

import pytest
import torch

from robustness.cases import Case, Same, T, floats, indices, make_tensor, operator_of, realise
from robustness.isolation import assert_no_faults, faults
from robustness.valid_calls import CALLS
from support.binding import C, call, to_torch

HUGE = 2**63 - 1
POOLED = (2, 3, 3, 3)


def spoilt(operator, /, **changes):
    """The first valid call to the function, with these changes."""
    return next(case for case in CALLS if case.function == "atg_" + operator).but(**changes)


def expanded(*shape, dtype="float32"):
    return T(shape, dtype, 1, "expanded")


def lstm_parameters(first):
    return [first, floats(20, 5), floats(20), floats(20)]


FAULTS = {
    "size holds -1, which is less than 0": Case(
        "atg_as_strided", {"self": floats(4), "size": [-1, 0], "stride": [1, 1]}
    ),
    "size holds -2, which is less than -1": Case(
        "atg_broadcast_to", {"self": floats(1, 1), "size": [-2, 0]}
    ),
    "self has several elements in a byte": Case(
        "atg_index_select", {"self": T((4, 3), "quint4x2"), "dim": 0, "index": indices(2)}
    ),
    "values must be float32": Case(
        "atg_index_put_",
        {"self": T((4,), "quint8"), "indices": [indices(2)], "values": T((2,), "uint8")},
    ),
    "zero_points must hold integers": Case(
        "atg_quantize_per_channel",
        {"self": floats(2, 3), "axis": 0, "dtype": C.ATG_QINT32}
        | dict.fromkeys(("scales", "zero_points"), floats(2)),
    ),
    "input has shape [0], but may not": Case(
        "atg_choose_qparams_optimized",
        {"input": floats(0), "numel": 0, "n_bins": 4, "ratio": 0.5, "bit_width": 4},
    ),
    "a degree above the limit": Case(
        "atg_special_shifted_chebyshev_polynomial_t",
        {"x": T((1,), fill=1e-30), "n": T((1,), fill=1e18)},
    ),
    "kernel_size is [1, 1], but weight": spoilt("thnn_conv2d", kernel_size=[1, 1]),
    "does not go with the 0 channels": spoilt("thnn_conv2d", self=floats(2, 0, 5, 5)),
    "with dilation [4] reaches past": spoilt("max_pool1d", kernel_size=[2**31 - 1], dilation=[4]),
    "with padding [2, 2147483647] reaches past": Case(
        "atg_col2im",
        {"self": floats(2, 12, 16), "output_size": [5, 5], "padding": [2, 2**31 - 1]}
        | {"kernel_size": [2, 2], "dilation": [1, 1], "stride": [1, 1]},
    ),
    "too large for an empty result": spoilt("adaptive_max_pool2d", output_size=[2**31 - 1, 0]),
    "indices shares memory with self": Case(
        "atg_kthvalue_values",
        {"self": indices(5, 5), "k": 2, "values": indices(5), "indices": Same("self")},
    ),
    "can reflect": spoilt(
        "reflection_pad2d_backward",
        self=floats(1, 3, 3, 3),
        grad_output=floats(1, 3, 8, 5),
        padding=[0, 2, 4, 1],
    ),
    "but may have at most 3 axes": spoilt(
        "replication_pad1d_backward", self=floats(1, 1, 1, 1), grad_output=floats(1, 1, 1, 0)
    ),
    "target has shape [0], but may not": spoilt(
        "nll_loss_backward", self=floats(0), target=indices(0), weight=None
    ),
    "tensors is empty": Case("atg_cat_out", {"tensors": [], "dim": 0, "out": T((2,), "quint8")}),
    "ratio is 1e+30": Case(
        "atg_choose_qparams_optimized",
        {"input": floats(4), "numel": 4, "n_bins": 4, "ratio": 1e30, "bit_width": 4},
    ),
    "MKL-DNN layout": Case(
        "atg_zeros", {"size": [8], "dtype": C.ATG_BFLOAT16, "layout": C.ATG_LAYOUT_MKLDNN}
    ),
    "scales_h is 0.25": spoilt(
        "upsample_bilinear2d",
        self=T((2, 3, 4, 4), "quint8"),
        output_size=[4, 4],
        align_corners=False,
        scales_h=0.25,
    ),
    "indices holds 1000000000000, which is not in [0, 16)": spoilt(
        "max_pool2d_with_indices_backward",
        self=floats(1, 1, 4, 4),
        grad_output=floats(1, 1, 2, 2),
        indices=indices(1, 1, 2, 2, fill=10**12),
    ),
    "weight has 1 elements, but needs 1000000": spoilt(
        "native_batch_norm",
        input=floats(2, 1000000, 1),
        **dict.fromkeys(("weight", "bias", "running_mean", "running_var"), floats(1)),
    ),
    "running_mean is needed when training is false": spoilt(
        "native_batch_norm", training=False, running_mean=None, running_var=None
    ),
    f"padding holds {HUGE}": spoilt("thnn_conv2d", padding=[0, HUGE]),
    f"kernel_size holds {HUGE}": spoilt("max_pool1d", kernel_size=[HUGE]),
    f"output_padding holds {HUGE}": spoilt("convolution_backward", output_padding=[HUGE]),
    f"N, C and HxW are 2, 6 and {2**62}": spoilt(
        "native_group_norm", input=floats(0, 6, 3, 5), HxW=2**62
    ),
    "targets holds 9": spoilt("ctc_loss", targets=T((3, 2), "float16", 9)),
    "hx has 1 tensors": spoilt("lstm_cell", hx=[floats(3, 5)]),
    f"stride holds {2**32 + 1}": spoilt("convolution_backward", stride=[2**32 + 1]),
    "bias_sizes is needed": spoilt(
        "convolution_backward", input=floats(0, 4, 5), grad_output=floats(0, 6, 4), bias_sizes=None
    ),
    f"pad holds {HUGE}": spoilt("pad", pad=[HUGE] * 4, mode="replicate"),
    "kernel_size is [3, 2], but weight": spoilt("slow_conv_transpose2d", kernel_size=[3, 2]),
    "kernel_size is [2, 2, 3], but weight": spoilt("slow_conv3d", kernel_size=[2, 2, 3]),
    "out is written to": spoilt("thnn_conv2d_out", out=expanded(2, 6, 4, 4)),
    "only their last 1 axes": spoilt("reflection_pad1d_backward", grad_output=floats(1, 3, 6)),
    "only their last 2 axes": spoilt("avg_pool2d_backward", self=floats(1, 3, 6, 6)),
    "only their last 3 axes": spoilt("replication_pad3d_backward", self=floats(3, 3, 4, 4, 4)),
    "self has shape [2, 3, 0, 0, 0]": spoilt(
        "internal_adaptive_avg_pool3d_backward", self=floats(2, 3, 0, 0, 0)
    ),
    "indices has shape [1], but grad_output": spoilt(
        "fractional_max_pool3d_backward", indices=indices(1)
    ),
    "indices holds -1, which": spoilt(
        "adaptive_max_pool2d_backward", indices=indices(*POOLED, fill=-1)
    ),
    "indices holds 216": spoilt(
        "adaptive_max_pool3d_backward", indices=indices(*POOLED, 3, fill=216)
    ),
    "indices holds -2": spoilt(
        "max_pool3d_with_indices_backward", indices=T((*POOLED, 3), "int64", -2, "gapped")
    ),
    "scales_h is 0.01, too small": spoilt("internal_upsample_bilinear2d_aa", scales_h=0.01),
    "scales_h is 1e-30": spoilt("upsample_bilinear2d", self=floats(2, 3, 1, 1), scales_h=1e-30),
    "grad_output has shape [3, 4, 18], but output": spoilt(
        "internal_log_softmax_backward_data", grad_output=floats(3, 4, 18)
    ),
    "buffer is written to": spoilt("log_sigmoid_forward_output", buffer=expanded(2, 4, 18)),
    "noise is written to": spoilt("rrelu_with_noise_", noise=expanded(2, 4, 18)),
    "out has shape [0], but self": spoilt("rrelu_with_noise_out", out=floats(0)),
    "running_var has 5 elements": spoilt("batch_norm_update_stats", running_var=floats(5)),
    "save_mean is needed when train is true": spoilt("native_batch_norm_backward", save_mean=None),
    "save_var has 1 elements": spoilt("batch_norm_backward", save_var=floats(1)),
    "grad_out has shape [1], but input": spoilt("native_layer_norm_backward", grad_out=floats(1)),
    "rstd has 1 elements, but needs 12": spoilt("native_layer_norm_backward", rstd=floats(1)),
    "v has shape [0], but may not": spoilt("internal_weight_norm_interface", v=floats(0)),
    "saved_norms has 1 elements": spoilt(
        "internal_weight_norm_interface_backward", saved_norms=floats(1)
    ),
    "target holds 4": spoilt("nll_loss_backward", target=indices(3, fill=4)),
    "target holds -1": spoilt("nll_loss2d_backward", target=indices(3, 2, 5, fill=-1)),
    "grad_output has 2 elements": spoilt("multi_margin_loss_backward", grad_output=floats(2)),
    "grad_output has shape [0]": spoilt(
        "multilabel_margin_loss_backward", reduction=1, grad_output=floats(0)
    ),
    "hold integers": spoilt(
        "smooth_l1_loss_backward",
        beta=0.0,
        **dict.fromkeys(("grad_output", "self", "target"), indices(3, 4)),
    ),
    "targets holds 36": spoilt("ctc_loss", targets=indices(3, 2, fill=36)),
    "input_lengths has 1 elements": spoilt("internal_ctc_loss_backward", input_lengths=[6]),
    "log_alpha has shape [1, 6, 5]": spoilt(
        "internal_ctc_loss_backward", log_alpha=floats(1, 6, 5)
    ),
    "blank is 40": spoilt("internal_ctc_loss_backward_tensor", blank=40),
    "grad has 1 elements": spoilt("internal_ctc_loss_backward", grad=floats(1)),
    "batch_sizes has shape [0]": spoilt("gru_data", batch_sizes=indices(0)),
    "params[0] has shape [1], but needs [20, 4]": spoilt("lstm", params=lstm_parameters(floats(1))),
    "hx[0] has shape [1, 3, 5], but needs [1, 33, 5]": spoilt("lstm", input=floats(2, 33, 4)),
    "hx[1] has shape [1, 1, 5]": spoilt("lstm", hx=[floats(1, 3, 5), floats(1, 1, 5)]),
    "w_ih has shape [1, 4], but needs [15, 4]": spoilt("gru_cell", w_ih=floats(1, 4)),
}


@pytest.mark.parametrize("message", FAULTS)
def test_is_refused(message):
    def run(case):
        code, text = case.error() or (C.ATG_OK, "")
        assert code == C.ATG_ERR_INVALID_ARGUMENT and message in text, text

    assert_no_faults([FAULTS[message]], run)


REPAIRED = [
    spoilt(
        "convolution_backward",
        input=floats(2, 4, 3, 65539),
        weight=floats(4, 4, 3, 3),
        grad_output=floats(2, 4, 1, 3),
        stride=[1, 32768],
        padding=[0],
        dilation=[1],
        groups=1,
    ),
    spoilt(
        "native_batch_norm_backward",
        **dict.fromkeys(("input", "grad_out"), T((2, 6, 3, 5), layout="channels_last")),
        weight=expanded(6),
    ),
    spoilt(
        "max_pool1d", kernel_size=[2**31 - 1], stride=[], padding=[0], dilation=[1], ceil_mode=True
    ),
    spoilt("reflection_pad2d_out", out=Same("self")),
    spoilt("fractional_max_pool2d_backward", indices=expanded(*POOLED, dtype="int64")),
    spoilt("native_batch_norm_backward", input=floats(0, 6, 3, 5), grad_out=floats(0, 6, 3, 5)),
    spoilt("quantized_batch_norm", var=expanded(6)),
    spoilt("internal_weight_norm_interface", v=expanded(4, 6)),
    spoilt("ctc_loss_intlist", targets=expanded(5, dtype="int64")),
]


def test_is_computed():
    def run(case):
        assert case.error() is None, case.error()

    assert_no_faults(REPAIRED, run)


def test_one_bad_index_is_found_wherever_it_is():
    def run(case):
        assert "indices holds 36" in case.error()[1]

    fills = [(35,) * position + (36,) + (35,) * 54 for position in range(54)]
    operator = "max_pool2d_with_indices_backward"
    assert_no_faults([spoilt(operator, indices=indices(*POOLED, fill=x)) for x in fills], run)


def _lstm_with_projections():
    def layer(features):
        return [floats(20, features), floats(20, 2), floats(20), floats(20), floats(2, 5)] * 2

    states = [floats(4, 3, 2), floats(4, 3, 5)]
    return spoilt("lstm", hx=states, params=layer(4) + layer(4), num_layers=2, bidirectional=True)


# Each is one step from a fault, and PyTorch computes it properly.
NEAR_MISSES = [
    spoilt("max_pool2d_with_indices_backward", indices=indices(*POOLED, fill=(-1, 0, 35))),
    spoilt("max_pool2d_with_indices_backward", indices=T(POOLED, "int64", (35, 99), "gapped")),
    spoilt("nll_loss_backward", target=indices(3, fill=(3, -100))),
    spoilt("ctc_loss_intlist", targets=indices(3, 2, fill=(1, 3, 2, -1, 1, 2))),
    spoilt("native_batch_norm", running_mean=None, running_var=None),
    spoilt("native_batch_norm_backward", train=False, save_mean=floats(0), save_invstd=None),
    spoilt("internal_upsample_bilinear2d_aa", scales_h=1.3, scales_w=1.5),
    _lstm_with_projections(),
]


@pytest.mark.parametrize("case", NEAR_MISSES, ids=lambda case: case.function)
def test_gives_what_pytorch_gives(case):
    def as_torch(value):
        if isinstance(value, list):
            return [as_torch(each) for each in value]
        return to_torch(realise(value)) if isinstance(value, T) else value

    name, _, overload = operator_of(case.function).partition(".")
    operator = getattr(getattr(torch.ops.aten, name), overload or "default")
    given = {key: as_torch(value) for key, value in case.arguments.items() if value is not None}
    for argument in operator._schema.arguments:
        if not argument.has_default_value():
            given.setdefault(argument.name, None)
    torch.testing.assert_close(to_torch(call(case.function, **case.realised())), operator(**given))


def test_the_guards_turn_a_read_past_a_tensor_into_a_crash():
    def read(offset):
        tensor = make_tensor(floats(3))
        ctypes.string_at(call("atg_tensor_data", tensor) + offset, 1)

    assert list(faults([11, 12], read)) == [(12, signal.SIGSEGV.name)]
