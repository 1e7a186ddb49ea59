#include "ui/render/chart_lanes.h"

#include "core/base/common/statistics.h"
#include "ui/render/chart_axis.h"

namespace nightscore {
namespace {

using Lane = NightPainter::Lane;

double lineOf(const NightPainter& night) {
    return QFontMetricsF(night.painter().font()).height();
}

EpochRange epochsInView(const NightPainter& night, Epoch end) {
    return {epochAt(night.scale().range.start),
            std::min(end, epochAt(night.scale().range.end - Time(1)) + 1)};
}

QRectF boxOfLane(const NightPainter& night, Lane lane) {
    return {night.scale().left, lane.top, night.scale().width, lane.height};
}

double middleOf(const NightPainter& night, Epoch epoch) {
    return night.scale().xOf(onsetOf(epoch) + epochLength / 2);
}

/// In the margin. A long one is set smaller, and on two lines where the lane has room.
void paintName(const NightPainter& night, Lane lane, const QString& name, const QColor& colour) {
    constexpr double gaps = 8;
    QPainter& painter = night.painter();
    const auto kept = keepState(painter);
    const double room = night.marginWidth() - gaps;
    const auto fits = [&] { return QFontMetricsF(painter.font()).horizontalAdvance(name) <= room; };
    if (!fits())
        painter.setFont(scaledFont(painter.font(), 0.85));
    const double line = lineOf(night);
    if (fits() || lane.height < 1.8 * line) {
        night.title(lane, name, colour);
        return;
    }
    qsizetype first = name.size() - 1;
    while (first > 1 && QFontMetricsF(painter.font()).horizontalAdvance(name.left(first)) > room)
        --first;
    const qsizetype space = name.lastIndexOf(' ', first);
    first = space > 0 ? space : first;
    const double middle = lane.top + lane.height / 2;
    night.title({middle - line, line}, name.left(first), colour);
    night.title({middle - 2, line}, name.mid(first).trimmed(), colour);
}

/// Those that keep apart, and within the lane.
void paintLaneTicks(const NightPainter& night, Lane lane, const ChartAxis& axis, bool withRules) {
    const double line = lineOf(night);
    double taken = INFINITY;
    for (const ChartTick& tick : axis.ticks(lane.height / (1.3 * line))) {
        const double y = lane.top + lane.height * (1 - axis.shareOf(tick.value));
        const double top = std::max(lane.top - 2, std::min(y - line / 2, lane.top + lane.height - line + 2));
        if (withRules)
            night.painter().fillRect(boxOfLane(night, {y - 0.3, 0.6}), night.theme().grid);
        if (top + 0.8 * line <= taken)
            paintName(night, {taken = top, line}, tick.text, night.theme().muted);
    }
}

void paintMarks(const NightPainter& night, Lane lane, const PerEpoch<Effect>& marks) {
    const auto kept = keepState(night.painter());
    night.painter().setRenderHint(QPainter::Antialiasing);
    const EpochRange visible = epochsInView(night, marks.endEpoch());
    // Small on a narrow figure, where they would else run into one bar. The broken ones lie on top.
    const double radius =
        std::clamp(4 * night.scale().width / double(visible.count()), 1.8, std::max(1.8, lane.height / 2));
    for (const Effect effect : {Effect::changed, Effect::fixed, Effect::broke})
        for (Epoch epoch = visible.first; epoch < visible.end; ++epoch)
            if (marks[epoch] == effect)
                markOf(effect).paintAt(night.painter(), {middleOf(night, epoch), lane.top + lane.height / 2},
                                       night.theme(), effect == Effect::changed ? radius * 0.7 : radius);
}

void paintStages(const NightPainter& night, Lane lane, const Hypnogram& stages) {
    constexpr PerStage<int> levels{{0, 2, 3, 4, 1}};
    night.painter().fillRect(boxOfLane(night, lane), night.theme().shade);
    // On a low lane the stages overlap, so that their bars can be seen.
    constexpr double thinnest = 8;
    const double thickness = std::min(0.27 * lane.height, std::max(thinnest, lane.height / stageCount));
    const double step = (lane.height - thickness) / (stageCount - 1);
    for (const Bout& bout : boutsOf(stages))
        if (bout.stage != Stage::unscored && bout.epochs.time().overlaps(night.scale().range))
            night.painter().fillRect(night.scale().rectOf(bout.epochs.time(),
                                                          lane.top + step * levels[bout.stage], thickness,
                                                          0.7),
                                     colourOf(bout.stage));
}

void paintTrace(const NightPainter& night, Lane lane, const ChartAxis& axis, const LaneTrace& trace) {
    QPainter& painter = night.painter();
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto placeOf = [&](Epoch epoch) {
        return QPointF(middleOf(night, epoch),
                       lane.top +
                           lane.height * (1 - std::clamp(axis.shareOf(trace.values[epoch]), 0.0, 1.0)));
    };
    const EpochRange visible = epochsInView(night, trace.values.endEpoch());
    const double thickness = night.scale().width < double(visible.count()) ? 0.6 : 1;
    QList<QLineF> lines;
    for (Epoch epoch = visible.first; epoch < visible.end; ++epoch) {
        if (std::isnan(trace.values[epoch]))
            continue;
        const bool goesOn = epoch + 1 < visible.end && !std::isnan(trace.values[epoch + 1]);
        if (trace.mark.shape == Mark::Shape::line)
            lines +=
                QLineF(placeOf(epoch), goesOn ? placeOf(epoch + 1) : placeOf(epoch) + QPointF(thickness, 0));
        else
            trace.mark.paintAt(painter, placeOf(epoch), night.theme(), 2);
    }
    painter.setPen(QPen(trace.mark.ink.on(night.theme()), thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
}

/// Its first column is at the bottom of the lane.
void paintGrid(const NightPainter& night, Lane lane, const AttentionGrid& grid, double brightest) {
    if (grid.cells.empty())
        return;
    QImage image(int(grid.rowCount()), int(grid.columnCount), QImage::Format_RGB32);
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell)
        image.setPixelColor(cell / image.height(), image.height() - 1 - cell % image.height(),
                            std::isnan(grid.cells[cell])
                                ? night.theme().paper
                                : weightColour(grid.cells[cell] / brightest, night.theme()));
    // Viewers of PDF would blur single pixels into their neighbours.
    constexpr int leastPixels = 400;
    image = image.scaled(image.width() * (1 + leastPixels / image.width()),
                         image.height() * (1 + leastPixels / image.height()));
    const auto kept = keepState(night.painter());
    night.painter().setClipRect(boxOfLane(night, lane), Qt::IntersectClip);
    night.painter().setRenderHint(QPainter::SmoothPixmapTransform);
    const double left = night.scale().xOf(onsetOf(grid.rows.first));
    const double right = night.scale().xOf(onsetOf(grid.rows.first + grid.rowCount() * grid.rowStep));
    night.painter().drawImage(QRectF(left, lane.top, right - left, lane.height), image);
}

NightLane sharesLane(const SignalAttention& attention, std::vector<float> SignalShares::* field,
                     const ChartAxis& axis) {
    AttentionGrid grid{.rows = {{}, attention.epochs.endEpoch()}};
    for (const SignalShares& shares : attention.epochs)
        grid.columnCount = std::max<std::int64_t>(grid.columnCount, std::ssize(shares.*field));
    for (const SignalShares& shares : attention.epochs) {
        std::vector<float> column = shares.*field;
        column.resize(grid.columnCount, NAN);
        grid.cells.insert(grid.cells.end(), column.begin(), column.end());
    }
    const double brightest = grid.brightWeight();
    return {.legend = {rampUpTo(brightest)},
            .paint = [grid, axis, brightest](const NightPainter& night, Lane lane) {
                paintGrid(night, lane, grid, brightest);
                paintLaneTicks(night, lane, axis, false);
            }};
}

} // namespace

FigurePanel NightLane::panel(TimeRange view, const StartClock& start) const {
    constexpr double margin = 92;
    constexpr double clock = 18;
    const auto paintWithClock = [view, start, paintLane = paint](QPainter& painter, const QRectF& box,
                                                                 const Theme& theme, NightSpots&) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        const NightPainter night(painter, theme, {view, box.left() + margin, box.width() - margin},
                                 box.left());
        paintLane(night, {box.top() + 2, box.height() - clock - 4});
        night.clockAxis({box.bottom() - clock, clock}, start);
    };
    return {.title = title,
            .finding = finding,
            .legend = legend,
            .height = height + clock,
            .isWide = true,
            .paint = paintWithClock};
}

Mark markOf(Effect effect) {
    if (effect == Effect::fixed)
        return {.text = Tr::tr("Fixed"), .shape = Mark::Shape::up};
    if (effect == Effect::broke)
        return {.text = Tr::tr("Broken"), .shape = Mark::Shape::down, .ink = &Theme::warning};
    return {.text = Tr::tr("Changed"), .shape = Mark::Shape::dot, .ink = &Theme::muted};
}

NightLane hypnogramsLane(const QString& title, const QString& finding,
                         std::vector<MarkedHypnogram> hypnograms, const Legend& ofMarks) {
    constexpr double each = 36;
    Legend legend = stageLegend();
    legend.insert(legend.end(), ofMarks.begin(), ofMarks.end());
    const double height = each * double(std::max<std::size_t>(1, hypnograms.size()));
    const auto paint = [all = std::move(hypnograms)](const NightPainter& night, Lane lane) {
        Lane own{lane.top, lane.height / double(std::max<std::size_t>(1, all.size()))};
        for (const MarkedHypnogram& one : all) {
            const double marks = std::min(8.0, own.height / 4);
            const Lane below{own.top + marks, own.height - marks - 1};
            paintName(night, below, one.name, night.theme().ink);
            paintStages(night, below, one.stages);
            paintMarks(night, {own.top, marks}, one.marks);
            own.top += own.height;
        }
    };
    return {.title = title, .finding = finding, .legend = legend, .height = height, .paint = paint};
}

NightLane tracesLane(const QString& title, const QString& finding, std::vector<LaneTrace> traces,
                     Hypnogram stages) {
    // One wild epoch must not flatten the rest.
    constexpr double clipped = 0.002;
    ChartAxis axis;
    Legend legend;
    for (const LaneTrace& trace : traces) {
        if (!trace.mark.text.isEmpty())
            legend.push_back(trace.mark);
        if (trace.mark.shape == Mark::Shape::line)
            for (const double share : {clipped, 1 - clipped})
                axis.hold(validQuantileOf(trace.values, share));
    }
    if (!stages.empty())
        std::ranges::copy(stageLegend(), std::back_inserter(legend));
    const double height = stages.empty() ? 48 : 64;
    const auto paint = [all = std::move(traces), band = std::move(stages),
                        range = axis.withMargins()](const NightPainter& night, Lane lane) {
        constexpr double thickness = 7;
        if (!band.empty()) {
            night.band({lane.top, thickness}, band.endEpoch(), [&](Epoch epoch) {
                return band[epoch] == Stage::unscored ? QColor() : colourOf(band[epoch]);
            });
            lane = {lane.top + thickness + 2, lane.height - thickness - 2};
        }
        paintLaneTicks(night, lane, range, true);
        for (const LaneTrace& trace : all)
            paintTrace(night, lane, range, trace);
    };
    return {.title = title, .finding = finding, .legend = legend, .height = height, .paint = paint};
}

NightLane attentionLane(const QString& title, const QString& finding, const AttentionView& view) {
    const Epoch end = view.map->epochOfRow.empty() ? Epoch() : view.map->epochOfRow.back() + 1;
    const double brightest = AttentionGrid::of(*view.map, view.attentionHead, {{}, end}, true).brightWeight();
    const auto paint = [view, end, brightest](const NightPainter& night, Lane lane) {
        const AttentionGrid grid =
            AttentionGrid::of(*view.map, view.attentionHead, epochsInView(night, end), view.isByOffset);
        const double lowest = double(grid.firstColumn) + (view.isByOffset ? -0.5 : 0.5);
        const ChartAxis axis{.lowest = lowest,
                             .highest = lowest + double(grid.columnCount * grid.columnStep)};
        paintGrid(night, lane, grid, brightest);
        paintLaneTicks(night, lane, axis, false);
        const double line = lineOf(night);
        const auto kept = keepState(night.painter());
        night.painter().translate(night.scale().left - 3.4 * line, lane.top + lane.height / 2);
        night.painter().rotate(-90);
        drawLabel(night.painter(), {-lane.height / 2 - line / 2, 0, lane.height + line, line},
                  view.isByOffset ? Tr::tr("Distance") : Tr::tr("Epoch"), night.theme().muted,
                  Qt::AlignCenter);
    };
    const auto valueAt = [view, end](Epoch epoch, double height, EpochRange inView) {
        const AttentionGrid grid = AttentionGrid::of(
            *view.map, view.attentionHead, {inView.first, std::min(end, inView.end)}, view.isByOffset);
        const std::int64_t place =
            grid.firstColumn + std::int64_t(height * double(grid.columnCount * grid.columnStep));
        const Epoch other = view.isByOffset ? epoch + place : Epoch{place};
        const float weight = weightBetween(*view.map, view.attentionHead, epoch, other);
        return weight > 0 ? Tr::tr("Epoch %1 puts %2 on epoch %3.")
                                .arg(numberOf(epoch))
                                .arg(figureText(weight, 3))
                                .arg(numberOf(other))
                          : QString();
    };
    return {.title = title,
            .finding = finding,
            .legend = {rampUpTo(brightest)},
            .height = 76,
            .paint = paint,
            .valueAt = valueAt};
}

NightLane leadSharesLane(const QString& title, const QString& finding, const SignalAttention& attention) {
    NightLane lane = sharesLane(attention, &SignalShares::leads, ChartAxis::ofNames(attention.leads));
    return {.title = title,
            .finding = finding,
            .legend = lane.legend,
            .height = std::max(30.0, 15 * double(attention.leads.size())),
            .paint = std::move(lane.paint)};
}

NightLane secondSharesLane(const QString& title, const QString& finding, const SignalAttention& attention) {
    ChartAxis axis{.lowest = SignalAttention::secondOf(0) - 0.5,
                   .highest = SignalAttention::secondOf(0) + 27.5};
    for (const int second : {5, 15, 25})
        axis.named.push_back({.value = double(second), .text = QString("%1 s").arg(second)});
    NightLane lane = sharesLane(attention, &SignalShares::frames, axis);
    return {.title = title,
            .finding = finding,
            .legend = lane.legend,
            .height = 76,
            .paint = std::move(lane.paint)};
}

} // namespace nightscore
