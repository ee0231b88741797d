"""tools/released-abi fails when something released changes, and only then."""

import json
import shutil
import subprocess

import pytest

from support.paths import BIN, ROOT


class Checkout:
    """A copy whose ABI has just been recorded."""

    def __init__(self, folder):
        self.folder = folder
        self.baseline = folder / "tools/ledger/released.tsv"
        for part in ("capi/include", "wrapper/cpp/include", "tools/ledger", "generated"):
            shutil.copytree(ROOT / part, folder / part)
        self.abi = json.loads((folder / "generated/atg.json").read_bytes())
        self.baseline.unlink()
        assert self.faults("record") == ""

    def faults(self, *arguments):
        command = [ROOT / "tools/released-abi", *arguments, "--root", self.folder]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == (1 if done.stderr else 0)
        return done.stderr

    def item(self, section, path):
        """A path is a name, or `name.member` for a parameter or field."""
        name, _, member = path.partition(".")
        found = next(each for each in self.abi[section] if each["name"] == name)
        members = found.get("parameters", found.get("fields"))
        return next(each for each in members if each["name"] == member) if member else found

    def save(self):
        (self.folder / "generated/atg.json").write_text(json.dumps(self.abi))

    def edit(self, path, old, new):
        text = (self.folder / path).read_text()
        assert old in text
        (self.folder / path).write_text(text.replace(old, new, 1))

    def append_field(self, struct_name, offset_from_end):
        struct = self.item("structs", struct_name)
        offset = struct["size"] + offset_from_end
        struct["fields"].append({"name": "later", "type": "int64_t", "offset": offset})
        struct["size"] = offset + 8
        self.save()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_the_checked_description_is_that_of_the_headers_and_ledger():
    subprocess.run([BIN / "atg-generate", "check", ROOT], check=True)


def test_edits_to_the_headers_and_ledger_are_caught(checkout):
    headers, ledger = "capi/include/atg", "tools/ledger/operators.tsv"
    checkout.edit(f"{headers}/tensor.h", "atg_tensor_ndim(size_t*", "atg_tensor_ndim(int64_t*")
    checkout.edit(f"{headers}/tensor.h", "atg_tensor_numel(", "atg_tensor_count(")
    checkout.edit(f"{headers}/base.h", "ATG_ERR_IO 6", "ATG_ERR_IO 60")
    checkout.edit(f"{headers}/types.h", "double re;\n  double im;", "double im;\n  double re;")
    checkout.edit(ledger, "negative_slope=0.01) -> Tensor\n", "negative_slope=0.02) -> Tensor\n")
    checkout.edit(ledger, "1\tatg_relu\taten::relu(Tensor self) -> Tensor\n", "")
    subprocess.run([BIN / "atg-generate", "write", checkout.folder], check=True)
    faults = checkout.faults("check", "--allow-additions")
    assert {" ".join(line.split()[1:5]) for line in faults.splitlines() if line[0] != " "} == {
        "function atg_tensor_ndim has changed",
        "function atg_tensor_numel has vanished;",
        "accessor atg_tensor_numel has vanished;",
        "leaf atg_tensor_numel has vanished;",
        "constant ATG_ERR_IO has changed",
        "field atg_scalar.re has changed",
        "field atg_scalar.im has changed",
        "function atg_leaky_relu has changed",
        "function atg_relu has vanished;",
    }


