add_dependencies(tests-rust atg-generate-rust classify)
atg_command_test(generated atg-generate-rust check "${PROJECT_SOURCE_DIR}")

atg_pytest(test_crates.py test_loading.py test_packaged.py test_tour.py)
set_property(TEST rust.test_packaged APPEND PROPERTY LABELS package)
