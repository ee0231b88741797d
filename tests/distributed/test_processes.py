"""Ranks in separate processes: with PyTorch's, under a launcher, and when one dies."""

import ctypes
import datetime
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import torch.distributed as dist

from support.binding import call
from support.paths import BIN

TIMEOUT, PEER = "error 9", "error 13"
PATIENT_MS = 120_000
UNDER_LAUNCHER = {"TORCHELASTIC_USE_AGENT_STORE": "True"}


def tell(process, command):
    print(command, file=process.stdin, flush=True)


def answer(process):
    # Gloo greets on stdout in some versions of LibTorch.
    return next(line for line in process.stdout if line.startswith("="))[1:].strip()


def ask_all(processes, command):
    for process in processes:
        tell(process, command)
    return [answer(process) for process in processes]


def assert_ends_quietly(process):
    assert (process.communicate()[1], process.returncode) == ("", 0)


@pytest.fixture
def pair(launch):
    def join(timeout_ms=PATIENT_MS, *arguments, **variables):
        command = [BIN / "distributed_rank", timeout_ms, *arguments]
        ranks = [launch(command, rank, 2, **variables) for rank in range(2)]
        # With no group yet this fails at once, and shows that both have finished loading.
        assert all("error" in each for each in ask_all(ranks, "barrier"))
        assert ask_all(ranks, "join") == ["1 10", "2 20"]
        return ranks

    return join


def serve_store(reserved, **options):
    address, port = reserved.getsockname()
    listener = os.dup(reserved.fileno())
    return dist.TCPStore(address, port, is_master=True, master_listen_fd=listener, **options)


def listening_addresses(process):
    sockets = {str(link.readlink()) for link in Path(f"/proc/{process.pid}/fd").iterdir()}
    for table, family in (("tcp", socket.AF_INET), ("tcp6", socket.AF_INET6)):
        path = Path(f"/proc/{process.pid}/net/{table}")
        for row in path.read_text().splitlines()[1:] if path.exists() else []:
            fields = row.split()
            if fields[3] == "0A" and f"socket:[{fields[9]}]" in sockets:
                yield socket.inet_ntop(family, bytes.fromhex(fields[1].split(":")[0])[::-1])


@pytest.mark.parametrize("arguments", [[], ["127.0.0.1"]], ids=["default", "given"])
def test_listens_only_where_told(pair, arguments):
    first, second = pair(PATIENT_MS, *arguments)
    # The store and Gloo, and then Gloo alone.
    assert list(listening_addresses(first)) == ["127.0.0.1"] * 2
    assert list(listening_addresses(second)) == ["127.0.0.1"]


@pytest.mark.parametrize("our_rank", [0, 1])
def test_computes_with_a_pytorch_rank(launch, reserved, monkeypatch, our_rank):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    ours = launch([BIN / "distributed_rank", PATIENT_MS], our_rank, 2)
    tell(ours, "join")
    rank = 1 - our_rank
    if rank == 0:
        # What init_method builds, but on a socket that is bound to loopback.
        meeting = {"store": dist.PrefixStore("default_pg", serve_store(reserved, world_size=2))}
    else:
        meeting = {"init_method": "tcp://{}:{}".format(*reserved.getsockname())}
    patience = datetime.timedelta(milliseconds=PATIENT_MS)
    dist.init_process_group("gloo", rank=rank, world_size=2, timeout=patience, **meeting)
    answer(ours)

    def both(command, call, *arguments, size=None):
        tell(ours, command)
        tensor = torch.tensor([1.0, 10.0]) * (rank + 1)
        outputs = [torch.empty(size)] if size else []
        call(*outputs, tensor, *arguments)
        return list(map(float, answer(ours).split())), [*outputs, tensor][0].tolist()

    try:
        assert both("all_reduce", dist.all_reduce) == ([3, 30],) * 2
        assert both("average", dist.all_reduce, dist.ReduceOp.AVG) == ([1.5, 15],) * 2
        assert both("broadcast", dist.broadcast, 1) == ([2, 20],) * 2
        assert both("all_gather", dist.all_gather_into_tensor, size=4) == ([1, 10, 2, 20],) * 2
        parts = ([3], [30])
        scattered = both("reduce_scatter", dist.reduce_scatter_tensor, size=1)
        assert scattered == (parts[our_rank], parts[rank])
        both("barrier", lambda _: dist.barrier())
    finally:
        dist.destroy_process_group()
    assert_ends_quietly(ours)


