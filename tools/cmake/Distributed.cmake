# Process groups. LibTorch holds Gloo's code but not the headers that its own include, and NCCL's
# back end needs the CUDA Toolkit and nccl.h.
option(ATG_DISTRIBUTED "Build process groups, if Gloo's headers are found" ON)
find_path(ATG_GLOO_INCLUDE_DIR gloo/transport/device.h HINTS "${ATG_TORCH_INCLUDE_DIR}"
  DOC "The folder that holds Gloo's headers")

block()
  set(with_gloo 0)
  set(with_nccl 0)

  # On macOS, LibTorch's Gloo lacks the TCP transport.
  if(NOT ATG_DISTRIBUTED OR APPLE)
    message(STATUS "Process groups: off")
  elseif(NOT ATG_GLOO_INCLUDE_DIR)
    message(STATUS "Process groups: off, because Gloo's headers (libgloo-dev) were not found")
  else()
    set(with_gloo 1)
    set(definitions USE_DISTRIBUTED USE_C10D_GLOO)
    set(folders "${ATG_GLOO_INCLUDE_DIR}")
    if(EXISTS "${ATG_TORCH_LIBRARY_DIR}/libtorch_cuda.so")
      find_package(CUDAToolkit QUIET)
      # The header sets the layout of c10d's classes, so it must be that of LibTorch's own NCCL.
      find_path(ATG_TORCH_NCCL_INCLUDE_DIR nccl.h NO_DEFAULT_PATH
        PATHS "${ATG_TORCH_LIBRARY_DIR}/../../nvidia/nccl/include" "${ATG_TORCH_INCLUDE_DIR}")
    endif()
    if(CUDAToolkit_FOUND AND ATG_TORCH_NCCL_INCLUDE_DIR)
      set(with_nccl 1)
      list(APPEND definitions USE_C10D_NCCL)
      list(APPEND folders "${ATG_TORCH_NCCL_INCLUDE_DIR}" ${CUDAToolkit_INCLUDE_DIRS})
      message(STATUS "Process groups: Gloo and NCCL")
    else()
      message(STATUS "Process groups: Gloo; NCCL needs a CUDA LibTorch, the toolkit and nccl.h")
    endif()
    target_include_directories(atg_distributed_unit SYSTEM PRIVATE ${folders})
    target_compile_definitions(atg_distributed_unit PRIVATE ${definitions})
  endif()

  target_compile_definitions(atg_sources INTERFACE
    ATG_WITH_DISTRIBUTED=${with_gloo} ATG_WITH_NCCL=${with_nccl})
endblock()
