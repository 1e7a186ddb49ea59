#include "core/staging/inspect/signs.h"

#include "core/base/common/statistics.h"

#include <QLocale>

namespace nightscore {
namespace {

constexpr double alphaShareOfWake = 0.5;
constexpr double slowWaveShareOfN3 = 0.2;
/// One may be a K-complex that the EOG has picked up.
constexpr int leastEyeMovements = 2;
constexpr double raisedChin = 1.2;

QString percentText(const std::optional<double>& share) {
    return Tr::tr("%1% of the epoch").arg(wholePercentOf(share.value_or(0)));
}

Sign alphaOf(const EpochEvidence& seen, Stage stage) {
    Sign sign{.key = "alpha",
              .title = Tr::tr("Alpha"),
              .value = seen.alphaShare,
              .text = percentText(seen.alphaShare)};
    if (isSleep(stage) && seen.alphaShare > alphaShareOfWake)
        sign.objection = Tr::tr("Alpha in more than half of an epoch means W.");
    return sign;
}

Sign countOf(const QString& key, const QString& title, const std::optional<int>& count,
             const QString& objection) {
    return {.key = key,
            .title = title,
            .value = count,
            .text = QString::number(count.value_or(0)),
            .objection = objection};
}

Sign slowWavesOf(const EpochEvidence& seen, Stage stage) {
    Sign sign{.key = "slow_waves",
              .title = Tr::tr("Slow waves"),
              .value = seen.slowWaveShare,
              .text = percentText(seen.slowWaveShare)};
    // In wake they are movements and blinks.
    if (seen.slowWaveShare && isSleep(stage) &&
        (stage == Stage::n3) != (*seen.slowWaveShare >= slowWaveShareOfN3))
        sign.objection = Tr::tr("N3 is where slow waves fill a fifth of an epoch or more.");
    return sign;
}

Sign chinOf(const NightEvidence& evidence, Epoch epoch, Stage stage) {
    Sign sign{.key = "chin", .title = Tr::tr("Chin"), .value = evidence.epochs[epoch].chinToneMicrovolts};
    if (!sign.value)
        return sign;
    std::vector<double> tones;
    for (const EpochEvidence& other : evidence.epochs)
        if (other.chinToneMicrovolts)
            tones.push_back(*other.chinToneMicrovolts);
    const double ratio = *sign.value / quantileOf(tones, 0.5);
    sign.text = Tr::tr("%1 µV, %2 × usual")
                    .arg(QLocale().toString(*sign.value, 'f', 1), QLocale().toString(ratio, 'f', 1));
    sign.places = {{.type = EventType::other,
                    .onset = onsetOf(epoch),
                    .duration = epochLength,
                    .channel = evidence.chinLead,
                    .text = sign.title}};
    if (stage == Stage::rem && ratio > raisedChin)
        sign.objection = Tr::tr("The chin is at its lowest in R, unless atonia is lost.");
    return sign;
}

} // namespace

std::vector<Sign> signsOf(const NightEvidence& evidence, Epoch epoch, Stage stage) {
    using enum EventType;
    const EpochEvidence& seen = evidence.epochs[epoch];
    const bool hasNoMarksOfN2 = stage == Stage::n1 || stage == Stage::rem;
    const bool hasStillEyes = isSleep(stage) && stage != Stage::rem;
    const auto where = [](bool isSo, const QString& objection) { return isSo ? objection : QString(); };
    const auto placed = [&](Sign sign, EventType type) {
        // What is counted belongs to the epoch in which it begins.
        const bool isShare = type == other || type == slowWave;
        sign.places = eventsWhere(evidence.places, [&](const Event& place) {
            return place.type == type &&
                   (isShare ? place.range().overlaps(rangeOf(epoch)) : epochAt(place.onset) == epoch);
        });
        const auto isInArousal = [&](const Event& place) {
            return evidence.arousals.overlaps(place.range());
        };
        if ((type == spindle || type == kComplex) && !sign.places.empty() &&
            std::ranges::all_of(sign.places, isInArousal))
            sign.objection.clear();
        return sign;
    };
    std::vector signs{
        placed(alphaOf(seen, stage), other),
        placed(countOf("spindles", Tr::tr("Spindles"), seen.spindles,
                       where(hasNoMarksOfN2 && seen.spindles > 0, Tr::tr("A spindle marks N2."))),
               spindle),
        placed(countOf("k_complexes", Tr::tr("K-complexes"), seen.kComplexes,
                       where(hasNoMarksOfN2 && seen.kComplexes > 0,
                             Tr::tr("A K-complex with no arousal marks N2."))),
               kComplex),
        placed(slowWavesOf(seen, stage), slowWave),
        placed(countOf("eye_movements", Tr::tr("Eye movements"), seen.eyeMovements,
                       where(hasStillEyes && seen.eyeMovements >= leastEyeMovements,
                             Tr::tr("Rapid eye movements belong to W and R."))),
               eyeMovement),
        chinOf(evidence, epoch, stage)};
    for (Sign& sign : signs)
        if (!sign.value)
            sign.text = Tr::tr("not measured");
    return signs;
}

Json jsonOf(const std::vector<Sign>& signs) {
    Json json = Json::array();
    for (const Sign& sign : signs) {
        Json onsets = Json::array();
        for (const Event& place : sign.places)
            onsets.push_back(toSeconds(place.onset));
        json.push_back({{"name", sign.key},
                        {"value", sign.value},
                        {"against", !sign.objection.isEmpty()},
                        {"onsets_s", onsets}});
    }
    return json;
}

} // namespace nightscore
