"""The examples, against the same network written in PyTorch."""

import io
import subprocess

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from PIL import Image, ImageOps
from safetensors.torch import load_file

from support.paths import ASSETS, BIN, LIBRARY

WEIGHTS = ASSETS / "resnet18.safetensors"
CAT = ASSETS / "cat.png"
# How far a logit moves when two image libraries round differently. A wrong turn moves it over 1.
ROUNDING = 0.2


def preprocess(image):
    x = torch.from_numpy(np.array(image.convert("RGB"))).permute(2, 0, 1)[None].float().contiguous()
    height, width = (side * 235 // min(x.shape[2:]) for side in x.shape[2:])
    x = F.interpolate(x, (height, width), mode="bicubic", antialias=True)
    x = x.narrow(2, (height - 224) // 2, 224).narrow(3, (width - 224) // 2, 224) / 255
    mean, deviation = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]
    return (x - mean) / deviation


def pytorch_logits(image):
    w = load_file(WEIGHTS)

    def conv_norm(x, conv, norm, stride):
        kernel = w[f"{conv}.weight"]
        x = F.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        parts = ("running_mean", "running_var", "weight", "bias")
        return F.batch_norm(x, *(w[f"{norm}.{part}"] for part in parts))

    x = F.max_pool2d(conv_norm(preprocess(image), "conv1", "bn1", 2).relu(), 3, 2, 1)
    for block in (f"layer{layer}.{index}." for layer in (1, 2, 3, 4) for index in (0, 1)):
        stride = 2 if f"{block}downsample.0.weight" in w else 1
        y = conv_norm(x, block + "conv1", block + "bn1", stride).relu()
        y = conv_norm(y, block + "conv2", block + "bn2", 1)
        if stride == 2:
            x = conv_norm(x, block + "downsample.0", block + "downsample.1", 2)
        x = (x + y).relu()
    return F.linear(x.mean((2, 3)), w["fc.weight"], w["fc.bias"])[0]


def classify(image, program="classify", *options, before=()):
    command = [BIN / program, WEIGHTS, ASSETS / "imagenet-classes.txt", image, "--logits"]
    return subprocess.run([*before, *command, *options], capture_output=True, text=True)


def logits_of(run):
    assert (run.returncode, run.stderr) == (0, "")
    return torch.tensor([float(word) for word in run.stdout.splitlines()[-1].split()])


@pytest.mark.parametrize("program", ["classify", "classify_cpp"])
def test_logits_agree_with_pytorch(program):
    run = classify(CAT, program)
    expected = pytorch_logits(Image.open(CAT))
    torch.testing.assert_close(logits_of(run), expected, atol=1e-4, rtol=0)
    assert run.stdout.splitlines()[0] == f"{expected.softmax(0).max():6.1%}  Egyptian cat"


@pytest.mark.parametrize("program", ["classify", "classify_cpp"])
def test_device_option(program):
    expected = pytorch_logits(Image.open(CAT))
    on_cpu = classify(CAT, program, "--device", "cpu")
    torch.testing.assert_close(logits_of(on_cpu), expected, atol=1e-4, rtol=0)

    on_cuda = classify(CAT, program, "--device", "cuda")
    if torch.cuda.is_available():
        # cuDNN multiplies in TensorFloat-32 by default.
        torch.testing.assert_close(logits_of(on_cuda), expected, atol=5e-2, rtol=0)
    else:
        assert (on_cuda.returncode, on_cuda.stdout) == (1, "")
        assert "cuda" in on_cuda.stderr.lower() or "NVIDIA" in on_cuda.stderr


@pytest.mark.parametrize("options", [["--device"], ["--fast"], ["second.png"]])
def test_bad_options_give_the_usage(options):
    run = classify(CAT, "classify", *options)
    assert run.returncode == 2
    assert run.stderr.startswith("usage: ")


def assert_classified_as(path, image, tolerance):
    expected = pytorch_logits(image)
    torch.testing.assert_close(logits_of(classify(path)), expected, atol=tolerance, rtol=0)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "L"), ("PNG", "P"), ("GIF", "P"), ("BMP", "RGB"), ("WEBP", "RGB"), ("PPM", "RGB")],
)
def test_formats_go_by_content(tmp_path, kind, mode):
    path = tmp_path / "my cat's $photo.jpg [1]"
    Image.open(CAT).convert(mode).save(path, kind, lossless=True)
    assert_classified_as(path, Image.open(path), 1e-4)


def test_sixteen_bits(tmp_path):
    grey = Image.open(CAT).convert("L")
    Image.fromarray(np.array(grey, np.uint16) * 257).save(tmp_path / "deep.png")
    assert_classified_as(tmp_path / "deep.png", grey, 1e-4)


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGBA"), ("a.png", "LA"), ("a.webp", "RGBA"), ("a.gif", "RGBA")]
)
def test_what_is_transparent_is_white(tmp_path, name, mode):
    image = Image.open(CAT).convert(mode)
    image.putalpha(ImageOps.invert(Image.radial_gradient("L").resize(image.size)))
    image.save(tmp_path / name, lossless=True)
    saved = Image.open(tmp_path / name).convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", saved.size, "white"), saved)
    assert_classified_as(tmp_path / name, flat, ROUNDING)


@pytest.mark.parametrize(
    ("name", "orientation"), [*(("a.jpg", n) for n in range(2, 9)), ("a.png", 6), ("a.webp", 8)]
)
def test_camera_orientation(tmp_path, name, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = tmp_path / name
    Image.open(CAT).convert("RGB").save(path, exif=exif, quality=100, subsampling=0, lossless=True)
    assert_classified_as(path, ImageOps.exif_transpose(Image.open(path)), ROUNDING)


def peak_megabytes(image):
    # A child's peak starts at its parent's size, so a small program starts it. With its own
    # threshold, glibc keeps a different amount of freed memory in every run.
    measured = ["env", "MALLOC_MMAP_THRESHOLD_=131072", "time", "--format=%M"]
    return int(classify(image, before=measured).stderr) / 1024


@pytest.mark.parametrize("name", ["large.jpg", "large.png"])
def test_a_large_photograph_is_shrunk_as_it_is_read(tmp_path, name):
    large = Image.open(CAT).convert("RGB").resize((8000, 6000), Image.NEAREST)
    large.save(tmp_path / name, quality=95, compress_level=1)
    # Its bytes alone are 137 MB.
    assert peak_megabytes(tmp_path / name) < peak_megabytes(CAT) + 100
    assert_classified_as(tmp_path / name, large.reduce(4), 0.5)


def encoded(image, kind):
    image.save(stream := io.BytesIO(), kind)
    return stream.getvalue()


BAD_IMAGES = {
    "empty": b"",
    "text": b"<html>404</html>",
    "part of a PNG": CAT.read_bytes()[:5000],
    "part of a JPEG": encoded(Image.open(CAT).convert("RGB"), "JPEG")[:5000],
    "a thread": encoded(Image.new("L", (3000, 1)), "PNG"),
}


@pytest.mark.parametrize("case", BAD_IMAGES)
def test_bad_image_is_named(tmp_path, case):
    (tmp_path / "bad.png").write_bytes(BAD_IMAGES[case])
    run = classify(tmp_path / "bad.png")
    assert (run.returncode, run.stdout) == (1, "")
    assert "bad.png: cannot use this" in run.stderr


def test_dlopen_example():
    printed = subprocess.check_output([BIN / "softmax_dlopen", LIBRARY], text=True).split()
    expected = torch.tensor([1.0, 2, 3, 1, 2]).softmax(0).tolist()
    assert [float(word) for word in printed] == pytest.approx(expected, abs=1e-6)
