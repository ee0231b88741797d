"""How turns.py talks to a process that runs one engine.

A worker's last arguments are MODEL INPUTS THREADS VARIANT, such as a device. It prints its
library's version, and then answers each empty line of input with one line: first the values to
check, once it has loaded the model, and after that the wall and CPU milliseconds of one more run.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

# Gives the values as a NumPy array.
Run = Callable[[], Any]


def serve(
    version: str,
    load: Callable[[str, str, int, str], Run],
    check: Callable[[Any], Any] = lambda values: values,
) -> None:
    """`check` turns what a run gives into the values to check, and is not timed."""
    model, inputs, threads, variant = sys.argv[-4:]
    print(version, flush=True)
    sys.stdin.readline()
    run = load(model, inputs, int(threads), variant)
    print(*check(run()).flatten().tolist(), flush=True)
    while sys.stdin.readline():
        wall, cpu = time.perf_counter(), time.process_time()
        run()
        print(1e3 * (time.perf_counter() - wall), 1e3 * (time.process_time() - cpu), flush=True)
