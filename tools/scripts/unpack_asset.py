"""Takes what the examples need out of a downloaded file."""

import argparse
import json
import zipfile
from pathlib import Path


def class_names(config: Path) -> bytes:
    """One line per class, in order, with the first of its synonyms."""
    names = json.loads(config.read_bytes())["id2label"]
    return "".join(names[str(i)].split(",")[0] + "\n" for i in range(len(names))).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["class-names", "member"])
    parser.add_argument("source", type=Path)
    parser.add_argument("destination", type=Path)
    parser.add_argument("--member", help="the path inside a zip file")
    args = parser.parse_args()

    draft = args.destination.with_suffix(".part")
    if args.what == "member":
        draft.write_bytes(zipfile.Path(args.source, args.member).read_bytes())
    else:
        draft.write_bytes(class_names(args.source))
    draft.replace(args.destination)


if __name__ == "__main__":
    main()
