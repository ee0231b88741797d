file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
atg_gtest(training_test ${sources})

atg_pytest(test_optimizers.py test_digits.py)
add_dependencies(tests-training train_digits)
