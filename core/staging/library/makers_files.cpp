#include "core/staging/library/makers_files.h"

#include "core/base/common/files.h"
#include "core/base/common/settings_file.h"
#include "core/staging/library/download.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QUrl>

namespace nightscore {

namespace {

constexpr const char* mirrorKey = "models_mirror";

QByteArray sha256Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QStringList publishedFileNames() {
    QStringList names;
    for (const PublishedModel& published : publishedModels())
        for (const PublishedFile& file : published.files)
            names += file.name;
    return names;
}

tl::unexpected<Error> refuseAsAltered(const QString& path) {
    return failIn(
        path,
        Tr::tr("it is cut short or altered: its SHA-256 is not that of the file that its makers published"));
}

/// Empty for a file that has neither the bytes nor the name of a published one. Its size mostly tells.
Result<std::optional<MakersFile>> readIfPublished(const QFileInfo& found) {
    for (const PublishedModel& published : publishedModels())
        for (const PublishedFile& file : published.files) {
            if (found.size() != file.bytes)
                continue;
            ASSIGN_OR_RETURN(QByteArray bytes, readTextFile(found.filePath()));
            if (sha256Of(bytes) == file.sha256)
                return MakersFile{.model = &published, .file = &file, .bytes = std::move(bytes)};
        }
    static const QStringList names = publishedFileNames();
    if (names.contains(found.fileName()))
        return refuseAsAltered(found.filePath());
    return std::nullopt;
}

Result<std::vector<MakersFile>> makersFilesInFolder(const QString& folder, const Progress& progress) {
    constexpr int mostFiles = 500'000;
    std::map<const PublishedFile*, MakersFile> found;
    std::vector<Error> refusals;
    QDirIterator walk(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    for (int seen = 0; walk.hasNext(); ++seen) {
        RETURN_IF_ERROR(progress.check());
        if (seen == mostFiles)
            return failIn(
                folder,
                Tr::tr("it holds more than the limit of %1 files. Choose a folder within it").arg(mostFiles));
        auto file = readIfPublished(walk.nextFileInfo());
        if (!file)
            refusals.push_back(file.error());
        else if (*file)
            found.try_emplace((*file)->file, **file);
    }
    // The makers' own repository holds several models of one name, of which one is meant.
    for (const Error& refusal : refusals)
        if (std::ranges::none_of(found, [&](const auto& good) {
                return QFileInfo(refusal.file).fileName() == good.first->name;
            }))
            return tl::make_unexpected(refusal);
    if (found.empty())
        return failIn(folder, Tr::tr("it holds no file of a model that Nightscore knows. Those are %1")
                                  .arg(publishedFileNames().join(", ")));
    std::vector<MakersFile> files;
    files.reserve(found.size());
    for (auto& [file, read] : found)
        files.push_back(std::move(read));
    return files;
}

} // namespace

Result<std::vector<MakersFile>> makersFilesAt(const QString& path, const Progress& progress) {
    if (QFileInfo(path).isDir())
        return makersFilesInFolder(path, progress);
    if (!QFileInfo(path).isFile())
        return failIn(path, Tr::tr("there is no such file or folder"));
    ASSIGN_OR_RETURN(std::optional<MakersFile> found, readIfPublished(QFileInfo(path)));
    if (!found)
        return failIn(path, Tr::tr("it is no file of a model that Nightscore knows. Those are %1")
                                .arg(publishedFileNames().join(", ")));
    return std::vector{std::move(*found)};
}

Result<std::vector<MakersFile>> downloadMakersFiles(std::span<const PublishedModel* const> models,
                                                    const QString& mirror, const Progress& progress) {
    std::vector<MakersFile> files;
    double total = 0;
    for (const PublishedModel* published : models)
        for (const PublishedFile& file : published->files) {
            files.push_back({.model = published, .file = &file});
            total += double(file.bytes);
        }
    double done = 0;
    for (MakersFile& wanted : files) {
        const QString address = wanted.model->addressOf(*wanted.file, mirror.trimmed());
        const double from = std::exchange(done, done + double(wanted.file->bytes) / total);
        ASSIGN_OR_RETURN(wanted.bytes, download(address, wanted.file->bytes, progress.part(from, done)));
        if (sha256Of(wanted.bytes) != wanted.file->sha256)
            return refuseAsAltered(QUrl(address).toDisplayString());
    }
    return files;
}

QString savedMirror() {
    return SettingsFile().value(mirrorKey).toString();
}

void saveMirror(const QString& address) {
    SettingsFile().setValue(mirrorKey, address.trimmed());
}

} // namespace nightscore
