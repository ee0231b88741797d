"""Short runs of the two searches in fuzzer/.

ATG_FUZZ_SEED and ATG_FUZZ_COUNT (calls for each operator) make another run, or a longer one.
"""

import os
import re
import subprocess

from conformance.calls import C_NAMES
from robustness.cases import operator_of
from robustness.isolation import GUARDS, assert_no_faults
from robustness.valid_calls import CALLS
from support.binding import FUNCTIONS, C
from support.paths import BIN, BUILD, ROOT

SEED = os.environ.get("ATG_FUZZ_SEED", "1")
COUNT = int(os.environ.get("ATG_FUZZ_COUNT", "100"))
CPU_SECONDS_FOR_A_HANG = 5
FAMILIES = re.compile(
    r"conv(olution|\d|_t|_d)|pool|softmax|elu|glu|(batch|group|layer|instance|rms|weight)_norm"
    r"|upsample|_loss|entropy|^(lstm|gru|rnn)|shrink|softplus|mish|silu|^hard"
)


def search(kind, steps, folder):
    """Fails on any fault, and gives the counts of what was done."""
    files = ROOT / "generated" / "atg.json", BUILD / "tests" / "robustness"
    command = [BIN / "fuzzer", kind, *files, SEED, str(steps), str(CPU_SECONDS_FOR_A_HANG)]
    environment = os.environ | {"LD_PRELOAD": GUARDS.name, "LD_LIBRARY_PATH": str(GUARDS.parent)}
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    output = run.stdout.decode(errors="replace")
    print(output)
    assert run.returncode == 0, output + run.stderr.decode(errors="replace")[-2000:]
    return {name: int(total) for name, total in re.findall(r"^COUNT (.*): (\d+)$", output, re.M)}


def test_every_function_of_the_families_has_a_valid_call():
    members = {function for function in FUNCTIONS if FAMILIES.search(operator_of(function))}
    assert len(members) > 300
    # These need packed weights, which no exported function makes.
    members -= {
        function for function in members if re.fullmatch(r"atg_quantized_\w+_cell", function)
    }
    assert members - {case.function for case in CALLS} == set()


def test_no_valid_call_is_refused():
    def run(case):
        error = case.error()
        assert error is None or error[0] == C.ATG_ERR_UNSUPPORTED, error

    assert_no_faults(CALLS, run)


def test_spoilt_calls_give_an_error_or_a_result(tmp_path):
    counts = search("calls", COUNT, tmp_path)
    assert counts["calls"] == COUNT * len(C_NAMES)
    assert counts["operators with a call that succeeded"] > 0.93 * len(C_NAMES)
    for route in ("C function", "by name", "TorchScript", "backward passes that succeeded"):
        assert counts[route] > counts["calls"] / 50


def test_other_layouts_give_the_values_of_the_contiguous_call(tmp_path):
    steps = COUNT // 4
    counts = search("layouts", steps, tmp_path)
    assert counts["operators"] == len(C_NAMES)
    assert counts["comparisons"] > steps * len(C_NAMES) / 3
    assert counts["comparisons of gradients"] > steps * len(C_NAMES) / 10
