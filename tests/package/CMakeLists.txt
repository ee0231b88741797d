file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
atg_pytest(${files})
add_dependencies(tests-package classify)
# It builds the library twice, on every core.
set_tests_properties(package.test_environments PROPERTIES FIXTURES_REQUIRED haskell RUN_SERIAL ON)
set_tests_properties(package.test_tutorial PROPERTIES FIXTURES_REQUIRED haskell RESOURCE_LOCK julia)

# Only for tools/lint: test_bundled.py compiles it outside the checkout.
add_library(package_loader OBJECT EXCLUDE_FROM_ALL consumer/dlopen/loader.c)
