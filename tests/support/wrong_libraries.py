"""Files that are named like libatg, for the hosts' tests of what they say about each."""

import subprocess


def build_library(path, source, *options):
    command = ["cc", "-shared", "-fPIC", "-o", path, "-xc", "-", "-xnone", *options]
    subprocess.run(command, input=source, text=True, check=True)


def too_old(path):
    build_library(path, "unsigned atg_abi_version(void) { return 0; }")


def needing_libgone(path):
    gone = path.with_name("libgone.so")
    build_library(gone, "void f(void) {}")
    build_library(path, "void f(void); void g(void) { f(); }", gone)
    gone.unlink()
