// Tidying up when a signal such as Ctrl-C ends the program.
#pragma once

#include <csignal>

namespace gridsolve::app {

/// Runs `cleanup` before SIGINT, SIGTERM, SIGHUP or SIGQUIT takes its usual effect. It may call only what is safe in
/// a signal handler. Giving the same one again does nothing. Call it from one thread at a time.
void clean_up_on_interruption(void (*cleanup)());

/// While one lives, those signals wait. It holds back only its own thread's.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();

private:
    sigset_t before_{};
};

/// For a child process that must outlive the signal, or give its own child the defaults.
void set_interruptions(void (*disposition)(int));

}  // namespace gridsolve::app
