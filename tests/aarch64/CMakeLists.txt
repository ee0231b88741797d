# The library, cross-compiled for Linux on 64-bit Arm and run under qemu-user.
add_dependencies(tests-aarch64 atg-generate classify)
atg_command_test(build "${CMAKE_CURRENT_SOURCE_DIR}/build.sh")
set_tests_properties(aarch64.build PROPERTIES FIXTURES_SETUP aarch64 RUN_SERIAL ON)

atg_pytest(test_emulated.py)
set_tests_properties(aarch64.test_emulated PROPERTIES FIXTURES_REQUIRED aarch64)

# Only for tools/lint: cross/CMakeLists.txt builds it.
add_library(aarch64_photograph OBJECT EXCLUDE_FROM_ALL cross/prepared_photograph.c)
target_link_libraries(aarch64_photograph PRIVATE example_resnet18)
