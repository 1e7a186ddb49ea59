#include "core/night/scoring/study_type.h"

#include "core/base/common/result.h"

namespace nightscore {

std::span<const StudyTypeInfo> studyTypes() {
    using std::chrono::minutes;
    static const std::set<Family> all(families.begin(), families.end());
    static const std::vector<StudyTypeInfo> table{
        {.type = StudyType::polysomnogram,
         .key = "psg",
         .title = QT_TRANSLATE_NOOP("Tr", "Polysomnogram"),
         .shortTitle = QT_TRANSLATE_NOOP("Tr", "PSG"),
         .reportTitle = QT_TRANSLATE_NOOP("Tr", "Sleep study report"),
         .families = all},
        {.type = StudyType::homeTest,
         .key = "hsat",
         .title = QT_TRANSLATE_NOOP("Tr", "Home sleep apnea test"),
         .shortTitle = QT_TRANSLATE_NOOP("Tr", "Home test"),
         .basis = Basis::monitoring,
         .families = {Family::breathing, Family::oxygen},
         .needsIndex = true,
         .startMark = EventType::analysisStart,
         .stopMark = EventType::analysisStop,
         .breathingPage = minutes(5),
         .index = {.name = "REI", .asScored = "rei", .obstructive = "obstructive_rei"},
         .mainFigure = "rei",
         .mainFigureName = QT_TRANSLATE_NOOP("Tr", "REI %1")},
        {.type = StudyType::titration,
         .key = "titration",
         .title = QT_TRANSLATE_NOOP("Tr", "Split night or PAP titration"),
         .shortTitle = QT_TRANSLATE_NOOP("Tr", "Titration"),
         .families = all,
         .needsIndex = true,
         .isTreated = true},
        {.type = StudyType::mslt,
         .key = "mslt",
         .title = QT_TRANSLATE_NOOP("Tr", "Multiple sleep latency test"),
         .shortTitle = QT_TRANSLATE_NOOP("Tr", "MSLT"),
         .basis = Basis::naps,
         .mainFigure = "mean_sleep_latency_min",
         .mainFigureName = QT_TRANSLATE_NOOP("Tr", "latency %1 min"),
         .naps = {.limit = minutes(20), .fewest = 4, .most = 5, .seeksRem = true}},
        {.type = StudyType::mwt,
         .key = "mwt",
         .title = QT_TRANSLATE_NOOP("Tr", "Maintenance of wakefulness test"),
         .shortTitle = QT_TRANSLATE_NOOP("Tr", "MWT"),
         .basis = Basis::naps,
         .mainFigure = "mean_sleep_latency_min",
         .mainFigureName = QT_TRANSLATE_NOOP("Tr", "latency %1 min"),
         .naps = {.limit = minutes(40), .fewest = 4, .most = 4}},
        {.type = StudyType::oximetry,
         .key = "oximetry",
         .title = QT_TRANSLATE_NOOP("Tr", "Overnight oximetry"),
         .shortTitle = QT_TRANSLATE_NOOP("Tr", "Oximetry"),
         .basis = Basis::monitoring,
         .families = {Family::oxygen},
         .startMark = EventType::analysisStart,
         .stopMark = EventType::analysisStop,
         .breathingPage = minutes(5),
         .mainFigure = "odi_3",
         .mainFigureName = QT_TRANSLATE_NOOP("Tr", "ODI %1")}};
    return table;
}

bool StudyTypeInfo::scores(const EventTypeInfo& event) const {
    switch (event.kind) {
    case EventKind::counted: return scores(*event.family);
    case EventKind::finding: return scores(Family::breathing) && (isStaged() || !event.needsSleep);
    case EventKind::mark: return isStaged();
    default: return false;
    }
}

const StudyTypeInfo& infoOf(StudyType type) {
    const auto table = studyTypes();
    const auto found = std::ranges::find(table, type, &StudyTypeInfo::type);
    return found != table.end() ? *found : table.front();
}

QString titleOf(StudyType type) {
    return Tr::tr(infoOf(type).title);
}

QString titleOf(AgeRules rules) {
    switch (rules) {
    case AgeRules::adults: return Tr::tr("for adults");
    case AgeRules::children: return Tr::tr("for children");
    default: return Tr::tr("by the patient's age");
    }
}

QStringList studyTypeKeys() {
    QStringList keys;
    for (const StudyTypeInfo& info : studyTypes())
        keys += info.key;
    return keys;
}

std::optional<StudyType> studyTypeNamed(const QString& key) {
    for (const StudyTypeInfo& info : studyTypes())
        if (key.compare(info.key, Qt::CaseInsensitive) == 0)
            return info.type;
    return {};
}

bool usesChildRules(AgeRules chosen, std::optional<int> age) {
    return chosen == AgeRules::byAge ? age.value_or(adultAge) < adultAge : chosen == AgeRules::children;
}

} // namespace nightscore
