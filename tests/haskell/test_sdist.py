"""The Haskell package, built from its source archive, works with an installed libatg alone."""

import shutil

from support.installed import DEMO_ARGUMENTS, demo_top_five, install, run, run_outside, top_five
from support.paths import ROOT
from support.photograph import photograph_ppm  # noqa: F401


def test_classifies_outside_the_checkout(tmp_path, photograph_ppm):  # noqa: F811
    prefix = install(tmp_path / "any folder")
    # An empty configuration names no package index, so nothing is fetched.
    (tmp_path / "config").touch()
    variables = {"CABAL_DIR": tmp_path, "PKG_CONFIG_PATH": prefix / "lib/pkgconfig"}
    sdist = ["cabal", "sdist", "--builddir", tmp_path, "-o", tmp_path]
    run(*sdist, cwd=ROOT / "wrapper/haskell", **variables)
    (archive,) = tmp_path.glob("atg-*.tar.gz")
    shutil.unpack_archive(archive, tmp_path)

    command = ["cabal", "run", "-v0", "--offline", "--disable-optimization", "atg-classify", "--"]
    package = tmp_path / archive.name.removesuffix(".tar.gz")
    printed = run_outside(*command, *DEMO_ARGUMENTS, photograph_ppm, cwd=package, **variables)
    assert top_five(printed) == demo_top_five()
