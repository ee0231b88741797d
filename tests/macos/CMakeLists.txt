# The library, cross-compiled and linked for macOS on Apple silicon. Nothing here runs it.
add_dependencies(tests-macos atg-generate)
atg_command_test(build "${CMAKE_CURRENT_SOURCE_DIR}/build.sh")
set_tests_properties(macos.build PROPERTIES FIXTURES_SETUP macos RUN_SERIAL ON)

atg_pytest(test_dylib.py)
set_tests_properties(macos.test_dylib PROPERTIES FIXTURES_REQUIRED macos)
