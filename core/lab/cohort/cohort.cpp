#include "core/lab/cohort/cohort.h"

#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/base/common/language.h"
#include "core/lab/cohort/covariates.h"
#include "core/lab/cohort/night_analysis.h"
#include "core/night/exchange/exchange.h"
#include "core/staging/stager/panel.h"

namespace nightscore {
namespace {

Result<> checkPlan(const CohortPlan& plan) {
    RETURN_IF_ERROR(plan.settings.check());
    if (plan.members.empty() || plan.members.size() > mostCohortMembers)
        return fail(Tr::tr("A cohort has from 1 to 20,000 nights."));
    const QDir folder(plan.outputFolder);
    QStringList outputs{CohortRecord::fileName};
    for (const TableSpec& table : cohortTables(plan.settings))
        outputs += table.name + ".csv";
    const bool isOurs = folder.exists(nightResultsFolder) || CohortRecord::readIn(folder);
    for (const QString& name : std::as_const(outputs)) {
        RETURN_IF_ERROR(checkIsNoInput(folder.filePath(name), plan.inputs));
        if (!isOurs && folder.exists(name))
            return failIn(
                folder.filePath(name),
                Tr::tr("it is no result of a cohort, and would be replaced. Choose another folder"));
    }
    RETURN_IF_ERROR(makeOutputFolder(plan.outputFolder));
    return makeOutputFolder(folder.filePath(nightResultsFolder));
}

/// Gives what failed of the night, if anything. An error is one that ends the whole run.
Result<QString> finishNight(const CohortPlan& plan, const CohortMember& member, const Json& runKey,
                            const CohortModels& models, const Progress& progress) {
    const auto english = keepEnglish();
    const QString path = nightResultPath(plan.outputFolder, member);
    const auto night = NightScoring::open(member, plan.settings, progress);
    Json key{{"run", runKey}, {"member", member}};
    if (night) {
        key.update({{"recording", resumingKeyOf(night->recording())}, {"inputs", night->identities()}});
        if (const auto receipt = Receipt::read(path); receipt && receipt->key == key)
            return QString();
    }
    const auto analysed = night.and_then([&](const NightScoring& open) -> Result<NightResult> {
        if (!open.recording().channels().empty())
            return catchingFaults(
                [&] { return analyseNight(member, open, plan.settings, models, progress); });
        if (plan.inputs.isEmpty() || plan.repeated)
            return NightResult();
        return failIn(member.path, Tr::tr("it holds annotations and no signals"));
    });
    RETURN_IF_ERROR(progress.check());
    const NightResult result =
        analysed ? *analysed : NightResult::ofFailure(member, plan.settings, analysed.error().message);
    // So that the next run tries it again.
    if (!result.overview.error.isEmpty())
        key["failed"] = true;
    RETURN_IF_ERROR((Receipt{key, result}.write(path)));
    return result.overview.error;
}

} // namespace

Result<CohortPlan> CohortPlan::of(const QString& source, CohortSettings settings, const Progress& progress) {
    CohortPlan plan{.settings = std::move(settings)};
    if (!QFileInfo(source).isDir())
        plan.inputs += source;
    if (!source.endsWith(".json", Qt::CaseInsensitive)) {
        ASSIGN_OR_RETURN(plan.members, membersAt(source, plan.settings.import.encoding, progress));
        return plan;
    }
    ASSIGN_OR_RETURN(CohortRecord earlier, CohortRecord::read(source));
    plan.settings = earlier.settings;
    plan.members = earlier.members;
    plan.repeated = std::move(earlier);
    return plan;
}

Result<Tally> runCohort(CohortPlan plan, NnProcess& nn, const Progress& progress) {
    plan.settings.covariates = covariateNamesOf(plan.members);
    const CohortSettings& settings = plan.settings;
    // A run that names no model is repeated with the same one, whatever has been added since.
    const bool namesNone = settings.head.isEmpty() && settings.modelPath.isEmpty();
    ASSIGN_OR_RETURN(Model model, openModel(namesNone ? defaultHead : settings.head, settings.modelPath));
    CohortModels models{.stager = Stager(nn, std::move(model), {.device = settings.device})};
    RETURN_IF_ERROR(models.stager.checkCanRun(progress));
    RETURN_IF_ERROR(checkPlan(plan));
    if (settings.withAudit) {
        ASSIGN_OR_RETURN(models.audited, auditStagers(nn, settings.device, {}, progress));
    }
    CohortRecord record{.settings = settings, .members = plan.members};
    record.models += nameOf(models.stager.model());
    for (const Stager& audited : models.audited)
        record.models += nameOf(audited.model());
    QStringList names;
    std::ranges::transform(plan.members, std::back_inserter(names), &CohortMember::recording);
    const Json runKey = record.runKey();
    Tally ofShard;
    std::mutex mutex;
    RETURN_IF_ERROR(forEachInShard(names, plan.shard, plan.jobs, progress, [&](qsizetype place) -> Result<> {
        ASSIGN_OR_RETURN(const QString failure,
                         finishNight(plan, plan.members[place], runKey, models, {progress.stop}));
        const std::scoped_lock lock(mutex);
        if (failure.isEmpty())
            ++ofShard.done;
        else
            ofShard.failures += failure;
        return {};
    }));
    if (plan.shard.count > 1) {
        RETURN_IF_ERROR(writeAtomically(
            QDir(plan.outputFolder).filePath(plan.shard.nameFor(CohortRecord::fileName)), record.toText()));
        return ofShard;
    }
    ASSIGN_OR_RETURN(Tally tally, joinResults(plan.outputFolder, record, progress));
    if (plan.repeated)
        tally.failures += record.differencesFrom(*plan.repeated);
    return tally;
}

Result<ScoringDocument> scoringInCohort(const QString& outputFolder, const CohortMember& member,
                                        const Progress& progress) {
    ASSIGN_OR_RETURN(const CohortRecord record, CohortRecord::readIn(outputFolder));
    ASSIGN_OR_RETURN(const NightScoring night, NightScoring::open(member, record.settings, progress));
    const auto unstaged = [&member]() -> Result<Staging> {
        return failIn(member.path, Tr::tr("it holds no stages"));
    };
    ASSIGN_OR_RETURN(NightScoring::Scored scored, night.read(unstaged, progress));
    scored.report.input.scoring.format = scored.sources.join(", ");
    return std::move(scored.report.input.scoring);
}

bool holdsCohortShards(const QString& outputFolder) {
    return shardPathsIn(outputFolder, CohortRecord::fileName) != QStringList();
}

Result<Tally> mergeCohort(const QString& outputFolder) {
    ASSIGN_OR_RETURN(const QStringList paths, shardPathsIn(outputFolder, CohortRecord::fileName));
    ASSIGN_OR_RETURN(CohortRecord record, CohortRecord::read(paths.value(0)));
    const QByteArray text = record.toText();
    for (const QString& path : paths) {
        ASSIGN_OR_RETURN(const QByteArray other, readTextFile(path));
        if (other != text)
            return failIn(path, Tr::tr("its nights or settings are not those of the first shard"));
    }
    RETURN_IF_ERROR(record.settings.check());
    return joinResults(outputFolder, record);
}

} // namespace nightscore
