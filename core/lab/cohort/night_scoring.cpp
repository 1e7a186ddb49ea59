#include "core/lab/cohort/night_scoring.h"

#include "core/base/common/files.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/file_report.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/preparing.h"
#include "core/lab/commands/related.h"
#include "core/lab/commands/reports.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "core/night/joining/join.h"
#include "core/night/scoring/proposal_limits.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace nightscore {
namespace {

constexpr const char* embeddedKey = "embedded";
constexpr const char* noScoringKey = "none";

bool holdsStages(const Hypnogram& stages) {
    return std::ranges::count(stages, Stage::unscored) < std::ssize(stages);
}

/// Such as NAME_scorer2.eannot or NAME.hypno.txt, unless a recording with a longer name has the better claim.
QStringList looselyNamedScorings(const QString& path) {
    static const QRegularExpression ending(
        R"(^(\.tsv|[._ -].*(\.e?annot|(hypno|stag|scor).*\.(txt|csv|tsv|xml|json)))$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression recordingEnding(R"(\.(edf|bdf|rec|[av]hdr)$)",
                                                    QRegularExpression::CaseInsensitiveOption);
    const QDir folder = QFileInfo(path).dir();
    const QString base = QFileInfo(path).completeBaseName();
    QStringList names = folder.entryList(QDir::Files, QDir::Unsorted);
    names.removeIf([&](const QString& name) { return !name.startsWith(base); });
    names.sort();
    const QStringList recordings = names.filter(recordingEnding);
    QStringList files;
    for (const QString& name : std::as_const(names)) {
        const bool isAnothers = std::ranges::any_of(recordings, [&](const QString& other) {
            const QString longer = QFileInfo(other).completeBaseName();
            return longer != base && name.startsWith(longer);
        });
        // What `batch` writes is a model's.
        if (!isAnothers && ending.match(name.mid(base.size())).hasMatch() && name != base + ".stages.csv")
            files += folder.filePath(name);
    }
    return files;
}

Result<QStringList> filesBeside(const QString& path, const QString& ending) {
    if (ending == embeddedKey || ending == noScoringKey)
        return QStringList();
    if (const QString exact = withExtension(path, ending);
        !ending.isEmpty() && QFileInfo(exact).isFile() && exact != path)
        return QStringList{exact};
    QStringList files = scoringsBeside(path) + looselyNamedScorings(path);

    const QString first = files.value(0);
    files.removeIf([&](const QString& file) { return !file.endsWith(ending, Qt::CaseInsensitive); });
    if (files.isEmpty() && !first.isEmpty())
        return failIn(path, Tr::tr("it has the scoring %1, and none whose name ends in %2")
                                .arg(QFileInfo(first).fileName(), ending));
    return files;
}

Events artefactsAmong(const Events& events) {
    return eventsWhere(events, [](const Event& event) { return event.isMarkedArtefact(); });
}

} // namespace

