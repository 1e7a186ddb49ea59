#pragma once

#include "core/base/common/result.h"

#include <QDateTime>
#include <QFile>

#include <span>

namespace nightscore {

/// The file with a recording's samples. It is read at a position, so any thread may read. Errors do not name
/// it.
class DataFile {
public:
    /// In place of the one that is open.
    Result<> open(const QString& path);
    /// These bytes stand for the open file from now on, as it was when it was read.
    void hold(QByteArray bytes);

    QString path() const { return file_.fileName(); }
    /// These two are for one thread at a time.
    std::int64_t size() const { return held_ ? held_->size() : file_.size(); }
    QDateTime writtenAt() const;

    /// Its first bytes: as many as the longest header of EDF has, or all.
    Result<QByteArray> start() const;
    Result<> read(std::int64_t position, std::span<char> bytes) const;

private:
    std::int64_t readAt(std::int64_t position, std::span<char> bytes) const;

    QFile file_;
    std::optional<QByteArray> held_;
    QDateTime heldAsOf_;
};

} // namespace nightscore
