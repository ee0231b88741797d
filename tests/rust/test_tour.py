"""The generated functions, against PyTorch."""

from crates import cargo

from support import tour
from support.installed import run
from support.paths import BUILD, ROOT


def test_agrees_with_pytorch(tmp_path):
    expected = tour.prepare(tmp_path)
    cargo("build", "--manifest-path", ROOT / "tests/rust/tour/Cargo.toml")
    run(BUILD / "rust/debug/tour", cwd=tmp_path)
    tour.check(tmp_path, expected)
