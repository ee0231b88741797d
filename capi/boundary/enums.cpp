#include "boundary/enums.hpp"

#include <limits>

#include "boundary/errors.hpp"

namespace libatg {
namespace {

using c10::ScalarType;

template <class Enum>
struct Row {
  int32_t abi;
  // Empty where the LibTorch in hand has no such value.
  std::optional<Enum> torch;
  const char* name = "";
};

template <class Enum = ScalarType>
constexpr std::optional<Enum> bcomplex32() {
  if constexpr (requires { Enum::BComplex32; }) return Enum::BComplex32;
  return std::nullopt;
}

constexpr Row<ScalarType> kDtypes[] = {
    {ATG_UINT8, ScalarType::Byte, "uint8"},
    {ATG_INT8, ScalarType::Char, "int8"},
    {ATG_INT16, ScalarType::Short, "int16"},
    {ATG_INT32, ScalarType::Int, "int32"},
    {ATG_INT64, ScalarType::Long, "int64"},
    {ATG_FLOAT16, ScalarType::Half, "float16"},
    {ATG_FLOAT32, ScalarType::Float, "float32"},
    {ATG_FLOAT64, ScalarType::Double, "float64"},
    {ATG_COMPLEX32, ScalarType::ComplexHalf, "complex32"},
    {ATG_COMPLEX64, ScalarType::ComplexFloat, "complex64"},
    {ATG_COMPLEX128, ScalarType::ComplexDouble, "complex128"},
    {ATG_BOOL, ScalarType::Bool, "bool"},
    {ATG_QINT8, ScalarType::QInt8, "qint8"},
    {ATG_QUINT8, ScalarType::QUInt8, "quint8"},
    {ATG_QINT32, ScalarType::QInt32, "qint32"},
    {ATG_BFLOAT16, ScalarType::BFloat16, "bfloat16"},
    {ATG_QUINT4X2, ScalarType::QUInt4x2, "quint4x2"},
    {ATG_QUINT2X4, ScalarType::QUInt2x4, "quint2x4"},
    {ATG_BITS1X8, ScalarType::Bits1x8, "bits1x8"},
    {ATG_BITS2X4, ScalarType::Bits2x4, "bits2x4"},
    {ATG_BITS4X2, ScalarType::Bits4x2, "bits4x2"},
    {ATG_BITS8, ScalarType::Bits8, "bits8"},
    {ATG_BITS16, ScalarType::Bits16, "bits16"},
    {ATG_FLOAT8_E5M2, ScalarType::Float8_e5m2, "float8_e5m2"},
    {ATG_FLOAT8_E4M3FN, ScalarType::Float8_e4m3fn, "float8_e4m3fn"},
    {ATG_FLOAT8_E5M2FNUZ, ScalarType::Float8_e5m2fnuz, "float8_e5m2fnuz"},
    {ATG_FLOAT8_E4M3FNUZ, ScalarType::Float8_e4m3fnuz, "float8_e4m3fnuz"},
    {ATG_UINT16, ScalarType::UInt16, "uint16"},
    {ATG_UINT32, ScalarType::UInt32, "uint32"},
    {ATG_UINT64, ScalarType::UInt64, "uint64"},
    {ATG_UINT1, ScalarType::UInt1, "uint1"},
    {ATG_UINT2, ScalarType::UInt2, "uint2"},
    {ATG_UINT3, ScalarType::UInt3, "uint3"},
    {ATG_UINT4, ScalarType::UInt4, "uint4"},
    {ATG_UINT5, ScalarType::UInt5, "uint5"},
    {ATG_UINT6, ScalarType::UInt6, "uint6"},
    {ATG_UINT7, ScalarType::UInt7, "uint7"},
    {ATG_INT1, ScalarType::Int1, "int1"},
    {ATG_INT2, ScalarType::Int2, "int2"},
    {ATG_INT3, ScalarType::Int3, "int3"},
    {ATG_INT4, ScalarType::Int4, "int4"},
    {ATG_INT5, ScalarType::Int5, "int5"},
    {ATG_INT6, ScalarType::Int6, "int6"},
    {ATG_INT7, ScalarType::Int7, "int7"},
    {ATG_FLOAT8_E8M0FNU, ScalarType::Float8_e8m0fnu, "float8_e8m0fnu"},
    {ATG_FLOAT4_E2M1FN_X2, ScalarType::Float4_e2m1fn_x2, "float4_e2m1fn_x2"},
    {ATG_BCOMPLEX32, bcomplex32(), "bcomplex32"},
};

constexpr Row<c10::Layout> kLayouts[] = {
    {ATG_LAYOUT_STRIDED, c10::Layout::Strided},
    {ATG_LAYOUT_SPARSE_COO, c10::Layout::Sparse},
    {ATG_LAYOUT_SPARSE_CSR, c10::Layout::SparseCsr},
    {ATG_LAYOUT_MKLDNN, c10::Layout::Mkldnn},
    {ATG_LAYOUT_SPARSE_CSC, c10::Layout::SparseCsc},
    {ATG_LAYOUT_SPARSE_BSR, c10::Layout::SparseBsr},
    {ATG_LAYOUT_SPARSE_BSC, c10::Layout::SparseBsc},
    {ATG_LAYOUT_JAGGED, c10::Layout::Jagged},
};

constexpr Row<c10::MemoryFormat> kMemoryFormats[] = {
    {ATG_MEMORY_FORMAT_CONTIGUOUS, c10::MemoryFormat::Contiguous},
    {ATG_MEMORY_FORMAT_PRESERVE, c10::MemoryFormat::Preserve},
    {ATG_MEMORY_FORMAT_CHANNELS_LAST, c10::MemoryFormat::ChannelsLast},
    {ATG_MEMORY_FORMAT_CHANNELS_LAST_3D, c10::MemoryFormat::ChannelsLast3d},
};

constexpr Row<c10::DeviceType> kDeviceTypes[] = {
    {ATG_CPU, c10::DeviceType::CPU},   {ATG_CUDA, c10::DeviceType::CUDA},
    {ATG_XPU, c10::DeviceType::XPU},   {ATG_MPS, c10::DeviceType::MPS},
    {ATG_META, c10::DeviceType::Meta},
};

constexpr int kDeviceIndexShift = 8;
constexpr int32_t kDeviceTypeMask = 0xFF;

template <class Enum, size_t N>
Enum to_torch(const Row<Enum> (&rows)[N], int32_t value, const char* name, const char* what) {
  for (const Row<Enum>& row : rows) {
    if (row.abi != value) continue;
    if (!row.torch) fail(ATG_ERR_UNSUPPORTED, name, ": this LibTorch has no ", row.name);
    return *row.torch;
  }
  if (value == ATG_DEFAULT) refuse(name, " has no default, so it needs a ", what);
  refuse(name, ": ", value, " is not a known ", what);
}

template <class Enum, size_t N>
const Row<Enum>& row_of(const Row<Enum> (&rows)[N], Enum value) {
  for (const Row<Enum>& row : rows) {
    if (row.torch == value) return row;
  }
  fail(ATG_ERR_UNSUPPORTED, "libatg has no constant for LibTorch's ", value);
}

template <class Value>
std::optional<Value> unless_default(Value (*read)(int32_t, const char*), int32_t value,
                                    const char* name) {
  if (value == ATG_DEFAULT) return std::nullopt;
  return read(value, name);
}

}  // namespace

atg_dtype to_abi(ScalarType dtype) { return row_of(kDtypes, dtype).abi; }
atg_layout to_abi(c10::Layout layout) { return row_of(kLayouts, layout).abi; }
const char* dtype_name(ScalarType dtype) { return row_of(kDtypes, dtype).name; }

atg_device to_abi(c10::Device device) {
  return (device.index() + 1) << kDeviceIndexShift | row_of(kDeviceTypes, device.type()).abi;
}

namespace arg {

ScalarType dtype(atg_dtype value, const char* name) {
  return to_torch(kDtypes, value, name, "dtype");
}

c10::Layout layout(atg_layout value, const char* name) {
  return to_torch(kLayouts, value, name, "layout");
}

c10::MemoryFormat memory_format(atg_memory_format value, const char* name) {
  return to_torch(kMemoryFormats, value, name, "memory format");
}

c10::Device device(atg_device value, const char* name) {
  const int32_t index = (value >> kDeviceIndexShift) - 1;
  const int32_t type = value & kDeviceTypeMask;
  if (value < 0 || index > std::numeric_limits<c10::DeviceIndex>::max() ||
      (index >= 0 && type == ATG_DEFAULT) || (index > 0 && type == ATG_CPU)) {
    refuse(name, ": ", value, " is not a known device");
  }
  return {to_torch(kDeviceTypes, type, name, "device type"), static_cast<c10::DeviceIndex>(index)};
}

c10::Device device_or_cpu(atg_device value, const char* name) {
  return device(value == ATG_DEFAULT ? ATG_CPU : value, name);
}

std::optional<ScalarType> optional_dtype(atg_dtype value, const char* name) {
  return unless_default(dtype, value, name);
}

std::optional<c10::Layout> optional_layout(atg_layout value, const char* name) {
  return unless_default(layout, value, name);
}

std::optional<c10::MemoryFormat> optional_memory_format(atg_memory_format value, const char* name) {
  return unless_default(memory_format, value, name);
}

std::optional<c10::Device> optional_device(atg_device value, const char* name) {
  return unless_default(device, value, name);
}

}  // namespace arg
}  // namespace libatg
