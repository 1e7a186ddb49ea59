#include "core/night/privacy/anonymous_copy.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/night/exchange/labels.h"
#include "core/night/privacy/anonymous_header.h"
#include "core/night/recording/edf_writer.h"
#include "core/night/recording/folder.h"
#include "core/night/recording/strict_check.h"
#include "core/night/scoring/pap_setting.h"

#include <QSaveFile>

namespace nightscore {
namespace {

/// The standard label of a stage or a known event. Empty for anything else.
QString safeLabelOf(const QString& text) {
    if (const auto stage = stageAmongEvents(text))
        return "Sleep stage " + nameOf(*stage);
    const Event found = eventOfLabel(text);
    Event event{.type = found.type, .details = {.subtype = found.details.subtype}};
    switch (found.type) {
    case EventType::other:
    case EventType::ignored:
    case EventType::note:
    case EventType::bookmark: return {};
    case EventType::position: event.text = positionOfLabel(found.text).value_or(QString()); break;
    case EventType::pressure:
        if (const auto setting = PapSetting::parse(found.text))
            event.text =
                formatNumber(setting->inspiratory, 3) + (setting->expiratory == setting->inspiratory
                                                             ? QString()
                                                             : '/' + formatNumber(setting->expiratory, 3));
        break;
    default: break;
    }
    return labelOf(event);
}

QByteArray signedSeconds(Time time) {
    return (time < Time{} ? "-" : "+") + formatSeconds(std::chrono::abs(time)).toLatin1();
}

/// The marks in a time-stamped annotation list of EDF+.
constexpr char listDurationMark = '\x15';
constexpr char listTextEnd = '\x14';

/// Writes the records with the same samples, and with the safe annotations wherever they find room.
class RecordCopier {
public:
    RecordCopier(const Recording& recording, const std::map<QString, QString>& channelLabels)
        : recording_(recording), header_(recording.header()),
          // Time stamps that count from a distant day would tell the date.
          shift_(std::chrono::duration_cast<std::chrono::days>(recording.firstRecordOffset())) {
        std::map<QString, QString> safeLabels;
        for (const Annotation& annotation : recording.annotations()) {
            const auto [label, isNew] = safeLabels.try_emplace(annotation.text);
            if (isNew)
                label->second = safeLabelOf(annotation.text);
            if (label->second.isEmpty())
                continue;
            QByteArray list = signedSeconds(annotation.onset + recording.firstRecordOffset() - shift_);
            if (annotation.duration > Time{})
                list += listDurationMark + formatSeconds(annotation.duration).toLatin1();
            list += listTextEnd + label->second.toUtf8();
            if (const auto channel = channelLabels.find(annotation.channel); channel != channelLabels.end())
                list += "@@" + channel->second.toUtf8();
            lists_.push_back(list + listTextEnd + '\0');
        }
    }

    std::int64_t annotationCount() const { return std::ssize(lists_); }

    /// How many samples the first annotation signal needs beyond its own. Standard labels may be longer than
    /// those that they replace.
    Result<std::int64_t> extraSamplesNeeded(const Progress& progress) {
        for (std::int64_t extra = 0;; extra = 2 * extra + 16) {
            next_ = 0;
            bool stampsFit = true;
            for (std::int64_t record = 0; record < recording_.recordCount(); ++record) {
                RETURN_IF_ERROR(progress.check());
                for (const Channel& signal : header_.annotationSignals) {
                    ASSIGN_OR_RETURN(const QByteArray block, nextBlock(signal, record, extra));
                    stampsFit = stampsFit && block.size() == roomOf(signal, extra);
                }
            }
            if (stampsFit && next_ == lists_.size())
                return extra;
        }
    }

