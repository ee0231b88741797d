link_libraries(atg_warnings)

add_executable(softmax_dlopen softmax_dlopen.c)
target_link_libraries(softmax_dlopen PRIVATE ${CMAKE_DL_LIBS})

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