QString sha256Of(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Result<NightScoring> NightScoring::open(const CohortMember& member, const CohortSettings& settings,
                                        const Progress& progress) {
    if (!member.problem.isEmpty())
        return fail(member.problem);
    NightScoring night(member, settings);
    // A case's file may be named after its patient.
    const auto byNumber = [&](const Error& error) {
        return error.file.isEmpty() ? error : Error{error.cause, error.kind}.in(member.recording);
    };
    RETURN_IF_ERROR(member.caseKey.isEmpty() ? night.openFiles(progress)
                                             : night.openCase(progress).map_error(byNumber));
    night.identities_.update({{"identity", night.recording_->identity()},
                              {"bytes", QFileInfo(night.recording_->path()).size()},
                              {"channels", sha256Of(night.recording_->channelKey().toUtf8())}});
    return night;
}

Result<> NightScoring::openCase(const Progress& progress) {
    if (!isServerAddress(member_.database) && !QFileInfo::exists(member_.database))
        return failIn(member_.database, qt_error_string(ENOENT));
    ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(member_.database));
    RETURN_IF_ERROR(store.idOf({member_.caseKey}).and_then([&](CaseId id) { return store.logExport(id); }));
    ASSIGN_OR_RETURN(case_, store.find(CaseKey{member_.caseKey}));
    ASSIGN_OR_RETURN(recording_, recordingOf(case_, progress));
    ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(store, case_, case_.result));
    ASSIGN_OR_RETURN(related_, readRelatedStudies(store, case_, stored.scoring.options));
    const ScoringDocument document = stored.document(case_);
    // The revision and its moment stand for the labels, events and rules. A model's run changes neither.
    Json content = Json::array({document.stages, stored.info.changedAt.toMSecsSinceEpoch(),
                                stored.info.signedAt.toMSecsSinceEpoch(), case_.age(), case_.workStatus()});
    for (const ScoringDocument& nap : related_.naps)
        content.push_back(nap.stages);
    identities_["scorings"].push_back({{"scoring", stored.info.id},
                                       {"revision", stored.info.revision},
                                       {"sha256", sha256Of(cborOf(content))}});
    stored_ = std::move(stored);
    return {};
}

Result<std::shared_ptr<const Recording>> NightScoring::openJoined(const Progress& progress) {
    // Among the caches, since a temporary folder may be in memory.
    QDir().mkpath(userCachePath("."));
    joinedIn_ = std::make_shared<QTemporaryDir>(userCachePath("joined-XXXXXX"));
    if (!joinedIn_->isValid())
        return failIn(userCachePath("."), joinedIn_->errorString());
    const QString path = joinedIn_->filePath(member_.nightName + ".edf");
    ASSIGN_OR_RETURN(joiningWarnings_, joinRecordings(member_.pieces, path, {.stop = progress.stop}));
    joiningWarnings_.prepend(Tr::tr("It was joined from %1 files.").arg(member_.pieces.size()));
    return Recording::open(path, progress);
}

Result<> NightScoring::openFiles(const Progress& progress) {
    ASSIGN_OR_RETURN(recording_, member_.pieces.isEmpty() ? Recording::open(member_.path, progress)
                                                          : openJoined(progress));
    ASSIGN_OR_RETURN(files_, member_.scoring.isEmpty() ? filesBeside(member_.path, settings_.scoring)
                                                       : QStringList{member_.scoring});
    if (const QDir folder = QFileInfo(member_.path).dir(); files_.isEmpty() && !member_.pieces.isEmpty()) {
        ASSIGN_OR_RETURN(files_, filesBeside(folder.filePath(member_.nightName + ".edf"), settings_.scoring));
    }
    if (const QString beside = withExtension(member_.path, ".events.csv");
        member_.events.isEmpty() && QFileInfo::exists(beside))
        files_ += beside;
    files_ += member_.events;
    files_.removeAll({});
    files_.removeDuplicates();
    identities_["scorings"] = Json::array();
    for (const QString& file : files_ + QStringList(settings_.import.labels)) {
        if (file.isEmpty())
            continue;
        QFile content(file);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!content.open(QIODevice::ReadOnly) || !hash.addData(&content))
            return failIn(file, content.errorString());
        identities_["scorings"].push_back(
            {{"file", QFileInfo(file).fileName()}, {"sha256", QString(hash.result().toHex())}});
    }
    return {};
}

