#include "ui/render/signal_painter.h"

#include "ui/render/event_painter.h"
#include "ui/render/trace_painter.h"
#include "ui/render/trace_raster.h"

#include <QLocale>

#include <cmath>

namespace nightscore {

namespace {

/// 1, 2 or 5 times a power of ten.
double roundAmountBelow(double amount) {
    const double power = std::pow(10, std::floor(std::log10(amount)));
    for (const double digit : {5.0, 2.0})
        if (amount >= digit * power)
            return digit * power;
    return power;
}

/// The margin has no room for thousands of microvolts.
QString amountText(double amount, const ShownLead& shown) {
    constexpr double microvoltsInMillivolt = 1000;
    if (shown.lead.isInMicrovolts() && amount >= microvoltsInMillivolt)
        return QLocale().toString(amount / microvoltsInMillivolt) + " mV";
    return QLocale().toString(amount) + ' ' + shown.lead.unit();
}

/// A pulse channel may also be the pulse wave, whose values say nothing.
bool isRate(const ShownLead& shown) {
    return shown.row.role == Role::pulse && shown.lead.unit().contains("bpm", Qt::CaseInsensitive);
}

bool isOfPapDevice(const ShownLead& shown) {
    return shown.row.role == Role::other &&
           QStringList{"cmh2o", "mbar", "hpa", "l/min"}.contains(shown.lead.unit().toLower());
}

class PanePainter {
public:
    PanePainter(QPainter& painter, const QRectF& box, const PaneScene& scene, const Theme& theme)
        : painter_(painter), scene_(scene), content_(scene.content), theme_(theme),
          layout_(
              PaneLayout::of(box, content_.page.range, content_.leads.size(), QFontMetricsF(painter.font()))),
          scale_(layout_.scale), plot_(layout_.plot()), font_(painter.font()),
          small_(scaledFont(font_, 0.82)) {}

    void paint() {
        painter_.fillRect(layout_.box, theme_.paper);
        painter_.setFont(small_);
        paintGrid();
        for (std::size_t row = 0; row < layout_.rows; ++row)
            paintMargins(row);
        painter_.setClipRect(plot_, Qt::IntersectClip);
        const EventPainter events(painter_, layout_, scene_, theme_);
        events.paintBoxes();
        if (scene_.traceLayer.isNull())
            paintTraces(painter_, layout_, content_, theme_);
        else
            painter_.drawImage(placeOnScreen(plot_.toAlignedRect(), {}, scene_.traceLayer.devicePixelRatio()),
                               scene_.traceLayer);
        for (std::size_t row = 0; row < layout_.rows; ++row) {
            const Role role = content_.leads[row].row.role;
            if (role == Role::position && !scene_.positions.empty())
                paintPositions(row);
            else if (role == Role::spo2 || role == Role::position || isRate(content_.leads[row]) ||
                     isOfPapDevice(content_.leads[row]))
                paintValues(row, events);
        }
        for (const TimeRange& part : scene_.leftOut)
            if (part.overlaps(scale_.range))
                tint(painter_, scale_.rectOf(part, plot_.top(), plot_.height()),
                     withAlpha(theme_.muted, 0.2));
        for (const TimeRange& gap : scene_.gaps)
            if (gap.overlaps(scale_.range)) {
                const QRectF box = scale_.rectOf(gap, plot_.top(), plot_.height());
                painter_.fillRect(box, QBrush(theme_.grid, Qt::BDiagPattern));
                drawLabel(painter_, box, Tr::tr("not recorded"), theme_.muted, Qt::AlignCenter);
            }
        events.paintTitles();
    }

private:
    void paintGrid() {
        using std::chrono::seconds;
        const bool isLong = scale_.range.length() > epochLength;
        const TimeRange epoch = rangeOf(scene_.cursor);
        const bool leavesEpoch = scale_.range.start < epoch.start || scale_.range.end > epoch.end;
        if (leavesEpoch && epoch.overlaps(scale_.range))
            painter_.fillRect(scale_.rectOf(epoch, plot_.top(), plot_.height()), theme_.shade);
        const Time step = scale_.range.length() > seconds(60) ? seconds(10) : seconds(1);
        Time labelStep = isLong ? epochLength : seconds(5);
        const double room = 1.3 * painter_.fontMetrics().horizontalAdvance("00:00:00  N2");
        while (scale_.xOf(scale_.range.start + labelStep) - scale_.left < room)
            labelStep *= 2;
        for (Time time = std::max(Time(), (scale_.range.start + step - Time(1)) / step * step);
             time <= scale_.range.end; time += step) {
            const double x = std::floor(scale_.xOf(time));
            const bool isBorder = time % epochLength == Time();
            const QRectF line(x, plot_.top(), 1, plot_.height());
            if (isBorder)
                tint(painter_, line, withAlpha(theme_.muted, 0.6));
            else
                painter_.fillRect(line, theme_.grid);
            if (time % labelStep == Time() && x + room / 1.3 < plot_.right()) {
                const bool showsStage = isLong && scene_.stages.holds(epochAt(time));
                drawLabel(painter_, {x + 2, plot_.bottom(), room, layout_.axisHeight},
                          scene_.start.textAt(time) +
                              (showsStage ? "  " + nameOf(scene_.stages[epochAt(time)]) : ""),
                          theme_.muted);
            }
        }
    }

