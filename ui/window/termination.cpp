#include "ui/window/termination.h"

#include "core/base/system/system.h"

#include <QApplication>

#include <atomic>

namespace nightscore {
namespace {

std::atomic<MainWindow*> windowToEnd = nullptr;

} // namespace

void catchTerminationRequests() {
    os::onTerminationRequest([] {
        MainWindow* window = windowToEnd.exchange(nullptr);
        if (window == nullptr)
            std::_Exit(1);
        QMetaObject::invokeMethod(window, &MainWindow::endWhenSaved, Qt::QueuedConnection);
    });
}

int runUntilEnded(MainWindow& window) {
    windowToEnd = &window;
    const int status = QApplication::exec();
    windowToEnd = nullptr;
    return status;
}

} // namespace nightscore
