#include "core/staging/inspect/signal_attention.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/staging/stager/offered_leads.h"

namespace nightscore {

std::vector<double> SignalAttention::leadShares(const Hypnogram& stages, std::optional<Stage> stage) const {
    std::vector<double> sums;
    int count = 0;
    for (Epoch epoch; epoch < epochs.endEpoch(); ++epoch) {
        if (epochs[epoch].leads.empty() || (stage && stages[epoch] != stage))
            continue;
        sums.resize(leads.size());
        std::ranges::transform(sums, epochs[epoch].leads, sums.begin(), std::plus());
        ++count;
    }
    for (double& sum : sums)
        sum /= count;
    return sums;
}

QByteArray SignalAttention::table() const {
    TableWriter rows({"epoch", "kind", "source", "weight"});
    for (Epoch epoch; epoch < epochs.endEpoch(); ++epoch) {
        const QString number = QString::number(numberOf(epoch));
        for (qsizetype lead = 0; const float share : epochs[epoch].leads)
            rows.addRow({number, "lead", asTextCell(leads[lead++]), formatNumber(share)});
        for (std::size_t frame = 0; const float share : epochs[epoch].frames)
            rows.addRow({number, "second", formatNumber(secondOf(frame++), 4), formatNumber(share)});
    }
    return rows.bytes();
}

Result<AttendedRun> stageWithAttention(const Stager& stager, const Recording& recording,
                                       const std::vector<LeadRows>& leads, const Progress& progress) {
    const AddedModel& added = stager.model().panel.published.at(0);
    RETURN_IF_ERROR(added.network);
    // It holds every lead of the night in memory.
    if (constexpr std::chrono::hours longest(24); recording.epochCount() * epochLength > longest)
        return fail(Tr::tr("Its attention is shown for recordings of up to %1 hours.").arg(longest.count()));
    AttendedRun run;
    std::vector<const LeadRows*> trusted;
    for (const LeadRows& lead : leads)
        if (stager.trustIn(lead, run.staging.warnings) > 0)
            trusted.push_back(&lead);
    ASSIGN_OR_RETURN(const auto offered, offeredLeadsOf(recording, trusted, stager.options().companions));
    ASSIGN_OR_RETURN(PublishedAnswer answer,
                     (*added.network)->stage(offered, recording.epochCount(), progress));
    for (const OfferedLead& lead : offered)
        run.attention.leads += lead.name;
    run.attention.epochs = std::move(answer.attention);
    const Vote vote{.probabilities = std::move(answer.probabilities)};
    for (Epoch epoch; epoch < vote.probabilities.endEpoch(); ++epoch)
        run.staging.stages.push_back(vote.stageAt(epoch));
    run.staging.probabilities = vote.probabilities;
    run.staging.head = added.name;
    run.staging.modelVersion = added.version;
    return run;
}

} // namespace nightscore
