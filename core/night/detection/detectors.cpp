#include "core/night/detection/detectors.h"

namespace nightscore {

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
                                              .isOverlay = true,
                                              .find = detectSpindles,
                                              .stagesLeftOut = {Stage::wake, Stage::rem}},
                                             {.kind = DetectorKind::kComplexes,
                                              .key = "k-complexes",
                                              .title = QT_TRANSLATE_NOOP("Tr", "K-complexes"),
                                              .isOverlay = true,
                                              .find = detectKComplexes,
                                              .stagesLeftOut = {Stage::wake, Stage::rem}},
                                             {.kind = DetectorKind::slowWaves,
                                              .key = "slow-waves",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Slow waves"),
                                              .isOverlay = true,
                                              .find = detectSlowWaves,
                                              .stagesLeftOut = {Stage::wake, Stage::rem}},
                                             {.kind = DetectorKind::eyeMovements,
                                              .key = "eye-movements",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Rapid eye movements"),
                                              .isOverlay = true,
                                              .find = detectEyeMovements,
                                              .stagesLeftOut = {Stage::n2, Stage::n3}},
                                             {.kind = DetectorKind::beats,
                                              .key = "beats",
                                              .title = QT_TRANSLATE_NOOP("Tr", "Heartbeats"),
                                              .isOverlay = true,
                                              .find = detectBeats}};
    return table;
}

const Detector& detectorOf(DetectorKind kind) {
    return *std::ranges::find(detectors(), kind, &Detector::kind);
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
