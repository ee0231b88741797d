"""A program built from the packaged crates works with an installed libatg alone."""

import re
import shutil

from crates import cargo

from support.installed import DEMO_ARGUMENTS, demo_top_five, install, run_outside, top_five
from support.manual import code_blocks
from support.photograph import photograph_ppm  # noqa: F401


def test_classifies_outside_the_checkout(tmp_path, photograph_ppm):  # noqa: F811
    prefix = install(tmp_path / "any folder")
    cargo(
        "package",
        "--workspace",
        "--exclude=torch-sys",
        "--no-verify",
        "--allow-dirty",
        "--target-dir",
        tmp_path,
    )
    manifest = '[package]\nname = "app"\nedition = "2024"\n[dependencies]\natg = "1"\n'
    manifest += "[patch.crates-io]\n"
    for name in ("atg", "atg-sys"):
        (archive,) = tmp_path.glob(f"package/{name}-[0-9]*.crate")
        shutil.unpack_archive(archive, tmp_path, "gztar")
        manifest += f'{name} = {{ path = "../{archive.stem}" }}\n'

    app = tmp_path / "app"
    shutil.copytree(next(tmp_path.glob("atg-[0-9]*/examples/classify")), app / "src")
    (app / "Cargo.toml").write_text(manifest)
    blocks = code_blocks("docs/rust.md", "rust")
    build_script, *programs = (block for block in blocks if "fn main" in block)
    (app / "build.rs").write_text(build_script)
    (app / "src/bin").mkdir()
    for number, program in enumerate(programs):
        (app / f"src/bin/manual{number}.rs").write_text(program)
    found_by = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    run_outside("cargo", "build", "--offline", cwd=app, CXX="false", **found_by)

    printed = run_outside("target/debug/app", *DEMO_ARGUMENTS, photograph_ppm, cwd=app)
    assert top_five(printed) == demo_top_five()
    for number, program in enumerate(programs):
        printed = run_outside(f"target/debug/manual{number}", cwd=app)
        assert re.search(r"// (.*)", program)[1] in printed
