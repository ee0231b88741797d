# The benchmark steps the example's own trainer.
if(TARGET example_digits)
  add_executable(bench_train steps.cpp)
  target_link_libraries(bench_train PRIVATE example_digits)
endif()
