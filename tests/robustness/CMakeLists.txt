add_library(test_guards MODULE guard_allocator.cpp no_sockets.c)
target_link_libraries(test_guards PRIVATE atg_torch_cpu atg_warnings)

find_package(nlohmann_json 3.11 REQUIRED)
find_library(ATG_FFI_LIBRARY ffi REQUIRED)
file(GLOB fuzzer_sources CONFIGURE_DEPENDS fuzzer/*.cpp)
add_executable(fuzzer ${fuzzer_sources})
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(fuzzer PRIVATE -O1)
target_link_libraries(fuzzer PRIVATE
  atg::atg atg_warnings nlohmann_json::nlohmann_json ${ATG_FFI_LIBRARY} ${CMAKE_DL_LIBS})

# What the fuzzer starts from. Of libatg it takes only names, so a new build does not remake it.
set(seeds "${CMAKE_CURRENT_BINARY_DIR}/corpus.json" "${CMAKE_CURRENT_BINARY_DIR}/operators.pt")
add_custom_command(
  OUTPUT ${seeds}
  COMMAND "${CMAKE_COMMAND}" -E env ${test_environment} TORCH_CPP_LOG_LEVEL=ERROR
    "${ATG_PYTHON}" -m robustness.corpus ${seeds}
  DEPENDS corpus.py script.py valid_calls.py "${PROJECT_SOURCE_DIR}/tools/ledger/operators.tsv"
  COMMENT "Collecting valid calls for the fuzzer"
  VERBATIM)
add_custom_target(fuzzer_seeds DEPENDS ${seeds})
add_dependencies(fuzzer_seeds atg)

atg_pytest(test_fuzz.py test_known_faults.py test_layouts.py test_right_values.py test_routes.py
  test_sparse.py test_sweep.py test_table.py)

add_executable(soak soak.c)
target_link_libraries(soak PRIVATE atg::atg atg_warnings Threads::Threads)
atg_command_test(soak $<TARGET_FILE:soak>)

# It has libatg's headers, but does not link it.
add_executable(lifecycle lifecycle.c)
target_include_directories(lifecycle PRIVATE $<TARGET_PROPERTY:atg,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(lifecycle PRIVATE atg_warnings Threads::Threads ${CMAKE_DL_LIBS})
foreach(scenario IN ITEMS reopen fork exit)
  atg_command_test(${scenario} $<TARGET_FILE:lifecycle> $<TARGET_FILE:atg> ${scenario})
endforeach()

add_dependencies(tests-robustness test_guards fuzzer fuzzer_seeds soak lifecycle)
