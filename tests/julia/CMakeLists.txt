add_dependencies(tests-julia atg-generate-julia classify)
atg_command_test(generated atg-generate-julia check "${PROJECT_SOURCE_DIR}")

atg_pytest(test_added.py test_package.py test_loading.py)
set_property(TEST julia.test_added APPEND PROPERTY LABELS package)
# Both would otherwise precompile the package at once.
set_tests_properties(julia.test_package julia.test_loading PROPERTIES RESOURCE_LOCK julia)
