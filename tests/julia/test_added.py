"""The Julia package, added from a git URL, works with an installed libatg alone."""

from support.installed import (
    DEMO_ARGUMENTS,
    demo_top_five,
    git_url,
    install,
    run_outside,
    top_five,
)
from support.paths import BUILD
from support.photograph import photograph_ppm  # noqa: F401

ADD = 'using Pkg; Pkg.add(url=ARGS[1], subdir="wrapper/julia")'
CLASSIFY = 'using Atg; include(pkgdir(Atg, "examples", "classify.jl"))'


def test_classifies_outside_the_checkout(tmp_path, photograph_ppm):  # noqa: F811
    library_dir = next(install(tmp_path / "prefix").rglob("libatg.so.1")).parent
    url = git_url(tmp_path / "repository")
    # Pkg clones the General registry into a depot that has none.
    registry = tmp_path / "depot/registries/Empty/Registry.toml"
    registry.parent.mkdir(parents=True)
    registry.write_text(
        'name = "Empty"\nuuid = "00000000-0000-4000-8000-000000000001"\n[packages]\n'
    )

    def julia(*arguments):
        return run_outside(
            (BUILD / "julia/julia").resolve(),
            "--startup-file=no",
            "-e",
            *arguments,
            cwd=tmp_path,
            JULIA_DEPOT_PATH=f"{tmp_path}/depot:",
            JULIA_PKG_SERVER="",
            LD_LIBRARY_PATH=library_dir,
        )

    julia(ADD, url)
    assert top_five(julia(CLASSIFY, *DEMO_ARGUMENTS, photograph_ppm)) == demo_top_five()
