add_subdirectory(made_up)

# With no run path, and no library but libatg, the loader's search path alone decides what it uses.
foreach(name IN ITEMS client run_exported)
  add_executable(abi_${name} ${name}.c)
  target_include_directories(abi_${name} PRIVATE
    $<TARGET_PROPERTY:atg,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(abi_${name} PRIVATE
    $<TARGET_LINKER_FILE:atg> atg_warnings m ${CMAKE_DL_LIBS})
  set_target_properties(abi_${name} PROPERTIES SKIP_BUILD_RPATH ON)
  add_dependencies(abi_${name} atg)
  add_dependencies(tests-abi abi_${name})
endforeach()

atg_command_test(released "${PROJECT_SOURCE_DIR}/tools/released-abi" check)
# So that a plain tools/test runs it.
set_property(TEST abi.released APPEND PROPERTY LABELS core)
atg_pytest(test_released.py test_update_ledger.py test_versions.py test_exported.py)

foreach(name IN ITEMS torch-2.10.0 torch-wheel)
  atg_command_test(build_${name} "${CMAKE_COMMAND}" -E env "ATG_BUILD_DIR=${PROJECT_BINARY_DIR}"
    "${CMAKE_CURRENT_SOURCE_DIR}/build_against.sh" ${name})
  # Each build uses every core, and may install packages.
  set_tests_properties(abi.build_${name} PROPERTIES FIXTURES_SETUP ${name} RUN_SERIAL ON)
endforeach()
set_tests_properties(abi.test_versions abi.test_exported
  PROPERTIES FIXTURES_REQUIRED "torch-2.10.0;torch-wheel")
