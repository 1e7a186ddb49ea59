#include "core/staging/stager/live_stager.h"

#include "core/staging/stager/companion_leads.h"
#include "core/staging/stager/live_leads.h"
#include "core/staging/stager/offered_leads.h"
#include "core/staging/stager/panel.h"

namespace nightscore {
namespace {

constexpr const char* liveMark = " live";

/// The mean of the leads by their trust. Those over the back of the head count only where no other is good.
Staging ownEpochOf(const Model& model, const std::vector<LiveLead>& leads,
                   const std::vector<LiveLead::Outcome>& outcomes) {
    Staging epoch{{.stages = {Stage::unscored}, .probabilities = PerEpoch<Probabilities>(1)},
                  model.head,
                  model.version,
                  model.isShipped ? QString() : model.path,
                  "cpu"};
    for (std::size_t lead = 0; lead < leads.size(); ++lead) {
        epoch.leads.push_back({.name = leads[lead].header().name, .quality = {outcomes[lead].quality}});
        epoch.warnings += leads[lead].warnings();
    }
    Probabilities& mean = epoch.probabilities.front();
    for (const bool backups : {false, true}) {
        float summed = 0;
        for (std::size_t lead = 0; lead < leads.size(); ++lead) {
            const LiveLead::Outcome& outcome = outcomes[lead];
            if (leads[lead].header().isBackup != backups || outcome.trust == 0)
                continue;
            summed += outcome.trust;
            for (const Stage stage : scoredStages)
                mean[stage] = std::lerp(mean[stage], outcome.probabilities[stage], outcome.trust / summed);
            epoch.leads[lead].epochsUsed = 1;
        }
        if (summed > 0) {
            epoch.stages.front() = likeliestOf(mean);
            break;
        }
    }
    return epoch;
}

class RecordingStager final : public LiveStager {
public:
    RecordingStager(Stager stager, const Recording& recording, const std::vector<Lead>& eeg)
        : stager_(std::move(stager)), companions_(recording, stager_.options().companions), read_(eeg),
          warnings_(stager_.model().panel.warnings) {
        for (const Lead& lead : eeg) {
            leads_.emplace_back(stager_, LeadRows::of(lead));
            warnings_ += analysisWarnings(lead);
        }
        std::ranges::copy(companions_.leads(), std::back_inserter(read_));
        for (const AddedModel& added : stager_.model().panel.published)
            addVoter(added);
        if (voters_.empty())
            return;
        for (const Lead& eye : std::span(companions_.leads()).first(companions_.eyeCount()))
            read_.push_back(againstMastoid(recording, eye));
        if (const auto chins = companionLeadsOf(recording, Companion::chin);
            !chins.empty() && stager_.options().companions.contains(Companion::chin))
            read_.push_back(chins.front());
    }

    Epoch nextEpoch() const override { return next_; }

    Result<Staging> next(const Recording& recording) override {
        assert(next_.index < recording.epochCount());
        // All is read before anything changes.
        std::vector<LoneEpoch> read;
        for (const Lead& lead : read_) {
            ASSIGN_OR_RETURN(read.emplace_back(), LoneEpoch::read(recording, lead, next_, featureRateHz));
        }
        ++next_;
        const CompanionRow beside =
            companions_.next(std::span(read).subspan(leads_.size(), companions_.leads().size()));
        std::vector<LiveLead::Outcome> outcomes(leads_.size());
        for (std::size_t lead = 0; lead < leads_.size(); ++lead) {
            if (!read[lead].samples.empty()) {
                const Features features = modelFeaturesOf(read[lead].samples);
                outcomes[lead] = leads_[lead].next(
                    qualityOf(read[lead].signal(), read[lead].recordedRateHz, features), features, beside);
            }
            if (outcomes[lead].trust == 0)
                read[lead].samples.clear();
        }
        Staging epoch = ownEpochOf(stager_.model(), leads_, outcomes);
        epoch.warnings += warnings_;
        for (std::size_t lead = leads_.size(); lead < leads_.size() + companions_.leads().size(); ++lead)
            if (!read[lead].samples.empty())
                epoch.companions += read_[lead].name;
        if (!voters_.empty())
            vote(epoch, std::move(read));
        epoch.modelVersion += liveMark;
        return epoch;
    }

private:
    struct Voter {
        Vote named;
        std::unique_ptr<LiveVoter> network;
    };

    void addVoter(const AddedModel& added) {
        if (auto network = added.network ? (*added.network)->live() : nullptr)
            voters_.push_back(
                {.named = {.name = added.name, .version = added.version}, .network = std::move(network)});
        else
            warnings_ += Tr::tr("%1 did not vote: %2")
                             .arg(titleOfMember(added.name), added.network ? Tr::tr("it needs later epochs")
                                                                           : added.network.error().message);
    }

