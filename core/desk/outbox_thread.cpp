#include "core/desk/outbox_thread.h"

#include "core/base/common/faults.h"

namespace nightscore {

OutboxThread::OutboxThread(QString server) : server_(std::move(server)) {
    thread_.setMaxThreadCount(1);
}

void OutboxThread::write(std::function<Result<>(const Outbox&)> work, std::function<void()> onWritten) {
    thread_.start([this, work = std::move(work), onWritten = std::move(onWritten)] {
        if (!outbox_)
            outbox_ = Outbox::open(server_);
        hasFailed_ = hasFailed_ || !catchingFaults([&] { return outbox_->and_then(work); });
        if (!hasFailed_ && onWritten)
            mailbox_.post(onWritten);
    });
}

} // namespace nightscore
