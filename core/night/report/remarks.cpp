// What a reader must know to trust the figures, and what is checked before signing.

#include "core/night/report/night_facts.h"
#include "core/night/scoring/decisions.h"
#include "core/night/scoring/overlaps.h"

namespace nightscore {
namespace {

using Remedy = Remark::Remedy;

/// Collects a report's remarks, the gravest first.
class RemarkList {
public:
    explicit RemarkList(const NightFacts& facts)
        : facts_(facts), input_(facts.input()), scoring_(input_.scoring), inBed_(facts.report().inBed) {}

    std::vector<Remark> all() && {
        const StudyTypeInfo& kind = facts_.type();
        addOrigin();
        std::ranges::move(studyRemarksOf(facts_), std::back_inserter(remarks_));
        if (kind.hasIndices()) {
            addUndecided();
            addUnknownLabels();
        }
        if (kind.isStaged())
            addUnreviewed();
        if (kind.countsOverSleep()) {
            addStages();
            addLights();
        }
        addPatient();
        if (kind.scores(Family::breathing))
            addRule();
        if (kind.hasIndices()) {
            addEventFaults();
            addSignals();
        }
        return std::move(remarks_);
    }

private:
    void note(const QString& text) { remarks_.push_back({.text = text}); }
    void caveat(const QString& text) { remarks_.push_back({.text = text, .qualifiesResults = true}); }
    void concern(const QString& text, Remedy remedy) { remarks_.push_back({.text = text, .remedy = remedy}); }
    void concernAt(const QString& text, Epoch epoch) {
        remarks_.push_back({.text = text, .remedy = Remedy::onThePage, .place = onsetOf(epoch)});
    }
    /// `text` takes their number, and the concern leads to the first of them.
    void concernIfAny(const QString& text, const Events& events) {
        if (!events.empty())
            remarks_.push_back({.text = text.arg(events.size()),
                                .remedy = Remedy::onThePage,
                                .place = events.front().onset,
                                .event = events.front().id});
    }

    void addOrigin() {
        if (input_.synthetic)
            note(Tr::tr("This night is synthetic. It shows the program and describes no person."));
        if (input_.source == ReportSource::signedInFirstRelease)
            note(Tr::tr(
                "This scoring was signed in Nightscore 0.1, which kept no copy of the report. The results "
                "are worked out again from its stored data alone, by today's definitions, and may differ "
                "from those that were signed. Amend it for the results that need the recording."));
        if (input_.source == ReportSource::storedCase && !input_.trends.roles)
            concern(Tr::tr("The recording was not at hand, so oxygen, position and heart rate are left out."),
                    Remedy::besideTheReport);
        if (!input_.amendmentReason.isEmpty())
            remarks_.push_back({.text = Tr::tr("Amended: %1").arg(input_.amendmentReason),
                                .anonymousText = Tr::tr("Amended.")});
    }

    void addUndecided() {
        for (const Family family : facts_.type().families) {
            concernIfAny(titleOf(family) + ": " + Tr::tr("proposals that nobody has decided: %1."),
                         facts_.undecidedProposals(family));
            if (const auto unseen = countAcceptedInBulk(scoring_.events, family); unseen > 0)
                caveat(titleOf(family) + ": " +
                       Tr::tr("%1 were accepted in one step, and not looked at one by one.").arg(unseen));
            if (input_.options.importedUnreviewed.contains(family))
                concern(
                    titleOf(family) + ": " +
                        Tr::tr("imported as proposals by rule, and counted although no review is recorded."),
                    Remedy::besideTheReport);
            if (input_.options.scored.contains(family) && facts_.lacksChannelFor(family))
                concern(titleOf(family) + ": " +
                            Tr::tr("ticked as scored, but the recording has no channel for them."),
                        Remedy::besideTheReport);
        }
        concernIfAny(Tr::tr("Proposed findings that nobody has decided: %1."),
                     eventsWhere(scoring_.events, [](const Event& event) {
                         return infoOf(event.type).kind == EventKind::finding &&
                                event.state == EventState::proposed;
                     }));
    }

    static QString labelsAmong(const Events& events) {
        constexpr qsizetype mostListed = 12;
        constexpr qsizetype longestLabel = 40;
        std::map<QString, int> counts;
        for (const Event& event : events)
            ++counts[event.text.left(longestLabel)];
        QStringList labels;
        for (const auto& [label, count] : counts)
            labels += QString("%1 (%2)").arg(label, QString::number(count));
        return labels.mid(0, mostListed).join(", ") + (labels.size() > mostListed ? ", …" : "");
    }

