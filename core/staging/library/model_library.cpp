#include "core/staging/library/model_library.h"

#include "core/base/common/json.h"
#include "core/staging/model/model_file.h"

#include <QSaveFile>

#include <list>

namespace nightscore {

namespace {

constexpr const char* storedFormat = "nightscore-published";
constexpr int storedVersion = 1;

QStringList publishedNames() {
    QStringList names;
    for (const PublishedModel& published : publishedModels())
        names += published.name;
    return names;
}

tl::unexpected<Error> refuseName(const QString& name, const QStringList& known) {
    return fail(Tr::tr("There is no model '%1'. Choose from %2.").arg(name, known.join(", ")),
                Error::Kind::usage);
}

/// Empty where it is missing, damaged or newer.
std::optional<model::Bundle> readStored(const QString& path) {
    auto stored = model::readBundle(toPath(path));
    if (!stored)
        return {};
    Json& fields = stored->fields;
    const bool isWhole = fields["format"] == storedFormat && fields["version"] == storedVersion &&
                         fields["checksum"] == model::checksumOf(stored->arrays);
    return isWhole ? std::optional(std::move(*stored)) : std::nullopt;
}

} // namespace

QString ModelLibrary::pathOf(const QString& name) const {
    if (canRemove(name))
        return ownPathOf(name);
    return behind_.isEmpty() ? QString() : ModelLibrary(behind_).pathOf(name);
}

QStringList ModelLibrary::names() const {
    QStringList added = QStringList{labsName} + publishedNames();
    added.removeIf([this](const QString& name) { return pathOf(name).isEmpty(); });
    return added;
}

AddedModel ModelLibrary::open(const PublishedModel& published) const {
    const QString path = pathOf(published.name);
    AddedModel added{.name = published.name};
    if (path.isEmpty()) {
        added.network =
            fail(Tr::tr("%1 has not been added. Add it under Stages > Models, or with the command models.")
                     .arg(published.title));
        return added;
    }
    const std::optional<model::Bundle> stored = readStored(path);
    added.network = stored ? published.open(*stored) : nullptr;
    if (!*added.network) {
        added.network = failIn(
            path, Tr::tr("it is damaged, or a newer version of Nightscore wrote it. Add the model again"));
        return added;
    }
    added.version = stored->fields.at("checksum").get<QString>().left(8);
    for (const PublishedFile& file : published.files)
        if (!stored->fields.contains(file.sha256))
            added.missingFiles += file.name;
    return added;
}

ModelLibrary::Contents ModelLibrary::convert(const std::vector<MakersFile>& files) const {
    std::map<QString, model::Bundle> bundles;
    for (const MakersFile& given : files) {
        const auto [entry, isNew] = bundles.try_emplace(given.model->name);
        // The parts that were added before stay.
        if (isNew)
            entry->second = readStored(pathOf(given.model->name)).value_or(model::Bundle());
        given.model->convert(given.bytes, given.file->part, entry->second);
        entry->second.fields[given.file->sha256] = given.file->name;
    }
    Contents contents;
    for (auto& [name, bundle] : bundles) {
        const PublishedModel& published = *publishedModelNamed(name);
        bundle.fields.update({{"format", storedFormat},
                              {"version", storedVersion},
                              {"makers", published.makers},
                              {"licence", published.licence},
                              {"checksum", model::checksumOf(bundle.arrays)}});
        contents[name] = QByteArray::fromStdString(model::encode(bundle));
    }
    return contents;
}

Result<QStringList> ModelLibrary::store(const Contents& contents, const Progress& progress) const {
    RETURN_IF_ERROR(progress.check());
    QDir().mkpath(folder_);
    const auto refuse = [](const QSaveFile& file) {
        return failIn(file.fileName(), Tr::tr("it cannot be written: %1").arg(file.errorString()));
    };
    // All are written before the first takes its place.
    std::list<QSaveFile> files;
    QStringList stored;
    for (const auto& [name, bytes] : contents) {
        QSaveFile& file = files.emplace_back(ownPathOf(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return refuse(file);
        stored += name;
    }
    for (QSaveFile& file : files)
        if (!file.commit())
            return refuse(file);
    return stored;
}

Result<QStringList> ModelLibrary::add(const QStringList& paths, const Progress& progress) const {
    std::vector<MakersFile> files;
    Contents contents;
    for (const QString& path : paths) {
        if (path.endsWith(".safetensors", Qt::CaseInsensitive)) {
            if (const auto own = model::readModelFile(toPath(path)); !own)
                return failIn(
                    path, Tr::tr("this model cannot be used: %1").arg(QString::fromStdString(own.error())));
            ASSIGN_OR_RETURN(contents[labsName], readTextFile(path));
            continue;
        }
        ASSIGN_OR_RETURN(const std::vector<MakersFile> found, makersFilesAt(path, progress));
        files.insert(files.end(), found.begin(), found.end());
    }
    contents.merge(convert(files));
    return store(contents, progress);
}

Result<QStringList> ModelLibrary::get(const QStringList& wanted, const QString& mirror,
                                      const Progress& progress) const {
    constexpr double downloadingPart = 0.9;
    for (const QString& name : wanted)
        if (publishedModelNamed(name) == nullptr)
            return refuseName(name, publishedNames());
    std::vector<const PublishedModel*> models;
    for (const PublishedModel& published : publishedModels())
        if (wanted.isEmpty() || wanted.contains(published.name))
            models.push_back(&published);
    ASSIGN_OR_RETURN(const std::vector<MakersFile> files,
                     downloadMakersFiles(models, mirror, progress.part(0, downloadingPart)));
    return store(convert(files), progress);
}

Result<> ModelLibrary::remove(const QString& name) const {
    if (const QStringList known = QStringList{labsName} + publishedNames(); !known.contains(name))
        return refuseName(name, known);
    if (pathOf(name).isEmpty())
        return fail(Tr::tr("%1 has not been added.").arg(name));
    if (!canRemove(name))
        return failIn(pathOf(name), Tr::tr("it was added for all users, so an administrator must remove it"));
    if (QFile file(ownPathOf(name)); !file.remove())
        return failIn(file.fileName(), file.errorString());
    return {};
}

} // namespace nightscore
