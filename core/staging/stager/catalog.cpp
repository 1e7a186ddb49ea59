#include "core/staging/stager/catalog.h"

#include "core/base/common/files.h"
#include "core/staging/builtin/own_network.h"
#include "core/staging/model/model_file.h"

namespace nightscore {
namespace {

/// Throws where a field has the wrong type.
Result<Model> modelOf(const model::ModelFile& file, const QString& path) {
    const Json& provenance = file.provenance;
    Model model{.path = QFileInfo(path).absoluteFilePath(),
                .head = file.settings.at("head"),
                .version = QString::fromStdString(model::checksumOf(file.weights)).left(8),
                .input = inputOfEncoder(file.settings.at("encoder")),
                .transitions = file.transitions,
                .familiar = provenance.value("familiar", std::optional<FamiliarRange>()),
                .subjects = provenance.value("subjects", QStringList()),
                .settings = file.settings,
                .prior = provenance.value("stage_prior", evenPrior),
                .inputs = model::inputsIn(file.settings)};
    if (!isUsable(model.prior))
        return failIn(path, Tr::tr("this model cannot be used: its provenance is damaged"));
    model::Inputs unused = measurableInputs(model.input);
    for (const model::Input& input : model.inputs)
        if (std::erase(unused, input) == 0)
            return failIn(path,
                          Tr::tr("this model cannot be used: it takes %1 of the %2 twice, or this "
                                 "version does not measure that")
                              .arg(QString::fromStdString(input.name), QString::fromStdString(input.role)));
    model.network = OwnNetwork::of(file);
    const CompanionSet read = companionsAmong(model.inputs);
    if (read.contains(Companion::eog) && !read.contains(Companion::chin)) {
        ASSIGN_OR_RETURN(model.advice, RAdvice::shipped());
    }
    return model;
}

Result<Model> readModel(const QString& path) {
    const auto file = model::readModelFile(toPath(path));
    if (!file)
        return failIn(path,
                      Tr::tr("this model cannot be used: %1").arg(QString::fromStdString(file.error())));
    try {
        return modelOf(*file, path);
    } catch (const Json::exception&) {
        return failIn(path, Tr::tr("this model cannot be used: its provenance is damaged"));
    }
}

} // namespace

bool isUsable(const StagePrior& prior) {
    return std::ranges::all_of(prior, [](double factor) { return factor >= 0.1 && factor <= 10; });
}

CompanionSet Model::companions() const {
    CompanionSet read = companionsAmong(inputs);
    if (advice)
        read.insert(Companion::chin);
    return read;
}

QStringList headNames() {
    QStringList names(trainedHeads.begin(), trainedHeads.end());
    for (const Smoother& smoother : smoothers())
        names += smoother.name;
    return names;
}

bool needsHelper(const QString& head) {
    return head != defaultHead && head != "none" &&
           std::ranges::find(trainedHeads, head) != trainedHeads.end();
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
    model.isShipped = path.isEmpty();
    if (smooths) {
        model.smoother = &*smoother;
        model.head = head;
    }
    return model;
}

} // namespace nightscore
