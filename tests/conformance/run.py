"""Compares libatg's generated functions with PyTorch."""

import argparse
import faulthandler
import re
import sys
import warnings
from pathlib import Path

import torch

from conformance import opinfo
from conformance.calls import C_NAMES, GENERATED
from conformance.campaign import Campaign
from conformance.extra_calls import extra_calls

# The functions that no call reaches. The list may shrink, but not grow.
NOT_REACHED = set(Path(__file__).with_name("not_reached.txt").read_text().split())
ACTIVATIONS = (
    "celu|elu|gelu|glu|hardshrink|hardsigmoid|hardswish|hardtanh|mish|prelu|relu6?|rrelu|selu|"
    "sigmoid|silu|softplus|softshrink|tanh|threshold"
)
# Every function of these families must be reached, if it runs on the CPU.
FAMILIES = re.compile(
    rf"conv|pool|softmax|upsample|_(batch|group|instance|layer|rms|weight)_norm|"
    rf"(?<!_rnn)_({ACTIVATIONS})(_|$)"
)
# These leave their result's values undefined, so they do not count as compared by value.
UNDEFINED_VALUES = re.compile(r"atg_(new_)?empty")


def runs_on_cpu(operator):
    has_kernel = torch._C._dispatch_has_computed_kernel_for_dispatch_key
    return any(has_kernel(operator.name(), key) for key in ("CPU", "QuantizedCPU"))


def make_repeatable():
    torch.set_num_threads(1)
    # It also fills new memory, so that what a kernel leaves unwritten is the same on both sides.
    torch._C._set_deterministic_algorithms(True, warn_only=True)


def run(campaign, pattern):
    """Gives the extra calls that did not succeed."""
    for info in (each for each in opinfo.infos() if re.search(pattern, each.name)):
        for invocation in opinfo.sample_calls(info):
            campaign.add(invocation, "sample")
        for invocation in opinfo.error_calls(info):
            campaign.add(invocation, "error input")
    chosen = (each for each in extra_calls() if re.search(pattern, f"extra {each.operator}"))
    return [each for each in chosen if not campaign.add(each, "extra")]


def coverage_faults(reached):
    for name in sorted(NOT_REACHED & reached):
        print(f"{name} is now compared; take it out of not_reached.txt")
    for name in sorted(GENERATED.keys() - reached - NOT_REACHED):
        yield f"{name} is not compared; add a call to extra_calls.py"
    for operator, name in C_NAMES.items():
        if name not in reached and FAMILIES.search(name) and runs_on_cpu(operator):
            yield f"{name} runs on the CPU and must be compared; add a call to extra_calls.py"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regex for OpInfo names, or `extra`")
    parser.add_argument("--verbose", action="store_true", help="print each call before making it")
    options = parser.parse_args()
    faulthandler.enable()
    warnings.simplefilter("ignore")
    make_repeatable()

    campaign = Campaign(options.verbose)
    faults = [f"an extra call does not succeed: {each}" for each in run(campaign, options.only)]
    faults += (
        f"tools/ledger/aliases.txt lacks: {each}" for each in campaign.aliases.missing_lines()
    )
    reached = {name for name in campaign.by_value if not UNDEFINED_VALUES.match(name)}
    if not options.only:
        faults += coverage_faults(reached)
    for fault in faults:
        print(f"FAIL {fault}")
    forms = ", ".join(f"{count} {form}" for form, count in campaign.by_form.items())
    print(f"{campaign.by_form.total()} calls ({forms}); both sides refuse {campaign.refused}")
    print(
        f"{len(reached)} of {len(GENERATED)} generated functions compared by value with PyTorch "
        f"{torch.__version__}; {campaign.disagreements} calls disagree"
    )
    return 1 if faults or campaign.disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
