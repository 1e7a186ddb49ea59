#include "core/staging/inspect/attention_profile.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"

namespace nightscore {
namespace {

OffsetProfile profileOf(Epoch epoch, const std::vector<AttentionSource>& sources) {
    OffsetProfile profile;
    for (const AttentionSource& source : sources) {
        const double each = source.weight / double(source.epochs.count());
        for (Epoch other = source.epochs.first; other < source.epochs.end; ++other) {
            if (std::abs(other - epoch) <= OffsetProfile::reach)
                profile.weights[other - epoch + OffsetProfile::reach] += each;
            if (other != epoch)
                (other < epoch ? profile.before : profile.after) += each;
        }
    }
    return profile;
}

void addToMean(OffsetProfile& mean, const OffsetProfile& one) {
    const double share = 1 / double(++mean.epochs);
    for (std::size_t i = 0; i < one.weights.size(); ++i)
        mean.weights[i] = std::lerp(mean.weights[i], one.weights[i], share);
    mean.before = std::lerp(mean.before, one.before, share);
    mean.after = std::lerp(mean.after, one.after, share);
}

} // namespace

AttentionProfile AttentionProfile::of(const AttentionMap& map, std::optional<std::int64_t> attentionHead,
                                      const Hypnogram& stages) {
    const auto stageAt = [&](Epoch epoch) { return stages.holds(epoch) ? stages[epoch] : Stage::unscored; };
    AttentionProfile profile;
    for (const Epoch epoch : map.epochOfRow) {
        const OffsetProfile one = profileOf(epoch, sourcesOf(map, epoch, attentionHead));
        addToMean(profile.all, one);
        const Stage stage = stageAt(epoch);
        if (stage == Stage::unscored)
            continue;
        addToMean(profile.byStage[stage], one);
        const Stage earlier = stageAt(epoch - 1);
        const Stage later = stageAt(epoch + 1);
        if (earlier == Stage::unscored || later == Stage::unscored)
            continue;
        if (earlier == stage)
            addToMean(later == stage ? profile.steady : profile.beforeChange, one);
        else if (later == stage)
            addToMean(profile.afterChange, one);
    }
    return profile;
}

QByteArray AttentionProfile::table() const {
    std::vector<std::pair<QString, OffsetProfile>> named{
        {"all", all}, {"before_change", beforeChange}, {"after_change", afterChange}, {"steady", steady}};
    for (const Stage stage : scoredStages)
        named.emplace_back(nameOf(stage), byStage[stage]);
    TableWriter rows({"epochs_of", "epochs", "offset", "weight"});
    for (const auto& [name, profile] : named)
        for (std::int64_t offset = -OffsetProfile::reach;
             profile.epochs > 0 && offset <= OffsetProfile::reach; ++offset)
            rows.addRow({name, QString::number(profile.epochs), QString::number(offset),
                         formatNumber(profile.at(offset))});
    return rows.bytes();
}

} // namespace nightscore
