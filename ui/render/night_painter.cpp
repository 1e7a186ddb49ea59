#include "ui/render/night_painter.h"

#include "core/base/common/statistics.h"
#include "core/night/report/indices.h"
#include "core/night/scoring/pap_setting.h"

#include <cmath>

namespace nightscore {

namespace {

constexpr std::array stagesFromTop{Stage::wake, Stage::rem, Stage::n1, Stage::n2, Stage::n3};

} // namespace

EpochRange NightPainter::visibleOf(Epoch end) const {
    return {std::max(Epoch(), epochAt(scale_.range.start)),
            std::min(end, epochAt(scale_.range.end - Time(1)) + 1)};
}

void NightPainter::rule(double y) const {
    painter_.fillRect(QRectF(scale_.left, std::floor(y), scale_.width, 1), theme_.grid);
}

void NightPainter::title(Lane lane, const QString& text, const QColor& colour) const {
    drawLabel(painter_, {marginLeft_, lane.top, scale_.left - marginLeft_ - 6, lane.height}, text,
              colour.isValid() ? colour : theme_.muted, Qt::AlignRight | Qt::AlignVCenter);
}

void NightPainter::titleWithScale(Lane lane, const QString& name, const QString& lowest,
                                  const QString& highest) const {
    const double line = painter_.fontMetrics().ascent();
    if (lane.height < 2.2 * line) {
        title(lane, QString("%1  %2–%3").arg(name, lowest, highest));
        return;
    }
    const bool isTall = lane.height > 3.4 * line;
    if (isTall)
        title(lane, name);
    title({lane.top, line}, isTall ? highest : name + "  " + highest);
    title({lane.top + lane.height - line, line}, lowest);
}

void NightPainter::clockAxis(Lane lane, const StartClock& start) const {
    constexpr std::array minutes{1, 2, 5, 10, 15, 30, 60, 120, 240, 360, 720, 1440, 2880};
    const double room = 1.6 * painter_.fontMetrics().horizontalAdvance("00:00");
    const Time step = std::chrono::minutes(*std::find_if(minutes.begin(), minutes.end() - 1, [&](int count) {
        return scale_.width * count * 60 / toSeconds(scale_.range.length()) >= room;
    }));
    const Time sinceMidnight = std::chrono::milliseconds(start.time.msecsSinceStartOfDay());
    rule(lane.top);
    for (Time time = (scale_.range.start + sinceMidnight + step - Time(1)) / step * step - sinceMidnight;
         time <= scale_.range.end; time += step) {
        const double x = scale_.xOf(time);
        painter_.fillRect(QRectF(x, lane.top, 1, 3), theme_.muted);
        if (x + room / 3 < scale_.left + scale_.width)
            drawLabel(painter_, {x - room / 2, lane.top + 2, room, lane.height - 2},
                      start.textAt(time).chopped(3), theme_.muted, Qt::AlignCenter);
    }
}

void NightPainter::hypnogram(Lane lane, const Hypnogram& stages,
                             const std::function<bool(Epoch)>& isSettled) const {
    const double row = lane.height / stageCount;
    const auto middleOf = [&](Stage stage) {
        return lane.top +
               row * (double(std::ranges::find(stagesFromTop, stage) - stagesFromTop.begin()) + 0.5);
    };
    const QFont font = painter_.font();
    painter_.setFont(scaledFont(font, std::clamp(row / painter_.fontMetrics().ascent(), 0.75, 1.0)));
    for (const Stage stage : stagesFromTop) {
        rule(middleOf(stage));
        title({middleOf(stage) - row / 2, row}, nameOf(stage));
    }
    painter_.setFont(font);
    const EpochRange visible = visibleOf(stages.endEpoch());
    for (Epoch first = visible.first, end = first; first < visible.end; first = end) {
        const Stage stage = stages[first];
        const bool settled = !isSettled || isSettled(first);
        while (end < visible.end && stages[end] == stage && (!isSettled || isSettled(end) == settled))
            ++end;
        if (stage == Stage::unscored)
            continue;
        if (first > visible.first && stages[first - 1] != Stage::unscored)
            painter_.fillRect(QRectF(QPointF(scale_.xOf(onsetOf(first)), middleOf(stages[first - 1])),
                                     QPointF(scale_.xOf(onsetOf(first)) + 0.8, middleOf(stage)))
                                  .normalized(),
                              withAlpha(theme_.muted, 0.45));
        const double thickness = row * (settled ? 0.8 : 0.4);
        painter_.fillRect(
            scale_.rectOf(EpochRange{first, end}.time(), middleOf(stage) - thickness / 2, thickness),
            withAlpha(colourOf(stage), settled ? 1 : 0.65));
    }
}

void NightPainter::band(Lane lane, Epoch end, const std::function<QColor(Epoch)>& colourAt) const {
    const EpochRange visible = visibleOf(end);
    for (Epoch first = visible.first, next = first; first < visible.end; first = next) {
        const QColor colour = colourAt(first);
        while (next < visible.end && colourAt(next) == colour)
            ++next;
        if (colour.isValid())
            painter_.fillRect(scale_.rectOf(EpochRange{first, next}.time(), lane.top, lane.height, 1.5),
                              colour);
    }
}

void NightPainter::confidence(Lane lane, const Staging& staging, const std::set<Epoch>& doubtful) const {
    title(lane, Tr::tr("Confidence"));
    const EpochRange visible = visibleOf(staging.stages.endEpoch());
    for (Epoch epoch = visible.first; epoch < visible.end; ++epoch) {
        const double height = lane.height * staging.confidenceAt(epoch);
        const QColor sure = theme_.isDark ? theme_.grid.lighter(150) : theme_.grid.darker(115);
        painter_.fillRect(scale_.rectOf(rangeOf(epoch), lane.top + lane.height - height, height),
                          doubtful.contains(epoch) ? theme_.warning : sure);
    }
    // One thin row for each lead shows where it was of no use.
    const double row = lane.height / double(std::max<std::size_t>(2, staging.leads.size()));
    for (std::size_t i = 0; i < staging.leads.size(); ++i)
        band({lane.top + row * double(i), row}, staging.leads[i].quality.endEpoch(), [&](Epoch epoch) {
            const Quality quality = staging.leads[i].quality[epoch];
            return quality == Quality::good || quality == Quality::gap ? QColor() : theme_.ink;
        });
}

void NightPainter::hypnodensity(Lane lane, const PerEpoch<Probabilities>& probabilities) const {
    title(lane, Tr::tr("Probabilities"));
    const EpochRange visible = visibleOf(probabilities.endEpoch());
    // Epochs that share a column of pixels are drawn as their mean.
    const std::int64_t atOnce = 1 + std::int64_t(double(visible.count()) / std::max(1.0, scale_.width));
    for (Epoch first = visible.first; first < visible.end; first = first + atOnce) {
        const EpochRange epochs{first, std::min(visible.end, first + atOnce)};
        double top = lane.top;
        for (const Stage stage : stagesFromTop) {
            double height = 0;
            for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
                height += lane.height * probabilities[epoch][stage] / double(epochs.count());
            if (height > 0.1)
                painter_.fillRect(scale_.rectOf(epochs.time(), top, height), colourOf(stage));
            top += height;
        }
    }
}

void NightPainter::events(Lane lane, const Events& events,
                          const std::function<bool(const Event&)>& wanted) const {
    painter_.fillRect(QRectF(scale_.left, lane.top, scale_.width, lane.height), theme_.shade);
    Time taken = Time::min();
    for (const Event& event : events) {
        if (!wanted(event) || event.end() < scale_.range.start || event.onset >= scale_.range.end)
            continue;
        const bool confirmed = event.state == EventState::confirmed;
        const double inset = confirmed ? 0 : lane.height / 4;
        const QRectF box = scale_.rectOf(event.range(), lane.top + inset, lane.height - 2 * inset, 2);
        painter_.fillRect(box, withAlpha(colourOf(event.type), confirmed ? 1 : 0.85));
        if (event.type == EventType::pressure && event.onset >= taken) {
            drawLabel(painter_, {box.left() + 2, lane.top, 24, lane.height}, event.text, theme_.ink);
            taken = scale_.timeAt(box.left() + 16);
        }
    }
}

void NightPainter::oxygen(Lane lane, const Trend& spo2) const {
    float floor = 85;
    for (const float value : spo2.values)
        floor = std::fmin(floor, value);
    const auto yOf = [&](double value) { return lane.top + lane.height * (100 - value) / (100 - floor); };
    rule(yOf(90));
    titleWithScale(lane, "SpO2", QString::number(std::round(floor)), "100%");

    envelope(spo2, yOf, theme_.colourOf(Role::spo2));
}

void NightPainter::heartRate(Lane lane, const Trend& rate) const {
    constexpr double lowest = 30;
    constexpr double highest = 130;
    const auto yOf = [&](double value) {
        return lane.top + lane.height * (highest - std::clamp(value, lowest, highest)) / (highest - lowest);
    };
    rule(yOf(60));
    titleWithScale(lane, Tr::tr("Pulse"), QString::number(lowest), QString::number(highest));
    envelope(rate, yOf, theme_.colourOf(Role::ecg));
}

void NightPainter::leak(Lane lane, const Trend& leak) const {
    const double highest = std::fmax(1.0, std::ceil(validQuantileOf(leak.values, 0.995)));
    titleWithScale(lane, Tr::tr("Leak"), "0", QString::number(highest));
    rule(lane.top + lane.height - 1);
    envelope(
        leak,
        [&](double value) { return lane.top + lane.height * (1 - std::clamp(value / highest, 0.0, 1.0)); },
        theme_.muted);
}

void NightPainter::envelope(const Trend& trend, const std::function<double(double)>& yOf,
                            const QColor& colour) const {
    for (int column = 0; column < int(scale_.width); ++column) {
        const double x = scale_.left + column;
        float lowest = NAN;
        float highest = NAN;
        for (const float value : trend.within({scale_.timeAt(x) - trend.timeOf(1), scale_.timeAt(x + 1)})) {
            lowest = std::fmin(lowest, value);
            highest = std::fmax(highest, value);
        }
        if (!std::isnan(lowest))
            painter_.fillRect(QRectF(x, yOf(highest) - 0.5, 1, yOf(lowest) - yOf(highest) + 1), colour);
    }
}

void NightPainter::positions(Lane lane, const std::vector<PositionSpan>& spans) const {
    const QStringList order{"supine", "left", "right", "prone", "upright"};
    const double row = lane.height / double(order.size());
    if (row < 0.8 * painter_.fontMetrics().ascent()) {
        title(lane, Tr::tr("Position"));
        for (const PositionSpan& span : spans) {
            const QRectF box = scale_.rectOf(span.range, lane.top, lane.height);
            const QString word = positionTitle(span.position);
            if (!span.range.overlaps(scale_.range))
                continue;
            painter_.fillRect(box.adjusted(0, 0, -1, 0),
                              withAlpha(theme_.muted, span.position == "supine" ? 0.4 : 0.15));
            if (painter_.fontMetrics().horizontalAdvance(word) + 4 < box.width())
                drawLabel(painter_, box.adjusted(3, 0, 0, 0), word, theme_.ink);
        }
        return;
    }
    const auto topOf = [&](const QString& position) {
        return lane.top + row * double(order.indexOf(position));
    };
    for (const QString& position : order) {
        rule(topOf(position) + row / 2);
        title({topOf(position), row}, positionTitle(position));
    }
    for (const PositionSpan& span : spans)
        painter_.fillRect(scale_.rectOf(span.range, topOf(span.position) + row / 4, row / 2), theme_.muted);
}

void NightPainter::spectrogram(Lane lane, const QImage& image) const {
    titleWithScale(lane, "EEG", "0", "25 Hz");
    const double seconds = toSeconds(epochLength);
    painter_.drawImage(QRectF(scale_.left, lane.top, scale_.width, lane.height), image,
                       QRectF(toSeconds(scale_.range.start) / seconds, 0,
                              toSeconds(scale_.range.length()) / seconds, image.height()));
}

void NightPainter::trace(Lane lane, const PerEpoch<float>& values, const QColor& colour) const {
    std::vector<float> known;
    std::ranges::copy_if(values, std::back_inserter(known), [](float value) { return !std::isnan(value); });
    if (known.empty())
        return;
    const double lowest = quantileOf(known, 0.005);
    const double span = std::max(1e-6, quantileOf(known, 0.995) - lowest);
    const auto pointOf = [&](Epoch epoch) {
        return QPointF(scale_.xOf(onsetOf(epoch) + epochLength / 2),
                       lane.top + lane.height * (1 - std::clamp((values[epoch] - lowest) / span, 0.0, 1.0)));
    };
    QList<QLineF> lines;
    const EpochRange visible = visibleOf(values.endEpoch());
    for (Epoch epoch = visible.first; epoch < visible.end; ++epoch)
        if (!std::isnan(values[epoch]))
            lines += QLineF(pointOf(epoch), epoch + 1 < visible.end && !std::isnan(values[epoch + 1])
                                                ? pointOf(epoch + 1)
                                                : pointOf(epoch) + QPointF(1, 0));
    const auto kept = keepState(painter_);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(QPen(colour, 1));
    painter_.drawLines(lines);
}

void NightPainter::scaledTrace(Lane lane, const QString& name, const PerEpoch<float>& values,
                               const QColor& colour) const {
    const auto valueAt = [&](double share) {
        return QLocale().toString(validQuantileOf(values, share), 'f', 1);
    };
    if (std::ranges::all_of(values, [](float value) { return std::isnan(value); }))
        title(lane, name);
    else
        titleWithScale(lane, name, valueAt(0.005), valueAt(0.995));
    trace(lane, values, colour);
}

void NightPainter::lights(Lane lane, const TimeInBed& inBed) const {
    std::vector<TimeRange> outside = inBed.breaks;
    outside.push_back({{}, inBed.epochs.time().start});
    outside.push_back({inBed.epochs.time().end, inBed.lightsOnMarked ? maxSpan : Time()});
    shade(lane, outside);
}

void NightPainter::monitoring(Lane lane, const Monitoring& time, const TimeSet& markedWake) const {
    const TimeSet span({time.span});
    const TimeSet monitored(time.monitored);
    const TimeSet wake = overlapOf(span, markedWake);
    const TimeSet leftOut = overlapOf(overlapOf(span, monitored.complement()), wake.complement());
    Lane row{lane.top, lane.height / 3};
    const auto paintRow = [&](const QString& text, const TimeSet& part, const QColor& colour) {
        title(row, text);
        rule(row.top + row.height / 2);
        for (const TimeRange& range : part.ranges())
            if (range.overlaps(scale_.range))
                painter_.fillRect(scale_.rectOf(range, row.top + 0.15 * row.height, 0.7 * row.height),
                                  colour);
        row.top += row.height;
    };
    paintRow(Tr::tr("Wake"), wake, colourOf(Stage::wake));
    paintRow(Tr::tr("Left out"), leftOut, theme_.muted);
    paintRow(Tr::tr("Monitored"), monitored, colourOf(Stage::n2));
    shade(lane, span.complement().ranges());
}

void NightPainter::pressures(Lane lane, const Events& events) const {
    const PapCourse course = PapCourse::of(events);
    title(lane, Tr::tr("PAP (cmH2O)"));
    rule(lane.top + lane.height - 1);
    const double line = painter_.fontMetrics().height();
    for (const auto& [setting, ranges] : course.bySetting) {
        const double highest = course.bySetting.rbegin()->first.inspiratory;
        for (const TimeRange& range : ranges) {
            if (!range.overlaps(scale_.range))
                continue;
            for (const double level : {setting.inspiratory, setting.expiratory}) {
                const double height = lane.height * level / highest;
                painter_.fillRect(scale_.rectOf(range, lane.top + lane.height - height, height),
                                  withAlpha(theme_.accent, 0.18));
            }
            const QRectF label =
                scale_.rectOf(range, lane.top + lane.height - line, line).adjusted(2, 0, 0, 0);
            if (painter_.fontMetrics().horizontalAdvance(setting.text()) < label.width())
                drawLabel(painter_, label, setting.text(), theme_.ink);
        }
    }
}

void NightPainter::shade(Lane lane, const std::vector<TimeRange>& outside) const {
    for (const TimeRange& lit : outside)
        if (lit.length() > Time() && lit.overlaps(scale_.range))
            painter_.fillRect(scale_.rectOf(lit, lane.top, lane.height), withAlpha(theme_.muted, 0.18));
}

QImage spectrogramOf(const NightSpectra& spectra) {
    const int bins = int(25 / spectra.binHz);
    // The fall with frequency is partly taken out, so that spindles and alpha show beside slow waves.
    const auto levelOf = [](const Spectrum& spectrum, int bin) {
        return std::log10(spectrum.density[bin] * float(bin) + 1e-30F);
    };
    std::vector<float> levels;
    for (std::size_t epoch = 0; epoch < spectra.epochs.size(); epoch += 1 + spectra.epochs.size() / 200)
        for (int bin = 2; bin < std::min<std::int64_t>(bins, std::ssize(spectra.epochs.at(epoch).density));
             ++bin)
            levels.push_back(levelOf(spectra.epochs.at(epoch), bin));
    QImage image(int(spectra.epochs.size()), bins, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (levels.empty())
        return image;
    const double lowest = quantileOf(levels, 0.03);
    const double span = std::max(1e-6, quantileOf(levels, 0.99) - lowest);
    for (int epoch = 0; epoch < image.width(); ++epoch)
        for (int bin = 1; bin <= bins && bin < std::ssize(spectra.epochs.at(epoch).density); ++bin)
            image.setPixel(epoch, bins - bin,
                           heatColour((levelOf(spectra.epochs.at(epoch), bin) - lowest) / span).rgb());
    return image;
}

} // namespace nightscore
