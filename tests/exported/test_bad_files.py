"""A file that is damaged, too large or asks for too much gets an error that names the cause."""

import copy
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import torch
from modules import export, load, read_records, write_records
from programs import PROGRAMS, model
from torch import nn, randn

from support.binding import AtgError, C, call
from support.paths import LIBRARY

PROGRAM, WEIGHTS = "models/model.json", "data/weights/model_weights_config.json"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    module = model(lambda self, x: self.linear(x).relu(), linear=nn.Linear(3, 2))
    return read_records(export(module, tmp_path_factory.mktemp("good") / "m.pt2", randn(4, 3)))


@pytest.fixture
def records(original):
    return copy.deepcopy(original)


def nodes(records):
    return records[PROGRAM]["graph_module"]["graph"]["nodes"]


def weight(records):
    return records[WEIGHTS]["config"]["linear.weight"]


def refusal(path, message, code=C.ATG_ERR_BAD_FILE):
    with pytest.raises(AtgError, match=message) as raised:
        load(path)
    assert raised.value.code == code


@pytest.mark.parametrize(
    "name",
    [
        "aten.from_file.default",
        "aten._print.default",
        "aten._backward.default",
        "aten._reshape_alias.default",
        "aten._sparse_coo_tensor_unsafe.default",
        "aten._cufft_clear_plan_cache.default",
        "c10d.barrier.default",
        "profiler._record_function_enter.default",
    ],
)
def test_forbidden_operators(records, tmp_path, name):
    nodes(records)[1]["target"] = f"torch.ops.{name}"
    refusal(write_records(tmp_path / "m.pt2", records), f"may not call .*{name.split('.')[1]}")


def test_only_aten_of_libtorch_s_namespaces_may_be_called(records, tmp_path):
    """In a process without Python's own operators."""
    script = """if True:
        import ctypes, sys
        library, table, key, text = ctypes.CDLL(sys.argv[1]), *(ctypes.c_void_p() for _ in "123")
        size = ctypes.c_size_t()
        library.atg_operator_list(ctypes.byref(table))
        library.atg_value_size(ctypes.byref(size), table)
        for i in range(size.value):
            library.atg_value_key(ctypes.byref(key), table, ctypes.c_size_t(i))
            library.atg_value_to_string(ctypes.byref(text), None, key)
            print(ctypes.string_at(text).decode())"""
    names = subprocess.check_output([sys.executable, "-c", script, LIBRARY], text=True).split()
    samples = {name.split("::")[0]: name for name in names if not name.startswith("aten::")}
    assert len(samples) > 5
    for name in samples.values():
        nodes(records)[1]["target"] = "torch.ops." + name.replace("::", ".")
        refusal(write_records(tmp_path / "m.pt2", records), "may not call")


def nest_regions(records):
    graph = records[PROGRAM]["graph_module"]["graph"]
    inner = {"inputs": [], "outputs": [], "nodes": []}
    for _ in range(40):
        inputs = [{"arg": {"as_bool": True}}, {"arg": {"as_graph": {"graph": inner}}}]
        target = "torch.ops.higher_order.wrap_with_set_grad_enabled"
        inner = inner | {"nodes": [{"target": target, "inputs": inputs, "outputs": []}]}
    graph["nodes"] += inner["nodes"]


def nest_outputs(records):
    tree = '{"type": "builtins.list", "context": "null", "children_spec": [' * 10**5 + "]}" * 10**5
    records[PROGRAM]["graph_module"]["module_call_graph"][0]["signature"]["out_spec"] = (
        f"[1, {tree}]"
    )


def setting(holder, key, value):
    return lambda records: holder(records).__setitem__(key, value)


def meta(records):
    return weight(records)["tensor_meta"]


def relu(records):
    return nodes(records)[1]


