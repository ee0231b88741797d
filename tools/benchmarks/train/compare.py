"""Times a training step in libatg and in PyTorch, in turns. Fails if libatg is slower."""

import argparse
import itertools
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

import torch
import torch.nn.functional as F


class Step(NamedTuple):
    loss: float
    cpu: float
    wall: float


def pytorch_steps() -> Iterator[Step]:
    """As steps.cpp does it, with PyTorch's fastest optimizer."""
    torch.manual_seed(0)
    channels = itertools.pairwise([3, 64, 64, 128, 128, 256, 256])
    shapes = [*((after, before, 3, 3) for before, after in channels), (512, 4096), (10, 512)]
    weights = [(torch.randn(shape) * 0.03).requires_grad_() for shape in shapes]
    images, labels = torch.randn(16, 3, 32, 32), torch.randint(10, [16])
    optimizer = torch.optim.AdamW(weights, fused=True)
    while True:
        cpu, wall = time.process_time(), time.perf_counter()
        optimizer.zero_grad()
        x = images
        for layer in range(6):
            x = F.conv2d(x, weights[layer], padding=1).relu()
            if layer % 2 == 1:
                x = F.max_pool2d(x, 2)
        logits = F.linear(F.linear(x.flatten(1), weights[6]).relu(), weights[7])
        loss = F.cross_entropy(logits, labels)
        loss.backward()
        optimizer.step()
        yield Step(loss.item(), time.process_time() - cpu, time.perf_counter() - wall)


def libatg_step(program: subprocess.Popen[str]) -> Step:
    assert program.stdin and program.stdout
    print(file=program.stdin, flush=True)
    return Step(*map(float, program.stdout.readline().split()))


def report(clock: str, pairs: list[tuple[float, float]]) -> float:
    ours, theirs = (1000 * statistics.median(side) for side in zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"{clock:>4} time a step: libatg {ours:.0f} ms, PyTorch {theirs:.0f} ms, {ratio:.2f}x")
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    if min(args.threads, args.rounds) < 1:
        parser.error("--threads and --rounds start at 1")

    torch.set_num_threads(args.threads)
    command, pipe, pytorch = [args.program, str(args.threads)], subprocess.PIPE, pytorch_steps()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as program:
        steps = [(libatg_step(program), next(pytorch)) for _ in range(args.rounds + 2)]
    warm_up, rounds = steps[:2], steps[2:]
    for ours, theirs in warm_up:
        if not math.isclose(ours.loss, theirs.loss, rel_tol=1e-4):
            sys.exit(f"libatg's loss is {ours.loss}, but PyTorch's is {theirs.loss}")

    print(f"PyTorch {torch.__version__}, {args.threads} thread(s), medians of {args.rounds} rounds")
    cpu = report("CPU", [(ours.cpu, theirs.cpu) for ours, theirs in rounds])
    wall = report("wall", [(ours.wall, theirs.wall) for ours, theirs in rounds])
    # CPU time ignores other programs, but with several threads it counts their idle spinning.
    if (cpu if args.threads == 1 else wall) > 1:
        sys.exit("libatg is slower than PyTorch")


if __name__ == "__main__":
    main()
