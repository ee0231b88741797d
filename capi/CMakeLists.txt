find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)

set(operator_files 2)
set(defined "${CMAKE_CURRENT_BINARY_DIR}/defined")
set(definitions "${defined}/function_table.cpp" "${defined}/rules.cpp")
math(EXPR last "${operator_files} - 1")
foreach(index RANGE ${last})
  list(APPEND definitions "${defined}/operators_${index}.cpp")
endforeach()
file(GLOB public_headers CONFIGURE_DEPENDS include/atg/*.h)
set(ATG_GENERATOR atg-generate CACHE STRING "When cross-compiling, an atg-generate that runs here")
add_custom_command(
  OUTPUT ${definitions}
  COMMAND "${ATG_GENERATOR}" define "${PROJECT_SOURCE_DIR}" "${ATG_TORCH_SCHEMAS}" "${defined}"
    ${operator_files}
  DEPENDS "${ATG_GENERATOR}" "${PROJECT_SOURCE_DIR}/tools/ledger/operators.tsv" "${ATG_TORCH_SCHEMAS}"
    "${PROJECT_SOURCE_DIR}/tools/ledger/preconditions.txt" ${public_headers}
  COMMENT "Matching the ledger against LibTorch ${ATG_TORCH_VERSION}"
  VERBATIM)

set(public_folders "${CMAKE_CURRENT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/generated/include")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

add_library(atg_sources INTERFACE IMPORTED GLOBAL)
target_include_directories(atg_sources INTERFACE ${public_folders} "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(atg_sources INTERFACE
  atg_torch atg_warnings nlohmann_json::nlohmann_json ZLIB::ZLIB Threads::Threads
  ${CMAKE_DL_LIBS})
set_target_properties(atg_sources PROPERTIES SYSTEM OFF)

# Every unit needs these, and parsing them once saves a third of the build.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(atg_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(atg_headers PRIVATE atg_sources)
target_compile_options(atg_headers PRIVATE $<$<CONFIG:Release>:-O2>)
target_precompile_headers(atg_headers PRIVATE <ATen/Context.h> <ATen/Parallel.h>
  <ATen/core/Tensor.h> <ATen/core/dispatch/Dispatcher.h> <ATen/core/jit_type.h> <filesystem>)

add_library(atg SHARED ${definitions})
target_precompile_headers(atg REUSE_FROM atg_headers)
add_library(atg::atg ALIAS atg)
target_include_directories(atg INTERFACE "$<BUILD_INTERFACE:${public_folders}>")
target_link_libraries(atg PUBLIC $<BUILD_INTERFACE:atg_torch_cxx> PRIVATE atg_sources)
target_compile_options(atg PRIVATE $<$<CONFIG:Release>:-O2>)

# add_unit(FOLDER OPTIMISATION): the folder's sources, compiled as one file. Most of a file's time
# goes to LibTorch's headers and their inline functions, so this is three times as fast.
function(add_unit folder optimisation)
  set(name atg_${folder}_unit)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/kernels/vectorised/[^/]*$")
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PRIVATE atg_sources)
  target_precompile_headers(${name} REUSE_FROM atg_headers)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  target_link_libraries(atg PRIVATE ${name})
endfunction()

# From the bottom layer up. A folder may include only those above it in this list.
add_unit(boundary -O2)
add_unit(tensor -O2)
add_unit(preconditions -O2)
add_unit(cuda -O1)
add_unit(runtime -O2)
add_unit(kernels -O2)
add_unit(nn -O2)
add_unit(prepared -O2)
add_unit(io -O1)
add_unit(training -O1)
add_unit(distributed -O1)
add_unit(interop -O1)
add_unit(graph -O1)
target_compile_definitions(atg_runtime_unit PRIVATE ATG_RELEASE="${PROJECT_VERSION}")
# Clang refuses to clone a function that its unit has already called.
set_source_files_properties(prepared/winograd_tiles.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

set_target_properties(atg PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
if(APPLE)
  # Mach-O has no symbol versions. Its linker binds calls locally and refuses undefined symbols, and
  # its loader never unloads a library with thread-local variables.
  file(CONFIGURE OUTPUT exports.txt CONTENT "_atg_*\n")
  target_link_options(atg PRIVATE
    "LINKER:-exported_symbols_list,${CMAKE_CURRENT_BINARY_DIR}/exports.txt")
else()
  set(version_script "${PROJECT_SOURCE_DIR}/generated/atg.map")
  set_target_properties(atg PROPERTIES LINK_DEPENDS "${version_script}")
  target_link_options(atg PRIVATE
    "LINKER:--version-script=${version_script}"
    LINKER:--no-undefined-version
    # Other libraries export atg_* functions too; calls from inside must reach ours.
    LINKER:-Bsymbolic-functions
    # LibTorch never unloads, and keeps pointers to our allocator and deleters.
    LINKER:-z,nodelete
    # So that a LibTorch of another version can get as far as ATG_ERR_VERSION_MISMATCH.
    LINKER:-z,lazy)
  if(NOT ATG_SANITIZE)
    target_link_options(atg PRIVATE LINKER:--no-undefined)
  endif()
endif()

# For a project that requires 3.25, CMake 3.25.1 fails on a CUDA Toolkit that has no nvToolsExt.
set(CMAKE_MINIMUM_REQUIRED_VERSION 3.24)
include("${PROJECT_SOURCE_DIR}/tools/cmake/Distributed.cmake")
include("${PROJECT_SOURCE_DIR}/tools/cmake/Cuda.cmake")

# add_width(NAME FLAG...): kernels/vectorised, compiled for one vector width.
function(add_width width)
  set(name atg_${width}_kernels)
  string(TOUPPER ${width} macro)
  file(GLOB sources CONFIGURE_DEPENDS kernels/vectorised/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${name} PRIVATE ${public_folders} "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE atg_warnings)
  target_compile_definitions(${name} PRIVATE ATG_WIDTH_${macro})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O2> -ffp-contract=fast ${ARGN})
  target_link_libraries(atg PRIVATE ${name})
endfunction()

# These come last, and from the narrowest up: the linker keeps the first copy of an inline function,
# which must run wherever any of its callers does.
add_width(baseline)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_width(avx2 -mavx2 -mfma)
  add_width(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma)
endif()
