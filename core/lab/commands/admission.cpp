#include "core/lab/commands/admission.h"

#include "core/base/common/files.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/cache.h"
#include "core/lab/commands/preparing.h"
#include "core/night/recording/synthetic.h"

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

Result<bool> isKnownHeader(const CaseStore& store, const Case& study, const HeaderFacts& header) {
    ASSIGN_OR_RETURN(std::vector<HeaderFacts> known, store.acceptedHeaders(study.key));
    known.push_back({study.headerPatient, study.start});
    known.push_back({study.patient, study.start});
    return std::ranges::any_of(known, [&](const HeaderFacts& one) { return agrees(header, one); });
}

/// Version 0.1 knew a mostly flat recording by samples that others share.
bool isKnownByOlderIdentity(const Case& study, const Recording& recording) {
    return study.opening.isEmpty() && study.identity == recording.fingerprints().sampled;
}

bool hasSameSamples(const Case& study, const Recording& recording) {
    if (study.identity == recording.identity())
        return true;
    if (!isKnownByOlderIdentity(study, recording))
        return false;
    const auto own = recordingOf(study);
    return !own || (*own)->identity() == recording.identity();
}

bool mayHaveGrown(const Case& study, const Case& file, const Recording& recording) {
    // A file that is being copied can have its full length from the start.
    if (study.path == file.path && file.epochs >= study.epochs)
        return study.opening.isEmpty()
                   ? study.start == file.start && study.headerPatient == file.headerPatient
                   : study.opening == file.opening;
    return study.opening == file.opening && !recording.fingerprints().isOpeningFlat &&
           file.epochs > study.epochs &&
           agrees({file.headerPatient, file.start}, {study.headerPatient, study.start});
}

QString headerLine(const Patient& patient, const StartClock& start) {
    QString line = patientLine(patient, start) + ' ' + start.textAt({});
    if (patient.birthDate.isValid())
        line += "  ·  " + Tr::tr("Born %1").arg(patient.birthDate.toString(Qt::ISODate));
    return patient.sex.isEmpty() ? line : line + "  ·  " + patient.sex;
}

CaseDoubt doubtAbout(const Case& study, const Case& file, const QString& finding) {
    return {study, finding + '\n' + Tr::tr("The case: %1").arg(headerLine(study.patient, study.start)) +
                       '\n' + Tr::tr("The file: %1").arg(headerLine(file.headerPatient, file.start))};
}

/// Empty where no case is like it.
Result<std::optional<Admission>> findCaseOf(const CaseStore& store, const Recording& recording,
                                            const Case& file, const std::optional<CaseKey>& expected) {
    ASSIGN_OR_RETURN(
        std::vector<Case> similar,
        store.resembling(file.identity, recording.fingerprints().sampled, file.opening, file.path));
    std::erase_if(similar, [&](const Case& study) { return expected && study.key != *expected; });
    std::ranges::stable_partition(similar, [&](const Case& study) { return study.path == file.path; });

    std::vector<Case> same;
    std::vector<Case> agreeing;
    for (const Case& study : similar) {
        if (!hasSameSamples(study, recording))
            continue;
        same.push_back(study);
        ASSIGN_OR_RETURN(const bool isKnown, isKnownHeader(store, study, {file.headerPatient, file.start}));
        if (isKnown)
            agreeing.push_back(study);
    }
    if (agreeing.size() == 1 || (!agreeing.empty() && agreeing.front().path == file.path))
        return agreeing.front();
    if (!agreeing.empty())
        return doubtAbout(agreeing.front(), file,
                          Tr::tr("Several cases have these signals, and the header does not say whose they "
                                 "are. The first is case %1.")
                              .arg(agreeing.front().id));
    if (!same.empty())
        return doubtAbout(
            same.front(), file,
            Tr::tr("The signals are those of case %1, but the header names another patient or date.")
                .arg(same.front().id));
    for (const Case& study : similar)
        if (mayHaveGrown(study, file, recording))
            return doubtAbout(study, file,
                              Tr::tr("It begins as the recording of case %1 did, and seems to have grown or "
                                     "finished copying since: that had %2 epochs, and this has %3.")
                                  .arg(study.id)
                                  .arg(study.epochs)
                                  .arg(file.epochs));
    return std::nullopt;
}

