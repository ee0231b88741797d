"""A valid call or more for each function of the families that docs/safety.md names."""

import re

from robustness.cases import Case, T, floats, indices, operator_of, parameters_of
from support.binding import FUNCTIONS

ALL = [True, True, True]
SHARED = {
    "eps": 1e-5,
    "momentum": 0.1,
    "output_mask": ALL,
    "ceil_mode": False,
    "align_corners": False,
    "cudnn_enabled": False,
}
CALLS = []


def _fit(value, parameter):
    if parameter["type"] == "atg_tensor" and isinstance(value, list):
        return indices(len(value), fill=tuple(value))
    return value


def _unstated(parameter):
    if parameter["direction"] != "in":
        return indices(0) if parameter["name"] == "indices" else floats(0)
    return parameter.get("default") if parameter["type"] in ("int64_t", "double", "bool") else None


_OPERATORS = {function: operator_of(function) for function in FUNCTIONS}


def valid(pattern, **values):
    """Each overload of the matching operators takes the values that it has names for.

    `a__b=x` gives x to both a and b.
    """
    values = SHARED | {name: x for names, x in values.items() for name in names.split("__")}
    matches = re.compile(rf"_?({pattern})_?(\.\w+)?").fullmatch
    for function in (name for name, operator in _OPERATORS.items() if matches(operator)):
        arguments = {
            name: _fit(values[name], parameter) if name in values else _unstated(parameter)
            for name, parameter in parameters_of(function).items()
        }
        CALLS.append(Case(function, arguments))


def _window(n, **more):
    ones, zeros = [1] * n, [0] * n
    usual = {"kernel_size": [2] * n, "stride": ones, "padding": zeros, "dilation": ones}
    return usual | {"output_padding": zeros} | more


def _convolutions(n):
    x, y, kernel = floats(2, 4, *[5] * n), floats(2, 6, *[4] * n), [2] * n
    plain = _window(n, self__input=x, grad_output=y, weight=floats(6, 4, *kernel), bias=floats(6))
    plain |= {"groups": 1, "transposed": False, "bias_sizes": [6]}
    transposed = plain | {"self__input": y, "grad_output": x, "bias": floats(4), "bias_sizes": [4]}
    general = "convolution(_backward)?"
    slow = f"thnn_conv{n}d|slow_conv(_dilated)?{n}d(_forward)?|conv_depthwise{n}d"
    valid(rf"{general}|conv{n}d(?!\.)|{slow}", **plain)
    valid(rf"conv{n}d\.padding", **plain | {"padding": "same"})
    valid(f"{general}|(slow_)?conv_transpose{n}d", **transposed | {"transposed": True})
    if n == 2:
        valid(general, **plain | {"groups": 2, "weight": floats(6, 2, 2, 2)})


def _pools(n):
    x, y = floats(2, 3, *[6] * n), floats(2, 3, *[3] * n)
    pool = _window(n, stride=[2] * n, output_size=[3] * n, count_include_pad=True)
    tensors = {"self": x, "grad_output": y, "indices": indices(*y.shape)}
    kinds = f"(adaptive_|fractional_)?(avg|max)_pool{n}d(_with_indices)?(_backward)?"
    valid(kinds, **pool, **tensors, random_samples=floats(2, 3, n))
    unbatched = {name: each._replace(shape=each.shape[1:]) for name, each in tensors.items()}
    valid(kinds, **pool, **unbatched, random_samples=floats(1, 3, n))
    valid(f"quantized_max_pool{n}d", **pool, self=T(x.shape, "quint8"))
    valid(f"max_unpool{n}d", **pool | {"output_size": [6] * n}, self=y, indices=tensors["indices"])


def _resamplings(n):
    x, y = floats(2, 3, *[4] * n), floats(2, 3, *[6] * n)
    sizes = {"output_size": [6] * n, "input_size": list(x.shape)}
    valid(rf"upsample_\w+{n}d(_aa)?(_backward)?", self__input=x, grad_output=y, **sizes)
    valid(rf"upsample_\w+{n}d(_aa)?\.vec", input=x, scale_factors=[1.5] * n)
    valid(
        f"(reflection|replication)_pad{n}d(_backward)?", self=x, grad_output=y, padding=[1] * 2 * n
    )
    if n > 1:
        grid = floats(2, *[6] * n, n)
        modes = {"interpolation_mode__padding_mode": 0, "output_mask": [True, True]}
        valid(f"grid_sampler(_{n}d(_backward)?)?", input=x, grid=grid, grad_output=y, **modes)
        valid(
            "affine_grid_generator(_backward)?",
            theta=floats(2, n, n + 1),
            grad=grid,
            size=[*y.shape],
        )


