// How one case's answer is printed.
#pragma once

#include "draw/pictures.hpp"
#include "problem/spec.hpp"

namespace gridsolve::app {

struct AnswerFormat {
    bool json = false;
    bool with_path = false;
    /// These two are for JSON only.
    bool with_seconds = false;
    std::optional<std::string> file{};
};

/// Whole lines.
void append_answer(std::string& out, const Solved& solved, const Wording& wording, const AnswerFormat& format);
/// `1,1 3,3` or `none`.
void append_route(std::string& out, const Solved& solved);

std::optional<Scene> scene_for(Solved solved, const ProblemSpec& problem);
/// The picture in characters, or a notice that it does not fit.
std::string shown(const std::optional<Scene>& scene, const TextCanvas& canvas);

}  // namespace gridsolve::app
