#include "core/staging/inspect/head_effect.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"

namespace nightscore {

bool isReviewedNight(const Hypnogram& reviewed, const Hypnogram& staged, EpochRange inBed) {
    constexpr double leastShare = 0.95;
    int all = 0;
    int seen = 0;
    for (Epoch epoch = inBed.first; epoch < std::min(inBed.end, staged.endEpoch()); ++epoch)
        if (staged[epoch] != Stage::unscored) {
            ++all;
            seen += int(reviewed[epoch] != Stage::unscored);
        }
    return all > 0 && seen >= leastShare * all;
}

HeadEffect HeadEffect::of(const NamedHypnogram& head, const Hypnogram& alone, const Hypnogram& reviewed,
                          EpochRange inBed) {
    HeadEffect effect{SmoothingEffect::of(alone, head.stages, reviewed), head.name, head.stages};
    if (isReviewedNight(reviewed, head.stages, inBed))
        effect.audit = NightAudit::of(head.name, alone, head.stages, reviewed, inBed).counts;
    return effect;
}

QByteArray smoothingTable(const std::vector<HeadEffect>& heads) {
    TableWriter table({"model", "transitions", "one_epoch_bouts", "brief_awakenings", "awakenings_lost",
                       "real_awakenings_lost", "changed", "fixed", "broken", "kappa", "real_awakenings",
                       "real_awakenings_smoothed_away"});
    for (const HeadEffect& head : heads) {
        const auto text = [](std::int64_t count) { return QString::number(count); };
        const auto audited = [&](std::int64_t AuditCounts::* count) {
            return head.audit ? text((*head.audit).*count) : QString();
        };
        const Fragmentation& broken = head.fragmentation;
        table.addRow({asTextCell(head.name), text(broken.transitions), text(broken.oneEpochBouts),
                      text(std::ssize(broken.briefAwakenings)), text(head.awakeningsLost),
                      audited(&AuditCounts::awakeningsLost), text(head.changed()),
                      text(head.count(Effect::fixed)), text(head.count(Effect::broke)),
                      formatNumber(head.kappa.value_or(NAN)), audited(&AuditCounts::briefAwakenings),
                      audited(&AuditCounts::awakeningsSmoothedAway)});
    }
    return table.bytes();
}

} // namespace nightscore