def _other_convolutions():
    tbc = {"weight": floats(2, 4, 6), "bias": floats(6), "pad": 0}
    valid("conv_tbc", self=floats(5, 3, 4), **tbc)
    valid("conv_tbc_backward", self=floats(4, 3, 6), input=floats(5, 3, 4), **tbc)
    valid("im2col", self=floats(2, 3, 5, 5), **_window(2))
    valid("col2im", self=floats(2, 12, 16), output_size=[5, 5], **_window(2))
    valid("pixel_(un)?shuffle", self=floats(2, 8, 4, 6), upscale_factor__downscale_factor=2)
    valid("(native_)?channel_shuffle", self=floats(2, 8, 4, 6), groups=2)
    for mode in ("constant", "reflect", "replicate", "circular"):
        valid("pad", self=floats(2, 3, 4, 4), pad=[1] * 4, mode=mode)


def _activations():
    x = floats(2, 4, 18)
    tensors = {"self__grad__grad_output__grad_out__output__self_or_result__buffer__noise": x}
    numbers = {"alpha__scale__input_scale__beta__max_val__upper": 1.0, "dim": 1}
    numbers |= {"threshold__value__lambd__min_val__negative_slope__lower": 0.25}
    flags = {"is_result__self_is_result": False, "training": True, "input_dtype": 7}
    names = (
        "relu6?|(leaky_|r)relu|rrelu_with_noise|(|c|s|g|infinitely_differentiable_g)elu|silu|mish"
        "|(hard|log_)?sigmoid|(hard)?tanh|hardswish|(hard|soft)shrink|softplus|threshold"
        "|(special_)?(log_)?softmax"
    )
    valid(f"({names})(_forward|_backward|_backward_data)?", out=x, **tensors, **numbers, **flags)
    valid("prelu", self=x, weight=floats(4))
    valid("prelu_kernel_backward", self__grad_output=x, weight=floats(1, 4, 1))
    halves = {"grad_output__glu__grad_glu__dgrad_glu": floats(2, 2, 18)}
    valid("glu(_backward)?(_jvp)?", self__x__dx__grad_x=x, dim=1, **halves)


def _normalisations():
    x = floats(2, 6, 3, 5)
    statistics = "running_mean__running_var__save_mean__save_invstd__save_var__mean__invstd__var"
    batch = {f"weight__bias__sum_dy__sum_dy_xmu__{statistics}": floats(6), "input__grad_out": x}
    batch |= {"reserve": T((0,), "uint8"), "input_g__weight_g__bias_g": True}
    for training in (True, False):
        flags = {"training__train__update__use_input_stats": training}
        valid("(native_)?batch_norm(_backward)?|instance_norm", **batch, **flags)
    valid("batch_norm_(update_stats|stats|elemt|backward_reduce)", **batch)
    valid("batch_norm_(backward_elemt|gather_stats_with_counts)", **batch, count__counts=floats(1))
    valid("batch_norm_gather_stats", **batch, count=2)
    quantized = {"input": T(x.shape, "quint8"), "output_scale": 0.5, "output_zero_point": 0}
    valid("quantized_batch_norm", **batch, **quantized)
    group = {"weight__bias": floats(6), "mean__rstd": floats(2, 3), "group__num_groups": 3}
    valid("(native_)?group_norm(_backward)?", input__grad_out=x, N=2, C=6, HxW=15, **group)
    layer = {"weight__bias": floats(3, 5), "mean__rstd": floats(2, 6, 1, 1)}
    valid(
        "(native_)?(layer|rms)_norm(_backward)?",
        input__grad_out=x,
        normalized_shape=[3, 5],
        **layer,
    )
    for dim, lengths in ((0, floats(4, 1)), (1, floats(1, 6))):
        weights = {"v__saved_v__grad_w": floats(4, 6), "g__saved_g__saved_norms": lengths}
        valid("weight_norm_interface(_backward)?|norm_except_dim", dim=dim, **weights)


