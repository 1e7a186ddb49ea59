// The annotations of a PhysioNet record, as WFDB's rdann prints them.

#include "core/base/common/clock_reader.h"
#include "core/base/common/numbers.h"
#include "core/night/exchange/format.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

class WfdbLines {
public:
    explicit WfdbLines(LabelReader& labels) : builder_(labels) {}

    Result<> add(const QString& when, const QString& type, const QString& note, std::int64_t line) {
        ASSIGN_OR_RETURN(const Time onset, timeOf(when));
        if (note.isEmpty() || note.startsWith("##")) {
            builder_.passOver(note.isEmpty() ? type : note);
            return {};
        }
        // Sleep-EDF has "LABEL duration: 30", and the CAP database "LABEL 30 STAGE CHANNEL".
        static const QRegularExpression withLength(
            R"(^(?|(.+?)\s+duration:\s*([\d.]+)|(\S+-\S+)\s+([\d.]+)(?:\s+\S+\s+(\S+))?)\s*$)");
        if (const auto match = withLength.match(note); match.hasMatch()) {
            ASSIGN_OR_RETURN(const Time length, timeOfText(match.captured(2)));
            builder_.add({.label = match.captured(1).replace('_', ' '),
                          .range = {onset, onset + length},
                          .line = line,
                          .channel = match.captured(3)});
            return {};
        }
        // The MIT-BIH database has an epoch's stage, and then letters for events that have no times.
        const QStringList words = note.split(' ', Qt::SkipEmptyParts);
        if (!QStringList{"W", "1", "2", "3", "4", "R", "MT", "M"}.contains(words.front())) {
            builder_.add({.label = note, .range = {onset, onset}, .line = line});
            return {};
        }
        for (const QString& letters : words.sliced(1))
            builder_.passOver(letters);
        const StageCodes digits{.stages = {{1, Stage::n1}, {2, Stage::n2}, {3, Stage::n3}, {4, Stage::n3}}};
        return builder_.addStage(
            {.label = words.front(), .range = {onset, onset + epochLength}, .line = line}, digits);
    }

    Result<ScoringDocument> finish() {
        if (clock_.isUsed())
            builder_.startAtFirstStage(clock_.origin());
        ASSIGN_OR_RETURN(ScoringDocument document, builder_.finish());
        if (document.stages.empty() && document.events.empty())
            return fail(Tr::tr("it holds no stages"), Error::Kind::noScoring);
        return document;
    }

private:
    /// A time of day stands in brackets. Only the first date is read, since not every writer advances it.
    Result<Time> timeOf(const QString& when) {
        if (when.startsWith('[')) {
            const QStringList parts = when.sliced(1).chopped(1).split(' ', Qt::SkipEmptyParts);
            return clock_.read((clock_.isUsed() ? QString() : parts.value(1)) + ' ' + parts.value(0));
        }
        // Under an hour it has minutes and seconds alone.
        const QString minutes = when.section(':', 0, 0).rightJustified(2, '0');
        if (const auto elapsed =
                elapsedIn(when.count(':') > 1 ? when : "0:" + minutes + ':' + when.section(':', 1)))
            return *elapsed;
        return fail(Tr::tr("'%1' is no time of day, such as 23:05:30").arg(when.left(60)));
    }

    ScoringBuilder builder_;
    ClockReader clock_{DateOrder::dayFirst};
};

} // namespace

Reading readWfdbText(const ScoringSource& source) {
    // The time, the sample, the type, the subtype, the channel, a number and a note.
    static const QRegularExpression row(
        R"(^\s*(\[[^\]]{8,40}\]|[\d:]{4,12}\.\d{3})\s+\d+\s+(\S+)\s+-?\d+\s+\d+\s+-?\d+(?:\s+(.*))?$)");
    if (source.text.left(1000).split('\n').filter(row).isEmpty())
        return std::nullopt;
    constexpr std::int64_t maxLines = 2'000'000;
    WfdbLines lines(source.labels);
    bool hasBegun = false;
    std::int64_t number = 0;
    for (const QStringView text : qTokenize(source.text, u'\n')) {
        if (++number > maxLines)
            return fail(Tr::tr("it has more than the limit of %1 rows").arg(maxLines));
        const auto match = row.match(text.trimmed().left(1000).toString());
        if (!match.hasMatch() && hasBegun && !text.trimmed().isEmpty())
            return TableRow{.line = number}.refuse(Tr::tr("it is no row of WFDB's annotations"));
        if (!match.hasMatch())
            continue;
        hasBegun = true;
        RETURN_IF_ERROR(lines.add(match.captured(1), match.captured(2), match.captured(3).trimmed(), number)
                            .map_error(atLine(number)));
    }
    return lines.finish();
}

} // namespace nightscore
