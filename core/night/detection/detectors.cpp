#include "core/night/detection/detectors.h"

namespace nightscore {

namespace {

bool findsAny(DetectorKind kind, const std::function<bool(const EventTypeInfo&)>& wanted) {
    return std::ranges::any_of(
        eventTypes(), [&](const EventTypeInfo& info) { return info.detector == kind && wanted(info); });
}

} // namespace

// One file each.
Result<Findings> detectBreathing(Search& search);
Result<Findings> detectDesaturations(Search& search);
Result<Findings> detectLegMovements(Search& search);
Result<Findings> detectArousals(Search& search);
Result<Findings> detectSnoring(Search& search);
Result<Findings> detectCheyneStokes(Search& search);
Result<Findings> detectHeartEvents(Search& search);
Result<Findings> detectArtefacts(Search& search);
Result<Findings> detectSpindles(Search& search);
Result<Findings> detectKComplexes(Search& search);
Result<Findings> detectSlowWaves(Search& search);
Result<Findings> detectEyeMovements(Search& search);
Result<Findings> detectBeats(Search& search);

std::span<const Detector> detectors() {
    static const std::vector<Detector> table{{.kind = DetectorKind::breathing,
                                              .key = "breathing",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Breathing events"),
                                              .find = detectBreathing},
                                             {.kind = DetectorKind::oxygen,
                                              .key = "oxygen",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Desaturations"),
                                              .find = detectDesaturations},
                                             {.kind = DetectorKind::limbs,
                                              .key = "limbs",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Limb movements"),
                                              .find = detectLegMovements},
                                             {.kind = DetectorKind::arousals,
                                              .key = "arousals",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Arousals"),
                                              .find = detectArousals},
                                             {.kind = DetectorKind::snoring,
                                              .key = "snoring",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Snoring"),
                                              .find = detectSnoring,
                                              .stagesLeftOut = {Stage::wake}},
                                             {.kind = DetectorKind::cheyneStokes,
                                              .key = "cheyne-stokes",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Cheyne-Stokes breathing"),
                                              .find = detectCheyneStokes,
                                              .stagesLeftOut = {Stage::wake}},
                                             {.kind = DetectorKind::heart,
                                              .key = "heart",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Heart rhythm"),
                                              .find = detectHeartEvents,
                                              .stagesLeftOut = {Stage::wake}},
                                             {.kind = DetectorKind::artefacts,
                                              .key = "artefacts",
                                              .title = QT_TRANSLATE_NOOP("Tr", "EEG artefacts"),
                                              .find = detectArtefacts},
                                             {.kind = DetectorKind::spindles,
                                              .key = "spindles",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Spindles"),
                                              .find = detectSpindles,
                                              .stagesLeftOut = {Stage::wake, Stage::rem}},
                                             {.kind = DetectorKind::kComplexes,
                                              .key = "k-complexes",
                                              .title = QT_TRANSLATE_NOOP("Tr", "K-complexes"),
                                              .find = detectKComplexes,
                                              .stagesLeftOut = {Stage::wake, Stage::rem}},
                                             {.kind = DetectorKind::slowWaves,
                                              .key = "slow-waves",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Slow waves"),
                                              .find = detectSlowWaves,
                                              .stagesLeftOut = {Stage::wake, Stage::rem}},
                                             {.kind = DetectorKind::eyeMovements,
                                              .key = "eye-movements",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Rapid eye movements"),
                                              .find = detectEyeMovements,
                                              .stagesLeftOut = {Stage::n2, Stage::n3}},
                                             {.kind = DetectorKind::beats,
                                              .key = "beats",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Heartbeats"),
                                              .find = detectBeats}};
    return table;
}

bool Detector::isOverlay() const {
    return findsAny(kind, [](const EventTypeInfo& info) { return info.kind == EventKind::overlay; });
}

bool Detector::serves(const StudyTypeInfo& type) const {
    return findsAny(kind, [&type](const EventTypeInfo& info) { return type.scores(info); });
}

const Detector& detectorOf(DetectorKind kind) {
    const auto found = std::ranges::find(detectors(), kind, &Detector::kind);
    assert(found != detectors().end());
    return *found;
}

Result<std::set<DetectorKind>> detectorsNamed(const QString& keys) {
    QStringList known;
    for (const Detector& detector : detectors())
        known += detector.key;
    std::set<DetectorKind> kinds;
    for (const QString& written : keys.split(',')) {
        const QString key = written.trimmed().toLower();
        if (key != "all" && !known.contains(key))
            return fail(Tr::tr("There is no detector '%1'. The detectors are %2.").arg(key, known.join(", ")),
                        Error::Kind::usage);
        for (const Detector& detector : detectors())
            if (key == "all" || key == detector.key)
                kinds.insert(detector.kind);
    }
    return kinds;
}

} // namespace nightscore
