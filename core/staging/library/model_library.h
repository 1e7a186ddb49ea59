#pragma once

#include "core/base/common/files.h"
#include "core/staging/library/makers_files.h"

namespace nightscore {

/// A published model as it has been added.
struct AddedModel {
    QString name;
    /// The start of the weights' checksum. Empty where it is damaged.
    QString version;
    /// The makers' files that have not been added.
    QStringList missingFiles;
    Result<std::shared_ptr<const PublishedNetwork>> network;
};

/// The models that have been added, each as one file in our own format. A change is made whole or not at all.
class ModelLibrary {
public:
    /// A lab's own model file goes by this name.
    static constexpr const char* labsName = "lab";

    /// The user's own, with those of all users behind it.
    ModelLibrary() : ModelLibrary(userDataPath("models"), folderOfAllUsers()) {}
    /// Only `folder` is changed.
    explicit ModelLibrary(QString folder, QString behind = {})
        : folder_(std::move(folder)), behind_(std::move(behind)) {}

    static QString folderOfAllUsers() { return sharedDataPath("added-models"); }

    /// Empty where it has not been added.
    QString pathOf(const QString& name) const;
    bool canRemove(const QString& name) const { return QFileInfo::exists(ownPathOf(name)); }
    /// Of those that have been added, the lab's own first.
    QStringList names() const;
    /// Slow enough for a job.
    AddedModel open(const PublishedModel& published) const;

    /// Each path is a makers' file, a folder that holds some, or a lab's own model. Gives the names of the
    /// models.
    Result<QStringList> add(const QStringList& paths, const Progress& progress = {}) const;
    /// Downloads the named ones, or else all, and adds them.
    Result<QStringList> get(const QStringList& wanted, const QString& mirror,
                            const Progress& progress = {}) const;
    Result<> remove(const QString& name) const;

private:
    using Contents = std::map<QString, QByteArray>;

    QString ownPathOf(const QString& name) const { return folder_ + '/' + name + ".safetensors"; }
    Contents convert(const std::vector<MakersFile>& files) const;
    Result<QStringList> store(const Contents& contents, const Progress& progress) const;

    QString folder_;
    QString behind_;
};

} // namespace nightscore
