"""Every exported function, given each wrong argument in turn."""

from robustness.isolation import assert_no_faults
from robustness.plausible import RawCall, best_arguments
from robustness.sweep import commit, misuses
from support.binding import FUNCTIONS, C

# After it, a process has nothing more to show.
SWEPT = [function for function in FUNCTIONS if function != "atg_shutdown"]


def test_every_function_survives_every_misuse():
    cases = [misuse for function in SWEPT for misuse in misuses(function)]
    assert len(cases) > 10 * len(SWEPT)
    assert_no_faults(cases, commit)


def test_most_misuses_start_from_a_call_that_works():
    def count(functions):
        accepted = sum(best_arguments(function)[1] for function in functions)
        assert accepted > 0.8 * len(functions), f"{accepted} of {len(functions)}"

    assert_no_faults([SWEPT], count, cpu_seconds=120)


def test_every_fallible_function_is_refused_after_shutdown():
    def shut_down_and_call(functions):
        calls = [RawCall(function, best_arguments(function)[0]) for function in functions]
        assert RawCall("atg_shutdown", {"timeout_ms": 1000}).code() == C.ATG_OK
        assert [each.function for each in calls if each.code() != C.ATG_ERR_SHUT_DOWN] == []

    fallible = [function for function in SWEPT if FUNCTIONS[function]["returns"] == "atg_error"]
    assert_no_faults([fallible], shut_down_and_call, cpu_seconds=120)
