# Release 1.0's programs, from git history, against today's library and packages. A host runs alone
# with `tools/test release -R rust`, for example.
add_dependencies(tests-release classify interop_extension)

# These two use every core.
foreach(name IN ITEMS as_released rebuilt)
  atg_command_test(build_${name} "${CMAKE_CURRENT_SOURCE_DIR}/build.sh" ${name} ${ATG_TORCH_VERSION})
  set_tests_properties(release.build_${name} PROPERTIES FIXTURES_SETUP ${name} RUN_SERIAL ON)
  atg_command_test(${name} ${pytest} -k ${name} "${CMAKE_CURRENT_SOURCE_DIR}/test_programs.py")
  set_tests_properties(release.${name} PROPERTIES FIXTURES_REQUIRED ${name})
endforeach()

atg_pytest(test_resume.py test_haskell.py test_julia.py test_rust.py)
set_tests_properties(release.test_resume PROPERTIES FIXTURES_REQUIRED as_released)
set_tests_properties(release.test_haskell PROPERTIES FIXTURES_REQUIRED haskell)
set_tests_properties(release.test_julia PROPERTIES RESOURCE_LOCK julia)
