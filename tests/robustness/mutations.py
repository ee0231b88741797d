"""Ways to spoil a valid call. Wholly random calls would stop at LibTorch's first check."""

import math

from robustness.cases import Same, T, outputs_of, parameters_of

DTYPES = ("float64", "bfloat16", "float16", "int64", "int32", "uint8", "bool", "complex64")
LAYOUTS = ("transposed", "channels_last", "expanded", "gapped")
WILD_INTEGERS = (0, -1, -7, 40, 2**31 - 1, 2**32 + 1, 2**62, 2**63 - 1, -(2**63))
WILD_REALS = (0.0, -3.0, 1e-30, 0.01, 50.0, 1e30, math.inf, math.nan)


def _with(items, position, item):
    return type(items)((*items[:position], item, *items[position + 1 :]))


def _shapes(shape):
    yield from ((), (0,), (1,), shape[1:], shape[:-1], (1, *shape), (*shape, 1), (*shape, 2))
    yield from (shape[::-1], (math.prod(shape),))
    for axis, size in enumerate(shape):
        yield from (_with(shape, axis, other) for other in (0, 1, max(size - 1, 0), size + 1, 33))


def _tensors(tensor):
    yield from (tensor._replace(shape=shape) for shape in dict.fromkeys(_shapes(tensor.shape)))
    yield from (tensor._replace(dtype=dtype) for dtype in (*DTYPES, "float32"))
    yield from (tensor._replace(layout=layout) for layout in LAYOUTS)
    if tensor.dtype == "float32":
        yield tensor._replace(layout="sparse")
    wild = (-1, -2, 4, 6, 36, 216, 10**12, -(10**12), (0, 1, 999), (1, 3), (3, 0))
    fills = wild if "int" in tensor.dtype else (-3.0, 1.0, 50.0, 1e30, -math.inf, math.nan)
    yield from (tensor._replace(fill=fill) for fill in fills)


def _lists(items):
    yield from ([], items[:1], items[:-1], items + items[-1:], items * 2)
    for position, item in enumerate(items):
        yield from (_with(items, position, other) for other in _others(item))
    if len(items) > 1 and isinstance(items[0], int):
        yield from ([other] * len(items) for other in _others(items[0]))


def _others(value):
    match value:
        case T():
            return _tensors(value)
        case list():
            return _lists(value)
        case bool():
            return [not value]
        case int():
            return [*WILD_INTEGERS, *(x for x in (value - 1, value + 1) if abs(x) < 2**63)]
        case float():
            return WILD_REALS
        case str():
            return ["", "valid", "tanh"]
    return []


# What an argument that the valid call leaves out may be given, by its C type.
_IN_PLACE_OF_NONE = {
    "const double*": WILD_REALS,
    "const int64_t*": WILD_INTEGERS,
    "const atg_scalar*": WILD_REALS,
    "atg_dtype": range(1, 17),
}


def spoilt_values(case, name):
    value, parameter = case.arguments[name], parameters_of(case.function)[name]
    if value is None:
        return list(_IN_PLACE_OF_NONE.get(parameter["type"], ()))
    others = range(1, 17) if parameter["type"] == "atg_dtype" else _others(value)
    return [other for other in others if other != value] + [None] * parameter.get("nullable", 0)


def _everywhere(case, change):
    def apply(value):
        if isinstance(value, list):
            return [apply(each) for each in value]
        return change(value) if isinstance(value, T) else value

    changed = {name: apply(value) for name, value in case.arguments.items()}
    return case.but(**{name: x for name, x in changed.items() if x != case.arguments[name]})


def variants(case):
    """Changes to all tensors at once, which pass the checks that compare one with another."""

    def retype(dtype):
        return lambda x: x._replace(dtype=dtype) if x.dtype == "float32" else x

    def resize(old, new):
        return lambda x: x._replace(shape=tuple(new if size == old else size for size in x.shape))

    tensors = [value for value in case.arguments.values() if isinstance(value, T)]
    sizes = sorted({size for tensor in tensors for size in tensor.shape})
    changes = [
        *(retype(dtype) for dtype in DTYPES),
        *(lambda x, layout=layout: x._replace(layout=layout) for layout in LAYOUTS),
        *(resize(old, new) for old in sizes if old > 1 for new in (0, 1, 17)),
        *(lambda x, start=start: x._replace(shape=x.shape[start:]) for start in (1, 2, 9)),
        lambda x: x._replace(shape=(1, *x.shape)),
    ]
    absent = {
        name: None
        for name, parameter in parameters_of(case.function).items()
        if parameter["type"] == "atg_tensor" and parameter.get("nullable")
    }
    return [_everywhere(case, change) for change in changes] + [case.but(**absent)]


def single_mutations(case):
    singles = (case.but(**{name: x}) for name in case.arguments for x in spoilt_values(case, name))
    tensors = [name for name, value in case.arguments.items() if isinstance(value, T)]
    pairs = ((out, other) for out in outputs_of(case.function) for other in tensors if other != out)
    return [*singles, *variants(case), *(case.but(**{out: Same(other)}) for out, other in pairs)]


def random_mutations(case, random, count):
    """Calls with a variant, or two or three spoilt arguments, or both."""
    starts = variants(case)
    for _ in range(count):
        mutant = random.choice(starts) if random.random() < 0.6 else case
        for _ in range(random.choice((1, 1, 2)) + (mutant is case)):
            name = random.choice(list(case.arguments))
            if values := spoilt_values(mutant if mutant.arguments[name] else case, name):
                mutant = mutant.but(**{name: random.choice(values)})
        if all(math.prod(x.shape) < 10**5 for x in mutant.arguments.values() if isinstance(x, T)):
            yield mutant
