#include "read/input_error.hpp"

#include <fmt/format.h>

namespace gridsolve {

InputError::InputError(Place place, const std::string& cause)
    : std::runtime_error(located(place, cause)), place_(place) {}

std::string located(Place place, const std::string& cause) {
    if (place.line == 0) return cause;
    if (place.column == 0) return fmt::format("{}: {}", place.line, cause);
    return fmt::format("{}:{}: {}", place.line, place.column, cause);
}

InputError within_case(const InputError& error, std::int64_t case_number) {
    const std::string_view cause = std::string_view(error.what()).substr(located(error.place(), "").size());
    return {error.place(), fmt::format("case {}: {}", case_number, cause)};
}

std::string name_of(Place place) { return fmt::format("line {}, column {}", place.line, place.column); }

}  // namespace gridsolve
