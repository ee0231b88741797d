add_executable(bench_preconditions preconditions.cpp)
target_link_libraries(bench_preconditions PRIVATE atg::cpp atg_torch)
