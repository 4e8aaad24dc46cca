#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace gridsolve::test {

Shell::Shell() : root_((std::filesystem::temp_directory_path() / "gridsolve-test-XXXXXX").string()) {
    REQUIRE(::mkdtemp(root_.data()) != nullptr);
    std::filesystem::create_directory(root_ + "/here");
}

Shell::~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

void Shell::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(root_ + "/here/" + name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(root_ + "/here/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

Outcome Shell::run(const std::string& script, const std::string& input) {
    write("../script", "set -o pipefail\nunset NO_COLOR\nexport LC_ALL=C SOURCE='" GRIDSOLVE_SOURCE_DIR
                       "' PATH='" GRIDSOLVE_TEST_PATH "':$PATH\n" +
                           script + '\n');
    write("../in", input);
    const int status = std::system(("cd '" + root_ + "/here' && bash ../script <../in >../out 2>../err").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

std::string Shell::output(const std::string& script, const std::string& input) {
    const Outcome outcome = run(script, input);
    INFO(script);
    CHECK(outcome.code == 0);
    CHECK(outcome.err == "");
    return outcome.out;
}

std::string Shell::refusal(const std::string& script, const std::string& input) {
    const Outcome outcome = run(script, input);
    INFO(script);
    CHECK(outcome.code == 2);
    CHECK(outcome.out == "");
    CHECK(split(outcome.err).size() == 1);
    return outcome.err.substr(0, outcome.err.find('\n'));
}

}  // namespace gridsolve::test
