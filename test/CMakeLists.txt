find_package(doctest 2.4 REQUIRED)
find_package(Threads REQUIRED)
include_directories(.)

# Contestants' programs, for stress and judge to run. They are not under test, so no sanitizer slows them.
foreach(set catalogue contest)
  file(GLOB sources CONFIGURE_DEPENDS solutions/${set}/*.cpp)
  add_executable(${set}_solution ${sources})
endforeach()
foreach(problem queen knight maze)
  add_executable(${problem}_solution solutions/${problem}.cpp)
endforeach()
foreach(problem queen knight maze catalogue contest)
  target_compile_options(${problem}_solution PRIVATE -O2 -fno-sanitize=all)
  target_link_options(${problem}_solution PRIVATE -fno-sanitize=all)
endforeach()

add_executable(standalone_source standalone/source.cpp)
target_link_libraries(standalone_source PRIVATE gridsolve_tools)
target_compile_options(standalone_source PRIVATE -O0)

file(GLOB test_sources CONFIGURE_DEPENDS support/*.cpp unit/*.cpp cli/*.cpp)
add_executable(gridsolve_tests ${test_sources})
set_target_properties(gridsolve_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 10)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gridsolve_tests PRIVATE gridsolve_tools doctest::doctest Threads::Threads)
# Optimising the tests further costs more time to build than it saves.
target_compile_options(gridsolve_tests PRIVATE $<$<CONFIG:Release>:-O1>)
add_dependencies(gridsolve_tests gridsolve_program gridsolve_shared_program queen_solution knight_solution maze_solution catalogue_solution standalone_source)

set(test_path ${PROJECT_BINARY_DIR}:${CMAKE_CURRENT_BINARY_DIR})
set(runs_natively true)
if(CMAKE_CROSSCOMPILING_EMULATOR OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(runs_natively false)
endif()
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(test_path ${CMAKE_CURRENT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  foreach(target gridsolve_program queen_solution knight_solution maze_solution catalogue_solution contest_solution standalone_source)
    string(REPLACE _program "" name ${target})
    # An emulator has neither Landlock nor seccomp.
    file(GENERATE OUTPUT ${test_path}/${name} CONTENT "#!/bin/sh\n[ \"$1\" = grade ] && set -- \"$@\" --no-sandbox\nexec ${emulator} -0 ${name} '$<TARGET_FILE:${target}>' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
endif()
target_compile_definitions(gridsolve_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  GRIDSOLVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GRIDSOLVE_TEST_PATH="${test_path}" GRIDSOLVE_RUNS_NATIVELY=${runs_natively}
  GRIDSOLVE_SHARED_PATH="$<TARGET_FILE_DIR:gridsolve_shared_program>")

# One test a suite, slowest first. A name that matches no case fails, and "others" runs any suite not listed here.
set(suites full-size standalone sources causes language-oracles catalogue generator mutants expansions readings mazes packages page rules solver stress problems problem-files language threads rule-options solve judge grade many-files docs knight-board reading pictures testkit images library-threads)
if(NOT runs_natively)
  list(REMOVE_ITEM suites full-size)
endif()
foreach(suite ${suites})
  add_test(NAME ${suite} COMMAND gridsolve_tests --test-suite=${suite})
endforeach()
# Under the sanitizers, .ci/run leaves these to .ci/platforms.
set_tests_properties(standalone sources causes language-oracles generator expansions catalogue readings mazes rules stress problems grade docs threads knight-board testkit
                     PROPERTIES LABELS slow)
list(JOIN suites , listed)
add_test(NAME others COMMAND gridsolve_tests --test-suite-exclude=${listed})
# The suites above run on the fastest kernel that this CPU has.
list(SUBLIST GRIDSOLVE_KERNELS 1 -1 other_kernels)
foreach(kernel ${other_kernels})
  foreach(suite solver reading)
    add_test(NAME ${suite}-${kernel} COMMAND gridsolve_tests --test-suite=${suite})
    set_tests_properties(${suite}-${kernel} PROPERTIES ENVIRONMENT GRIDSOLVE_KERNEL=${kernel}
                         SKIP_REGULAR_EXPRESSION "which this CPU lacks")
  endforeach()
  set_tests_properties(solver-${kernel} reading-${kernel} PROPERTIES LABELS slow)
endforeach()
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")

# A fifth of the contest solutions. .ci/platforms runs them all.
add_test(NAME contest COMMAND solutions/contest/tally 5 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(contest PROPERTIES LABELS slow ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${test_path})

# What the release promised: see docs/scripting.md and docs/library.md.
add_executable(released_api release/api.cpp)
target_link_libraries(released_api PRIVATE gridsolve::gridsolve)
add_test(NAME released-api COMMAND released_api)
add_test(NAME released-commands COMMAND bash -o pipefail -c "./replay commands.txt | diff -U2 commands.txt -"
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/release)
set_tests_properties(released-commands PROPERTIES LABELS slow ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${test_path})

# Lint's check of the layers must be able to fail.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/layers/lib/src/model/a.cpp "#include \"search/searcher.hpp\"\n")
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/layers/app/io)
add_test(NAME layers COMMAND ${PROJECT_SOURCE_DIR}/.ci/layers ${CMAKE_CURRENT_BINARY_DIR}/layers)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "the layer model may not include")

add_executable(gridsolve_baseline EXCLUDE_FROM_ALL bench/baseline.cpp)
add_executable(gridsolve_rules_baseline EXCLUDE_FROM_ALL bench/rules_baseline.cpp)
file(GLOB rival_sources CONFIGURE_DEPENDS bench/rivals/*.cpp)
add_executable(gridsolve_rivals EXCLUDE_FROM_ALL ${rival_sources})
if(GRIDSOLVE_STATIC_RUNTIME AND GRIDSOLVE_HAS_STATIC_LIBRARIES)
  # They start as fast as the program does.
  target_link_options(gridsolve_rivals PRIVATE -static-pie)
endif()
add_executable(gridsolve_bench EXCLUDE_FROM_ALL bench/bench.cpp bench/measure.cpp bench/race_rivals.cpp bench/rules.cpp)
target_link_libraries(gridsolve_bench PRIVATE gridsolve_internal)
target_compile_definitions(gridsolve_bench PRIVATE FMT_HEADER_ONLY
  GRIDSOLVE_PROGRAM="$<TARGET_FILE:gridsolve_program>" GRIDSOLVE_BASELINE="$<TARGET_FILE:gridsolve_baseline>"
  GRIDSOLVE_RULES_BASELINE="$<TARGET_FILE:gridsolve_rules_baseline>" GRIDSOLVE_RIVALS="$<TARGET_FILE:gridsolve_rivals>")
add_dependencies(gridsolve_bench gridsolve_program gridsolve_baseline gridsolve_rules_baseline gridsolve_rivals)

if(GRIDSOLVE_BUILD_FUZZER)
  foreach(name readers problem_files)
    add_executable(fuzz_${name} fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE gridsolve_tools)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
