"""A short, seeded libFuzzer run from real files. ATG_FUZZ_RUNS makes it longer."""

import argparse
import os
import re
import subprocess

import numpy as np
import safetensors.torch
import torch
from checkpoints import numpy_bytes, records, sample, saved_bytes, script_bytes, torch_bytes

from support.paths import BIN


def seeds():
    x = torch.arange(4.0).view(2, 2)
    values = [
        torch.nn.Linear(2, 1).state_dict(),
        {"a": [x.T, (torch.nn.Parameter(x), 2**40)], 3: {1.5, b"b"}, "d": x.dtype},
        [sample(torch.uint16), torch.tensor([1j]).conj(), x.to("meta"), torch.nn.Buffer(x)],
        [x.to_sparse(), x.to_sparse_csr()],
        torch.quantize_per_tensor(x, 0.5, 1, torch.quint8),
        torch.quantize_per_channel(x, torch.ones(2), torch.arange(2), 0, torch.qint8),
        torch.nn.Linear(1, 1),
        np.arange(1024).astype("u1"),
        argparse.Namespace(a=x.numpy().T, b=np.float16(1), c=np.array(["a"]), d=np.array([{}])),
        {(1, b"a"): x.clone().untyped_storage(), 0.5: torch.nested.nested_tensor([x]), "0.5": x},
    ]
    for value in values:
        for protocol in (2, 5):
            yield records(torch_bytes(value, "zip", protocol))["data.pkl"]
        yield torch_bytes(value, "legacy")
    yield safetensors.torch.save({"é": x[:0], "b": torch.empty(0, 3)}, {"format": "pt"})[8:]
    yield records(script_bytes(torch.jit.script(torch.nn.GRU(1, 1))))["data.pkl"]
    yield numpy_bytes(np.save, x.numpy().T.astype(">f2"))
    yield numpy_bytes(np.savez_compressed, a=x.numpy(), b=np.array(["a"]))
    yield saved_bytes({"a": x, "b": x[:0]}, "npz")
    yield b'{"metadata": {"total_size": 8}, "weight_map": {"a": "x/./y", "b": ".z"}}'


def test_parsers(tmp_path):
    corpus = tmp_path / "corpus"
    corpus.mkdir()
    for index, data in enumerate(seeds()):
        (corpus / str(index)).write_bytes(data)
    runs = int(os.environ.get("ATG_FUZZ_RUNS", "50000"))
    command = [BIN / "fuzz_parsers", "-seed=1", f"-runs={runs}", "-max_len=2048", "-timeout=120"]
    run = subprocess.run([*command, corpus], cwd=tmp_path, capture_output=True, check=False)
    log = run.stderr.decode(errors="replace")
    assert run.returncode == 0, log[-6000:]
    # Seeds that no longer parse would leave most of the code unreached.
    assert int(re.search(rf"#{runs}\s+DONE\s+cov: (\d+)", log)[1]) > 1000
