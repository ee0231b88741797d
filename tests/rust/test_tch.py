"""The published tch, unmodified, on our torch-sys."""

import json
import re
import subprocess

import numpy
import pytest
import torch
from PIL import Image
from safetensors.torch import save_file

from support.installed import run
from support.paths import BUILD, LIBRARY, ROOT

WORK = BUILD / "rust-tch"
SHIM = ROOT / "wrapper/rust/torch-sys"
LIBRARIES = {"pinned": LIBRARY.parent, "2.10.0": BUILD / "torch-2.10.0/lib"}
LEFT_OUT = {
    "create_traced": "it traces TorchScript",
    "grad_without_requires": "it matches the wording of an error",
}


def cargo(*words):
    # With no C++ compiler.
    return run("cargo", "--offline", *words, cwd=WORK, ATG_LIBRARY_DIR=LIBRARY.parent, CXX="false")


@pytest.fixture(scope="module")
def programs():
    run(ROOT / "tests/rust/tch/stage.sh", WORK)
    printed = cargo("test", "--workspace", "--tests", "--no-run", "--message-format=json")
    built = [json.loads(line) for line in printed.splitlines()]
    return {each["target"]["name"]: each["executable"] for each in built if each.get("executable")}


def passed(program, library, *options, cwd):
    found = {"LD_LIBRARY_PATH": LIBRARIES[library]}
    if "libatg" in (loaded := run("ldd", program, **found)):
        assert f"=> {LIBRARIES[library]}/libatg.so.1" in loaded
    return int(re.search(r"ok\. (\d+) passed", run(program, *options, cwd=cwd, **found))[1])


@pytest.mark.parametrize("library", LIBRARIES)
def test_its_own_tests_pass(programs, library):
    # One at a time, as some seed the default generator.
    options = ["--test-threads=1", "--exact", *(f"--skip={name}" for name in LEFT_OUT)]
    own = [program for name, program in programs.items() if name != "programs"]
    listed = sum(run(program, "--list").count(": test") for program in own)
    total = sum(passed(program, library, *options, cwd=WORK / "tch") for program in own)
    assert total == listed - len(LEFT_OUT) > 120


@torch.jit.script
class Pair:
    def __init__(self, first: int, second: int):
        self.first = first
        self.second = second


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.tensor([3.0]))

    def forward(self, x):
        return self.weight * x

    @torch.jit.export
    def lists(self, n: int):
        ints = list(range(n))
        return (
            ints,
            [i + 0.5 for i in ints],
            [i == 0 for i in ints],
            [torch.tensor(i) for i in ints],
        )

    @torch.jit.export
    def renamed(self, given: dict[str, int]):
        return {key + "!": value for key, value in given.items()}

    @torch.jit.export
    def total(self, pair: Pair):
        return pair.first + pair.second


def trained(name, **options):
    weights = [torch.tensor([1.0, -2.0], requires_grad=True) for _ in range(2)]
    optimizer = getattr(torch.optim, name)([{"params": [w]} for w in weights], lr=0.1, **options)
    for _ in range(3):
        optimizer.zero_grad()
        (weights[0].square() + weights[1].sin()).sum().backward()
        optimizer.step()
        optimizer.param_groups[1]["lr"] = 0.3
        optimizer.param_groups[0]["weight_decay"] = 0.2
        for group in optimizer.param_groups:
            group.update(momentum=0.5, betas=(0.5, 0.999))
    return torch.cat(weights).detach()


def planes(image):
    return torch.from_numpy(numpy.array(image)).permute(2, 0, 1).contiguous()


