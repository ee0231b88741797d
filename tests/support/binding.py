"""libatg through ctypes, built from atg.json alone.

`raw.atg_f` is the C function with its prototype. `call("atg_f", ...)` takes the arguments that are
neither results nor lengths, converts them, and raises AtgError or returns the results.
"""

import ctypes
import itertools
import json
import types

import torch

from support.paths import LIBRARY, ROOT

ABI = json.loads((ROOT / "generated" / "atg.json").read_bytes())
FUNCTIONS = {function["name"]: function for function in ABI["functions"]}
HANDLES = {handle["name"] for handle in ABI["handles"]}
C = types.SimpleNamespace(**{each["name"]: each["value"] for each in ABI["constants"]})

# Gains the ABI's handles, enums, callbacks and structs below.
TYPES = {
    "void": None,
    "bool": ctypes.c_bool,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    "const char*": ctypes.c_char_p,
    **{f"{u}int{n}_t": getattr(ctypes, f"c_{u}int{n}") for u in ("", "u") for n in (8, 32, 64)},
}


def ctype(name):
    return ctypes.c_void_p if name.endswith("*") and name not in TYPES else TYPES[name]


def pointee(name):
    inner = name.removesuffix("*")
    return "const char*" if "char*" in inner else inner.removeprefix("const ")


def _signature(function):
    return ctype(function["returns"]), *(ctype(each["type"]) for each in function["parameters"])


def _struct(struct):
    fields = [
        (f["name"], ctype(f["type"]) * f["count"] if "count" in f else ctype(f["type"]))
        for f in struct["fields"]
    ]
    return type(struct["name"], (ctypes.Structure,), {"_fields_": fields})


TYPES |= dict.fromkeys(HANDLES, ctypes.c_void_p)
TYPES |= {enum["name"]: TYPES[enum["type"]] for enum in ABI["enums"]}
TYPES |= {each["name"]: ctypes.CFUNCTYPE(*_signature(each)) for each in ABI["callbacks"]}
TYPES |= {struct["name"]: _struct(struct) for struct in ABI["structs"]}

raw = ctypes.CDLL(str(LIBRARY))
for _name, _function in FUNCTIONS.items():
    getattr(raw, _name).restype, *_parameters = _signature(_function)
    getattr(raw, _name).argtypes = _parameters


class AtgError(Exception):
    def __init__(self, code, message, category):
        super().__init__(message)
        self.code, self.category = code, category


def check(error):
    if error:
        code, message = raw.atg_error_code(error), raw.atg_error_message(error)
        category = raw.atg_error_category(error)
        raw.atg_release(error)
        raise AtgError(code, message.decode(errors="replace"), category)


class Handle:
    """Owns a handle, and can be passed to `raw` functions."""

    def __init__(self, value, type_name):
        self._as_parameter_ = value
        self.type_name = type_name

    def __del__(self, release=raw.atg_release):
        release(self._as_parameter_)


def _torch_constants(enum, prefix):
    names = (each["name"] for each in ABI["constants"] if each.get("enum") == enum)
    found = {name: getattr(torch, name.removeprefix(prefix).lower(), None) for name in names}
    return {value: getattr(C, name) for name, value in found.items() if value is not None}


DTYPES = _torch_constants("atg_dtype", "ATG_")
TORCH_DTYPES = {number: dtype for dtype, number in DTYPES.items()}
CONSTANTS = {
    **DTYPES,
    **_torch_constants("atg_layout", "ATG_LAYOUT_"),
    **_torch_constants("atg_memory_format", "ATG_MEMORY_FORMAT_"),
    torch.contiguous_format: C.ATG_MEMORY_FORMAT_CONTIGUOUS,
    torch.preserve_format: C.ATG_MEMORY_FORMAT_PRESERVE,
}

_lent = {}
_tickets = itertools.count()


def to_handle(tensor):
    """A handle over a dense CPU tensor's own memory, with its strides, offset and lazy views."""
    if tensor.is_conj():
        return call("atg_conj", tensor.conj())
    tensor = tensor.resolve_neg()
    while (notice := call("atg_notice_queue_poll", _notices))[0]:
        del _lent[notice[1]]
    storage, ticket = tensor.untyped_storage(), next(_tickets)
    count = storage.nbytes() // tensor.element_size()
    whole = call(
        "atg_tensor_borrow_queued",
        *(storage.data_ptr(), storage.nbytes(), [count], None, tensor.dtype, None),
        *(_notices, ticket),
    )
    _lent[ticket] = storage
    view = call("atg_as_strided", whole, tensor.shape, tensor.stride(), tensor.storage_offset())
    return call("atg_detach", view)


def to_bytes(string):
    data, size = ctypes.c_void_p(), ctypes.c_size_t()
    check(raw.atg_string_data(ctypes.byref(data), ctypes.byref(size), string))
    return ctypes.string_at(data, size.value)


