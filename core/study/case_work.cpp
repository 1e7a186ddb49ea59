#include "core/study/case_work.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/propagate.h"
#include "core/base/table.h"
#include "core/cases/cache.h"
#include "core/study/preferences.h"

namespace nightscore {

Result<Tally> addCases(const CaseStore& store, const QStringList& paths, const QString& author,
                       const Progress& progress) {
    std::vector<QString> files;
    for (const QString& path : paths) {
        ASSIGN_OR_RETURN(const QStringList found,
                         QFileInfo(path).isDir() ? recordingsIn(path) : QStringList{path});
        files.insert(files.end(), found.begin(), found.end());
    }
    std::int64_t scoringFiles = 0;
    ASSIGN_OR_RETURN(Tally tally, tallyEach(files, progress, [&](const QString& file) -> Result<> {
                         ASSIGN_OR_RETURN(const auto recording, Recording::open(file, {progress.stop}));
                         if (!recording->channels().empty())
                             return store.add(*recording, author).map([](const Case&) {});
                         if (paths.contains(file))
                             return failIn(file, Tr::tr("it holds annotations and no signals"));
                         ++scoringFiles;
                         return {};
                     }));
    tally.done -= scoringFiles;
    return tally;
}

Result<std::shared_ptr<const Recording>> recordingOf(const Case& owner) {
    ASSIGN_OR_RETURN(auto recording, Recording::open(owner.path));
    if (recording->identity() != owner.identity)
        return failIn(owner.path, Tr::tr("it is not the recording of this case"));
    return recording;
}

Result<Tally> stageCases(const CaseStore& store, const std::vector<CaseId>& ids, const Stager& stager,
                         const Progress& progress) {
    const Cache cache(store.database().path());
    return tallyEach(ids, progress, [&](const CaseId& id) -> Result<> {
        ASSIGN_OR_RETURN(const Case owner, store.find(id));
        if (!owner.current.model.isEmpty() || owner.current.isSigned())
            return {};
        ASSIGN_OR_RETURN(const auto recording, recordingOf(owner));
        ASSIGN_OR_RETURN(const auto leads,
                         cache.leads(*recording, {}, stager.model().input, {progress.stop}));
        ASSIGN_OR_RETURN(const Staging staging, stager.stage(leads, {progress.stop}));
        return store.propose(owner.current.id, staging);
    });
}

Result<ReportInput> reportInputOf(const CaseStore& store, const Case& owner, ScoringId scoring,
                                  const Progress& progress) {
    ASSIGN_OR_RETURN(const StoredScoring stored, store.load(scoring));
    ReportInput input = stored.reportInput(owner);
    const Preferences preferences = Preferences::load();
    input.heading = preferences.heading;
    input.limits = preferences.limits;
    auto trends = recordingOf(owner).and_then(
        [&](const auto& recording) { return NightTrends::read(*recording, {progress.stop}); });
    RETURN_IF_ERROR(progress.check());
    if (trends)
        input.trends = std::move(*trends);
    else
        progress.note(Tr::tr("Oxygen and position are left out. %1").arg(trends.error().message));
    return input;
}

Result<QByteArray> parameterTable(const CaseStore& store, const std::vector<CaseId>& ids, bool anonymous,
                                  const Progress& progress) {
    QStringList headings{"case",      "patient_id", "patient_name", "date",
                         "recording", "scorer",     "status",       "unreviewed_epochs"};
    for (const Figure& figure : Report::of({}).flatFigures())
        headings += figure.key;
    TableWriter table(headings);
    for (const CaseId& id : ids) {
        ASSIGN_OR_RETURN(const Case owner, store.find(id));
        ASSIGN_OR_RETURN(ReportInput input, reportInputOf(store, owner, owner.current.id, progress));
        const Report report = Report::of(std::move(input));
        QStringList cells{QString::number(id)};
        for (const QString& detail :
             {owner.patient.id, owner.patient.name, owner.start.date.toString(Qt::ISODate), owner.path})
            cells += anonymous ? QString() : asTextCell(detail);
        cells << asTextCell(anonymous ? QString() : report.input.scorer) << keyOf(owner.current.status())
              << QString::number(report.input.scoring.provenance.unreviewed.size());
        for (const Figure& figure : report.flatFigures())
            cells += formatNumber(figure.value.value_or(NAN));
        table.addRow(cells);
        progress.report(double(&id - ids.data() + 1) / double(ids.size()));
    }
    return table.bytes();
}

Result<std::vector<NightSource>> reviewedNights(const CaseStore& store, const Progress& progress) {
    ASSIGN_OR_RETURN(const auto cases, store.list());
    std::vector<NightSource> nights;
    for (const Case& owner : cases) {
        RETURN_IF_ERROR(progress.check());
        if (owner.synthetic || owner.current.status() < CaseStatus::inReview)
            continue;
        ASSIGN_OR_RETURN(const StoredScoring stored, store.load(owner.current.id));
        const Hypnogram stages = stored.scoring.reviewed();
        if (std::ranges::count(stages, Stage::unscored) == std::ssize(stages))
            continue;
        if (const auto recording =
                recordingOf(owner).and_then([](const auto& open) { return analysisLead(*open, {}); });
            !recording) {
            progress.note(Tr::tr("Left out: %1").arg(recording.error().message));
            continue;
        }
        // A model file lists its subjects, so they are named by number and not as patients.
        const auto isSamePatient = [&](const Case& other) {
            return other.id == owner.id ||
                   (owner.patient.id.isEmpty()
                        ? !owner.patient.name.isEmpty() && other.patient.name == owner.patient.name
                        : other.patient.id == owner.patient.id);
        };
        nights.push_back(
            {owner.path, {}, stages, QString("case %1").arg(std::ranges::find_if(cases, isSamePatient)->id)});
    }
    return nights;
}

} // namespace nightscore
