#pragma once

#include "core/night/recording/header.h"

/// The text files of a BrainVision recording: its header (.vhdr) and its markers (.vmrk).
namespace nightscore {

struct BrainVisionHeader {
    /// Without the start, which the markers give, and without the samples' places in the data file.
    Header header;
    /// All of one channel comes before the next. Else the channels alternate, sample by sample.
    bool isVectorized = false;
    /// A V-Amp stores one channel more than its header (.ahdr) lists.
    int unlistedChannels = 0;
    QString dataPath;
    /// Empty where there is none.
    QString markerPath;
};

struct BrainVisionMarker {
    QString text;
    /// In samples, from 0.
    std::int64_t position = 0;
    /// In samples; 0 for a moment.
    std::int64_t length = 0;
    /// From 1; 0 for all channels.
    std::int64_t channelNumber = 0;
    /// The recorder was started here, at `clock` if that is valid.
    bool startsSegment = false;
    QDateTime clock;
};

bool startsLikeBrainVisionHeader(QByteArrayView bytes);
/// A header or a marker file.
bool startsLikeBrainVision(QByteArrayView bytes);

Result<BrainVisionHeader> readBrainVisionHeader(const QString& path, QStringList& warnings);
/// By position.
Result<std::vector<BrainVisionMarker>> readBrainVisionMarkers(const QString& path, QStringList& warnings);

/// The header, in the same folder, whose data or markers the file holds.
std::optional<QString> brainVisionHeaderOf(const QString& path);

} // namespace nightscore
