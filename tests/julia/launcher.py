"""Running Julia on the package in the checkout."""

import os
import subprocess

from support.paths import BUILD, LIBRARY, ROOT

JULIA = BUILD / "julia" / "julia"
PACKAGE = ROOT / "wrapper" / "julia"


def start(*arguments, library_dir=LIBRARY.parent):
    variables = {
        "ATG_LIBRARY_DIR": str(library_dir),
        # The empty entry stands for the depots that come with Julia.
        "JULIA_DEPOT_PATH": f"{BUILD}/julia/depot:",
        "JULIA_LOAD_PATH": f"{PACKAGE}:@stdlib",
    }
    command = [JULIA, "--startup-file=no", *arguments]
    return subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, timeout=1200
    )


def printed(*arguments):
    done = start(*arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
