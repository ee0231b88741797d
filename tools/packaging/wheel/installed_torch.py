"""What the wheel's metadata and build need to know of the PyTorch that is installed."""

import importlib.metadata
import json
import os
import site
import sys
import sysconfig
from pathlib import Path


def distribution() -> importlib.metadata.Distribution:
    try:
        return importlib.metadata.distribution("torch")
    except importlib.metadata.PackageNotFoundError:
        sys.exit("libatg builds against your PyTorch: install it, and pass --no-build-isolation")


def dynamic_metadata(_settings: object, _project: object) -> dict[str, list[str]]:
    """scikit-build-core calls this."""
    return {"dependencies": [f"torch=={distribution().version}"]}


def main() -> None:
    packages = Path(str(distribution().locate_file("")))
    suffix = "dylib" if sys.platform == "darwin" else "so"
    # conda's package holds links, and a library finds its own dependencies from its real folder.
    library = (packages / f"torch/lib/libtorch_cpu.{suffix}").resolve(strict=True)
    for_user = packages == Path(site.getusersitepackages()) and sys.prefix == sys.base_prefix
    target = packages if for_user else Path(sysconfig.get_path("platlib"))
    run_path = os.path.relpath(library.parent, target.resolve() / "libatg/lib")
    json.dump({"library": str(library), "run_path": run_path}, sys.stdout)


if __name__ == "__main__":
    main()
