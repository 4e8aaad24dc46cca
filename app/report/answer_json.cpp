#include "report/json.hpp"
#include "report/json_values.hpp"

namespace gridsolve::app {
namespace {

Json json_of(Square square, const Solved& solved) {
    if (square.notation == Notation::chess) return name_of(square, solved.map.size().rows);
    return Json::array({numbers_of(square).row, numbers_of(square).col});
}

}  // namespace

Json path_of(const Solved& solved) {
    Json path;
    for (const Cell cell : solved.answer.route) path.push_back(json_of({cell, solved.notations.start}, solved));
    return path;
}

std::string json_line(const Solved& solved, const AnswerFormat& format) {
    const Answer& answer = solved.answer;
    Json object;
    object["case"] = solved.number;
    object["from"] = json_of(solved.square_at(End::start), solved);
    object["to"] = json_of(solved.square_at(End::goal), solved);
    object["reachable"] = answer.found;
    object["moves"] = answer.found ? Json(answer.moves) : Json();
    if (format.file) object["file"] = *format.file;
    if (format.with_path) object["path"] = path_of(solved);
    if (format.with_seconds) object["seconds"] = solved.seconds;
    return line_of(object);
}

}  // namespace gridsolve::app
