"""Safe Rust must not reach one tensor from two threads."""

import json

from support.paths import ROOT

COPIES = "it copies, in both directions"
BORROWS = "it is done with its tensors when it returns"
# Safe functions that pass a one-thread handle to or from a handle that can change threads.
AUDITED = {
    "atg_cuda_stream_hold": "it marks the memory for the allocator, and keeps no tensor",
    "atg_module_extra_files": "it gives new strings",
    "atg_module_methods": "it gives new strings",
    "atg_module_run": COPIES,
    "atg_nn_prepared_conv": COPIES,
    "atg_nn_prepared_linear": COPIES,
    "atg_nn_prepared_run": BORROWS,
    "atg_nn_prepared_run_in_place": BORROWS,
    "atg_process_group_all_gather": BORROWS,
    "atg_process_group_all_reduce": BORROWS,
    "atg_process_group_average_gradients": BORROWS,
    "atg_process_group_barrier_async": "its work has no tensor",
    "atg_process_group_broadcast": BORROWS,
    "atg_process_group_reduce_scatter": BORROWS,
}


def test_every_safe_crossing_is_audited():
    """To add one, make sure that it shares nothing, or else tag it @unsafe."""
    abi = json.loads((ROOT / "generated/atg.json").read_bytes())
    travels = {each["name"]: each["threads"] != "local" for each in abi["handles"]}
    fields = {each["name"]: each["fields"] for each in abi["structs"]}

    def handles(items):
        for item in items:
            name = item["type"].removeprefix("const ").rstrip("*")
            yield from handles(fields.get(name, []))
            if name in travels and name not in ("atg_string", "atg_generator"):
                yield name

    crossing = {
        each["name"]
        for each in abi["functions"]
        if "schema" not in each
        and not (each.get("typed", {}).get("unsafe") or each.get("typed", {}).get("by_hand"))
        and {travels[name] for name in handles(each["parameters"])} == {True, False}
    }
    assert crossing == set(AUDITED)
