"""The crates' own tests and examples, and a program built from the packaged crates."""

import re
import shutil

import pytest

from support.installed import DEMO_ARGUMENTS, demo_top_five, install, run, run_outside, top_five
from support.paths import BUILD, LIBRARY, ROOT
from support.photograph import photograph_ppm  # noqa: F401

CRATES = ROOT / "wrapper/rust"
MANUAL = (ROOT / "docs/rust.md").read_text()


def cargo(command, *options):
    variables = {"ATG_LIBRARY_DIR": LIBRARY.parent, "CARGO_TARGET_DIR": BUILD / "rust"}
    return run("cargo", command, "--offline", *options, cwd=CRATES, **variables)


def test_own_tests():
    assert "sixteen_threads_each_see_their_own_mode_and_message ... ok" in cargo("test")


def test_trains():
    output = cargo("run", "--example=train")
    assert float(re.search(r"accuracy on new points: ([\d.]+)%", output)[1]) > 95


@pytest.mark.parametrize("content", [b"", b"P6 2 2 255 a", b"P6 0 0 255 ", b"P6 1 1 999 abcdef"])
def test_bad_image_is_named(tmp_path, content):
    (tmp_path / "bad.ppm").write_bytes(content)
    with pytest.raises(AssertionError, match=r"bad\.ppm: not a whole 8-bit binary PPM"):
        cargo("run", "--example=classify", *DEMO_ARGUMENTS, tmp_path / "bad.ppm")


def test_packaged_crates_classify_outside_the_checkout(tmp_path, photograph_ppm):  # noqa: F811
    prefix = install(tmp_path / "any folder")
    cargo("package", "--workspace", "--no-verify", "--allow-dirty", "--target-dir", tmp_path)
    manifest = '[package]\nname = "app"\nedition = "2024"\n[dependencies]\natg = "1"\n'
    manifest += "[patch.crates-io]\n"
    for name in ("atg", "atg-sys"):
        (archive,) = tmp_path.glob(f"package/{name}-[0-9]*.crate")
        shutil.unpack_archive(archive, tmp_path, "gztar")
        manifest += f'{name} = {{ path = "../{archive.stem}" }}\n'

    app = tmp_path / "app"
    shutil.copytree(next(tmp_path.glob("atg-[0-9]*/examples/classify")), app / "src")
    (app / "Cargo.toml").write_text(manifest)
    build_script, program = re.findall(r"```rust\n(.*?)```", MANUAL, re.S)
    (app / "build.rs").write_text(build_script)
    (app / "src/bin").mkdir()
    (app / "src/bin/manual.rs").write_text(program)
    found_by = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    run_outside("cargo", "build", "--offline", cwd=app, CXX="false", **found_by)

    printed = run_outside("target/debug/app", *DEMO_ARGUMENTS, photograph_ppm, cwd=app)
    assert top_five(printed) == demo_top_five()
    assert re.search(r"// (.*)", program)[1] in run_outside("target/debug/manual", cwd=app)
