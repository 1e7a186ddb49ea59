#include "ui/window/notice_bar.h"

#include "ui/common/dialogs.h"

namespace nightscore {

NoticeBar::NoticeBar(bool closable) {
    setAccessibleName(Tr::tr("Notice"));
    setAutoFillBackground(true);
    QPalette colours;
    colours.setColor(QPalette::Window, closable ? QColor(230, 159, 0, 60) : QColor(213, 60, 0, 130));
    setPalette(colours);
    button_ = button({}, [this, closable] {
        // A copy, since the action may tell of something else.
        if (const auto action = action_) {
            // One that cannot be closed stays for as long as its cause does.
            setVisible(!closable);
            action();
        } else {
            showMessage(this, text_.left(4000));
        }
    });
    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {label_, button_});
    if (closable)
        row->addWidget(button(Tr::tr("Dismiss"), [this] { hide(); }));
    row->setStretch(0, 1);
    row->setSpacing(6);
    row->setContentsMargins(8, 1, 8, 1);
    setLayout(row);
    hide();
}

void NoticeBar::tell(const QString& text, const QString& verb, std::function<void()> action) {
    text_ = text;
    action_ = std::move(action);
    label_->say(text.left(1000));
    button_->setText(action_ ? verb : Tr::tr("Details"));
    setVisible(!text.isEmpty());
}

void NoticeBar::takeBack(const QString& text) {
    if (text == text_)
        tell({});
}

} // namespace nightscore
