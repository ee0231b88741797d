file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
atg_gtest(distributed_test ${sources})

add_executable(distributed_rank rank.cpp)
target_link_libraries(distributed_rank PRIVATE atg::cpp atg_warnings)
target_compile_options(distributed_rank PRIVATE -O0)

atg_pytest(test_processes.py test_training.py)
add_dependencies(tests-distributed distributed_rank train_digits_parallel)

set(capi "${PROJECT_SOURCE_DIR}/capi")
add_executable(without_gloo without_gloo.cpp "${capi}/distributed/backend.cpp")
target_include_directories(without_gloo PRIVATE "${capi}" "${capi}/include")
target_compile_definitions(without_gloo PRIVATE ATG_WITH_DISTRIBUTED=0 ATG_WITH_NCCL=0)
target_compile_options(without_gloo PRIVATE -O0)
target_link_libraries(without_gloo PRIVATE atg_torch_cpu atg_warnings)
atg_command_test(without_gloo without_gloo)
add_dependencies(tests-distributed without_gloo)
