cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(GRIDSOLVE_CHECKOUT)
  include(FetchContent)
  FetchContent_Declare(gridsolve SOURCE_DIR ${GRIDSOLVE_CHECKOUT})
  FetchContent_MakeAvailable(gridsolve)
else()
  find_package(gridsolve 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridsolve::gridsolve)
