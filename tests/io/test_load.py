"""Files that PyTorch and the safetensors package wrote load as what was saved."""

import collections
import pickle
import random
import struct
import zipfile

import pytest
import safetensors.torch
import torch
from checkpoints import (
    Call,
    assert_same,
    each_format,
    each_protocol,
    load,
    load_handles,
    model,
    plain_values,
    records,
    safetensors_bytes,
    sample,
    take_warnings,
    torch_bytes,
    zip_bytes,
)

from support.binding import DTYPES, C, call, to_torch

X = torch.arange(6.0).view(2, 3)


def can_pickle(dtype):
    try:
        torch_bytes(torch.empty(1, dtype=dtype))
    except KeyError:
        return False
    return True


@each_format
@each_protocol
def test_state_dict(file_of, form, protocol):
    state = model().state_dict()
    assert_same(load(file_of(torch_bytes(state, form, protocol))), state)


@each_format
@each_protocol
def test_training_checkpoint_keeps_tensors_and_skips_the_rest(file_of, form, protocol):
    network = model()
    optimizer = torch.optim.Adam(network.parameters())
    scheduler = torch.optim.lr_scheduler.MultiStepLR(optimizer, [3, 7])
    network(torch.randn(2, 1, 4, 4)).sum().backward()
    optimizer.step()
    plain = [1, -(2**40), 2**70, 0.5, None, True, "é" * 300, b"", b"\xff" * 300, bytearray(2), 1j]
    plain += [{1}, frozenset("a"), X.shape, X.device, X.dtype, X.layout, {(1, 2): 3}]
    saved = {"optimizer": optimizer.state_dict(), "plan": scheduler.state_dict(), "plain": plain}
    expected = {
        f"optimizer.state.{index}.{name}": tensor
        for index, state in optimizer.state_dict()["state"].items()
        for name, tensor in state.items()
    }
    assert len(expected) == 12
    assert_same(load(file_of(torch_bytes(saved, form, protocol))), expected)


@each_format
@pytest.mark.parametrize(
    ("saved", "names"),
    [
        (X, [""]),
        ([X, 1, X], ["0", "2"]),
        ({"a": ({"b": X}, [X])}, ["a.0.b", "a.1.0"]),
        (
            {-3: X, 2**40: X, None: X, True: X, "层 \n": X},
            ["-3", str(2**40), "None", "True", "层 \n"],
        ),
        ({0.5: X, 1e-5: X, 2.0: X, 2**63: X}, ["0.5", "1e-05", "2.0", str(2**63)]),
        ({(1, "a"): X, (("b",), None): X}, ["(1, 'a')", "(('b',), None)"]),
        ({b"k": X, b"\xff'\0": X, "a\0b": X}, ["b'k'", repr(b"\xff'\0"), repr("a\0b")]),
        ({torch.float16: X, torch.device("cuda:1"): X}, ["torch.float16", "cuda:1"]),
        ([X] * 1500, [str(i) for i in range(1500)]),
        ({}, []),
        (7, []),
    ],
)
def test_names(file_of, form, saved, names):
    assert_same(load(file_of(torch_bytes(saved, form))), dict.fromkeys(names, X))


@each_format
@each_protocol
def test_parameters_and_tensors_with_attributes(file_of, form, protocol):
    noted = torch.nn.Parameter(X + 1)
    noted.note = "frozen later"
    saved = {"plain": torch.nn.Parameter(X), "noted": noted, "buffer": torch.nn.Buffer(X + 2)}
    path = file_of(torch_bytes(saved, form, protocol))
    assert_same(load(path), saved)
    assert not any(call("atg_tensor_requires_grad", each) for each in load_handles(path).values())


@each_format
def test_views_share_their_storage(file_of, form):
    base = torch.arange(24.0)
    complex_ = torch.tensor([1 + 2j, 3 - 4j])
    saved = {
        "slice": base[5:17:3],
        "transposed": base.view(4, 6).T,
        "expanded": base[7].expand(2, 3),
        "scalar": base[23],
        "empty": base[24:],
        "other": base.clone(),
        "nothing": torch.empty(0, 3),
        "conjugate": complex_.conj(),
        "negative": complex_.clone().conj().imag,
    }
    path = file_of(torch_bytes(saved, form))
    assert_same(load(path), saved)
    handles = load_handles(path)
    assert call("atg_tensor_shares_storage", handles["slice"], handles["transposed"])
    assert not call("atg_tensor_shares_storage", handles["slice"], handles["other"])