@pytest.mark.parametrize(
    ("section", "path", "change"),
    [
        ("functions", "atg_relu", {"since": 2}),
        ("functions", "atg_relu", {"schema": "aten::relu6(Tensor self) -> Tensor"}),
        ("functions", "atg_live_handles", {"returns": "uint32_t"}),
        ("functions", "atg_live_handles", {"may_block": True}),
        ("functions", "atg_live_handles", {"calls_back": True}),
        ("functions", "atg_release", {"parameters": []}),
        ("functions", "atg_release.handle", {"nullable": False}),
        ("functions", "atg_conv2d.bias", {"nullable": False}),
        ("functions", "atg_conv2d.stride", {"size": 3}),
        ("functions", "atg_conv2d.groups", {"default": 2}),
        ("functions", "atg_tensor_from_data.data", {"ownership": "retained"}),
        ("callbacks", "atg_release_callback", {"returns": "int32_t"}),
        ("callbacks", "atg_release_callback.user_data", {"type": "uint64_t"}),
        ("constants", "ATG_FLOAT32", {"name": "ATG_FLOAT"}),
        ("constants", "ATG_FLOAT32", {"changes": True}),
        ("enums", "atg_dtype", {"type": "int64_t"}),
        ("handles", "atg_tensor", {"name": "atg_array"}),
        ("structs", "atg_thread_mode", {"size": 8}),
        ("structs", "atg_thread_mode.grad", {"type": "uint32_t"}),
        ("structs", "atg_thread_mode.grad", {"default": 0}),
        ("structs", "atg_thread_mode.grad", {"count": 2}),
    ],
)
def test_a_change_fails_and_cannot_be_recorded(checkout, section, path, change):
    before = checkout.baseline.read_bytes()
    checkout.item(section, path).update(change)
    checkout.save()
    assert path.partition(".")[0] in checkout.faults("check", "--allow-additions")
    assert path.partition(".")[0] in checkout.faults("record")
    assert checkout.baseline.read_bytes() == before


def test_comments_and_constants_marked_as_changing_are_free(checkout):
    checkout.item("constants", "ATG_ABI_VERSION")["value"] += 1
    checkout.item("functions", "atg_release")["doc"] = "Other words."
    checkout.save()
    assert checkout.faults("check") == ""


def test_only_an_options_struct_grows_and_only_past_its_end(checkout):
    checkout.append_field("atg_thread_mode", 0)
    assert checkout.faults("check", "--allow-additions") == ""
    checkout.append_field("atg_scalar", 0)
    assert "struct atg_scalar has changed" in checkout.faults("check", "--allow-additions")


def test_a_field_in_released_padding_fails(checkout):
    checkout.append_field("atg_thread_mode", -4)
    assert "lies within the released" in checkout.faults("check", "--allow-additions")


def add_function(checkout, since, abi_version):
    added = checkout.item("functions", "atg_release") | {"name": "atg_later", "since": since}
    checkout.abi["functions"].append(added)
    checkout.abi["abi_version"] = abi_version
    checkout.save()
    return added


@pytest.mark.parametrize("command", ["check", "record"])
def test_a_released_version_gains_nothing(checkout, command):
    released = checkout.abi["abi_version"]
    checkout.append_field("atg_thread_mode", 0)
    faults = checkout.faults(command)
    assert "field atg_thread_mode.later is new" in faults
    assert f"additions need ATG_ABI_VERSION {released + 1}" in faults

    add_function(checkout, since=released, abi_version=released + 1)
    assert f"atg_later is new, so it needs `@since {released + 1}`" in checkout.faults(command)
    assert checkout.faults("check", "--allow-additions") == ""


def test_the_open_version_may_change_until_it_is_recorded(checkout):
    version = checkout.abi["abi_version"] + 1
    added = add_function(checkout, since=version, abi_version=version)
    assert checkout.faults("check") == ""
    added["returns"] = "int32_t"
    checkout.save()
    assert checkout.faults("check") == checkout.faults("record") == ""

    checkout.abi["functions"].remove(added)
    checkout.save()
    assert "function atg_later has vanished" in checkout.faults("check")


def test_only_one_version_is_open(checkout):
    version = checkout.abi["abi_version"] + 1
    add_function(checkout, since=version, abi_version=version + 1)
    assert f"ABI version {version} was never recorded" in checkout.faults("check")


def test_a_baseline_saved_on_windows_is_read(checkout):
    text = checkout.baseline.read_text()
    checkout.baseline.write_text(text + "\n", encoding="utf-8-sig", newline="\r\n")
    assert checkout.faults("check") == ""


@pytest.mark.parametrize(("text", "fault"), [("", "no ABI version"), ("a b c", "three columns")])
def test_a_damaged_baseline_fails(checkout, text, fault):
    checkout.baseline.write_text(text)
    assert fault in checkout.faults("check", "--allow-additions")
