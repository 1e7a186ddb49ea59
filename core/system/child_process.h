#pragma once

#include <filesystem>
#include <span>
#include <stop_token>
#include <string>
#include <system_error>
#include <vector>

namespace nightscore::os {

/// A program whose standard input and output are a pipe of bytes. Not QProcess, which belongs to one thread:
/// requests come from whichever thread runs a job.
class ChildProcess {
public:
    ChildProcess() = default;
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { kill(); }

    /// `variables`, each NAME=VALUE, are added to the environment.
    std::error_code start(const std::filesystem::path& program, std::vector<std::string> variables);
    bool isRunning();
    void kill();

    /// Both are false where the program has gone, or stays silent after `stop` was requested.
    bool send(std::string_view bytes, const std::stop_token& stop) const;
    bool receive(std::span<char> bytes, const std::stop_token& stop) const;

private:
    bool waitFor(short event, const std::stop_token& stop) const;

    int process_ = -1;
    int socket_ = -1;
};

} // namespace nightscore::os
