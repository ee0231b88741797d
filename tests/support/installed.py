"""Using libatg as someone does who has only a package of it."""

import os
import subprocess

from support.paths import ASSETS, BIN, BUILD, ROOT

DEMO_ARGUMENTS = [ASSETS / "resnet18.safetensors", ASSETS / "imagenet-classes.txt"]

# Covers each folder before `--` with an empty one, for the command after it alone.
_HIDE = 'until [ "$1" = -- ]; do mount -t tmpfs none "$1" || exit; shift; done; shift; exec "$@"'


def run(*command, cwd=None, hide=(), **variables):
    """What the command prints. It must succeed, and sees nothing in the folders to hide."""
    if hide:
        inner_first = sorted(map(str, hide), reverse=True)
        namespace = ["unshare", "--map-root-user", "--mount", "sh", "-c", _HIDE, "sh"]
        command = [*namespace, *inner_first, "--", *command]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("LD_")}
    environment |= {name: str(value) for name, value in variables.items()}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_outside(*command, cwd, hide=(), **variables):
    """The same, with the checkout and the build tree out of reach."""
    return run(*command, cwd=cwd, hide=[ROOT, BUILD, *hide], **variables)


def install(prefix):
    run("cmake", "--install", BUILD, "--prefix", prefix)
    return prefix


def git_url(folder):
    """A repository with the working tree's files on main."""
    folder.mkdir()
    git = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT]
    run("git", "init", "--quiet", "--initial-branch=main", folder)
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=test", "-c", "user.email=", "commit", "--quiet", "--message=test")
    return folder.as_uri()


def top_five(printed):
    return printed.splitlines()[:5]


def demo_top_five():
    return top_five(run(BIN / "classify", *DEMO_ARGUMENTS, ASSETS / "cat.png"))