Result<ReportInput> NightScoring::readFiles(Scored& scored) const {
    ASSIGN_OR_RETURN(const ImportSettings settings, settings_.import.settings());
    const NightFrame frame = NightFrame::of(*recording_);
    std::vector<ScoringDocument> documents;
    for (const QString& file : files_) {
        Result<ScoringDocument> document =
            importAligned(file, settings, frame, settings_.import.despiteMisfits);
        const bool wasOnlyFound =
            file != member_.scoring && file != member_.events && settings_.scoring.isEmpty();
        if (!document && document.error().kind == Error::Kind::noScoring && wasOnlyFound &&
            file.endsWith("_events.tsv")) {
            scored.warnings +=
                Tr::tr("%1 was passed over: %2").arg(QFileInfo(file).fileName(), document.error().cause);
            continue;
        }
        ASSIGN_OR_RETURN(documents.emplace_back(), std::move(document));
        scored.sources += QFileInfo(file).fileName();
    }
    const auto isStaged = [](const ScoringDocument& document) { return holdsStages(document.stages); };
    const bool mayBeEmbedded =
        member_.scoring.isEmpty() && (settings_.scoring.isEmpty() || settings_.scoring == embeddedKey);
    if (const auto embedded = embeddedScoring(*recording_, settings)) {
        ScoringDocument own = alignTo(*embedded, frame).document;
        scored.artefacts = artefactsAmong(own.events);
        if (mayBeEmbedded && (sleepPeriodOf(own.stages) || (documents.empty() && !own.events.empty()))) {
            documents.push_back(std::move(own));
            scored.sources += embeddedKey;
        }
    } else if (mayBeEmbedded && documents.empty() && !recording_->annotations().empty()) {
        scored.warnings += embedded.error().message;
    }
    if (std::ranges::count_if(documents, isStaged) > 1)
        return failIn(
            member_.path,
            Tr::tr("which of its scorings is meant: %1? Name its ending with --scoring, or its file in "
                   "a table's column scoring")
                .arg(scored.sources.join(", ")));

    std::ranges::stable_partition(documents, isStaged);
    for (const ScoringDocument& document : documents)
        scored.warnings += document.warnings;
    if (!documents.empty())
        return reportInputOf(documents, recording_.get());
    // With no scoring, only a model's stages can give the night any figure.
    const StudyType shown = proposeStudyType(*recording_);
    return reportInputOf(
        {alignTo({}, frame).document}, recording_.get(),
        infoOf(shown).isStaged() || !infoOf(shown).scores(Family::breathing) ? shown : usualStudyType);
}

QString NightScoring::standingOf(const Report& report) const {
    return standingKeyOf(case_, report);
}

Result<NightScoring::Scored> NightScoring::read(const std::function<Result<Staging>()>& stage,
                                                const Progress& progress) const {
    Scored scored{.warnings = joiningWarnings_};
    if (!member_.warning.isEmpty())
        scored.warnings += member_.warning;
    ASSIGN_OR_RETURN(ReportInput input,
                     stored_ ? reportInputOf(case_, *stored_, {.related = related_}, {}) : readFiles(scored));
    if (stored_)
        scored.sources += QString("scoring %1").arg(stored_->info.id);
    std::ranges::copy(artefactsAmong(input.scoring.events), std::back_inserter(scored.artefacts));
    if (stored_ && stored_->signedReport) {
        scored.report = stored_->signedReport->report;
        return scored;
    }
    if (!holdsStages(input.scoring.stages) && infoOf(input.options.studyType).isStaged()) {
        const std::optional<int> age = ageOn(input.scoring.start.date, input.scoring.patient.birthDate);
        RETURN_IF_ERROR(checkAgeIsStaged(age).map_error(naming(member_.path)));
        ASSIGN_OR_RETURN(const Staging staging, stage());
        const Provenance proposal = Provenance::ofProposal(staging.stages, staging.modelName());
        input.scoring.stages = staging.stages;
        input.scoring.provenance.model = proposal.model;
        input.scoring.provenance.unreviewed = proposal.unreviewed;
        scored.warnings += staging.warnings + ageWarnings(age);
        if (!holdsStages(staging.stages))
            return failIn(member_.path, Tr::tr("it has no scoring, and no epoch could be staged. %1")
                                            .arg(staging.warnings.join(' ')));
    }
    ASSIGN_OR_RETURN(input.trends, NightTrends::readWithHeartRate(*recording_, progress));
    scored.report = Report::of(std::move(input));
    return scored;
}

} // namespace nightscore
