#include "core/night/recording/replay.h"

#include "core/base/common/files.h"
#include "core/night/recording/brainvision.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <thread>

namespace nightscore {
namespace {

/// Where EDF's header has the count of its records.
constexpr qint64 recordCountPlace = 236;
constexpr int recordCountWidth = 8;

/// The files of a replay, as the source's format has them.
class ReplayFiles {
public:
    ReplayFiles(const Recording& source, const QString& target)
        : source_(source), target_(target),
          data_(source.header().isBrainVision() ? besideTarget(".eeg") : target) {}

    Result<> begin() {
        const bool isBrainVision = source_.header().isBrainVision();
        if (target_.endsWith(".vhdr", Qt::CaseInsensitive) != isBrainVision)
            return failIn(target_, Tr::tr("a replay keeps the format of its recording, so its name must too"),
                          Error::Kind::usage);
        for (const QString& path :
             {target_, data_.fileName(), isBrainVision ? besideTarget(".vmrk") : target_})
            if (QFileInfo::exists(path))
                return failIn(path, Tr::tr("it exists, and a replay replaces no file"));
        if (!data_.open(QIODevice::ReadWrite | QIODevice::NewOnly | QIODevice::Unbuffered))
            return failIn(data_.fileName(), data_.errorString());
        if (isBrainVision) {
            if (source_.files().size() > 2)
                RETURN_IF_ERROR(copyText(source_.files().back(), besideTarget(".vmrk"), {}));
            return copyText(source_.path(), target_, {});
        }
        ASSIGN_OR_RETURN(QByteArray header, source_.storedHeader());
        return write(header.replace(recordCountPlace, recordCountWidth,
                                    QByteArray("-1").leftJustified(recordCountWidth)));
    }

    Result<> growTo(std::int64_t records) {
        constexpr std::int64_t bytesAtOnce = 1 << 20;
        const std::int64_t recordBytes = source_.header().recordBytes;
        while (written_ < records) {
            const std::int64_t count = std::min(records - written_, bytesAtOnce / recordBytes + 1);
            QByteArray bytes(count * recordBytes, Qt::Uninitialized);
            RETURN_IF_ERROR(source_.readStored(written_, 0, bytes));
            RETURN_IF_ERROR(write(bytes));
            written_ += count;
        }
        return {};
    }

    Result<> close() {
        if (source_.header().isBrainVision())
            return copyText(source_.path(), target_, QString("\r\nDataPoints=%1").arg(written_));
        data_.seek(recordCountPlace);
        return write(QByteArray::number(qint64{written_}).leftJustified(recordCountWidth));
    }

private:
    QString besideTarget(const char* ending) const {
        const QFileInfo info(target_);
        return info.dir().filePath(info.completeBaseName() + ending);
    }

    Result<> write(const QByteArray& bytes) {
        if (data_.write(bytes) != bytes.size())
            return failIn(data_.fileName(), data_.errorString());
        return {};
    }

    /// A header or a marker file, with the replay's own names, and `count` in place of the source's.
    Result<> copyText(const QString& from, const QString& to, const QString& count) const {
        const auto line = [](const char* key) {
            return QRegularExpression(QString(R"(^[ \t]*%1[ \t]*=[^\r\n]*)").arg(key),
                                      QRegularExpression::CaseInsensitiveOption |
                                          QRegularExpression::MultilineOption);
        };
        const auto nameOf = [this](const char* ending) {
            return QString::fromLatin1(QFileInfo(besideTarget(ending)).fileName().toUtf8());
        };
        ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(from));
        // As Latin-1, every byte stays what it is.
        QString text = QString::fromLatin1(bytes).remove(line("DataPoints"));
        text.replace(line("DataFile"), "DataFile=" + nameOf(".eeg") + count);
        text.replace(line("MarkerFile"), "MarkerFile=" + nameOf(".vmrk"));
        return writeAtomically(to, text.toLatin1());
    }

    const Recording& source_;
    QString target_;
    QFile data_;
    std::int64_t written_ = 0;
};

/// In a gap, the recorder pauses.
std::int64_t recordsUntil(const Recording& source, Time time) {
    if (time >= source.span())
        return source.recordCount();
    Time recorded = time;
    for (const TimeRange& gap : source.gaps())
        recorded -= std::clamp(time, gap.start, gap.end) - gap.start;
    return std::min(source.recordCount(), std::int64_t(toSeconds(recorded) / source.header().recordSeconds));
}

} // namespace

Result<> replayRecording(const Recording& source, const QString& target, const ReplayPace& pace,
                         const Progress& progress) {
    constexpr std::chrono::milliseconds betweenWrites(20);
    if (source.header().isBrainVision())
        RETURN_IF_ERROR(Recording::openGrowing(source.path()));
    if (source.channels().empty())
        return failIn(source.path(), Tr::tr("it holds no signals"));
    ReplayFiles files(source, target);
    RETURN_IF_ERROR(files.begin());
    for (const auto start = std::chrono::steady_clock::now(); progress.check();
         std::this_thread::sleep_for(betweenWrites)) {
        const double played = pace.speed * Seconds(std::chrono::steady_clock::now() - start).count();
        const std::int64_t due =
            recordsUntil(source, pace.atOnce + fromSeconds(std::min(played, toSeconds(maxSpan))));
        RETURN_IF_ERROR(files.growTo(due));
        if (due == source.recordCount())
            break;
        progress.report(double(due) / double(source.recordCount()));
    }
    RETURN_IF_ERROR(files.close());
    return progress.check();
}

} // namespace nightscore
