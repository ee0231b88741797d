# The other labels run our kernels at the processor's own vector width. This one repeats their tests
# at the others, and the sanitizers label does so again.
set(ATG_KERNEL_TESTS nn/test_transformer.py prepared/test_linear_kernels.py)
list(TRANSFORM ATG_KERNEL_TESTS PREPEND "${PROJECT_SOURCE_DIR}/tests/")
set(ATG_OTHER_WIDTHS "")

# atg_width_variables(RESULT WIDTH BUILD_FOLDER): the environment in which a test gets that width.
function(atg_width_variables result width build)
  if(width STREQUAL wide)
    set(${result} "ATG_TEST_BUILD=${build}/wide" PARENT_SCOPE)
  else()
    set(${result} "ATG_TEST_BUILD=${build}" ATEN_CPU_CAPABILITY=${width} PARENT_SCOPE)
  endif()
endfunction()

if(TARGET atg_avx512_kernels)
  set(ATG_OTHER_WIDTHS default wide)
  file(STRINGS /proc/cpuinfo has_avx512 REGEX avx512bw LIMIT_COUNT 1)
  if(has_avx512)
    list(APPEND ATG_OTHER_WIDTHS avx2)
  endif()

  # libatg, always choosing the 16-lane kernels, which the compiler lowers to any processor.
  get_target_property(sources atg_avx512_kernels SOURCES)
  get_target_property(libraries atg LINK_LIBRARIES)
  get_target_property(options atg LINK_OPTIONS)
  list(REMOVE_ITEM libraries atg_avx512_kernels)
  add_library(atg_wide SHARED EXCLUDE_FROM_ALL wide.cpp ${sources} $<TARGET_OBJECTS:atg>)
  target_link_libraries(atg_wide PRIVATE ${libraries})
  target_compile_definitions(atg_wide PRIVATE ATG_WIDTH_AVX512)
  target_compile_options(atg_wide PRIVATE -O0 -Wno-psabi)
  target_link_options(atg_wide PRIVATE ${options} LINKER:--wrap=_ZN6libatg7kernels12chosen_widthEv)
  set_target_properties(atg_wide PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 OUTPUT_NAME atg
    SOVERSION 1
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wide/lib")
  add_dependencies(tests-kernels atg_wide)
else()
  add_custom_target(atg_wide)
endif()

foreach(width IN LISTS ATG_OTHER_WIDTHS)
  atg_width_variables(variables ${width} "${PROJECT_BINARY_DIR}")
  atg_command_test(${width} env ${variables} ${pytest} ${ATG_KERNEL_TESTS})
endforeach()

return(PROPAGATE ATG_KERNEL_TESTS ATG_OTHER_WIDTHS)
