#include "core/lab/packs/pack_file.h"

#include "core/base/common/propagate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QtEndian>

namespace nightscore {
namespace {

constexpr QByteArrayView packMark = "Nightscore case pack ";
constexpr int packVersion = 2;
constexpr qint64 mostIndexBytes = 64 << 20;
constexpr qint64 hashBytes = 32;
constexpr std::size_t mostFiles = 3;

QByteArray sha256Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

tl::unexpected<Error> packIsDamaged() {
    return fail(Tr::tr("the pack is damaged or cut short"));
}

tl::unexpected<Error> cannotWrite(const QSaveFile& file) {
    return failIn(file.fileName(), Tr::tr("it cannot be written: %1").arg(file.errorString()));
}

/// Gives the bytes' hash. `target` may be null.
Result<QByteArray> copyBytes(QFile& source, qint64 bytes, QSaveFile* target, const Progress& progress) {
    constexpr qint64 blockBytes = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 left = bytes; left > 0;) {
        RETURN_IF_ERROR(progress.check());
        const QByteArray block = source.read(std::min(left, blockBytes));
        if (block.isEmpty())
            return failIn(source.fileName(), Tr::tr("it could not be read to its end"));
        if (target != nullptr && target->write(block) != block.size())
            return cannotWrite(*target);
        hash.addData(block);
        left -= block.size();
        progress.report(1 - double(left) / double(bytes));
    }
    return hash.result();
}

} // namespace

Result<> writePack(const QString& path, const PackedCase& packed, const QStringList& files,
                   const Progress& progress) {
    Json json{{"case", packed.toJson()}, {"files", Json::array()}};
    QList<qint64> sizes;
    for (const QString& file : files) {
        const QFileInfo info(file);
        const QString name = sizes.isEmpty() ? packed.owner.path : info.fileName();
        if (!isPlainFileName(name))
            return failIn(file, Tr::tr("not every system can store a file of that name. Rename it"));
        sizes += info.size();
        json["files"].push_back({{"name", name}, {"bytes", sizes.back()}});
    }
    const QByteArray index = cborOf(json);
    if (index.size() > mostIndexBytes)
        return failIn(path, Tr::tr("the case's scorings are larger than the limit of 64 MiB for a pack"));
    QByteArray length(sizeof(quint64), '\0');
    qToBigEndian(quint64(index.size()), length.data());
    const QByteArray head =
        packMark.toByteArray() + QByteArray::number(packVersion) + '\n' + length + index + sha256Of(index);

    QSaveFile pack(path);
    if (!pack.open(QIODevice::WriteOnly) || pack.write(head) != head.size())
        return cannotWrite(pack);
    for (qsizetype i = 0; i < files.size(); ++i) {
        QFile source(files[i]);
        if (!source.open(QIODevice::ReadOnly))
            return failIn(files[i], source.errorString());
        ASSIGN_OR_RETURN(const QByteArray hash, copyBytes(source, sizes[i], &pack, progress));
        if (pack.write(hash) != hash.size())
            return cannotWrite(pack);
    }
    if (!pack.flush() || !pack.commit())
        return cannotWrite(pack);
    return {};
}

bool startsLikePack(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(packMark.size()) == packMark;
}

Result<QByteArray> PackReader::readIndex() {
    constexpr qint64 longestVersion = 10;
    if (!file_.open(QIODevice::ReadOnly))
        return fail(file_.errorString());
    if (file_.read(packMark.size()) != packMark)
        return fail(Tr::tr("it is no case pack of Nightscore"));
    const int version = file_.readLine(longestVersion).trimmed().toInt();
    if (version > packVersion)
        return fail(
            Tr::tr(
                "a newer Nightscore wrote it (format %1, and this one reads up to %2). It was left untouched")
                .arg(version)
                .arg(packVersion));
    const QByteArray length = file_.read(sizeof(quint64));
    if (version < 1 || length.size() != sizeof(quint64))
        return packIsDamaged();
    const auto bytes = qFromBigEndian<quint64>(length.constData());
    if (bytes > quint64(file_.size()))
        return packIsDamaged();
    if (bytes > mostIndexBytes)
        return fail(Tr::tr("the case's scorings are larger than the limit of 64 MiB for a pack"));
    QByteArray index = file_.read(qint64(bytes));
    if (file_.read(hashBytes) != sha256Of(index))
        return packIsDamaged();
    return index;
}

Result<> PackReader::listFiles(const Json& files) {
    qint64 left = file_.size() - file_.pos();
    std::set<QString> names;
    for (const Json& file : files) {
        const Entry& entry = entries_.emplace_back(Entry{file.at("name").get<QString>(), file.at("bytes")});
        if (!isPlainFileName(entry.name) || !names.insert(entry.name.toCaseFolded()).second ||
            entries_.size() > mostFiles)
            return fail(Tr::tr("it names a file that a pack may not hold"));
        if (entry.bytes < 0 || entry.bytes > left - hashBytes)
            return packIsDamaged();
        left -= entry.bytes + hashBytes;
    }
    if (left != 0)
        return packIsDamaged();
    return {};
}

Result<PackedCase> PackReader::readCase() {
    const auto parse = [this](const QByteArray& index) -> Result<PackedCase> {
        try {
            const Json json = fromCbor<Json>(index).value_or(Json());
            RETURN_IF_ERROR(listFiles(json.at("files")));
            return PackedCase::fromJson(json.at("case"));
        } catch (const Json::exception&) {
            return fail(Tr::tr("it does not describe a case"));
        }
    };
    // Its damage is none of the database's, for which a backup would be offered.
    return readIndex().and_then(parse).map_error(
        [this](const Error& error) { return error.in(file_.fileName()).as(Error::Kind::failed); });
}

QStringList PackReader::fileNames() const {
    QStringList names;
    for (const Entry& entry : entries_)
        names += entry.name;
    return names;
}

Result<> PackReader::readFiles(const QString& folder, const Progress& progress) {
    for (const Entry& entry : entries_) {
        QSaveFile target(QDir(folder).filePath(entry.name));
        const bool isKept = !folder.isEmpty();
        if (isKept && !target.open(QIODevice::WriteOnly))
            return cannotWrite(target);
        ASSIGN_OR_RETURN(const QByteArray hash,
                         copyBytes(file_, entry.bytes, isKept ? &target : nullptr, progress));
        if (file_.read(hashBytes) != hash)
            return failIn(file_.fileName(), packIsDamaged().value().message);
        if (isKept && (!target.flush() || !target.commit()))
            return cannotWrite(target);
    }
    return {};
}

} // namespace nightscore
