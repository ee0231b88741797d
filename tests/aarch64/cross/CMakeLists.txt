# A project of its own, because the main one's tests and examples need libraries built for Arm.
cmake_minimum_required(VERSION 3.25)
project(libatg_on_arm LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")

add_subdirectory("${root}" libatg EXCLUDE_FROM_ALL)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
# Optimising the rest would take longer than it saves.
target_compile_options(atg_baseline_kernels PRIVATE -O2)
set_source_files_properties("${root}/capi/prepared/winograd_tiles.cpp"
  TARGET_DIRECTORY atg PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB tests CONFIGURE_DEPENDS "${root}/tests/core/*_test.cpp" "${root}/tests/nn/*_test.cpp"
  "${root}/tests/prepared/*_test.cpp")
add_executable(arm_test ${tests} "${root}/tests/support/main.cpp")
target_include_directories(arm_test PRIVATE "${root}/tests")
target_link_libraries(arm_test PRIVATE atg::cpp gmock)
target_precompile_headers(arm_test PRIVATE "${root}/tests/support/testing.hpp")
get_directory_property(torch_version DIRECTORY "${root}" DEFINITION ATG_TORCH_VERSION)
target_compile_definitions(arm_test PRIVATE ATG_TORCH_VERSION="${torch_version}")

set(demo arguments.c classify.c prepared_resnet18.c report.c resnet18.c)
list(TRANSFORM demo PREPEND "${root}/examples/resnet18/")
add_executable(classify ${demo} prepared_photograph.c)
target_include_directories(classify PRIVATE "${root}/examples/resnet18")
target_link_libraries(classify PRIVATE atg::atg)

file(READ "${root}/README.md" readme)
string(REGEX MATCH "```c\n([^`]*)```" found "${readme}")
file(CONFIGURE OUTPUT readme.c CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(readme readme.c)
target_link_libraries(readme PRIVATE atg::atg)

add_custom_target(programs DEPENDS arm_test classify readme)
