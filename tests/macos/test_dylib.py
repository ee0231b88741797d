"""What the linked library offers and needs."""

import re

from support.binding import FUNCTIONS
from support.installed import run
from support.paths import BUILD

DYLIB = BUILD / "macos/prefix/lib/libatg.1.dylib"


def headers(option):
    return run("llvm-objdump", "--macho", option, DYLIB)


def test_it_exports_the_abi_and_nothing_else_of_its_own():
    """Zig's linker ignores the list of exports, so zlib and LibTorch's inline code show too."""
    exported = re.findall(r"^0x\w+\s+(\S+)", headers("--exports-trie"), re.MULTILINE)
    assert {name for name in exported if "atg" in name} == {f"_{name}" for name in FUNCTIONS}


def test_every_symbol_that_it_needs_comes_from_a_named_library():
    undefined = run("llvm-nm", "-m", "--undefined-only", DYLIB).splitlines()
    sources = {re.search(r"\(([^()]*)\)$", line)[1] for line in undefined}
    assert sources == {"from libSystem", "from libc10", "from libtorch_cpu"}


def test_its_name_and_run_path():
    assert headers("--dylib-id").split()[-1] == "@rpath/libatg.1.dylib"
    assert "@rpath/libtorch_cpu.dylib" in headers("--dylibs-used")
    assert "@loader_path/../../torch/lib" in headers("--rpaths").split()


def test_the_loader_will_never_unload_it():
    assert re.search(r"ARM64 .* DYLIB .* MH_HAS_TLV_DESCRIPTORS", headers("--private-header"))
