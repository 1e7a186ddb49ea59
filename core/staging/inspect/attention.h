#pragma once

#include "core/base/common/result.h"
#include "core/staging/stager/staging.h"

namespace nightscore {

struct AttentionSource {
    /// One epoch, or a segment that was read as one summary.
    EpochRange epochs;
    float weight = 0;
};

/// What `epoch` drew on, by one attention head or by their mean. Empty if it was not staged.
std::vector<AttentionSource> sourcesOf(const AttentionMap& map, Epoch epoch,
                                       std::optional<std::int64_t> attentionHead = {});

/// Counts from 0 here, and from 1 for users. What is left empty means the last layer, its first stream and
/// the mean over heads.
struct AttentionChoice {
    std::optional<std::int64_t> layer;
    QString stream;
    std::optional<std::int64_t> attentionHead;
};

Result<const AttentionMap*> chooseAttention(const std::vector<AttentionMap>& maps,
                                            const AttentionChoice& choice = {});

/// CSV: `epoch`, `source_epoch`, `weight`, and how many epochs the source spans.
QByteArray attentionTable(const AttentionMap& map, std::optional<std::int64_t> attentionHead = {});

} // namespace nightscore
