add_executable(bench_handles handles.cpp)
target_link_libraries(bench_handles PRIVATE atg::cpp Threads::Threads)
