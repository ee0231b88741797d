add_dependencies(tests-haskell atg-generate-haskell classify)
atg_command_test(generated atg-generate-haskell check "${PROJECT_SOURCE_DIR}")

# This compilation is also the lint: it has -Wall -Werror.
atg_command_test(build "${CMAKE_CURRENT_SOURCE_DIR}/build.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(haskell.build PROPERTIES FIXTURES_SETUP haskell)

atg_pytest(test_examples.py test_loading.py test_package.py test_pure.py)
set_tests_properties(haskell.test_examples haskell.test_loading haskell.test_package haskell.test_pure
  PROPERTIES FIXTURES_REQUIRED haskell)

atg_pytest(test_sdist.py)
set_property(TEST haskell.test_sdist APPEND PROPERTY LABELS package)
