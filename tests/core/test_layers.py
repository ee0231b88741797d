"""The folders of capi/ are layers, in the order that capi/CMakeLists.txt adds them."""

import re

from support.binding import FUNCTIONS
from support.paths import ROOT

CAPI = ROOT / "capi"
LAYERS = re.findall(r"^add_unit\((\w+)", (CAPI / "CMakeLists.txt").read_text(), re.MULTILINE)
SOURCES = {path.relative_to(CAPI): path.read_text() for path in sorted(CAPI.rglob("*.[ch]pp"))}


def upward_includes(folder, text):
    allowed = LAYERS[: LAYERS.index(folder) + 1]
    included = re.findall(r'^\s*#\s*include "(.*)"', text, re.MULTILINE)
    return [path for path in included if path.split("/")[0] not in allowed or ".." in path]


def public_functions_used(text):
    code = re.sub(r'//.*|"(?:\\.|[^"\\\n])*"', "", text)
    # A definition starts in the first column, and is the first function that its line names.
    code = re.sub(r"^\w.*?\batg_\w+\(", "", code, flags=re.MULTILINE)
    return [name for name in re.findall(r"\batg_\w+", code) if name in FUNCTIONS]


def test_every_folder_is_a_layer():
    assert {path.parts[0] for path in SOURCES} == set(LAYERS)


def test_includes_go_only_downward():
    found = {path: upward_includes(path.parts[0], text) for path, text in SOURCES.items()}
    assert {path: includes for path, includes in found.items() if includes} == {}


def test_a_header_is_beside_its_source():
    apart = [
        (path, own)
        for path, text in SOURCES.items()
        for own in re.findall(rf'^#include "(\S*/{path.stem}\.hpp)"', text, re.MULTILINE)
        if path.suffix == ".cpp"
        and own != str(path.with_suffix(".hpp"))
        and not (CAPI / own).with_suffix(".cpp").exists()
        # A kernel's source is in the folder below, which is compiled once for each width.
        and not (own.startswith("kernels/") and (CAPI / "kernels/vectorised" / path.name).exists())
    ]
    assert apart == []


def test_the_library_does_not_call_its_own_c_functions():
    found = {path: public_functions_used(text) for path, text in SOURCES.items()}
    assert {path: names for path, names in found.items() if names} == {}


def test_the_checks_see_faults():
    includes = '#include "boundary/call.hpp"\n#include "io/input_file.hpp"\n'
    assert upward_includes("tensor", includes) == ["io/input_file.hpp"]
    calls = 'void atg_release(void* h) {\n  f("atg_relu");  // atg_abs\n  atg_live_handles();\n}'
    assert public_functions_used(calls) == ["atg_live_handles"]
