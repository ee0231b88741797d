"""Times atg_checkpoint_load and measures its peak memory, at 100 MB and 1 GB of each format."""

import functools
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import safetensors.torch
import torch

# The number of tensors grows with the file, so a cost that is quadratic in it would show.
TENSOR_BYTES = 100_000
SIZES = (100_000_000, 1_000_000_000)
REPEATS = 3
MAX_MEMORY = 1.1
MAX_SLOWDOWN_PER_BYTE = 1.5

WRITERS: dict[str, Callable[[dict[str, torch.Tensor], Path], None]] = {
    "safetensors": safetensors.torch.save_file,
    "torch.save": torch.save,
    "before 1.6": functools.partial(torch.save, _use_new_zipfile_serialization=False),
}


def write(form: str, size: int, path: Path) -> Path:
    count = size // TENSOR_BYTES
    WRITERS[form]({f"layers.{i}.weight": torch.ones(TENSOR_BYTES // 4) for i in range(count)}, path)
    return path


def measure(program: str, warm_up: Path, path: Path) -> tuple[float, float]:
    """CPU seconds, and peak memory over the data's size."""
    seconds, rise, size = map(float, subprocess.check_output([program, warm_up, path]).split())
    return seconds, rise / size


def meets_targets(program: str, form: str, folder: Path) -> bool:
    warm_up = write(form, TENSOR_BYTES, folder / "warm_up")
    paths = [write(form, size, folder / str(size)) for size in SIZES]
    rounds = [[measure(program, warm_up, path) for path in paths] for _ in range(REPEATS)]
    per_byte: list[float] = []
    peaks: list[float] = []
    for size, runs in zip(SIZES, zip(*rounds, strict=True), strict=True):
        seconds = min(seconds for seconds, _ in runs)
        per_byte.append(seconds / size)
        peaks.append(max(memory for _, memory in runs))
        print(f"{form:12} {size // 10**6:5} MB {seconds:7.3f} CPU s {peaks[-1]:7.3f} x the data")
    return max(peaks) <= MAX_MEMORY and per_byte[1] <= MAX_SLOWDOWN_PER_BYTE * per_byte[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        missed = [form for form in WRITERS if not meets_targets(sys.argv[1], form, Path(folder))]
    if missed:
        sys.exit(f"not linear in time, or over {MAX_MEMORY} x in memory: {', '.join(missed)}")


if __name__ == "__main__":
    main()
