# The C and C++ programs of the tree in RELEASE, as a user's project over an installed libatg.
cmake_minimum_required(VERSION 3.25)
project(rebuilt LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_C_STANDARD 99)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# A program that compiled without warnings still must, so the headers do not count as the system's.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_library(atg_warnings INTERFACE IMPORTED)
target_compile_options(atg_warnings INTERFACE -Wall -Wextra -Wpedantic -Werror)

find_package(atg 1.0 REQUIRED)
find_package(GTest REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory("${RELEASE}/examples" examples)

add_executable(abi_client "${RELEASE}/tests/abi/client.c")
target_link_libraries(abi_client PRIVATE atg::atg atg_warnings m ${CMAKE_DL_LIBS})

add_library(support STATIC "${RELEASE}/tests/support/main.cpp")
target_include_directories(support PUBLIC "${RELEASE}/tests")
target_link_libraries(support PUBLIC atg::cpp atg_warnings GTest::gmock Threads::Threads)
target_precompile_headers(support PRIVATE "${RELEASE}/tests/support/testing.hpp")

function(add_tests name pattern)
  file(GLOB sources "${RELEASE}/tests/${pattern}_test.cpp")
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE support ${CMAKE_DL_LIBS})
  target_precompile_headers(${name}_test REUSE_FROM support)
endfunction()

foreach(label IN ITEMS core distributed interop io nn prepared training)
  add_tests(${label} ${label}/*)
endforeach()
add_tests(cuda_no_gpu cuda/no_gpu)
# Only compiled.
add_tests(cuda_gpu cuda/[cglmw]*)

set_source_files_properties("${RELEASE}/tests/core/runtime_test.cpp" PROPERTIES
  COMPILE_DEFINITIONS ATG_TORCH_VERSION="${TORCH_VERSION}")
target_compile_definitions(interop_test PRIVATE EXTENSION="${EXTENSION}")
