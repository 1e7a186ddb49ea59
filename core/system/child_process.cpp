#include "core/system/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace nightscore::os {

std::error_code ChildProcess::start(const std::filesystem::path& program,
                                    std::vector<std::string> variables) {
    kill();
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return {errno, std::generic_category()};
    const auto [ours, theirs] = ends;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs, STDOUT_FILENO);
    // Else it would inherit the signals that onTerminationRequest blocks.
    sigset_t noSignals;
    sigemptyset(&noSignals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &noSignals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    std::string name = program.string();
    const std::array<char*, 2> arguments{name.data(), nullptr};
    std::vector<char*> environment;
    for (char** variable = environ; *variable != nullptr; ++variable)
        environment.push_back(*variable);
    for (std::string& variable : variables)
        environment.push_back(variable.data());
    environment.push_back(nullptr);

    pid_t started = -1;
    const int error =
        posix_spawn(&started, name.c_str(), &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(theirs);
    socket_ = ours;
    process_ = error == 0 ? started : -1;
    return {error, std::generic_category()};
}

bool ChildProcess::isRunning() {
    if (process_ > 0 && waitpid(process_, nullptr, WNOHANG) != 0)
        process_ = -1;
    return process_ > 0;
}

void ChildProcess::kill() {
    if (process_ > 0) {
        ::kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
    if (socket_ >= 0)
        close(socket_);
    process_ = -1;
    socket_ = -1;
}

bool ChildProcess::waitFor(short event, const std::stop_token& stop) const {
    // A cancelled request that is about to finish is cheaper to wait for than a new start.
    constexpr int patienceMs = 300;
    pollfd watched{socket_, event, 0};
    while (poll(&watched, 1, patienceMs) <= 0)
        if (stop.stop_requested())
            return false;
    return true;
}

bool ChildProcess::send(std::string_view bytes, const std::stop_token& stop) const {
    while (!bytes.empty() && waitFor(POLLOUT, stop)) {
        const auto sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN)
            break;
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return bytes.empty();
}

bool ChildProcess::receive(std::span<char> bytes, const std::stop_token& stop) const {
    while (!bytes.empty() && waitFor(POLLIN, stop)) {
        const auto received = recv(socket_, bytes.data(), bytes.size(), 0);
        if (received <= 0)
            break;
        bytes = bytes.subspan(received);
    }
    return bytes.empty();
}

} // namespace nightscore::os
