atg_gtest(io_test checkpoint_test.cpp)
atg_pytest(test_load.py test_save.py test_bad_files.py test_fuzz.py)

# libFuzzer needs Clang, whichever compiler builds the library.
find_program(ATG_FUZZ_COMPILER NAMES clang++-14 clang++ DOC "A Clang that has libFuzzer")
set(library "${PROJECT_SOURCE_DIR}/capi")
file(GLOB parsers CONFIGURE_DEPENDS "${library}/io/parse/*.cpp")
set(flags -std=c++20 -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
set(objects "")
foreach(source IN LISTS parsers ITEMS "${CMAKE_CURRENT_SOURCE_DIR}/fuzz_parsers.cpp")
  cmake_path(GET source STEM name)
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${ATG_FUZZ_COMPILER}" ${flags} "-I${library}"
      -MD -MF "${CMAKE_CURRENT_BINARY_DIR}/${name}.d" -c "${source}"
      -o "${CMAKE_CURRENT_BINARY_DIR}/${name}.o"
    DEPENDS "${source}" DEPFILE ${name}.d VERBATIM)
  list(APPEND objects ${name}.o)
endforeach()
set(fuzzer "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz_parsers")
add_custom_command(OUTPUT "${fuzzer}"
  COMMAND "${ATG_FUZZ_COMPILER}" ${flags} ${objects} -o "${fuzzer}" DEPENDS ${objects} VERBATIM)
add_custom_target(io_fuzzer DEPENDS "${fuzzer}")
add_dependencies(tests-io io_fuzzer)

# Never built: it gives clang-tidy the fuzzer's include path.
add_library(io_fuzzer_source OBJECT EXCLUDE_FROM_ALL fuzz_parsers.cpp)
target_include_directories(io_fuzzer_source PRIVATE "${library}")
