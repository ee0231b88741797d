add_dependencies(tests-exported interop_extension)

atg_gtest(exported_test exported_test.cpp)
atg_pytest(test_load.py test_bad_files.py test_passes.py test_record.py test_random_graphs.py
  test_published_models.py)
