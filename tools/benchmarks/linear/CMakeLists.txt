add_executable(bench_linear layers.cpp)
target_link_libraries(bench_linear PRIVATE atg::cpp)
