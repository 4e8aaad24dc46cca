gridsolve_require(CLI11 CLIUtils/CLI11 cbd58a3696887b34c70949aef21a71735a0c2ad5 2.1) # v2.7.2
gridsolve_require(nlohmann_json nlohmann/json v3.12.0 3.11 GLOBAL)
find_package(Threads REQUIRED)

add_executable(gridsolve_program
  cli.cpp
  commands/gen.cpp
  commands/judge.cpp
  commands/manual.cpp
  commands/solve.cpp
  commands/stress.cpp
  help/completions.cpp
  help/man_page.cpp
  io/atomic_file.cpp
  io/descriptor.cpp
  io/file_source.cpp
  io/interruption.cpp
  io/output.cpp
  judge/descendants.cpp
  judge/expected.cpp
  judge/hunt.cpp
  judge/program.cpp
  judge/supervisor.cpp
  judge/verdict.cpp
  main.cpp
  report/answer.cpp
  report/chessboard_lines.cpp
  report/image_series.cpp
  report/json.cpp
  report/scenes.cpp
  report/verdict_text.cpp
  solve/answerer.cpp
  solve/board_batch.cpp
  solve/pair_batch.cpp
  solve/pipeline.cpp
  solve/reporter.cpp
  solve/settings.cpp
  values.cpp)
set_target_properties(gridsolve_program PROPERTIES OUTPUT_NAME gridsolve RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(gridsolve_program PRIVATE .)
target_compile_definitions(gridsolve_program PRIVATE GRIDSOLVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridsolve_program PRIVATE gridsolve_tools CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
# These hold the heavy headers, and build beside the rest.
set_source_files_properties(cli.cpp report/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gridsolve_strict_warnings(gridsolve_program)

if(GRIDSOLVE_STATIC_RUNTIME)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" GRIDSOLVE_HAS_STATIC_RUNTIME)
  if(GRIDSOLVE_HAS_STATIC_RUNTIME)
    target_link_options(gridsolve_program PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()

if(GRIDSOLVE_INSTALL)
  include(install.cmake)
endif()
