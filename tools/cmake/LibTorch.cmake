# Finds LibTorch through CMAKE_PREFIX_PATH: a release zip, a conda environment, or a pip package
# (its folder, or torch.utils.cmake_prefix_path). TorchConfig.cmake is not used, because for a CUDA
# build it demands the CUDA Toolkit, which the core does not need.
#
# Gives ATG_TORCH_{VERSION,LIBRARY_DIR,INCLUDE_DIR,SCHEMAS} and three targets:
#   atg_torch_cpu  headers and the CPU libraries
#   atg_torch      the same and every other back end of that LibTorch
#   atg_torch_cxx  the C++ runtime that LibTorch brings along, if it does

find_library(ATG_TORCH_CPU_LIBRARY torch_cpu PATH_SUFFIXES torch/lib ../lib ../../lib
  DOC "libtorch_cpu of the LibTorch to build against")
if(NOT ATG_TORCH_CPU_LIBRARY)
  message(FATAL_ERROR "LibTorch was not found. Pass -DCMAKE_PREFIX_PATH=<its folder>, "
    "or run tools/build, which installs one.")
endif()
# conda's Python package holds links to the libraries of its environment.
file(REAL_PATH "${ATG_TORCH_CPU_LIBRARY}" torch_cpu)
cmake_path(GET torch_cpu PARENT_PATH ATG_TORCH_LIBRARY_DIR)
cmake_path(GET ATG_TORCH_LIBRARY_DIR PARENT_PATH torch_root)
find_path(ATG_TORCH_INCLUDE_DIR ATen/RegistrationDeclarations.h
  HINTS "${torch_root}/include" NO_CMAKE_PATH REQUIRED)
set(ATG_TORCH_SCHEMAS "${ATG_TORCH_INCLUDE_DIR}/ATen/RegistrationDeclarations.h")

set(version_header "${ATG_TORCH_INCLUDE_DIR}/torch/headeronly/version.h")
set(ATG_TORCH_VERSION 0)
if(EXISTS "${version_header}")
  file(STRINGS "${version_header}" parts REGEX "^#define TORCH_VERSION_(MAJOR|MINOR|PATCH) ")
  list(TRANSFORM parts REPLACE "^.* " "")
  list(JOIN parts . ATG_TORCH_VERSION)
endif()
if(ATG_TORCH_VERSION VERSION_LESS 2.10)
  message(FATAL_ERROR "libatg needs LibTorch 2.10 or later; the one in ${torch_root} is older.")
endif()
message(STATUS "LibTorch ${ATG_TORCH_VERSION} in ${torch_root}")

add_library(atg_torch_cxx INTERFACE IMPORTED GLOBAL)
# conda's LibTorch needs its own, newer libstdc++, and fails to load after the system's.
if(EXISTS "${ATG_TORCH_LIBRARY_DIR}/libstdc++.so.6")
  target_link_libraries(atg_torch_cxx INTERFACE "${ATG_TORCH_LIBRARY_DIR}/libstdc++.so.6")
endif()

add_library(atg_torch_cpu INTERFACE IMPORTED)
target_include_directories(atg_torch_cpu INTERFACE
  "${ATG_TORCH_INCLUDE_DIR}" "${ATG_TORCH_INCLUDE_DIR}/torch/csrc/api/include")
target_compile_definitions(atg_torch_cpu INTERFACE AT_PER_OPERATOR_HEADERS)
# Clang 18 changed how it spells some of the templates that LibTorch 2.10 exports.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-fclang-abi-compat=17 ATG_HAS_CLANG_17_NAMES)
  target_compile_options(atg_torch_cpu INTERFACE
    $<$<BOOL:${ATG_HAS_CLANG_17_NAMES}>:-fclang-abi-compat=17>)
endif()
target_link_libraries(atg_torch_cpu INTERFACE
  "${torch_cpu}" "${ATG_TORCH_LIBRARY_DIR}/libc10${CMAKE_SHARED_LIBRARY_SUFFIX}" atg_torch_cxx)

add_library(atg_torch INTERFACE IMPORTED)
target_link_libraries(atg_torch INTERFACE atg_torch_cpu)
# A back end only registers kernels, so a linker that drops unreferenced libraries would drop it.
set(CMAKE_LINK_LIBRARY_USING_ATG_KEEP
  "LINKER:--push-state,--no-as-needed" "<LINK_ITEM>" "LINKER:--pop-state")
set(CMAKE_LINK_LIBRARY_USING_ATG_KEEP_SUPPORTED TRUE)
foreach(back_end IN ITEMS torch_cuda c10_cuda torch_hip torch_xpu)
  set(library "${ATG_TORCH_LIBRARY_DIR}/lib${back_end}.so")
  if(EXISTS "${library}")
    target_link_libraries(atg_torch INTERFACE "$<LINK_LIBRARY:ATG_KEEP,${library}>")
  endif()
endforeach()
