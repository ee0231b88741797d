atg_command_test(core "${CMAKE_CURRENT_SOURCE_DIR}/run.sh")
