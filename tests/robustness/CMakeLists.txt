add_library(test_guards MODULE guard_allocator.cpp no_sockets.c)
target_link_libraries(test_guards PRIVATE atg_torch_cpu atg_warnings)
atg_pytest(test_fuzz.py test_known_faults.py test_right_values.py test_sweep.py test_table.py)

add_executable(soak soak.c)
target_link_libraries(soak PRIVATE atg::atg atg_warnings Threads::Threads)
atg_command_test(soak $<TARGET_FILE:soak>)

# It has libatg's headers, but does not link it.
add_executable(lifecycle lifecycle.c)
target_include_directories(lifecycle PRIVATE $<TARGET_PROPERTY:atg,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(lifecycle PRIVATE atg_warnings Threads::Threads ${CMAKE_DL_LIBS})
foreach(scenario IN ITEMS reopen fork exit)
  atg_command_test(${scenario} $<TARGET_FILE:lifecycle> $<TARGET_FILE:atg> ${scenario})
endforeach()

add_dependencies(tests-robustness test_guards soak lifecycle)
