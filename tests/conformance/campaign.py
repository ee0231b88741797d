"""Chooses which calls to compare, within a quota for each function, and keeps the tally."""

import collections
import functools

from conformance import variants
from conformance.aliases import AliasSearch
from conformance.calls import C_NAMES
from conformance.compare import Disagreement, compare

# For each form, the most calls of one function that may give values: in one dtype, and in all.
QUOTAS = {
    "sample": (6, 16),
    "error input": (12, 12),
    "extra": (100, 100),
    "relative": (1, 3),
    "out": (1, 3),
    "resized out": (1, 1),
    "non-contiguous": (1, 1),
    "defaults": (1, 1),
}
# A call that gives no values uses up less of a quota.
COST_WITHOUT_VALUES = 0.25


class Campaign:
    def __init__(self, verbose=False):
        self.verbose = verbose
        self.by_value = set()
        self.by_form = collections.Counter()
        self.refused = 0
        self.disagreements = 0
        self.aliases = AliasSearch()
        self._spent = collections.Counter()
        self._seen = set()

    def _wanted(self, form, dtype, operator):
        in_dtype, in_all = QUOTAS[form]
        within = (
            self._spent[form, operator, dtype] < in_dtype and self._spent[form, operator] < in_all
        )
        return within and operator in C_NAMES

    def _spend(self, form, dtype, operator, cost):
        self._spent[form, operator, dtype] += cost
        self._spent[form, operator] += cost

    def _compare(self, invocation, form, dtype):
        """Gives the Agreement of a call that succeeded, else None."""
        if invocation is None or not self._wanted(form, dtype, invocation.operator):
            return None
        name = C_NAMES[invocation.operator]
        if self.verbose:
            print(f"{form}: {invocation}", flush=True)
        self._spend(form, dtype, invocation.operator, COST_WITHOUT_VALUES)
        self.by_form[form] += 1
        try:
            agreement = compare(invocation)
        except Disagreement as disagreement:
            print(f"FAIL {name} ({form}) {invocation}: {disagreement}", flush=True)
            self.disagreements += 1
            return None
        self.refused += not agreement.succeeded
        if agreement.has_values:
            self._spend(form, dtype, invocation.operator, 1 - COST_WITHOUT_VALUES)
            self.by_value.add(name)
        return agreement if agreement.succeeded else None

    def _vary(self, invocation, dtype):
        for form, derive in (
            ("non-contiguous", variants.non_contiguous),
            ("defaults", variants.with_defaults),
        ):
            if self._wanted(form, dtype, invocation.operator):
                self._compare(derive(invocation), form, dtype)

    def _compare_with_variants(self, invocation, form, dtype):
        if (agreement := self._compare(invocation, form, dtype)) is None:
            return False
        self.aliases.add(invocation)
        self._vary(invocation, dtype)
        for out in ("out", "resized out"):
            wanted = functools.partial(self._wanted, out, dtype)
            for each in variants.out_forms(invocation, agreement.results, wanted, out != "out"):
                if self._compare(each, out, dtype):
                    self._vary(each, dtype)
        return True

    def add(self, invocation, form):
        """Compares a call, and if it succeeds its variants and relatives. Says whether it did."""
        dtype = invocation.dtype
        if not self._wanted(form, dtype, invocation.operator):
            return False
        # Two samples often differ only in their random values.
        summary = str(invocation)
        if form == "sample" and summary in self._seen:
            return False
        self._seen.add(summary)
        if not self._compare_with_variants(invocation, form, dtype):
            return False
        wanted = functools.partial(self._wanted, "relative", dtype)
        for relative in variants.relatives(invocation, wanted):
            self._compare_with_variants(relative, "relative", dtype)
        return True
