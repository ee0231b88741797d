add_executable(bench_load load.cpp)
target_link_libraries(bench_load PRIVATE atg::cpp)
