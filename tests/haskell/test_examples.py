"""The package's two examples."""

import subprocess

import pytest
from PIL import Image
from programs import output_of, run

from support.paths import ASSETS, BIN

MODEL = [ASSETS / "resnet18.safetensors", ASSETS / "imagenet-classes.txt"]


def test_top_five_is_the_c_programs(tmp_path):
    image = Image.open(ASSETS / "cat.png").convert("RGB")
    # With a comment, as GIMP writes it.
    header = f"P6\n# a cat\n{image.width} {image.height}\n255\n"
    (tmp_path / "my cat.ppm").write_bytes(header.encode() + image.tobytes())
    expected = subprocess.check_output([BIN / "classify", *MODEL, ASSETS / "cat.png"], text=True)
    actual = output_of("atg-classify", *MODEL, tmp_path / "my cat.ppm")
    assert actual.splitlines() == expected.splitlines()[:5]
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
    *steps, score = output_of("atg-train").splitlines()
    losses = [float(line.split()[-1]) for line in steps]
    assert losses[-1] < losses[0] / 10
    assert int(score.split()[0]) >= 290
