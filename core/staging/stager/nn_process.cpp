#include "core/staging/stager/nn_process.h"

#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/base/common/json.h"
#include "core/base/common/time.h"
#include "core/base/system/system.h"
#include "core/staging/model/pipe.h"
#include "core/staging/stager/nn_answers.h"

#include <QFile>

namespace nightscore {
namespace {

/// OpenBLAS takes its oldest kernels on a processor that is newer than itself, so the kind is named for it.
/// Empty where it should choose, or the user has.
std::vector<std::string> blasKernelChoice() {
#ifdef __x86_64__
    if (!qEnvironmentVariableIsSet("OPENBLAS_CORETYPE") && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("fma"))
        return {__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")
                    ? "OPENBLAS_CORETYPE=SkylakeX"
                    : "OPENBLAS_CORETYPE=Haswell"};
#endif
    return {};
}

QString passText(const Json& news) {
    const int pass = news.value("pass", 0);
    const int passes = news.value("passes", 1);
    const QString text = Tr::tr("Pass %1 of %2: loss %3, validation accuracy %4")
                             .arg(pass)
                             .arg(passes)
                             .arg(news.value("loss", 0.0), 0, 'f', 3)
                             .arg(news.value("validation_accuracy", 0.0), 0, 'f', 3);
    const auto spent =
        std::chrono::duration_cast<std::chrono::milliseconds>(fromSeconds(news.value("seconds", 0.0)));
    const QString left = timeLeftText(spent, double(pass) / passes);
    return left.isEmpty() ? text : text + "; " + left;
}

void relay(const Json& news, const Progress& progress) {
    if (news.contains("share"))
        progress.report(news["share"]);
    else if (news.contains("resumed_after_pass"))
        progress.note(Tr::tr("Resuming after pass %1").arg(news["resumed_after_pass"].get<int>()));
    else
        progress.note(passText(news));
}

tl::unexpected<Error> refusalOf(const Json& answer) {
    if (answer.contains("gpu_memory"))
        return fail(Tr::tr("the GPU ran out of memory. Choose the CPU instead (--device cpu)"),
                    Error::Kind::gpuMemory);
    return fail(answer["error"].get<QString>());
}

QString otherVersionText(const Json& version) {
    if (version.is_null())
        return Tr::tr("it names no version of the pipe. Use the nightscore-nn of this release");
    return Tr::tr("it speaks version %1 of the pipe, and this program version %2. "
                  "Use the nightscore-nn of this release")
        .arg(QString::fromStdString(version.dump()), QString::number(model::pipeVersion));
}

QString helperPath() {
    return qEnvironmentVariable("NIGHTSCORE_NN", QCoreApplication::applicationDirPath() + "/nightscore-nn" +
                                                     os::programEnding());
}

} // namespace

QString fallbackReasonIn(const model::Bundle& answer) {
    const QString reason = answer.fields.at("fallback_reason");
    // The helper has no Qt, so its two sentences are translated here.
    for (const char* known :
         {QT_TRANSLATE_NOOP("Tr", "no CUDA GPU was found"),
          QT_TRANSLATE_NOOP("Tr", "nightscore-nn was built with a LibTorch that has no CUDA")})
        if (reason == known)
            return Tr::tr(known);
    return reason;
}

Result<> NnProcess::checkIsInstalled() {
    if (QFileInfo::exists(helperPath()))
        return {};
    return fail(Tr::tr("Training, the GPU and waveform models need the helper nightscore-nn, which is built "
                       "with LibTorch. It is not at %1")
                    .arg(QDir::toNativeSeparators(helperPath())));
}

void NnProcess::warmUp() {
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock)
        std::ignore = start();
}

Result<> NnProcess::start() {
    if (process_.isRunning())
        return {};
    RETURN_IF_ERROR(checkIsInstalled());
    if (const std::error_code error = process_.start(toPath(helperPath()), blasKernelChoice())) {
        logFault("nightscore-nn could not be started", error.value());
        return failIn(helperPath(), Tr::tr("it cannot be started: %1").arg(qt_error_string(error.value())));
    }
    return {};
}

tl::unexpected<Error> NnProcess::giveUpOnSilence(const Progress& progress) {
    // It holds nothing that needs saving, and unloading LibTorch is slow.
    process_.kill();
    if (const Result<> wanted = progress.check(); !wanted)
        return tl::make_unexpected(wanted.error());
    logFault("nightscore-nn stopped before it answered");
    return fail(Tr::tr("nightscore-nn stopped before it answered"));
}

tl::unexpected<Error> NnProcess::giveUpOnFlaw(const std::string& part) {
    process_.kill();
    logFault("nightscore-nn gave an answer that does not fit");
    return fail(Tr::tr("nightscore-nn gave an answer that does not fit the request (%1)")
                    .arg(QString::fromStdString(part)));
}

Result<model::Bundle> NnProcess::receive(const Progress& progress) {
    bool heard = true;
    auto message = model::decode([&](std::span<char> bytes) {
        heard = process_.receive(bytes, progress.stop);
        return heard;
    });
    if (!heard || progress.stop.stop_requested())
        return giveUpOnSilence(progress);
    if (!message)
        return giveUpOnFlaw("safetensors");
    if (const Json version = model::pipeVersionOf(*message); version != model::pipeVersion) {
        process_.kill();
        logFault("nightscore-nn speaks another version of the pipe");
        return failIn(helperPath(), otherVersionText(version));
    }
    return std::move(*message);
}

Result<model::Bundle> NnProcess::awaitAnswer(const Progress& progress) {
    try {
        while (true) {
            ASSIGN_OR_RETURN(model::Bundle message, receive(progress));
            if (message.fields.contains("error"))
                return refusalOf(message.fields);
            if (!message.fields.contains("progress"))
                return message;
            relay(message.fields["progress"], progress);
        }
    } catch (const Json::exception&) {
        return giveUpOnFlaw("JSON");
    }
}

Result<model::Bundle> NnProcess::ask(model::Bundle request, const QString& device, const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    RETURN_IF_ERROR(progress.check());
    RETURN_IF_ERROR(start());
    request.fields[model::pipeVersionField] = model::pipeVersion;
    request.fields["device"] = device;
    request.fields.emplace("threads", threadCount());
    if (!process_.send(encode(request), progress.stop))
        return giveUpOnSilence(progress);
    ASSIGN_OR_RETURN(model::Bundle answer, awaitAnswer(progress));
    if (const auto flaw = flawIn(answer, request))
        return giveUpOnFlaw(*flaw);
    return answer;
}

} // namespace nightscore
