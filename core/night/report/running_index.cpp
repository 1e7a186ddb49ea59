#include "core/night/report/running_index.h"

#include "core/night/report/night_facts.h"

#include <QLocale>

namespace nightscore {

namespace {

struct ShownIndex {
    QString name;
    Count count;
    FigureKey key;
};

std::vector<ShownIndex> shownIndicesOf(const Report& report) {
    const StudyTypeInfo& kind = report.type();
    std::vector<ShownIndex> shown;
    if (kind.scores(Family::breathing))
        shown.push_back({titleOfPart(kind.index.name, report.leadingPart), Count::apneasAndHypopneas,
                         kind.index.asScored});
    if (kind.scores(Family::oxygen))
        shown.push_back({"ODI", Count::desaturations3, "odi_3"});
    if (kind.scores(Family::arousals))
        shown.push_back({Tr::tr("Arousals"), Count::arousals, "arousal_index"});
    return shown;
}

} // namespace

QString RunningIndex::text() const {
    if (!range)
        return name + " –";
    const QString lowest = QLocale().toString(range->first, 'f', 1);
    const QString highest = QLocale().toString(range->second, 'f', 1);
    return name + ' ' + (lowest == highest ? lowest : lowest + "–" + highest);
}

std::vector<RunningIndex> runningIndicesOf(ReportInput input) {
    const Report asDecided = Report::of(input);
    for (Event& event : input.scoring.events)
        if (event.state == EventState::proposed)
            event.state = EventState::confirmed;
    const Report asProposed = Report::of(std::move(input));
    const NightFacts decided(asDecided);
    const NightFacts proposed(asProposed);
    const bool isSleepOpen =
        asDecided.type().isStaged() && !asDecided.input.scoring.provenance.unreviewed.empty();

    std::vector<RunningIndex> indices;
    for (const ShownIndex& shown : shownIndicesOf(asDecided)) {
        RunningIndex& index = indices.emplace_back(RunningIndex{.name = shown.name});
        const auto now = decided.counts().indexIn(shown.count, decided.leadingPart());
        const auto then = proposed.counts().indexIn(shown.count, proposed.leadingPart());
        const bool isComplete = decided.absenceOf(shown.count).isEmpty();
        if (!now || !then || !(isComplete || *then > 0))
            continue;
        index.range = std::minmax(*now, *then);
        index.isProvisional = !isComplete || isSleepOpen || *now != *then;
    }
    return indices;
}

std::vector<RunningIndex> signedIndicesOf(const Report& report) {
    std::vector<RunningIndex> indices;
    for (const ShownIndex& shown : shownIndicesOf(report)) {
        RunningIndex& index = indices.emplace_back(RunningIndex{.name = shown.name});
        if (const auto value = report.figure(shown.key).value)
            index.range = {*value, *value};
    }
    return indices;
}

} // namespace nightscore
