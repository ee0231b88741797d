add_dependencies(tests-rust atg-generate-rust atg-generate-torch-sys classify)
atg_command_test(generated atg-generate-rust check "${PROJECT_SOURCE_DIR}")

atg_pytest(test_crates.py test_loading.py test_packaged.py test_tch.py test_threads.py test_tour.py)
set_property(TEST rust.test_packaged APPEND PROPERTY LABELS package)
# It runs tools/torch-sys, which configures this build folder.
set_tests_properties(rust.test_tch PROPERTIES FIXTURES_REQUIRED torch-2.10.0 RUN_SERIAL ON)