    Result<> write(QSaveFile& file, std::int64_t extraSamples, const Progress& progress) {
        next_ = 0;
        for (std::int64_t record = 0; record < recording_.recordCount(); ++record) {
            std::int64_t copied = 0;
            for (const Channel& signal : header_.annotationSignals) {
                RETURN_IF_ERROR(copySamples(file, record, copied, signal.firstByteInRecord, progress));
                ASSIGN_OR_RETURN(const QByteArray block, nextBlock(signal, record, extraSamples));
                RETURN_IF_ERROR(writeTo(file, block));
                copied = signal.firstByteInRecord + roomOf(signal, 0);
            }
            RETURN_IF_ERROR(copySamples(file, record, copied, header_.recordBytes, progress));
            if (record % 256 == 0)
                progress.report(double(record) / double(recording_.recordCount()));
        }
        return progress.check();
    }

    static tl::unexpected<Error> unwritable(const QSaveFile& file) {
        return failIn(file.fileName(), Tr::tr("it cannot be written: %1").arg(file.errorString()));
    }

    static Result<> writeTo(QSaveFile& file, const QByteArray& bytes) {
        return file.write(bytes) == bytes.size() ? Result<>() : unwritable(file);
    }

private:
    bool keepsTime(const Channel& signal) const { return &signal == &header_.annotationSignals.front(); }

    std::int64_t roomOf(const Channel& signal, std::int64_t extraSamples) const {
        return (signal.samplesPerRecord + (keepsTime(signal) ? extraSamples : 0)) * header_.bytesPerSample;
    }

    /// The record's time stamp, and as many of the remaining annotations as fit.
    Result<QByteArray> nextBlock(const Channel& signal, std::int64_t record, std::int64_t extraSamples) {
        QByteArray block;
        if (keepsTime(signal)) {
            QByteArray stored(roomOf(signal, 0), Qt::Uninitialized);
            RETURN_IF_ERROR(recording_.readStored(record, signal.firstByteInRecord, stored));
            if (const auto stamp = parseAnnotations(stored).recordStart)
                block = signedSeconds(*stamp - shift_) + listTextEnd + listTextEnd + '\0';
        }
        const std::int64_t room = roomOf(signal, extraSamples);
        while (next_ < lists_.size() && block.size() + lists_[next_].size() <= room)
            block += lists_[next_++];
        return block.leftJustified(room, '\0');
    }

    Result<> copySamples(QSaveFile& file, std::int64_t record, std::int64_t from, std::int64_t to,
                         const Progress& progress) {
        constexpr std::int64_t blockBytes = 1 << 20;
        for (std::int64_t position = from; position < to; position += blockBytes) {
            RETURN_IF_ERROR(progress.check());
            samples_.resize(std::min(blockBytes, to - position));
            RETURN_IF_ERROR(recording_.readStored(record, position, samples_));
            RETURN_IF_ERROR(writeTo(file, samples_));
        }
        return {};
    }

