#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/base/common/table.h"
#include "core/staging/stager/panel.h"

namespace nightscore::cli {

namespace {

/// Whose models a command changes.
struct LibraryOptions {
    bool forAllUsers = false;
    QString folder;

    void declare(Arguments& arguments) {
        arguments.flag("--all-users", forAllUsers,
                       "Those of all users of this installation. It needs an administrator");
        arguments.option("--folder", folder, "Those in this folder, as for a package");
    }

    ModelLibrary library() const {
        if (!folder.isEmpty())
            return ModelLibrary(folder);
        return forAllUsers ? ModelLibrary(ModelLibrary::folderOfAllUsers()) : ModelLibrary();
    }
};

Result<> tellOfAdded(const ModelLibrary& library, const Result<QStringList>& names) {
    RETURN_IF_ERROR(names);
    for (const QString& name : *names) {
        const PublishedModel* published = publishedModelNamed(name);
        if (published == nullptr) {
            say(QString("Added %1. It takes the place of %2 in the panel.").arg(name, defaultHead));
            continue;
        }
        say(QString("Added %1, by %2, under the licence %3.")
                .arg(name, published->makers, published->licence));
        if (const QStringList missing = library.open(*published).missingFiles; !missing.isEmpty())
            warn({QString("%1 cannot use every signal without %2.").arg(name, missing.join(", "))});
    }
    return {};
}

class ModelsList final : public Command {
    void declare(Arguments& arguments) override {
        whose_.declare(arguments);
        output_.declareWithJson(arguments);
    }

    /// The status and the version.
    static QStringList stateOf(const PublishedModel& published, const ModelLibrary& library) {
        if (library.pathOf(published.name).isEmpty())
            return {"not added", ""};
        const AddedModel added = library.open(published);
        if (!added.network)
            return {"damaged", ""};
        return {added.missingFiles.isEmpty() ? "added" : "partly added", added.version};
    }

    Result<> run() override {
        const ModelLibrary library = whose_.library();
        const QStringList headings{"name",    "status",    "version",     "file", "makers",
                                   "licence", "home_page", "description", "gain"};
        std::vector<QStringList> rows;
        for (const PublishedModel& published : publishedModels())
            rows.push_back(QStringList{published.name} + stateOf(published, library) +
                           QStringList{library.pathOf(published.name), published.makers, published.licence,
                                       published.homePage, published.description, published.gain});
        if (const QString path = library.pathOf(ModelLibrary::labsName); !path.isEmpty()) {
            const Result<Model> own = openModel({}, path);
            rows.push_back({ModelLibrary::labsName, own ? "added" : "damaged", own ? own->version : "", path,
                            "", "", "", "The lab's own model.", ""});
        }
        TableWriter table(headings);
        Json entries = Json::array();
        for (const QStringList& row : rows) {
            table.addRow(row);
            Json& entry = entries.emplace_back();
            for (qsizetype column = 0; column < headings.size(); ++column)
                entry[headings[column].toStdString()] = row[column];
        }
        const bool asJson = output_.json || output_.path.endsWith(".json", Qt::CaseInsensitive);
        return deliver(output_.path, asJson ? jsonText(entries) : table.bytes());
    }

    LibraryOptions whose_;
    OutputOptions output_;
};

class ModelsAdd final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required(
            "PATH", paths_,
            "The makers' files, a folder to search such as an installed YASA, or a lab's own .safetensors");
        whose_.declare(arguments);
    }

    Result<> run() override {
        return tellOfAdded(whose_.library(), whose_.library().add(paths_, consoleProgress()));
    }

    QStringList paths_;
    LibraryOptions whose_;
};

class ModelsGet final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("NAME", name_, "robustsleepnet or yasa; both by default");
        arguments.option("--from", mirror_,
                         "The address of a folder that holds the files, in place of the makers'; as in the "
                         "window by default");
        whose_.declare(arguments);
    }

    Result<> run() override {
        const ModelLibrary library = whose_.library();
        return tellOfAdded(library,
                           library.get(name_.isEmpty() ? QStringList() : QStringList{name_},
                                       mirror_.isEmpty() ? savedMirror() : mirror_, consoleProgress()));
    }

    QString name_, mirror_;
    LibraryOptions whose_;
};

class ModelsRemove final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("NAME", name_, "robustsleepnet, yasa or lab");
        whose_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(whose_.library().remove(name_));
        const bool staysForAll = !whose_.library().pathOf(name_).isEmpty();
        say(QString(staysForAll ? "Removed your copy of %1. That of all users stays in use." : "Removed %1.")
                .arg(name_));
        return {};
    }

    QString name_;
    LibraryOptions whose_;
};

template <class Kind>
CommandPointer makeModelsCommand() {
    return std::make_unique<Kind>();
}

} // namespace

std::span<const CommandEntry> modelCommands() {
    static constexpr std::array table{
        CommandEntry{"models list", "What each model is, whose it is, and whether it has been added",
                     makeModelsCommand<ModelsList>},
        CommandEntry{"models add", "Add models from their files", makeModelsCommand<ModelsAdd>},
        CommandEntry{"models get", "Download the published models, and add them",
                     makeModelsCommand<ModelsGet>},
        CommandEntry{"models remove", "Remove a model", makeModelsCommand<ModelsRemove>}};
    return table;
}

} // namespace nightscore::cli
