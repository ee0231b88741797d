"""Spoilt calls to the families that docs/safety.md names. Each must give an error or a result.

ATG_FUZZ_SEED and ATG_FUZZ_COUNT (random calls for each valid one) make a longer or another run.
"""

import os
import random
import re

from robustness.cases import Case, operator_of, outputs_of
from robustness.isolation import assert_no_faults, faults
from robustness.mutations import random_mutations, single_mutations
from robustness.valid_calls import CALLS
from support.binding import FUNCTIONS, C

SEED = int(os.environ.get("ATG_FUZZ_SEED", "1"))
COUNT = int(os.environ.get("ATG_FUZZ_COUNT", "40"))
FAMILIES = re.compile(
    r"conv(olution|\d|_t|_d)|pool|softmax|elu|glu|(batch|group|layer|instance|rms|weight)_norm"
    r"|upsample|_loss|entropy|^(lstm|gru|rnn)|shrink|softplus|mish|silu|^hard"
)


def starting_points():
    """The valid calls that have a CPU kernel."""
    for case in CALLS:
        if case.error() is None:
            yield case.with_sized_outputs() if outputs_of(case.function) else case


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


def test_one_spoilt_argument():
    # An `out` form shares its kernel with the plain one, so the random calls cover its inputs.
    cases = [
        mutant
        for case in starting_points()
        for mutant in single_mutations(case)
        if not (outputs := outputs_of(case.function)) or set(outputs) & set(mutant.changed)
    ]
    assert len(cases) > 50_000
    assert_no_faults(cases, Case.error)


def test_several_spoilt_arguments():
    chance = random.Random(SEED)
    cases = [each for case in starting_points() for each in random_mutations(case, chance, COUNT)]
    # Absurd sizes may take long; that is no fault.
    crashes = [f"{case}: {what}" for case, what in faults(cases, Case.error) if what != "SIGPROF"]
    assert not crashes, "\n".join(crashes)
