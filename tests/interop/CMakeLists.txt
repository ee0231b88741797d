# As PyTorch's own tools build one: it needs libtorch.so, and has no path to find it by.
add_library(interop_extension MODULE extension.cpp)
target_link_libraries(interop_extension PRIVATE atg_torch_cpu)
target_link_options(interop_extension PRIVATE
  LINKER:--no-as-needed "${ATG_TORCH_LIBRARY_DIR}/libtorch.so")
target_compile_options(interop_extension PRIVATE -O0)
set_target_properties(interop_extension PROPERTIES SKIP_BUILD_RPATH ON)

atg_gtest(interop_test interop_test.cpp)
target_compile_definitions(interop_test PRIVATE EXTENSION="$<TARGET_FILE:interop_extension>")
add_dependencies(interop_test interop_extension)

add_executable(run_module run_module.cpp)
target_link_libraries(run_module PRIVATE atg::cpp atg_warnings)
target_compile_options(run_module PRIVATE -O0)
add_dependencies(tests-interop run_module)

atg_pytest(test_dlpack.py test_operators.py test_torchscript.py test_aot_inductor.py)
