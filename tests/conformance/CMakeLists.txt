# The log level quiets the warnings that PyTorch's side of each comparison would print.
atg_command_test(opinfo
  "${CMAKE_COMMAND}" -E env TORCH_CPP_LOG_LEVEL=ERROR "${ATG_PYTHON}" -m conformance.run)
atg_pytest(test_compare.py test_scalars.py)
