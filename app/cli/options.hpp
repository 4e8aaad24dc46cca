// The command line as it was typed. Each command checks and resolves its own options.
#pragma once

#include <gridsolve/movement.hpp>

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gridsolve::app {

using Given = std::optional<std::string>;

struct Argument {
    std::string text;
    /// It came after --file, so it is not a square.
    bool is_file = false;
};

/// An option that picks how a problem's piece moves.
struct MovementOption {
    std::string_view problem;
    std::string_view flag;
    std::string_view words;
    /// What each of the words means.
    std::array<Movement, 8> movements;
    std::string_view help;
};

inline constexpr std::array movement_options{
    MovementOption{"queen",
                   "--piece",
                   "queen|rook|bishop",
                   {Movement::queen, Movement::rook, Movement::bishop},
                   "The sliding piece (default: queen)"},
    MovementOption{"maze",
                   "--diagonal",
                   "never|always|no-corners",
                   {Movement::four_way, Movement::eight_way, Movement::eight_way_clear},
                   "Allow diagonal steps; no-corners needs both cells beside one free"},
};

/// What docs/rules.md describes, but for --from and --to.
struct RuleOptions {
    bool many = false;
    bool visit_all = false;
    bool cost_start = false;
    bool octile = false;
    bool ice = false;
    Given ask;
    Given cost, turn_cost, facing;
    Given leap, steps, range;
    Given fire, keys, portals, breaks;
};

struct SolveOptions {
    std::string problem;
    std::vector<Argument> arguments;
    bool moves = false;
    bool path = false;
    bool time = false;
    bool json = false;
    bool show = false;
    bool strict = false;
    Given only_case, threads, queries;
    std::vector<std::string> from, to;
    Given wall, floor, start, goal;
    Given movement, board;
    Given image, color;
    RuleOptions rules;
};

struct GenOptions {
    Given problem, family, size, walls, cases, seed, ends, suite;
    bool list = false;
    bool force = false;
};

/// What `stress` and `judge` share.
struct ProgramOptions {
    Given problem, time_limit, memory_limit;
    bool exact = false;
    bool json = false;
    std::vector<std::string> command;
};

struct StressOptions {
    ProgramOptions program;
    Given seed, budget, save, color;
    /// How gridsolve itself was named, for the command that repeats a run.
    std::string invoked_as;
};

struct JudgeOptions {
    ProgramOptions program;
    Given folder, threads;
    bool strict = false;
};

struct ManualOptions {
    Given kind;
};

/// Help or the version: text for standard output.
struct Reply {
    std::string text;
};

using Invocation = std::variant<Reply, SolveOptions, GenOptions, StressOptions, JudgeOptions, ManualOptions>;

}  // namespace gridsolve::app