def test_groups_in_turn_share_a_launchers_store(pair, reserved):
    store = serve_store(reserved)
    ranks = pair(**UNDER_LAUNCHER)
    assert store.num_keys() > 0
    assert list(listening_addresses(ranks[0])) == ["127.0.0.1"]
    assert ask_all(ranks, "all_reduce") == ["3 30"] * 2
    assert ask_all(ranks, "join") == ["1 10", "2 20"]
    assert ask_all(ranks, "all_reduce") == ["3 30"] * 2


def test_a_restart_recovers_though_the_launchers_count_differently(launch, reserved):
    """As on two machines, where only the launcher that saw a failure counts it."""
    store = serve_store(reserved)
    command = [BIN / "distributed_rank", PATIENT_MS]
    alone = launch(command, 0, 2, **UNDER_LAUNCHER)
    tell(alone, "join")
    store.wait(["default_pg/0//libatg/members"])
    alone.kill()
    alone.wait()
    ranks = [launch(command, r, 2, TORCHELASTIC_RESTART_COUNT=r, **UNDER_LAUNCHER) for r in (0, 1)]
    assert ask_all(ranks, "join") == ["1 10", "2 20"]
    assert ask_all(ranks, "all_reduce") == ["3 30"] * 2


@pytest.mark.parametrize("dying", [0, 1])
def test_torchrun_recovers_from_a_rank_that_dies_before_joining(reserved, tmp_path, dying):
    script = Path(__file__).with_name("restarted_job.py")
    job = [sys.executable, script, reserved.fileno(), BIN / "distributed_rank", dying, tmp_path]
    subprocess.run(map(str, job), pass_fds=[reserved.fileno()], check=True, timeout=300)
    assert [(tmp_path / rank).read_text().splitlines()[-1] for rank in "01"] == ["= 3 30"] * 2


@pytest.mark.parametrize("ending", ["finalize", "shut_down"])
def test_a_rank_that_exits_completes_its_collectives(pair, ending):
    first, second = pair()
    assert [ask_all([first], "start")[0] for _ in range(3)] == ["1 10"] * 3
    tell(first, ending)
    first.stdin.close()
    with pytest.raises(subprocess.TimeoutExpired):
        first.wait(0.5)
    assert [ask_all([second], "all_reduce")[0] for _ in range(3)] == ["3 30"] * 3
    assert (first.stderr.read(), first.wait()) == ("", 0)


def test_a_group_leaves_the_log_level_as_it_was(reserved):
    level = ctypes.c_int.in_dll(ctypes.CDLL("libc10.so"), "FLAGS_caffe2_log_level")
    before = level.value
    group = call("atg_process_group_new", *reserved.getsockname(), 0, 1)
    call("atg_process_group_barrier", group)
    assert level.value == before


@pytest.mark.parametrize("waiting", [False, True], ids=["idle", "waiting"])
@pytest.mark.parametrize("killed", [0, 1])
def test_a_killed_rank_gives_the_other_an_error(pair, killed, waiting):
    ranks = pair()
    victim, survivor = ranks[killed], ranks[1 - killed]
    assert ask_all(ranks, "all_reduce") == ["3 30"] * 2
    if waiting:
        tell(survivor, "all_reduce")
    victim.kill()
    victim.wait()
    if not waiting:
        tell(survivor, "all_reduce")
    # An error that came only when the timeout had passed would have the other code.
    assert answer(survivor).startswith(f"{PEER} atg_process_group_all_reduce: lost touch")
    assert "the group failed earlier" in ask_all([survivor], "barrier")[0]
    assert_ends_quietly(survivor)


def test_a_frozen_rank_times_the_other_out(pair):
    survivor, victim = pair(4000)
    victim.send_signal(signal.SIGSTOP)
    os.waitpid(victim.pid, os.WUNTRACED)
    (reply,) = ask_all([survivor], "all_reduce")
    assert reply.startswith(TIMEOUT) and "did not answer in 4000 ms" in reply
    assert_ends_quietly(survivor)
