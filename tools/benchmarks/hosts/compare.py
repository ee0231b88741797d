"""Usage: compare.py NAME COMMAND [NAME COMMAND...]

Each command is a peer that answers "relu COUNT" with CPU seconds. They take turns in random order.
Each is compared with the first two.
"""

import random
import statistics
import subprocess
import sys

ROUNDS = 300
CALLS_PER_TURN = 30_000


def nanoseconds_per_call(name: str, peer: subprocess.Popen[str]) -> float:
    assert peer.stdin and peer.stdout
    print("relu", CALLS_PER_TURN, file=peer.stdin, flush=True)
    reply = peer.stdout.readline() or sys.exit(f"{name} ended without an answer")
    return float(reply) / CALLS_PER_TURN * 1e9


def main() -> None:
    pipe = subprocess.PIPE
    peers = {
        name: subprocess.Popen(["bash", "-c", command], stdin=pipe, stdout=pipe, text=True)
        for name, command in zip(sys.argv[1::2], sys.argv[2::2], strict=True)
    }
    for name, peer in peers.items():
        nanoseconds_per_call(name, peer)
    rounds = [
        {
            name: nanoseconds_per_call(name, peers[name])
            for name in random.sample([*peers], len(peers))
        }
        for _ in range(ROUNDS)
    ]
    # Means, so that a host pays for collections that come only once in many turns.
    cost = {name: statistics.mean(costs[name] for costs in rounds) for name in peers}
    print(f"relu on 8 floats, release included: means over {ROUNDS} rounds")
    first, second, *_ = peers
    print(f"{'ns':>16}{'/' + first:>10}{'/' + second:>10}")
    for name, peer in peers.items():
        peer.communicate()
        ns = cost[name]
        print(f"{name:9}{ns:7.0f}{ns / cost[first]:10.2f}{ns / cost[second]:10.2f}")


if __name__ == "__main__":
    main()
