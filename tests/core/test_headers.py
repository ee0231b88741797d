"""The public headers compile strictly, each on its own, with no LibTorch on the include path."""

import subprocess

import pytest

from support.paths import ROOT

FOLDERS = [ROOT / "capi/include", ROOT / "generated/include", ROOT / "wrapper/cpp/include"]
STRICT = ["-fsyntax-only", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror"]


def compile_text(compiler, standard, text):
    language = "c++" if "++" in standard else "c"
    command = [compiler, f"-std={standard}", *STRICT, *(f"-I{each}" for each in FOLDERS)]
    run = subprocess.run(
        [*command, "-x", language, "-"], input=text, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("standard", ["c99", "c17", "gnu2x", "c++11", "c++20"])
def test_c_header(compiler, standard):
    compile_text(compiler, standard, "#include <math.h>\n#include <atg/atg.h>\n")
    if "++" not in standard:
        # It defines macros, such as I and complex, that a parameter could be named after.
        compile_text(compiler, standard, "#include <tgmath.h>\n#include <atg/atg.h>\n")


@pytest.mark.parametrize("header", sorted(FOLDERS[0].glob("atg/*.h")), ids=lambda path: path.name)
def test_each_c_header_alone(header):
    compile_text("gcc", "c99", f"#include <atg/{header.name}>\n")


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_cpp_header_as_cpp17(compiler):
    program = "atg::Tensor f(atg::Tensor x, atg::Tensor w) { return atg::relu(atg::conv2d(x, w)); }"
    compile_text(compiler, "c++17", f"#include <atg/atg.hpp>\n{program}\n")
