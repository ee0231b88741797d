set(programs core_test distributed_test interop_test io_test nn_test prepared_test training_test)
atg_command_test(build "${CMAKE_CURRENT_SOURCE_DIR}/build.sh" ${programs} run_module atg_wide)
set_tests_properties(sanitizers.build PROPERTIES FIXTURES_SETUP sanitized RUN_SERIAL ON)

set(sanitized "${PROJECT_BINARY_DIR}/sanitized")

# sanitized_test(NAME [VARIABLE=VALUE...] COMMAND...)
function(sanitized_test name)
  # The out-of-memory tests need a failed allocation to return. GCC 12's sanitizers fail to start
  # under the wider address randomisation of recent kernels.
  atg_command_test(${name} setarch -R env ASAN_OPTIONS=allocator_may_return_null=1 ${ARGN})
  set_tests_properties(sanitizers.${name} PROPERTIES FIXTURES_REQUIRED sanitized)
endfunction()

foreach(program IN LISTS programs)
  sanitized_test(${program} "${sanitized}/bin/${program}" --gtest_brief=1)
endforeach()

# Python is not built with the sanitizers, so their runtime must be loaded first, and LibTorch's C++
# runtime with it, since it wraps `throw`. Python itself leaks.
execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libasan.so
  OUTPUT_VARIABLE asan OUTPUT_STRIP_TRAILING_WHITESPACE)
function(sanitized_pytest name)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/tests/${name}/")
  # A report must not go down with the output that pytest has captured.
  sanitized_test(${name}_python "ATG_TEST_BUILD=${sanitized}" LSAN_OPTIONS=detect_leaks=0
    "LD_PRELOAD=${asan}:libstdc++.so.6" ${pytest} --capture=sys ${ARGN})
endfunction()

sanitized_pytest(interop test_dlpack.py test_operators.py test_torchscript.py)
sanitized_pytest(exported test_random_graphs.py)
sanitized_pytest(nn .)
sanitized_pytest(prepared .)
foreach(width IN LISTS ATG_OTHER_WIDTHS)
  atg_width_variables(variables ${width} "${sanitized}")
  sanitized_test(kernels_${width} ${variables} LSAN_OPTIONS=detect_leaks=0
    "LD_PRELOAD=${asan}:libstdc++.so.6" ${pytest} --capture=sys ${ATG_KERNEL_TESTS})
endforeach()
sanitized_pytest(training test_gradient_scaler.py test_hooks.py test_lbfgs.py test_optimizers.py)
