// What the JSON formats share.
#pragma once

#include "model/answer.hpp"

#include <nlohmann/json.hpp>

namespace gridsolve::app {

using Json = nlohmann::ordered_json;

inline std::string line_of(const Json& object) {
    return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

/// Null if there is no route.
Json path_of(const Solved& solved);

}  // namespace gridsolve::app
