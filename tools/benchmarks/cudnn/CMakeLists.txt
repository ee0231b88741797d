add_executable(bench_cudnn paths.cpp)
target_link_libraries(bench_cudnn PRIVATE atg::cpp)
