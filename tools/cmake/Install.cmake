# The installed tree, the pkg-config files and the CPack archive. All of it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(ATG_BUNDLE_LIBTORCH "Install a copy of the CPU LibTorch and its licences" OFF)
set(ATG_BUNDLE_LICENCES "" CACHE PATH "The licences to bundle, if LibTorch's package has none")
set(ATG_RUN_PATH "" CACHE STRING
  "The way from the installed library's folder to LibTorch's, if one environment holds both")

# LibTorch if it is bundled, and otherwise links to the C++ runtime that it brings along.
set(private_dir "${CMAKE_INSTALL_LIBDIR}/atg")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/atg")

# A C++ program loads libstdc++ before libatg, so it must be pointed at LibTorch's newer one.
set(pc_runtime "")
set(runtime_dir atg)
if(ATG_RUN_PATH)
  set(runtime_dir "${ATG_RUN_PATH}")
endif()
if(EXISTS "${ATG_TORCH_LIBRARY_DIR}/libstdc++.so.6")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib/atg")
  foreach(name IN ITEMS libstdc++.so.6 libgcc_s.so.1)
    file(CREATE_LINK "${ATG_TORCH_LIBRARY_DIR}/${name}" "${PROJECT_BINARY_DIR}/lib/atg/${name}"
      SYMBOLIC)
    if(NOT ATG_BUNDLE_LIBTORCH AND NOT ATG_RUN_PATH)
      install(FILES "${PROJECT_BINARY_DIR}/lib/atg/${name}" DESTINATION "${private_dir}")
    endif()
  endforeach()
  # As one option, because pkgconf stops escaping spaces in two -Wl options that are side by side.
  set(pc_runtime " -Wl,-rpath,\${libdir}/${runtime_dir},--allow-shlib-undefined")
  target_link_options(atg INTERFACE
    "$<INSTALL_INTERFACE:LINKER:-rpath,$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/${runtime_dir}>"
    "$<INSTALL_INTERFACE:LINKER:--allow-shlib-undefined>")
endif()

if(ATG_BUNDLE_LIBTORCH)
  if(APPLE OR EXISTS "${ATG_TORCH_LIBRARY_DIR}/libtorch_cuda.so")
    message(FATAL_ERROR "ATG_BUNDLE_LIBTORCH needs a CPU LibTorch for Linux.")
  endif()
  set_target_properties(atg PROPERTIES INSTALL_RPATH "$ORIGIN/atg")
  configure_file("${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake.in" Bundle.cmake @ONLY)
  install(SCRIPT "${PROJECT_BINARY_DIR}/Bundle.cmake")
elseif(ATG_RUN_PATH)
  set_target_properties(atg PROPERTIES
    INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${ATG_RUN_PATH}")
else()
  set_target_properties(atg PROPERTIES INSTALL_RPATH "${ATG_TORCH_LIBRARY_DIR}")
endif()

set_target_properties(atg_cpp PROPERTIES EXPORT_NAME cpp)
install(TARGETS atg atg_cpp EXPORT atg INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY capi/include/ generated/include/ wrapper/cpp/include/ TYPE INCLUDE)
install(FILES generated/atg.json LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/atg")
install(EXPORT atg NAMESPACE atg:: FILE atg-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(atg-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/atg-config-version.cmake" DESTINATION "${package_dir}")

function(write_pkg_config file pc_libdir pc_includes pc_json)
  file(RELATIVE_PATH pc_to_prefix "/${pc_libdir}/pkgconfig" "/")
  string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/atg.pc.in" "${file}" @ONLY)
endfunction()

write_pkg_config(installed/atg.pc "${CMAKE_INSTALL_LIBDIR}"
  "-I\${prefix}/${CMAKE_INSTALL_INCLUDEDIR}" "\${prefix}/${CMAKE_INSTALL_DATADIR}/atg/atg.json")
install(FILES "${PROJECT_BINARY_DIR}/installed/atg.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# For use straight from the build tree.
string(REPLACE " " "\\ " source "${PROJECT_SOURCE_DIR}")
write_pkg_config(lib/pkgconfig/atg.pc lib
  "-I${source}/capi/include -I${source}/generated/include -I${source}/wrapper/cpp/include"
  "${source}/generated/atg.json")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
  set(CPACK_PACKAGE_FILE_NAME
    "libatg-${PROJECT_VERSION}-torch${ATG_TORCH_VERSION}-${platform}")
  include(CPack)
endif()
