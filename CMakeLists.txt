cmake_minimum_required(VERSION 3.25)
project(libatg VERSION 1.1.0 DESCRIPTION "A stable C ABI over LibTorch" LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ATG_EXAMPLES "Build the examples" OFF)
option(ATG_BENCHMARKS "Build the benchmarks" OFF)
option(ATG_WERROR "Treat compiler warnings as errors" OFF)
set(ATG_SANITIZE "" CACHE STRING "Sanitizers for everything but the generator, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_library(atg_warnings INTERFACE IMPORTED)
target_compile_options(atg_warnings INTERFACE
  -Wall -Wextra -Wpedantic $<$<BOOL:${ATG_WERROR}>:-Werror>)

find_package(Threads REQUIRED)
include(tools/cmake/LibTorch.cmake)
add_subdirectory(tools/generator)

if(ATG_SANITIZE)
  # The vptr check needs type information that LibTorch does not export.
  add_compile_options(-fsanitize=${ATG_SANITIZE} -fno-sanitize=vptr -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${ATG_SANITIZE})
endif()

add_subdirectory(capi)
add_subdirectory(wrapper/cpp)
include(tools/cmake/Install.cmake)

if(ATG_EXAMPLES OR (BUILD_TESTING AND PROJECT_IS_TOP_LEVEL))
  add_subdirectory(examples)
endif()
if(ATG_BENCHMARKS)
  add_subdirectory(tools/benchmarks)
endif()
if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests)
endif()
