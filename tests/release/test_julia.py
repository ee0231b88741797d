"""1.0's Julia tests, examples and manual, on today's package."""

from released import TREE, accuracy_in, snippets

from julia.launcher import printed
from support.installed import DEMO_ARGUMENTS, demo_top_five, top_five
from support.photograph import photograph_ppm  # noqa: F401

PACKAGE = TREE / "wrapper/julia"
OPTIONS = ["-O0", "--depwarn=error"]


def test_its_tests_pass():
    assert "Test Summary" in printed(*OPTIONS, "--threads=4", PACKAGE / "test/runtests.jl")


def test_classifies(photograph_ppm):  # noqa: F811
    output = printed(*OPTIONS, PACKAGE / "examples/classify.jl", *DEMO_ARGUMENTS, photograph_ppm)
    assert top_five(output) == demo_top_five()


def test_trains():
    assert accuracy_in(printed(*OPTIONS, PACKAGE / "examples/train.jl")) > 95


def test_the_manuals_program():
    program = snippets("docs/julia.md", "julia")[1] + "print(Array(grad(x)))"
    assert printed(*OPTIONS, "-e", program) == "Float32[2.0 4.0; 6.0 8.0]"
