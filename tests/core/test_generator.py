"""The generator, on a copy of what it reads."""

import json
import shutil
import subprocess

import pytest

from support.paths import BIN, ROOT, TORCH

LEDGER = "tools/ledger/operators.tsv"
RELU = "1\tatg_relu\taten::relu(Tensor self) -> Tensor\n"


def generate(*arguments):
    return subprocess.run([BIN / "atg-generate", *arguments], capture_output=True, text=True)


@pytest.fixture
def copy(tmp_path):
    for folder in ("capi/include", "wrapper/cpp/include", "tools/ledger"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / LEDGER).write_text(RELU)
    (tmp_path / "tools/ledger/aliases.txt").write_text("")
    return tmp_path


def described(root):
    assert generate("write", root).stderr == ""
    abi = json.loads((root / "generated/atg.json").read_bytes())
    return {function["name"]: function for function in abi["functions"]}


def rows(path):
    return [line.split("\t") for line in path.read_text().splitlines() if line[0] != "#"]


def test_committed_output_is_fresh():
    run = generate("check", ROOT)
    assert (run.returncode, run.stderr) == (0, "")


def test_stale_output_fails_the_check(copy):
    described(copy)
    assert generate("check", copy).returncode == 0
    (copy / LEDGER).write_text(RELU + RELU.replace("relu", "tanh"))
    run = generate("check", copy)
    assert run.returncode == 1
    assert "generated/atg.json" in run.stderr


def test_every_schema_is_in_the_ledger_or_left_out_with_a_reason():
    declarations = (TORCH / "include/ATen/RegistrationDeclarations.h").read_text()
    schemas = {part.split("(")[0] for part in declarations.split('"schema": "aten::')[1:]}
    exported = {row[2].split("(")[0].removeprefix("aten::") for row in rows(ROOT / LEDGER)}
    left_out = dict(rows(ROOT / "tools/ledger/left_out.tsv"))
    assert schemas <= exported | set(left_out)
    assert len(exported) > 1900
    assert "not in the ledger yet" not in left_out.values()


def test_naming_rule(copy):
    expected = {
        "zap.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)": "atg_zap_out",
        "zap.Scalar(Tensor self, Scalar other) -> Tensor": "atg_zap_scalar",
        "zap.Tensor(Tensor self, Tensor other) -> Tensor": "atg_zap",
        "zap_.int(Tensor(a!) self, int n) -> Tensor(a!)": "atg_zap_",
        "zap_.Scalar(Tensor(a!) self, Scalar n) -> Tensor(a!)": "atg_zap_scalar_",
        "relu.Tensor(Tensor self, Tensor other) -> Tensor": "atg_relu_tensor",
    }
    left_out = ["_zap(Tensor self) -> Tensor", "zap.s(Storage source) -> Tensor"]
    lines = ["// " + json.dumps({"schema": f"aten::{each}"}) for each in [*expected, *left_out]]
    (copy / "schemas.h").write_text("\n".join(lines))
    assert generate("update", copy, copy / "schemas.h").returncode == 0
    assert {row[2].removeprefix("aten::"): row[1] for row in rows(copy / LEDGER)[1:]} == expected
    reasons = dict(rows(copy / "tools/ledger/left_out.tsv"))
    assert reasons == {"_zap": "private", "zap.s": "takes a Storage"}


def test_ledger_saved_on_windows_gives_the_same_output(copy):
    clean = described(copy)
    (copy / LEDGER).write_bytes(b"\xef\xbb\xbf" + RELU.replace("\n", "\r\n\r\n").encode())
    assert described(copy) == clean


def test_schema_text_stays_text(copy):
    schema = r'aten::zap(Tensor result, str mode="*/ \" ??/ \\") -> Tensor'
    (copy / LEDGER).write_text(f"1\tatg_zap\t{schema}\n")
    parameters = described(copy)["atg_zap"]["parameters"]
    assert [each["name"] for each in parameters] == ["result", "result_arg", "mode"]
    assert parameters[2]["default"] == '*/ " ??/ \\'
    subprocess.run([BIN / "atg-generate-cpp", "write", copy], check=True)
    includes = [f"-I{copy}/{each}/include" for each in ("capi", "generated", "wrapper/cpp")]
    header = copy / "generated/include/atg/cpp/ops.hpp"
    assert subprocess.run(["g++", "-std=c++17", "-fsyntax-only", *includes, header]).returncode == 0


@pytest.mark.parametrize(
    ("declaration", "cause"),
    [
        ("/** Doc. */ ATG_API atg_error atg_relu(void);", "atg_relu is used twice"),
        ("/** Doc. */ ATG_API atg_error atg_x_f(long n);", "no value of type long"),
        ("/** Doc. */ ATG_API atg_error atg_x_f(atg_scalar n);", "no value of type atg_scalar"),
        ("ATG_API atg_error atg_x_f(void);", "needs a doc comment"),
        ("/** Doc.\n @nulable n */ ATG_API void atg_x_f(void* n);", "unknown tag @nulable"),
        ("/** Doc.\n @nullable m */ ATG_API void atg_x_f(void* n);", "names no parameter: m"),
        ("typedef struct { size_t struct_size; int32_t a; } atg_x;", "ends in padding"),
        ("/** Doc. */ ATG_API atg_error atg_x_f(atg_release_callback f);", "tag the function @by"),
        ("/** Doc. */ ATG_API atg_error atg_x_f(int64_t* result, size_t result_len);", "@count"),
        ("/** Doc. */ ATG_API atg_error atg_x_f(const atg_nn_conv_options* o);", "needs @rank"),
        (
            "/** Doc.\n @kind n path */ ATG_API void atg_x_f(double n);",
            "cannot be of the kind path",
        ),
        ("/** Doc.\n @threads any */ typedef struct atg_x_handle* atg_x;", "@threads takes"),
        ("enum atg_x { ATG_X };", "not a declaration"),
    ],
)
def test_header_outside_the_rules_is_refused(copy, declaration, cause):
    (copy / "capi/include/atg/x.h").write_text(declaration + "\n")
    run = generate("write", copy)
    assert run.returncode == 1
    assert cause in run.stderr
    assert not (copy / "generated").exists()


def test_hand_written_function_is_described(copy):
    borrow = described(copy)["atg_tensor_borrow"]
    parameters = {each["name"]: each for each in borrow["parameters"]}
    assert borrow["calls_back"]
    assert (parameters["result"]["direction"], parameters["result"]["ownership"]) == (
        "out",
        "owned",
    )
    assert (parameters["data"]["ownership"], parameters["data"]["length"]) == ("retained", "nbytes")
    assert (parameters["strides"]["nullable"], parameters["shape"]["nullable"]) == (True, False)
