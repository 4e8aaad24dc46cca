if(NOT TARGET fmt::fmt-header-only)
  gridsolve_require(fmt fmtlib/fmt 1be298e1bd68957e4cd352e1f676f00e07dcfb57 9 GLOBAL) # 12.2.0
endif()

add_library(gridsolve STATIC
  src/board/grid.cpp
  src/board/square.cpp
  src/board/text.cpp
  src/kernels/avx2.cpp
  src/kernels/kernel.cpp
  src/kernels/portable.cpp
  src/read/alphabet.cpp
  src/read/bare_boards.cpp
  src/read/board_builder.cpp
  src/read/board_reader.cpp
  src/read/ends.cpp
  src/read/headed_boards.cpp
  src/read/input_buffer.cpp
  src/read/input_error.cpp
  src/read/line_reader.cpp
  src/read/moving_ai.cpp
  src/read/numbers.cpp
  src/read/scanned_row.cpp
  src/read/space_layout.cpp
  src/read/titles.cpp
  src/read/utf16_source.cpp
  src/search/flood.cpp
  src/search/knight_board.cpp
  src/search/narrow_slides.cpp
  src/search/search_state.cpp
  src/search/slide_search.cpp
  src/search/solver.cpp
  src/search/step_search.cpp
  src/search/tile_layout.cpp
  src/search/walk_back.cpp)
add_library(gridsolve::gridsolve ALIAS gridsolve)
target_compile_features(gridsolve PUBLIC cxx_std_20)
target_include_directories(gridsolve
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
# Header-only, so that a user of the installed library needs nothing else.
target_link_libraries(gridsolve PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
set_target_properties(gridsolve PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
# Each kernel compiles the generic headers for its own CPU.
set_source_files_properties(src/kernels/avx2.cpp src/search/kernels/portable.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gridsolve_strict_warnings(gridsolve)

if(GRIDSOLVE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridsolve)
  install(TARGETS gridsolve EXPORT gridsolve)
  install(DIRECTORY include/gridsolve TYPE INCLUDE)
  install(EXPORT gridsolve NAMESPACE gridsolve:: FILE gridsolveConfig.cmake DESTINATION ${package_dir})
  write_basic_package_version_file(gridsolveConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridsolveConfigVersion.cmake DESTINATION ${package_dir})
endif()

if(NOT GRIDSOLVE_BUILD_PROGRAM)
  return()
endif()

# The parts that only the program uses. They are not installed, which spares the library's users libpng.
add_library(gridsolve_tools STATIC
  src/draw/drawing.cpp
  src/draw/png_encoder.cpp
  src/draw/raster.cpp
  src/draw/stroke_font.cpp
  src/draw/svg.cpp
  src/draw/text_picture.cpp
  src/read/pair_reader.cpp
  src/read/picture_board.cpp
  src/read/png_pixels.cpp
  src/read/squares.cpp
  src/read/strict.cpp
  src/search/regions.cpp
  src/testkit/families.cpp
  src/testkit/shrinker.cpp
  src/testkit/suite.cpp
  src/testkit/test_input.cpp
  src/testkit/trials.cpp
  src/testkit/walls.cpp)
target_include_directories(gridsolve_tools PUBLIC src)
target_link_libraries(gridsolve_tools PUBLIC gridsolve fmt::fmt-header-only)
gridsolve_strict_warnings(gridsolve_tools)

if(GRIDSOLVE_STATIC_RUNTIME)
  # What this finds is cached for the search below.
  block()
    list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
    find_package(PNG 1.6 QUIET)
  endblock()
endif()
foreach(part SHARED FRAMEWORK TESTS TOOLS)
  set(PNG_${part} OFF)
endforeach()
set(SKIP_INSTALL_ALL ON)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(CMAKE_UNITY_BUILD OFF)
gridsolve_require(PNG pnggroup/libpng v1.6.50 1.6)
if(TARGET png_static)
  target_link_libraries(gridsolve_tools PUBLIC png_static)
  target_include_directories(gridsolve_tools SYSTEM PUBLIC ${png_SOURCE_DIR} ${png_BINARY_DIR})
else()
  target_link_libraries(gridsolve_tools PUBLIC PNG::PNG)
endif()
