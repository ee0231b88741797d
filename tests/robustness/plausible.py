"""Arguments for any function of atg.json, guessed from types and names until a call succeeds."""

import ctypes
import functools

from robustness.cases import T, operator_of, outputs_of, parameters_of, realise
from robustness.valid_calls import CALLS
from support.binding import ABI, FUNCTIONS, HANDLES, TYPES, C, _bind, _to_c, pointee, raw

STRUCTS = {struct["name"]: struct for struct in ABI["structs"]}
# Every array has room for this many more elements than its length says.
SLACK = 8
# The shape, the dtype, an integer, and the length of a list.
GUESSES = (
    ((2, 2), "float32", 1, 1),
    ((2, 2), "float32", 2, 2),
    ((2,), "float32", 0, 1),
    ((2, 2), "int64", 1, 2),
    ((2, 2, 2), "float32", 1, 3),
    ((2, 2), "complex64", 0, 2),
    ((2,), "int64", 0, 0),
    ((), "float32", 0, 0),
    ((2, 2, 2, 2), "float32", 1, 2),
)

_VALID = {case.function: case.arguments for case in reversed(CALLS)}
_CONSTANTS = {each.get("enum"): each["value"] for each in reversed(ABI["constants"])}
_CONSTANTS["atg_dtype"] = C.ATG_FLOAT32
_CALLBACKS = {each["name"]: TYPES[each["name"]](lambda *_: 0) for each in ABI["callbacks"]}
_MEMORY = ctypes.create_string_buffer(4096)
_NOT_A_HANDLE = 0xDEAD


def _struct(type_name):
    value = TYPES[type_name]()
    for field in STRUCTS[type_name]["fields"]:
        if isinstance(field.get("default"), int | float):
            setattr(value, field["name"], field["default"])
    if hasattr(value, "struct_size"):
        value.struct_size = ctypes.sizeof(value)
    return value


def _element(type_name, name, guess):
    shape, dtype, integer, _ = guess
    if type_name == "atg_tensor":
        if name in ("index", "indices"):
            return T(shape, "int64", 0)
        return T(shape, "bool" if name in ("mask", "condition") else dtype, (2, 1, 1, 1))
    if type_name in HANDLES:
        return make_handle(type_name)
    if type_name in STRUCTS and type_name != "atg_scalar":
        return _struct(type_name)
    # The text is a relative path at worst, and the children have a folder of their own.
    plain = {"const char*": "sweep", "bool": False, "double": 0.5, "size_t": 0}
    return (plain | _CONSTANTS | _CALLBACKS).get(type_name, integer)


def _argument(function, parameter, guess):
    type_name, name = parameter["type"], parameter["name"]
    if "void*" in type_name:
        return ctypes.addressof(_MEMORY)
    if name == "nbytes":
        return 4
    if name in outputs_of(function) and type_name == "atg_tensor":
        return T((0,), "int64" if name == "indices" else guess[1])
    is_text = type_name == "const char*"
    if "length" in parameter and not is_text:
        return [_element(pointee(type_name), name, guess) for _ in range(guess[3])]
    if parameter.get("nullable") and (is_text or type_name in _CONSTANTS):
        return None
    return _element(type_name if is_text else pointee(type_name), name, guess)


class RawCall:
    """A call's C arguments by name, to be changed freely before it is made."""

    def __init__(self, function, arguments):
        self.function, self.values, self.results, self.keep = function, {}, [], []
        inputs = parameters_of(function)
        realised = {
            name: realise(x, inputs[name]["direction"] != "in") for name, x in arguments.items()
        }
        given = _bind(function, (), realised)
        for parameter in FUNCTIONS[function]["parameters"]:
            name, type_name = parameter["name"], parameter["type"]
            if parameter["direction"] == "out":
                self.values[name] = self._result(parameter)
                continue
            value = given.get(name, SLACK)
            if isinstance(value, list):
                value = value + (value[-1:] or [None]) * SLACK
            self.values[name] = _to_c(value, type_name, self.keep)

    def _result(self, parameter):
        type_name = pointee(parameter["type"])
        if type_name in STRUCTS:
            return ctypes.pointer(_struct(type_name))
        if type_name not in HANDLES or "length" in parameter:
            cell = (ctypes.c_void_p * 512)()
        else:
            cell = (ctypes.c_void_p * 1)(_NOT_A_HANDLE)
        if type_name in HANDLES:
            self.results.append((parameter["name"], type_name, cell))
        return cell

    def make(self):
        """Gives the error's code or ATG_OK, and the (type, handle) of each result to release."""
        returned = getattr(raw, self.function)(*self.values.values())
        if self.function.startswith("atg_recording_"):
            _leave_recording()
        code = C.ATG_OK
        if FUNCTIONS[self.function]["returns"] == "atg_error" and returned:
            code, message = raw.atg_error_code(returned), raw.atg_error_message(returned)
            raw.atg_release(returned)
            assert message.startswith(self.function.encode()) or code == C.ATG_ERR_OUT_OF_MEMORY
        handles = [
            (type_name, handle)
            for name, type_name, cell in self.results
            if self.values[name] is cell
            for handle in cell
            if handle
        ]
        assert not (code and handles), "a failed call left a result that is not NULL"
        return code, handles

    def code(self):
        """Makes the call, releases its results, and fails if a handle is left over."""
        before = raw.atg_live_handles()
        code, handles = self.make()
        for _, handle in handles:
            raw.atg_release(handle)
        assert raw.atg_live_handles() <= before, "the call leaked a handle"
        return code


def _guesses(function):
    parameters = parameters_of(function).items()
    # Every list of an operator is nullable, so that says nothing of whether it is needed.
    optional = [
        name
        for name, parameter in parameters
        if parameter.get("nullable") and ("kind" not in parameter or "length" not in parameter)
    ]
    for left_out in ({}, dict.fromkeys(optional)) if optional else ({},):
        for guess in GUESSES:
            yield {name: _argument(function, each, guess) for name, each in parameters} | left_out


@functools.lru_cache(maxsize=1)
def best_arguments(function):
    """Arguments, and whether the function accepts them."""
    for arguments in [_VALID[function]] if function in _VALID else _guesses(function):
        if (code := RawCall(function, arguments).code()) in (C.ATG_OK, C.ATG_ERR_UNSUPPORTED):
            return arguments, code == C.ATG_OK
    return next(_guesses(function)), False


# An open recording would see every later call on this thread.
def _leave_recording():
    raw.atg_release(raw.atg_recording_set_current(None))


def _makers(kind):
    # The fewer the inputs, the likelier and the cheaper a guess.
    for name, function in sorted(FUNCTIONS.items(), key=lambda item: len(item[1]["parameters"])):
        types = [parameter["type"] for parameter in function["parameters"]]
        if kind + "*" in types and kind not in types and not operator_of(name):
            yield name


_unobtainable = set()
_last_maker = {}


def make_handle(kind):
    """A new handle that is never released for the caller, or None if no guess gives one."""
    if kind == "atg_error":
        return raw.atg_relu(None, None)
    if kind in _unobtainable:
        return None
    # While it is sought, so that makers which need each other's kinds do not recurse for ever.
    _unobtainable.add(kind)
    for function in [_last_maker[kind]] if kind in _last_maker else _makers(kind):
        for arguments in _guesses(function):
            if handle := dict(RawCall(function, arguments).make()[1]).get(kind):
                _unobtainable.remove(kind)
                _last_maker[kind] = function
                return handle
    return None
