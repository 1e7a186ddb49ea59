#pragma once

#include "core/night/joining/pieces.h"
#include "core/night/recording/edf_records.h"

namespace nightscore {

/// One channel of a joined night, from the pieces that have it.
class JoinedSignal {
public:
    /// In the order in which they first occur. Refuses a channel whose rate or unit changes from piece to
    /// piece.
    static Result<std::vector<JoinedSignal>> allOf(const std::vector<Piece>& pieces);

    const Channel& channel() const { return sources_.front().channel; }
    /// Whether every piece stores it in the same steps, which fit into so many bytes.
    bool fitsUnchanged(int bytesPerSample) const;
    /// Where it does not, its steps are chosen from its lowest and highest value, which takes a pass over it.
    Result<EdfSignal> prepare(int bytesPerSample, Time recordLength, const Progress& progress);

    /// The times at which some piece holds it.
    std::vector<TimeRange> recorded() const;
    /// As stored. What no piece holds is zero.
    Result<QByteArray> bytesOf(TimeRange range) const;

private:
    struct Source {
        Piece piece;
        Channel channel;
    };

    QStringList limitsOfSteps() const;
    Result<QStringList> limitsOfValues(const Progress& progress) const;

    std::vector<Source> sources_;
    int bytesPerSample_ = 2;
    bool isCopied_ = true;
    /// physical = gain · digital + offset
    double gain_ = 1;
    double offset_ = 0;
};

/// The stretches that were recorded, in the night's time.
std::vector<TimeRange> stretchesOf(const Piece& piece);

} // namespace nightscore
