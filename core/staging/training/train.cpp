#include "core/staging/training/train.h"

#include "core/base/common/files.h"
#include "core/night/recording/edf_writer.h"

#include <QCryptographicHash>
#include <QLockFile>

namespace nightscore {
namespace {

/// Days of wake around the night would swamp the loss, so half an hour on each side is kept.
EpochRange rowsToLearnFrom(const Dataset::Night& night) {
    constexpr std::int64_t halfAnHour = 60;
    const EpochRange all{{}, night.stages.endEpoch()};
    const EpochRange sleep = sleepPeriodOf(night.stages).value_or(all);
    return {std::max(all.first, sleep.first - halfAnHour), std::min(all.end, sleep.end + halfAnHour)};
}

Json rowRangesOf(const Dataset& dataset, const QStringList& subjects, std::int64_t epochsPerSubject) {
    Json ranges = Json::array();
    QSet<QString> seen;
    for (const Dataset::Night& night : dataset.nights()) {
        if (!subjects.contains(night.subject) || (epochsPerSubject > 0 && seen.contains(night.subject)))
            continue;
        seen += night.subject;
        const EpochRange rows = rowsToLearnFrom(night);
        const std::int64_t count =
            epochsPerSubject > 0 ? std::min(epochsPerSubject, rows.count()) : rows.count();
        // Each subject gives another part of the night, so that all stages are seen.
        const std::int64_t skipped = (rows.count() - count) * (seen.size() % 8) / 7;
        ranges.push_back({night.firstRow + rows.first.index + skipped, count});
    }
    return ranges;
}

Json provenanceOf(const Dataset& dataset, const QStringList& subjects, const QStringList& validation,
                  const TrainingPlan& plan) {
    std::vector<Signature> signatures;
    for (const Dataset::Night& night : dataset.nights())
        if (subjects.contains(night.subject))
            signatures.push_back(night.signature);
    Json provenance{{"program", "Nightscore " NIGHTSCORE_VERSION},
                    {"nights", signatures.size()},
                    {"subjects", plan.initial ? plan.initial->subjects + subjects : subjects},
                    {"validation_subjects", validation},
                    {"stage_prior", plan.prior},
                    {"familiar", FamiliarRange::of(signatures)}};
    if (plan.initial)
        provenance["adapted_from"] = plan.initial->head + ' ' + plan.initial->version;
    return provenance;
}

void warnOfMissingStages(const Dataset& dataset, const QStringList& subjects, const Progress& progress) {
    constexpr std::int64_t fewEpochs = 50;
    for (const Stage stage : scoredStages) {
        std::int64_t count = 0;
        for (const Dataset::Night& night : dataset.nights())
            count += subjects.contains(night.subject) ? std::ranges::count(night.stages, stage) : 0;
        if (count == 0)
            progress.note(Tr::tr("Warning: the training nights have no %1, so the model cannot learn it.")
                              .arg(nameOf(stage)));
        else if (count < fewEpochs)
            progress.note(
                Tr::tr("Warning: the training nights have too little %1 to learn it well (epochs: %2).")
                    .arg(nameOf(stage))
                    .arg(count));
    }
}

Result<model::ModelFile> foldModel(NnProcess& nn, const Dataset& dataset, const QStringList& subjects,
                                   const TrainingPlan& plan, const QString& path, const Progress& progress) {
    if (auto finished = model::readModelFile(toPath(path)))
        return std::move(*finished);
    ASSIGN_OR_RETURN(auto model, trainModel(nn, dataset, subjects, plan, progress));
    RETURN_IF_ERROR(saveModel(path, model));
    return model;
}

} // namespace

Json settingsFor(const Dataset& dataset, const TrainingPlan& plan) {
    model::Inputs inputs = model::eegInputsOf(plan.settings.at("encoder"));
    std::ranges::copy(networkInputsOf(dataset.companions()), std::back_inserter(inputs));
    Json settings = plan.settings;
    settings["inputs"] = plan.initial ? plan.initial->inputs : inputs;
    return settings;
}

QString defaultWorkFolder() {
    return userCachePath("training");
}

QString workKey(const Dataset& dataset, const TrainingPlan& plan, const QString& part) {
    const Json facts{NIGHTSCORE_VERSION, plan.settings, plan.initial ? plan.initial->version : "",
                     plan.epochsPerSubject, part};
    return QCryptographicHash::hash(dataset.fingerprint() + jsonText(facts), QCryptographicHash::Sha256)
        .toHex()
        .left(20);
}

std::vector<QStringList> splitSubjects(QStringList subjects, int parts) {
    std::ranges::sort(subjects, {}, [](const QString& name) {
        return QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Md5);
    });
    std::vector<QStringList> split(parts);
    for (qsizetype i = 0; i < subjects.size(); ++i)
        split[i % parts] += subjects[i];
    return split;
}

QStringList withoutSubjects(QStringList subjects, const QStringList& excluded) {
    subjects.removeIf([&](const QString& subject) { return excluded.contains(subject); });
    return subjects;
}