BAD, UNSUPPORTED = C.ATG_ERR_BAD_FILE, C.ATG_ERR_UNSUPPORTED
FAULTS = [
    (
        setting(relu, "target", "torch.ops.aten.rely.default"),
        "aten::rely.*LibTorch 2.* lacks",
        UNSUPPORTED,
    ),
    (setting(relu, "target", "os.system"), "os.system.*only Python", UNSUPPORTED),
    (setting(relu, "target", "torch.ops.higher_order.map_impl"), "map_impl", UNSUPPORTED),
    (setting(relu, "inputs", []), '"self" of aten::relu: it is missing', BAD),
    (setting(relu, "inputs", [{"name": "self", "arg": {"as_string": "a"}}]), "does not fit", BAD),
    (
        setting(relu, "inputs", [{"name": "new", "arg": {"as_int": 1}}]),
        '"new", which it lacks',
        UNSUPPORTED,
    ),
    (setting(relu, "outputs", []), "results of aten::relu do not fit", BAD),
    (lambda r: nodes(r).reverse(), 'nothing defines the value "linear"', BAD),
    (setting(weight, "use_pickle", True), '"linear.weight" is a pickled', UNSUPPORTED),
    (setting(weight, "path_name", "../../../etc/passwd"), "lacks its record", BAD),
    (setting(meta, "storage_offset", {"as_int": 1}), '"linear.weight" does not fit the 24', BAD),
    (setting(meta, "strides", [{"as_int": 2**62}, {"as_int": -1}]), "does not fit", BAD),
    (setting(meta, "sizes", [{"as_int": 1}] * 65), "limit of 64 axes", BAD),
    (setting(meta, "dtype", 99), "unknown dtype", UNSUPPORTED),
    (lambda r: r[WEIGHTS]["config"].clear(), 'lacks the tensor "linear.weight"', BAD),
    (lambda r: r.pop(WEIGHTS), "PyTorch 2.10 or later", BAD),
    (
        lambda r: r[PROGRAM]["schema_version"].update(major=9),
        "version 9 of the schema",
        UNSUPPORTED,
    ),
    (lambda r: r.update({PROGRAM: b"[" * 10**6}), "the program is malformed", BAD),
    (lambda r: r.update(byteorder=b"big"), "big-endian", UNSUPPORTED),
    (nest_regions, "limit of 32 deep", BAD),
    (nest_outputs, "100", BAD),
]


@pytest.mark.parametrize(("change", "message", "code"), FAULTS, ids=[each[1] for each in FAULTS])
def test_faults(records, tmp_path, change, message, code):
    change(records)
    refusal(write_records(tmp_path / "m.pt2", records), message, code)


@pytest.mark.parametrize(
    ("record", "message"),
    [(PROGRAM, "over the limit"), ("data/weights/weight_0", "as large as the file")],
)
def test_a_small_file_cannot_fill_memory(records, tmp_path, record, message):
    records[record] = bytes(101_000_000)
    refusal(write_records(tmp_path / "m.pt2", records, zipfile.ZIP_DEFLATED), message)


def test_other_files(records, tmp_path):
    torch.save({}, tmp_path / "weights.pt")
    refusal(tmp_path / "weights.pt", "a checkpoint, for atg_checkpoint_load")
    refusal(tmp_path / "none.pt2", "none.pt2", C.ATG_ERR_IO)
    path = write_records(tmp_path / "m.pt2", records)
    with pytest.raises(AtgError, match="for atg_module_load_exported"):
        call("atg_checkpoint_load", path, None)
    path.write_bytes(path.read_bytes()[:-100])
    refusal(path, "truncated")


@pytest.mark.parametrize("unoptimized", [0, 1])
def test_calls_meet_the_preconditions(tmp_path, unoptimized):
    """LibTorch's own kernel reads past the end of these statistics."""
    module = model(lambda self, x: self.norm(x), norm=nn.BatchNorm1d(3))
    records = read_records(export(module, tmp_path / "m.pt2", randn(4, 3)))
    nodes(records)[0]["target"] = "torch.ops.aten.native_batch_norm.default"
    nodes(records)[0]["inputs"].pop()
    nodes(records)[0]["outputs"] += [{"as_none": True}] * 2
    records[WEIGHTS]["config"]["norm.running_mean"]["tensor_meta"]["sizes"] = [{"as_int": 1}]
    with pytest.raises(AtgError, match="running_mean"):
        load(write_records(tmp_path / "m.pt2", records), unoptimized=unoptimized)(randn(4, 3))


def test_fuzz(tmp_path):
    """ATG_FUZZ_RUNS makes it longer."""
    for name, make in PROGRAMS.items():
        make().save(tmp_path / f"{name}-plain.pt2", decomposed=False)
    PROGRAMS["state"]().save(tmp_path / "state-decomposed.pt2", decomposed=True)
    runs = int(os.environ.get("ATG_FUZZ_RUNS", "1500"))
    command = [sys.executable, Path(__file__).with_name("fuzz.py"), tmp_path, str(runs)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, f"seed {run.stdout.split()[-1:]}: {run.stderr[-3000:]}"
    outcomes = json.loads(run.stdout.splitlines()[-1])
    assert min(outcomes[stage] for stage in ("refused", "failed", "ran")) > runs / 100, outcomes
