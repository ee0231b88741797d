"""A library that cannot be used gives a message that says what to do."""

from launcher import start

from support.wrong_libraries import build_library, needing_libgone, too_old


def complaint(folder):
    done = start("-e", "using Atg", library_dir=folder)
    assert done.returncode == 1
    return done.stderr


def test_missing(tmp_path):
    assert "Install libatg, and set ATG_LIBRARY_DIR" in complaint(tmp_path)


def test_too_old(tmp_path):
    too_old(tmp_path / "libatg.so.1")
    message = complaint(tmp_path)
    assert "has ABI version 0" in message and "Install a newer libatg" in message


def test_dependency_is_gone(tmp_path):
    needing_libgone(tmp_path / "libatg.so.1")
    message = complaint(tmp_path)
    assert "libgone.so" in message and "Rebuild libatg" in message


def test_needs_a_newer_libstdcxx(tmp_path):
    newer, versions = tmp_path / "newer.so", tmp_path / "versions"
    versions.write_text("GLIBCXX_99 { f; };")
    build_library(
        newer, "void f(void) {}", f"-Wl,-soname,libstdc++.so.6,--version-script,{versions}"
    )
    build_library(tmp_path / "libatg.so.1", "void f(void); void g(void) { f(); }", newer)
    assert "LD_PRELOAD" in complaint(tmp_path)
