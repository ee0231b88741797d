"""Every language wraps every hand-written function, and a new one needs no wrapper by hand."""

import json
import re
import shutil
import subprocess

import pytest

from support.paths import BIN, ROOT

# Each host's code, without its raw declarations.
SOURCES = {
    "cpp": ["wrapper/cpp/include", "generated/include/atg/cpp"],
    "haskell": ["wrapper/haskell/src"],
    "julia": ["wrapper/julia/src"],
    "rust": ["wrapper/rust/atg/src"],
}
RAW = {"raw.jl", "Raw.hs", "RawOps.hs", "Types.hs"}
COMMENT = {
    "cpp": r"//.*",
    "haskell": r"--.*",
    "julia": r'#.*|"(?:\\.|[^"\\])*"',
    "rust": r"//.*",
}

NO_COLLECTOR = "with no collector, a release callback is safe, so it uses atg_tensor_borrow"
COLLECTOR = "a finalizer must not re-enter the host, so it uses atg_tensor_borrow_queued"
NO_FINALIZER = "it releases where the program says, and never in a finalizer"
COPIED = "its errors are plain copies, and finding the backtrace would slow each of them"
LACKING = {
    "cpp": {"atg_tensor_borrow_queued": NO_COLLECTOR, "atg_release_without_waiting": NO_FINALIZER},
    "haskell": {"atg_tensor_borrow": COLLECTOR, "atg_error_backtrace": COPIED},
    "julia": {
        "atg_tensor_borrow": COLLECTOR,
        "atg_error_backtrace": COPIED,
    },
    "rust": {
        "atg_tensor_borrow_queued": NO_COLLECTOR,
        "atg_release_without_waiting": NO_FINALIZER,
        "atg_error_backtrace": COPIED,
    },
}


def called(host, root):
    files = [file for folder in SOURCES[host] for file in (root / folder).rglob("*.*")]
    text = "\n".join(file.read_text() for file in files if file.name not in RAW)
    return set(re.findall(r"\batg_\w+", re.sub(COMMENT[host], "", text)))


def generate(root):
    for program in ["atg-generate", *(f"atg-generate-{host}" for host in SOURCES)]:
        subprocess.run([BIN / program, "write", root], check=True)


@pytest.mark.parametrize("host", SOURCES)
def test_host_lacks_only_what_is_listed(host):
    functions = json.loads((ROOT / "generated/atg.json").read_bytes())["functions"]
    lacking = {each["name"] for each in functions} - called(host, ROOT)
    assert lacking == set(LACKING[host])


def test_a_new_header_reaches_every_host(tmp_path):
    for folder in ("capi/include", "wrapper/cpp/include", "tools/ledger"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "capi/include/atg/widget.h").write_text("""
        #include <atg/types.h>
        /** A widget. */
        typedef struct atg_widget_handle* atg_widget;
        /** Its options. */
        typedef struct {
          size_t struct_size;
          const char* const* tags;
          size_t tags_len;
          const char* label;
          atg_tensor seed;
        } atg_widget_options;
        /** Makes one. */
        ATG_API atg_error atg_widget_new(atg_widget* result, const atg_widget_options* options);
        /** Feeds it. */
        ATG_API atg_error atg_widget_feed(atg_string* result, atg_widget self, const char* path,
                                          const atg_tensor* inputs, size_t inputs_len);
    """)
    generate(tmp_path)
    for host in SOURCES:
        assert {"atg_widget_new", "atg_widget_feed"} <= called(host, tmp_path)
    program = """
        #include <atg/atg.hpp>
        std::string f(atg::Tensor x) {
          return atg::Widget::create({{"a", "b"}, "label", x}).feed("path", {x, x});
        }"""
    includes = [f"-I{tmp_path}/{each}/include" for each in ("capi", "generated", "wrapper/cpp")]
    command = ["g++", "-std=c++17", "-fsyntax-only", *includes, "-xc++", "-"]
    subprocess.run(command, input=program, text=True, check=True)
