#include "core/base/system/system.h"

#include <malloc.h>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

namespace nightscore::os {

std::string accountName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? found->pw_name : std::to_string(getuid());
}

std::vector<std::string> argumentsOf(int count, char** values) {
    return {values, values + count};
}

const char* programEnding() {
    return "";
}

const char* windowlessPlatform() {
    return "offscreen";
}

unsigned scanCodeOfKeyOne() {
    // On X11 and Wayland alike.
    return 10;
}

std::optional<std::u16string> decodeCodePage(unsigned /*number*/, std::string_view /*bytes*/) {
    return {};
}

void useBinaryStreams() {}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void lowerThreadPriority() {
    // Seven such threads together then weigh less than the interface's one.
    constexpr int niceness = 9;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

std::int64_t readAt(int descriptor, std::int64_t position, std::span<char> bytes) {
    std::int64_t done = 0;
    while (done < std::ssize(bytes)) {
        const ssize_t count = pread(descriptor, bytes.data() + done, bytes.size() - done, position + done);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return -1;
        done += std::max<ssize_t>(count, 0);
    }
    return done;
}

std::string pathOfOpenFile(int descriptor) {
    return "/proc/self/fd/" + std::to_string(descriptor);
}

std::FILE* createFile(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wbe");
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
}

void makePrivate(const std::filesystem::path& path) {
    using std::filesystem::perms;
    std::error_code cannot;
    permissions(path, perms::group_all | perms::others_all, std::filesystem::perm_options::remove, cannot);
}

void onTerminationRequest(std::function<void()> action) {
    sigset_t requests;
    sigemptyset(&requests);
    for (const int request : {SIGTERM, SIGINT, SIGHUP})
        sigaddset(&requests, request);
    pthread_sigmask(SIG_BLOCK, &requests, nullptr);
    std::thread([requests, action = std::move(action)] {
        for (int received = 0; sigwait(&requests, &received) == 0;)
            action();
    }).detach();
}

std::FILE* takeStandardOutput() {
    std::FILE* taken = fdopen(dup(STDOUT_FILENO), "wb");
    return dup2(STDERR_FILENO, STDOUT_FILENO) < 0 ? nullptr : taken;
}

void keepFreedMemory() {
    constexpr int largestOnHeap = 32 << 20;
    constexpr int keptBytes = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, largestOnHeap);
    mallopt(M_TRIM_THRESHOLD, keptBytes);
}

void returnFreedMemory() {
    // Left alone, these limits rise until each heap keeps up to 64 MiB at its end, which trimming passes
    // over.
    constexpr int roomForAPage = 4 << 20;
    mallopt(M_MMAP_THRESHOLD, roomForAPage);
    mallopt(M_TRIM_THRESHOLD, roomForAPage);
    malloc_trim(0);
}

} // namespace nightscore::os
