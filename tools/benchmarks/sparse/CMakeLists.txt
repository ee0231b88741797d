add_executable(bench_sparse scaling.cpp)
target_link_libraries(bench_sparse PRIVATE atg::cpp)
