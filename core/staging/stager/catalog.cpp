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
    model.priorElsewhere = model.prior;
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

/// On the leads of other labs, the shipped models call too much quiet wake R, and find too little N3.
constexpr StagePrior shippedPriorElsewhere{2.3, 1, 1, 1.3, 0.8};

constexpr QLatin1String panelWithFile("panel+");

const Smoother* smootherNamed(const QString& head) {
    const auto found =
        std::ranges::find_if(smoothers(), [&](const Smoother& one) { return head == one.name; });
    return found == smoothers().end() ? nullptr : &*found;
}

Result<Model> openAlone(const QString& head, const QString& path) {
    const Smoother* smoother = smootherNamed(head);
    const QString shipped = smoother != nullptr ? "none" : head.isEmpty() ? defaultHead : head;
    ASSIGN_OR_RETURN(Model model,
                     readModel(path.isEmpty() ? sharedDataPath("models/" + shipped + ".safetensors") : path));
    if (!head.isEmpty() && smoother == nullptr && model.head != head)
        return failIn(model.path, Tr::tr("it holds the head %1, not %2").arg(model.head, head));
    model.isShipped = path.isEmpty();
    if (model.isShipped)
        model.priorElsewhere = shippedPriorElsewhere;
    if (smoother != nullptr) {
        model.smoother = smoother;
        model.head = head;
    }
    return model;
}

Result<Model> openPublished(const PublishedModel& published, const QString& head,
                            const ModelLibrary& library) {
    if (!head.isEmpty() && smootherNamed(head) == nullptr)
        return fail(Tr::tr("%1 has no heads. Only a smoother goes with it.").arg(published.title),
                    Error::Kind::usage);
    const AddedModel added = library.open(published);
    RETURN_IF_ERROR(added.network);
    // Ours still judges which leads are EEG.
    ASSIGN_OR_RETURN(Model model, openAlone({}, {}));
    model.panel = {.hasOwn = false, .published = {added}, .smoother = smootherNamed(head)};
    return model;
}

Result<Model> openPanel(const QString& head, const QString& ownPath, const ModelLibrary& library) {
    Panel panel{.smoother = smootherNamed(head)};
    const QString ownHead = panel.smoother != nullptr ? QString() : head;
    const bool takesLabs = ownHead.isEmpty() && ownPath.isEmpty();
    Result<Model> model = openAlone(ownHead, takesLabs ? library.pathOf(ModelLibrary::labsName) : ownPath);
    if (!model && takesLabs) {
        panel.warnings += Tr::tr("%1 did not vote: %2").arg(ModelLibrary::labsName, model.error().message);
        model = openAlone({}, {});
    }
    RETURN_IF_ERROR(model);
    for (const PublishedModel& published : publishedModels())
        if (!library.pathOf(published.name).isEmpty())
            panel.published.push_back(library.open(published));
    model->panel = std::move(panel);
    return model;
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

Result<Model> openModel(const QString& head, const QString& choice, const ModelLibrary& library) {
    if (!head.isEmpty() && !headNames().contains(head))
        return fail(Tr::tr("There is no head '%1'. Choose from %2.").arg(head, headNames().join(", ")),
                    Error::Kind::usage);
    if (const PublishedModel* published = publishedModelNamed(choice))
        return openPublished(*published, head, library);
    if (choice.startsWith(panelWithFile))
        return openPanel(head, choice.sliced(panelWithFile.size()), library);
    if (choice == panelName || (choice.isEmpty() && head.isEmpty()))
        return openPanel(head, {}, library);
    return openAlone(head, choice);
}

QString panelChoiceWith(const QString& path) {
    return path.isEmpty() ? panelName : panelWithFile + path;
}

QString absoluteChoice(const QString& choice) {
    if (choice.isEmpty() || choice == panelName || publishedModelNamed(choice) != nullptr)
        return choice;
    if (choice.startsWith(panelWithFile))
        return panelChoiceWith(QFileInfo(choice.sliced(panelWithFile.size())).absoluteFilePath());
    return QFileInfo(choice).absoluteFilePath();
}

} // namespace nightscore
