#include "report/json.hpp"
#include "report/json_values.hpp"

namespace gridsolve::app {
namespace {

Json json_of(std::optional<Square> square, const Solved& solved) {
    if (!square) return {};
    if (square->notation == Notation::chess) return name_of(*square, solved.map.size().rows);
    return Json::array({numbers_of(*square).row, numbers_of(*square).col});
}

Json json_of(Cost cost, Cost unit) {
    if (cost == Answer::none) return {};
    if (unit == 1) return cost;
    std::string decimals;
    append_cost(decimals, cost, unit);
    return Json::parse(decimals);
}

Json table_of(const Solved& solved) {
    Json rows;
    for (std::size_t place = 0; place < solved.answer.table.size(); ++place) {
        if (place % static_cast<std::size_t>(solved.map.size().cols) == 0) rows.emplace_back();
        rows.back().push_back(json_of(solved.answer.table[place], solved.answer.unit));
    }
    return rows;
}

}  // namespace

Json path_of(const Solved& solved) {
    Json path;
    for (const Cell cell : solved.answer.route)
        path.push_back(json_of(solved.square_of(cell, solved.notations.start), solved));
    return path;
}

std::string json_line(const Solved& solved, const AnswerFormat& format) {
    const Answer& answer = solved.answer;
    Json object;
    object["case"] = solved.number;
    if (solved.ask != Ask::regions) object["from"] = json_of(solved.square_at(End::start), solved);
    const Json value = json_of(answer.found ? answer.value : Answer::none, answer.unit);
    switch (solved.ask) {
        case Ask::way:
        case Ask::moves:
            object["to"] = json_of(solved.square_at(End::goal), solved);
            object["reachable"] = answer.found;
            object["moves"] = value;
            break;
        case Ask::distances: object["distances"] = table_of(solved); break;
        case Ask::area: object["area"] = value; break;
        case Ask::farthest: object["farthest"] = value; break;
        case Ask::regions: object["regions"] = value; break;
    }
    if (format.file) object["file"] = *format.file;
    if (format.with_path) object["path"] = path_of(solved);
    if (format.with_seconds) object["seconds"] = solved.seconds;
    return line_of(object);
}

}  // namespace gridsolve::app
