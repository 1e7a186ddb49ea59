#include "core/night/recording/identity.h"

#include "core/night/recording/samples.h"

#include <QCryptographicHash>
#include <QSet>

namespace nightscore {
namespace {

constexpr std::int64_t sampledRecords = 32;
constexpr std::size_t sampledChannels = 16;
constexpr std::int64_t sampledBytes = 1024;

bool isConstant(QByteArrayView samples, int bytesPerSample) {
    return samples.size() <= bytesPerSample ||
           std::ranges::equal(samples.sliced(bytesPerSample), samples.chopped(bytesPerSample));
}

QString hexOf(const QCryptographicHash& hash) {
    return QString::fromLatin1(hash.result().toHex());
}

struct Sampling {
    QString hash;
    /// Under a quarter of the sampled bytes are in stretches that move, and that differ from the others.
    bool isMostlyFlat = false;
};

Result<QByteArray> storedSignalHeaders(const DataFile& file, const RecordingLayout& layout) {
    QByteArray bytes;
    if (layout.header.isBrainVision()) {
        for (const Channel& channel : layout.header.channels)
            bytes += QStringList{channel.label,
                                 channel.unit,
                                 QString::number(channel.gain, 'g', 12),
                                 QString::number(channel.rateHz, 'g', 12),
                                 {}}
                         .join('\n')
                         .toUtf8();
        return bytes;
    }
    bytes.resize(layout.header.headerBytes - Header::fixedBytes);
    RETURN_IF_ERROR(file.read(Header::fixedBytes, bytes));
    return bytes;
}

Result<Sampling> sampleRecords(const DataFile& file, const RecordingLayout& layout, std::int64_t among) {
    ASSIGN_OR_RETURN(const QByteArray headers, storedSignalHeaders(file, layout));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(headers);
    hash.addData(QByteArray::number(qint64{among}));

    const std::vector<Channel>& channels = layout.header.channels;
    QSet<QByteArray> seen;
    qsizetype allBytes = 0;
    qsizetype tellingBytes = 0;
    const std::int64_t count = std::min(sampledRecords, among);
    for (std::int64_t i = 0; i < count; ++i) {
        for (std::size_t c = 0; c < channels.size(); c += channels.size() / sampledChannels + 1) {
            ASSIGN_OR_RETURN(const QByteArray bytes,
                             storedBytesOf(file, layout, channels[c], i * among / count, sampledBytes));
            hash.addData(bytes);
            allBytes += bytes.size();
            if (!isConstant(bytes, layout.header.bytesPerSample) && !seen.contains(bytes))
                tellingBytes += bytes.size();
            seen.insert(bytes);
        }
    }
    return Sampling{.hash = hexOf(hash), .isMostlyFlat = 4 * tellingBytes < allBytes};
}

Result<QString> hashEverySample(const DataFile& file, const RecordingLayout& layout, const QString& sampled,
                                const Progress& progress) {
    constexpr std::int64_t blockBytes = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(sampled.toLatin1());
    QByteArray block;
    const auto addBytes = [&](std::int64_t start, std::int64_t count) -> Result<> {
        for (std::int64_t done = 0; done < count; done += blockBytes) {
            RETURN_IF_ERROR(progress.check());
            block.resize(std::min(blockBytes, count - done));
            RETURN_IF_ERROR(file.read(start + done, block));
            hash.addData(block);
        }
        return {};
    };
    if (layout.header.isBrainVision()) {
        RETURN_IF_ERROR(addBytes(0, layout.recordCount * std::ssize(layout.header.channels) *
                                        layout.header.bytesPerSample));
        return hexOf(hash);
    }
    for (std::int64_t record = 0; record < layout.recordCount; ++record)
        for (const Channel& channel : layout.header.channels)
            RETURN_IF_ERROR(addBytes(layout.positionOf(record, channel.firstByteInRecord),
                                     channel.samplesPerRecord * layout.header.bytesPerSample));
    return hexOf(hash);
}

} // namespace

Result<Fingerprints> fingerprintsOf(const DataFile& file, const RecordingLayout& layout,
                                    const Progress& progress) {
    ASSIGN_OR_RETURN(const Sampling night, sampleRecords(file, layout, layout.recordCount));
    ASSIGN_OR_RETURN(const Sampling opening,
                     sampleRecords(file, layout, std::min(openingRecords, layout.recordCount)));
    Fingerprints fingerprints{.sampled = night.hash,
                              .identity = night.hash,
                              .opening = opening.hash,
                              .isOpeningFlat = opening.isMostlyFlat};
    if (night.isMostlyFlat) {
        ASSIGN_OR_RETURN(fingerprints.identity, hashEverySample(file, layout, night.hash, progress));
    }
    return fingerprints;
}

Result<bool> holdsSameSamples(const DataFile& file, const RecordingLayout& layout,
                              const Fingerprints& known) {
    ASSIGN_OR_RETURN(const Sampling night, sampleRecords(file, layout, layout.recordCount));
    if (night.hash != known.sampled)
        return false;
    return !night.isMostlyFlat || hashEverySample(file, layout, night.hash, {}) == known.identity;
}

} // namespace nightscore
