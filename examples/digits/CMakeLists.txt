add_library(example_digits STATIC data.cpp network.cpp trainer.cpp)
target_include_directories(example_digits PUBLIC .)
target_link_libraries(example_digits PUBLIC atg::cpp)

add_executable(train_digits main.cpp)
target_link_libraries(train_digits PRIVATE example_digits)
