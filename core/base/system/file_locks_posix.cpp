#include "core/base/system/file_locks.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdarg>
#include <map>
#include <mutex>
#include <string>

namespace nightscore::os {
namespace {

/// Linux can tie a lock to one opening of a file. With one such opening for each file, the locks are still
/// the whole process's, as their callers expect.
struct LockHolders {
    std::mutex mutex;
    std::map<std::pair<dev_t, ino_t>, int> byFile;
};

LockHolders& lockHolders() {
    // A database may be closed as the program ends.
    static auto& holders = *new LockHolders;
    return holders;
}

int lockThroughHolder(int descriptor, int command, struct flock* lock) {
    struct stat file{};
    if (fstat(descriptor, &file) != 0)
        return -1;
    const std::scoped_lock guard(lockHolders().mutex);
    int& holder = lockHolders().byFile.try_emplace({file.st_dev, file.st_ino}, -1).first->second;
    // Opened for writing where that is allowed, since a later caller may want a lock for writing.
    if (holder < 0)
        holder = open(("/proc/self/fd/" + std::to_string(descriptor)).c_str(), O_RDWR | O_CLOEXEC);
    if (holder < 0)
        holder = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    lock->l_pid = 0;
    return fcntl(holder, command == F_GETLK ? F_OFD_GETLK : F_OFD_SETLK, lock);
}

// NOLINTNEXTLINE(cert-dcl50-cpp): it has the form of the call that it stands in for.
int controlFile(int descriptor, int command, ...) {
    std::va_list rest;
    va_start(rest, command);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    if (command == F_GETLK || command == F_SETLK)
        return lockThroughHolder(descriptor, command, static_cast<struct flock*>(argument));
    return fcntl(descriptor, command, argument);
}

int closeFile(int descriptor) {
    if (struct stat file{}; fstat(descriptor, &file) == 0) {
        const std::scoped_lock guard(lockHolders().mutex);
        if (const auto holder = lockHolders().byFile.extract({file.st_dev, file.st_ino})) {
            // A child that is being started shares the opening for a moment, and would keep the locks.
            struct flock all{};
            all.l_type = F_UNLCK;
            fcntl(holder.mapped(), F_OFD_SETLK, &all);
            close(holder.mapped());
        }
    }
    return close(descriptor);
}

} // namespace

std::vector<SystemCall> lockKeepingCalls() {
    return {{"fcntl", reinterpret_cast<void (*)()>(controlFile)},
            {"close", reinterpret_cast<void (*)()>(closeFile)}};
}

} // namespace nightscore::os
