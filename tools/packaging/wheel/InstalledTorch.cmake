# Points the wheel's build at the PyTorch of the Python that is building it.
execute_process(COMMAND "${Python_EXECUTABLE}" "${CMAKE_CURRENT_LIST_DIR}/installed_torch.py"
  OUTPUT_VARIABLE installed_torch COMMAND_ERROR_IS_FATAL ANY)
string(JSON ATG_TORCH_CPU_LIBRARY GET "${installed_torch}" library)
string(JSON ATG_RUN_PATH GET "${installed_torch}" run_path)
