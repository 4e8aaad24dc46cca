// The main loop of a solution.
#pragma once

#include "input.hpp"

template <class Problem>
int solve_input() try {
    std::string bytes = contents_of(stdin);
    bytes.erase(std::remove(bytes.begin(), bytes.end(), '\r'), bytes.end());
    if (!bytes.empty() && bytes.back() != '\n') bytes += '\n';
    each_case<Problem>(bytes, [] {
        std::string out(case_number > 1 ? Problem::between_answers : "");
        Problem::each_item([&out] {
            Problem::solve();
            Problem::print(out);
        });
        std::fwrite(out.data(), 1, out.size(), stdout);
    });
    return 0;
} catch (const Failure& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
