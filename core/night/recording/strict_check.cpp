#include "core/night/recording/strict_check.h"

#include "core/base/system/system.h"
#include "core/night/recording/samples.h"
#include "core/night/recording/strict_findings.h"

#include <QSaveFile>

#ifdef NIGHTSCORE_HAS_EDFLIB
#include <edflib.h>
#endif

#include <memory>
#include <mutex>

namespace nightscore {
namespace {

#ifdef NIGHTSCORE_HAS_EDFLIB
constexpr bool hasEdflib = true;

/// Empty where it refuses the file. It has one code for nearly every cause.
std::optional<EdfCounts> countByEdflib(const QString& path) {
    // Opening and closing share a table among all threads.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    const auto read = std::make_unique<edf_hdr_struct>();
    if (edfopen_file_readonly(QFile::encodeName(path).constData(), read.get(), EDFLIB_READ_ALL_ANNOTATIONS) !=
        0)
        return {};
    edfclose_file(read->handle);
    return EdfCounts{.signalCount = read->edfsignals,
                     .records = read->datarecords_in_file,
                     .annotations = read->annotations_in_file};
}
#else
constexpr bool hasEdflib = false;

std::optional<EdfCounts> countByEdflib(const QString& /*path*/) {
    return {};
}
#endif

/// EDFlib refuses larger files, although they are legal.
bool fitsEdflib(const Header& header) {
    constexpr std::int64_t mostSignals = 640;
    constexpr std::int64_t mostSamplesInRecord = 5 << 20;
    return header.signalCount() <= mostSignals &&
           header.recordBytes / header.bytesPerSample <= mostSamplesInRecord;
}

/// EDFlib takes half a kilobyte for each text that ends in a list, also an empty one, and has no limit.
bool hasAffordableAnnotations(const DataFile& file, const Header& header) {
    constexpr std::int64_t mostTextEnds = 500'000;
    constexpr std::int64_t textEndsOfTimeStamp = 2;
    if (!header.isPlus())
        return true;
    const RecordingLayout layout{.header = header};
    const std::int64_t records =
        std::min(header.declaredRecords, (file.size() - header.headerBytes) / header.recordBytes);
    std::int64_t textEnds = 0;
    for (std::int64_t record = 0; record < records; ++record) {
        textEnds -= textEndsOfTimeStamp;
        for (const Channel& signal : header.annotationSignals)
            textEnds += storedBytesOf(file, layout, signal, record, header.recordBytes)
                            .value_or(QByteArray())
                            .count('\x14');
        if (textEnds > mostTextEnds)
            return false;
    }
    return true;
}

QString textOfCounts(const EdfCounts& counts) {
    return QString("%1, %2, %3").arg(counts.signalCount).arg(counts.records).arg(counts.annotations);
}

} // namespace

std::optional<Result<EdfCounts>> strictVerdictOn(const QString& path) {
    DataFile file;
    if (!hasEdflib || !file.open(path))
        return std::nullopt;
    const QByteArray start = file.start().value_or(QByteArray());
    if (!startsLikeEdf(start))
        return std::nullopt;
    QStringList repairs;
    const Result<Header> header = parseHeader(start, repairs);
    if (!header)
        return Result<EdfCounts>(tl::make_unexpected(header.error()));
    if (!fitsEdflib(*header) || !hasAffordableAnnotations(file, *header))
        return std::nullopt;
    if (const auto counts = countByEdflib(path))
        return Result<EdfCounts>(*counts);
    return Result<EdfCounts>(fail(strictFindingsOf(*header, start, file.size()).join("; ")));
}

QString strictVerdictText(const QString& path) {
    if (!hasEdflib)
        return Tr::tr("This build has no EDFlib, so the file was not checked strictly.");
    const auto verdict = strictVerdictOn(path);
    if (!verdict)
        return Tr::tr("EDFlib, a strict reader of EDF and BDF, has no verdict on this file.");
    if (verdict->has_value())
        return Tr::tr("EDFlib, a strict reader of EDF and BDF, accepts this file.");
    return Tr::tr(
               "EDFlib, a strict reader of EDF and BDF, refuses this file, and other programs may too: %1.")
        .arg(verdict->error().message);
}

Result<> checkReadsBack(QSaveFile& file, const EdfCounts& written) {
    // Qt 6.4 would commit although its last flush has failed.
    if (!file.flush())
        return failIn(file.fileName(), Tr::tr("it cannot be written: %1").arg(file.errorString()));
    // Until it is committed, the file may have no name at all.
    const auto verdict = strictVerdictOn(QString::fromStdString(os::pathOfOpenFile(file.handle())));
    if (!verdict)
        return {};
    if (!verdict->has_value())
        return failIn(
            file.fileName(),
            Tr::tr("it was not saved, since EDFlib cannot read it back: %1").arg(verdict->error().message));
    if (const EdfCounts& read = verdict->value(); read != written)
        return failIn(file.fileName(), Tr::tr("it was not saved, since EDFlib counts other signals, records "
                                              "and annotations (%1) than were written (%2)")
                                           .arg(textOfCounts(read), textOfCounts(written)));
    return {};
}

} // namespace nightscore