@each_format
def test_random_views(file_of, form):
    rng, base, saved = random.Random(1), torch.arange(500), {}
    for i in range(200):
        shape = [rng.randrange(4) for _ in range(rng.randrange(5))]
        saved[str(i)] = base.as_strided(
            shape, [rng.randrange(30) for _ in shape], rng.randrange(200)
        )
    assert_same(load(file_of(torch_bytes(saved, form, 4))), saved)


@each_format
@each_protocol
def test_every_dtype(file_of, form, protocol):
    plain = [dtype for dtype in DTYPES if not str(dtype).startswith("torch.q")]
    saved = {str(dtype): sample(dtype) for dtype in plain if can_pickle(dtype)}
    assert len(saved) >= 27
    assert_same(load(file_of(torch_bytes(saved, form, protocol))), saved)


@each_format
def test_quantized(file_of, form):
    dtypes = (torch.qint8, torch.quint8, torch.qint32, torch.quint4x2, torch.quint2x4)
    saved = {str(dtype): torch.quantize_per_tensor(X, 0.7, 1, dtype) for dtype in dtypes}
    scales, zero_points = torch.tensor([0.1, 0.2, 0.3]), torch.tensor([0, 1, 2])
    saved["channels"] = torch.quantize_per_channel(X, scales, zero_points, 1, torch.qint8)
    saved["floats"] = torch.quantize_per_channel(X, scales, zero_points / 2, 1, torch.quint8)
    handles = load_handles(file_of(torch_bytes(saved, form)))
    for name, tensor in saved.items():
        assert call("atg_tensor_dtype", handles[name]) == DTYPES[tensor.dtype]
        assert torch.equal(to_torch(call("atg_dequantize", handles[name])), tensor.dequantize())


@each_format
def test_sparse(file_of, form):
    saved = {
        C.ATG_LAYOUT_SPARSE_COO: X.to_sparse(),
        C.ATG_LAYOUT_SPARSE_CSR: X.to_sparse_csr(),
        C.ATG_LAYOUT_SPARSE_CSC: X.to_sparse_csc(),
        C.ATG_LAYOUT_SPARSE_BSR: X.to_sparse_bsr((1, 3)),
        C.ATG_LAYOUT_SPARSE_BSC: X.to_sparse_bsc((2, 1)),
    }
    handles = load_handles(file_of(torch_bytes(saved, form)))
    for layout in saved:
        assert call("atg_tensor_layout", handles[str(layout)]) == layout
        assert torch.equal(to_torch(handles[str(layout)]), X)


@each_format
def test_saved_from_a_gpu(file_of, form, monkeypatch):
    # The device's name is the only difference in such a file.
    monkeypatch.setattr(torch.serialization, "location_tag", lambda storage: "cuda:3")
    data = torch_bytes({"x": X}, form)
    assert b"cuda:3" in data
    path = file_of(data)
    assert_same(load(path), {"x": X})
    assert call("atg_tensor_device", load_handles(path)["x"]) == C.ATG_CPU


@pytest.mark.parametrize(
    ("data", "device"),
    [
        (torch_bytes({"x": X}), "meta"),
        (torch_bytes({"x": X}, "legacy"), "meta"),
        (safetensors.torch.save({"x": X}), "meta"),
        (torch_bytes({"x": X.to("meta")}), "cpu"),
    ],
    ids=["zip", "legacy", "safetensors", "saved without data"],
)
def test_meta(file_of, data, device):
    tensor = load_handles(file_of(data), device)["x"]
    assert call("atg_tensor_device", tensor) == C.ATG_META
    assert call("atg_tensor_numel", tensor) == 6


def test_as_python_2_and_pytorch_0_3_wrote(file_of):
    """Byte strings, an OrderedDict made from pairs, and a view of a CUDA storage."""

    def text(letters):
        return b"U" + bytes([len(letters)]) + letters

    view = b"(" + text(b"9") + b"K\x01K\x02t"
    storage = b"(" + text(b"storage") + b"ctorch.cuda\nFloatStorage\n" + text(b"7")
    storage += text(b"cuda:0") + b"I3\n" + view + b"tQ"
    tensor = b"ctorch._utils\n_rebuild_tensor\n(" + storage + b"K\x00\x8a\x01\x02\x85K\x01\x85tR"
    body = b"ccollections\nOrderedDict\nq\x01]](" + text(b"w") + tensor + b"ea\x85R"
    opening = (torch.serialization.MAGIC_NUMBER, torch.serialization.PROTOCOL_VERSION, {})
    data = b"".join(pickle.dumps(each, 2) for each in opening) + b"\x80\x02" + body + b"."
    path = file_of(data + pickle.dumps(["7"], 2) + struct.pack("<q3f", 3, 1, 2, 3))
    assert_same(load(path), {"w": torch.tensor([2.0, 3.0])})


