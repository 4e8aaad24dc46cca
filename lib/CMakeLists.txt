include(dependencies.cmake)

# What every unit of the project sees. .ci/layers says which folder may include which.
add_library(gridsolve_internal INTERFACE)
target_include_directories(gridsolve_internal INTERFACE include src)
target_include_directories(gridsolve_internal SYSTEM INTERFACE ${GRIDSOLVE_FMT_HEADERS} ${GRIDSOLVE_UTFCPP_HEADERS})
include(units.cmake)
include(embed.cmake)

# Fastest first. Each NAME is src/kernels/NAME.cpp, which compiles the generic headers for its own CPU.
set(GRIDSOLVE_KERNELS avx512 avx2 portable)

list(TRANSFORM GRIDSOLVE_KERNELS REPLACE "(.+)" "src/kernels/\\1.cpp" OUTPUT_VARIABLE kernel_sources)
list(TRANSFORM GRIDSOLVE_KERNELS REPLACE "(.+)" "KERNEL(\\1)" OUTPUT_VARIABLE kernel_list)
list(JOIN kernel_list " " kernel_list)
set(GRIDSOLVE_KERNELS ${GRIDSOLVE_KERNELS} PARENT_SCOPE)

gridsolve_unit(search -O3 src/search src/problem/table_text.cpp)
gridsolve_unit(states "-O3;-fno-tree-slp-vectorize" src/search/states src/search/language)
gridsolve_unit(shortcuts -O3 src/search/turns src/search/waypoints)
gridsolve_unit(evaluator -O2 src/expr/evaluate src/rules/run)
gridsolve_unit(compiler -Og src/expr src/rules)
gridsolve_unit(read -O2 src/read src/read/source src/read/parse src/read/stated src/read/cases)
gridsolve_unit(infer -Og src/read/infer src/read/shape)
gridsolve_unit(kernels -O3 src/kernels ALONE ${kernel_sources})
target_compile_definitions(gridsolve_kernels PRIVATE "GRIDSOLVE_KERNELS=${kernel_list}")
gridsolve_unit(model -O2 src/model src/unicode ALONE src/unicode/formatted.cpp)
set(program_problem_sources src/problem/catalogue.cpp src/problem/catalogue_search.cpp src/problem/input.cpp)
gridsolve_unit(problem -O1 src/problem EXCEPT ${program_problem_sources} src/problem/table_text.cpp)
gridsolve_unit(problem_file -Og src/problem/file)
target_include_directories(gridsolve_problem_file SYSTEM PRIVATE ${GRIDSOLVE_TOML_HEADERS})

# What is installed.
add_library(gridsolve STATIC)
add_library(gridsolve::gridsolve ALIAS gridsolve)
foreach(unit search states shortcuts evaluator compiler read infer kernels model problem problem_file)
  target_sources(gridsolve PRIVATE $<TARGET_OBJECTS:gridsolve_${unit}>)
endforeach()
target_compile_features(gridsolve PUBLIC cxx_std_20)
target_include_directories(gridsolve
  INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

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

find_package(PNG 1.6 REQUIRED)
find_package(JPEG REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

gridsolve_unit(pictures -O1 src/codecs src/picture src/draw)
target_include_directories(gridsolve_pictures SYSTEM PRIVATE ${PNG_INCLUDE_DIRS} ${JPEG_INCLUDE_DIRS} ${GIF_INCLUDE_DIRS})
# The catalogue and the commands' readers, which take pictures, are for the program alone.
gridsolve_unit(testkit -O1 src/testkit src/testkit/causes ${program_problem_sources})
gridsolve_unit(cases -O2 src/testkit/cases src/testkit/mutants/wrong_search.cpp)
gridsolve_unit(mutants -Og src/testkit/mutants EXCEPT src/testkit/mutants/wrong_search.cpp)
gridsolve_unit(package -Og src/package src/standalone)
gridsolve_embed(gridsolve_package runtime_files ${CMAKE_CURRENT_SOURCE_DIR}/src/standalone/runtime *.hpp)
gridsolve_unit(page -O1 src/page)
target_include_directories(gridsolve_page SYSTEM PRIVATE ${PNG_INCLUDE_DIRS})
target_link_libraries(gridsolve_page PRIVATE nlohmann_json::nlohmann_json)
gridsolve_embed(gridsolve_page page_files ${CMAKE_CURRENT_SOURCE_DIR}/src/page *.html *.css *.js)
gridsolve_embed(gridsolve_testkit catalogue_files ${PROJECT_SOURCE_DIR}/data/problems *.toml *.in)

# The parts that only the program uses. They are not installed, which spares the library's users libpng.
add_library(gridsolve_tools STATIC)
foreach(unit pictures testkit cases mutants package page)
  target_sources(gridsolve_tools PRIVATE $<TARGET_OBJECTS:gridsolve_${unit}>)
endforeach()
# The picture libraries go by name, so that each program's own link picks the static or the shared ones.
foreach(library PNG_LIBRARY_RELEASE JPEG_LIBRARY_RELEASE GIF_LIBRARY)
  cmake_path(GET ${library} PARENT_PATH folder)
  target_link_directories(gridsolve_tools INTERFACE ${folder})
endforeach()
target_link_libraries(gridsolve_tools INTERFACE gridsolve gridsolve_internal png z jpeg gif)
