#include "core/night/scoring/reliability.h"

#include "core/night/scoring/edits.h"

#include <QLocale>

namespace nightscore {
namespace {

/// `countsReras` is the measure of 0.2, by which a RERA agrees with an apnea.
std::vector<EpochVerdict> verdictsOf(const Scoring& scoring, EpochRange epochs, bool countsReras = false) {
    std::vector<EpochVerdict> verdicts(epochs.count());
    const Events events = scoring.eventsByOnset();
    for (const Family family : sampledFamilies) {
        const TimeSet marked(eventsWhere(events, [=](const Event& event) {
            return event.isConfirmed() && infoOf(event.type).family == family &&
                   (countsReras || event.type != EventType::rera);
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

/// An import leaves an odd epoch of movement open. Anywhere else, a model's proposal stands for such an
/// epoch.
std::int64_t countUnreviewed(const Scoring& reference, EpochRange epochs) {
    const auto labels = std::span(reference.labels).subspan(epochs.first.index, epochs.count());
    const bool isImport = std::ranges::count(labels, Origin::imported, &Label::origin) > 0;
    return std::ranges::count_if(labels, [isImport](const Label& label) {
        return !label.isByPerson() && !(label.isOpen() && isImport);
    });
}

/// The families whose events a person has settled one by one, and those events.
void addReferenceEvents(const Scoring& reference, ReliabilitySample& sample) {
    const Events all = reference.eventsByOnset();
    const TimeSet time({sample.epochs().time()});
    sample.comparesReras = reference.options.lookedFor.contains(EventType::rera) ||
                           std::ranges::any_of(all, [](const Event& event) {
                               return event.type == EventType::rera && event.isConfirmed();
                           });
    std::vector<SampledEvent>& sampled = sample.events.emplace();
    for (const Family family : sampledFamilies) {
        const Events events = eventsWhere(all, [&](const Event& event) {
            return infoOf(event.type).family == family && event.isConfirmedOrProposed() &&
                   time.overlaps(event.range());
        });
        const bool areAllSeen = std::ranges::all_of(events, [](const Event& event) {
            return event.isConfirmed() && event.details.settled != Settled::inBulk;
        });
        if (!reference.options.scored.contains(family) ||
            reference.options.importedUnreviewed.contains(family) || !areAllSeen)
            continue;
        sample.compared.insert(family);
        for (const Event& event : events)
            sampled.push_back({.type = event.type, .onset = event.onset, .duration = event.duration});
    }
}

/// Counts one epoch, and says how it differs.
void compareEpoch(bool isOwn, bool isInReference, const QString& title, SampleAgreement::Share& all,
                  SampleAgreement::Share& found, QStringList& differing) {
    all.add(isOwn == isInReference);
    if (isInReference)
        found.add(isOwn);
    if (isOwn != isInReference)
        differing +=
            (isInReference ? Tr::tr("%1: only in the reference") : Tr::tr("%1: not in the reference"))
                .arg(title);
}

bool holdsType(const Events& events, EventType type, Epoch epoch) {
    const TimeSet time({rangeOf(epoch)});
    return std::ranges::any_of(
        events, [&](const Event& event) { return event.type == type && time.overlaps(event.range()); });
}

} // namespace

Result<ReliabilitySample> sampleOf(const Scoring& reference, std::optional<Epoch> first, std::int64_t count) {
    const Hypnogram stages = reference.hypnogram();
    const Epoch start = first.value_or(liveliestStretchOf(reference.reviewed(), count));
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
    if (const std::int64_t unreviewed = countUnreviewed(reference, epochs); unreviewed > 0)
        return fail(Tr::tr("No person has reviewed %1 of the epochs %2 to %3. A model's proposal is no "
                           "reference: review them first.")
                        .arg(unreviewed)
                        .arg(numberOf(start))
                        .arg(numberOf(epochs.end - 1)));
    ReliabilitySample sample{.first = start, .reference = verdictsOf(reference, epochs)};
    addReferenceEvents(reference, sample);
    return sample;
}

Events referenceEventsOf(const ReliabilitySample& sample) {
    Events events;
    for (const SampledEvent& one : sample.events.value_or(std::vector<SampledEvent>()))
        // A pack may bring any numbers.
        events.push_back({.type = one.type,
                          .onset = std::clamp(one.onset, Time(), Time(maxSpan)),
                          .duration = std::clamp(one.duration, Time(), Time(maxSpan))});
    return events;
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
    samplesByFamily += other.samplesByFamily;
    stages.add(other.stages);
    confusion += other.confusion;
    for (const auto& [family, share] : other.events)
        events[family].add(share);
    for (const auto& [family, share] : other.found)
        found[family].add(share);
    for (const auto& [type, share] : other.types)
        types[type].add(share);
    for (const auto& [type, share] : other.foundTypes)
        foundTypes[type].add(share);
    return *this;
}

SampleAgreement SampleAgreement::of(const Scoring& scoring) {
    const ReliabilitySample sample = scoring.options.sample.value_or(ReliabilitySample());
    const std::vector<EpochVerdict> verdicts = verdictsOf(scoring, sample.epochs(), !sample.events);
    const Events ownEvents = eventsWhere(scoring.eventsByOnset(), std::mem_fn(&Event::isConfirmed));
    const Events referenceEvents = referenceEventsOf(sample);
    const bool comparesTypes = sample.events && sample.compared.contains(Family::breathing);
    SampleAgreement agreement{.samples = 1, .samplesByFamily = sample.events ? 0 : 1};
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
        for (const Family family : sample.compared)
            compareEpoch(own.holds.contains(family), reference.holds.contains(family), titleOf(family),
                         agreement.events[family], agreement.found[family], differing);
        const Epoch epoch = sample.first + place;
        for (const EventType type : sampledTypes) {
            // An apnea that the reference has not typed speaks for no type, and against none.
            const bool isUntyped = isApnea(type) && holdsType(referenceEvents, EventType::apnea, epoch);
            if (comparesTypes && !isUntyped && (type != EventType::rera || sample.comparesReras))
                compareEpoch(holdsType(ownEvents, type, epoch), holdsType(referenceEvents, type, epoch),
                             titleOf(type), agreement.types[type], agreement.foundTypes[type], differing);
        }
        if (!differing.isEmpty())
            agreement.differences.push_back({epoch, differing.join("  ·  ")});
    }
    return agreement;
}

std::optional<double> SampleAgreement::percentOf(Family family) const {
    return events.contains(family) ? events.at(family).percent() : std::nullopt;
}

std::optional<double> SampleAgreement::percentOf(EventType type) const {
    return types.contains(type) ? types.at(type).percent() : std::nullopt;
}

QString SampleAgreement::text() const {
    QStringList parts;
    const auto addPart = [&](const QString& title, const Share& all, const Share& inReference) {
        if (const auto percent = all.percent())
            parts += title + ' ' + QLocale().toString(*percent, 'f', 1) + '%';
        if (inReference.epochs > 0)
            parts.back() += ' ' + Tr::tr("(found %1 of %2)").arg(inReference.agreed).arg(inReference.epochs);
    };
    addPart(Tr::tr("Stages"), stages, {});
    for (const Family family : sampledFamilies)
        if (events.contains(family))
            addPart(titleOf(family), events.at(family), found.at(family));
    for (const auto& [type, share] : types)
        if (share.agreed < share.epochs || foundTypes.at(type).epochs > 0)
            addPart(titleOf(type), share, foundTypes.at(type));
    if (samplesByFamily > 0)
        parts += Tr::tr("by the older measure, which compares no types");
    return parts.join("  ·  ");
}

} // namespace nightscore
