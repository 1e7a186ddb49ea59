#include "core/base/common/faults.h"

#include "core/base/common/files.h"

#include <QDateTime>
#include <QDir>

#include <mutex>
#include <typeinfo>

namespace nightscore {

QString faultLogPath() {
    return userDataPath("faults.log");
}

void logFault(const char* what, std::int64_t code) {
    constexpr qint64 maxBytes = 256 << 10;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const QString path = faultLogPath();
    QDir().mkpath(QFileInfo(path).path());
    if (QFileInfo(path).size() >= maxBytes) {
        QFile::remove(path + ".1");
        QFile::rename(path, path + ".1");
    }
    QByteArrayList fields{QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toUtf8(), NIGHTSCORE_VERSION,
                          what};
    if (code != 0)
        fields += "code " + QByteArray::number(qint64{code});
    if (QFile file(path); file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
        file.write(fields.join('\t') + '\n');
}

tl::unexpected<Error> failByException(const std::exception& exception) {
    logFault(QByteArray("exception ").append(typeid(exception).name()).constData());
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr)
        return fail(Tr::tr("The work stopped because the computer ran out of memory."));
    return fail(Tr::tr("The work stopped on a fault in Nightscore: %1").arg(exception.what()));
}

} // namespace nightscore
