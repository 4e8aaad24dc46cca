// standalone_source solution|input|output FILE: prints that program of the problem in the file.
#include "standalone/standalone.hpp"
#include "support/tested.hpp"

#include <iostream>

int main(int count, char** arguments) {
    using gridsolve::ProgramRole;
    if (count != 3) return 2;
    const std::string_view role = arguments[1];
    std::cout << standalone_program(gridsolve::test::problem_at(arguments[2]),
                                    role == "solution" ? ProgramRole::solution
                                    : role == "input"  ? ProgramRole::input_validator
                                                       : ProgramRole::output_validator);
}
