"""Running Cargo on the crates in the checkout."""

from support.installed import run
from support.paths import BUILD, LIBRARY, ROOT

CRATES = ROOT / "wrapper/rust"


def cargo(command, *options):
    variables = {"ATG_LIBRARY_DIR": LIBRARY.parent, "CARGO_TARGET_DIR": BUILD / "rust"}
    return run("cargo", command, "--offline", *options, cwd=CRATES, **variables)
