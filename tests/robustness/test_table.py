"""How the generator applies tools/ledger/preconditions.txt."""

import re
import subprocess

import pytest

from support.paths import BIN, ROOT, TORCH

OPERATORS = ("atg_relu", "atg_relu_", "atg_tanh", "atg_tanh_out", "atg_conv2d")


def define(root, table):
    """Runs the generator on a checkout with a few operators and this table."""
    ledger = root / "tools" / "ledger"
    ledger.mkdir(parents=True)
    (root / "capi").symlink_to(ROOT / "capi")
    rows = (ROOT / "tools" / "ledger" / "operators.tsv").read_text().splitlines(keepends=True)
    kept = (row for row in rows[1:] if row.split("\t")[1] in OPERATORS)
    (ledger / "operators.tsv").write_text("".join(kept))
    (ledger / "left_out.tsv").write_text("_private\tprivate\n")
    (ledger / "preconditions.txt").write_bytes(table.encode())
    schemas = TORCH / "include" / "ATen" / "RegistrationDeclarations.h"
    command = [BIN / "atg-generate", "define", root, schemas, root / "out", "1"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_an_outermost_check_is_in_each_function_that_has_its_operands(tmp_path):
    table = (
        "# Note (this)\r\nrelu\r\nta*h conv2d\r\n  outermost a(self|input, 2)\r\n"
        "tanh\r\n  outermost b(OUTPUTS, INPUTS)\r\n  c(self)"
    )
    assert define(tmp_path, table).returncode == 0
    functions = (tmp_path / "out" / "operators_0.cpp").read_text().split("\natg_error ")[1:]
    checks = {text.partition("(")[0]: re.findall(r"require::(.*);", text) for text in functions}
    assert checks == {
        "atg_relu": ['a({"self", *self}, 2)'],
        "atg_relu_": ['a({"self", self}, 2)'],
        "atg_tanh": ['a({"self", *self}, 2)'],
        "atg_tanh_out": ['a({"self", *self}, 2)', 'b({{"out", out}}, {{"self", *self}})'],
        "atg_conv2d": ['a({"input", *input}, 2)'],
    }


def test_other_steps_go_to_the_dispatcher(tmp_path):
    table = "tanh.out\n  a(self)\n  repair b(out)\n  trait any_strides()"
    assert define(tmp_path, table).returncode == 0
    rules = (tmp_path / "out" / "rules.cpp").read_text()
    assert re.findall(r"(?:require|repair)::.*;", rules) == [
        'require::a({"self", Slot{call, 0}.tensor()});',
        "repair::b(Slot{call, 1});",
    ]
    assert '"aten::tanh", "out", {.elementwise = true, .any_strides = true}, nullptr, [' in rules


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("relu rellu\n  a(self)", "a(self): no overload of rellu has these arguments"),
        ("tanh relu\n  a(OUTPUTS)", "no overload of relu has"),
        ("relu\n  a(slef)", "a(slef): no overload of relu has"),
        ("relu\n  a(self", "expected a check"),
        ("relu\n  trait elmentwise()", "a trait is misspelt"),
        ("  a(self)", "no operator comes before"),
        ("relu\n  a(self)\ntanh", "no check follows tanh"),
    ],
)
def test_a_line_that_guards_nothing_is_refused(tmp_path, table, message):
    run = define(tmp_path, table)
    assert run.returncode == 1
    assert message in run.stderr
