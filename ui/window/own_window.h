#pragma once

#include <QWidget>

#include <functional>

namespace nightscore {

/// A view that has left the main window, for a second screen. The main window's keys work in it.
class OwnWindow : public QWidget {
public:
    /// `onClosed` must take the view back.
    OwnWindow(QWidget& main, QWidget* view, const QString& title, std::function<void()> onClosed);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    std::function<void()> onClosed_;
};

} // namespace nightscore
