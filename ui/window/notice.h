#pragma once

#include "ui/common/tool_button.h"
#include "ui/common/widgets.h"

#include <QTimer>

namespace nightscore {

/// A card that tells of something without moving the page or taking the keyboard from it.
class Notice : public QWidget {
public:
    enum class Tone : std::uint8_t {
        information,
        /// It goes by itself.
        success,
        warning,
        /// It cannot be closed, and stays for as long as its cause does.
        danger
    };

    explicit Notice(Tone tone);

    /// An empty text hides it. With no action, a button shows the whole of a long text.
    void tell(const QString& text, const QString& verb = {}, std::function<void()> action = {});
    /// Hides it if it still says that.
    void takeBack(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    QString text_;
    std::function<void()> action_;
    QLabel* label_ = plainLabel({}, true);
    QPushButton* button_ = nullptr;
    QTimer expiry_;
};

/// Keeps the notices in the lower right corner of `area`, over the side panel.
class NoticeCorner : public QWidget {
public:
    NoticeCorner(QWidget& area, std::initializer_list<Notice*> notices);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void place();

    QWidget& area_;
};

} // namespace nightscore