def _losses(reduction):
    def gradient(*shape):
        return {"reduction": reduction, "grad_output": floats(*(() if reduction else shape))}

    x = floats(3, 4)
    pointwise = "binary_cross_entropy(_with_logits)?|kl_div|(mse|(smooth_)?l1|huber|soft_margin"
    pointwise += "|hinge_embedding|margin_ranking|poisson_nll|triplet_margin)_loss"
    same = {"self__input__input1__input2__target__weight__anchor__positive__negative": x}
    numbers = {"beta__delta": 1.0, "log_input__full": True, "out__grad_input": x}
    valid(f"({pointwise})(_backward)?", **same, **numbers, **gradient(3, 4))
    valid("cosine_embedding_loss", input1__input2=x, target=floats(3), reduction=reduction)
    classes = {"weight": floats(4), "total_weight": floats(), "ignore_index": -100, "p__margin": 1}
    flat = "cross_entropy_loss|(nll|multi_margin)_loss(_nd|_forward|_backward)?"
    valid(flat, self=x, target=indices(3), **classes, **gradient(3))
    valid(flat, self=floats(4), target=indices(), **classes, **gradient())
    images = {"self": floats(3, 4, 2, 5), "target": indices(3, 2, 5), **gradient(3, 2, 5)}
    valid("cross_entropy_loss|nll_loss_nd|nll_loss2d(_forward|_backward)?", **classes, **images)
    valid("cross_entropy_loss", self__target=x, reduction=reduction, label_smoothing=0.1)
    labels = {"target": indices(3, 4, fill=(2, 0, -1, 1)), "is_target": x._replace(fill=(1, 0))}
    valid("multilabel_margin_loss(_forward|_backward)?", self=x, **labels, **gradient(3))


def _ctc_losses():
    ctc = {"log_probs": floats(6, 3, 4), "input_lengths": [6, 5, 6], "target_lengths": [2, 1, 2]}
    saved = {"grad__neg_log_likelihood": floats(3), "log_alpha": floats(3, 6, 5), "blank": 0}
    for targets in (indices(3, 2, fill=(1, 2)), indices(5, fill=(1, 2))):
        valid("ctc_loss(_backward)?", targets=targets, **ctc, **saved)


def _recurrent(kind, gates):
    def state(*shape):
        return [floats(*shape)] * 2 if kind == "lstm" else floats(*shape)

    w_ih, w_hh, bias = floats(gates * 5, 4), floats(gates * 5, 5), floats(gates * 5)
    cell = {
        "input": floats(3, 4),
        "hx": state(3, 5),
        "w_ih": w_ih,
        "w_hh": w_hh,
        "b_ih__b_hh": bias,
    }
    valid(f"{kind}_cell", **cell)
    layer = {"input": floats(2, 3, 4), "data": floats(5, 4), "batch_sizes": [3, 2], "dropout": 0.0}
    layer |= {"train__batch_first": False, "num_layers": 1}
    biased, both_ways = [w_ih, w_hh, bias, bias], [w_ih, w_hh] * 2
    valid(kind, **layer, hx=state(1, 3, 5), params=biased, has_biases=True, bidirectional=False)
    valid(kind, **layer, hx=state(2, 3, 5), params=both_ways, has_biases=False, bidirectional=True)


def _sequences():
    packed = {"input": floats(2, 3, 4), "data__grad": floats(5, 4), "input_size": [2, 3, 4]}
    packed |= {"lengths": [2, 2, 1], "batch_sizes": [3, 2], "batch_first": False}
    valid(r"pack_padded_sequence\w*|pad_packed_sequence", **packed, padding_value=0, total_length=2)


for _n in (1, 2, 3):
    _convolutions(_n)
    _pools(_n)
    _resamplings(_n)
for _kind, _gates in (("lstm", 4), ("gru", 3), ("rnn_tanh", 1), ("rnn_relu", 1)):
    _recurrent(_kind, _gates)
_other_convolutions()
_activations()
_normalisations()
_losses(reduction=0)
_losses(reduction=1)
_ctc_losses()
_sequences()
