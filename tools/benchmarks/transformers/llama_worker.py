"""Usage: llama_worker.py LIBRARY WORKER_ARGUMENT... SmolLM2 on llama.cpp, with its defaults."""

import ctypes
import sys
from ctypes import c_bool, c_char_p, c_int32, c_void_p
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from worker import Run, serve

VOCABULARY = 49152
llama = ctypes.CDLL(sys.argv[1])


class Defaults(ctypes.Structure):
    """Room for a struct of parameters, which is passed on as llama.cpp filled it."""

    _fields_ = (("words", ctypes.c_uint64 * 64),)


class Batch(ctypes.Structure):
    _fields_ = (("n_tokens", c_int32), ("arrays", c_void_p * 5), ("logits", c_void_p))


def function(name: str, returns: Any, *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(returns, *parameters)((f"llama_{name}", llama))


batch_of = function("batch_get_one", Batch, c_void_p, c_int32)
decode = function("decode", c_int32, c_void_p, Batch)
logits_of = function("get_logits", ctypes.POINTER(ctypes.c_float), c_void_p)
forget = function("memory_seq_rm", c_bool, c_void_p, c_int32, c_int32, c_int32)
ignore_log = ctypes.CFUNCTYPE(None)(lambda: None)


class Model:
    def __init__(self, path: str, threads: int) -> None:
        function("backend_init", None)()
        load = function("model_load_from_file", c_void_p, c_char_p, Defaults)
        model = load(path.encode(), function("model_default_params", Defaults)())
        start = function("init_from_model", c_void_p, c_void_p, Defaults)
        self.context = start(model, function("context_default_params", Defaults)())
        if not self.context:
            sys.exit(f"llama.cpp could not load {path}")
        function("set_n_threads", None, c_void_p, c_int32, c_int32)(self.context, threads, threads)
        self.cache = function("get_memory", c_void_p, c_void_p)(self.context)

    def logits(self, tokens: Any, position: int, for_all: bool = False) -> Any:
        """The result lasts until the next call."""
        forget(self.cache, 0, position, -1)
        batch, wanted = batch_of(tokens.ctypes.data, len(tokens)), b"\1" * len(tokens)
        if for_all:
            batch.logits = ctypes.cast(c_char_p(wanted), c_void_p)
        if decode(self.context, batch) != 0:
            sys.exit("llama_decode failed")
        rows = len(tokens) if for_all else 1
        return np.ctypeslib.as_array(logits_of(self.context), (rows, VOCABULARY))


def surprisals(logits: Any, following: Any) -> Any:
    shifted = logits - logits.max(1, keepdims=True)
    return np.log(np.exp(shifted).sum(1)) - shifted[np.arange(len(following)), following]


def load(path: str, inputs: str, threads: int, work: str) -> Run:
    """A run gives a function for its values. libatg_worker.cpp describes the work."""
    model = Model(path, threads)
    tokens = {name: ids.astype(np.int32) for name, ids in load_file(inputs).items()}
    prompt, reply = tokens["prompt"], tokens["reply"]

    def read_texts() -> Any:
        scores = [surprisals(model.logits(t[:-1], 0, True), t[1:]) for t in tokens["texts"]]
        return np.concatenate(scores)

    def step(i: int) -> Any:
        return model.logits(reply[i : i + 1], len(prompt) + i)

    def read_reply() -> Any:
        steps = range(len(reply) - 1)
        return np.concatenate([surprisals(step(i), reply[i + 1 : i + 2]) for i in steps])

    def run() -> Any:
        if work == "generation":
            for i in range(len(reply) - 1):
                step(i)
            return read_reply
        if work == "perplexity":
            return read_texts
        logits = model.logits(prompt, 0)
        return lambda: surprisals(logits, reply[:1])

    if work == "generation":
        model.logits(prompt, 0)
    return run


function("log_set", None, c_void_p, c_void_p)(ignore_log, None)
features = function("print_system_info", c_char_p)().decode()
serve("with AVX2" if "AVX2 = 1" in features else "without AVX2", load, lambda values: values())
