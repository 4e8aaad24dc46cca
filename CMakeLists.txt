cmake_minimum_required(VERSION 3.25)
project(gridsolve VERSION 1.0.0 DESCRIPTION "Find the fewest moves on a grid" LANGUAGES CXX)

option(GRIDSOLVE_BUILD_PROGRAM "Build the gridsolve program" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSOLVE_BUILD_TESTS "Build the tests; they need the program" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSOLVE_INSTALL "Add install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(GRIDSOLVE_WARNINGS_AS_ERRORS "Make warnings in app and lib errors" OFF)
option(GRIDSOLVE_STATIC_RUNTIME "Link the C++ runtime and libpng statically where possible, for a faster start" ON)
option(GRIDSOLVE_BUILD_FUZZER "Build the libFuzzer target; needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(GNUInstallDirs)
include(FetchContent)

# An installed package if there is one, and otherwise a pinned commit. Further arguments go to find_package.
macro(gridsolve_require name repository commit)
  string(REPEAT "[0-9a-f]" 40 gridsolve_hash)
  if(NOT "${commit}" MATCHES "^${gridsolve_hash}$")
    message(FATAL_ERROR "Pin ${name} by its commit, since a tag such as ${commit} can be moved")
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} SYSTEM
                       FIND_PACKAGE_ARGS ${ARGN})
  FetchContent_MakeAvailable(${name})
  # A fetched package is built only as far as it is needed, and is never installed with gridsolve.
  FetchContent_GetProperties(${name} SOURCE_DIR gridsolve_fetched)
  if(gridsolve_fetched)
    set_property(DIRECTORY ${gridsolve_fetched} PROPERTY EXCLUDE_FROM_ALL ON)
  endif()
endmacro()

function(gridsolve_strict_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wdouble-promotion -Wimplicit-fallthrough $<$<BOOL:${GRIDSOLVE_WARNINGS_AS_ERRORS}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It fires inside std::string on a plain `"text" + string`.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

add_subdirectory(lib)
if(GRIDSOLVE_BUILD_PROGRAM)
  add_subdirectory(app)
  if(GRIDSOLVE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(test)
  endif()
endif()
