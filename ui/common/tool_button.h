#pragma once

#include "ui/common/icons.h"

#include <QToolButton>

#include <functional>

namespace nightscore {

/// A flat button with an icon, words, and the key of its command. Where room is short, the words give way.
class ToolButton : public QToolButton {
public:
    enum class Look : std::uint8_t {
        plain,
        /// The one to press next.
        primary,
        outlined,
        /// Its icon alone, with its words in the tool tip.
        icon
    };

    /// For a command of the window, whose key and state it follows. Without `words` it has the command's.
    ToolButton(QAction* command, Icon icon, const QString& words = {}, Look look = Look::plain);
    ToolButton(const QString& words, Icon icon, const std::function<void()>& onClick,
               Look look = Look::plain);
    ToolButton(const QString& words, Icon icon, QMenu* menu, Look look = Look::plain);

    void setWords(const QString& words);
    void setLook(Look look);
    void setGlyph(Icon icon);
    /// Underlines it, and tints it while it is marked.
    void setColour(const QColor& colour) { colour_ = colour; }
    /// As the present step or stage.
    void setMarked(bool isMarked);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    ToolButton(Icon icon, const QString& words, Look look);

    void followCommand();
    QString shownWords() const;
    int widthWithoutWords() const;

    QAction* command_ = nullptr;
    Icon icon_;
    Look look_;
    QString key_;
    QColor colour_;
    bool isMarked_ = false;
};

/// A thin upright line between groups of tools.
QWidget* toolSeparator();
/// A row of tools above a view.
QWidget* toolRow(QLayout* tools);

} // namespace nightscore
