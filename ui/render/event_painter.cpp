#include "ui/render/event_painter.h"

#include "core/desk/page_events.h"

namespace nightscore {

EventPainter::EventPainter(QPainter& painter, const PaneLayout& layout, const PaneScene& scene,
                           const Theme& theme)
    : painter_(painter), layout_(layout), scene_(scene), theme_(theme) {
    for (const Event& event : scene.events)
        placeTitle(event);
}

EventCaption EventPainter::captionOf(const Event& event) const {
    const auto found = scene_.captions.find(event.id);
    return found != scene_.captions.end() ? found->second : EventCaption();
}

void EventPainter::placeTitle(const Event& event) {
    const EventCaption caption = captionOf(event);
    const QString depth = depthText(event);
    QString text = (depth.isEmpty() ? event.title() : depth) + (event.isConfirmed() ? "" : "?");
    if (depth.isEmpty() && event.duration > Time())
        text += ' ' + lengthText(event.duration);
    if (!caption.effects.isEmpty())
        text += " · " + caption.effects;
    if (caption.isFlagged)
        text += " ⚠";

    const QRectF plot = layout_.plot();
    const QRectF box = boxOf(event);
    const double width =
        std::min<double>(painter_.fontMetrics().horizontalAdvance(text) + 4, plot.width() / 2);
    const double line = painter_.fontMetrics().height();
    // The shape of each breath decides an event, so nothing is written over airflow.
    const std::size_t row = rowOf(event, scene_.content.leads).value_or(0);
    const double top = row == 0 || isAirflow(scene_.content.leads[row].row.role) ? plot.top() : box.top() + 2;
    QRectF label(std::min(box.left() + 2, plot.right() - width), top, width, line - 1);
    // An earlier title is cut short while it stays readable, so that each begins at its event.
    for (Title& earlier : titles_)
        if (earlier.box.top() == label.top() && earlier.box.intersects(label)) {
            const double leastWidth = std::min(earlier.box.width(), 7 * line);
            earlier.box.setRight(std::max(label.left() - line / 2, earlier.box.left() + leastWidth));
            label.moveLeft(std::max(label.left(), earlier.box.right() + line / 2));
        }
    titles_.push_back({.box = label, .text = text, .isFlagged = caption.isFlagged});
}

bool EventPainter::hasTitleOn(const QRectF& place) const {
    return std::ranges::any_of(titles_, [&](const Title& title) { return title.box.intersects(place); });
}

void EventPainter::paintBox(const Event& event) const {
    const QRectF box = boxOf(event);
    const QColor colour = colourOf(event.type);
    if (event.duration == Time())
        painter_.fillRect(QRectF(box.left(), layout_.plot().top(), 1, layout_.plot().height()), colour);
    tint(painter_, box, withAlpha(colour, event.isConfirmed() ? 0.3 : 0.08));
    constexpr std::array outlines{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DotLine};
    QPen pen(colour, 1, outlines[std::size_t(event.state) % outlines.size()]);
    const bool isSelected = event.id != 0 && event.id == scene_.selected;
    if (isSelected)
        pen.setColor(theme_.ink);
    if (isSelected || captionOf(event).cause == scene_.selected)
        pen.setWidth(2);
    painter_.setPen(pen);
    painter_.drawRect(box.adjusted(0, 1, 0, -1));
}

/// From the end of the cause to the start of the effect.
void EventPainter::paintLink(const Event& effect) const {
    const auto causeId = captionOf(effect).cause;
    const auto cause = causeId ? std::ranges::find(scene_.events, *causeId, &Event::id) : scene_.events.end();
    if (cause == scene_.events.end())
        return;
    const QPointF from(boxOf(*cause).right(), boxOf(*cause).center().y());
    const QPointF to(boxOf(effect).left(), boxOf(effect).center().y());
    const bool isSelected = scene_.selected == cause->id || scene_.selected == effect.id;
    const QColor colour = withAlpha(theme_.accent, isSelected ? 0.9 : 0.35);
    const auto kept = keepState(painter_);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(colour, 1));
    painter_.setBrush(colour);
    painter_.drawLine(from, to);
    for (const QPointF& end : {from, to})
        painter_.drawEllipse(end, 2, 2);
}

/// A bar under the trace, with no title that would hide it.
void EventPainter::paintPattern(const Event& pattern) const {
    constexpr double thickness = 3;
    if (!rowOf(pattern, scene_.content.leads))
        return;
    const QRectF box = boxOf(pattern);
    const QColor colour = colourOf(pattern.type);
    tint(painter_, box, withAlpha(colour, 0.12));
    painter_.fillRect(QRectF(box.left(), box.bottom() - thickness, box.width(), thickness), colour);
}

/// A named bar along the foot of its row, clear of the scorer's own title.
void EventPainter::paintReference(const Event& event) const {
    const QRectF box = boxOf(event);
    const double line = painter_.fontMetrics().height();
    const QString text = Tr::tr("Reference: %1").arg(event.title());
    const QRectF label(box.left(), box.bottom() - line - 4,
                       painter_.fontMetrics().horizontalAdvance(text) + 4, line);
    painter_.fillRect(QRectF(box.left(), box.bottom() - 4, box.width(), 4), colourOf(event.type));
    painter_.fillRect(label, withAlpha(theme_.paper, 0.75));
    drawLabel(painter_, label, text, theme_.ink, Qt::AlignCenter);
}

void EventPainter::paintBoxes() const {
    for (const Event& pattern : scene_.patterns)
        paintPattern(pattern);
    if (scene_.pointedAt) {
        const auto kept = keepState(painter_);
        painter_.setPen(QPen(theme_.accent, 2));
        painter_.setBrush(withAlpha(theme_.accent, 0.15));
        painter_.drawRect(boxOf(*scene_.pointedAt));
    }
    for (const Event& event : scene_.events) {
        paintBox(event);
        paintLink(event);
    }
}

void EventPainter::paintTitles() const {
    for (const Event& event : scene_.reference)
        paintReference(event);
    for (const Title& title : titles_) {
        painter_.fillRect(title.box, withAlpha(theme_.paper, 0.75));
        drawLabel(painter_, title.box, title.text, title.isFlagged ? theme_.warning : theme_.ink,
                  Qt::AlignCenter);
    }
}

} // namespace nightscore
