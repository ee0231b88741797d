file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
atg_gtest(training_test ${sources})

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.py)
atg_pytest(${scripts})
add_dependencies(tests-training train_digits)
