"""Times MiniLM against ONNX Runtime and SmolLM2 against llama.cpp, and checks the answers."""

import argparse
import itertools
import math
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer
from turns import Worker, positive, start_worker, time_rounds

HERE = Path(__file__).parent
FLOAT32, INT8 = "libatg float32", "libatg int8"
ORT_FLOAT32, ORT_INT8, LLAMA = "ONNX Runtime float32", "ONNX Runtime int8", "llama.cpp Q8_0"
SENTENCE_LENGTHS = {
    "16": [16],
    "128": [128],
    "mixed": [9, 23, 14, 57, 6, 31, 102, 18, 44, 11, 75, 27],
}
PROMPT, STEPS, TEXTS = 256, 16, 4
WORK = [*SENTENCE_LENGTHS, "prompt", "generation", "perplexity"]
# English that every Python has: the language reference.
TEXT = " ".join((topics["objects"] + topics["execmodel"]).split())


def tokens_for(work: str, assets: Path) -> dict[str, Any]:
    model = "minilm" if work in SENTENCE_LENGTHS else "smollm2"
    tokenizer = Tokenizer.from_file(str(assets / f"{model}-tokenizer.json"))
    tokenizer.no_truncation()
    ids = np.array(tokenizer.encode(TEXT, add_special_tokens=False).ids, np.int64)
    if model == "smollm2":
        texts = ids[: TEXTS * (PROMPT + 1)].reshape(TEXTS, -1)
        return {"prompt": ids[:PROMPT], "reply": ids[PROMPT:][: STEPS + 1], "texts": texts}
    first, last = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    return {
        f"{i:02}": np.array([first, *ids[100 * i :][: length - 2], last])
        for i, length in enumerate(SENTENCE_LENGTHS[work])
    }


@contextmanager
def started(options: argparse.Namespace, work: str, threads: int) -> Iterator[dict[str, Worker]]:
    assets = options.assets
    if work in SENTENCE_LENGTHS:
        weights, ort = (
            assets / "minilm.safetensors",
            [sys.executable, HERE / "onnxruntime_worker.py"],
        )
        commands = {
            ORT_FLOAT32: [*ort, assets / "minilm-model.onnx"],
            ORT_INT8: [*ort, assets / "minilm-model_quantized.onnx"],
        }
    else:
        weights, llama = assets / "smollm2.safetensors", [sys.executable, HERE / "llama_worker.py"]
        commands = {LLAMA: [*llama, options.llama, assets / "smollm2-q8_0.gguf"]}
    commands |= {name: [options.worker, name.split()[1], weights] for name in (FLOAT32, INT8)}
    with ExitStack() as stack:
        inputs = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "tokens.safetensors"
        save_file(tokens_for(work, assets), inputs)
        yield {
            name: start_worker(stack, name, [*command, inputs, threads, work], threads)
            for name, command in commands.items()
        }


def least_cosine(worker: Worker, reference: Worker) -> float:
    a, b = (each.values.reshape(-1, 384) for each in (worker, reference))
    return float(((a * b).sum(1) / np.sqrt((a * a).sum(1) * (b * b).sum(1))).min())


def multiplications(work: str) -> int:
    """Those of the linear layers and of attention, in one run."""
    if work in SENTENCE_LENGTHS:
        return sum(6 * n * 384 * (12 * 384 + 2 * n) for n in SENTENCE_LENGTHS[work])
    layers, vocabulary, per_key = 30 * 576 * (960 + 576 + 3 * 1536), 576 * 49152, 30 * 2 * 576
    if work == "prompt":
        return PROMPT * (layers + per_key * PROMPT // 2) + vocabulary
    return STEPS * (layers + per_key * (PROMPT + STEPS // 2) + vocabulary)


def report(work: str, workers: dict[str, Worker]) -> Iterator[str]:
    """Prints a table, and yields the goals that were missed."""
    encodes = work in SENTENCE_LENGTHS
    rivals = {FLOAT32: ORT_FLOAT32, INT8: ORT_INT8} if encodes else {INT8: LLAMA}
    measure = "least cosine" if encodes else "error in nats"
    print(f"{'':21} {'ms':>8} {'GOP/s':>6} {'x rival':>8}  {measure}")
    for name, worker in workers.items():
        time = statistics.median(worker.times)
        speedup = worker.speedup_over(workers[rivals[name]]) if name in rivals else None
        if encodes:
            quality = least_cosine(worker, workers[ORT_FLOAT32])
            right = quality >= {FLOAT32: 0.99999, INT8: 0.995}.get(name, 0)
        else:
            quality = float(np.abs(worker.values - workers[FLOAT32].values).mean())
            right = quality <= 0.3
        ratio = "" if speedup is None else f"{speedup:.2f}"
        rate = 2e-6 * multiplications(work) / time
        print(f"{name:21} {time:8.2f} {rate:6.0f} {ratio:>8}  {quality:.5f}", flush=True)
        if not right:
            yield f"{name} gives a wrong answer"
        if speedup is not None and speedup < 1:
            yield f"{name} is slower than {rivals[name]}"


def report_perplexity(workers: dict[str, Worker]) -> Iterator[str]:
    """That llama.cpp agrees shows that the float32 model is right."""
    print(f"\nperplexity over {TEXTS * PROMPT} tokens")
    perplexities = {name: math.exp(worker.values.mean()) for name, worker in workers.items()}
    for name, perplexity in perplexities.items():
        change = perplexity / perplexities[FLOAT32] - 1
        print(f"{name:21} {perplexity:8.3f} {change:+8.2%}", flush=True)
        if not abs(change) <= 0.02:
            yield f"the perplexity of {name} is not within 2% of float32's"


def main() -> None:
    parser = argparse.ArgumentParser("tools/bench transformers", description=__doc__)
    for given_by_script in ("--worker", "--assets"):
        parser.add_argument(given_by_script, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--llama", type=Path, help="another build of libllama.so")
    parser.add_argument("--work", choices=WORK, nargs="+", default=WORK)
    parser.add_argument("--threads", type=positive, nargs="+", default=[1, 2])
    parser.add_argument("--seconds", type=float, default=5, help="for each work and thread count")
    options = parser.parse_args()

    misses: list[str] = []
    versions: dict[str, str] = {}
    for work, threads in itertools.product(options.work, options.threads):
        if work == "perplexity" and threads != options.threads[-1]:
            continue
        with started(options, work, threads) as workers:
            versions |= {name.rsplit(" ", 1)[0]: each.version for name, each in workers.items()}
            if work == "perplexity":
                misses += report_perplexity(workers)
                continue
            runs = 3 if work in ("16", "128") else 1
            time_rounds(list(workers.values()), options.seconds, runs, use_cpu_time=threads == 1)
            clock, rounds = "CPU" if threads == 1 else "wall", len(workers[INT8].times)
            model = "MiniLM" if work in SENTENCE_LENGTHS else "SmolLM2"
            print(f"\n{model} {work}, threads {threads}: {clock} time, median of {rounds} rounds")
            misses += [f"{work}, threads {threads}: {miss}" for miss in report(work, workers)]
    versions["libatg"] = f"on LibTorch {versions['libatg']}"
    print("\n" + ", ".join(f"{name} {version}" for name, version in versions.items()))
    sys.exit("\n".join(misses) or None)


if __name__ == "__main__":
    main()
