add_library(atg_cpp INTERFACE)
add_library(atg::cpp ALIAS atg_cpp)
target_include_directories(atg_cpp INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(atg_cpp INTERFACE cxx_std_17)
target_link_libraries(atg_cpp INTERFACE atg)
