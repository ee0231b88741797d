"""Prints a folder of the libatg that is installed here."""

import argparse
from pathlib import Path

FOLDERS = {
    "--libdir": ("lib", "the library's folder, for ATG_LIBRARY_DIR"),
    "--pkgconfigdir": ("lib/pkgconfig", "the folder for PKG_CONFIG_PATH"),
    "--cmakedir": ("lib/cmake/atg", "the folder for CMake's atg_DIR"),
}

parser = argparse.ArgumentParser(prog="python -m libatg", description=__doc__)
choice = parser.add_mutually_exclusive_group(required=True)
for option, (folder, purpose) in FOLDERS.items():
    choice.add_argument(option, dest="folder", action="store_const", const=folder, help=purpose)
print(Path(__file__).parent / parser.parse_args().folder)
