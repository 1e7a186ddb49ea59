#pragma once

#include "core/night/recording/header.h"
#include "core/night/scoring/scoring.h"

namespace nightscore {

/// Who or what made a scoring, and by which rules, as far as its file says.
struct Provenance {
    /// Such as "Nightscore 0.3.0".
    QString program;
    /// The head and version that proposed stages.
    QString model;
    /// Stages that a model proposed and no person has looked at.
    std::set<Epoch> unreviewed;
    HypopneaRule hypopneaRule = HypopneaRule::asScored;
    RuleLimits limits;
    /// Empty where the file does not say. The families that it has events of then count as scored.
    std::optional<std::set<Family>> scored;
    std::set<EventType> lookedFor;
    /// Families whose events were proposed by rule, and that no person is known to have reviewed.
    std::set<Family> unreviewedFamilies;
    /// Empty where the file does not say.
    std::optional<StudyType> studyType;
    AgeRules ageRules = AgeRules::byAge;

    /// For exporting a scoring of ours, whose open epochs show `proposal`.
    static Provenance of(const Scoring& scoring, const Hypnogram& proposal, const QString& model);
    /// For stages that come straight from a model.
    static Provenance ofProposal(const Hypnogram& stages, const QString& model);
    bool operator==(const Provenance&) const = default;
};

/// A scoring on its way in from a file, or out to one.
struct ScoringDocument {
    Hypnogram stages;
    /// By onset.
    Events events;
    /// The clock at epoch 1, where the file has one.
    StartClock start;
    Patient patient;
    Provenance provenance;
    /// What it was read from.
    QString format;
    QStringList warnings;
    /// Its file lists changes of stage and no end, so the last stage holds to the end of a night.
    bool endsOpen = false;
    /// Its file gives clock times alone, so its onsets mean nothing without `start`.
    bool startsAtFirstEvent = false;
    /// A model's own, whatever a person has made of its stages. Empty without any, and all zero in an epoch
    /// that has none.
    PerEpoch<Probabilities> probabilities;
};

/// The stage that most of these aligned scorings gave. It counts as reviewed only where a person gave it.
ScoringDocument consensusDocumentOf(const std::vector<ScoringDocument>& documents);

/// Says what was assumed for want of a night to align it to.
QStringList unalignedWarnings(const ScoringDocument& document);

/// Counts and names the labels that are kept and count for nothing. Empty if there are none.
QStringList ignoredLabelNotes(const ScoringDocument& document);

/// Says what of it no person has reviewed. Empty if there is nothing.
QStringList unreviewedWarnings(const Provenance& provenance);

} // namespace nightscore
