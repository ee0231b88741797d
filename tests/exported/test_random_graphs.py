"""Random calls with views, writes and shared values give the same as their recording.

ATG_RANDOM_GRAPHS sets how many are tried.
"""

import collections
import os
import random

import torch
from modules import record

from support.binding import AtgError, call, to_handle, to_torch

SHAPE = (2, 4, 4, 4)


def random_steps(rng, weights):
    """Each step makes a value of SHAPE from the two that it is given, and may write to them."""
    kernel, matrix, vector = (rng.choice(weights[rank]) for rank in (4, 2, 1))
    name = rng.choice(["relu", "tanh", "sigmoid", "silu", "neg", "sin"])
    axes, axis = rng.sample([1, 2, 3], 2), rng.randrange(4)
    flat = lambda x: call("atg_reshape", x, [2, -1])  # noqa: E731
    first = lambda x: call("atg_narrow", x, axis, 0, 1)  # noqa: E731
    variance = weights["variance"]
    return rng.choice(
        [
            *[lambda x, y: call("atg_conv2d", x, kernel, vector, padding=[1])] * 3,
            *[lambda x, y: call("atg_linear", x, matrix, vector)] * 3,
            lambda x, y: call("atg_matmul", x, call("atg_t", matrix)),
            lambda x, y: call(
                "atg_batch_norm", x, vector, None, vector, variance, False, 0, 1, True
            ),
            lambda x, y: call("atg_layer_norm", x, [4], vector, eps=1),
            lambda x, y: call("atg_scaled_dot_product_attention", x, y, y),
            lambda x, y: call("atg_max_pool2d", x, [3], [1], [1]),
            *[lambda x, y: call(f"atg_{name}", x)] * 2,
            *[lambda x, y: call(f"atg_{name}_", x)] * 2,
            *[lambda x, y: call("atg_add", x, y)] * 2,
            *[lambda x, y: call("atg_add_", x, y)] * 2,
            lambda x, y: call("atg_mul", x, vector),
            lambda x, y: call("atg_mul_scalar_", x, 0.5),
            lambda x, y: call("atg_sub", first(y), x),
            lambda x, y: call("atg_copy_", x, y),
            lambda x, y: (call("atg_add_scalar_", first(x), 1), x)[1],
            lambda x, y: (call("atg_neg_", flat(x)), x)[1],
            lambda x, y: (call("atg_mul_scalar_", vector, -1), x)[1],
            lambda x, y: call("atg_transpose", x, *axes),
            lambda x, y: call("atg_expand", first(x), SHAPE),
            lambda x, y: call("atg_view", call("atg_view", x, [-1]), SHAPE),
            lambda x, y: call("atg_reshape", flat(x), SHAPE),
            lambda x, y: call("atg_contiguous", x),
            lambda x, y: call("atg_clone", x),
            lambda x, y: call("atg_detach", x),
            lambda x, y: call("atg_dropout", x, 0.5, False),
            lambda x, y: call("atg_ones", SHAPE),
            lambda x, y: call("atg_cat", [first(x), call("atg_slice", y, axis, 1)], axis),
        ]
    )


class Graph:
    """Two with one seed make the same calls, each on weights of its own."""

    def __init__(self, seed):
        self.seed = seed
        torch.manual_seed(seed)
        shapes = {4: (4, 4, 3, 3), 2: (4, 4), 1: (4,)}
        self.weights = {
            rank: [to_handle(torch.randn(shape) / rank) for _ in range(5)]
            for rank, shape in shapes.items()
        }
        self.weights["variance"] = to_handle(torch.rand(4))
        self.state = to_handle(torch.randn(SHAPE))

    def __call__(self, *inputs):
        rng, values = random.Random(self.seed), [self.state, *inputs]
        for _ in range(rng.randrange(3, 16)):
            x = values[-1] if rng.random() < 0.7 else rng.choice(values)
            try:
                values.append(random_steps(rng, self.weights)(x, rng.choice(values)))
            except AtgError as error:
                # Not every view can be taken, or written to.
                if not any(word in str(error) for word in ("view size", "memory", "overlap")):
                    raise
                assert "record" not in str(error)
        return values[-1], rng.choice(values)


def test_the_optimised_module_agrees_with_the_calls():
    changes = collections.Counter()
    for seed in range(int(os.environ.get("ATG_RANDOM_GRAPHS", "600"))):
        plain, recorded = Graph(seed), Graph(seed)
        examples = torch.randn(2, *SHAPE)
        module = record(recorded, *(each.clone() for each in examples))
        plain(*(to_handle(each.clone()) for each in examples))
        for _ in range(2):
            ours = [torch.randn(SHAPE), torch.randn(SHAPE)]
            theirs = [each.clone() for each in ours]
            torch.testing.assert_close(
                (module(*ours), ours, to_torch(recorded.state)),
                (to_torch(plain(*map(to_handle, theirs))), theirs, to_torch(plain.state)),
                rtol=1e-3,
                atol=1e-3,
                msg=lambda text, seed=seed: f"seed {seed}: {text}",
            )
        changes.update(
            kind for kind in ("removed", "folded", "own", "in place") if module.changes(kind)
        )
        changes["chains"] += any("+" in line for line in module.changes("fused"))
    assert len(changes) == 5
    assert min(changes.values()) > 20, changes
