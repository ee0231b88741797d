"""Copies tensors into libatg and observes tensors on both sides, through the C ABI alone."""

import ctypes
import dataclasses

import torch

from conformance.calls import is_dense
from support.binding import CONSTANTS, TORCH_DTYPES, C, call, check, raw, to_torch

QUANTIZED = {C.ATG_QINT8, C.ATG_QUINT8, C.ATG_QINT32, C.ATG_QUINT4X2, C.ATG_QUINT2X4}


class Sender:
    """Tensors that share memory do so after sending too. Unlike borrowed ones, they can grow."""

    def __init__(self):
        self._storages = {}

    def send(self, value):
        if isinstance(value, list):
            return [self.send(each) for each in value]
        if isinstance(value, torch.Generator):
            return call("atg_generator_new", None, value.initial_seed())
        if not isinstance(value, torch.Tensor):
            return value
        if value.is_quantized:
            return self._quantized(value)
        return self._dense(value) if is_dense(value) else self._sparse(value)

    def _dense(self, tensor):
        if tensor.is_conj():
            return call("atg_conj", self._dense(tensor.conj()))
        storage = tensor.untyped_storage()
        key = storage._cdata, tensor.dtype
        if key not in self._storages:
            count = storage.nbytes() // tensor.itemsize
            data = storage.data_ptr(), count * tensor.itemsize
            self._storages[key] = storage, call("atg_tensor_from_data", *data, count, tensor.dtype)
        return call(
            "atg_set_source_tensor_storage_offset_",
            *(call("atg_empty", [0], tensor.dtype), self._storages[key][1]),
            *(tensor.storage_offset(), tensor.shape, tensor.stride()),
        )

    def _quantized(self, tensor):
        if tensor.qscheme() == torch.per_tensor_affine:
            name, scheme = "atg_quantize_per_tensor", [tensor.q_scale(), tensor.q_zero_point()]
        else:
            name = "atg_quantize_per_channel"
            scheme = [tensor.q_per_channel_scales(), tensor.q_per_channel_zero_points()]
            scheme.append(tensor.q_per_channel_axis())
        return call(name, *self.send([tensor.dequantize(), *scheme]), tensor.dtype)

    def _sparse(self, tensor):
        if tensor.layout == torch.sparse_coo:
            parts = self.send([tensor._indices(), tensor._values()])
            coalesced = tensor.is_coalesced()
            return call("atg_sparse_coo_tensor", *parts, tensor.shape, is_coalesced=coalesced)
        if tensor.layout in (torch.sparse_csr, torch.sparse_bsr):
            indices = tensor.crow_indices(), tensor.col_indices()
        else:
            indices = tensor.ccol_indices(), tensor.row_indices()
        parts = self.send([*indices, tensor.values()])
        options = {"dtype": tensor.dtype, "layout": tensor.layout}
        return call("atg_sparse_compressed_tensor", *parts, tensor.shape, **options)


@dataclasses.dataclass
class Observed:
    """What a caller can tell about a tensor."""

    values: torch.Tensor
    dtype: torch.dtype
    layout: int
    strides: tuple | None = None
    # For each tensor argument, whether the two share a storage.
    shares: list | None = None


def observe_tensor(tensor, arguments):
    layout = CONSTANTS[tensor.layout]
    if not is_dense(tensor):
        values = tensor.dequantize() if tensor.is_quantized else tensor.to_dense()
        return Observed(values, tensor.dtype, layout)
    shares = [torch._C._is_alias_of(tensor, each) for each in arguments]
    return Observed(tensor, tensor.dtype, layout, tensor.stride(), shares)


def observe_handle(handle, arguments):
    dtype, layout = call("atg_tensor_dtype", handle), call("atg_tensor_layout", handle)
    values = to_torch(call("atg_dequantize", handle) if dtype in QUANTIZED else handle)
    if dtype in QUANTIZED or layout != C.ATG_LAYOUT_STRIDED:
        return Observed(values, TORCH_DTYPES[dtype], layout)
    strides = (ctypes.c_int64 * values.dim())()
    check(raw.atg_tensor_strides(strides, len(strides), handle))
    shares = [call("atg_tensor_shares_storage", handle, each) for each in arguments]
    return Observed(values, TORCH_DTYPES[dtype], layout, tuple(strides), shares)
