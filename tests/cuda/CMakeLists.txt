atg_gtest(cuda_no_gpu_test no_gpu_test.cpp)
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER sources EXCLUDE REGEX "/no_gpu_test.cpp$")
atg_gtest(cuda_gpu_test ${sources})
target_link_libraries(cuda_gpu_test PRIVATE ${CMAKE_DL_LIBS})

# Only for tools/lint: test_wheel.py compiles them against the wheel.
add_library(cuda_simulated_gpus OBJECT EXCLUDE_FROM_ALL simulated_gpus.cpp simulated_runtime.cpp)
target_link_libraries(cuda_simulated_gpus PRIVATE atg_torch_cpu)

add_dependencies(tests-cuda classify)
atg_pytest(test_branches.py test_demo.py test_features.py)
set_tests_properties(cuda.test_demo PROPERTIES SKIP_REGULAR_EXPRESSION "1 skipped")

# Where the default LibTorch has no CUDA, the abi label's wheel build stands in for it.
get_property(with_cuda GLOBAL PROPERTY ATG_WITH_CUDA)
if(NOT with_cuda)
  atg_pytest(test_wheel.py)
  set_tests_properties(cuda.test_branches cuda.test_wheel PROPERTIES FIXTURES_REQUIRED torch-wheel)
endif()