@pytest.mark.parametrize("library", LIBRARIES)
def test_our_programs(programs, library, tmp_path):
    y, x = numpy.mgrid[:16, :24]
    waves = [128 + 90 * numpy.sin(x / 4 + y / 3 + phase / 3) for phase in range(3)]
    image = Image.fromarray(numpy.stack(waves, axis=2).astype("uint8"))
    image.save(tmp_path / "image.png")
    expected = {
        "SGD": trained("SGD", momentum=0.9, nesterov=True),
        "Adam": trained("Adam", amsgrad=True),
        "AdamW": trained("AdamW"),
        "RMSprop": trained("RMSprop", alpha=0.9, eps=1e-6, momentum=0.1, centered=True),
        "image": planes(image),
        "enlarged": planes(image.resize((72, 40), Image.Resampling.BICUBIC)),
    }
    save_file(expected, tmp_path / "expected.safetensors")
    torch.save({"layer.weight": torch.tensor([1.0, 2.0])}, tmp_path / "state.pt")
    torch.jit.script(Model()).save(tmp_path / "model.pt")

    assert passed(programs["programs"], library, cwd=tmp_path) > 0
    assert getattr(torch.jit.load(tmp_path / "saved.ot"), "layer|weight").tolist() == [1, 2]


def generate(*arguments):
    return run(ROOT / "tools/torch-sys", *arguments, ATG_BUILD_DIR=BUILD)


def test_operators_are_fresh(tmp_path):
    version = re.search(r'^version = "(.*)"', (SHIM / "Cargo.toml").read_text(), re.M)[1]
    generate(version, tmp_path)
    operators = "src/generated/operators.rs"
    fresh = (tmp_path / "torch-sys" / operators).read_text() == (SHIM / operators).read_text()
    assert fresh, "run tools/torch-sys"


def test_is_made_for_another_version(tmp_path):
    generate("0.17.0", tmp_path / "any folder")
    manifest = tmp_path / "any folder/torch-sys/Cargo.toml"
    assert 'version = "0.17.0"' in manifest.read_text()
    cargo("check", "--manifest-path", manifest, "--target-dir", BUILD / "rust", "--all-features")


@pytest.mark.parametrize(
    ("version", "cause"), [("newest", "no version"), ("0.17.0", "other files")]
)
def test_bad_request_is_refused(tmp_path, version, cause):
    (tmp_path / "Cargo.toml").write_text("mine")
    done = subprocess.run(
        [ROOT / "tools/torch-sys", version, tmp_path], capture_output=True, text=True
    )
    assert done.returncode == 1 and cause in done.stderr
    assert (tmp_path / "Cargo.toml").read_text() == "mine"


def parameters(text):
    names = re.findall(r"(?:^|,)\s*(?:&(?:mut )?)?(\w+)(?=:|,|\s*$)", text)
    return [name.lower().rstrip("_").replace("self_scalar", "self") for name in names]


def reordered(tch):
    """The methods of both crates whose inputs come in another order, and are no `out` forms."""
    function = r"pub fn {}(\w+)(?:<[^(]*>)?\((.*?)\)\s*->"
    source = (tch / "src/wrappers/tensor_fallible_generated.rs").read_text()
    theirs = {
        name: parameters(text) for name, text in re.findall(function.format("f_"), source, re.S)
    }
    source = (ROOT / "wrapper/rust/atg/src/generated/operators.rs").read_text()
    documented = re.findall(r"`(aten::[^`]*)`.*?" + function.format(""), source, re.S)
    for schema, name, text in documented:
        ours = parameters(text)
        if text.startswith("&self"):
            ours[0] = re.search(r"(\w+)(?:=\S+)?(?:,|\) ->)", schema.replace("///", ""))[1].lower()
        common = [each for each in theirs.get(name, []) if each in ours]
        if not re.search(r"\*,.*!.*->", schema, re.S) and common != [
            each for each in ours if each in common
        ]:
            yield name


def test_manual_names_every_method_whose_order_differs(programs):
    manual = (ROOT / "docs/migrating.md").read_text()
    section = manual.split("### Same name, another order")[1].split("\n#")[0]
    assert set(reordered(WORK / "tch")) == set(re.findall(r"`(\w+)`", section)) - {"atg"}