def to_torch(value):
    """Results with every tensor, tensor list, string and scalar copied into Python's own."""
    if isinstance(value, tuple):
        return tuple(map(to_torch, value))
    if isinstance(value, TYPES["atg_scalar"]):
        unsigned = value.i % 2**64
        return (value.i, value.re, bool(value.i), complex(value.re, value.im), unsigned)[value.kind]
    if not isinstance(value, Handle):
        return value
    if value.type_name == "atg_string":
        return to_bytes(value).decode()
    if value.type_name == "atg_tensor_list":
        size = call("atg_tensor_list_size", value)
        return [to_torch(call("atg_tensor_list_get", value, i)) for i in range(size)]
    shape = (ctypes.c_int64 * call("atg_tensor_ndim", value))()
    check(raw.atg_tensor_shape(shape, len(shape), value))
    tensor = torch.empty(tuple(shape), dtype=TORCH_DTYPES[call("atg_tensor_dtype", value)])
    check(raw.atg_tensor_read(tensor.data_ptr(), tensor.nbytes, value, C.ATG_DEFAULT))
    return tensor


def scalar(number):
    make = TYPES["atg_scalar"]
    if isinstance(number, complex):
        return make(kind=C.ATG_SCALAR_COMPLEX, re=number.real, im=number.imag)
    if isinstance(number, float):
        return make(kind=C.ATG_SCALAR_REAL, re=number)
    if isinstance(number, bool):
        return make(kind=C.ATG_SCALAR_BOOL, i=number)
    return make(kind=C.ATG_SCALAR_UINT if number >= 2**63 else C.ATG_SCALAR_INT, i=number)


def _to_c_value(value, type_name, keep):
    if isinstance(value, torch.Tensor):
        value = to_handle(value)
    keep.append(value)
    if isinstance(value, Handle):
        return value._as_parameter_
    if type_name == "atg_scalar" and isinstance(value, int | float | complex):
        return scalar(value)
    if type_name == "atg_device" and isinstance(value, str | torch.device):
        return call("atg_device_parse", str(value))
    if isinstance(value, torch.dtype | torch.layout | torch.memory_format):
        return CONSTANTS[value]
    if type_name == "const char*" and value is not None and not isinstance(value, bytes):
        return str(value).encode()
    if type_name == "atg_scalar" and value is None:
        return scalar(0)
    # Zero is NULL or ATG_DEFAULT.
    return ctype(type_name)().value if value is None and type_name != "void*" else value


def _to_c(value, type_name, keep):
    if type_name.endswith("*") and type_name not in ("const char*", "void*", "const void*"):
        if value is None:
            return None
        inner = pointee(type_name)
        items = value if isinstance(value, list | tuple) else [value]
        items = [_to_c_value(item, inner, keep) for item in items]
        # One spare element keeps an empty list from being NULL.
        return (ctype(inner) * (len(items) + 1))(*items)
    return _to_c_value(value, type_name, keep)


def _from_c(cell, type_name):
    if type_name in HANDLES:
        return Handle(cell.value, type_name) if cell.value else None
    return cell if isinstance(cell, ctypes.Structure) else cell.value


def inputs_of(name):
    """The parameters that `call` takes. A byte count is one of them; other lengths are not."""
    parameters = FUNCTIONS[name]["parameters"]
    lengths = {each.get("length") for each in parameters if "void*" not in each["type"]}
    return [p for p in parameters if p["direction"] != "out" and p["name"] not in lengths]


def _bind(name, args, kwargs):
    inputs = inputs_of(name)
    given = dict(zip((each["name"] for each in inputs[: len(args)]), args, strict=True))
    for each in inputs[len(args) :]:
        key = each.get("schema_name", each["name"])
        # What is passed by value has no "not given", so its default is the binding's to supply.
        by_value = each["type"] in ("int64_t", "double", "bool")
        given[each["name"]] = kwargs.pop(key, each.get("default") if by_value else None)
    if kwargs:
        raise TypeError(f"{name} has no parameter {', '.join(kwargs)}")
    for each in inputs:
        if "length" in each and "void*" not in each["type"]:
            value = given[each["name"]]
            length = len(value) if isinstance(value, list | tuple) else int(value is not None)
            given[each["length"]] = max(given.get(each["length"], 0), length)
    return given


def call(name, /, *args, **kwargs):
    given, keep, c_args, results = _bind(name, args, kwargs), [], [], []
    for each in FUNCTIONS[name]["parameters"]:
        if each["direction"] == "out":
            cell = ctype(pointee(each["type"]))()
            if hasattr(cell, "struct_size"):
                cell.struct_size = ctypes.sizeof(cell)
            results.append((cell, pointee(each["type"])))
            c_args.append(ctypes.byref(cell))
        else:
            c_args.append(_to_c(given[each["name"]], each["type"], keep))
    check(getattr(raw, name)(*c_args))
    values = tuple(_from_c(*result) for result in results)
    return values[0] if len(values) == 1 else values or None


_notices = call("atg_notice_queue_new")
