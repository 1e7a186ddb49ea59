#include "ui/common/night_canvas.h"

#include <QMouseEvent>

namespace nightscore {
namespace {

constexpr double gap = 2;

} // namespace

NightCanvas::NightCanvas(Study& study, double marginLines) : study_(study), marginLines_(marginLines) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setView({}, maxSpan);
    connect(&study, &Study::cursorChanged, this, [this, night = view_.end]() mutable {
        // A view of the whole night grows with it.
        if (const Time before = std::exchange(night, onsetOf(study_.hypnogram().endEpoch()));
            before < night && view_.length() >= before)
            setView({}, maxSpan);
        if (!view_.overlaps(rangeOf(study_.cursor())))
            setView(onsetOf(study_.cursor()) - view_.length() / 2, view_.length());
        update();
    });
}

void NightCanvas::setRows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    redraw();
}

void NightCanvas::redraw() {
    drawn_ = {};
    update();
}

void NightCanvas::setView(Time start, Time length) {
    const Time night = std::max(epochLength, onsetOf(study_.hypnogram().endEpoch()));
    length = std::clamp(length, std::min(night, 10 * epochLength), night);
    start = std::clamp(start, Time(), night - length);
    view_ = {start, start + length};
    redraw();
}

void NightCanvas::zoom(double factor, Time around) {
    const Time length = std::max(10 * epochLength, std::chrono::round<Time>(view_.length() / factor));
    setView(around -
                fromSeconds(toSeconds(length) * toSeconds(around - view_.start) / toSeconds(view_.length())),
            length);
}

TimeScale NightCanvas::scaleAt(int width) const {
    const double margin = marginLines_ * fontMetrics().height();
    return {view_, margin, std::max(1.0, width - margin - 8)};
}

std::vector<NightPainter::Lane> NightCanvas::lanesAt(int height) const {

    const QFontMetrics metrics(titleFont());
    const double axis = metrics.height() + 2;
    const double line = metrics.ascent() + 2 - gap;
    double room = height - axis - gap * double(rows_.size() + 1);
    double weights = 0;
    for (const Row& row : rows_) {
        if (row.isOneLine)
            room -= line;
        else
            weights += row.weight;
    }
    std::vector<NightPainter::Lane> all;
    double top = gap;
    for (const Row& row : rows_) {
        all.push_back({top, row.isOneLine ? line : room * row.weight / weights});
        top += all.back().height + gap;
    }
    all.push_back({height - axis, axis});
    return all;
}

int NightCanvas::heightFor(const std::vector<double>& lines) const {
    const double line = QFontMetricsF(titleFont()).ascent() + 1;
    return int(line * std::accumulate(lines.begin(), lines.end(), 1.0) + gap * double(lines.size() + 2));
}

void NightCanvas::paintRows(QPainter& painter, const Theme& theme, QSize size) const {
    painter.setFont(titleFont());
    painter.fillRect(QRect({}, size), theme.paper);
    const NightPainter night(painter, theme, scaleAt(size.width()), 2);
    const std::vector<NightPainter::Lane> placed = lanesAt(size.height());
    for (std::size_t row = 0; row < rows_.size(); ++row)
        rows_[row].paint(night, placed[row]);
    night.clockAxis(placed.back(), study_.recording()->start());
}

void NightCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    if (drawn_.size() != size() * devicePixelRatioF()) {
        drawn_ = QPixmap(size() * devicePixelRatioF());
        drawn_.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&drawn_);
        paintRows(painter, theme, size());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, drawn_);
    if (study_.selection().time().overlaps(view_))
        tint(painter, scale().rectOf(study_.selection().time(), 0, height()), withAlpha(theme.accent, 0.25));
    if (const Time middle = onsetOf(study_.cursor()) + epochLength / 2; view_.contains(middle))
        painter.fillRect(QRectF(scale().xOf(middle) - 0.5, 0, 1.5, lanesAt(height()).back().top), theme.ink);
}

void NightCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void NightCanvas::mousePressEvent(QMouseEvent* event) {
    grabbed_ = scale().timeAt(event->position().x());
    if (event->button() != Qt::LeftButton || event->position().x() < scale().left)
        return;
    if (event->modifiers() & Qt::ShiftModifier)
        study_.extendTo(epochAt(grabbed_));
    else
        study_.moveTo(epochAt(grabbed_));
}

void NightCanvas::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (!(event->buttons() & Qt::LeftButton))
        setView(view_.start + grabbed_ - scale().timeAt(x), view_.length());
    // A click that slips by a pixel must not select epochs, which the next key would then all relabel.
    else if (study_.selection().count() > 1 || std::abs(x - scale().xOf(grabbed_)) > 6)
        study_.extendTo(epochAt(scale().timeAt(x)));
}

void NightCanvas::wheelEvent(QWheelEvent* event) {
    const double notches = (event->angleDelta().x() + event->angleDelta().y()) / 120.0;
    if ((event->modifiers() & Qt::ShiftModifier) || event->angleDelta().y() == 0)
        setView(view_.start - std::chrono::round<Time>(view_.length() * notches / 8), view_.length());
    else
        zoom(std::pow(1.4, notches), scale().timeAt(event->position().x()));
}

} // namespace nightscore
