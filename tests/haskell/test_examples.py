"""The package's examples, and their equivalents in in_pytorch/."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from programs import output_of, run

from support.paths import ASSETS, BIN, ROOT

MODEL = [ASSETS / "resnet18.safetensors", ASSETS / "imagenet-classes.txt"]
TWINS = Path(__file__).with_name("in_pytorch")


def in_pytorch(name, *arguments):
    return subprocess.check_output([sys.executable, TWINS / f"{name}.py", *arguments], text=True)


def losses_in(output):
    return [float(loss) for loss in re.findall(r"loss (\S+)", output)]


def test_top_five_is_the_c_programs(tmp_path):
    image = Image.open(ASSETS / "cat.png").convert("RGB")
    # With a comment, as GIMP writes it.
    header = f"P6\n# a cat\n{image.width} {image.height}\n255\n"
    (tmp_path / "my cat.ppm").write_bytes(header.encode() + image.tobytes())
    expected = subprocess.check_output([BIN / "classify", *MODEL, ASSETS / "cat.png"], text=True)
    actual = output_of("atg-classify", *MODEL, tmp_path / "my cat.ppm")
    assert actual.splitlines() == expected.splitlines()[:5]
    assert actual == in_pytorch("classify", *MODEL, tmp_path / "my cat.ppm")
    assert "Egyptian cat" in actual


@pytest.mark.parametrize(
    "content", [b"", b"P6 2 2 255 abc", b"P6 0 0 255 ", b"P6 1 1 65535 abcdef"]
)
def test_bad_image_is_named(tmp_path, content):
    (tmp_path / "bad.ppm").write_bytes(content)
    ended = run("atg-classify", *MODEL, tmp_path / "bad.ppm")
    assert ended.returncode == 1
    assert "bad.ppm: not a whole 8-bit binary PPM" in ended.stderr


def test_training_learns_the_spirals():
    output = output_of("atg-train")
    assert losses_in(output)[:2] == pytest.approx(losses_in(in_pytorch("train"))[:2], abs=1e-3)
    assert int(output.split()[-4]) >= 290


def test_digits_are_learnt_as_in_pytorch():
    output = output_of("atg-digits", ASSETS / "digits.csv")
    expected = losses_in(in_pytorch("digits", ASSETS / "digits.csv"))
    assert losses_in(output)[:10] == pytest.approx(expected[:10], abs=1e-4)
    assert float(re.search(r"held out: (.*)%", output)[1]) >= 97


@pytest.mark.parametrize("name", ["classify", "digits", "train"])
def test_an_example_is_about_as_long_as_in_pytorch(name):
    def length(text):
        return len(re.sub(r'-- .*|""".*"""|\s', "", text))

    # Python has an image library, so the example's reader of PPM files does not count.
    files = (ROOT / "wrapper/haskell/examples" / name).glob("*.hs")
    ours = sum(length(file.read_text()) for file in files if file.name != "Ppm.hs")
    assert ours <= 1.5 * length((TWINS / f"{name}.py").read_text())
