// Tidying up when a signal such as Ctrl-C ends the program.
#pragma once

namespace gridsolve::app {

/// Runs `cleanup` before SIGINT, SIGTERM, SIGHUP or SIGQUIT takes its usual effect. It may call only what is safe in
/// a signal handler. Giving the same one again does nothing. Call it from one thread at a time.
void clean_up_on_interruption(void (*cleanup)());

/// For a child process that must outlive the signal, or give its own child the defaults.
void set_interruptions(void (*disposition)(int));

}  // namespace gridsolve::app
