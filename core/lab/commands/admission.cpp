#include "core/lab/commands/admission.h"

#include "core/base/common/files.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/cache.h"
#include "core/lab/commands/growing_case.h"
#include "core/lab/commands/preparing.h"
#include "core/night/recording/synthetic.h"

#include <QDir>
#include <QFileInfo>

namespace nightscore {
namespace {

Case caseOf(const Recording& recording) {
    return {.identity = recording.identity(),
            .opening = recording.fingerprints().opening,
            .path = QFileInfo(recording.path()).absoluteFilePath(),
            .headerPatient = recording.header().patient,
            .start = recording.start(),
            .epochs = recording.epochCount(),
            .synthetic = isSynthetic(recording.header()),
            .patient = recording.header().patient};
}

/// What a file leaves blank is no difference, so that an anonymous copy finds its case.
bool agrees(const HeaderFacts& file, const HeaderFacts& known) {
    const auto isSame = [](const QString& own, const QString& other) {
        return own.isEmpty() || own.compare(other, Qt::CaseInsensitive) == 0;
    };
    const Patient& patient = file.patient;
    return isSame(patient.id, known.patient.id) && isSame(patient.name, known.patient.name) &&
           isSame(patient.sex, known.patient.sex) &&
           (!patient.birthDate.isValid() || patient.birthDate == known.patient.birthDate) &&
           (!file.start.date.isValid() || file.start.date == edfUnknownDate() || file.start == known.start);
}

Result<bool> isKnownHeader(const CaseStore& store, const Case& theCase, const HeaderFacts& header) {
    ASSIGN_OR_RETURN(std::vector<HeaderFacts> known, store.patients().acceptedHeaders(theCase.key));
    known.push_back({theCase.headerPatient, theCase.start});
    known.push_back({theCase.patient, theCase.start});
    return std::ranges::any_of(known, [&](const HeaderFacts& one) { return agrees(header, one); });
}

/// Version 0.1 knew a mostly flat recording by samples that others share.
bool isKnownByOlderIdentity(const Case& theCase, const Recording& recording) {
    return theCase.opening.isEmpty() && theCase.identity == recording.fingerprints().sampled;
}

bool hasSameSamples(const Case& theCase, const Recording& recording) {
    if (theCase.identity == recording.identity())
        return true;
    if (!isKnownByOlderIdentity(theCase, recording))
        return false;
    const auto own = recordingOf(theCase);
    return !own || (*own)->identity() == recording.identity();
}

bool mayHaveGrown(const Case& theCase, const Case& file, const Recording& recording) {
    // A file that is being copied can have its full length from the start.
    if (theCase.path == file.path && file.epochs >= theCase.epochs)
        return theCase.opening.isEmpty()
                   ? theCase.start == file.start && theCase.headerPatient == file.headerPatient
                   : theCase.opening == file.opening;
    return theCase.opening == file.opening && !recording.fingerprints().isOpeningFlat &&
           file.epochs > theCase.epochs &&
           agrees({file.headerPatient, file.start}, {theCase.headerPatient, theCase.start});
}

QString headerLine(const Patient& patient, const StartClock& start) {
    QString line = patientLine(patient, start) + ' ' + start.textAt({});
    if (patient.birthDate.isValid())
        line += "  ·  " + Tr::tr("Born %1").arg(patient.birthDate.toString(Qt::ISODate));
    return patient.sex.isEmpty() ? line : line + "  ·  " + patient.sex;
}

CaseQuestion questionAbout(const Case& theCase, const Case& file, const QString& finding) {
    return {theCase, finding + '\n' + Tr::tr("The case: %1").arg(headerLine(theCase.patient, theCase.start)) +
                         '\n' + Tr::tr("The file: %1").arg(headerLine(file.headerPatient, file.start))};
}

/// Empty where no case is like it.
Result<std::optional<Admission>> findCaseOf(const CaseStore& store, const Recording& recording,
                                            const Case& file, const std::optional<CaseKey>& expected) {
    ASSIGN_OR_RETURN(std::vector<Case> similar,
                     store.resembling({.identity = file.identity,
                                       .olderIdentity = recording.fingerprints().sampled,
                                       .opening = file.opening,
                                       .path = file.path}));
    std::erase_if(similar, [&](const Case& theCase) { return expected && theCase.key != *expected; });
    std::ranges::stable_partition(similar, [&](const Case& theCase) { return theCase.path == file.path; });

    std::vector<Case> same;
    std::vector<Case> agreeing;
    for (const Case& theCase : similar) {
        if (!hasSameSamples(theCase, recording))
            continue;
        same.push_back(theCase);
        ASSIGN_OR_RETURN(const bool isKnown, isKnownHeader(store, theCase, {file.headerPatient, file.start}));
        if (isKnown)
            agreeing.push_back(theCase);
    }
    if (agreeing.size() == 1 || (!agreeing.empty() && agreeing.front().path == file.path))
        return agreeing.front();
    if (!agreeing.empty())
        return questionAbout(
            agreeing.front(), file,
            Tr::tr("Several cases have these signals, and the header does not say whose they "
                   "are. The first is case %1.")
                .arg(agreeing.front().id));
    if (!same.empty())
        return questionAbout(
            same.front(), file,
            Tr::tr("The signals are those of case %1, but the header names another patient or date.")
                .arg(same.front().id));
    for (const Case& theCase : similar)
        if (mayHaveGrown(theCase, file, recording))
            return questionAbout(
                theCase, file,
                Tr::tr("It begins as the recording of case %1 did, and seems to have grown or "
                       "finished copying since: that had %2 epochs, and this has %3.")
                    .arg(theCase.id)
                    .arg(theCase.epochs)
                    .arg(file.epochs));
    return std::nullopt;
}

Result<Case> attach(const CaseStore& store, Case theCase, const Case& file, const Recording& recording) {
    if (theCase.identity != file.identity && !isKnownByOlderIdentity(theCase, recording)) {
        RETURN_IF_ERROR(store.scorings().dropRuns(theCase.key));
        RETURN_IF_ERROR(Cache(store.database().path()).erase(theCase.identity));
    }
    // An anonymous copy is made to be sent away, so the case stays with the original while that is there.
    const bool isAnonymousCopy = theCase.identity == file.identity && file.headerPatient == Patient() &&
                                 theCase.headerPatient != Patient();
    if (!isAnonymousCopy || !recordingOf(theCase))
        theCase.path = file.path;
    theCase.identity = file.identity;
    theCase.opening = file.opening;
    theCase.epochs = file.epochs;
    RETURN_IF_ERROR(store.setRecording(theCase));
    return store.find(theCase.key);
}

Result<Admission> admit(const CaseStore& store, const Recording& recording, const AdmissionRequest& request) {
    const Case file = caseOf(recording);
    // Converted as a whole, a Result makes an empty value first and never destroys it.
    const auto admitted = [](Case theCase) { return Admission(std::move(theCase)); };
    ASSIGN_OR_RETURN(const std::optional<Admission> found,
                     findCaseOf(store, recording, file, request.expected));
    if (!found && request.expected)
        return failIn(recording.path(), Tr::tr("it is not the recording of this case"));
    if (const Case* known = found ? std::get_if<Case>(&*found) : nullptr)
        return store.isReadOnly() ? admitted(*known) : attach(store, *known, file, recording).map(admitted);
    if (!found || request.decision == CaseDecision::newCase)
        return store.create(file, request.scorer.emptyScoring(proposeStudyType(recording))).map(admitted);
    const auto& question = std::get<CaseQuestion>(*found);
    if (request.decision == CaseDecision::undecided &&
        !(request.isGrowing && continuesCase(question.candidate, recording)))
        return question;
    RETURN_IF_ERROR(store.patients().acceptHeader(question.candidate.key, {file.headerPatient, file.start}));
    return attach(store, question.candidate, file, recording).map(admitted);
}

/// Unless another case has come to use it.
Result<> removeUnpackedRecording(const CaseStore& store, const Case& erased) {
    // Version 0.2 did not note the folder.
    const QDir holder = QFileInfo(erased.path).dir();
    const bool isInUsualPlace =
        holder.dirName().startsWith("case-") &&
        isSameFile(holder.filePath(".."), recordingsFolderOf(store.database().path()));
    const QString folder =
        erased.unpackedInto.isEmpty() && isInUsualPlace ? holder.path() : erased.unpackedInto;
    if (folder.isEmpty())
        return {};
    ASSIGN_OR_RETURN(const auto others, store.resembling({.identity = erased.identity}));
    const auto liesThere = [&](const Case& other) {
        return isSameFile(QFileInfo(other.path).path(), folder);
    };
    if (std::ranges::any_of(others, liesThere) || !isSameFile(holder.path(), folder))
        return {};
    // File by file, since a person may have saved reports beside it.
    const QStringList files = recordingOf(erased)
                                  .map([](const auto& recording) { return recording->files(); })
                                  .value_or(QStringList{erased.path});
    for (const QString& file : files)
        if (QFileInfo::exists(file) && !QFile::remove(file))
            return failIn(file,
                          Tr::tr("the case is erased, but this copy of its recording could not be removed"));
    QDir().rmdir(folder);
    return {};
}

} // namespace

Result<Admission> admitRecording(const CaseStore& store, const Recording& recording,
                                 const AdmissionRequest& request) {
    const auto work = [&] { return admit(store, recording, request); };
    return store.isReadOnly() ? work() : store.database().changeAndGive<Admission>(work);
}

Result<std::shared_ptr<const Recording>> recordingOf(const Case& owner, const Progress& progress) {
    ASSIGN_OR_RETURN(auto recording, Recording::open(owner.path, progress));
    if (recording->identity() != owner.identity)
        recording =
            asFollowed(recording, [&](const QString& identity) { return identity == owner.identity; });
    if (recording->identity() != owner.identity && !isKnownByOlderIdentity(owner, *recording))
        return failIn(owner.path, Tr::tr("it is not the recording of this case"));
    return recording;
}

Result<QStringList> eraseCase(const CaseStore& store, const CaseKey& key, Erasure erasure) {
    const QString& path = store.database().path();
    ASSIGN_OR_RETURN(const Case erased, store.database().changeAndGive<Case>([&]() -> Result<Case> {
        ASSIGN_OR_RETURN(const Case theCase, store.find(key));
        if (theCase.lastLink && erasure != Erasure::signedToo)
            return fail(Tr::tr("Case %1 has a report that %2 has signed, so it was not erased.")
                            .arg(QString::number(theCase.id), theCase.result.signedBy),
                        Error::Kind::conflict);
        ASSIGN_OR_RETURN(const CaseId test, store.signatures().testCovering(theCase));
        if (test != 0 && erasure != Erasure::signedToo)
            return fail(Tr::tr("Case %1 is a nap of the signed test of case %2, so it was not erased.")
                            .arg(theCase.id)
                            .arg(test),
                        Error::Kind::conflict);
        RETURN_IF_ERROR(Cache(path).erase(theCase.identity));
        RETURN_IF_ERROR(store.taken().add(theCase.identity, theCase.headerPatient, {}));
        RETURN_IF_ERROR(store.erase(key));
        return theCase;
    }));
    RETURN_IF_ERROR(store.database().truncateLog());
    RETURN_IF_ERROR(removeUnpackedRecording(store, erased));
    return backupsHolding(path, key.uid, erased.identity);
}

} // namespace nightscore
