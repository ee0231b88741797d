# Each folder with a CMakeLists.txt is a CTest label, and `tests-<label>` builds what it needs.
find_package(GTest REQUIRED)
include(GoogleTest)
find_program(ATG_PYTHON python3 DOC "A Python with pytest, and the PyTorch of this LibTorch")
set(ATG_ASSETS "" CACHE PATH "The folder that tools/demo fetches its files into")

add_library(atg_test_support STATIC support/main.cpp)
target_include_directories(atg_test_support PUBLIC .)
target_link_libraries(atg_test_support PUBLIC atg::cpp atg_warnings GTest::gmock Threads::Threads)
# The tests spend their time in LibTorch, so optimising them only slows the build.
target_compile_options(atg_test_support PUBLIC -O0)

add_library(atg_test_headers OBJECT support/precompiled.cpp)
target_link_libraries(atg_test_headers PRIVATE atg_test_support)
target_precompile_headers(atg_test_headers PRIVATE support/testing.hpp)

# atg_gtest(NAME SOURCE...): a GoogleTest program over libatg, with a CTest test for each case.
function(atg_gtest name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE atg_test_support)
  target_precompile_headers(${name} REUSE_FROM atg_test_headers)
  atg_discover(${name})
endfunction()

# atg_discover(TARGET): the same for a GoogleTest program that is set up by hand.
function(atg_discover target)
  add_dependencies(tests-${label} ${target})
  gtest_discover_tests(${target} TEST_PREFIX ${label}. DISCOVERY_TIMEOUT 120
    PROPERTIES LABELS ${label} TIMEOUT 600)
endfunction()

# support/paths.py describes these.
set(test_environment
  "ATG_TEST_BUILD=${PROJECT_BINARY_DIR}"
  "ATG_TEST_ASSETS=${ATG_ASSETS}"
  "ATG_TEST_TORCH=${ATG_TORCH_LIBRARY_DIR}/.."
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests"
  PYTHONDONTWRITEBYTECODE=1)

# atg_command_test(NAME COMMAND...)
function(atg_command_test name)
  add_test(NAME ${label}.${name} COMMAND ${ARGN})
  set_tests_properties(${label}.${name} PROPERTIES
    LABELS ${label} TIMEOUT 1800 ENVIRONMENT "${test_environment}")
endfunction()

set(pytest "${ATG_PYTHON}" -m pytest -q -rs -p no:cacheprovider)

# atg_pytest(FILE...): a CTest test for each file.
function(atg_pytest)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file STEM name)
    atg_command_test(${name} ${pytest} "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  endforeach()
endfunction()

file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH label)
  add_custom_target(tests-${label})
  add_dependencies(tests-${label} atg)
  add_subdirectory(${label})
endforeach()
