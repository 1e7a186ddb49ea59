#include "core/base/system/child_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace nightscore::os {

struct ChildProcess::Running {
    pid_t process = -1;
    int socket = -1;

    bool waitFor(short event, const std::stop_token& stop) const {
        pollfd watched{socket, event, 0};
        while (poll(&watched, 1, childPatienceMs) <= 0)
            if (stop.stop_requested())
                return false;
        return true;
    }
};

ChildProcess::ChildProcess() : running_(std::make_unique<Running>()) {}

ChildProcess::~ChildProcess() {
    kill();
}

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
    running_->socket = ours;
    running_->process = error == 0 ? started : -1;
    return {error, std::generic_category()};
}

bool ChildProcess::isRunning() {
    if (running_->process > 0 && waitpid(running_->process, nullptr, WNOHANG) != 0)
        running_->process = -1;
    return running_->process > 0;
}

void ChildProcess::kill() {
    if (running_->process > 0) {
        ::kill(running_->process, SIGKILL);
        waitpid(running_->process, nullptr, 0);
    }
    if (running_->socket >= 0)
        close(running_->socket);
    running_->process = -1;
    running_->socket = -1;
}

bool ChildProcess::send(std::string_view bytes, const std::stop_token& stop) const {
    while (!bytes.empty() && running_->waitFor(POLLOUT, stop)) {
        const auto sent = ::send(running_->socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN)
            break;
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return bytes.empty();
}

bool ChildProcess::receive(std::span<char> bytes, const std::stop_token& stop) const {
    while (!bytes.empty() && running_->waitFor(POLLIN, stop)) {
        const auto received = recv(running_->socket, bytes.data(), bytes.size(), 0);
        if (received <= 0)
            break;
        bytes = bytes.subspan(received);
    }
    return bytes.empty();
}

} // namespace nightscore::os
