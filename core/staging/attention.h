#pragma once

#include "core/base/result.h"
#include "core/base/time.h"
#include "core/wire/bundle.h"

namespace nightscore {

struct AttentionSource {
    /// One epoch, or a segment that was read as one summary.
    EpochRange epochs;
    float weight = 0;
};

/// The weights of one layer's stream over a night. It grows with the night's length, not with its square.
struct AttentionMap {
    std::int64_t layer = 0;
    QString stream;
    /// How many rows one column stands for.
    std::int64_t span = 1;
    /// The epochs that were staged, in order.
    std::vector<Epoch> epochOfRow;
    std::vector<float> firstSource;
    /// heads × rows × columns
    wire::Array weights;

    std::int64_t headCount() const { return weights.shape[0]; }
    /// What `epoch` drew on, by one head or by the mean over heads. Empty if it was not staged.
    std::vector<AttentionSource> sourcesOf(Epoch epoch, std::optional<std::int64_t> head = {}) const;
};

/// Counts from 0 here, and from 1 for users. What is left empty means the last layer, its first stream and
/// the mean over heads.
struct AttentionChoice {
    std::optional<std::int64_t> layer;
    QString stream;
    std::optional<std::int64_t> head;
};

Result<const AttentionMap*> chooseAttention(const std::vector<AttentionMap>& maps,
                                            const AttentionChoice& choice = {});

/// CSV: `epoch`, `source_epoch`, `weight`, and how many epochs the source spans.
QByteArray attentionTable(const AttentionMap& map, std::optional<std::int64_t> head = {});

} // namespace nightscore
