atg_gtest(prepared_test layer_test.cpp)

atg_pytest(test_values.py)