def test_as_pytorch_0_4_wrote_a_parameter(file_of):
    saved = collections.OrderedDict(w=Call(torch.nn.Parameter, X, True))
    assert_same(load(file_of(torch_bytes(saved, "legacy"))), {"w": X})


def test_written_by_libtorchs_pickle_save(file_of):
    data = torch._C._pickle_save({"a": [X, X + 1]})
    assert_same(load(file_of(data)), {"a.0": X, "a.1": X + 1})


def test_zipped_again_with_compression(file_of):
    state = model().state_dict()
    data = zip_bytes(records(torch_bytes(state)), zipfile.ZIP_DEFLATED)
    assert_same(load(file_of(data)), state)


def test_safetensors_whose_length_spells_a_pickles_start(file_of):
    header = b'{"x":{"dtype":"BOOL","shape":[2],"data_offsets":[0,2],"new":[{}]}}'.ljust(0x0280)
    loaded = load(file_of(safetensors_bytes(header, b"\x00\x07")))
    assert_same(loaded, {"x": torch.tensor([False, True])})


def test_safetensors_with_metadata_scalars_and_empty_tensors(file_of):
    saved = {"a": torch.empty(0, 2), "b": torch.tensor(1.5), "c": torch.empty(0), '"é"\n': X}
    loaded = load(file_of(safetensors.torch.save(saved, {"dtype": "x", "shape": "y"})))
    assert_same(dict(sorted(loaded.items())), dict(sorted(saved.items())))


@each_format
def test_names_that_clash_keep_every_tensor(file_of, form):
    saved = {"a.b": X, "a": {"b": X + 1}, 1: X + 2, "1": X + 3, "1#2": X + 4}
    expected = {"a.b": X, "a.b#2": X + 1, "1": X + 2, "1#3": X + 3, "1#2": X + 4}
    assert_same(load(file_of(torch_bytes(saved, form))), expected)
    (warning,) = take_warnings()
    assert '"1#3", "a.b#2"' in warning


def test_the_rest_of_what_weights_only_takes(file_of):
    cycle = [X]
    cycle.append(cycle)
    saved = {
        "storage": torch.arange(3, dtype=torch.uint8).untyped_storage(),
        "nested": torch.nested.nested_tensor([X, X[:1] + 9]),
        "set": {X},
        "counter": collections.Counter(a=X),
        "cycle": cycle,
    }
    path = file_of(torch_bytes(saved))
    assert len(torch.load(path, weights_only=True)) == len(saved)
    expected = {"storage": torch.arange(3, dtype=torch.uint8), "nested.0": X, "nested.1": X[:1] + 9}
    assert_same(load(path), expected | dict.fromkeys(["set.0", "counter.a", "cycle.0"], X))
    assert take_warnings() == []


def test_saved_on_a_big_endian_machine(file_of):
    saved = {"f": X, "c": torch.tensor([1 + 2j]), "h": X.half(), "l": X.long(), "b": X.byte()}
    contents = records(torch_bytes(saved)) | {"byteorder": b"big"}
    for index, tensor in enumerate(saved.values()):
        contents[f"data/{index}"] = tensor.numpy().byteswap().tobytes()
    path = file_of(zip_bytes(contents))
    assert_same(torch.load(path), saved)
    assert_same(load(path), saved)


@each_format
@each_protocol
def test_plain_values(form, protocol):
    state = torch.optim.Adam([X.clone()], lr=0.25).state_dict()
    plain = {"epoch": 3, "best": -0.5, "name": "é", "done": False, "none": None, "z": 1j, "no": []}
    saved = plain | {"optimizer": state, "mixed": [X, 7], "kind": X.dtype, "shape": X.shape}
    values = plain_values(torch_bytes(saved, form, protocol))
    assert {name: values[name] for name in plain} == plain
    assert values["optimizer.param_groups.0.lr"] == 0.25
    assert values["optimizer.param_groups.0.betas"] == [0.9, 0.999]
    assert (values["mixed.1"], values["kind"], values["shape"]) == (7, "torch.float32", [2, 3])
