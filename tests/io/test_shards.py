"""Models in several files, from their index or their folder."""

import json

import pytest
import safetensors.torch
import torch
from checkpoints import (
    assert_refused,
    assert_same,
    cases,
    load,
    load_list,
    metadata_of,
    plain_values,
    tensors_of,
)

from support.binding import AtgError, C

TENSORS = {name: torch.full((2,), float(i)) for i, name in enumerate(["z", "a.b", "层"])}
SHARDS = {"z": "one", "a.b": "parts/two", "层": "one"}


def write_model(folder, write=safetensors.torch.save_file, name="model.safetensors.index.json"):
    (folder / "parts").mkdir()
    for shard in set(SHARDS.values()):
        write({key: TENSORS[key] for key in SHARDS if SHARDS[key] == shard}, folder / shard)
    (folder / "config.json").write_text("{}")
    (folder / name).write_text(json.dumps({"metadata": {"total_size": 24}, "weight_map": SHARDS}))
    return folder / name


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (safetensors.torch.save_file, "model.safetensors.index.json"),
        (safetensors.torch.save_file, "model.safetensors.index.fp16.json"),
        (torch.save, "pytorch_model.bin.index.json"),
    ],
)
def test_from_the_index_or_the_folder(tmp_path, monkeypatch, write, name):
    index = write_model(tmp_path, write, name)
    monkeypatch.chdir(tmp_path)
    for path in (index, tmp_path, name, ".", f"{tmp_path}/"):
        assert_same(load(path), TENSORS)
    assert plain_values(tmp_path) == {"total_size": 24}


def test_an_index_that_an_editor_saved(tmp_path):
    index = write_model(tmp_path)
    text = json.dumps(json.loads(index.read_text()), indent=2, ensure_ascii=False)
    index.write_bytes(f"\n{text}\n".replace("\n", "\r\n").encode("utf-8-sig"))
    assert_same(load(index), TENSORS)


def test_a_folder_of_links_as_in_hugging_faces_cache(tmp_path):
    blobs, snapshot = tmp_path / "blobs", tmp_path / "snapshot"
    blobs.mkdir(), snapshot.mkdir()
    write_model(blobs, lambda tensors, path: safetensors.torch.save_file(tensors, path, {"a": "b"}))
    for number, blob in enumerate(list(blobs.iterdir())):
        (snapshot / blob.name).symlink_to(f"../blobs/{number}")
        blob.rename(blobs / str(number))
    assert_same(load(snapshot), TENSORS)
    assert metadata_of(load_list(snapshot)) == {"a": "b"}


def test_only_the_shards_that_are_needed_are_opened(tmp_path):
    write_model(tmp_path)
    (tmp_path / "one").unlink()
    assert_same(tensors_of(load_list(tmp_path, ["a.b"])), {"a.b": TENSORS["a.b"]})
    assert_refused(tmp_path, "one: No such file", C.ATG_ERR_IO)


def test_a_folder_with_one_file_of_weights(tmp_path):
    torch.save({"args": 1}, tmp_path / "training_args.bin")
    torch.save({"z": TENSORS["z"]}, tmp_path / "optimizer.pt")
    torch.save(TENSORS, tmp_path / "pytorch_model.bin")
    assert_same(load(tmp_path), TENSORS)
    safetensors.torch.save_file({"new": TENSORS["z"]}, tmp_path / "model.safetensors")
    assert list(load(tmp_path)) == ["new"]


@cases(
    [
        (["config.json", "._model.safetensors"], "no model in it"),
        (["a.safetensors", "b.safetensors"], "several models"),
        (["model-00001-of-00002.safetensors"], "but not its index.json"),
    ]
)
def test_a_folder_with_no_one_model(tmp_path, bad, cause):
    for name in bad:
        safetensors.torch.save_file(TENSORS, tmp_path / name)
    assert_refused(tmp_path, cause, C.ATG_ERR_IO)


@cases(
    [
        ({"z": "../one"}, "outside the index's folder"),
        ({"z": "parts/../../one"}, "outside the index's"),
        ({"z": "/one"}, "outside the"),
        ({"z": "one\0"}, "not the name of a file"),
        ({"z": 1}, 'no file name for "z"'),
        (["one"], "not a JSON object"),
        ({"z": "parts/two"}, 'puts "z" in "parts/two", which has no such tensor'),
    ]
)
def test_a_wrong_index(tmp_path, bad, cause):
    index = write_model(tmp_path)
    index.write_text(json.dumps({"weight_map": bad}))
    assert_refused(index, cause)


def test_an_index_cannot_lead_to_another_or_come_from_memory(tmp_path):
    index = write_model(tmp_path)
    with pytest.raises(AtgError, match="by its path"):
        load_list(index.read_bytes())
    index.write_text(json.dumps({"weight_map": {"z": index.name}}))
    assert_refused(index, "JSON text")
