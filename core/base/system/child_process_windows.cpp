#include "core/base/system/child_process.h"

#include <windows.h>

namespace nightscore::os {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle owning(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

std::error_code lastError() {
    return {int(GetLastError()), std::system_category()};
}

std::wstring environmentWith(const std::vector<std::string>& variables) {
    std::wstring block;
    wchar_t* own = GetEnvironmentStringsW();
    for (const wchar_t* variable = own; *variable != 0; variable += wcslen(variable) + 1)
        block.append(variable).push_back(0);
    FreeEnvironmentStringsW(own);
    for (const std::string& variable : variables)
        block.append(variable.begin(), variable.end()).push_back(0);
    return block;
}

} // namespace

struct ChildProcess::Running {
    Handle process = owning(nullptr);
    Handle pipe = owning(nullptr);

    /// Repeats ReadFile or WriteFile until all bytes have passed.
    template <class Bytes, class Call>
    bool pass(Bytes bytes, Call call, const std::stop_token& stop) const {
        constexpr std::size_t mostAtOnce = 1 << 20;
        const Handle finished = owning(CreateEventW(nullptr, TRUE, FALSE, nullptr));
        for (std::size_t done = 0; done < bytes.size();) {
            OVERLAPPED pending{};
            pending.hEvent = finished.get();
            const auto wanted = DWORD(std::min(mostAtOnce, bytes.size() - done));
            if (call(pipe.get(), bytes.data() + done, wanted, nullptr, &pending) == 0 &&
                GetLastError() != ERROR_IO_PENDING)
                return false;
            while (WaitForSingleObject(finished.get(), childPatienceMs) == WAIT_TIMEOUT)
                if (stop.stop_requested())
                    CancelIo(pipe.get());
            DWORD count = 0;
            if (GetOverlappedResult(pipe.get(), &pending, &count, TRUE) == 0)
                return false;
            done += count;
        }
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
    // A pipe with no name cannot be waited on with a limit. Only this process's one end can connect to this
    // one.
    constexpr DWORD bufferBytes = 1 << 16;
    const std::wstring name = LR"(\\.\pipe\nightscore-)" + std::to_wstring(GetCurrentProcessId()) + L'-' +
                              std::to_wstring(reinterpret_cast<std::uintptr_t>(this));
    running_->pipe = owning(CreateNamedPipeW(
        name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, bufferBytes, bufferBytes, 0, nullptr));
    if (!running_->pipe)
        return lastError();
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const Handle theirs = owning(
        CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    if (!theirs)
        return lastError();
    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = theirs.get(),
                         .hStdOutput = theirs.get(),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    std::wstring environment = environmentWith(variables);
    if (CreateProcessW(program.c_str(), nullptr, nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT, environment.data(), nullptr, &streams,
                       &started) == 0)
        return lastError();
    CloseHandle(started.hThread);
    running_->process = owning(started.hProcess);
    return {};
}

bool ChildProcess::isRunning() {
    return running_->process && WaitForSingleObject(running_->process.get(), 0) == WAIT_TIMEOUT;
}

void ChildProcess::kill() {
    if (isRunning() && TerminateProcess(running_->process.get(), 1) != 0)
        WaitForSingleObject(running_->process.get(), INFINITE);
    *running_ = {};
}

bool ChildProcess::send(std::string_view bytes, const std::stop_token& stop) const {
    return running_->pass(bytes, WriteFile, stop);
}

bool ChildProcess::receive(std::span<char> bytes, const std::stop_token& stop) const {
    return running_->pass(bytes, ReadFile, stop);
}

} // namespace nightscore::os
