"""Times atg_checkpoint_load and measures its peak memory, at 100 MB and 1 GB of each format."""

import functools
import itertools
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import safetensors.torch
import torch

# The number of tensors grows with the file, so a cost that is quadratic in it would show.
TENSOR_BYTES = 100_000
SIZES = (100_000_000, 1_000_000_000)
REPEATS = 3
MAX_MEMORY = 1.1
MAX_SLOWDOWN_PER_BYTE = 1.5

Tensors = dict[str, torch.Tensor]


def in_batches(tensors: Tensors, size: int) -> list[Tensors]:
    items = iter(tensors.items())
    return list(iter(lambda: dict(itertools.islice(items, size)), {}))


def arrays(tensors: Tensors) -> dict[str, np.ndarray]:
    return {name: each.numpy() for name, each in tensors.items()}


def write_shards(tensors: Tensors, path: Path) -> None:
    places: dict[str, str] = {}
    for number, shard in enumerate(in_batches(tensors, 500)):
        places |= dict.fromkeys(shard, file := f"{path.name}.{number}")
        safetensors.torch.save_file(shard, path.with_name(file))
    path.write_text(json.dumps({"weight_map": places}))


def write_script(tensors: Tensors, path: Path) -> None:
    layers = (torch.nn.ParameterList(each.values()) for each in in_batches(tensors, 100))
    torch.jit.save(torch.jit.script(torch.nn.ModuleList(layers)), path)


def write_npy(tensors: Tensors, path: Path) -> None:
    with path.open("wb") as file:
        np.save(file, torch.stack(list(tensors.values())).numpy())


def write_npz(save: Callable[..., None], tensors: Tensors, path: Path) -> None:
    with path.open("wb") as file:
        save(file, **arrays(tensors))


WRITERS: dict[str, Callable[[Tensors, Path], None]] = {
    "safetensors": safetensors.torch.save_file,
    "shards": write_shards,
    "torch.save": torch.save,
    "before 1.6": functools.partial(torch.save, _use_new_zipfile_serialization=False),
    "of NumPy": lambda tensors, path: torch.save(arrays(tensors), path),
    "TorchScript": write_script,
    ".npy": write_npy,
    ".npz": functools.partial(write_npz, np.savez),
    "compressed": functools.partial(write_npz, np.savez_compressed),
}


def write(form: str, size: int, path: Path) -> Path:
    count = size // TENSOR_BYTES
    WRITERS[form]({f"layers.{i}.weight": torch.ones(TENSOR_BYTES // 4) for i in range(count)}, path)
    return path


def measure(program: str, warm_up: Path, path: Path) -> tuple[float, float, float]:
    """CPU seconds, peak memory over the data's size, and the CPU seconds when mapped."""
    output = subprocess.check_output([program, warm_up, path])
    seconds, rise, size, mapped = map(float, output.split())
    return seconds, rise / size, mapped


def meets_targets(program: str, form: str, folder: Path) -> bool:
    warm_up = write(form, TENSOR_BYTES, folder / "warm_up")
    paths = [write(form, size, folder / str(size)) for size in SIZES]
    rounds = [[measure(program, warm_up, path) for path in paths] for _ in range(REPEATS)]
    per_byte: list[float] = []
    peaks: list[float] = []
    for size, runs in zip(SIZES, zip(*rounds, strict=True), strict=True):
        times, memories, mapped = zip(*runs, strict=True)
        per_byte.append(min(times) / size)
        peaks.append(max(memories))
        print(
            f"{form:12} {size // 10**6:5} MB {min(times):7.3f} CPU s {peaks[-1]:7.3f} x the data"
            f" {min(mapped):7.3f} CPU s mapped",
            flush=True,
        )
    return max(peaks) <= MAX_MEMORY and per_byte[1] <= MAX_SLOWDOWN_PER_BYTE * per_byte[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        missed = [form for form in WRITERS if not meets_targets(sys.argv[1], form, Path(folder))]
    if missed:
        sys.exit(f"not linear in time, or over {MAX_MEMORY} x in memory: {', '.join(missed)}")


if __name__ == "__main__":
    main()
