#pragma once

#include <c10/core/ScalarType.h>

#include <string_view>
#include <utility>

namespace libatg {

// PyTorch packs two F4 numbers in one element; the format counts each along the last axis.
inline constexpr auto kPairsOfF4 = c10::ScalarType::Float4_e2m1fn_x2;

inline constexpr std::pair<std::string_view, c10::ScalarType> kSafetensorsDtypes[] = {
    {"BOOL", c10::kBool},
    {"U8", c10::kByte},
    {"I8", c10::kChar},
    {"U16", c10::kUInt16},
    {"I16", c10::kShort},
    {"U32", c10::kUInt32},
    {"I32", c10::kInt},
    {"U64", c10::kUInt64},
    {"I64", c10::kLong},
    {"F4", kPairsOfF4},
    {"F8_E4M3", c10::kFloat8_e4m3fn},
    {"F8_E4M3FNUZ", c10::kFloat8_e4m3fnuz},
    {"F8_E5M2", c10::kFloat8_e5m2},
    {"F8_E5M2FNUZ", c10::kFloat8_e5m2fnuz},
    {"F8_E8M0", c10::kFloat8_e8m0fnu},
    {"F16", c10::kHalf},
    {"BF16", c10::kBFloat16},
    {"F32", c10::kFloat},
    {"F64", c10::kDouble},
    {"C64", c10::kComplexFloat},
};

}  // namespace libatg
