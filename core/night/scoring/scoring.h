#pragma once

#include "core/night/scoring/event.h"
#include "core/night/scoring/reliability_sample.h"
#include "core/night/scoring/stage.h"
#include "core/night/scoring/study_type.h"

#include <map>
#include <set>

namespace nightscore {

/// Where a label came from. The numbers are stored in case databases.
enum class Origin : std::uint8_t {
    /// Nobody has labelled the epoch, so a model's proposal may stand for it.
    open,
    reviewed,
    /// Taken from a proposal with all the rest, unseen.
    acceptedInBulk,
    imported
};

struct Label {
    Stage stage = Stage::unscored;
    Origin origin = Origin::open;

    bool isOpen() const { return origin == Origin::open; }
    /// Whether a person looked at the epoch.
    bool isByPerson() const { return origin == Origin::reviewed || origin == Origin::imported; }
    bool operator==(const Label&) const = default;
};

/// What confirms a hypopnea. The numbers are stored in case databases.
enum class HypopneaRule : std::uint8_t {
    /// Another system scored them, and nobody has said by which rule.
    asScored = 0,
    threePercentOrArousal = 3,
    fourPercent = 4
};

QString titleOf(HypopneaRule rule);

/// The desaturation that the rule asks for. Where none is stated, that of the AASM's recommended rule.
inline int desaturationPercentOf(HypopneaRule rule) {
    return rule == HypopneaRule::fourPercent ? 4 : 3;
}

/// Children have the rule of 3% or an arousal alone.
inline HypopneaRule ruleInForce(HypopneaRule chosen, bool isByChildRules) {
    return isByChildRules && chosen == HypopneaRule::fourPercent ? HypopneaRule::threePercentOrArousal
                                                                 : chosen;
}

/// What holds for a scoring as a whole.
struct ScoringOptions {
    HypopneaRule hypopneaRule = HypopneaRule::threePercentOrArousal;
    /// The families that the scorer has finished.
    std::set<Family> scored;
    QString comments;
    /// How a position channel reads, as in "1=supine, 2=left" or "degrees".
    QString positionMapping;
    RuleLimits limits;
    /// RERAs and findings that the scorer has looked for, so that having none means that there were none.
    std::set<EventType> lookedFor;
    /// Of an import: the model that proposed its unreviewed stages, and the families that came as
    /// proposals by rule.
    QString importedModel;
    std::set<Family> importedUnreviewed;
    /// The scorer's words on what the EEG, the ECG and the patient's behaviour showed.
    QString eegFindings;
    QString ecgFindings;
    QString behaviour;
    bool reportsBeta = false;
    /// Whose signals the report prints.
    std::set<Epoch> printedEpochs;
    StudyType studyType = usualStudyType;
    AgeRules ageRules = AgeRules::byAge;
    /// Where the scoring is a test of its scorer, and no result of the study.
    std::optional<ReliabilitySample> sample;
    /// The keys of the other cases whose naps belong to this test. Empty until a person has confirmed them.
    std::optional<std::set<QString>> testRecordings;
    /// The stages that were accepted unseen are those that remained once the review queue was empty.
    bool isStageQueueFinished = false;
    /// The technologist's words on a titration. The final pressure is by default the night's last setting.
    QString papMask;
    QString papMode;
    QString supplementalOxygen;
    QString finalPressure;
    /// Of a day of naps: the drug screen, and the patient's account of each nap, a line each.
    QString drugScreen;
    QString napAccounts;

    bool operator==(const ScoringOptions&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(ScoringOptions, hypopneaRule, scored, comments,
                                                positionMapping, limits, lookedFor, importedModel,
                                                importedUnreviewed, eegFindings, ecgFindings, behaviour,
                                                reportsBeta, printedEpochs, studyType, ageRules, sample,
                                                testRecordings, isStageQueueFinished, papMask, papMode,
                                                supplementalOxygen, finalPressure, drugScreen, napAccounts)
};

/// One person's, or one file's, view of a night. A model's proposal is kept apart from it.
struct Scoring {
    PerEpoch<Label> labels;
    std::map<EventId, Event> events;
    ScoringOptions options;

    /// With the proposal standing in for open epochs. `proposal` may be empty.
    Hypnogram hypnogram(const Hypnogram& proposal = {}) const;
    /// `?` wherever no person has looked.
    Hypnogram reviewed() const;
    /// The stages of that hypnogram that no person has looked at.
    std::set<Epoch> unreviewed(const Hypnogram& proposal) const;
    Events eventsByOnset() const;
    EventId nextEventId() const { return events.empty() ? 1 : events.rbegin()->first + 1; }
    bool operator==(const Scoring&) const = default;
};

/// A scoring from another system. The families that it has events of count as scored.
Scoring importedScoring(const Hypnogram& stages, const Events& events);
/// The epochs that have a stage.
std::set<Epoch> stagedEpochsOf(const Hypnogram& stages);

} // namespace nightscore
