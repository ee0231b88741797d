file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
atg_gtest(core_test ${sources})

atg_pytest(test_binding.py test_demo.py)
add_dependencies(tests-core classify classify_cpp softmax_dlopen)
