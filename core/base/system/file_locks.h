#pragma once

#include <vector>

namespace nightscore::os {

struct SystemCall {
    const char* name;
    void (*function)();
};

/// A process loses all its POSIX locks on a file when any part of it closes that file, as a file dialog does
/// that looks into it. These stand in for `fcntl` and `close`, and keep a file's locks until one of their own
/// callers closes it. None where the system's locks need no such help.
std::vector<SystemCall> lockKeepingCalls();

} // namespace nightscore::os
