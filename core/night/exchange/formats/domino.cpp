// Somnomedics Domino: the text exports of the sleep profile, of events, of positions and of markers.

#include "core/base/common/clock_reader.h"
#include "core/base/common/numbers.h"
#include "core/night/exchange/format.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

tl::unexpected<Error> refuseSignal() {
    return fail(
        Tr::tr("it holds the samples of a signal, and no scoring. Export the sleep profile or the events"),
        Error::Kind::noScoring);
}

class DominoLines {
public:
    /// `step` is empty in a file of events or markers.
    DominoLines(LabelReader& labels, std::optional<Time> step) : builder_(labels), step_(step) {}

    bool hasBegun() const { return clock_.isUsed(); }

    Result<> add(const QString& line, std::int64_t number) {
        static const QRegularExpression range(R"(^(.*:\d\d(?:[.,]\d+)?)\s*-\s*(.*:.*)$)");
        const QString when = line.section(';', 0, 0);
        const auto both = range.match(when);
        ASSIGN_OR_RETURN(const Time onset, clock_.read(both.hasMatch() ? both.captured(1) : when));
        if (both.hasMatch()) {
            ASSIGN_OR_RETURN(const Time end, clock_.read(both.captured(2)));
            // The value of a desaturation is its depth, and that of most events their length.
            builder_.add(
                {.label = line.section(';', 2, 2).trimmed(),
                 .range = {onset, end},
                 .line = number,
                 .depthPercent = valuesArePercent ? parseNumber(line.section(';', 1, 1)) : std::nullopt});
            return {};
        }
        const QString label = line.section(';', 1, 1).trimmed();
        if (parseNumber(label) && (!step_ || *step_ < std::chrono::seconds(10)))
            return refuseSignal();
        if (step_ && !isPositions)
            return builder_.addStage({.label = label, .range = {onset, onset + *step_}, .line = number});
        if (isPositions)
            builder_.addPositionIfChanged(label, onset);
        else
            builder_.add({.label = label, .range = {onset, onset}, .line = number});
        return {};
    }

    Result<ScoringDocument> finish(QTime statedStart) {
        builder_.startAtFirstStage(clock_.origin(), statedStart);
        return builder_.finish();
    }

    bool valuesArePercent = false;
    bool isPositions = false;

private:
    ClockReader clock_{DateOrder::dayFirst};
    ScoringBuilder builder_;
    std::optional<Time> step_;
};

QString dominoField(const QString& top, const QString& name) {
    return QRegularExpression("(?im)^\"?" + name + R"(:[ \t]*([^;"\n]*))").match(top).captured(1).trimmed();
}

} // namespace

Reading readDomino(const ScoringSource& source) {
    const QString top = source.text.left(2000);
    const QString signal = dominoField(top, "Signal ID");
    const QString start = dominoField(top, "Start Time");
    if (start.isEmpty() || (signal.isEmpty() && dominoField(top, "Signal Type").isEmpty()))
        return std::nullopt;
    if (!dominoField(top, "Sample Rate").isEmpty())
        return refuseSignal();
    std::optional<Time> step;
    if (const auto rate = QRegularExpression(R"(^([\d.,]+)\s*s)").match(dominoField(top, "Rate"));
        rate.hasMatch()) {
        ASSIGN_OR_RETURN(step, timeOfText(rate.captured(1)));
    } else if (signal.contains("profil", Qt::CaseInsensitive)) {
        step = epochLength;
    }
    DominoLines lines(source.labels, step);
    lines.valuesArePercent = dominoField(top, "Unit") == "%";
    lines.isPositions = signal.contains(QRegularExpression("(?i)lage|position"));

    constexpr std::int64_t maxLines = 2'000'000;
    std::int64_t number = 0;
    for (const QStringView text : qTokenize(source.text, u'\n')) {
        if (++number > maxLines)
            return fail(Tr::tr("it has more than the limit of %1 rows").arg(maxLines));
        const QString line = text.trimmed().left(1000).toString().remove('"');
        const bool isEmpty = line.count(';') == line.size();
        if (!isEmpty && (lines.hasBegun() || (line.front().isDigit() && line.contains(';'))))
            RETURN_IF_ERROR(lines.add(line, number).map_error(atLine(number)));
    }
    if (!lines.hasBegun())
        return fail(Tr::tr("it holds no stages"));
    // Only the time is taken, since the header's date may have the month first.
    ClockReader header;
    return lines.finish(header.read(start) ? header.origin().time : QTime());
}

} // namespace nightscore
