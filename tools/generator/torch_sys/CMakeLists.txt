add_executable(atg-generate-torch-sys emit.cpp main.cpp match.cpp original.cpp)
set_target_properties(atg-generate-torch-sys PROPERTIES UNITY_BUILD ON)
target_link_libraries(atg-generate-torch-sys PRIVATE atg_generator)
