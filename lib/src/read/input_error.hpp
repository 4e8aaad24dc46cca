// How a reader says where a problem lies.
#pragma once

#include <gridsolve/read.hpp>

namespace gridsolve {

/// `7:3: cause`, with as much of the place as is known.
std::string located(Place place, const std::string& cause);
/// The same error, with the case's number between its place and its cause.
InputError within_case(const InputError& error, std::int64_t case_number);
/// `line 7, column 3`
std::string name_of(Place place);

}  // namespace gridsolve
