find_package(nlohmann_json 3.11 REQUIRED)

set(operator_files 6)
set(defined "${CMAKE_CURRENT_BINARY_DIR}/defined")
set(definitions "${defined}/function_table.cpp")
math(EXPR last "${operator_files} - 1")
foreach(index RANGE ${last})
  list(APPEND definitions "${defined}/operators_${index}.cpp")
endforeach()
file(GLOB public_headers CONFIGURE_DEPENDS include/atg/*.h)
add_custom_command(
  OUTPUT ${definitions}
  COMMAND atg-generate define "${PROJECT_SOURCE_DIR}" "${ATG_TORCH_SCHEMAS}" "${defined}"
    ${operator_files}
  DEPENDS atg-generate "${PROJECT_SOURCE_DIR}/tools/ledger/operators.tsv" "${ATG_TORCH_SCHEMAS}"
    "${PROJECT_SOURCE_DIR}/tools/ledger/preconditions.txt" ${public_headers}
  COMMENT "Matching the ledger against LibTorch ${ATG_TORCH_VERSION}"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(atg SHARED ${definitions} ${sources})
add_library(atg::atg ALIAS atg)
target_include_directories(atg
  PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated/include>"
  PRIVATE .)
target_link_libraries(atg
  PUBLIC $<BUILD_INTERFACE:atg_torch_cxx>
  PRIVATE atg_torch atg_warnings nlohmann_json::nlohmann_json Threads::Threads)
target_precompile_headers(atg PRIVATE <ATen/core/IListRef.h> <ATen/core/List.h> <ATen/core/Tensor.h>)
target_compile_options(atg PRIVATE $<$<CONFIG:Release>:-O2>)

set(version_script "${PROJECT_SOURCE_DIR}/generated/atg.map")
set_target_properties(atg PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION 1
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  LINK_DEPENDS "${version_script}")
target_link_options(atg PRIVATE
  "LINKER:--version-script=${version_script}"
  LINKER:--no-undefined-version
  # Other libraries export atg_* functions too; calls from inside must reach ours.
  LINKER:-Bsymbolic-functions
  # LibTorch never unloads, and keeps pointers to our allocator and deleters.
  LINKER:-z,nodelete
  # So that a LibTorch of another version can get as far as ATG_ERR_VERSION_MISMATCH.
  LINKER:-z,lazy
  $<$<NOT:$<BOOL:${ATG_SANITIZE}>>:LINKER:--no-undefined>)

include("${PROJECT_SOURCE_DIR}/tools/cmake/Distributed.cmake")
include("${PROJECT_SOURCE_DIR}/tools/cmake/Cuda.cmake")
