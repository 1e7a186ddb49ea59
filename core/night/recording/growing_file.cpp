#include "core/night/recording/growing_file.h"

#include <QFileInfo>

#include <thread>

namespace nightscore {
namespace {

QString stampOf(const QStringList& files) {
    QString stamp;
    for (const QString& file : files)
        if (const QFileInfo info(file); info.exists())
            stamp += QString("%1 %2 ").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch());
    return stamp;
}

bool isCounted(const Recording& recording) {
    return recording.header().declaredRecords == recording.recordCount();
}

} // namespace

Result<std::shared_ptr<const Recording>> GrowingFile::awaitFirstEpoch(const QString& path,
                                                                      const Progress& progress) {
    // The recorder may not have made the file yet, or written all of its header.
    constexpr std::chrono::seconds untilRefused(5);
    for (auto readAt = Clock::now();; std::this_thread::sleep_for(betweenLooks)) {
        RETURN_IF_ERROR(progress.check());
        auto recording = Recording::openGrowing(path);
        if (!recording) {
            if (recording.error().kind == Error::Kind::usage || Clock::now() - readAt > untilRefused)
                return recording;
            continue;
        }
        readAt = Clock::now();
        if ((*recording)->channels().empty())
            return failIn(path, Tr::tr("it holds no signals"));
        if ((*recording)->epochCount() > 0)
            return recording;
    }
}

GrowingFile::GrowingFile(std::shared_ptr<const Recording> recording, std::optional<Time> patience,
                         Clock::time_point now)
    : recording_(std::move(recording)), patience_(patience), quietSince_(now) {}

GrowingFile::Look GrowingFile::look(Clock::time_point now) {
    // A share may keep a file's size and time for a while, until the file is opened.
    constexpr std::chrono::seconds betweenReadings(2);
    if (const QString stamp = stampOf(recording_->files());
        trouble_ || stamp != stamp_ || now - readAt_ >= betweenReadings) {
        stamp_ = stamp;
        readAt_ = now;
        auto read = Recording::openGrowing(recording_->path(), recording_.get());
        // Time in which it could not be seen says nothing of its recorder.
        if (std::exchange(trouble_, errorIn(read)))
            quietSince_ = now;
        if (read)
            take(std::move(*read), now);
    }
    if (trouble_)
        return {.state = trouble_->kind == Error::Kind::conflict ? State::replaced : State::away,
                .recording = recording_,
                .trouble = trouble_->message};
    const auto quiet = now - quietSince_;
    if (isClosed_ || quiet > patience_.value_or(usualPatience()))
        return {.state = State::ended, .recording = recording_};
    const bool isPaused =
        quiet > std::chrono::seconds(10) + 2 * fromSeconds(recording_->header().recordSeconds);
    return {.state = isPaused ? State::paused : State::growing, .recording = recording_};
}

void GrowingFile::take(std::shared_ptr<const Recording> recording, Clock::time_point now) {
    if (recording->recordCount() > recording_->recordCount()) {
        hasGrown_ = true;
        isClosed_ = false;
        quietSince_ = now;
    }
    if (recording_->header().declaredRecords <= 0 && recording_->recordCount() > 1 && isCounted(*recording))
        isClosed_ = true;
    recording_ = std::move(recording);
}

/// Where the recorder does not close the file, only its silence tells the end from a pause.
Time GrowingFile::usualPatience() const {
    using namespace std::chrono_literals;
    const Header& header = recording_->header();
    // Longer than the time between two naps.
    if (header.declaredRecords <= 0 && !header.isBrainVision())
        return 3h;
    const bool looksFinished = !hasGrown_ && (isCounted(*recording_) || header.isBrainVision());
    return looksFinished ? 5s + 2 * fromSeconds(header.recordSeconds) : Time(15min);
}

} // namespace nightscore
