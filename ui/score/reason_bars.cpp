#include "ui/score/reason_bars.h"

#include <QMouseEvent>

namespace nightscore {

namespace {

/// Bars are drawn to the largest effect, but one that hardly moves the odds must not look large.
double fullEffectOf(const std::vector<Reason>& reasons) {
    double largest = 1;
    for (const Reason& reason : reasons)
        largest = std::max(largest, std::abs(reason.effect));
    return largest;
}

} // namespace

ReasonBars::ReasonBars(Study& study) : study_(study) {
    setAccessibleName(Tr::tr("In the model"));
    setMinimumHeight(6 * fontMetrics().height());
    setToolTip(
        Tr::tr("A bar to the right, or upwards, speaks for the stage: without it the model is less sure. "
               "The neighbours have the colours of their stages."));
}

void ReasonBars::show(Result<Explanation> explanation) {
    explanation_ = std::move(explanation);
    QStringList titles;
    for (const Reason& reason : explanation_.value_or(Explanation()).features)
        if (reason.effect > 0)
            titles += reason.title();
    setAccessibleDescription(explanation_ ? titles.join(", ") : explanation_.error().message);
    update();
}

QRectF ReasonBars::neighboursBox() const {
    const double line = fontMetrics().height();
    const double tall = std::clamp(height() * 0.25, 2 * line, 6 * line);
    const double top =
        std::min(height() - tall - line, (double(explanation_->features.size()) + 1.3) * (line + 2));
    return {0, top, double(width()), tall};
}

TimeScale ReasonBars::neighboursScale() const {
    Epoch first = explanation_->epoch;
    Epoch last = first;
    for (const Reason& reason : explanation_->neighbours) {
        first = std::min(first, reason.neighbour.value_or(first));
        last = std::max(last, reason.neighbour.value_or(last));
    }
    return {.range = {onsetOf(first), onsetOf(last + 1)}, .width = double(width())};
}

void ReasonBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.setFont(scaledFont(font(), 0.88));
    painter.setPen(theme.muted);
    if (!explanation_) {
        painter.drawText(rect(), Qt::TextWordWrap, explanation_.error().message);
        return;
    }
    if (explanation_->stage == Stage::unscored)
        return;
    const double line = fontMetrics().height();
    QRectF box(0, 0, width(), neighboursBox().top() - 2);
    QString source = Tr::tr("From %1").arg(explanation_->lead);
    const auto& run = study_.stored().proposal;
    if (run && run->stages[explanation_->epoch] != explanation_->stage)
        source = Tr::tr("It gave %1 before your reviews").arg(nameOf(run->stages[explanation_->epoch]));
    drawLabel(painter, {0, 0, box.width(), line}, source, theme.muted);
    paintFeatures(painter, box.adjusted(0, line, 0, 0), theme);
    paintNeighbours(painter, theme);
}

void ReasonBars::paintFeatures(QPainter& painter, const QRectF& box, const Theme& theme) const {
    const double line = painter.fontMetrics().height() + 1;
    std::vector<Reason> shown = explanation_->features;
    std::ranges::stable_sort(shown, std::greater(),
                             [](const Reason& reason) { return std::abs(reason.effect); });
    shown.resize(std::min(shown.size(), std::size_t(std::max(0.0, box.height() / line))));
    std::ranges::stable_sort(shown, std::greater(), &Reason::effect);
    const double full = fullEffectOf(shown);
    const double reach = box.width() * 0.22;
    const double zero = box.right() - reach;
    QRectF row(box.topLeft(), QSizeF(box.width() - 2 * reach, line));
    for (const Reason& reason : shown) {
        drawLabel(painter, row, reason.title(), theme.ink);
        painter.fillRect(QRectF(zero, row.top() + 3, reach * reason.effect / full, line - 6).normalized(),
                         reason.effect > 0 ? theme.accent : theme.warning);
        painter.fillRect(QRectF(zero, row.top(), 1, line), theme.muted);
        row.translate(0, line);
    }
}

void ReasonBars::paintNeighbours(QPainter& painter, const Theme& theme) const {
    const QRectF box = neighboursBox();
    const TimeScale scale = neighboursScale();
    const double full = fullEffectOf(explanation_->neighbours);
    painter.fillRect(box, theme.shade);
    for (const Reason& reason : explanation_->neighbours) {
        const Epoch epoch = reason.neighbour.value_or(Epoch());
        const QRectF bar =
            scale.rectOf(rangeOf(epoch), box.center().y(), -box.height() / 2 * reason.effect / full);
        painter.fillRect(bar.normalized().adjusted(1, 0, -1, 0), colourOf(study_.hypnogram()[epoch]));
    }
    painter.fillRect(QRectF(box.left(), box.center().y(), box.width(), 1), theme.muted);
    painter.fillRect(
        QRectF(scale.xOf(onsetOf(explanation_->epoch) + epochLength / 2), box.top(), 1, box.height()),
        theme.ink);
    const QRectF labels(box.bottomLeft(), QSizeF(box.width(), fontMetrics().height()));
    drawLabel(painter, labels, QString::number(numberOf(epochAt(scale.range.start))), theme.muted);
    drawLabel(painter, labels, Tr::tr("Neighbouring epochs"), theme.ink, Qt::AlignCenter);
    drawLabel(painter, labels, QString::number(numberOf(epochAt(scale.range.end) - 1)), theme.muted,
              Qt::AlignRight | Qt::AlignVCenter);
}

void ReasonBars::mousePressEvent(QMouseEvent* event) {
    if (explanation_ && neighboursBox().contains(event->position()))
        study_.moveTo(epochAt(neighboursScale().timeAt(event->position().x())));
}

} // namespace nightscore
