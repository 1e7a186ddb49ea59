#include "core/night/scoring/reliability.h"

#include "core/night/scoring/edits.h"

#include <QLocale>

namespace nightscore {
namespace {

std::vector<EpochVerdict> verdictsOf(const Scoring& scoring, EpochRange epochs) {
    std::vector<EpochVerdict> verdicts(epochs.count());
    const Events events = scoring.eventsByOnset();
    for (const Family family : sampledFamilies) {
        const TimeSet marked(eventsWhere(events, [family](const Event& event) {
            return event.isConfirmed() && infoOf(event.type).family == family;
        }));
        for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
            if (marked.overlaps(rangeOf(epoch)))
                verdicts[epoch - epochs.first].holds.insert(family);
    }
    for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
        if (scoring.labels.holds(epoch))
            verdicts[epoch - epochs.first].stage = scoring.labels[epoch].stage;
    return verdicts;
}

std::optional<Epoch> firstOpenIn(const Scoring& scoring, EpochRange epochs) {
    for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
        if (!scoring.labels.holds(epoch) || scoring.labels[epoch].isOpen())
            return epoch;
    return {};
}

/// Among the stretches with the fewest epochs that have no stage.
Epoch liveliestStretchOf(const Hypnogram& stages, std::int64_t count) {
    const auto worthOf = [&](Epoch epoch) -> std::int64_t {
        if (stages[epoch] == Stage::unscored)
            return -count;
        return epoch.index > 0 && stages[epoch - 1] != stages[epoch] ? 1 : 0;
    };
    Epoch best;
    std::int64_t bestWorth = INT64_MIN;
    std::int64_t worth = 0;
    for (Epoch last; last < stages.endEpoch(); ++last) {
        worth += worthOf(last) - (last.index >= count ? worthOf(last - count) : 0);
        if (last.index >= count - 1 && worth > bestWorth) {
            bestWorth = worth;
            best = last - (count - 1);
        }
    }
    return best;
}

} // namespace

Result<ReliabilitySample> sampleOf(const Scoring& reference, std::optional<Epoch> first, std::int64_t count) {
    const Hypnogram stages = reference.hypnogram();
    const Epoch start = first.value_or(liveliestStretchOf(stages, count));
    const EpochRange epochs{start, start + count};
    if (count < 1 || !stages.holds(start) || epochs.end > stages.endEpoch())
        return fail(Tr::tr("A sample of %1 epochs from epoch %2 does not fit a recording of %3.")
                        .arg(count)
                        .arg(numberOf(start))
                        .arg(stages.size()));
    // An import leaves an odd epoch of movement without a label.
    const auto unstaged =
        std::count(stages.begin() + start.index, stages.begin() + epochs.end.index, Stage::unscored);
    if (10 * unstaged > count)
        return fail(
            Tr::tr("The reference has no stage for %1 of the epochs %2 to %3. A model's proposal is no "
                   "reference: review or import them first.")
                .arg(unstaged)
                .arg(numberOf(start))
                .arg(numberOf(epochs.end - 1)));
    ReliabilitySample sample{.first = start, .reference = verdictsOf(reference, epochs)};
    for (const Family family : sampledFamilies)
        if (reference.options.scored.contains(family))
            sample.compared.insert(family);
    return sample;
}

Result<Edit> handInEdit(const Scoring& scoring, QDate today) {
    ScoringOptions options = scoring.options;
    if (!options.sample)
        return fail(Tr::tr("This scoring is no reliability sample."));
    if (const auto open = firstOpenIn(scoring, options.sample->epochs()))
        return fail(Tr::tr("Epoch %1 of the sample has no stage yet.").arg(numberOf(*open)));
    options.sample->handedIn = today;
    return optionsEdit(scoring, options);
}

void SampleAgreement::Share::add(bool agrees) {
    agreed += agrees ? 1 : 0;
    ++epochs;
}

std::optional<double> SampleAgreement::Share::percent() const {
    return epochs > 0 ? std::optional(100.0 * double(agreed) / double(epochs)) : std::nullopt;
}

void SampleAgreement::Share::add(const Share& other) {
    agreed += other.agreed;
    epochs += other.epochs;
}

SampleAgreement& SampleAgreement::operator+=(const SampleAgreement& other) {
    samples += other.samples;
    stages.add(other.stages);
    confusion += other.confusion;
    for (const auto& [family, share] : other.events)
        events[family].add(share);
    for (const auto& [family, share] : other.found)
        found[family].add(share);
    return *this;
}

SampleAgreement SampleAgreement::of(const Scoring& scoring) {
    const ReliabilitySample sample = scoring.options.sample.value_or(ReliabilitySample());
    const std::vector<EpochVerdict> verdicts = verdictsOf(scoring, sample.epochs());
    SampleAgreement agreement{.samples = 1};
    for (std::int64_t place = 0; place < std::ssize(verdicts); ++place) {
        const EpochVerdict& own = verdicts[place];
        const EpochVerdict& reference = sample.reference[place];
        if (reference.stage == Stage::unscored)
            continue;
        QStringList differing;
        agreement.confusion.add(reference.stage, own.stage);
        agreement.stages.add(own.stage == reference.stage);
        if (own.stage != reference.stage)
            differing +=
                Tr::tr("%1, and the reference has %2").arg(nameOf(own.stage), nameOf(reference.stage));
        for (const Family family : sample.compared) {
            const bool isInReference = reference.holds.contains(family);
            const bool agrees = own.holds.contains(family) == isInReference;
            agreement.events[family].add(agrees);
            if (isInReference)
                agreement.found[family].add(agrees);
            if (!agrees)
                differing +=
                    (isInReference ? Tr::tr("%1: only in the reference") : Tr::tr("%1: not in the reference"))
                        .arg(titleOf(family));
        }
        if (!differing.isEmpty())
            agreement.differences.push_back({sample.first + place, differing.join("  ·  ")});
    }
    return agreement;
}

std::optional<double> SampleAgreement::percentOf(Family family) const {
    return events.contains(family) ? events.at(family).percent() : std::nullopt;
}

QString SampleAgreement::text() const {
    QStringList parts;
    const auto addPart = [&](const QString& title, std::optional<double> percent) {
        if (percent)
            parts += title + ' ' + QLocale().toString(*percent, 'f', 1) + '%';
    };
    addPart(Tr::tr("Stages"), stages.percent());
    for (const Family family : sampledFamilies) {
        addPart(titleOf(family), percentOf(family));
        if (found.contains(family))
            parts.back() +=
                ' ' + Tr::tr("(found %1 of %2)").arg(found.at(family).agreed).arg(found.at(family).epochs);
    }
    return parts.join("  ·  ");
}

} // namespace nightscore
