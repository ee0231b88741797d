"""Usage: fuzz.py FOLDER RUNS. Loads and runs seeded mutations of the folder's programs.

It changes the parsed JSON, since changed bytes would seldom get past the checksums and the parser.
A mutant may be refused in any way but as an internal error, and may not crash.
"""

import collections
import json
import random
import resource
import sys
from pathlib import Path

from modules import load, read_records, write_records
from programs import PROGRAMS

from interop.values import invoke
from support.binding import AtgError, C

ODD_VALUES = [0, 1, 2, -1, -7, 64, 2**31, 2**40, 2**63 - 1, -(2**63), 2**64, 0.5, True, None, ""]


def places(value):
    keys = value if isinstance(value, dict) else range(len(value) if isinstance(value, list) else 0)
    for key in keys:
        if key not in ("metadata", "device"):
            yield value, key
            yield from places(value[key])


def mutate(rng, documents):
    by_key = collections.defaultdict(list)
    for holder, key in places(documents):
        by_key[key].append(holder)
    for _ in range(rng.choice([1, 1, 2, 3])):
        key = rng.choice(
            [*by_key, *[k for k in ("arg", "target", "as_int", 0, 1) if k in by_key] * 6]
        )
        holder, donor = rng.choice(by_key[key]), rng.choice(by_key[key])
        try:
            value, kind = holder[key], rng.random()
            if kind < 0.5:
                holder[key] = json.loads(json.dumps(donor[key]))
            elif kind < 0.6:
                del holder[key]
            elif isinstance(value, str) and value:
                cut = rng.randrange(len(value))
                holder[key] = (
                    value[:cut] + rng.choice(["", "(", "-", "9" * 20, "**", "'"]) + value[cut + 1 :]
                )
            else:
                holder[key] = rng.choice(ODD_VALUES)
        except LookupError:
            continue


def main(folder, runs):
    resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    seeds = [
        (read_records(path), PROGRAMS[path.stem.split("-")[0]]().calls[0])
        for path in sorted(folder.glob("*-*.pt2"))
    ]
    outcomes = collections.Counter()
    for seed in range(runs):
        rng = random.Random(seed)
        records, arguments = rng.choice(seeds)
        documents = json.loads(
            json.dumps({k: v for k, v in records.items() if k.endswith(".json")})
        )
        mutate(rng, list(documents.values()))
        path = write_records(folder / "mutant.pt2", records | documents)
        print(seed, flush=True)
        stage = "refused"
        try:
            module = load(path, unoptimized=seed % 3 == 0)
            stage = "failed"
            invoke(module.forward, *(each.clone() for each in arguments))
            stage = "ran"
        except AtgError as error:
            if error.code == C.ATG_ERR_INTERNAL:
                raise
        outcomes[stage] += 1
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
