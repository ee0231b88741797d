find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
find_path(EXIF_INCLUDE_DIR libexif/exif-data.h REQUIRED)
find_library(EXIF_LIBRARY exif REQUIRED)

add_library(example_photograph STATIC arguments.c photograph.c report.c)
target_include_directories(example_photograph PUBLIC .)
target_include_directories(example_photograph SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${EXIF_INCLUDE_DIR})
target_link_libraries(example_photograph PUBLIC atg::atg PRIVATE ${STB_LIBRARY} ${EXIF_LIBRARY})

add_library(example_resnet18 STATIC prepared_resnet18.c resnet18.c)
target_include_directories(example_resnet18 PUBLIC .)
target_link_libraries(example_resnet18 PUBLIC atg::atg)

add_executable(classify classify.c)
target_link_libraries(classify PRIVATE example_photograph example_resnet18)

add_executable(classify_cpp classify.cpp)
target_link_libraries(classify_cpp PRIVATE example_photograph atg::cpp)
