#include "report/failing_routes.hpp"
#include "report/json.hpp"
#include "report/json_values.hpp"

namespace gridsolve::app {
namespace {

void add_mismatch(Json& object, const Mismatch& mismatch) {
    object["case"] = mismatch.case_number;
    object["expected"] = mismatch.expected;
    object["actual"] = mismatch.actual;
    if (!mismatch.reason.empty()) object["reason"] = mismatch.reason;
}

void add_judgement(Json& object, const Judgement& judgement) {
    object["verdict"] = name_of(judgement.verdict);
    object["seconds"] = judgement.cpu_seconds;
    object["memory_kb"] = judgement.memory_kb;
    if (!judgement.cause.empty()) object["message"] = judgement.cause;
    if (judgement.mismatch) add_mismatch(object, *judgement.mismatch);
}

void add_routes(Json& object, const StressReport& report, const CaseAtFault& fault) {
    const auto places_of = [&](const SolvedBoard& board) {
        Json path;
        for (const Position at : board.route) {
            const auto [row, col, level] = at + board.first;
            path.push_back(has_levels(report.problem) ? Json{row, col, level} : Json{row, col});
        }
        return path;
    };
    object["path"] = fault.board ? places_of(*fault.board) : path_of(report.solved(fault));
    if (const std::optional<CaseAtFault> wrong = with_wrong_route(report, fault))
        object["wrong_path"] = wrong->board ? places_of(*wrong->board) : path_of(report.solved(*wrong));
}

Json object_of(const JudgedTest& test) {
    Json object;
    object["test"] = test.name;
    add_judgement(object, test.judgement);
    if (is_crash(test.judgement.verdict) || test.judgement.verdict == Verdict::compile_error)
        object["stderr"] = test.judgement.error_output;
    if (!test.format_fault.empty()) object["format_fault"] = test.format_fault;
    return object;
}

}  // namespace

std::string json_line(const JudgedTest& test) { return line_of(object_of(test)); }

std::string json_line(const JudgedSubmission& submission) {
    Json object;
    object["submission"] = submission.name;
    object["verdict"] = submission.verdict() ? Json(name_of(*submission.verdict())) : Json();
    object["as_expected"] = submission.fault.empty();
    object["reason"] = submission.fault.empty() ? Json() : Json(submission.fault);
    if (submission.points) object["points"] = *submission.points;
    object["tests"] = Json::array();
    for (const JudgedTest& test : submission.tests) object["tests"].push_back(object_of(test));
    return line_of(object);
}

std::string json_line(const Grade& grade, std::size_t tests) {
    Json object;
    object["submission"] = grade.name;
    object["language"] = grade.language.empty() ? Json() : Json(grade.language);
    const JudgedTest* const failed = grade.first_failure();
    object["verdict"] =
        grade.is_graded() ? Json(name_of(failed != nullptr ? failed->judgement.verdict : Verdict::accepted)) : Json();
    object["passed"] = grade.is_graded() ? Json(grade.passed()) : Json();
    object["total"] = tests;
    object["id"] = grade.id.empty() ? Json() : Json(grade.id);
    object["program"] = grade.program.empty() ? Json() : Json(grade.program);
    object["reason"] = grade.reason().empty() ? Json() : Json(grade.reason());
    object["tests"] = Json::array();
    for (const JudgedTest& test : grade.tests) object["tests"].push_back(object_of(test));
    return line_of(object);
}

std::string json_line(const std::optional<Mismatch>& mismatch) {
    Json object;
    object["verdict"] = name_of(mismatch ? Verdict::wrong_answer : Verdict::accepted);
    if (mismatch) add_mismatch(object, *mismatch);
    return line_of(object);
}

std::string json_line(const StressReport& report) {
    const StressResult& result = report.result;
    Json object;
    object["verdict"] = name_of(Verdict::accepted);
    object["seed"] = result.seed;
    object["runs"] = result.runs;
    object["cases"] = result.cases;
    const std::optional<StressFailure>& failure = result.failure;
    if (failure && failure->judgement.verdict == Verdict::compile_error) {
        add_judgement(object, failure->judgement);
        object["stderr"] = failure->judgement.error_output;
    } else if (failure) {
        add_judgement(object, failure->judgement);
        object["family"] = failure->family;
        object["repeats"] = failure->repeats;
        object["shrinking_timed_out"] = failure->shrinking_timed_out;
        object["cause_timed_out"] = failure->cause_timed_out;
        object["input"] = failure->input;
        if (failure->case_at_fault) add_routes(object, report, *failure->case_at_fault);
        object["stderr"] = failure->judgement.error_output;
        if (failure->likely_cause) object["cause"] = *failure->likely_cause;
        if (const std::optional<Mistake>& mistake = failure->mistake)
            object["mistake"] = {{"kind", name_of(mistake->kind)}, {"names", mistake->names}};
        if (failure->sanitizer_finding) object["sanitizer"] = *failure->sanitizer_finding;
        object["command"] = report.command;
    } else {
        object["families"] = result.families;
        object["slowest_family"] = result.slowest ? Json(result.slowest->family) : Json();
        object["seconds"] = result.slowest ? Json(result.slowest->cpu_seconds) : Json();
        object["untried"] = result.untried;
        if (result.sanitized_runs > 0) object["sanitized_runs"] = result.sanitized_runs;
    }
    return line_of(object);
}

}  // namespace gridsolve::app
