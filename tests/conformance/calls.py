"""ATen calls as data, and the C function that stands for each operator."""

import dataclasses

import torch

from support.binding import FUNCTIONS, call


def operator_named(key):
    """The operator for a key such as `add.Tensor`."""
    name, _, overload = key.partition(".")
    return getattr(getattr(torch.ops.aten, name), overload or "default")


GENERATED = {name: each["schema"] for name, each in FUNCTIONS.items() if "schema" in each}
C_NAMES = {
    operator_named(schema.removeprefix("aten::").partition("(")[0]): name
    for name, schema in GENERATED.items()
    if call("atg_function_available", name)
}


def leaves(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        return [leaf for each in value for leaf in leaves(each)]
    return [value]


def map_leaves(kind, function, value):
    """Applies the function to the leaves of one type."""
    if isinstance(value, dict):
        return {key: map_leaves(kind, function, each) for key, each in value.items()}
    if isinstance(value, list):
        return [map_leaves(kind, function, each) for each in value]
    return function(value) if isinstance(value, kind) else value


def is_optional(argument):
    return isinstance(argument.type, torch.OptionalType)


def type_of(argument):
    """Such as `List[int]`, whether optional or not."""
    return str(argument.type.getElementType() if is_optional(argument) else argument.type)


def _as_c_means_it(argument, value):
    if type_of(argument) == "Tensor" and isinstance(value, int | float | complex):
        return torch.tensor(value)
    if isinstance(value, list | tuple):
        repeated = type_of(argument) == "List[int]" and len(value) == 1 and argument.N
        return list(value) * (argument.N if repeated else 1)
    return value


@dataclasses.dataclass
class Call:
    operator: torch._ops.OpOverload
    # By the schema's names. One that is absent is left to its default.
    arguments: dict

    @classmethod
    def of(cls, operator, /, *args, **kwargs):
        schema = {each.name: each for each in operator._schema.arguments}
        given = dict(zip(list(schema)[: len(args)], args, strict=True)) | kwargs
        # In C, NULL means the default where there is one.
        kept = (k for k, v in given.items() if v is not None or not schema[k].has_default_value())
        return cls(operator, {name: _as_c_means_it(schema[name], given[name]) for name in kept})

    @property
    def schema(self):
        return self.operator._schema

    @property
    def tensors(self):
        return [each for each in leaves(self.arguments) if isinstance(each, torch.Tensor)]

    @property
    def dtype(self):
        return next((each.dtype for each in self.tensors), self.arguments.get("dtype"))

    def map_tensors(self, function):
        return Call(self.operator, map_leaves(torch.Tensor, function, self.arguments))

    def copy(self):
        """Its tensors have new memory, with the same strides, offsets and sharing."""
        storages = {}
        return self.map_tensors(lambda tensor: _copy_tensor(tensor, storages))

    def __str__(self):
        brief = self.map_tensors(lambda t: f"{t.dtype}{list(t.shape)}").arguments
        return f"{self.operator}({', '.join(f'{name}={each}' for name, each in brief.items())})"


def is_dense(tensor):
    return tensor.layout == torch.strided and not tensor.is_quantized


def _copy_tensor(tensor, storages):
    if not is_dense(tensor):
        return tensor.detach().clone()
    tensor = tensor.resolve_neg()
    storage = tensor.untyped_storage()
    # Holding the original keeps its address from being used again.
    _, copied = storages.setdefault(storage._cdata, (storage, storage.clone()))
    copy = torch.empty(0, dtype=tensor.dtype)
    copy.set_(copied, tensor.storage_offset(), tensor.shape, tensor.stride())
    torch._C._set_conj(copy, tensor.is_conj())
    return copy
