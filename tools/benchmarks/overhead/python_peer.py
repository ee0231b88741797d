"""For each line "OPERATOR COUNT", answers with the CPU seconds that so many calls took."""

import sys
import time
import timeit

import torch


def main() -> None:
    torch.set_num_threads(1)
    names = {"relu": torch.relu, "add": torch.add, "x": torch.randn(8), "w": torch.randn(8)}
    timers = {
        name: timeit.Timer(statement, timer=time.thread_time, globals=names)
        for name, statement in (("relu", "relu(x)"), ("add", "add(x, w)"))
    }
    for line in sys.stdin:
        name, count = line.split()
        print(timers[name].timeit(int(count)), flush=True)


if __name__ == "__main__":
    main()
