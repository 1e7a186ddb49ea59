#pragma once

#include "ui/common/widgets.h"

#include <QFrame>

namespace nightscore {

/// One line that tells of something without taking the keyboard from the page.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(bool closable);

    /// An empty text hides the bar. With no action, a button shows the whole text.
    void tell(const QString& text, const QString& verb = {}, std::function<void()> action = {});

    /// Hides the bar if it still says that.
    void takeBack(const QString& text);

private:
    QString text_;
    std::function<void()> action_;
    ElidedLabel* label_ = new ElidedLabel;
    QPushButton* button_ = nullptr;
};

} // namespace nightscore
