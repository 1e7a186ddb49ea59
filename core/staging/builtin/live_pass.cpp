#include "core/staging/builtin/live_pass.h"

#include "core/base/common/thinned.h"

#include <bitset>
#include <deque>

namespace nightscore::builtin {
namespace {

/// The epochs that a night is scaled on, as far as it has come: those within half an hour of sustained sleep
/// or, until there is some, the last half hour.
class ScalingRows {
public:
    void add(const Eigen::VectorXf& row) {
        waiting_.push_back(row);
        if (sinceSleep_ < halfAnHour) {
            for (Eigen::VectorXf& near : waiting_)
                taken_.add(std::move(near));
            waiting_.clear();
        } else if (std::ssize(waiting_) > halfAnHour + std::ssize(asleep_)) {
            waiting_.pop_front();
        }
    }

    void noteStage(bool isAsleep) {
        constexpr std::size_t sustained = 9;
        asleep_ <<= 1;
        asleep_[0] = isAsleep;
        sinceSleep_ = asleep_.count() >= sustained ? 0 : std::min(halfAnHour, sinceSleep_ + 1);
    }

    std::vector<float> scale(const Encoder& encoder) const {
        const auto scaleOf = [&](const auto& rows, Index step) {
            Matrix raw(encoder.rawWidth(), std::ssize(rows));
            for (Index column = 0; column < raw.cols(); ++column)
                raw.col(column) = rows[column];
            return encoder.scaleOf(raw, step);
        };
        return taken_.added() > 0 ? scaleOf(taken_.values(), taken_.step()) : scaleOf(waiting_, 1);
    }

private:
    static constexpr Index halfAnHour = 60;

    Thinned<Eigen::VectorXf> taken_;
    std::deque<Eigen::VectorXf> waiting_;
    /// Of the last five minutes.
    std::bitset<10> asleep_;
    Index sinceSleep_ = halfAnHour;
};

class WindowedPass final : public LivePass {
public:
    WindowedPass(const Encoder& encoder, const Classifier& classifier, Index window)
        : encoder_(encoder), classifier_(classifier), latest_(Matrix::Zero(encoder.rawWidth(), window)) {}

    std::array<float, stages> next(std::span<const float> row) override {
        assert(std::ssize(row) == latest_.rows());
        std::shift_left(latest_.data(), latest_.data() + latest_.size(), latest_.rows());
        latest_.rightCols(1) = matrixOf(row, latest_.rows());
        length_ = std::min(length_ + 1, latest_.cols());
        scaling_.add(latest_.rightCols(1));
        // The whole window anew, so that it is all on one scale.
        const Matrix embeddings = encoder_.embed(latest_.rightCols(length_), scaling_.scale(encoder_));
        const HeadOutput output = classifier_.head->forward(embeddings, Windows::inARow(1, length_), false);
        const Matrix shares = softmax(classifier_.output(output.embeddings.rightCols(1)));
        scaling_.noteStage(shares(0, 0) < shares.maxCoeff());
        std::array<float, stages> probabilities{};
        std::ranges::copy(valuesOf(shares), probabilities.begin());
        return probabilities;
    }

private:
    const Encoder& encoder_;
    const Classifier& classifier_;
    /// Its last `length_` columns are the latest epochs.
    Matrix latest_;
    Index length_ = 0;
    ScalingRows scaling_;
};

} // namespace

std::unique_ptr<LivePass> livePassOf(const Encoder& encoder, const Classifier& classifier, Index window) {
    return std::make_unique<WindowedPass>(encoder, classifier, window);
}

} // namespace nightscore::builtin
