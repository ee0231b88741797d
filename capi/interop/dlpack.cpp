// LibTorch's own converter is not used: its header includes all of ATen, it checks neither the
// version nor the read-only flag, and an exported shape points into the live tensor.
#include <ATen/core/Tensor.h>
#include <ATen/dlpack.h>
#include <atg/dlpack.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/tensor_arg.hpp"
#include "tensor/borrow.hpp"

namespace libatg {
namespace {

constexpr std::pair<atg_dtype, DLDataType> kDtypes[] = {
    {ATG_BOOL, {kDLBool, 8, 1}},
    {ATG_UINT8, {kDLUInt, 8, 1}},
    {ATG_UINT16, {kDLUInt, 16, 1}},
    {ATG_UINT32, {kDLUInt, 32, 1}},
    {ATG_UINT64, {kDLUInt, 64, 1}},
    {ATG_INT8, {kDLInt, 8, 1}},
    {ATG_INT16, {kDLInt, 16, 1}},
    {ATG_INT32, {kDLInt, 32, 1}},
    {ATG_INT64, {kDLInt, 64, 1}},
    {ATG_FLOAT16, {kDLFloat, 16, 1}},
    {ATG_FLOAT32, {kDLFloat, 32, 1}},
    {ATG_FLOAT64, {kDLFloat, 64, 1}},
    {ATG_BFLOAT16, {kDLBfloat, 16, 1}},
    {ATG_COMPLEX32, {kDLComplex, 32, 1}},
    {ATG_COMPLEX64, {kDLComplex, 64, 1}},
    {ATG_COMPLEX128, {kDLComplex, 128, 1}},
    {ATG_FLOAT8_E4M3FN, {kDLFloat8_e4m3fn, 8, 1}},
    {ATG_FLOAT8_E4M3FNUZ, {kDLFloat8_e4m3fnuz, 8, 1}},
    {ATG_FLOAT8_E5M2, {kDLFloat8_e5m2, 8, 1}},
    {ATG_FLOAT8_E5M2FNUZ, {kDLFloat8_e5m2fnuz, 8, 1}},
    {ATG_FLOAT8_E8M0FNU, {kDLFloat8_e8m0fnu, 8, 1}},
    {ATG_FLOAT4_E2M1FN_X2, {kDLFloat4_e2m1fn, 4, 2}},
};

DLDataType to_dlpack(c10::ScalarType dtype) {
  for (const auto& [ours, theirs] : kDtypes) {
    if (ours == to_abi(dtype)) return theirs;
  }
  fail(ATG_ERR_UNSUPPORTED, "DLPack has no ", dtype_name(dtype));
}

atg_dtype from_dlpack(DLDataType dtype) {
  for (const auto& [ours, theirs] : kDtypes) {
    if (theirs.code == dtype.code && theirs.bits == dtype.bits && theirs.lanes == dtype.lanes)
      return ours;
  }
  fail(ATG_ERR_UNSUPPORTED, "no dtype has DLPack's code ", +dtype.code, " with ", +dtype.bits,
       " bits and ", dtype.lanes, " lanes");
}

DLDevice to_dlpack(c10::Device device) {
  if (device.is_cpu()) return {kDLCPU, 0};
  if (device.is_cuda()) return {kDLCUDA, device.index()};
  fail(ATG_ERR_UNSUPPORTED, "a tensor on ", device,
       " cannot be shared; only CPU and CUDA ones can");
}

atg_device from_dlpack(DLDevice device) {
  if (device.device_type == kDLCPU || device.device_type == kDLCUDAHost) return ATG_CPU;
  if (device.device_type != kDLCUDA && device.device_type != kDLCUDAManaged) {
    fail(ATG_ERR_UNSUPPORTED, "DLPack's device type ", +device.device_type, " is not CPU or CUDA");
  }
  if (device.device_id < 0 || device.device_id > std::numeric_limits<c10::DeviceIndex>::max()) {
    refuse("there is no CUDA device ", device.device_id);
  }
  return to_abi(c10::Device(c10::kCUDA, static_cast<c10::DeviceIndex>(device.device_id)));
}

struct Export {
  DLManagedTensorVersioned managed;
  c10::Storage storage;
  std::vector<int64_t> shape;
  std::vector<int64_t> strides;
};

std::unique_ptr<Export> exported(const at::Tensor& tensor) {
  if (tensor.requires_grad()) refuse("the tensor requires a gradient; export atg_detach's result");
  if (tensor.layout() != c10::kStrided || tensor.is_nested()) refuse("the tensor is not dense");
  if (tensor.is_conj() || tensor.is_neg() || tensor._is_zerotensor()) {
    refuse("the tensor's memory does not hold its values; export atg_clone's result");
  }
  auto made = std::make_unique<Export>();
  made->storage = tensor.storage();
  made->shape = tensor.sizes().vec();
  made->strides = tensor.strides().vec();
  DLManagedTensorVersioned& managed = made->managed;
  managed.version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION};
  if (is_read_only(made->storage)) managed.flags = DLPACK_FLAG_BITMASK_READ_ONLY;
  managed.manager_ctx = made.get();
  managed.deleter = [](DLManagedTensorVersioned* self) {
    delete static_cast<Export*>(self->manager_ctx);
  };
  managed.dl_tensor.device = to_dlpack(tensor.device());
  managed.dl_tensor.dtype = to_dlpack(tensor.scalar_type());
  managed.dl_tensor.data = tensor.mutable_data_ptr();
  managed.dl_tensor.ndim = static_cast<int32_t>(tensor.dim());
  managed.dl_tensor.shape = made->shape.data();
  managed.dl_tensor.strides = made->strides.data();
  return made;
}

void run_deleter(DLManagedTensorVersioned* managed) {
  if (managed != nullptr && managed->deleter != nullptr) managed->deleter(managed);
}

LentBuffer imported(DLManagedTensorVersioned* managed, bool allow_read_only) {
  if (managed == nullptr) refuse("managed is NULL");
  if (managed->version.major != DLPACK_MAJOR_VERSION) {
    fail(ATG_ERR_UNSUPPORTED, "managed has the major version ", managed->version.major,
         ", so it is not a DLManagedTensorVersioned of DLPack 1.x");
  }
  const bool read_only = (managed->flags & DLPACK_FLAG_BITMASK_READ_ONLY) != 0;
  if (read_only && !allow_read_only) {
    refuse("the memory is read-only; set allow_read_only if nothing will write to it");
  }
  const DLTensor& tensor = managed->dl_tensor;
  if (tensor.ndim < 0) refuse("ndim is ", tensor.ndim);
  return {
      .data =
          tensor.data != nullptr ? static_cast<char*>(tensor.data) + tensor.byte_offset : nullptr,
      // DLPack does not say how large the memory is.
      .nbytes = SIZE_MAX,
      .shape = tensor.shape,
      .strides = tensor.strides,
      .ndim = static_cast<size_t>(tensor.ndim),
      .dtype = from_dlpack(tensor.dtype),
      .device = from_dlpack(tensor.device),
      .on_release = [managed] { run_deleter(managed); },
      .read_only = read_only,
  };
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_dlpack_export(void** result, atg_tensor self) {
  const auto body = [&]() -> void* {
    std::unique_ptr<Export> made = exported(TensorArg(self, "self"));
    return result != nullptr ? &made.release()->managed : nullptr;
  };
  return guarded(__func__, body, result);
}

atg_error atg_dlpack_import(atg_tensor* result, void* managed, bool allow_read_only) {
  const auto describe = [&] {
    return imported(static_cast<DLManagedTensorVersioned*>(managed), allow_read_only);
  };
  return guarded_borrow(__func__, describe, result);
}

void atg_dlpack_delete(void* managed) {
  run_deleter(static_cast<DLManagedTensorVersioned*>(managed));
}
