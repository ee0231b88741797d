"""What a program says when libatg is missing, too old or unloadable."""

from programs import output_of, run

from support.paths import LIBRARY
from support.wrong_libraries import build_library, too_old


def complaint(folder):
    ended = run("atg-train", ATG_LIBRARY_DIR=str(folder))
    assert (ended.returncode, ended.stdout) == (1, "")
    assert str(folder / "libatg.so.1") in ended.stderr
    assert "set ATG_LIBRARY_DIR" in ended.stderr
    return ended.stderr


def test_another_folder():
    output_of("atg-checks", "views", ATG_LIBRARY_DIR=str(LIBRARY.parent))


def test_missing(tmp_path):
    assert "No such file" in complaint(tmp_path)


def test_not_a_library(tmp_path):
    (tmp_path / "libatg.so.1").write_text("<html>404</html>" * 100)
    assert "invalid ELF header" in complaint(tmp_path)


def test_libtorch_is_not_the_one_it_needs(tmp_path):
    build_library(
        tmp_path / "libatg.so.1", "int absent(void); int atg_abi_version(void) { return absent(); }"
    )
    message = complaint(tmp_path)
    assert "undefined symbol: absent" in message
    assert "LibTorch" in message


def test_older_abi(tmp_path):
    too_old(tmp_path / "libatg.so.1")
    assert "is too old: it lacks ABI version" in complaint(tmp_path)


def test_absent_function(tmp_path):
    build_library(
        tmp_path / "libatg.so.1",
        "int atg_abi_version(void) { return 999; } void atg_shutdown(void) {}",
    )
    assert "is too old: it lacks atg_random_seed" in complaint(tmp_path)
