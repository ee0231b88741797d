"""Times exported models against ONNX Runtime in float32, and checks both against PyTorch."""

import argparse
import statistics
import sys
import zipfile
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from turns import positive, start_worker, time_rounds

HERE = Path(__file__).parent
# Of the largest output.
TOLERANCE = 2e-4
# This one only shows that ONNX Runtime has the same model. On Whisper it can exceed TOLERANCE.
RIVAL_TOLERANCE = 1e-3


def compare(program: Path, case: Path, threads: int, seconds: float) -> float:
    commands: dict[str, list[object]] = {
        "libatg": [program, case.with_name("model.pt2")],
        "ONNX Runtime": [
            sys.executable,
            HERE / "onnxruntime_worker.py",
            case.with_name("model.onnx"),
        ],
    }
    expected = load_file(case)["output.0"].ravel()
    with ExitStack() as stack:
        ours, theirs = workers = [
            start_worker(stack, name, [*command, case, threads, "run"], threads)
            for name, command in commands.items()
        ]
        errors = [np.abs(each.values - expected).max() / np.abs(expected).max() for each in workers]
        if not (errors[0] <= TOLERANCE and errors[1] <= RIVAL_TOLERANCE):
            sys.exit(f"{case}: libatg and ONNX Runtime differ from PyTorch by {errors}")
        # With one thread the two clocks agree on an idle machine, and only CPU time on a busy one.
        runs = 3 if ours.turn()[0] < 100 else 1
        time_rounds(workers, seconds, runs, use_cpu_time=threads == 1)
    speedup: float = ours.speedup_over(theirs)
    times = "".join(f" {statistics.median(each.times):9.2f}" for each in workers)
    title = f"{case.parent.name} {case.stem}"
    print(f"{title:24} {threads:7}{times} {speedup:6.2f} {errors[0]:8.0e}", flush=True)
    return speedup


def measure_loading(program: Path, folder: Path) -> None:
    with zipfile.ZipFile(folder / "model.pt2") as archive:
        weights = (
            sum(each.file_size for each in archive.infolist() if "/weight_" in each.filename) / 1e6
        )
    with ExitStack() as stack:
        worker = start_worker(stack, "libatg", [program, folder / "model.pt2", "", 1, "load"], 1)
        # Without the code that it has paged in.
        code = worker.megabytes("RssFile") - worker.idle_file_megabytes
        held, peak = (
            worker.megabytes(each) - worker.idle_megabytes - code for each in ("VmRSS", "VmHWM")
        )
    rate = 100 * worker.values[0] / weights
    print(
        f"{folder.name:24} {weights:7.0f} {rate:9.2f} {held / weights:9.2f} {peak / weights:6.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser("tools/bench exported", description=__doc__)
    for given_by_script in ("--worker", "--exports"):
        parser.add_argument(given_by_script, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--models", nargs="+", default=["resnet18", "minilm", "vit", "whisper"])
    parser.add_argument("--threads", type=positive, nargs="+", default=[1, 2])
    parser.add_argument("--seconds", type=float, default=5, help="for each case and thread count")
    options = parser.parse_args()
    folders = [Path(name) if "/" in name else options.exports / name for name in options.models]

    print(f"{'loading':24} {'MB':>7} {'s/100 MB':>9} {'x held':>9} {'x peak':>6}")
    for folder in folders:
        measure_loading(options.worker, folder)
    print(
        f"\n{'running':24} {'threads':>7} {'libatg ms':>9} {'ORT ms':>9} {'x ORT':>6} {'error':>8}"
    )
    speedups = [
        compare(options.worker, case, threads, options.seconds)
        for folder in folders
        for case in sorted(folder.glob("*.safetensors"))
        for threads in options.threads
    ]
    print(f"\nleast speedup {min(speedups):.2f}")


if __name__ == "__main__":
    main()
