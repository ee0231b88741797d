"""Times layer operations in libatg and in PyTorch, in turns. Fails on a wrong or slow one."""

import argparse
import sys
import time
from collections.abc import Callable

import torch
from layer_cases import TABLES, Case

from support.binding import to_torch


def shortest_times(works: list[Callable[[], object]], rounds: int) -> list[float]:
    """In milliseconds. On one thread it is CPU time, which ignores other programs."""
    clock = time.thread_time if torch.get_num_threads() == 1 else time.perf_counter
    shortest = [float("inf")] * len(works)
    for _ in range(rounds):
        for number, work in enumerate(works):
            # The first call brings its data back into the cache.
            work()
            start = clock()
            work()
            shortest[number] = min(shortest[number], 1000 * (clock() - start))
    return shortest


def meets_limit(case: Case, rounds: int) -> bool:
    expected = case.pytorch()
    scale = max(expected.abs().max().item(), 1)
    torch.testing.assert_close(to_torch(case.libatg()), expected, rtol=0, atol=1e-5 * scale)
    ours, theirs, yardstick = shortest_times([case.libatg, case.pytorch, case.yardstick], rounds)
    met: bool = theirs / ours >= case.least_speed
    verdict = "" if met else f"  below {case.least_speed:.2f}x"
    print(f"{case.name:<52}{ours:8.2f}{theirs:9.2f}{theirs / ours:7.2f}x{yardstick:11.2f}{verdict}")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; by default all")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    if min(args.threads, args.rounds) < 1 or not set(args.tables) <= set(TABLES):
        parser.error(f"--threads and --rounds start at 1, and the tables are {', '.join(TABLES)}")

    torch.manual_seed(0)
    torch.set_num_threads(args.threads)
    print(f"PyTorch {torch.__version__}, {args.threads} thread(s), best of {args.rounds}, in ms")
    met = []
    for table in args.tables or TABLES:
        print(f"\n{table}: {TABLES[table].__doc__}")
        print(f"{'':52}{'libatg':>8}{'PyTorch':>9}{'speed':>8}{'yardstick':>11}")
        met += [meets_limit(case, args.rounds) for case in TABLES[table]()]
    if not all(met):
        sys.exit(f"{met.count(False)} cases are below their limits")


if __name__ == "__main__":
    main()