    void addUnknownLabels() {
        const Events unknown = eventsWhere(scoring_.events, [](const Event& event) {
            return event.type == EventType::other && event.isConfirmed();
        });
        if (const Events& undecided = facts_.undecidedLabels(); !undecided.empty()) {
            const QString text =
                Tr::tr("The indices wait until these unknown labels are mapped or ignored: %1.");
            remarks_.push_back({.text = text.arg(labelsAmong(undecided)),
                                .remedy = Remedy::mapLabels,
                                .place = undecided.front().onset,
                                .anonymousText = text.arg(undecided.size())});
        } else if (!unknown.empty()) {
            const QString text = Tr::tr("Unknown labels that were taken as remarks, and not counted: %1.");
            remarks_.push_back({.text = text.arg(labelsAmong(unknown)),
                                .remedy = Remedy::mapLabels,
                                .place = unknown.front().onset,
                                .anonymousText = text.arg(unknown.size())});
        }
    }

    void addUnreviewed() {
        std::set<Epoch> unreviewed = scoring_.provenance.unreviewed;
        if (facts_.type().hasNaps())
            std::erase_if(unreviewed,
                          [this](Epoch epoch) { return !facts_.night().overlaps(rangeOf(epoch)); });
        const bool isQueueEnough =
            input_.options.isStageQueueFinished && !input_.letterhead.requiresEveryEpoch;
        if (!unreviewed.empty() && input_.options.isStageQueueFinished)
            note(Tr::tr("The scorer reviewed every epoch that the model doubted. The other %1 stand as the "
                        "model proposed them.")
                     .arg(unreviewed.size()));
        if (!unreviewed.empty() && !isQueueEnough)
            concernAt(
                Tr::tr("Stages that a model proposed and no person has reviewed: %1.").arg(unreviewed.size()),
                *unreviewed.begin());
        if (input_.followedEpochs > 0 && !unreviewed.empty())
            note(Tr::tr("Of the unreviewed stages, %1 were restaged after the reviewed epochs, and differ "
                        "from the model's first proposal.")
                     .arg(input_.followedEpochs));
    }

    void addStages() {
        if (!facts_.isStaged())
            concernAt(Tr::tr("No epoch in bed has a stage."), inBed_.epochs.first);
        if (const Time lost = lengthOf(overlapOf(TimeSet(input_.trends.gaps), facts_.night())); lost > Time())
            note(Tr::tr("The recording has gaps of %1 min in all. Epochs that touch them count as unscored.")
                     .arg(QLocale().toString(toSeconds(lost) / 60, 'f', 1)));
        addUnstagedStretch();
    }

    /// An odd epoch of movement is usual. A long stretch is work that was left.
    void addUnstagedStretch() {
        constexpr std::int64_t longStretch = 20;
        const TimeSet gaps(input_.trends.gaps);
        for (const auto& [stage, epochs] : boutsOf(scoring_.stages))
            if (facts_.isStaged() && stage == Stage::unscored && epochs.count() >= longStretch &&
                !gaps.overlaps(epochs.time()) &&
                (input_.source == ReportSource::storedCase ? isLeftOut(epochs)
                                                           : facts_.night().overlaps(epochs.time()))) {
                concernAt(Tr::tr("Epochs %1 to %2 have no stage.")
                              .arg(numberOf(epochs.first))
                              .arg(numberOf(epochs.end - 1)),
                          epochs.first);
                return;
            }
    }

    /// Whether no lights mark puts these epochs outside the night.
    bool isLeftOut(EpochRange epochs) const {
        return !(inBed_.lightsOffMarked && epochs.end <= inBed_.epochs.first) &&
               !(inBed_.lightsOnMarked && epochs.first >= inBed_.epochs.end);
    }

    void addLights() {
        if (!inBed_.lightsOffMarked)
            concernAt(facts_.hasAny(EventType::analysisStart)
                          ? Tr::tr("Lights off is not marked, so the results start with the analysis.")
                          : Tr::tr("Lights off is not marked, so the results start with the scoring."),
                      inBed_.epochs.first);
        if (!inBed_.lightsOnMarked)
            concernAt(facts_.hasAny(EventType::analysisStop)
                          ? Tr::tr("Lights on is not marked, so the results end with the analysis.")
                          : Tr::tr("Lights on is not marked, so the results end with the scoring."),
                      inBed_.epochs.end - 1);
        for (const TimeRange& pause : inBed_.breaks)
            note(Tr::tr("The lights were on from %1 to %2. That counts as time in bed.")
                     .arg(scoring_.start.textAt(pause.start), scoring_.start.textAt(pause.end)));
    }

