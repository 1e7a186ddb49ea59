#include "core/desk/case_desk.h"

#include "core/base/common/files.h"
#include "core/desk/workspace.h"
#include "core/lab/cases/backups.h"
#include "core/lab/commands/many_cases.h"
#include "core/lab/commands/related.h"
#include "core/night/report/standing.h"

namespace nightscore {
namespace {

/// For long work, which has a connection of its own so that keys are stored meanwhile.
template <class Work>
auto withOwnStore(const QString& path, Work work) {
    return [path, work = std::move(work)](const Progress& progress) {
        return CaseStore::open(path).and_then([&](const CaseStore& store) { return work(store, progress); });
    };
}

/// Whether the user must not see the case's result: they score blind, or owe a sample of it.
Result<> checkIsInSightOf(const Preferences& user, const CaseStore& store, const Case& theCase) {
    const Result<ScoringInfo> opened = scoringToOpen(store, theCase, user.scorer);
    if (user.blind || (opened && opened->isSample))
        return fail(Tr::tr(
            "The results stay hidden in blind scoring, and until your sample of this patient is handed in."));
    return {};
}

Result<Adaptation> adaptToCases(const CaseStore& store, const Preferences& preferences, const QString& target,
                                const Progress& progress) {
    ASSIGN_OR_RETURN(const Model base, preferences.openModel());
    if (isSameFile(base.path, target))
        return failIn(target, Tr::tr("it is the model that adapting starts from. Choose another name"));
    ASSIGN_OR_RETURN(const auto nights, reviewedNights(store, progress));
    // A helper of its own, so that nights can be staged meanwhile.
    NnProcess nn;
    ASSIGN_OR_RETURN(Adaptation adaptation, adaptModel(nn, base, nights, {}, preferences.device, progress));
    RETURN_IF_ERROR(saveAdapted(target, adaptation));
    return adaptation;
}

} // namespace

void CaseDesk::list(QObject* receiver, Answer<std::vector<Case>> done) const {
    workspace_.store().ask(receiver, [](const CaseStore& store) { return store.list(); }, std::move(done));
}

void CaseDesk::worklist(QObject* receiver, Answer<std::vector<WorkItem>> done) const {
    const auto read = [](const CaseStore& store) { return readWorklist(store, QDate::currentDate()); };
    workspace_.store().ask(receiver, read, std::move(done));
}

void CaseDesk::samples(QObject* receiver, Answer<std::vector<AssignedSample>> done) const {
    workspace_.store().ask(receiver, listSamples, std::move(done));
}

void CaseDesk::assignSamples(QObject* receiver, const ScoringInfo& reference, const SampleRequest& request,
                             Answer<std::vector<ScoringInfo>> done) const {
    workspace_.store().ask(
        receiver,
        [reference, request](const CaseStore& store) {
            return nightscore::assignSamples(store, reference, request);
        },
        std::move(done));
}

void CaseDesk::recent(QObject* receiver, std::int64_t count, Answer<std::vector<Case>> done) const {
    workspace_.store().ask(
        receiver, [count](const CaseStore& store) { return store.recent(count); }, std::move(done));
}

void CaseDesk::scoringsOf(QObject* receiver, const Case& owner, Answer<std::vector<ScoringInfo>> done) const {
    workspace_.store().ask(
        receiver, [key = owner.key](const CaseStore& store) { return store.scorings().scoringsOf(key); },
        std::move(done));
}

void CaseDesk::scoringsToCompare(QObject* receiver, const Case& owner,
                                 Answer<std::vector<StoredScoring>> done) const {
    workspace_.store().ask(
        receiver, [owner](const CaseStore& store) { return nightscore::scoringsToCompare(store, owner); },
        std::move(done));
}

void CaseDesk::recordContextOf(QObject* receiver, const Case& owner, Answer<RecordContext> done) const {
    workspace_.store().ask(
        receiver,
        [key = owner.key](const CaseStore& store) { return nightscore::recordContextOf(store, key); },
        std::move(done));
}

void CaseDesk::setNotes(const Case& owner, const QString& notes) const {
    workspace_.store().keep(
        [key = owner.key, notes](const CaseStore& store) { return store.setNotes(key, notes); });
}

void CaseDesk::keepRecord(std::function<Result<Case>(const CaseStore&)> change) const {
    workspace_.store().keep(&workspace_, std::move(change),
                            [&workspace = workspace_](const Result<Case>& edited) {
                                if (!edited)
                                    workspace.messages().fail(edited.error());
                                if (edited && workspace.study() != nullptr) {
                                    workspace.study()->takeRecord(*edited);
                                    workspace.analysis()->readRelated();
                                }
                                workspace.noteCasesChanged();
                            });
}

void CaseDesk::editRecord(const Case& owner, const RecordEntries& entries, PatientChange meaning) const {
    keepRecord([key = owner.key, entries, meaning,
                author = workspace_.preferences().scorer](const CaseStore& store) {
        // No waiting would answer that question.
        return nightscore::editRecord(store, key, entries, author, meaning).map_error([](const Error& error) {
            return error.kind == Error::Kind::needsWhichPatient ? error.as(Error::Kind::conflict) : error;
        });
    });
}

void CaseDesk::changePatient(const Case& owner, const std::optional<CaseKey>& other) const {
    keepRecord([key = owner.key, other, author = workspace_.preferences().scorer](const CaseStore& store) {
        return nightscore::changePatient(store, key, other, author);
    });
}

void CaseDesk::workOnMany(const QString& title,
                          std::function<Result<Tally>(const CaseStore&, const Progress&)> work) const {
    Job& job = workspace_.backgroundJob();
    QObject::connect(&job, &Job::changed, &workspace_, &Workspace::casesChanged, Qt::UniqueConnection);
    job.startLong(title, withOwnStore(workspace_.databasePath(), std::move(work)),
                  [&workspace = workspace_, title](const Result<Tally>& tally) {
                      if (!tally)
                          workspace.messages().fail(tally.error());
                      else
                          workspace.messages().tell(Tr::tr("%1: %2 done, %3 failed.")
                                                        .arg(title)
                                                        .arg(tally->done)
                                                        .arg(tally->failures.size()) +
                                                    '\n' + tally->failures.join('\n'));
                  });
}

void CaseDesk::add(const QStringList& paths) const {
    workOnMany(Tr::tr("Adding cases"), [paths, scorer = workspace_.preferences().asScorer()](
                                           const CaseStore& store, const Progress& progress) {
        return addCases(store, paths, {.scorer = scorer}, Tr::tr("Open the file by itself to decide."),
                        progress);
    });
}

void CaseDesk::stage(const std::vector<Case>& cases) const {
    workOnMany(Tr::tr("Staging cases"),
               [cases, preferences = workspace_.preferences(),
                &nn = workspace_.nn()](const CaseStore& store, const Progress& progress) {
                   return preferences.openModel().and_then([&](const Model& model) {
                       return stageCases(store, cases, {nn, model, {preferences.device}}, progress);
                   });
               });
}

void CaseDesk::erase(const Case& owner, Erasure erasure) const {
    if (const Study* open = workspace_.study(); open != nullptr && open->openCase().key == owner.key)
        workspace_.close();
    workspace_.store().ask(
        &workspace_,
        [key = owner.key, erasure](const CaseStore& store) { return eraseCase(store, key, erasure); },
        [&workspace = workspace_](const Result<QStringList>& backups) {
            if (!backups)
                workspace.messages().fail(backups.error());
            else if (backups->isEmpty())
                workspace.messages().confirm(Tr::tr("The case is erased, and no rotating backup holds it."));
            else
                workspace.messages().tell(Tr::tr("The case is erased. These backups still hold it:") + '\n' +
                                          backups->join('\n'));
            workspace.noteCasesChanged();
        });
}

void CaseDesk::backUp() const {
    workspace_.backgroundJob().startLong(
        Tr::tr("Saving"),
        [path = workspace_.databasePath()](const Progress&) { return nightscore::backUp(path); },
        [&workspace = workspace_](const Result<QString>& path) {
            if (path)
                workspace.messages().confirm(Tr::tr("The database is sound. Its backup is %1.").arg(*path));
            else
                workspace.messages().fail(path.error());
        });
}

void CaseDesk::pack(const Case& owner, const QString& path, const PackChoices& choices) const {
    workspace_.takeTyping();
    const auto work = [key = owner.key, path, choices](const CaseStore& store, const Progress& progress) {
        return packCase(store, key, path, choices, progress);
    };
    const auto tell = [&workspace = workspace_, path](const Result<QStringList>& warnings) {
        if (warnings)
            workspace.messages().tell((QStringList{Tr::tr("Saved %1").arg(path)} + *warnings).join('\n'));
        else
            workspace.messages().fail(warnings.error());
    };
    // Behind the edits that are queued, so that the pack has them.
    workspace_.store().ask(
        &workspace_, [](const CaseStore&) { return Result<>(); },
        [&workspace = workspace_, work, tell](const Result<>&) {
            if (workspace.study() == nullptr || workspace.study()->saver().checkIsSaved())
                workspace.backgroundJob().startLong(Tr::tr("Packing"),
                                                    withOwnStore(workspace.databasePath(), work), tell);
        });
}

void CaseDesk::unpack(const QString& path) const {
    const auto work = [path](const CaseStore& store, const Progress& progress) {
        return unpackCase(store, path, {}, progress);
    };
    workspace_.backgroundJob().startLong(
        Tr::tr("Unpacking"), withOwnStore(workspace_.databasePath(), work),
        [&workspace = workspace_](const Result<Unpacked>& unpacked) {
            if (!unpacked) {
                workspace.messages().fail(unpacked.error());
                return;
            }
            const auto tell = [&workspace,
                               text = (QStringList{unpacked->summary()} + unpacked->notes).join('\n'),
                               isPlain = unpacked->notes.isEmpty()] {
                if (isPlain)
                    workspace.messages().confirm(text);
                else
                    workspace.messages().tell(text);
            };
            const ScoringInfo brought = unpacked->secondOpinion.value_or(unpacked->owner.current);
            Study* open = workspace.study();
            if (open != nullptr && open->openCase().key == unpacked->owner.key && !open->sample())
                open->versions().open(brought);
            else if (QFileInfo::exists(unpacked->owner.path) && (open == nullptr || !open->sample()))
                workspace.open(unpacked->owner.path, {.expected = unpacked->owner.key,
                                                      .scoring = unpacked->secondOpinion,
                                                      .then = [tell](Study&) { tell(); }});
            tell();
            workspace.noteCasesChanged();
        });
}

std::function<Result<std::vector<CaseDesk::Headline>>(const Progress&)>
CaseDesk::headlineReader(const std::vector<Case>& cases) const {
    return withOwnStore(
        workspace_.databasePath(),
        [cases, user = workspace_.preferences()](const CaseStore& store,
                                                 const Progress& progress) -> Result<std::vector<Headline>> {
            std::vector<Headline> headlines;
            for (const Case& one : cases) {
                RETURN_IF_ERROR(progress.check());
                const Result<Report> report = outlineReportOf(store, one);
                const QString headline =
                    report && checkIsInSightOf(user, store, one) ? report->headline() : QString();
                const QString standing = one.needsAmending() ? titleOf(WorkStatus::needsAmending)
                                         : report            ? titleOf(standingOf(*report))
                                                             : QString();
                const auto shareDone = [&](const StoredScoring& stored) {
                    return shareDoneOf(stored, user.queueRule());
                };
                headlines.push_back(
                    {.text = headline.isEmpty() ? headline : QString("%1 (%2)").arg(headline, standing),
                     .shareDone = one.current.isSigned()
                                      ? 1
                                      : loadScoring(store, one, one.current).map(shareDone).value_or(0)});
            }
            return headlines;
        });
}

std::function<Result<>(const Progress&)> CaseDesk::sightChecker(const std::vector<Case>& cases) const {
    return withOwnStore(
        workspace_.databasePath(),
        [cases, user = workspace_.preferences()](const CaseStore& store, const Progress&) -> Result<> {
            for (const Case& one : cases)
                RETURN_IF_ERROR(checkIsInSightOf(user, store, one));
            return {};
        });
}

std::function<Result<std::vector<Report>>(const Progress&)>
CaseDesk::patientsReportsReader(const Case& owner) const {
    return withOwnStore(
        workspace_.databasePath(),
        [owner, user = workspace_.preferences()](const CaseStore& store,
                                                 const Progress& progress) -> Result<std::vector<Report>> {
            ASSIGN_OR_RETURN(const auto studies, store.studiesOf(owner.patientNumber));
            std::vector<Report> reports;
            for (const Case& one : studies) {
                RETURN_IF_ERROR(checkIsInSightOf(user, store, one));
                // A test of several recordings stands once, and by its signed report if it has one.
                std::vector<Case> recordings = recordingsOfTest(one, one.result, studies);
                std::ranges::stable_partition(recordings,
                                              [](const Case& each) { return each.result.isSigned(); });
                if (recordings.front().key != one.key)
                    continue;
                ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(store, one, one.result));
                ASSIGN_OR_RETURN(IssuedReport issued, reportOf(store, one, stored, {}, {progress.stop}));
                reports.push_back(std::move(issued.report));
            }
            return reports;
        });
}

void CaseDesk::adapt(const QString& modelPath, Answer<Adaptation> done) const {
    const auto work = [preferences = workspace_.preferences(), modelPath](const CaseStore& store,
                                                                          const Progress& progress) {
        return adaptToCases(store, preferences, modelPath, progress);
    };
    workspace_.backgroundJob().startLong(Tr::tr("Adapting"), withOwnStore(workspace_.databasePath(), work),
                                         std::move(done));
}

std::function<Result<QByteArray>(const Progress&)> CaseDesk::tableMaker(const std::vector<Case>& cases,
                                                                        bool anonymous) const {
    return withOwnStore(workspace_.databasePath(),
                        [cases, anonymous](const CaseStore& store, const Progress& progress) {
                            return parameterTable(store, cases, anonymous, progress);
                        });
}

} // namespace nightscore
