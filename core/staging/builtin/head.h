#pragma once

#include "core/staging/builtin/layers.h"

#include <memory>

namespace nightscore::builtin {

inline constexpr Index embeddingWidth = 128;

/// Stretches of one length among some columns.
struct Windows {
    /// In order.
    std::vector<Index> starts;
    Index length = 0;

    /// So many, one after another.
    static Windows inARow(Index count, Index length);
    Index count() const { return std::ssize(starts); }
    /// Their columns, one window after another.
    Matrix gather(const Columns& columns) const;
};

/// The weights that one attention gave its sources.
struct Attention {
    /// What a row of the weights stands for: an epoch of the window, an epoch of the column's own segment, or
    /// a segment.
    enum class Layout : std::uint8_t { window, segment, summaries };

    int layer = 0;
    const char* stream = "";
    Layout layout = Layout::window;
    Index segmentLength = 0;
    /// For each attention head, sources × epochs.
    std::vector<Matrix> weights;
};

/// All of it has a column for each epoch of each window.
struct HeadOutput {
    Matrix embeddings;
    std::map<std::string, Eigen::RowVectorXf> traces;
    std::vector<Attention> attention;
};

enum class Reach : std::uint8_t { epoch, window, night };

/// A head of core/staging/torch/heads, forwards only.
class Head {
public:
    virtual ~Head() = default;

    /// Null for settings that are out of range.
    static std::shared_ptr<const Head> of(const model::Json& settings, Weights& weights);

    virtual Reach reach() const { return Reach::window; }
    virtual HeadOutput forward(const Columns& embeddings, const Windows& windows,
                               bool keepsAttention) const = 0;
    /// Null unless it is random attention.
    virtual std::shared_ptr<const Head> drawnAgain(std::uint64_t /*seed*/) const { return nullptr; }
};

/// Reads a model's settings, and notes whether they are all in the range that LibTorch's side allows.
class HeadSettings {
public:
    explicit HeadSettings(const model::Json& values) : values_(values) {}

    /// `lowest` where it is out of range.
    int count(const char* name, int lowest, int highest);
    float number(const char* name, double lowest, double highest);
    /// Whether it is the second of the two.
    bool choice(const char* name, const char* usual, const char* other);
    bool fit() const { return fit_; }

private:
    const model::Json& values_;
    bool fit_ = true;
};

std::shared_ptr<const Head> transformerHead(HeadSettings& settings, Weights& weights);
std::shared_ptr<const Head> rgFlowHead(HeadSettings& settings, Weights& weights);
std::shared_ptr<const Head> hmhaHead(HeadSettings& settings, Weights& weights);

} // namespace nightscore::builtin
