"""Compares generated/atg.json with tools/ledger/released.tsv, the record of the released ABI."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
# What is promised of each (kind, name).
Facts = dict[tuple[str, str], str]

HEADING = "# The released ABI: kind, name, promise. Only `tools/released-abi record` writes it.\n"
VERSION = ("version", "ATG_ABI_VERSION")
GROWS = " or more"


def spell_parameter(parameter: Json, with_nullable: bool, with_aliases: bool) -> str:
    text = f"{parameter['type']} {parameter['name']}"
    if parameter["direction"] != "in":
        text = f"{parameter['direction']} {text}"
    if parameter["ownership"] in ("owned", "retained"):
        text = f"{parameter['ownership']} {text}"
    if with_nullable and parameter["nullable"]:
        text += "?"
    for key in ("length", "size", "aliases") if with_aliases else ("length", "size"):
        text += f" {key}:{parameter[key]}" if key in parameter else ""
    return text + (f" = {json.dumps(parameter['default'])}" if "default" in parameter else "")


def function_facts(kind: str, function: Json) -> Iterator[tuple[str, str, str]]:
    name, operator = function["name"], function.get("schema", "").partition("(")[0]
    # A hand-written function may come to accept NULL, so there each is a promise of its own.
    may_relax = kind == "function" and not operator
    # Sharing that a schema does not mark is an observation, which a later release may add to.
    marked = not operator or "Tensor(" in function["schema"].rpartition(") -> ")[2]
    parameters = ", ".join(
        spell_parameter(each, not may_relax, marked) for each in function["parameters"]
    )
    signature = f"ATG_{function['since']} {function['returns']} ({parameters}) {operator}"
    yield kind, name, signature.rstrip()
    if may_relax:
        for each in function["parameters"]:
            if each["nullable"] and each["direction"] != "out":
                yield "nullable", f"{name}.{each['name']}", "may be NULL"
        # Hosts choose their calling convention by these two.
        if not function["may_block"]:
            yield "accessor", name, "does not block"
        if not function["calls_back"]:
            yield "leaf", name, "does not call back"


def struct_facts(struct: Json) -> Iterator[tuple[str, str, str]]:
    extensible = struct["fields"][0]["name"] == "struct_size"
    yield "struct", struct["name"], f"{struct['size']} bytes{GROWS if extensible else ''}"
    for field in struct["fields"]:
        count = f"[{field['count']}]" if "count" in field else ""
        promise = (
            f"{field['offset']}: {field['type']}{count} = {json.dumps(field.get('default', 0))}"
        )
        yield "field", f"{struct['name']}.{field['name']}", promise


def facts_of(abi: Json) -> Facts:
    rows = [(*VERSION, str(abi["abi_version"]))]
    rows += [("type", each["name"], each["type"]) for each in abi["handles"] + abi["enums"]]
    for each in abi["constants"]:
        value = "any value" if each.get("changes") else each["value"]
        rows.append(("constant", each["name"], f"{value} {each.get('enum', '')}".rstrip()))
    for each in abi["structs"]:
        rows += struct_facts(each)
    for kind in ("callback", "function"):
        for each in abi[f"{kind}s"]:
            rows += function_facts(kind, each)
    return {(kind, name): promise for kind, name, promise in rows}


def read_facts(path: Path) -> Facts:
    facts = {}
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if line and not line.startswith("#"):
            if len(columns := line.split("\t")) != 3:
                raise ValueError(f"{path}: expected three columns, separated by tabs: {line}")
            facts[columns[0], columns[1]] = columns[2]
    if VERSION not in facts:
        raise ValueError(f"{path} records no ABI version")
    return facts


def number_in(promise: str) -> int:
    """The number that a version, size, offset or signature begins with."""
    return int(promise.split()[0].removeprefix("ATG_").rstrip(":"))


def broken_promises(released: Facts, current: Facts) -> Iterator[str]:
    for (kind, name), promise in released.items():
        now = current.get((kind, name))
        if now is None:
            yield f"{kind} {name} has vanished; it was {promise}"
        elif kind == "version" or (promise.endswith(GROWS) and now.endswith(GROWS)):
            if number_in(now) < number_in(promise):
                yield f"{kind} {name} has shrunk from {promise} to {now}"
        elif now != promise:
            yield f"{kind} {name} has changed\n  was {promise}\n  now {now}"
    for kind, name in sorted(current.keys() - released.keys()):
        # An old caller's padding holds anything, and its struct_size covers it.
        size = released.get(("struct", name.partition(".")[0])) if kind == "field" else None
        if size is not None and number_in(current[kind, name]) < number_in(size):
            yield f"field {name} lies within the released {number_in(size)} bytes of its struct"


def version_faults(released: Facts, current: Facts) -> Iterator[str]:
    """A host tells what a library has by its version, so a released version never gains."""
    added, old, new = sorted(current.keys() - released.keys()), released[VERSION], current[VERSION]
    if added and int(new) <= int(old):
        yield from (f"{kind} {name} is new" for kind, name in added if kind != "function")
        yield f"ABI version {old} is released, so additions need ATG_ABI_VERSION {int(old) + 1}"
    for kind, name in added:
        if kind == "function" and not int(old) < number_in(current[kind, name]) <= int(new):
            yield f"function {name} is new, so it needs `@since {max(int(new), int(old) + 1)}`"


def check(released: Facts, current: Facts, allow_additions: bool) -> list[str]:
    faults = list(broken_promises(released, current))
    if not allow_additions:
        faults += version_faults(released, current)
        if int(current[VERSION]) > (unrecorded := int(released[VERSION]) + 1):
            faults.append(f"ABI version {unrecorded} was never recorded, so no later one can open")
    return faults


def record(path: Path, current: Facts) -> list[str]:
    if path.exists():
        released = read_facts(path)
        if faults := [*broken_promises(released, current), *version_faults(released, current)]:
            return faults
    rows = (f"{kind}\t{name}\t{promise}\n" for (kind, name), promise in sorted(current.items()))
    partial = path.with_suffix(".part")
    partial.write_text(HEADING + "".join(rows), encoding="utf-8")
    partial.replace(path)
    return []


def run(options: argparse.Namespace) -> list[str]:
    path = options.root / "tools" / "ledger" / "released.tsv"
    if options.command == "version":
        print(read_facts(path)[VERSION])
        return []
    current = facts_of(json.loads((options.root / "generated" / "atg.json").read_bytes()))
    if options.command == "record":
        return record(path, current)
    return check(read_facts(path), current, options.allow_additions)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/released-abi", description=__doc__)
    parser.add_argument("command", choices=["check", "record", "version"])
    parser.add_argument("--allow-additions", action="store_true", help="check: ignore what is new")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2])
    try:
        faults = run(parser.parse_args())
    except (OSError, ValueError) as error:
        faults = [str(error)]
    for fault in faults:
        print(f"released-abi: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
