#include "ui/window/notice.h"

#include "ui/common/dialogs.h"
#include "ui/render/theme.h"

#include <QEvent>

namespace nightscore {
namespace {

constexpr qsizetype longestShown = 220;
constexpr int cornerMargin = 6;

} // namespace

Notice::Notice(Tone tone) : tone_(tone) {
    setAccessibleName(tone == Tone::success || tone == Tone::information ? Tr::tr("Notice")
                                                                         : Tr::tr("Warning"));
    button_ = button({}, [this] {
        // A copy, since the action may tell of something else.
        if (const auto action = action_) {
            setVisible(tone_ == Tone::danger);
            action();
        } else {
            showMessage(this, text_.left(4000));
        }
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(fontMetrics().height() + 18, 7, 3, 8);
    grid->setSpacing(4);
    grid->addWidget(label_, 0, 0);
    grid->addWidget(button_, 1, 0, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);
    label_->setMinimumWidth(1);
    if (tone != Tone::danger)
        grid->addWidget(new ToolButton(
                            Tr::tr("Dismiss"), Icon::close, [this] { hide(); }, ToolButton::Look::icon),
                        0, 1, Qt::AlignTop);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Notice::tell(const QString& text, const QString& verb, std::function<void()> action) {
    text_ = text;
    action_ = std::move(action);
    const bool isLong = text.size() > longestShown;
    label_->setText(isLong ? text.left(longestShown) + "…" : text);
    label_->setToolTip(plainTip(text.left(4000)));
    setAccessibleDescription(text);
    button_->setText(action_ ? verb : Tr::tr("Details"));
    button_->setVisible(action_ || isLong);
    setVisible(!text.isEmpty());
    if (tone_ == Tone::success)
        expiry_.start(std::chrono::seconds(10));
}

void Notice::takeBack(const QString& text) {
    if (text == text_)
        tell({});
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const std::array colours{theme.accent, theme.success, theme.warning, theme.danger};
    constexpr std::array icons{Icon::info, Icon::done, Icon::warning, Icon::warning};
    const QColor colour = colours.at(std::size_t(tone_));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, tone_ == Tone::danger ? 2 : 1));
    painter.setBrush(groundFor(colour, theme));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    const double size = fontMetrics().height() + 3;
    paintIcon(painter, {9, 10, size, size}, icons.at(std::size_t(tone_)), colour);
}

NoticeCorner::NoticeCorner(QWidget& area, std::initializer_list<Notice*> notices)
    : QWidget(area.parentWidget()), area_(area) {
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {});
    column->setSpacing(4);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    for (Notice* notice : notices)
        column->addWidget(notice);
    setLayout(column);
    area.installEventFilter(this);
}

bool NoticeCorner::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool NoticeCorner::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        place();
    return false;
}

void NoticeCorner::place() {
    const int wide = 19 * fontMetrics().height();
    const int tall = layout()->isEmpty() ? 0 : layout()->totalHeightForWidth(wide);
    const QPoint corner = area_.geometry().bottomRight() - QPoint(cornerMargin, cornerMargin);
    setGeometry(corner.x() - wide, corner.y() - tall, wide, tall);
    raise();
}

} // namespace nightscore
