#include "core/night/recording/edf_writer.h"

#include "core/base/common/numbers.h"
#include "core/night/recording/brainvision.h"
#include "core/night/recording/edf_records.h"
#include "core/night/recording/oximeter_table.h"
#include "core/night/recording/recording.h"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>

namespace nightscore {
namespace {

constexpr int highestDigital = 32767;

QByteArray samplesOfSecond(const SignalToWrite& signal, std::int64_t second) {
    QByteArray bytes(qsizetype{2} * signal.rateHz, '\0');
    for (std::int64_t i = 0; i < signal.rateHz; ++i) {
        const double share =
            (signal.samples[second * signal.rateHz + i] - signal.lowest) / (signal.highest - signal.lowest);
        qToLittleEndian(qint16(std::lround((2 * std::clamp(share, 0.0, 1.0) - 1) * highestDigital)),
                        bytes.data() + 2 * i);
    }
    return bytes;
}

} // namespace

Result<QStringList> writeEdf(const QString& path, const EdfToWrite& content, const Progress& progress) {
    const std::int64_t count = content.channels.empty()
                                   ? std::max<std::int64_t>(1, std::ssize(content.annotations))
                                   : std::ssize(content.channels[0].samples) / content.channels[0].rateHz;
    if (count == 0)
        return failIn(path, Tr::tr("its signals are shorter than a second"));
    EdfRecords records{.start = content.start,
                       .patient = content.patient,
                       .equipment = content.equipment,
                       .annotations = content.annotations};
    const QString highest = QString::number(highestDigital);
    for (const SignalToWrite& signal : content.channels)
        records.channels.push_back(
            {.label = signal.label,
             .unit = signal.unit,
             .limits = {formatNumber(signal.lowest), formatNumber(signal.highest), '-' + highest, highest},
             .samplesPerRecord = signal.rateHz});
    for (std::int64_t second = 0; second < count; ++second)
        records.starts.emplace_back(std::chrono::seconds(second));
    records.samplesOf = [&content](std::int64_t second) {
        QByteArray bytes;
        for (const SignalToWrite& signal : content.channels)
            bytes += samplesOfSecond(signal, second);
        return bytes;
    };
    return writeEdfRecords(path, records, {.stop = progress.stop});
}

Result<> checkIsNoRecording(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(Header::mostBytes);
    QStringList warnings;
    const Result<Header> header = parseHeader(start, warnings);
    const bool isEdfRecording = header ? header->holdsSamples() : startsLikeEdf(start);
    if (isEdfRecording || startsLikeOximeterTable(start) || startsLikeBrainVision(start) ||
        brainVisionHeaderOf(path))
        return failIn(
            path, Tr::tr("it is a recording, and recordings are never overwritten. Choose another name."));
    if (start.startsWith("SQLite format 3"))
        return failIn(path, Tr::tr("it is a database, and no output replaces one. Choose another name."));
    return {};
}

} // namespace nightscore
