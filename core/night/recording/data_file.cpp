#include "core/night/recording/data_file.h"

#include "core/base/system/system.h"
#include "core/night/recording/header.h"

#include <QFileInfo>

namespace nightscore {

Result<> DataFile::open(const QString& path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return fail(Tr::tr("it is not a file"));
    file_.close();
    file_.setFileName(path);
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return fail(file_.errorString());
    return {};
}

void DataFile::hold(QByteArray bytes) {
    heldAsOf_ = writtenAt();
    held_ = std::move(bytes);
}

std::int64_t DataFile::readAt(std::int64_t position, std::span<char> bytes) const {
    if (!held_)
        return os::readAt(file_.handle(), position, bytes);
    const QByteArray part = held_->mid(position, std::ssize(bytes));
    std::ranges::copy(part, bytes.begin());
    return part.size();
}

QDateTime DataFile::writtenAt() const {
    if (held_)
        return heldAsOf_;
    // QFile keeps its times from the last look, and looks again only for the size.
    std::ignore = file_.size();
    return file_.fileTime(QFile::FileModificationTime);
}

Result<QByteArray> DataFile::start() const {
    QByteArray bytes(Header::mostBytes, Qt::Uninitialized);
    const std::int64_t count = readAt(0, bytes);
    if (count < 0)
        return fail(qt_error_string());
    bytes.resize(count);
    return bytes;
}

Result<> DataFile::read(std::int64_t position, std::span<char> bytes) const {
    const std::int64_t count = readAt(position, bytes);
    if (count < 0)
        return fail(qt_error_string());
    if (count < std::ssize(bytes))
        return fail(Tr::tr("it has been cut short since it was opened"));
    return {};
}

} // namespace nightscore
