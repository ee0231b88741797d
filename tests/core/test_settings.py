"""Settings, and what calls leave of themselves in the process. PyTorch shares this LibTorch."""

import contextlib
import ctypes
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from support.binding import TYPES, AtgError, call, raw, to_torch
from support.paths import ROOT

DENORMAL = 1e-40


def options(type_name, **fields):
    return TYPES[type_name](struct_size=ctypes.sizeof(TYPES[type_name]), **fields)


@contextlib.contextmanager
def settings(**fields):
    previous = call("atg_settings_swap", options("atg_settings", **fields))
    try:
        yield
    finally:
        call("atg_settings_swap", previous)


def drain_warnings():
    return [to_torch(each) for each in iter(lambda: call("atg_warning_poll"), None)]


def put_twice():
    """Which of the two values stays is not defined."""
    call("atg_put_", torch.zeros(2), torch.tensor([0, 0]), torch.tensor([1.0, 2.0]))


def test_deterministic_algorithms():
    with settings(deterministic=1):
        assert torch.are_deterministic_algorithms_enabled()
        assert call("atg_settings_swap").deterministic == 1
        assert to_torch(call("atg_empty", [3], torch.float32)).isnan().all()
        with pytest.raises(AtgError, match="does not have a deterministic implementation"):
            put_twice()
    with settings(deterministic=1, deterministic_warn_only=1):
        assert torch.is_deterministic_algorithms_warn_only_enabled()
        put_twice()
        assert "deterministic" in drain_warnings()[-1]
    assert not torch.are_deterministic_algorithms_enabled()
    put_twice()


@pytest.mark.parametrize("field", ["deterministic_warn_only", "flush_denormals", "reserved"])
def test_a_refused_swap_changes_nothing(field):
    with pytest.raises(AtgError, match=f"settings->{field} is 2"):
        call("atg_settings_swap", options("atg_settings", deterministic=1, **{field: 2}))
    assert not torch.are_deterministic_algorithms_enabled()


def test_denormals_are_flushed_in_calls_alone():
    # Enough elements for every kernel thread to get some.
    x = torch.full([300_000], DENORMAL)
    call("atg_threads_set", 3)

    def survivors():
        return int(to_torch(call("atg_add", x, x)).view(torch.int32).count_nonzero())

    with ThreadPoolExecutor(1) as other:
        assert (survivors(), other.submit(survivors).result()) == (len(x), len(x))
        with settings(flush_denormals=1):
            assert (survivors(), other.submit(survivors).result()) == (0, 0)
            assert call("atg_settings_swap").flush_denormals == 1
            assert (x[:1] + x[:1]).view(torch.int32).item() != 0
        assert (survivors(), other.submit(survivors).result()) == (len(x), len(x))


def test_a_host_that_flushes_goes_on_doing_so():
    x = torch.full([1], DENORMAL)
    assert torch.set_flush_denormal(True)
    try:
        with settings(flush_denormals=1):
            call("atg_add", x, x)
        assert (x + x).view(torch.int32).item() == 0
    finally:
        torch.set_flush_denormal(False)


def test_interop_threads_are_set_once():
    with pytest.raises(AtgError, match="count is 0"):
        call("atg_threads_set_interop", 0)
    for _ in range(2):
        call("atg_threads_set_interop", 5)
    assert call("atg_threads_interop") == torch.get_num_interop_threads() == 5
    with pytest.raises(AtgError, match="fixed at 5"):
        call("atg_threads_set_interop", 4)


def test_another_users_warnings_are_not_taken(capfd):
    drain_warnings()
    call("atg_add_out", torch.ones(2), torch.ones(2), None, torch.ones(5))
    assert "was resized" in drain_warnings()[0]
    assert capfd.readouterr().err == ""
    # This route, unlike torch.add, does not bring a handler of Python's.
    torch.ops.aten.add.out(torch.ones(2), torch.ones(2), out=torch.ones(5))
    assert drain_warnings() == []
    assert "was resized" in capfd.readouterr().err


def test_leaving_autocast_restores_its_defaults():
    def defaults():
        return torch.get_autocast_dtype("cpu"), torch.is_autocast_cache_enabled()

    before = defaults()
    mode = call("atg_thread_mode_defaults")
    mode.autocast_cpu = call("atg_tensor_dtype", torch.ones(1).half())
    previous = call("atg_thread_mode_swap", mode)
    assert defaults() == (torch.float16, False)
    call("atg_thread_mode_swap", previous)
    assert defaults() == before == (torch.bfloat16, True)


def test_the_release_is_the_changelogs_latest():
    latest = re.search(r"^## (\d+\.\d+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
    assert re.fullmatch(rf"{re.escape(latest)}\.\d+", raw.atg_version().decode())
