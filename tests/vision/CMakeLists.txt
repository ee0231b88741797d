set(ATG_TORCHVISION "" CACHE PATH "A folder that holds the torchvision package")
set(ATG_TORCHVISION_PYTHON "" CACHE FILEPATH "A Python whose PyTorch can load that torchvision")

atg_pytest(test_deform_conv.py)
set_tests_properties(vision.test_deform_conv PROPERTIES
  ENVIRONMENT_MODIFICATION "PYTHONPATH=path_list_append:${PROJECT_SOURCE_DIR}/tests/nn")
set_property(TEST vision.test_deform_conv APPEND PROPERTY ENVIRONMENT
  "ATG_TEST_TORCHVISION=${ATG_TORCHVISION}" "ATG_TEST_TORCHVISION_PYTHON=${ATG_TORCHVISION_PYTHON}")
