atg_gtest(io_test checkpoint_test.cpp)
atg_pytest(test_load.py test_save.py test_bad_files.py test_foreign_objects.py test_numpy.py
  test_shards.py test_options.py test_other_writers.py test_fuzz.py)

add_executable(libtorch_archive libtorch_archive.cpp)
target_link_libraries(libtorch_archive PRIVATE atg_torch_cpu)
target_compile_options(libtorch_archive PRIVATE -O0)
add_dependencies(tests-io libtorch_archive)

# libFuzzer needs Clang, whichever compiler builds the library.
find_program(ATG_FUZZ_COMPILER NAMES clang++-14 clang++ DOC "A Clang that has libFuzzer")
set(library "${PROJECT_SOURCE_DIR}/capi")
file(GLOB parsers CONFIGURE_DEPENDS "${library}/io/parse/*.cpp")
set(flags -std=c++20 -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
# One unit, as in the library, since the headers take most of the time.
list(TRANSFORM parsers REPLACE ".+" "#include \"\\0\"\n")
list(JOIN parsers "" includes)
file(CONFIGURE OUTPUT parsers.cpp CONTENT "${includes}" @ONLY)
set(objects "")
foreach(source "${CMAKE_CURRENT_BINARY_DIR}/parsers.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/fuzz_parsers.cpp")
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
  COMMAND "${ATG_FUZZ_COMPILER}" ${flags} ${objects} -lz -o "${fuzzer}" DEPENDS ${objects} VERBATIM)
add_custom_target(io_fuzzer DEPENDS "${fuzzer}")
add_dependencies(tests-io io_fuzzer)

# Never built: it gives clang-tidy the fuzzer's include path.
add_library(io_fuzzer_source OBJECT EXCLUDE_FROM_ALL fuzz_parsers.cpp)
target_include_directories(io_fuzzer_source PRIVATE "${library}")
