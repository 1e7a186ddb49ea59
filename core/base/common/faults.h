#pragma once

#include "core/base/common/result.h"

#include <exception>

namespace nightscore {

/// In the user's data folder. It holds at most 256 KiB, and the file before it is kept with `.1` added.
QString faultLogPath();
/// Only the program's own words and a number can be logged, never a message: those name files and patients.
void logFault(const char* what, std::int64_t code = 0);

/// Logs the exception's type, and gives its words to the user alone.
tl::unexpected<Error> failByException(const std::exception& exception);

/// The Result of `work`, or an error where it throws.
template <class Work>
auto catchingFaults(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& exception) {
        return failByException(exception);
    }
}

} // namespace nightscore
