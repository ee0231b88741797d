"""Times engines in turns, each in a process of its own, while the others are stopped."""

import itertools
import os
import re
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

LEAST_ROUNDS = 3


class Worker:
    """One engine in a process of its own, so that its memory can be told apart. See worker.py."""

    def __init__(self, name: str, process: "subprocess.Popen[str]") -> None:
        self.name, self.process = name, process
        self.times: list[float] = []
        self.version = self.answer()
        self.idle_megabytes = self.megabytes("VmRSS")
        self.idle_file_megabytes = self.megabytes("RssFile")
        self.values = np.array(self.turn())

    def answer(self) -> str:
        assert self.process.stdout is not None
        return self.process.stdout.readline().strip() or sys.exit(f"{self.name} failed")

    def turn(self) -> list[float]:
        # Thread pools spin for a while after a run, which would slow the next engine.
        self.process.send_signal(signal.SIGCONT)
        print(file=self.process.stdin, flush=True)
        numbers = [float(word) for word in self.answer().split()]
        self.process.send_signal(signal.SIGSTOP)
        return numbers

    def megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6

    def speedup_over(self, other: "Worker") -> float:
        return statistics.median(a / b for a, b in zip(other.times, self.times, strict=True))


def start_worker(stack: ExitStack, name: str, command: Sequence[object], threads: int) -> Worker:
    environment = os.environ | {"OMP_NUM_THREADS": str(threads), "OPENBLAS_NUM_THREADS": "1"}
    words = [str(word) for word in command]
    process = subprocess.Popen(
        words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    )
    stack.enter_context(process)
    stack.callback(process.kill)
    return Worker(name, process)


def time_rounds(workers: list[Worker], seconds: float, runs: int, use_cpu_time: bool) -> None:
    """A round gives every engine one turn, and keeps the best run of that turn."""
    end = time.monotonic() + seconds
    for worker in workers:
        worker.turn()
    for index in itertools.count():
        if index >= LEAST_ROUNDS and time.monotonic() > end:
            return
        for worker in workers[:: -1 if index % 2 else 1]:
            worker.times.append(min(worker.turn()[use_cpu_time] for _ in range(runs)))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)
