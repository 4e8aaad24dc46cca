#include "judge/program.hpp"

#include "board/text.hpp"
#include "io/interruption.hpp"
#include "judge/supervisor.hpp"
#include "judge/verdict.hpp"
#include "values.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace gridsolve::app {
namespace {

/// Where a signal handler can find it.
struct LiveSupervisor {
    std::atomic<pid_t> id = 0;
    std::atomic<int> control = -1;

    void stop() {
        const pid_t process = id;
        if (process == 0) return;
        ::shutdown(control, SHUT_WR);
        ::waitpid(process, nullptr, 0);
        id = 0;
    }
};

std::array<LiveSupervisor, Program::most_at_once> supervisors;
std::atomic<bool> interrupted = false;

void stop_supervisors() {
    interrupted = true;
    for (LiveSupervisor& supervisor : supervisors) supervisor.stop();
}

Descriptor nameless_file() {
#ifdef __linux__
    Descriptor file(::memfd_create("gridsolve", MFD_CLOEXEC));
#else
    std::string path = (std::filesystem::temp_directory_path() / "gridsolve-XXXXXX").string();
    Descriptor file(::mkostemp(path.data(), O_CLOEXEC));
    ::unlink(path.c_str());
#endif
    if (!file.is_open()) throw_system_error("cannot make a temporary file");
    return file;
}

void refill(const Descriptor& file, std::string_view bytes) {
    const auto rewind = [&file] { return ::lseek(file.number(), 0, SEEK_SET) == 0; };
    if (::ftruncate(file.number(), 0) != 0 || !rewind() || !write_all(file.number(), bytes) || !rewind()) {
        throw_system_error("cannot write a temporary file");
    }
}

/// execvp would hand a file that it cannot run to a shell.
std::string executable_for(const std::string& name) {
    if (name.find('/') != std::string::npos) return name;
    const char* const variable = std::getenv("PATH");
    const std::string folders = variable != nullptr ? variable : "/usr/bin:/bin";
    for (std::size_t at = 0; at <= folders.size();) {
        const std::size_t end = std::min(folders.find(':', at), folders.size());
        const std::filesystem::path path = std::filesystem::path(folders.substr(at, end - at)) / name;
        if (std::error_code error; std::filesystem::is_regular_file(path, error) && ::access(path.c_str(), X_OK) == 0)
            return path.string();
        at = end + 1;
    }
    const std::string hint = ::access(name.c_str(), F_OK) == 0 ? "; for the file in this folder, write ./" + name : "";
    throw std::invalid_argument("cannot start " + excerpt(name, 200) + ": not found on PATH" + hint);
}

}  // namespace

Limits with_cpu_seconds(Limits limits, double seconds) {
    limits.cpu_seconds = seconds;
    limits.wall_seconds = 2 * seconds + 1;
    return limits;
}

Rules rules_from(const ProgramOptions& options) {
    Limits limits = with_cpu_seconds({}, seconds_from("--time-limit", options.time_limit.value_or("10")));
    limits.memory_kb = 1024 * whole_number("--memory-limit", options.memory_limit.value_or("1536"), 1, 1 << 30);
    return {problem_from(options.problem), limits, options.exact};
}

Program::Program(const std::vector<std::string>& command)
    : name_(command.front()), input_(nameless_file()), output_(nameless_file()) {
    const std::string executable = executable_for(name_);
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw_system_error("cannot make a socket pair");
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    control_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    while (supervisors.at(slot_).id != 0) ++slot_;
    const pid_t id = ::fork();
    if (id < 0) throw_system_error("cannot start a process");
    if (id == 0) {
        control_.close();
        supervise({executable, command, far_end.number(), input_.number(), output_.number()});
    }
    supervisors[slot_].control = control_.number();
    supervisors[slot_].id = id;
    clean_up_on_interruption(stop_supervisors);
}

Program::~Program() { supervisors[slot_].stop(); }

Judgement Program::judge(std::string_view input, std::string_view expected, const Rules& rules) {
    refill(input_, input);
    refill(output_, {});
    Limits limits = rules.limits;
    limits.output_bytes = 2 * std::ssize(expected) + (std::int64_t{16} << 20);
    RunReport report;
    const bool answered = ::send(control_.number(), &limits, sizeof limits, MSG_NOSIGNAL) == sizeof limits &&
                          ::recv(control_.number(), &report, sizeof report, MSG_WAITALL) == sizeof report;
    // Another thread is handling Ctrl-C. What that did to this run is no verdict.
    while (interrupted) ::pause();
    if (!answered) throw std::runtime_error("the process that watches " + excerpt(name_, 200) + " was ended");
    if (report.start_error != 0) {
        errno = report.start_error;
        throw_system_error("cannot start " + excerpt(name_, 200));
    }
    ::lseek(output_.number(), 0, SEEK_SET);
    Judgement judgement = judgement_of(report, limits);
    if (judgement.verdict == Verdict::accepted) {
        judgement.mismatch = first_mismatch(expected, read_all(output_.number()), rules.exact);
        if (judgement.mismatch) judgement.verdict = Verdict::wrong_answer;
    }
    return judgement;
}

}  // namespace gridsolve::app
