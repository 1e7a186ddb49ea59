#include "core/staging/training/adapt.h"

#include "core/base/common/files.h"

namespace nightscore {
namespace {

constexpr int leastSubjects = 4;
constexpr std::int64_t leastEpochs = 1500;

tl::unexpected<Error> tooLittle(qsizetype subjects, std::int64_t epochs) {
    return fail(
        Tr::tr(
            "Adapting needs at least %1 subjects and %2 reviewed epochs. Found: %3 subjects and %4 epochs.")
            .arg(leastSubjects)
            .arg(leastEpochs)
            .arg(subjects)
            .arg(epochs));
}

Result<Confusion> agreementOn(const Stager& stager, const Dataset& dataset, const QStringList& subjects,
                              const Progress& progress) {
    Evaluation evaluation;
    RETURN_IF_ERROR(evaluation.add(stager, dataset, subjects, false, {progress.stop}));
    return evaluation.confusion();
}

} // namespace

QString Adaptation::summary() const {
    const QString figures =
        Tr::tr("On %1 held-out subjects, κ went from %2 to %3, and accuracy from %4% to %5%.")
            .arg(heldOut.size())
            .arg(before.kappa().value_or(0), 0, 'f', 3)
            .arg(after.kappa().value_or(0), 0, 'f', 3)
            .arg(100 * before.accuracy().value_or(0), 0, 'f', 1)
            .arg(100 * after.accuracy().value_or(0), 0, 'f', 1);
    return figures + ' ' +
           (isBetter() ? Tr::tr("The adapted model is recommended.")
                       : Tr::tr("The adapted model is no better: keep the one you have."));
}

Json Adaptation::toJson() const {
    return {{"before", before.toJson()},
            {"after", after.toJson()},
            {"held_out_subjects", heldOut},
            {"recommended", isBetter()}};
}

Result<Adaptation> adaptModel(NnProcess& nn, const Model& base, const std::vector<NightSource>& sources,
                              DatasetOptions options, const QString& device, const Progress& progress) {
    RETURN_IF_ERROR(NnProcess::checkIsInstalled());
    if (base.smoother != nullptr)
        return fail(Tr::tr("A smoother has nothing to learn. Choose a trained head."), Error::Kind::usage);
    if (sources.empty())
        return tooLittle(0, 0);
    options.input = base.input;
    options.withBeta = base.head == "rgflow";
    ASSIGN_OR_RETURN(const Dataset dataset, Dataset::load(sources, options, progress.part(0, 0.3)));
    const QStringList subjects = dataset.subjects();
    std::int64_t epochs = 0;
    for (const Dataset::Night& night : dataset.nights())
        epochs += std::ssize(night.stages) - std::ranges::count(night.stages, Stage::unscored);
    if (subjects.size() < leastSubjects || epochs < leastEpochs)
        return tooLittle(subjects.size(), epochs);

    Adaptation adaptation{.heldOut = splitSubjects(subjects, 3).back()};
    if (withoutSubjects(adaptation.heldOut, base.subjects) != adaptation.heldOut)
        progress.note(
            Tr::tr("The model has already learned from some of the held-out subjects, which flatters it."));
    TrainingPlan plan{base.settings, device, defaultWorkFolder(), base};
    // Small steps, and few, so that the model keeps what it knows.
    plan.settings.update(
        {{"passes", 6}, {"min_steps", 120}, {"learning_rate", 5e-4}, {"attention_learning_rate", 3e-4}});
    ASSIGN_OR_RETURN(adaptation.model, trainModel(nn, dataset, withoutSubjects(subjects, adaptation.heldOut),
                                                  plan, progress.part(0.3, 1)));

    QTemporaryFile trial;
    if (!trial.open())
        return failIn(QDir::tempPath(), trial.errorString());
    RETURN_IF_ERROR(saveModel(trial.fileName(), adaptation.model));
    ASSIGN_OR_RETURN(const Model adapted, openModel({}, trial.fileName()));
    ASSIGN_OR_RETURN(adaptation.before,
                     agreementOn({nn, base, {device}}, dataset, adaptation.heldOut, progress));
    ASSIGN_OR_RETURN(adaptation.after,
                     agreementOn({nn, adapted, {device}}, dataset, adaptation.heldOut, progress));
    adaptation.model.provenance["adaptation"] = adaptation.toJson();
    return adaptation;
}

Result<> saveAdapted(const QString& path, const Adaptation& adaptation) {
    for (const char* head : trainedHeads)
        if (isSameFile(path, sharedDataPath(QString("models/%1.safetensors").arg(head))))
            return failIn(path, Tr::tr("a shipped model is never replaced. Choose another name"));
    return saveModel(path, adaptation.model);
}

} // namespace nightscore
