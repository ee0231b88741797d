# Sets the features CUDA (LibTorch has it) and CUDA_TOOLKIT (the toolkit's headers match it) for the
# library.

set(with_cuda 0)
set(with_toolkit 0)
set(c10_cuda "${ATG_TORCH_LIBRARY_DIR}/libc10_cuda.so")
if(EXISTS "${c10_cuda}")
  set(with_cuda 1)
  # The runtime is LibTorch's own. The toolkit's has the same soname and may be older, so linking
  # that one would load it in the other's place.
  execute_process(COMMAND ldd "${c10_cuda}" OUTPUT_VARIABLE loaded COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "libcudart[^ ]*\\.so\\.([0-9]+) => (/[^\n]*) \\(0x" found "${loaded}")
  set(runtime_major "${CMAKE_MATCH_1}")
  cmake_path(SET runtime NORMALIZE "${CMAKE_MATCH_2}")
  find_package(CUDAToolkit QUIET)
  if(found AND CUDAToolkit_FOUND AND CUDAToolkit_VERSION_MAJOR EQUAL runtime_major)
    set(with_toolkit 1)
    message(STATUS "CUDA Toolkit ${CUDAToolkit_VERSION}, with the runtime ${runtime}")
    target_link_libraries(atg PRIVATE "${runtime}")
    set_target_properties(atg PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    target_include_directories(atg_cuda_unit SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  else()
    message(STATUS "No CUDA Toolkit ${runtime_major}: building without CUDA graphs, device "
      "properties, memory limits and native streams. CUDAToolkit_ROOT says where one is.")
  endif()
endif()

target_compile_definitions(atg_sources INTERFACE
  ATG_WITH_CUDA=${with_cuda} ATG_WITH_CUDA_TOOLKIT=${with_toolkit})
set_property(GLOBAL PROPERTY ATG_WITH_CUDA ${with_cuda})
