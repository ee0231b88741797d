add_executable(bench_train steps.cpp)
target_link_libraries(bench_train PRIVATE atg::cpp)
