find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB stages CONFIGURE_DEPENDS text.cpp read/*.cpp model/*.cpp ledger/*.cpp emit/*.cpp)
add_library(atg_generator STATIC ${stages})
set_target_properties(atg_generator PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(atg_generator PUBLIC .)
target_link_libraries(atg_generator
  PUBLIC atg_warnings
  PRIVATE atg_torch_cpu nlohmann_json::nlohmann_json)
# It runs for about a second, so optimising it would cost more than it saves.
target_compile_options(atg_generator PUBLIC -O0)

add_executable(atg-generate main.cpp)
target_link_libraries(atg-generate PRIVATE atg_generator)

add_subdirectory(hosts EXCLUDE_FROM_ALL)
add_subdirectory(torch_sys EXCLUDE_FROM_ALL)
