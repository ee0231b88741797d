"""Runs cases in forked children, so that a crash is a finding and not the end of the run."""

import ctypes
import faulthandler
import gc
import mmap
import os
import resource
import signal
import tempfile
import traceback
from pathlib import Path

from support.binding import call
from support.paths import BUILD

CPU_SECONDS_PER_CASE = 5
SPARE_ADDRESS_SPACE = 4 << 30

# A forked child has none of its parent's threads.
call("atg_threads_set", 1)
GUARDS = BUILD / "lib" / "libtest_guards.so"
_guards = ctypes.CDLL(str(GUARDS))


class _Progress(ctypes.Structure):
    _fields_ = (("position", ctypes.c_int64), ("complaint", ctypes.c_char * 2000))


def _confine(folder):
    os.chdir(folder)
    faulthandler.disable()
    gc.freeze()
    assert _guards.forbid_sockets() == 0
    pages = int(Path("/proc/self/statm").read_text().split()[0])
    limit = pages * mmap.PAGESIZE + SPARE_ADDRESS_SPACE
    resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _child(cases, run, progress, folder, cpu_seconds):
    try:
        _confine(folder)
        while progress.position < len(cases):
            signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            signal.alarm(40 * cpu_seconds)
            run(cases[progress.position])
            progress.position += 1
    except BaseException as error:
        lines = traceback.format_exception(error, limit=-1)
        progress.complaint = "".join(lines).encode(errors="replace")[-1999:]
    finally:
        os._exit(0)


def faults(cases, run, cpu_seconds=CPU_SECONDS_PER_CASE):
    """Yields (case, what happened) for each case where `run` raises, hangs or ends the process.

    The children work in an empty temporary folder, and cannot open sockets.
    """
    progress = _Progress.from_buffer(mmap.mmap(-1, ctypes.sizeof(_Progress)))
    with tempfile.TemporaryDirectory() as folder:
        while progress.position < len(cases):
            progress.complaint = b""
            if (child := os.fork()) == 0:
                _child(cases, run, progress, folder, cpu_seconds)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            if progress.position < len(cases):
                ending = signal.Signals(-status).name if status < 0 else f"exit status {status}"
                yield (
                    cases[progress.position],
                    progress.complaint.decode(errors="replace") or ending,
                )
                progress.position += 1


def assert_no_faults(cases, run, cpu_seconds=CPU_SECONDS_PER_CASE):
    found = [f"{case}: {what}" for case, what in faults(cases, run, cpu_seconds)]
    assert not found, f"{len(found)} of {len(cases)} cases:\n" + "\n".join(found[:100])
