set(ATG_TORCHVISION "" CACHE PATH "A folder that holds the torchvision package")
set(ATG_TORCHVISION_PYTHON "" CACHE FILEPATH "A Python whose PyTorch can load that torchvision")

atg_gtest(nn_test cpp_test.cpp)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
atg_pytest(${scripts})
set_property(TEST nn.test_deform_conv APPEND PROPERTY ENVIRONMENT
  "ATG_TEST_TORCHVISION=${ATG_TORCHVISION}" "ATG_TEST_TORCHVISION_PYTHON=${ATG_TORCHVISION_PYTHON}")