    void addPatient() {
        const QStringList missing = missingDetailsOf(scoring_.patient);
        if (input_.source == ReportSource::storedCase && !missing.isEmpty())
            concern(Tr::tr("Patient details are missing: %1.").arg(missing.join(", ")), Remedy::inTheRecord);
    }

    void addRule() {
        const HypopneaRule stated = input_.options.hypopneaRule;
        const Events against = facts_.hypopneasAgainstTheRule();
        if (!against.empty())
            concernIfAny(Tr::tr("Hypopneas that do not meet the scoring's rule (%2): %1. The index therefore "
                                "stands as scored, under no rule.")
                             .replace("%2", titleOf(stated)),
                         against);
        else if (stated == HypopneaRule::asScored)
            note(Tr::tr("Hypopneas count as scored: nobody has stated their rule."));
        else if (stated == HypopneaRule::fourPercent)
            note(Tr::tr("Hypopnea rule: a 4% desaturation."));
        else if (facts_.type().countsOverMonitoring())
            note(Tr::tr("Hypopnea rule: a 3% desaturation."));
        else
            note(Tr::tr("Hypopnea rule: a 3% desaturation or an arousal."));

        if (const auto untyped = facts_.counts().countIn(Count::untypedApneas, facts_.night()); untyped > 0)
            note(
                Tr::tr("Apneas with no type, which count in neither the obstructive nor the central AHI: %1.")
                    .arg(untyped));
        const bool hasHypopneas = facts_.hasAny(EventType::hypopnea);
        if (stated != HypopneaRule::asScored && hasHypopneas && !facts_.canMeasureDesaturations())
            caveat(Tr::tr("With no usable SpO2, the hypopneas could not be checked against that rule."));
        if (facts_.absenceOf(Count::byThreePercentRule).isEmpty() && stated == HypopneaRule::fourPercent)
            caveat(Tr::tr("The scoring's rule is that of 4%, so the index by the 3% rule may be too low."));
        else if (facts_.type().isStaged() && facts_.absenceOf(Count::byThreePercentRule).isEmpty() &&
                 !facts_.absenceOf(Count::arousals).isEmpty())
            caveat(Tr::tr("Arousals are not fully scored, so the AHI by the 3% rule may be too low."));

        QStringList changed;
        const Json usual = DetectionSettings().toJson();
        for (const DetectionLimit& limit : detectionLimits())
            if (const auto own = input_.options.limits.find(limit.key);
                own != input_.options.limits.end() && usual.at(limit.key) != own->second)
                changed += Tr::tr(limit.title) + ' ' + QLocale().toString(own->second);
        if (!changed.isEmpty())
            note(Tr::tr("Limits that differ from the defaults: %1.").arg(changed.join("; ")));
    }

    void addEventFaults() {
        concernIfAny(
            Tr::tr("Events that are too short or too long for their rule, and count all the same: %1."),
            eventsWhere(scoring_.events, [this](const Event& event) {
                return event.isConfirmed() &&
                       event.breaksRule(input_.options.limits, facts_.report().isByChildRules) &&
                       facts_.night().overlaps(event.range());
            }));
        const std::set<EventId> overlapping = overlappingEvents(scoring_.events);
        concernIfAny(
            Tr::tr("Events that overlap another of their family, and count once with it: %1."),
            eventsWhere(scoring_.events, [&](const Event& event) { return overlapping.contains(event.id); }));
    }

    void addSignals() {
        if (input_.trends.position && facts_.report().positions.empty()) {
            const QString unmapped =
                Tr::tr("The position channel has no mapping for its values, so position is not reported.");
            const auto mapping = PositionMapping::parse(input_.options.positionMapping);
            remarks_.push_back(
                {.text = mapping ? unmapped : mapping.error().message, .anonymousText = unmapped});
        }
        if (input_.trends.spo2 && !facts_.counts().sleep().ranges().empty() &&
            !facts_.canMeasureDesaturations())
            note(Tr::tr("SpO2 is invalid for more than half of the sleep, so no index is measured from it."));
        if (input_.beta) {
            const QString text =
                Tr::tr("β is the aperiodic exponent of %1, without poor fits and marked artefacts.");
            remarks_.push_back({.text = text.arg(input_.beta->lead), .anonymousText = text.arg("EEG")});
        }
    }

    const NightFacts& facts_;
    const ReportInput& input_;
    const ScoringDocument& scoring_;
    const TimeInBed& inBed_;
    std::vector<Remark> remarks_;
};

} // namespace

std::vector<Remark> remarksOf(const NightFacts& facts) {
    return RemarkList(facts).all();
}

} // namespace nightscore
