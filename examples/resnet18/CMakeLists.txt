option(ATG_EXAMPLES_LIBVIPS "Let the demo read any image with libvips, and not only PPM" ON)

add_library(example_photograph STATIC arguments.c photograph.c report.c)
target_include_directories(example_photograph PUBLIC .)
target_link_libraries(example_photograph PUBLIC atg::atg)
if(ATG_EXAMPLES_LIBVIPS)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(vips REQUIRED IMPORTED_TARGET vips>=8.13)
  target_sources(example_photograph PRIVATE pixels.c)
  target_link_libraries(example_photograph PRIVATE PkgConfig::vips)
else()
  target_sources(example_photograph PRIVATE ppm/pixels.c)
endif()

add_library(example_resnet18 STATIC prepared_resnet18.c resnet18.c)
target_include_directories(example_resnet18 PUBLIC .)
target_link_libraries(example_resnet18 PUBLIC atg::atg)

add_executable(classify classify.c)
target_link_libraries(classify PRIVATE example_photograph example_resnet18)

add_executable(classify_cpp classify.cpp)
target_link_libraries(classify_cpp PRIVATE example_photograph atg::cpp)
