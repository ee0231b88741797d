atg_gtest(prepared_test layer_test.cpp)

atg_pytest(test_linear_kernels.py test_values.py)
