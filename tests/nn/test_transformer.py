"""Attention and norms against their formulas in float64. The kernels label repeats this."""

import ctypes
import math

import pytest
import torch
from layers import assert_same, nn, refused, restrided, seeded

from support.binding import TYPES, C, call

# float32 runs our kernels, and float64 ATen's.
each_dtype = pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)


def attention_options(**fields):
    struct = TYPES["atg_nn_attention_options"]
    return struct(struct_size=ctypes.sizeof(struct), **fields)


def attention(query, key, value, mask, causal=0, scale=0):
    group = query.shape[1] // key.shape[1]
    key, value = (each.double().repeat_interleave(group, 1) for each in (key, value))
    scores = query.double() @ key.mT * (scale or query.shape[3] ** -0.5)
    if mask is not None:
        scores = scores + (mask.double().log() if mask.dtype == torch.bool else mask)
    if causal:
        queries, keys = scores.shape[2:]
        ahead = torch.arange(keys) - torch.arange(queries)[:, None]
        allowed = keys - queries if causal == C.ATG_NN_CAUSAL_FROM_END else 0
        scores = scores.masked_fill(ahead > allowed, -math.inf)
    blind = (scores == -math.inf).all(3, keepdim=True)
    return scores.softmax(3).masked_fill(blind, 0) @ value


def draw_mask(rng, scores, dtype):
    shape = [rng.choice([1, size, size]) for size in scores][rng.choice([0, 0, 1, 2, 3, 4]) :]
    seen = torch.rand(shape) < rng.choice([0.1, 0.8])
    added = torch.randn(shape, dtype=dtype).masked_fill(~seen, -math.inf)
    mask = rng.choice([None, seen, added])
    return mask if mask is None or mask.ndim == 0 or mask is seen else restrided(mask, rng)


@each_dtype
@pytest.mark.parametrize("threads", [1, 3])
def test_attention(dtype, threads):
    before = call("atg_threads_get")
    call("atg_threads_set", threads)
    for seed in range(60 * threads, 60 * threads + 60):
        print("seed", seed)
        rng = seeded(seed)
        batch, key_heads, group = (rng.randint(1, most) for most in (2, 3, 3))
        queries = rng.choice([1, 1, 2, 3, rng.randint(4, 30), rng.randint(30, 90)])
        keys = rng.choice([1, queries, rng.randint(2, 20), rng.randint(20, 100)])
        size, value_size = rng.choices([1, 5, 16, 32, 39, 64, 160], k=2)
        q, k, v = (
            restrided(torch.randn(batch, *shape, dtype=dtype), rng)
            for shape in [
                (key_heads * group, queries, size),
                (key_heads, keys, size),
                (key_heads, keys, value_size),
            ]
        )
        mask = draw_mask(rng, [*q.shape[:3], keys], dtype)
        fields = {"causal": rng.randrange(3), "scale": rng.choice([0, 0, 0.25, -0.125])}
        actual = nn("attention", q, k, v, mask, attention_options(**fields))
        assert actual.dtype == dtype
        assert_same(actual.double(), attention(q, k, v, mask, **fields), 2e-5)
    call("atg_threads_set", before)


@pytest.mark.parametrize("queries", [1, 7])
def test_attention_with_extreme_values(queries):
    seeded(0)
    q, k, v = torch.randn(2, 2, queries, 8), torch.randn(2, 2, 11, 8), torch.randn(2, 2, 11, 8)
    # The lowest float is how many models mask, and a row of it sees all keys alike.
    lowest = torch.full((2, 1, 1, 11), torch.finfo().min)
    lowest[0, ..., :5] = 0
    assert_same(nn("attention", q, k, v, lowest, None).double(), attention(q, k, v, lowest), 1e-5)
    assert_same(
        nn("attention", q * 1e6, k, v, None, None).double(), attention(q * 1e6, k, v, None), 1e-5
    )
    q[0, 0, 0, 3] = k[1, 1, 10, 0] = v[0, 1, 2, 2] = math.nan
    assert_same(nn("attention", q, k, v, None, None).double(), attention(q, k, v, None), 1e-5)


def test_attention_with_shared_keys_and_no_keys():
    seeded(0)
    q, v = torch.randn(3, 2, 6, 8), torch.randn(3, 2, 5, 8)
    k = torch.randn(1, 1, 5, 8).expand(3, 2, 5, 8)
    assert_same(nn("attention", q, k, v, None, None).double(), attention(q, k, v, None), 1e-5)
    assert torch.equal(nn("attention", q, k[:, :, :0], v[:, :, :0], None, None), q * 0)


def test_attention_refuses():
    q, k = torch.ones(1, 4, 3, 8), torch.ones(1, 2, 5, 8)
    for key, value in [(k, k[:, :, :4]), (k[..., :7], k), (q[:, :3], q[:, :3]), (k[0], k[0])]:
        with refused("where key_heads divides heads"):
            nn("attention", q, key, value, None, None)
    with refused("mask has shape [3, 4], which does not broadcast to [1, 4, 3, 5]"):
        nn("attention", q, k, k, torch.ones(3, 4, dtype=torch.bool), None)
    for name, value in {"causal": 3, "scale": math.inf, "reserved": 1}.items():
        with refused(f"options->{name} is"):
            nn("attention", q, k, k, None, attention_options(**{name: value}))


@each_dtype
def test_norms(dtype):
    for seed in range(60):
        print("seed", seed)
        rng = seeded(seed)
        features = rng.randint(1, rng.choice([20, 700]))
        shape = [*rng.choices([1, 3, 7], k=rng.randint(0, 2)), features]
        x = restrided(torch.randn(shape, dtype=dtype) + rng.choice([0, 1000]), rng)
        weight, bias = (
            rng.choice([None, restrided(torch.randn(features, dtype=dtype), rng)]) for _ in "wb"
        )

        def scaled(y, weight=weight):
            return (
                y
                / (y.square().mean(-1, keepdim=True) + 0.01).sqrt()
                * (1 if weight is None else weight)
            )

        centred = x.double() - x.double().mean(-1, keepdim=True)
        expected = scaled(centred) + (0 if bias is None else bias)
        assert_same(nn("layer_norm", x, weight, bias, 0.01).double(), expected, 3e-6)
        assert_same(nn("rms_norm", x, weight, 0.01).double(), scaled(x.double()), 3e-6)


def test_norms_keep_nan_in_its_row():
    x = torch.randn(3, 21)
    x[1, 20] = math.nan
    for y in nn("layer_norm", x, None, None, 1e-5), nn("rms_norm", x, None, 1e-5):
        assert y.isnan().sum(1).tolist() == [0, 21, 0]


def test_norms_refuse():
    with refused("input has no axis"):
        nn("rms_norm", torch.ones(()), None, 0)
    with refused("eps is -1"):
        nn("layer_norm", torch.ones(2), None, None, -1)
