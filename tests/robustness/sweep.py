"""The ways in which a C caller can get one argument wrong, for any function of atg.json."""

import ctypes
from typing import NamedTuple

from robustness.cases import T, make_tensor
from robustness.plausible import SLACK, STRUCTS, RawCall, best_arguments, make_handle
from support.binding import ABI, FUNCTIONS, HANDLES, TYPES, C, pointee, raw

ENUMS = {enum["name"] for enum in ABI["enums"]}
BAD_HANDLES = ("stale", "wrong kind", "made up")
UNKNOWN_CONSTANTS = (99, -5, 2**31 - 1)
# The last is a negative length, cast. The others lie within the array's slack.
LENGTHS = (0, 1, 2, 3, SLACK - 1, 2**64 - 1)


class Misuse(NamedTuple):
    function: str
    parameter: str
    # "value", "element" (the first), "length", "null array", or "field NAME".
    place: str
    value: object
    # Otherwise a result is as good as an error.
    must_fail: bool = False


def _bad_values(type_name):
    return BAD_HANDLES if type_name in HANDLES else UNKNOWN_CONSTANTS if type_name in ENUMS else ()


def _struct_misuses(type_name):
    if type_name == "atg_scalar":
        yield from (("field kind", 99, True), ("field reserved", 1, True))
        return
    for field in STRUCTS[type_name]["fields"]:
        values = (0, 3, 2**64 - 1) if field["name"] == "struct_size" else _bad_values(field["type"])
        if "count" not in field:
            yield from (("field " + field["name"], value, False) for value in values)


def _parameter_misuses(parameter, is_operator):
    type_name, optional = parameter["type"], parameter.get("nullable")
    is_array, is_input = "length" in parameter, parameter["direction"] != "out"
    if is_array:
        yield "null array", None, is_input and (is_operator or not optional)
        yield from (("length", length, False) for length in LENGTHS)
    elif type_name.endswith("*") or not issubclass(TYPES[type_name], ctypes._SimpleCData):
        yield "value", None, not optional
    if not is_input:
        return
    yield from (("value", value, True) for value in _bad_values(type_name))
    if type_name in HANDLES:
        yield "value", None, not optional
    elif type_name == "const char*":
        yield from (("value", text, False) for text in (b"", b"\xff\xfe"))
    elif pointee(type_name) in STRUCTS:
        yield from _struct_misuses(pointee(type_name))
    elif is_array:
        yield from (("element", value, True) for value in _bad_values(pointee(type_name)))
        if pointee(type_name) in (*HANDLES, "const char*"):
            yield "element", None, False


def misuses(function):
    return [
        Misuse(function, parameter["name"], *each)
        for parameter in FUNCTIONS[function]["parameters"]
        for each in _parameter_misuses(parameter, "schema" in FUNCTIONS[function])
    ]


_live_tensor = make_tensor(T((2, 2)))
_live_error = make_handle("atg_error")


def _bad_handle(how, kind):
    if how == "wrong kind":
        return _live_error if kind == "atg_tensor" else _live_tensor._as_parameter_
    if how == "made up":
        return 0x7F1234567890
    if kind == "atg_tensor":
        return make_tensor(T((2, 2)))._as_parameter_
    handle = make_handle(kind) or make_handle("atg_error")
    raw.atg_release(handle)
    return handle


def _apply(misuse, call, parameter):
    name, value = misuse.parameter, misuse.value
    if value in BAD_HANDLES:
        value = _bad_handle(
            value, pointee(parameter["type"]) if "field" not in misuse.place else ""
        )
    if misuse.place == "value":
        call.values[name] = _null(parameter["type"]) if value is None else value
    elif misuse.place == "length":
        call.values[parameter["length"]] = value
    elif misuse.place == "null array":
        call.values |= {name: None, parameter["length"]: 2}
    else:
        if call.values[name] is None:
            call.values[name] = (TYPES[pointee(parameter["type"])] * 1)()
        if "length" in parameter:
            call.values[parameter["length"]] = max(call.values[parameter["length"]], 1)
        if misuse.place == "element":
            call.values[name][0] = value
        else:
            setattr(call.values[name][0], misuse.place.removeprefix("field "), value)


def _null(type_name):
    # ctypes wants a null callback to have the callback's type.
    return None if type_name.endswith("*") else TYPES[type_name]()


def commit(misuse):
    """Makes the wrong call, and checks that it gives the error that is due and leaks nothing."""
    function = FUNCTIONS[misuse.function]
    arguments, accepted = best_arguments(misuse.function)
    call = RawCall(misuse.function, arguments)
    parameter = next(p for p in function["parameters"] if p["name"] == misuse.parameter)
    # The first call has ended the recording, which is then a fault too.
    accepted = accepted and misuse.function != "atg_recording_end"
    # Giving an empty array an element may be wrong in a second way.
    only_fault = accepted and call.values.get(parameter.get("length")) != 0
    _apply(misuse, call, parameter)
    code = call.code()
    if misuse.must_fail and function["returns"] == "atg_error":
        assert code != C.ATG_OK, "it was accepted"
        if only_fault and misuse.value in BAD_HANDLES:
            assert code == C.ATG_ERR_INVALID_HANDLE, f"the code is {code}"
