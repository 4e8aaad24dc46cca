// The benchmark of docs/rules.md's options, beside rules_baseline.cpp. It works in the current folder.
#pragma once

#include <string>

namespace gridsolve::bench {

void race_rules(const std::string& seed);

}  // namespace gridsolve::bench
