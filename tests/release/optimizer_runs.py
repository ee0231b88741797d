"""Usage: optimizer_runs.py FROM|- TO. Takes three more steps with every kind of optimizer.

It starts from the checkpoints in one folder, or afresh, and saves to another. The library is that
of ATG_TEST_BUILD, and the binding that of PYTHONPATH, so 1.0 runs it as well.
"""

import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from support.binding import C, call, to_torch

RUNS = {
    "sgd": (C.ATG_OPTIMIZER_SGD, {"momentum": 0.9, "nesterov": 1}),
    "adam": (C.ATG_OPTIMIZER_ADAM, {"amsgrad": 1, "weight_decay": 0.1}),
    "adamw": (C.ATG_OPTIMIZER_ADAMW, {"beta1": 0.5}),
    "rmsprop": (C.ATG_OPTIMIZER_RMSPROP, {"momentum": 0.5, "centered": 1}),
}
FIRST = {"0": torch.ones(3, 2), "1": torch.tensor(2.0).double(), "2": torch.tensor([1 + 2j, 3j])}


def run(name, source, target):
    algorithm, settings = RUNS[name]
    values = load_file(source / f"{name}.weights") if source else FIRST
    weights = [call("atg_requires_grad_", call("atg_clone", values[key])) for key in FIRST]
    options = call("atg_optimizer_options_defaults", algorithm)
    # A resumed run has only the saved state to give it these.
    for field, value in ({} if source else settings).items():
        setattr(options, field, value)
    optimizer = call("atg_optimizer_new", algorithm, weights[:2], options)
    call("atg_optimizer_add_group", optimizer, weights[2:], None)
    if source:
        call("atg_optimizer_set_state", optimizer, call("atg_checkpoint_load", source / name))
    for _ in range(3):
        for each in weights:
            call("atg_tensor_set_grad", each, to_torch(each).cos())
        call("atg_optimizer_step", optimizer)
    call("atg_checkpoint_save", call("atg_optimizer_state", optimizer), target / name)
    save_file(dict(zip(FIRST, map(to_torch, weights), strict=True)), target / f"{name}.weights")


source, target = sys.argv[1:]
Path(target).mkdir()
for name in RUNS:
    run(name, None if source == "-" else Path(source), Path(target))
