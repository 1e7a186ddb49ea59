#include "ui/window/own_window.h"

#include "ui/common/widgets.h"

#include <QGuiApplication>
#include <QScreen>

namespace nightscore {

OwnWindow::OwnWindow(QWidget& main, QWidget* view, const QString& title, std::function<void()> onClosed)
    : QWidget(&main, Qt::Window), onClosed_(std::move(onClosed)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    addActions(main.actions());
    setLayout(boxOf(QBoxLayout::TopToBottom, {view}));
    view->show();
    resize(main.size() * 0.9);
    for (const QScreen* other : QGuiApplication::screens())
        if (other != main.screen())
            setGeometry(other->availableGeometry());
}

void OwnWindow::closeEvent(QCloseEvent* /*event*/) {
    if (const auto onClosed = std::exchange(onClosed_, {}))
        onClosed();
}

} // namespace nightscore