Result<model::ModelFile> trainModel(NnProcess& nn, const Dataset& dataset, const QStringList& subjects,
                                    const TrainingPlan& plan, const Progress& progress) {
    if (subjects.size() < 2)
        return fail(
            Tr::tr("Training needs at least two subjects: one to learn from and one to validate on."));
    const QString checkpoint =
        plan.workFolder + '/' + workKey(dataset, plan, subjects.join('\n')) + ".checkpoint";
    QDir().mkpath(plan.workFolder);
    QLockFile lock(checkpoint + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.tryLock())
        return failIn(plan.workFolder,
                      Tr::tr("it cannot be written, or the same training is already running"));

    constexpr int subjectsPerValidationSubject = 14;
    const QStringList validation = splitSubjects(subjects, subjectsPerValidationSubject).front();
    warnOfMissingStages(dataset, withoutSubjects(subjects, validation), progress);
    model::Bundle request{
        {{"request", "train"},
         {"settings", settingsFor(dataset, plan)},
         {"rows", dataset.rowsPath()},
         {"columns", dataset.columns()},
         {"training", rowRangesOf(dataset, withoutSubjects(subjects, validation), plan.epochsPerSubject)},
         {"validation", rowRangesOf(dataset, validation, 0)},
         {"checkpoint", checkpoint}}};
    if (plan.initial)
        request.fields["initial"] = plan.initial->path;
    if (const auto& estimate = dataset.betaEstimate()) {
        model::Array& slope = request.arrays["beta_slope"] = {
            {featureCount}, {estimate->slopes.begin(), estimate->slopes.end()}};
        slope.values.resize(featureCount);
    }
    ASSIGN_OR_RETURN(auto answer, nn.ask(std::move(request), plan.device, progress));
    if (const QString reason = fallbackReasonIn(answer); !reason.isEmpty())
        progress.note(Tr::tr("Trained on the CPU: %1").arg(reason));
    auto model = model::toModelFile(std::move(answer));
    if (!model)
        return fail(QString::fromStdString(model.error()));
    model->provenance.update(provenanceOf(dataset, subjects, validation, plan));
    QFile::remove(checkpoint);
    return std::move(*model);
}

Result<> saveModel(const QString& path, const model::ModelFile& model) {
    RETURN_IF_ERROR(checkIsNoRecording(path));
    return writeAtomically(path, encode(toBundle(model)));
}

Result<Json> crossValidate(NnProcess& nn, const Dataset& dataset, int folds, const TrainingPlan& plan,
                           const Progress& progress) {
    const QStringList subjects = dataset.subjects();
    if (folds < 2 || folds > subjects.size())
        return fail(Tr::tr("%1 subjects cannot be split into %2 folds.").arg(subjects.size()).arg(folds));
    QStringList heads{plan.settings.at("head")};
    if (heads.front() == "none")
        heads += headNames().mid(trainedHeads.size());
    std::map<QString, Evaluation> evaluations;
    std::map<QString, Evaluation> onEegAlone;
    const bool hasCompanions = !dataset.companions().empty();
    Json facts{{"folds", folds}, {"subjects", subjects.size()}};
    double seconds = 0;
    QStringList paths;
    for (const QStringList& tested : splitSubjects(subjects, folds)) {
        const auto fold = double(paths.size());
        paths +=
            plan.workFolder + '/' + workKey(dataset, plan, "without " + tested.join('\n')) + ".safetensors";
        progress.note(Tr::tr("Fold %1 of %2").arg(paths.size()).arg(folds));
        ASSIGN_OR_RETURN(const auto file,
                         foldModel(nn, dataset, withoutSubjects(subjects, tested), plan, paths.back(),
                                   progress.part(fold / folds, (fold + 1) / folds)));
        seconds += file.provenance.value("seconds", 0.0);
        facts.update({{"settings", file.settings}, {"parameters", file.provenance.at("parameters")}});
        // Fields come out in the order of their names, and this one's puts it after all the older ones.
        facts["worked_on"] = file.provenance.value("device", QString());
        facts["test_subjects"].push_back(tested);
        for (const QString& head : heads) {
            ASSIGN_OR_RETURN(Model model, openModel(head, paths.back()));
            model.prior = model.priorElsewhere = plan.prior;
            const Stager stager(nn, std::move(model), {plan.device});
            RETURN_IF_ERROR(
                evaluations[head].add(stager, dataset, tested, head == heads.front(), {progress.stop}));
            if (hasCompanions)
                RETURN_IF_ERROR(onEegAlone[head].add(stager.without(allCompanions()), dataset, tested, false,
                                                     {progress.stop}));
        }
    }
    for (const QString& path : paths)
        QFile::remove(path);
    facts["seconds_per_fold"] = seconds / folds;
    const auto scoresOf = [&](const QString& head) {
        Json scores = evaluations[head].toJson();
        if (hasCompanions)
            scores["with_eeg_alone"] = onEegAlone[head].toJson();
        return scores;
    };
    facts.update(scoresOf(heads.takeFirst()));
    for (const QString& smoother : heads)
        facts["smoothers"][smoother.toStdString()] = scoresOf(smoother);
    return facts;
}

} // namespace nightscore
