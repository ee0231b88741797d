"""The package's own tests, its examples, and what needs a process to itself."""

import re
from pathlib import Path

import pytest
import torch
from launcher import PACKAGE, printed

from support import tour
from support.installed import DEMO_ARGUMENTS, demo_top_five, top_five
from support.manual import code_blocks
from support.photograph import photograph_ppm  # noqa: F401

# These spend their time compiling Julia code that runs once.
QUICK = "-O0"


def test_own_tests_pass_with_no_deprecation():
    printed(QUICK, "--threads=4", "--depwarn=error", PACKAGE / "test/runtests.jl")


def test_classifies_as_the_c_program_does(photograph_ppm):  # noqa: F811
    output = printed(QUICK, PACKAGE / "examples/classify.jl", *DEMO_ARGUMENTS, photograph_ppm)
    assert top_five(output) == demo_top_five()


def test_generated_functions_agree_with_pytorch(tmp_path):
    expected = tour.prepare(tmp_path)
    printed(QUICK, Path(__file__).with_name("tour.jl"), tmp_path)
    tour.check(tmp_path, expected)


def test_the_manuals_models(tmp_path):
    torch.manual_seed(1)
    layer, x = torch.nn.Linear(3, 2), torch.tensor([[1.0, 0, 2], [2, 1, 2], [3, 0, 0], [4, 1, 0]])
    torch.export.save(torch.export.export(layer, (x,)), tmp_path / "model.pt2")
    (snippet,) = (code for code in code_blocks("docs/julia.md", "julia") if "model.pt2" in code)
    output = printed(QUICK, "-e", f"cd(ARGS[1]); {snippet} foreach(println, [y z])", tmp_path)
    y = layer(x)
    z = torch.relu(2 * y @ torch.tensor([[1.0, -1], [-2, 1]]).T + 1)
    assert [float(line) for line in output.split()] == pytest.approx(
        torch.cat([y, z]).flatten().tolist(), abs=1e-5
    )


def test_trains():
    output = printed(QUICK, PACKAGE / "examples/train.jl")
    assert float(re.search(r"accuracy on new points: ([\d.]+)%", output)[1]) > 95


@pytest.mark.parametrize("make", ["Ops.ones(2^24)", "Tensor(ones(Float32, 2^24))"])
def test_dropped_tensors_of_64_mb_peak_under_1_gb(make):
    program = f"""
        using Atg
        for _ in 1:200; {make}; end
        print(read("/proc/self/status", String))"""
    assert int(re.search(r"VmHWM:\s*(\d+) kB", printed("-e", program))[1]) * 1024 < 10**9


def test_collects_and_exits_while_another_thread_is_in_a_call():
    # Rank 0 waits for a rank that never comes, so that call outlasts the collection.
    program = """
        using Atg, Sockets
        port, listener = listenany(Sockets.localhost, 0); close(listener)
        joining = Threads.@spawn Atg.Collectives.ProcessGroup(
            "127.0.0.1", port; rank=0, world_size=2, timeout_ms=6000)
        serving() = try close(connect(Sockets.localhost, port)); true catch; false end
        while !serving() && !istaskdone(joining); sleep(0.01); end
        GC.gc(false)
        print(serving())
        x, w = Ops.ones((8, 32, 64, 64)), Ops.ones((32, 32, 3, 3))
        running = Base.Event()
        Threads.@spawn while true; free!(Ops.conv2d(x, w)); notify(running); end
        wait(running)"""
    assert printed("--threads=2,1", "-e", program) == "true"
