# A program that holds libatg's own objects, and definitions emitted for a made-up ledger against a
# made-up LibTorch.
find_package(nlohmann_json 3.11 REQUIRED)

set(checkout "${CMAKE_CURRENT_BINARY_DIR}/checkout")
set(defined "${CMAKE_CURRENT_BINARY_DIR}/defined")
configure_file(operators.tsv "${checkout}/tools/ledger/operators.tsv" COPYONLY)
foreach(folder IN ITEMS capi wrapper)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${checkout}/${folder}" SYMBOLIC)
endforeach()

set(definitions "${defined}/operators_0.cpp" "${defined}/function_table.cpp")
set(schemas "${CMAKE_CURRENT_SOURCE_DIR}/schemas.txt")
file(GLOB public_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/capi/include/atg/*.h")
add_custom_command(
  OUTPUT ${definitions} "${checkout}/generated/include/atg/ops.h"
  COMMAND atg-generate write "${checkout}"
  COMMAND atg-generate define "${checkout}" "${schemas}" "${defined}" 1
  DEPENDS atg-generate operators.tsv "${schemas}" ${public_headers}
  VERBATIM)

add_executable(drift_test drift_test.cpp ${definitions}
  "$<FILTER:$<TARGET_OBJECTS:atg>,EXCLUDE,/function_table[.]cpp>")
target_include_directories(drift_test PRIVATE
  . "${checkout}/generated/include" $<TARGET_PROPERTY:atg,INCLUDE_DIRECTORIES>)
target_compile_definitions(drift_test PRIVATE $<TARGET_PROPERTY:atg,COMPILE_DEFINITIONS>)
target_compile_options(drift_test PRIVATE -O0)
get_target_property(libraries atg LINK_LIBRARIES)
target_link_libraries(drift_test PRIVATE ${libraries} GTest::gtest_main)
add_dependencies(drift_test atg)
atg_discover(drift_test)
