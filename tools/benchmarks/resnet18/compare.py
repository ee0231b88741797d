"""Times ResNet-18 on each engine in turn, in float32, and checks that the logits agree."""

import argparse
import importlib
import itertools
import statistics
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from turns import Worker, positive, start_worker, time_rounds

HERE = Path(__file__).parent
EAGER, ONNX_RUNTIME = "PyTorch eager", "ONNX Runtime"
PLAIN, PREPARED, WINOGRAD = "libatg plain calls", "libatg prepared", "libatg prepared, Winograd"
RECORDED, REPLAY = "libatg plain, recorded", "libatg graph replay"
# The last of each is the one whose speedup ends the report.
ENGINES = {
    "cpu": [EAGER, ONNX_RUNTIME, PLAIN, RECORDED, PREPARED, WINOGRAD],
    "cuda": [EAGER, PLAIN, RECORDED, PREPARED, REPLAY],
}
# By default cuDNN rounds a convolution's inputs to TF32, which has 3 decimal digits.
TOLERANCES = {"cpu": 1e-4, "cuda": 5e-2}
RIVALS = {EAGER: "x eager", ONNX_RUNTIME: "x ORT"}


def start_workers(
    stack: ExitStack, options: argparse.Namespace, batch: int, threads: int
) -> dict[str, Worker]:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    model, images = folder / "resnet18.onnx", folder / "images.safetensors"
    pixels = np.random.default_rng(0).standard_normal((batch, 3, 224, 224), np.float32)
    save_file({"images": pixels}, images)
    if ONNX_RUNTIME in ENGINES[options.device]:
        importlib.import_module("onnx_model").write_model(model, options.weights, pixels.shape)
    commands: dict[str, Sequence[object]] = {
        EAGER: [options.torch_python, HERE / "eager_worker.py", options.weights],
        ONNX_RUNTIME: [sys.executable, HERE / "onnxruntime_worker.py", model],
        PLAIN: [options.worker, "plain", options.weights],
        RECORDED: [options.worker, "recorded", options.weights],
        PREPARED: [options.worker, "prepared", options.weights],
        WINOGRAD: [options.worker, "winograd", options.weights],
        REPLAY: [options.worker, "replay", options.weights],
    }
    return {
        name: start_worker(stack, name, [*commands[name], images, threads, options.device], threads)
        for name in ENGINES[options.device]
    }


def runs_in_a_turn(device: str, batch: int) -> int:
    if device == "cuda":
        return 30
    return 3 if batch == 1 else 1


def report(workers: dict[str, Worker], tolerance: float) -> None:
    rivals = {name: title for name, title in RIVALS.items() if name in workers}
    titles = "".join(f" {title:>8}" for title in rivals.values())
    print(f"{'':26} {'ms':>7}{titles} {'peak MB':>8} {'model MB':>9}  logits")
    eager = workers[EAGER]
    for worker in workers.values():
        peak = worker.megabytes("VmHWM")
        difference = np.abs(worker.values - eager.values).max()
        speedups = "".join(f" {worker.speedup_over(workers[name]):8.2f}" for name in rivals)
        print(
            f"{worker.name:26} {statistics.median(worker.times):7.2f}{speedups}"
            f" {peak:8.0f} {peak - worker.idle_megabytes:9.0f}  {difference:.0e}",
            flush=True,
        )
        if not difference <= tolerance:
            sys.exit(f"the logits of {worker.name} differ from eager's by over {tolerance}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/bench resnet18", description=__doc__)
    for given_by_script in ("--torch-python", "--worker", "--weights"):
        parser.add_argument(given_by_script, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--device", choices=ENGINES, default="cpu")
    parser.add_argument("--batch", type=positive, nargs="+", default=[1, 8])
    parser.add_argument("--threads", type=positive, nargs="+", help="1 and 2; on a GPU, 1")
    parser.add_argument("--seconds", type=float, default=10, help="for each batch and thread count")
    options = parser.parse_args()
    options.threads = options.threads or ([1, 2] if options.device == "cpu" else [1])
    return options


def main() -> None:
    options = parse_options()
    speedups = []
    for batch, threads in itertools.product(options.batch, options.threads):
        # With one thread the two clocks agree on an idle machine, and only this one on a busy one.
        use_cpu_time = threads == 1 and options.device == "cpu"
        with ExitStack() as stack:
            workers = start_workers(stack, options, batch, threads)
            runs = runs_in_a_turn(options.device, batch)
            time_rounds(list(workers.values()), options.seconds, runs, use_cpu_time)
            clock, rounds = "CPU" if use_cpu_time else "wall", len(workers[EAGER].times)
            print(f"\nbatch {batch}, threads {threads}: {clock} time, median of {rounds} rounds")
            report(workers, TOLERANCES[options.device])
        speedups.append(workers[ENGINES[options.device][-1]].speedup_over(workers[EAGER]))
    versions = (f"{name} {workers[name].version}" for name in RIVALS if name in workers)
    print(f"\n{', '.join(versions)}, libatg on LibTorch {workers[PLAIN].version}")
    print(f"speedup {speedups[0]:.2f}")


if __name__ == "__main__":
    main()
