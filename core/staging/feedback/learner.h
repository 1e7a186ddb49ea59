#pragma once

#include "core/night/scoring/proposal.h"
#include "core/night/scoring/scoring.h"
#include "core/staging/feedback/description.h"

#include <memory>

namespace nightscore {

class Likeness;

/// A label that the night's other labels speak against.
struct SecondLook {
    Epoch epoch;
    /// What they speak for.
    Stage suggested = Stage::unscored;
    /// The probability that they leave for the label.
    float support = 0;
};

/// Corrects one model run by the labels of one night. It never changes once it is made, it is cheap to
/// copy, and any thread may ask it.
class Learner {
public:
    /// Refuses a description of another length than the run.
    static Result<Learner> of(const Proposal& run, const NightDescription& description);

    const Proposal& run() const { return *run_; }

    /// The proposal once these labels are known. It depends on nothing else, so undo takes a lesson back.
    ///
    /// Only a person's stages teach, and until one of them corrects the run this is the run. The run also
    /// stays where a person has labelled, and where it is `?`. An epoch that was accepted in bulk keeps the
    /// stage of its label.
    /// `accepted` is as `Vigilance` takes it.
    Proposal after(const PerEpoch<Label>& labels, const std::set<Epoch>& accepted = {}) const;

    /// In time order. The model's own stages have no vote here.
    std::vector<SecondLook> secondLook(const PerEpoch<Label>& labels) const;

private:
    Learner(std::shared_ptr<const Proposal> run, std::shared_ptr<const Likeness> likeness)
        : run_(std::move(run)), likeness_(std::move(likeness)) {}

    std::shared_ptr<const Proposal> run_;
    std::shared_ptr<const Likeness> likeness_;
};

/// The open epochs whose proposed stage a key has changed, in time order. `labels` are those after the key.
std::vector<Epoch> epochsThatFollowed(const Proposal& before, const Proposal& after,
                                      const PerEpoch<Label>& labels);

/// The epochs that no person has looked at, and that show another stage than the run's: for the report.
std::vector<Epoch> epochsChangedByLearning(const Proposal& run, const Proposal& learned,
                                           const PerEpoch<Label>& labels);

/// What is kept of `learned`, or nothing where that is the run. An epoch that was accepted in bulk keeps what
/// `earlier` had for it, which tells whether learning gave it its stage.
Hypnogram stagesToKeep(const Proposal& run, const Proposal& learned, const PerEpoch<Label>& labels,
                       const Hypnogram& earlier);

/// For a second look at a night that no model has staged: it favours no stage.
Proposal undecidedRun(std::size_t epochs);

/// `proposal` with each person's stage in its place, as certain.
Proposal withReviewedStages(Proposal proposal, const PerEpoch<Label>& labels);

} // namespace nightscore
