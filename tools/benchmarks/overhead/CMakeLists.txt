find_package(benchmark REQUIRED)
add_executable(bench_overhead overhead.cpp "${PROJECT_SOURCE_DIR}/tests/support/allocations.cpp")
target_include_directories(bench_overhead PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bench_overhead PRIVATE atg::cpp atg_torch benchmark::benchmark)
