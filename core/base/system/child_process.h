#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <system_error>
#include <vector>

namespace nightscore::os {

/// A cancelled request that is about to finish is cheaper to wait for than a new start.
inline constexpr int childPatienceMs = 300;

/// A program whose standard input and output are a pipe of bytes. Not QProcess, which belongs to one thread:
/// requests come from whichever thread runs a job.
class ChildProcess {
public:
    ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// `variables`, each NAME=VALUE, are added to the environment.
    std::error_code start(const std::filesystem::path& program, std::vector<std::string> variables);
    bool isRunning();
    void kill();

    /// Both are false where the program has gone, or stays silent after `stop` was requested.
    bool send(std::string_view bytes, const std::stop_token& stop) const;
    bool receive(std::span<char> bytes, const std::stop_token& stop) const;

private:
    /// The system's handles of a started program.
    struct Running;

    std::unique_ptr<Running> running_;
};

} // namespace nightscore::os
