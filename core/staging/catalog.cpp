#include "core/staging/catalog.h"

#include "core/base/files.h"
#include "core/wire/model_file.h"

namespace nightscore {
namespace {

Result<Model> readModel(const QString& path) {
    const auto file = wire::readModelFile(toPath(path));
    if (!file)
        return failIn(path,
                      Tr::tr("this model cannot be used: %1").arg(QString::fromStdString(file.error())));
    try {
        const Json& provenance = file->provenance;
        const StagePrior prior = provenance.value("stage_prior", evenPrior);
        if (!isUsable(prior))
            return failIn(path, Tr::tr("this model cannot be used: its provenance is damaged"));
        return Model{QFileInfo(path).absoluteFilePath(),
                     file->settings.at("head"),
                     QString::fromStdString(wire::checksumOf(file->weights)).left(8),
                     inputOfEncoder(file->settings.at("encoder")),
                     nullptr,
                     file->transitions,
                     provenance.value("familiar", std::optional<FamiliarRange>()),
                     provenance.value("subjects", QStringList()),
                     file->settings,
                     prior};
    } catch (const Json::exception&) {
        return failIn(path, Tr::tr("this model cannot be used: its provenance is damaged"));
    }
}

} // namespace

bool isUsable(const StagePrior& prior) {
    return std::ranges::all_of(prior, [](double factor) { return factor >= 0.1 && factor <= 10; });
}

QStringList headNames() {
    QStringList names(trainedHeads.begin(), trainedHeads.end());
    for (const Smoother& smoother : smoothers())
        names += smoother.name;
    return names;
}

Result<Model> openModel(const QString& head, const QString& path) {
    if (!head.isEmpty() && !headNames().contains(head))
        return fail(Tr::tr("There is no head '%1'. Choose from %2.").arg(head, headNames().join(", ")),
                    Error::Kind::usage);
    const auto smoother =
        std::ranges::find_if(smoothers(), [&](const Smoother& one) { return head == one.name; });
    const bool smooths = smoother != smoothers().end();
    const QString wanted = smooths ? "none" : head;
    const QString shipped =
        sharedDataPath("models/" + (wanted.isEmpty() ? defaultHead : wanted) + ".safetensors");
    ASSIGN_OR_RETURN(Model model, readModel(path.isEmpty() ? shipped : path));
    if (!wanted.isEmpty() && model.head != wanted)
        return failIn(model.path, Tr::tr("it holds the head %1, not %2").arg(model.head, wanted));
    if (smooths) {
        model.smoother = &*smoother;
        model.head = head;
    }
    return model;
}

} // namespace nightscore
