"""The code and the category of an error, for mistakes whose kind is known."""

import resource
from pathlib import Path

import pytest
import torch
from torch import ones, tensor, zeros

from support.binding import AtgError, C, call, raw


def failure(name, *args):
    with pytest.raises(AtgError) as raised:
        call(name, *args)
    return raised.value


def leaf():
    return call("atg_requires_grad_", call("atg_ones", [2], torch.float32))


# The operator, its arguments, PyTorch's exception and the category.
MISTAKES = [
    ("select", (ones(3), 0, 5), IndexError, "INDEX"),
    ("softmax", (ones(3), 2), IndexError, "INDEX"),
    ("index_select", (ones(3), 0, tensor([3])), IndexError, "INDEX"),
    ("embedding", (ones(3, 2), tensor([3])), IndexError, "INDEX"),
    ("gather", (ones(3), 0, tensor([7])), RuntimeError, "INDEX"),
    ("scatter_add", (ones(3), 0, tensor([7]), ones(1)), RuntimeError, "INDEX"),
    ("nll_loss", (ones(1, 3), tensor([3])), IndexError, "INDEX"),
    ("linalg_inv", (zeros(2, 2),), torch.linalg.LinAlgError, "LINALG"),
    ("linalg_solve", (zeros(2, 2), ones(2)), torch.linalg.LinAlgError, "LINALG"),
    ("linalg_cholesky", (-torch.eye(2),), torch.linalg.LinAlgError, "LINALG"),
    ("mm", (ones(2, 2), ones(2, 2).double()), RuntimeError, "DTYPE"),
    ("conv1d", (ones(1, 1, 3).double(), ones(1, 1, 1), ones(1)), RuntimeError, "DTYPE"),
    ("bitwise_not", (ones(2),), (NotImplementedError, TypeError), "DTYPE"),
    ("mean", (tensor([1]),), RuntimeError, "DTYPE"),
    ("add_", (tensor([1]), ones(1)), RuntimeError, "DTYPE"),
    ("gather", (ones(3), 0, ones(1)), RuntimeError, "DTYPE"),
    ("linalg_inv", (tensor([[1]]),), RuntimeError, "DTYPE"),
    ("mm", (ones(2, 3), ones(2, 3)), RuntimeError, "SHAPE"),
    ("add", (ones(2), ones(3)), RuntimeError, "SHAPE"),
    ("view", (ones(4), [3]), RuntimeError, "SHAPE"),
    ("cat", ([ones(2, 2), ones(2, 3)],), RuntimeError, "SHAPE"),
    ("conv1d", (ones(1, 2, 3), ones(1, 1, 1)), RuntimeError, "SHAPE"),
    ("linalg_inv", (ones(2, 3),), RuntimeError, "SHAPE"),
    ("uniform_", (ones(2), 3.0, 1.0), RuntimeError, "NONE"),
]


@pytest.mark.parametrize(("name", "args", "exception", "category"), MISTAKES)
def test_categories(name, args, exception, category):
    with pytest.raises(exception):
        getattr(torch.ops.aten, name)(*args)
    assert failure(f"atg_{name}", *args).category == getattr(C, f"ATG_CATEGORY_{category}")


def test_mistakes_with_gradients_and_devices():
    assert failure("atg_relu_", leaf()).category == C.ATG_CATEGORY_AUTOGRAD
    assert failure("atg_autograd_backward", [ones(1)]).category == C.ATG_CATEGORY_AUTOGRAD
    elsewhere = call("atg_ones", [2], None, None, "meta")
    assert failure("atg_set_source_tensor_", elsewhere, ones(2)).category == C.ATG_CATEGORY_DEVICE


def test_names_and_other_codes_give_no_category():
    assert raw.atg_error_category(None) == C.ATG_CATEGORY_NONE
    assert failure("atg_dtype_size", 0).category == C.ATG_CATEGORY_DTYPE
    assert failure("atg_tensor_dtype", None).category == C.ATG_CATEGORY_NONE
    assert failure("atg_operator_find", "my::float_size").category == C.ATG_CATEGORY_NONE
    assert failure("atg_checkpoint_load", "/no/float/size").category == C.ATG_CATEGORY_NONE


class Inverse(torch.nn.Module):
    def forward(self, x):
        size = float(x.size(0))
        return torch.linalg.inv(x) * size


@pytest.mark.filterwarnings("ignore")
def test_a_models_error_is_judged_by_its_cause_and_not_its_source(tmp_path):
    torch.jit.script(Inverse()).save(tmp_path / "model.pt")
    forward = call(
        "atg_module_method", call("atg_module_load_torchscript", tmp_path / "model.pt"), "forward"
    )
    singular = call("atg_value_from_tensor", zeros(2, 2))
    assert failure("atg_callable_call", forward, [singular]).category == C.ATG_CATEGORY_LINALG


def test_an_fft_short_of_memory_says_so():
    # A prime length needs several times the signal's memory, in blocks that MKL allocates itself.
    signal = call("atg_ones", [4_000_037], torch.complex64)
    call("atg_fft_fft", ones(8))
    limits = resource.getrlimit(resource.RLIMIT_AS)
    codes = []
    for spare_megabytes in (36, 50, 70, 100):
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + (spare_megabytes << 20), limits[1]))
        try:
            codes.append(failure("atg_fft_fft", signal).code)
        finally:
            resource.setrlimit(resource.RLIMIT_AS, limits)
    assert set(codes) == {C.ATG_ERR_OUT_OF_MEMORY}


# As LibTorch's checks of each library word them.
GPU_FAULTS = {
    "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`": "OUT_OF_MEMORY",
    "CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle)`": "DEVICE",
    "cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED": "OUT_OF_MEMORY",
    "cuDNN error: CUDNN_STATUS_NOT_INITIALIZED": "DEVICE",
    "GET was unable to find an engine to execute this computation": "DEVICE",
    "cuFFT error: CUFFT_ALLOC_FAILED": "OUT_OF_MEMORY",
    "cusolver error: CUSOLVER_STATUS_INTERNAL_ERROR, when calling `cusolverDnCreate`": "DEVICE",
    "Expected a CUDA tensor": "INVALID_ARGUMENT",
}


@pytest.mark.parametrize(("message", "code"), GPU_FAULTS.items())
def test_the_faults_of_gpu_libraries(message, code):
    raising = call("atg_operator_find", "aten::_assert_async.msg")
    values = [call("atg_value_from_tensor", zeros(1)), call("atg_value_from_string", message)]
    assert failure("atg_callable_call", raising, values).code == getattr(C, f"ATG_ERR_{code}")
