#include "ui/common/tool_button.h"

#include "ui/common/widgets.h"
#include "ui/render/theme.h"

#include <QKeyEvent>
#include <QMenu>

namespace nightscore {
namespace {

constexpr int padding = 8;
constexpr int partGap = 5;

QFont keyFontOf(const QFont& font) {
    return scaledFont(font, 0.85);
}

class Rule final : public QWidget {
public:
    Rule() { setFixedWidth(9); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(width() / 2, height() / 6, 1, 2 * height() / 3, Theme::of(palette()).grid);
    }
};

class ToolRow final : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Theme::of(palette()).paper);
        painter.fillRect(0, height() - 1, width(), 1, Theme::of(palette()).grid);
    }
};

} // namespace

ToolButton::ToolButton(Icon icon, const QString& words, Look look) : icon_(icon), look_(look) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setWords(words);
}

ToolButton::ToolButton(QAction* command, Icon icon, const QString& words, Look look)
    : ToolButton(icon, words.isEmpty() ? command->iconText() : words, look) {
    command_ = command;
    connect(this, &QToolButton::clicked, command, &QAction::trigger);
    connect(command, &QAction::changed, this, &ToolButton::followCommand);
    followCommand();
}

ToolButton::ToolButton(const QString& words, Icon icon, const std::function<void()>& onClick, Look look)
    : ToolButton(icon, words, look) {
    connect(this, &QToolButton::clicked, this, onClick);
}

ToolButton::ToolButton(const QString& words, Icon icon, QMenu* menu, Look look)
    : ToolButton(icon, words, look) {
    setMenu(menu);
    setPopupMode(InstantPopup);
}

void ToolButton::followCommand() {
    const QString key = command_->shortcut().toString(QKeySequence::NativeText).replace("Return", "Enter");
    setEnabled(command_->isEnabled());
    setToolTip(
        plainTip(key.isEmpty() ? command_->iconText() : QString("%1 (%2)").arg(command_->iconText(), key)));
    key_ = key == text() || look_ == Look::icon ? QString() : key;
    updateGeometry();
    update();
}

void ToolButton::setWords(const QString& words) {
    if (words == text())
        return;
    setText(words);
    setAccessibleName(words);
    if (command_ == nullptr)
        setToolTip(plainTip(words));
    // Its text is drawn as it is, so an ampersand marks no key.
    setShortcut({});
}

void ToolButton::setLook(Look look) {
    if (std::exchange(look_, look) != look)
        update();
}

void ToolButton::setGlyph(Icon icon) {
    if (std::exchange(icon_, icon) == icon)
        return;
    updateGeometry();
    update();
}

void ToolButton::setMarked(bool isMarked) {
    if (std::exchange(isMarked_, isMarked) != isMarked)
        update();
}

QString ToolButton::shownWords() const {
    return look_ == Look::icon && hasIcons() ? QString() : text();
}

int ToolButton::widthWithoutWords() const {
    const int iconWidth = hasIcons() ? fontMetrics().height() + 2 + partGap : 0;
    const bool showsArrow = menu() != nullptr && look_ != Look::icon;
    return 2 * padding - partGap + (icon_ != Icon::none ? iconWidth : 0) +
           (showsArrow ? iconWidth - partGap : 0) +
           (key_.isEmpty() ? 0 : QFontMetrics(keyFontOf(font())).horizontalAdvance(key_) + partGap);
}

QSize ToolButton::sizeHint() const {
    const int words =
        shownWords().isEmpty()
            ? 0
            : QFontMetrics(scaledFont(font(), 1, true)).horizontalAdvance(shownWords()) + partGap + 1;
    return {widthWithoutWords() + words, fontMetrics().height() + 12};
}

QSize ToolButton::minimumSizeHint() const {
    return {std::min(sizeHint().width(), widthWithoutWords() + 3 * fontMetrics().height()),
            sizeHint().height()};
}

bool ToolButton::event(QEvent* event) {
    // The space bar is a command too, but it presses the button that the keyboard has reached.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && key->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QToolButton::event(event);
}

void ToolButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const bool isPrimary = look_ == Look::primary && isEnabled();
    const QColor tint = colour_.isValid() ? colour_ : theme.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const bool isPointedAt = isEnabled() && (underMouse() || isDown());
    if (isPrimary)
        painter.setBrush(isPointedAt ? theme.accent.darker(112) : theme.accent);
    else if (isMarked_ || isPointedAt)
        painter.setBrush(isMarked_ ? withAlpha(tint, 0.2) : withAlpha(theme.muted, 0.14));
    if (hasFocus())
        painter.setPen(QPen(theme.ink, 2));
    else
        painter.setPen(look_ == Look::outlined || look_ == Look::primary
                           ? QPen(isMarked_ ? theme.ink : theme.outline)
                           : QPen(Qt::NoPen));
    painter.drawRoundedRect(box, 5, 5);
    if (colour_.isValid())
        painter.fillRect(QRectF(4, height() - 4, width() - 8, 3), colour_);

    const QColor ink = isPrimary ? theme.paper : withAlpha(theme.ink, isEnabled() ? 1 : 0.45);
    const double size = fontMetrics().height() + 2;
    QRectF rest = QRectF(rect()).adjusted(padding, 0, -padding, 0);
    if (icon_ != Icon::none && hasIcons()) {
        paintIcon(painter, {rest.left(), (height() - size) / 2, size, size}, icon_,
                  icon_ == Icon::done && !isPrimary ? theme.success : ink);
        rest.setLeft(rest.left() + size + partGap);
    }
    if (menu() != nullptr && look_ != Look::icon && hasIcons()) {
        rest.setRight(rest.right() - size);
        paintIcon(painter, {rest.right() + 3, (height() - size) / 2, size, size}, Icon::dropDown, ink);
    }
    if (!key_.isEmpty()) {
        painter.setFont(keyFontOf(font()));
        drawLabel(painter, rest, key_, isPrimary || !isEnabled() ? ink : theme.muted,
                  Qt::AlignRight | Qt::AlignVCenter);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(key_) - partGap);
    }
    painter.setFont(scaledFont(font(), 1, isPrimary || isMarked_ || colour_.isValid()));
    drawLabel(painter, rest, shownWords(), ink);
}

QWidget* toolSeparator() {
    return new Rule;
}

QWidget* toolRow(QLayout* tools) {
    auto* row = new ToolRow;
    tools->setContentsMargins(8, 3, 8, 4);
    tools->setSpacing(4);
    row->setLayout(tools);
    row->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return row;
}

} // namespace nightscore