    const Recording& recording_;
    const Header& header_;
    Time shift_;
    /// One for each annotation that is kept.
    std::vector<QByteArray> lists_;
    std::size_t next_ = 0;
    QByteArray samples_;
};

Result<> checkMayBeCopy(const QString& path, const QString& copyPath) {
    if (isSameFile(path, copyPath))
        return failIn(copyPath, Tr::tr("the copy would replace its original. Choose another name"));
    return checkIsNoRecording(copyPath);
}

/// A copy keeps the faults of its original's signals, so EDFlib need read it only if it reads that as we do.
Result<> checkIsAsStrict(QSaveFile& copy, const Recording& original, std::int64_t annotationsKept) {
    const auto verdict = strictVerdictOn(original.path());
    if (!verdict || !verdict->has_value())
        return {};
    EdfCounts written = verdict->value();
    if (original.header().isPlus()) {
        // It takes an annotation signal whose label is misspelt for one of samples.
        if (written.signalCount != std::ssize(original.channels()))
            return {};
        written.annotations = annotationsKept;
    }
    return checkReadsBack(copy, written);
}

QString numberedCopy(const QDir& folder, int number, const char* extension) {
    return folder.filePath(QString("recording-%1").arg(number, 4, 10, QChar('0')) + extension);
}

} // namespace

Result<QStringList> writeAnonymousCopy(const QString& path, const QString& copyPath,
                                       const Progress& progress) {
    RETURN_IF_ERROR(checkMayBeCopy(path, copyPath));
    ASSIGN_OR_RETURN(const auto recording, Recording::open(path, progress.part(0, 0.1)));
    if (!recording->header().isEdf())
        return failIn(
            path,
            Tr::tr("only EDF and BDF files can be copied anonymously. Make EDF of it first, with join"));
    ASSIGN_OR_RETURN(AnonymousHeader header, anonymousHeaderOf(*recording, 0));
    RecordCopier copier(*recording, header.labels);
    ASSIGN_OR_RETURN(const std::int64_t extraSamples, copier.extraSamplesNeeded(progress));
    if (extraSamples > 0) {
        ASSIGN_OR_RETURN(header, anonymousHeaderOf(*recording, extraSamples));
    }

    QSaveFile file(copyPath);
    if (!file.open(QIODevice::WriteOnly))
        return RecordCopier::unwritable(file);
    RETURN_IF_ERROR(RecordCopier::writeTo(file, header.bytes));
    RETURN_IF_ERROR(copier.write(file, extraSamples, progress.part(0.1, 1)));
    RETURN_IF_ERROR(checkIsAsStrict(file, *recording, copier.annotationCount()));
    RETURN_IF_ERROR(progress.check());
    RETURN_IF_ERROR(recording->checkIsUnchanged());
    RETURN_IF_ERROR(checkMayBeCopy(path, copyPath));
    // Qt 6.4 commits although its last flush has failed.
    if (!file.flush() || !file.commit())
        return RecordCopier::unwritable(file);
    progress.report(1);

    QStringList warnings = header.warnings;
    if (const std::int64_t leftOut = std::ssize(recording->annotations()) - copier.annotationCount();
        leftOut > 0)
        warnings +=
            Tr::tr("Annotations that are no known stage or event, and were left out: %1.").arg(leftOut);
    return warnings;
}

Result<AnonymousFolder> writeAnonymousFolder(const QString& folder, const QString& copyFolder,
                                             const Progress& progress) {
    if (isSameFile(folder, copyFolder))
        return failIn(copyFolder,
                      Tr::tr("the copies would lie among their originals. Choose another folder"));
    ASSIGN_OR_RETURN(const FolderContent content, listFolder(folder));
    QStringList failures;
    for (const FolderContent::Unread& unread : content.unread) {
        if (unread.isFailure)
            failures += unread.message();
        else
            progress.note(unread.message());
    }
    QStringList paths = content.recordings + content.hypnograms;
    paths.removeIf([&](const QString& path) { return isSameFile(QFileInfo(path).path(), copyFolder); });
    paths.sort();
    if (paths.isEmpty() && failures.isEmpty())
        return failIn(folder, Tr::tr("it holds no EDF or BDF file"));
    if (!QDir().mkpath(copyFolder))
        return failIn(copyFolder, Tr::tr("the folder cannot be written"));

    AnonymousFolder done;
    int number = 1;
    const auto copyOne = [&](const QString& path) -> Result<> {
        while (QFileInfo::exists(numberedCopy(copyFolder, number, ".edf")) ||
               QFileInfo::exists(numberedCopy(copyFolder, number, ".bdf")))
            ++number;
        const QString copy =
            numberedCopy(copyFolder, number, path.endsWith(".bdf", Qt::CaseInsensitive) ? ".bdf" : ".edf");
        ASSIGN_OR_RETURN(const QStringList warnings, writeAnonymousCopy(path, copy, {progress.stop}));
        for (const QString& warning : warnings)
            progress.note(copy + ": " + warning);
        done.pairs.push_back({.original = path, .copy = copy});
        return {};
    };
    ASSIGN_OR_RETURN(done.tally, tallyEach(paths, progress, copyOne));
    done.tally.failures += failures;
    return done;
}

} // namespace nightscore
