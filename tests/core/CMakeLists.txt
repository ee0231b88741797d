file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
atg_gtest(core_test ${sources})
set_source_files_properties(runtime_test.cpp PROPERTIES
  COMPILE_DEFINITIONS ATG_TORCH_VERSION="${ATG_TORCH_VERSION}")

# These two replace the allocator, as AddressSanitizer does.
if(NOT ATG_SANITIZE)
  add_executable(allocation_test standalone/allocation_test.cpp ../support/allocations.cpp)
  target_link_libraries(allocation_test PRIVATE atg_test_support)
  atg_discover(allocation_test)

  set(capi "${PROJECT_SOURCE_DIR}/capi")
  add_executable(handle_table_test standalone/handle_table_test.cpp
    "${capi}/boundary/handle_table.cpp" "${capi}/boundary/thread_record.cpp")
  target_include_directories(handle_table_test PRIVATE "${capi}")
  target_compile_definitions(handle_table_test PRIVATE ATG_GENERATION_BITS=4)
  target_compile_options(handle_table_test PRIVATE -fsanitize=thread -O1 $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
  target_link_options(handle_table_test PRIVATE -fsanitize=thread)
  target_link_libraries(handle_table_test PRIVATE atg_warnings GTest::gtest_main)
  # GCC 12's sanitizers fail to start under the wider address randomisation of recent kernels.
  set_target_properties(handle_table_test PROPERTIES CROSSCOMPILING_EMULATOR "setarch;-R")
  atg_discover(handle_table_test)
endif()

add_library(other_torch_version MODULE standalone/other_torch_version.c)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
atg_pytest(${scripts})
atg_command_test(generated_c atg-generate-c check "${PROJECT_SOURCE_DIR}")
atg_command_test(generated_cpp atg-generate-cpp check "${PROJECT_SOURCE_DIR}")
add_dependencies(tests-core host-generators classify classify_cpp softmax_dlopen other_torch_version)