    void paintMargins(std::size_t row) {
        const ShownLead& shown = content_.leads[row];
        const QRectF box = layout_.row(row);
        const double line = QFontMetricsF(small_).height();
        const bool hasRoom = box.height() > 2.15 * line;
        const QRectF margin(layout_.box.left() + 6, box.center().y() - (hasRoom ? line : line / 2),
                            scale_.left - layout_.box.left() - 10, line);
        const bool isUncertain = shown.lead.source.isRoleUncertain();
        const QString label = isUncertain ? "? " + shown.row.label : shown.row.label;
        const bool fitsLarge =
            box.height() > 1.3 * line && QFontMetricsF(font_).horizontalAdvance(label) < margin.width();
        painter_.setFont(fitsLarge ? font_ : small_);
        drawLabel(painter_, margin, label, isUncertain ? theme_.warning : colourOf(shown.row, theme_));
        painter_.setFont(small_);
        if (hasRoom)
            drawLabel(painter_, margin.translated(0, 1.1 * line), filterText(shown), theme_.muted);

        const double span = content_.scales[row].span;
        const bool hasGuides = shown.row.role == Role::eeg && shown.lead.isInMicrovolts();
        const double amount = hasGuides && span >= 75 ? 75 : roundAmountBelow(0.7 * span);
        const double height = box.height() * amount / span;
        const bool isCalibrated =
            shown.lead.isInMicrovolts() || shown.row.role == Role::spo2 || shown.row.span;
        if (isCalibrated)
            painter_.fillRect(QRectF(plot_.right() + 4, box.center().y() - height / 2, 2, height),
                              theme_.muted);
        drawLabel(painter_,
                  {plot_.right() + 9, box.top(), layout_.box.right() - plot_.right() - 9, box.height()},
                  isCalibrated ? amountText(amount, shown) : Tr::tr("fitted"), theme_.muted);
        if (hasGuides)
            for (const double level : {-37.5, 37.5})
                paintGuide(RowHeights(layout_, content_, row).of(level));
    }

    void paintGuide(double y) {
        if (isOnScreen(painter_)) {
            // A dotted pen fills each dot by itself, which takes longer than the trace does.
            painter_.fillRect(QRectF(plot_.left(), std::floor(y), plot_.width(), 1),
                              QBrush(withAlpha(theme_.accent, 0.35), Qt::Dense4Pattern));
            return;
        }
        painter_.setPen(QPen(withAlpha(theme_.accent, 0.45), 0, Qt::DotLine));
        painter_.drawLine(QLineF(plot_.left(), y, plot_.right(), y));
    }

    /// None under an event's title.
    void paintValues(std::size_t row, const EventPainter& events) {
        constexpr long lowOxygen = 90;
        const PageTrace& trace = content_.page.traces[row];
        const double room = 2.0 * painter_.fontMetrics().horizontalAdvance(
                                      isOfPapDevice(content_.leads[row]) ? "100.0" : "100");
        const double line = painter_.fontMetrics().height();
        for (int place = 0; place < int(scale_.width / room); ++place) {
            const double x = scale_.left + room * (place + 0.5);
            const auto index = std::size_t(content_.leads[row].lead.sampleAt(scale_.timeAt(x)) - trace.first);
            const QRectF label(x - room / 2, layout_.row(row).bottom() - line, room, line);
            if (index >= trace.samples.size() || std::isnan(trace.samples[index]) ||
                events.hasTitleOn(label.adjusted(room / 4, 2, -room / 4, -2)))
                continue;
            const long value = std::lround(trace.samples[index]);
            const bool isOxygen = content_.leads[row].row.role == Role::spo2;
            const bool isLow = isOxygen && value < lowOxygen;
            const bool isNoReading = isOxygen && (value <= 0 || value > 100);
            const QString text = isOfPapDevice(content_.leads[row])
                                     ? QLocale().toString(trace.samples[index], 'f', 1)
                                     : QString::number(value);
            if (!isOxygen)
                painter_.fillRect(label.adjusted(room / 4, 2, -room / 4, -2), withAlpha(theme_.paper, 0.75));
            drawLabel(painter_, label, isNoReading ? QStringLiteral("–") : text,
                      isLow ? theme_.warning : theme_.muted, Qt::AlignCenter);
        }
    }

