// The part of Recording that tells one night from another.

#include "core/night/recording/recording.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSet>

namespace nightscore {
namespace {

constexpr std::int64_t sampledRecords = 32;
constexpr std::size_t sampledChannels = 16;
constexpr std::int64_t sampledBytes = 1024;
constexpr std::int64_t openingRecords = 4;

bool isConstant(QByteArrayView samples, int bytesPerSample) {
    return samples.size() <= bytesPerSample ||
           std::ranges::equal(samples.sliced(bytesPerSample), samples.chopped(bytesPerSample));
}

QString hexOf(const QCryptographicHash& hash) {
    return QString::fromLatin1(hash.result().toHex());
}

tl::unexpected<Error> overwritten() {
    return fail(Tr::tr("it has been overwritten since it was opened, so it no longer holds this night"));
}

} // namespace

struct Recording::Sampling {
    QString hash;
    /// Under a quarter of the sampled bytes are in stretches that move, and that differ from the others.
    bool isMostlyFlat = false;
};

Result<QByteArray> Recording::signalHeaders() const {
    QByteArray bytes;
    if (header_.isBrainVision()) {
        for (const Channel& channel : channels())
            bytes += QStringList{channel.label,
                                 channel.unit,
                                 QString::number(channel.gain, 'g', 12),
                                 QString::number(channel.rateHz, 'g', 12),
                                 {}}
                         .join('\n')
                         .toUtf8();
        return bytes;
    }
    bytes.resize(header_.headerBytes - Header::fixedBytes);
    RETURN_IF_ERROR(readBytes(Header::fixedBytes, bytes));
    return bytes;
}

Result<Recording::Sampling> Recording::sampleRecords(std::int64_t among) const {
    ASSIGN_OR_RETURN(const QByteArray headers, signalHeaders());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(headers);
    hash.addData(QByteArray::number(qint64{among}));

    QSet<QByteArray> seen;
    qsizetype allBytes = 0;
    qsizetype tellingBytes = 0;
    const std::int64_t count = std::min(sampledRecords, among);
    for (std::int64_t i = 0; i < count; ++i) {
        for (std::size_t c = 0; c < channels().size(); c += channels().size() / sampledChannels + 1) {
            ASSIGN_OR_RETURN(const QByteArray bytes, bytesOf(channels()[c], i * among / count, sampledBytes));
            hash.addData(bytes);
            allBytes += bytes.size();
            if (!isConstant(bytes, header_.bytesPerSample) && !seen.contains(bytes))
                tellingBytes += bytes.size();
            seen.insert(bytes);
        }
    }
    return Sampling{.hash = hexOf(hash), .isMostlyFlat = 4 * tellingBytes < allBytes};
}

Result<QString> Recording::hashEverySample(const Progress& progress) const {
    constexpr std::int64_t blockBytes = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(fingerprints_.sampled.toLatin1());
    QByteArray block;
    const auto addBytes = [&](std::int64_t start, std::int64_t count) -> Result<> {
        for (std::int64_t done = 0; done < count; done += blockBytes) {
            RETURN_IF_ERROR(progress.check());
            block.resize(std::min(blockBytes, count - done));
            RETURN_IF_ERROR(readBytes(start + done, block));
            hash.addData(block);
        }
        return {};
    };
    if (header_.isBrainVision()) {
        RETURN_IF_ERROR(addBytes(0, recordCount_ * std::ssize(channels()) * header_.bytesPerSample));
        return hexOf(hash);
    }
    for (std::int64_t record = 0; record < recordCount_; ++record)
        for (const Channel& channel : channels())
            RETURN_IF_ERROR(
                addBytes(header_.headerBytes + record * header_.recordBytes + channel.firstByteInRecord,
                         channel.samplesPerRecord * header_.bytesPerSample));
    return hexOf(hash);
}

Result<> Recording::computeFingerprints(const Progress& progress) {
    ASSIGN_OR_RETURN(const Sampling night, sampleRecords(recordCount_));
    ASSIGN_OR_RETURN(const Sampling opening, sampleRecords(std::min(openingRecords, recordCount_)));
    fingerprints_ = {.sampled = night.hash,
                     .identity = night.hash,
                     .opening = opening.hash,
                     .isOpeningFlat = opening.isMostlyFlat};
    if (night.isMostlyFlat) {
        ASSIGN_OR_RETURN(fingerprints_.identity, hashEverySample(progress));
    }
    return {};
}

Result<> Recording::checkHoldsSameSamples() const {
    const std::scoped_lock lock(changeMutex_);
    // QFile keeps its times from the last look, and looks again only for the size.
    std::ignore = file_.size();
    const QDateTime writtenAt = file_.fileTime(QFile::FileModificationTime);
    if (writtenAt == verifiedAt_)
        return {};
    ASSIGN_OR_RETURN(const Sampling night, sampleRecords(recordCount_));
    if (night.hash != fingerprints_.sampled)
        return overwritten();
    if (night.isMostlyFlat && hashEverySample({}) != fingerprints_.identity)
        return overwritten();
    verifiedAt_ = writtenAt;
    return {};
}

Result<> Recording::checkIsUnchanged() const {
    RETURN_IF_ERROR(checkHoldsSameSamples().map_error(naming(path_)));
    // Another file may have taken its name, while the open one reads on as before.
    const QFileInfo named(file_.fileName());
    const QFileInfo header(path_);
    const bool hasNewHeader = header_.isBrainVision() && header.lastModified() != headerWrittenAt_;
    if (const std::scoped_lock lock(changeMutex_);
        !named.exists() || !header.exists() || (named.lastModified() == verifiedAt_ && !hasNewHeader))
        return {};
    ASSIGN_OR_RETURN(const auto now, open(path_));
    const bool hasGrown = now->fingerprints_.opening == fingerprints_.opening && now->span() > span();
    if (now->identity() != identity() && !hasGrown)
        return Result<>(overwritten()).map_error(naming(path_));
    return {};
}

} // namespace nightscore
