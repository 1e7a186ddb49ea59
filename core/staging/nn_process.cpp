#include "core/staging/nn_process.h"

#include "core/base/json.h"

#include <QFile>

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace nightscore {
namespace {

/// OpenBLAS takes its oldest kernels on a processor that is newer than itself, so the kind is named for it.
/// Empty where it should choose, or the user has.
QByteArray blasKernelChoice() {
#ifdef __x86_64__
    if (!qEnvironmentVariableIsSet("OPENBLAS_CORETYPE") && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("fma"))
        return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")
                   ? "OPENBLAS_CORETYPE=SkylakeX"
                   : "OPENBLAS_CORETYPE=Haswell";
#endif
    return {};
}

void relay(const Json& news, const Progress& progress) {
    if (news.contains("share"))
        progress.report(news["share"]);
    else if (news.contains("resumed_after_pass"))
        progress.note(Tr::tr("Resuming after pass %1").arg(news["resumed_after_pass"].get<int>()));
    else
        progress.note(Tr::tr("Pass %1 of %2: loss %3, validation accuracy %4")
                          .arg(news.value("pass", 0))
                          .arg(news.value("passes", 0))
                          .arg(news.value("loss", 0.0), 0, 'f', 3)
                          .arg(news.value("validation_accuracy", 0.0), 0, 'f', 3));
}

tl::unexpected<Error> refusalOf(const Json& answer) {
    if (answer.contains("gpu_memory"))
        return fail(Tr::tr("the GPU ran out of memory. Choose the CPU instead (--device cpu)"),
                    Error::Kind::gpuMemory);
    return fail(answer["error"].get<QString>());
}

} // namespace

NnProcess::~NnProcess() {
    stop();
}

QString fallbackReasonIn(const wire::Bundle& answer) {
    const QString reason = answer.fields.at("fallback_reason");
    // The helper has no Qt, so its two sentences are translated here.
    for (const char* known :
         {QT_TRANSLATE_NOOP("Tr", "no CUDA GPU was found"),
          QT_TRANSLATE_NOOP("Tr", "nightscore-nn was built with a LibTorch that has no CUDA")})
        if (reason == known)
            return Tr::tr(known);
    return reason;
}

void NnProcess::warmUp() {
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock)
        std::ignore = start();
}

// Not QProcess, which belongs to one thread: requests come from whichever thread runs a job.
Result<> NnProcess::start() {
    if (process_ > 0 && waitpid(process_, nullptr, WNOHANG) != 0) {
        process_ = -1;
        stop();
    }
    if (process_ > 0)
        return {};
    const QString path =
        qEnvironmentVariable("NIGHTSCORE_NN", QCoreApplication::applicationDirPath() + "/nightscore-nn");
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return failIn(path, qt_error_string(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    QByteArray program = QFile::encodeName(path);
    const std::array<char*, 2> arguments{program.data(), nullptr};
    QByteArray kernels = blasKernelChoice();
    std::vector<char*> environment;
    for (char** variable = environ; *variable != nullptr; ++variable)
        environment.push_back(*variable);
    environment.insert(environment.end(), {kernels.isEmpty() ? nullptr : kernels.data(), nullptr});
    pid_t started = -1;
    const int error =
        posix_spawn(&started, program.constData(), &actions, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    socket_ = ends[0];
    if (error != 0) {
        stop();
        return failIn(path, Tr::tr("it cannot be started: %1").arg(qt_error_string(error)));
    }
    process_ = started;
    return {};
}

void NnProcess::stop() {
    // It holds nothing that needs saving, and unloading LibTorch is slow.
    if (process_ > 0) {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
    if (socket_ >= 0)
        close(socket_);
    process_ = socket_ = -1;
}

bool NnProcess::waitFor(short event, const Progress& progress) const {
    // A cancelled request that is about to finish is cheaper to wait for than a new start.
    constexpr int patienceMs = 300;
    pollfd watched{socket_, event, 0};
    while (poll(&watched, 1, patienceMs) <= 0)
        if (progress.stop.stop_requested())
            return false;
    return true;
}

bool NnProcess::send(std::string_view bytes, const Progress& progress) const {
    while (!bytes.empty() && waitFor(POLLOUT, progress)) {
        const auto sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN)
            break;
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return bytes.empty();
}

bool NnProcess::receive(std::span<char> bytes, const Progress& progress) const {
    while (!bytes.empty() && waitFor(POLLIN, progress)) {
        const auto received = recv(socket_, bytes.data(), bytes.size(), 0);
        if (received <= 0)
            break;
        bytes = bytes.subspan(received);
    }
    return bytes.empty();
}

Result<wire::Bundle> NnProcess::ask(wire::Bundle request, const QString& device, const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    RETURN_IF_ERROR(progress.check());
    RETURN_IF_ERROR(start());
    request.fields["device"] = device;
    request.fields.emplace("threads", threadCount());
    bool going = send(encode(request), progress);
    while (going) {
        auto answer = wire::decode([&](std::span<char> bytes) { return receive(bytes, progress); });
        if (!answer)
            break;
        if (answer->fields.contains("error"))
            return refusalOf(answer->fields);
        if (!answer->fields.contains("progress"))
            return std::move(*answer);
        relay(answer->fields["progress"], progress);
        going = !progress.stop.stop_requested();
    }
    stop();
    RETURN_IF_ERROR(progress.check());
    return fail(Tr::tr("nightscore-nn stopped before it answered"));
}

} // namespace nightscore