    void paintPositions(std::size_t row) {
        for (const PositionSpan& span : scene_.positions) {
            if (!span.range.overlaps(scale_.range))
                continue;
            const QString word = positionTitle(span.position);
            const QRectF box = scale_.rectOf(span.range, layout_.row(row).top(), layout_.row(row).height());
            QRectF label(0, 0, painter_.fontMetrics().horizontalAdvance(word) + 8,
                         painter_.fontMetrics().height());
            label.moveCenter(box.center());
            if (label.width() > box.width())
                continue;
            painter_.fillRect(label, theme_.paper);
            drawLabel(painter_, label, word, theme_.ink, Qt::AlignCenter);
        }
    }

    QPainter& painter_;
    const PaneScene& scene_;
    const PaneContent& content_;
    const Theme& theme_;
    PaneLayout layout_;
    TimeScale scale_;
    QRectF plot_;
    QFont font_;
    QFont small_;
};

} // namespace

PaneLayout PaneLayout::of(const QRectF& box, TimeRange range, std::size_t rows,
                          const QFontMetricsF& metrics) {
    const double left = 7 * metrics.height();
    return {box,
            {range, box.left() + left, std::max(1.0, box.width() - left - 3.9 * metrics.height())},
            rows,
            metrics.height()};
}

QRectF PaneLayout::row(std::size_t index) const {
    const double height = (plot().height() - headroom()) / double(std::max<std::size_t>(rows, 1));
    return {scale.left, box.top() + headroom() + height * double(index), scale.width, height};
}

std::optional<std::size_t> PaneLayout::rowAt(double y) const {
    const double place = (y - row(0).top()) / row(0).height();
    return place >= 0 && place < double(rows) ? std::optional(std::size_t(place)) : std::nullopt;
}

QRectF PaneLayout::boxOf(const Event& event, const std::vector<ShownLead>& leads) const {
    const auto index = rowOf(event, leads);
    if (!index)
        return scale.rectOf(event.range(), box.top(), headroom(), 3);
    // On airflow, snoring would hide the breathing events.
    const double share = event.type == EventType::snoring && isAirflow(leads[*index].row.role) ? 0.2 : 1;
    const double height = share * row(*index).height();
    return scale.rectOf(event.range(), row(*index).bottom() - height, height, 3);
}

std::optional<std::size_t> rowOf(const Event& event, const std::vector<ShownLead>& leads) {
    auto found = std::ranges::find_if(leads, [&](const ShownLead& shown) {
        return shown.lead.name == event.channel || shown.row.label == event.channel;
    });
    if (found == leads.end())
        found = std::ranges::find_if(
            leads, [&](const ShownLead& shown) { return suitsRole(event.type, shown.row.role); });
    return found == leads.end() ? std::nullopt : std::optional<std::size_t>(found - leads.begin());
}

QString filterText(const ShownLead& shown) {
    const FilterBand& band = shown.band;
    const QLocale locale;
    QStringList parts;
    if (band.highPassHz && band.lowPassHz)
        parts += QString("%1–%2 Hz").arg(locale.toString(*band.highPassHz), locale.toString(*band.lowPassHz));
    else if (band.highPassHz)
        parts += QString("≥ %1 Hz").arg(locale.toString(*band.highPassHz));
    else if (band.lowPassHz)
        parts += QString("≤ %1 Hz").arg(locale.toString(*band.lowPassHz));
    if (band.notchHz)
        parts += 'N' + locale.toString(*band.notchHz);
    return parts.join(' ');
}

void paintPane(QPainter& painter, const QRectF& box, const PaneScene& scene, const Theme& theme) {
    const auto kept = keepState(painter);
    PanePainter(painter, box, scene, theme).paint();
}

bool suitsRole(EventType type, Role role) {
    const std::optional<Role> row = infoOf(type).row;
    return row && (*row == role || (isAirflow(*row) && isAirflow(role)));
}

} // namespace nightscore
