#include "core/staging/stager/offered_leads.h"

#include "core/night/detection/eye_movements.h"

#include <cmath>

namespace nightscore {

namespace {

OfferedLead offerOf(const Recording& recording, const Lead& lead, OfferedLead::Kind kind,
                    std::set<Epoch> usable) {
    const auto read = [&recording, lead,
                       epochs = std::move(usable)](const Progress& progress) -> Result<std::vector<float>> {
        std::vector<float> samples(recording.epochCount() * offeredEpochSamples, NAN);
        RETURN_IF_ERROR(
            forEachEpoch(recording, lead, offeredRateHz, progress, [&](const EpochSignal& signal) {
                if (epochs.contains(signal.epoch) && !signal.flat)
                    std::ranges::copy(signal.samples, &samples[signal.epoch.index * offeredEpochSamples]);
            }));
        return samples;
    };
    return {.name = lead.name, .kind = kind, .isInMicrovolts = lead.isInMicrovolts(), .read = read};
}

bool isCentral(const Lead& lead) {
    return QStringList{"C4", "C3", "CZ", "C2", "C1", "C6", "C5"}.contains(lead.source.electrodes.active);
}

/// `measured` is one eye's name, that of their difference, or empty for none. The left eye comes first.
std::vector<Lead> eyesBehind(const Recording& recording, const QString& measured) {
    std::vector<Lead> eyes = measured.isEmpty() ? std::vector<Lead>() : eyeLeadsOf(recording);
    if (const auto alone = std::ranges::find(eyes, measured, &Lead::name); alone != eyes.end())
        eyes = std::vector{*alone};
    std::ranges::stable_partition(eyes, [](const Lead& eye) { return eye.source.electrodes.active == "E1"; });
    for (Lead& eye : eyes)
        eye = againstMastoid(recording, eye);
    return eyes;
}

} // namespace

Result<std::vector<OfferedLead>> offeredLeadsOf(const Recording& recording,
                                                const std::vector<const LeadRows*>& trusted,
                                                const CompanionSet& wanted) {
    using enum OfferedLead::Kind;
    if (trusted.empty())
        return {};
    Companions companions = trusted.front()->companions;
    companions.keepOnly(wanted);
    std::set<Epoch> withEeg;
    std::vector<std::pair<Lead, std::set<Epoch>>> ofEeg;
    for (const LeadRows* rows : trusted) {
        ASSIGN_OR_RETURN(const Lead lead, findLead(recording, rows->name));
        const std::vector<Epoch> good = rows->goodEpochs();
        ofEeg.emplace_back(lead, std::set(good.begin(), good.end()));
        withEeg.insert(good.begin(), good.end());
    }
    std::ranges::stable_partition(ofEeg, [](const auto& entry) { return isCentral(entry.first); });
    std::vector<OfferedLead> offered;
    offered.reserve(ofEeg.size());
    for (const auto& [lead, good] : ofEeg)
        offered.push_back(offerOf(recording, lead, eeg, good));

    const auto measuredIn = [&](const char* column) {
        std::set<Epoch> epochs = withEeg;
        std::erase_if(epochs, [&](Epoch epoch) {
            return std::isnan(companions.valueAt(companionColumn(column), epoch));
        });
        return epochs;
    };
    if (const QString& name = companions.sourceOf(Companion::occipital).lead;
        !name.isEmpty() && std::ranges::count(offered, name, &OfferedLead::name) == 0) {
        ASSIGN_OR_RETURN(const Lead lead, findLead(recording, name));
        offered.push_back(offerOf(recording, lead, eeg, measuredIn("occipital_delta")));
    }
    for (const Lead& lead : eyesBehind(recording, companions.sourceOf(Companion::eog).lead))
        offered.push_back(offerOf(recording, lead, eog, measuredIn("eog_delta")));
    if (const QString& name = companions.sourceOf(Companion::chin).lead; !name.isEmpty()) {
        ASSIGN_OR_RETURN(const Lead lead, findLead(recording, name));
        offered.push_back(offerOf(recording, lead, chin, measuredIn("chin_tone")));
    }
    return offered;
}

Lead againstMastoid(const Recording& recording, const Lead& eye) {
    if (eye.source.electrodes.reference.startsWith('M'))
        return eye;
    for (const char* mastoid : {"M2", "M1"})
        if (const auto derived =
                leadBetween(recording, {.active = eye.source.electrodes.active, .reference = mastoid}))
            return *derived;
    return eye;
}

} // namespace nightscore
