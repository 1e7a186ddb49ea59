#pragma once

#include "core/base/jobs/mailbox.h"
#include "core/lab/commands/outbox.h"

#include <QThreadPool>

#include <atomic>

namespace nightscore {

/// Writes the outbox, apart from the store's thread, so that a silent server holds up no key.
class OutboxThread {
public:
    explicit OutboxThread(QString server);

    /// In order, from any thread. `onWritten` runs on the thread that made this. After a failure nothing more
    /// is written, since a later edit would follow a gap, and an edit counts as kept only once the server has
    /// it.
    void write(std::function<Result<>(const Outbox&)> work, std::function<void()> onWritten = {});
    bool hasFailed() const { return hasFailed_; }

private:
    QString server_;
    std::optional<Result<Outbox>> outbox_;
    std::atomic<bool> hasFailed_ = false;
    Mailbox mailbox_;
    QThreadPool thread_;
};

} // namespace nightscore