Result<Case> attach(const CaseStore& store, Case study, const Case& file, const Recording& recording) {
    if (study.identity != file.identity && !isKnownByOlderIdentity(study, recording)) {
        RETURN_IF_ERROR(store.dropRuns(study.key));
        RETURN_IF_ERROR(Cache(store.database().path()).erase(study.identity));
    }
    // An anonymous copy is made to be sent away, so the case stays with the original while that is there.
    const bool isAnonymousCopy = study.identity == file.identity && file.headerPatient == Patient() &&
                                 study.headerPatient != Patient();
    if (!isAnonymousCopy || !recordingOf(study))
        study.path = file.path;
    study.identity = file.identity;
    study.opening = file.opening;
    study.epochs = file.epochs;
    RETURN_IF_ERROR(store.setRecording(study));
    return store.find(study.key);
}

Result<Admission> admit(const CaseStore& store, const Recording& recording, const AdmissionRequest& request) {
    const Case file = caseOf(recording);
    // Converted as a whole, a Result makes an empty value first and never destroys it.
    const auto admitted = [](Case study) { return Admission(std::move(study)); };
    ASSIGN_OR_RETURN(const std::optional<Admission> found,
                     findCaseOf(store, recording, file, request.expected));
    if (!found && request.expected)
        return failIn(recording.path(), Tr::tr("it is not the recording of this case"));
    if (const Case* known = found ? std::get_if<Case>(&*found) : nullptr)
        return store.isReadOnly() ? admitted(*known) : attach(store, *known, file, recording).map(admitted);
    if (!found || request.decision == CaseDecision::newCase)
        return store.create(file, request.scorer.emptyScoring(proposeStudyType(recording))).map(admitted);
    const auto& doubt = std::get<CaseDoubt>(*found);
    if (request.decision == CaseDecision::undecided)
        return doubt;
    RETURN_IF_ERROR(store.acceptHeader(doubt.candidate.key, {file.headerPatient, file.start}));
    return attach(store, doubt.candidate, file, recording).map(admitted);
}

} // namespace

Result<Admission> admitRecording(const CaseStore& store, const Recording& recording,
                                 const AdmissionRequest& request) {
    const auto work = [&] { return admit(store, recording, request); };
    return store.isReadOnly() ? work() : store.database().changeAndGive<Admission>(work);
}

Result<std::shared_ptr<const Recording>> recordingOf(const Case& owner, const Progress& progress) {
    ASSIGN_OR_RETURN(auto recording, Recording::open(owner.path, progress));
    if (recording->identity() != owner.identity && !isKnownByOlderIdentity(owner, *recording))
        return failIn(owner.path, Tr::tr("it is not the recording of this case"));
    return recording;
}

Result<QStringList> eraseCase(const CaseStore& store, const CaseKey& key, Erasure erasure) {
    const QString& path = store.database().path();
    ASSIGN_OR_RETURN(const Case erased, store.database().changeAndGive<Case>([&]() -> Result<Case> {
        ASSIGN_OR_RETURN(const Case study, store.find(key));
        if (study.result.isSigned() && erasure != Erasure::signedToo)
            return fail(Tr::tr("Case %1 has a report that %2 has signed, so it was not erased.")
                            .arg(QString::number(study.id), study.result.signedBy),
                        Error::Kind::conflict);
        RETURN_IF_ERROR(Cache(path).erase(study.identity));
        RETURN_IF_ERROR(store.erase(key));
        return study;
    }));
    RETURN_IF_ERROR(store.database().truncateLog());
    return backupsHolding(path, key.uid, erased.identity);
}

} // namespace nightscore
