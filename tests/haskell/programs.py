"""Runs the programs that build.sh made."""

import os
import subprocess

from support.paths import BUILD


def run(program, *arguments, cwd=None, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "ATG_LIBRARY_DIR"}
    return subprocess.run(
        [BUILD / "haskell" / "bin" / program, *map(str, arguments)],
        cwd=cwd,
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=600,
    )


def output_of(program, *arguments, **options):
    ended = run(program, *arguments, **options)
    assert (ended.returncode, ended.stderr) == (0, ""), ended.stderr
    return ended.stdout
