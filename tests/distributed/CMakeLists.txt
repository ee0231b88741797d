file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
atg_gtest(distributed_test ${sources})

add_executable(distributed_rank rank.cpp)
target_link_libraries(distributed_rank PRIVATE atg::cpp atg_warnings)
target_compile_options(distributed_rank PRIVATE -O0)

atg_pytest(test_processes.py test_training.py)
add_dependencies(tests-distributed distributed_rank train_digits_parallel)
