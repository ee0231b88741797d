atg_gtest(nn_test cpp_test.cpp kernels_test.cpp)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
atg_pytest(${scripts})
