#pragma once

#include "core/base/progress.h"
#include "core/wire/bundle.h"

#include <mutex>

namespace nightscore {

/// The helper process that runs LibTorch. It is started when first needed, and again after it has died.
/// Any thread may ask; requests take turns.
class NnProcess {
public:
    NnProcess() = default;
    NnProcess(const NnProcess&) = delete;
    NnProcess& operator=(const NnProcess&) = delete;
    ~NnProcess();

    /// Lets LibTorch load while the caller computes features. A failure shows at the first request.
    void warmUp();

    /// `device` is auto, cpu or cuda.
    Result<wire::Bundle> ask(wire::Bundle request, const QString& device, const Progress& progress);

private:
    Result<> start();
    void stop();
    bool send(std::string_view bytes, const Progress& progress) const;
    bool receive(std::span<char> bytes, const Progress& progress) const;
    bool waitFor(short event, const Progress& progress) const;

    std::mutex mutex_;
    int process_ = -1;
    int socket_ = -1;
};

/// Why `auto` chose the CPU for this answer, in the user's language. Empty if it did not.
QString fallbackReasonIn(const wire::Bundle& answer);

} // namespace nightscore