    void vote(Staging& epoch, std::vector<LoneEpoch> read) {
        const std::size_t firstEye = leads_.size();
        const std::size_t firstOfVoters = firstEye + companions_.leads().size();
        std::vector<std::vector<float>> offered(read.size());
        for (std::size_t lead = 0; lead < read.size(); ++lead) {
            // They read the eyes against a mastoid, and an occipital lead once.
            const bool isOwnEye = lead >= firstEye && lead < firstEye + companions_.eyeCount();
            const bool isRepeated =
                lead >= firstEye && std::ranges::count(epoch.leads, read_[lead].name, &LeadUse::name) > 0;
            const bool isJudged = lead < firstOfVoters;
            if (!isOwnEye && !isRepeated && !read[lead].samples.empty() &&
                (isJudged ||
                 signalQualityOf(read[lead].signal(), read[lead].recordedRateHz) == Quality::good))
                offered[lead] = std::move(read[lead].samples);
        }
        if (stager_.model().panel.hasOwn)
            epoch.votes.push_back(
                {.name = epoch.head, .version = epoch.modelVersion, .probabilities = epoch.probabilities});
        const bool hasEeg = epoch.stages.front() != Stage::unscored;
        for (Voter& voter : voters_)
            epoch.votes.emplace_back(voter.named).probabilities = {hasEeg ? voter.network->next(offered)
                                                                          : Probabilities()};
        concludeVotes(epoch, stager_.model());
    }

    Stager stager_;
    LiveCompanions companions_;
    /// The EEG, the companions' leads, and then those that only the voters read.
    std::vector<Lead> read_;
    QStringList warnings_;
    std::vector<LiveLead> leads_;
    std::vector<Voter> voters_;
    Epoch next_;
};

} // namespace

Result<> checkStagesLive(const Model& model) {
    const Panel& panel = model.panel;
    const auto votesLive = [](const AddedModel& added) {
        return added.network && (*added.network)->live() != nullptr;
    };
    if (model.network && model.smoother == nullptr && panel.smoother == nullptr && panel.tables.empty() &&
        (panel.hasOwn || std::ranges::any_of(panel.published, votesLive)))
        return {};
    return fail(Tr::tr("Smoothers, YASA, tables of probabilities and waveform models cannot stage live. "
                       "Choose a head such as gru or ra, or RobustSleepNet."),
                Error::Kind::usage);
}

Result<std::unique_ptr<LiveStager>> LiveStager::of(const Stager& stager, const Recording& recording,
                                                   const QStringList& leadNames) {
    RETURN_IF_ERROR(checkStagesLive(stager.model()));
    ASSIGN_OR_RETURN(const std::vector<Lead> leads, stagingLeads(recording, leadNames));
    return std::make_unique<RecordingStager>(stager, recording, leads);
}

void appendEpoch(Staging& night, const Staging& epoch) {
    if (night.stages.empty()) {
        night = epoch;
        return;
    }
    night.stages.push_back(epoch.stages.front());
    night.probabilities.push_back(epoch.probabilities.front());
    for (std::size_t lead = 0; lead < night.leads.size(); ++lead) {
        night.leads[lead].quality.push_back(epoch.leads[lead].quality.front());
        night.leads[lead].epochsUsed += epoch.leads[lead].epochsUsed;
    }
    for (std::size_t vote = 0; vote < night.votes.size(); ++vote)
        night.votes[vote].probabilities.push_back(epoch.votes[vote].probabilities.front());
    night.companions += epoch.companions;
    night.companions.removeDuplicates();
    night.warnings = epoch.warnings;
}

Result<Staging> stageLive(const Stager& stager, const Recording& recording, const QStringList& leadNames,
                          const Progress& progress) {
    ASSIGN_OR_RETURN(const auto live, LiveStager::of(stager, recording, leadNames));
    Staging night;
    while (live->nextEpoch().index < recording.epochCount()) {
        RETURN_IF_ERROR(progress.check());
        ASSIGN_OR_RETURN(const Staging epoch, live->next(recording));
        appendEpoch(night, epoch);
        progress.report(double(night.stages.size()) / double(recording.epochCount()));
    }
    return night;
}

Result<Staging> stageLive(const Stager& stager, const std::vector<LeadRows>& leads,
                          const Progress& progress) {
    RETURN_IF_ERROR(checkStagesLive(stager.model()));
    std::vector<LiveLead> live;
    live.reserve(leads.size());
    for (const LeadRows& lead : leads)
        live.emplace_back(stager, lead);
    Staging night;
    for (Epoch epoch; epoch < leads.front().quality.endEpoch(); ++epoch) {
        RETURN_IF_ERROR(progress.check());
        std::vector<LiveLead::Outcome> outcomes;
        for (const LeadRows& lead : leads) {
            CompanionRow beside{};
            for (std::size_t column = 0; column < beside.size(); ++column)
                beside[column] = lead.companions.valueAt(column, epoch);
            // The whole night's judgement of the level is made again from the epochs so far.
            const Quality alone = lead.quality[epoch] == Quality::disconnected
                                      ? qualityOf(lead.features[epoch])
                                      : lead.quality[epoch];
            outcomes.push_back(live[outcomes.size()].next(alone, lead.features[epoch], beside));
        }
        appendEpoch(night, ownEpochOf(stager.model(), live, outcomes));
    }
    night.modelVersion += liveMark;
    return night;
}

} // namespace nightscore
