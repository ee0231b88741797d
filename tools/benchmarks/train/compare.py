"""Times the digits example's step in libatg and in PyTorch, in turns. Fails if libatg is slower."""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

import torch
from digits_in_pytorch import BATCH_SIZE, Examples, Trainer, load_data

# One epoch.
STEPS = 45

# CPU and wall seconds.
Times = tuple[float, float]


def time_pytorch(batches: list[Examples]) -> Times:
    trainer = Trainer()
    cpu, wall = time.process_time(), time.perf_counter()
    for step in range(STEPS):
        trainer.step(*batches[step % len(batches)])
    return time.process_time() - cpu, time.perf_counter() - wall


def time_libatg(program: subprocess.Popen[str]) -> Times:
    assert program.stdin and program.stdout
    print(STEPS, file=program.stdin, flush=True)
    cpu, wall = program.stdout.readline().split()
    return float(cpu), float(wall)


def report(clock: str, pairs: list[tuple[float, float]]) -> float:
    ours, theirs = (1000 * statistics.median(side) / STEPS for side in zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"{clock:>4} time a step: libatg {ours:.2f} ms, PyTorch {theirs:.2f} ms, {ratio:.2f}x")
    return ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("data", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    if min(args.threads, args.rounds) < 1:
        parser.error("--threads and --rounds start at 1")

    torch.manual_seed(0)
    torch.set_num_threads(args.threads)
    (images, labels), _ = load_data(args.data)
    batches = list(zip(images.split(BATCH_SIZE), labels.split(BATCH_SIZE), strict=True))
    command = [args.program, args.data, str(args.threads)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as program:
        _warm_up, *rounds = [
            (time_libatg(program), time_pytorch(batches)) for _ in range(args.rounds + 1)
        ]

    print(f"PyTorch {torch.__version__}, {args.threads} thread(s), medians of {args.rounds} rounds")
    cpu = report("CPU", [(ours[0], theirs[0]) for ours, theirs in rounds])
    wall = report("wall", [(ours[1], theirs[1]) for ours, theirs in rounds])
    # CPU time ignores other programs, but with several threads it counts their idle spinning.
    if (cpu if args.threads == 1 else wall) > 1:
        sys.exit("libatg is slower than PyTorch")


if __name__ == "__main__":
    main()
