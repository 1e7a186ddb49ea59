#include "core/lab/commands/related.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/reports.h"

namespace nightscore {
namespace {

bool isAsShortAsANap(const Case& recording) {
    return recording.epochs * epochLength <= std::chrono::minutes(75);
}

bool isOfSameDay(const Case& a, const Case& b) {
    return a.knownStart().date == b.knownStart().date;
}

/// It begins that evening, or in the small hours. A nap that lacks its lights, and so looks like a
/// polysomnogram, does neither.
bool isNightBefore(const Case& night, const StartClock& day) {
    const QTime evening(18, 0);
    const QTime morning(5, 0);
    const StartClock start = night.knownStart();
    if (!infoOf(night.studyType()).countsOverSleep() || !start.date.isValid() || !day.date.isValid())
        return false;
    const qint64 daysBefore = start.date.daysTo(day.date);
    const bool isInEvening = start.time.isValid() ? start.time >= evening : !isAsShortAsANap(night);
    return (daysBefore == 1 && isInEvening) ||
           (daysBefore == 0 && start.time < morning && start.time < day.time);
}

/// Whether it was recorded on the test's day, and is not a night.
bool mayBelongToTest(const Case& other, const Case& owner) {
    return isOfSameDay(other, owner) && !isNightBefore(other, owner.knownStart()) &&
           (infoOf(other.studyType()).hasNaps() || isAsShortAsANap(other));
}

std::vector<Remark> remarksOnTest(const Case& owner, const ScoringOptions& options,
                                  const std::vector<Case>& studies) {
    std::vector<Remark> remarks;
    const auto add = [&](const QString& text) {
        remarks.push_back({.text = text, .remedy = Remark::Remedy::chooseRecordings});
    };
    std::set<QString> missing = options.testRecordings.value_or(std::set<QString>());
    for (const Case& other : studies) {
        if (other.key == owner.key)
            continue;
        const bool isConfirmed = missing.erase(other.key.uid) > 0;
        if (isConfirmed && !isOfSameDay(other, owner))
            add(Tr::tr("Case %1 is counted in this test, but is of another day.").arg(other.id));
        else if (!isConfirmed && mayBelongToTest(other, owner))
            add((options.testRecordings
                     ? Tr::tr("Case %1 was recorded on the same day, and is left out of this test.")
                     : Tr::tr("Case %1 was recorded on the same day, and nobody has confirmed whether it "
                              "belongs to this test."))
                    .arg(other.id));
    }
    if (!missing.empty())
        add(Tr::tr("Recordings of this test that are no longer among the patient's studies: %1.")
                .arg(missing.size()));
    return remarks;
}

} // namespace

std::vector<Case> recordingsOfTest(const Case& owner, const ScoringInfo& scoring,
                                   const std::vector<Case>& patientsStudies) {
    const auto belongs = [&](const Case& other) {
        if (scoring.testRecordings)
            return scoring.testRecordings->contains(other.key.uid);
        const bool isOfAnotherTest =
            infoOf(other.studyType()).hasNaps() && other.studyType() != scoring.studyType;
        return mayBelongToTest(other, owner) && !isOfAnotherTest;
    };
    std::vector<Case> recordings{owner};
    std::ranges::copy_if(patientsStudies, std::back_inserter(recordings), [&](const Case& other) {
        return infoOf(scoring.studyType).hasNaps() && other.key != owner.key && belongs(other);
    });
    std::ranges::sort(recordings, {}, [](const Case& one) { return std::pair(one.start.time, one.id); });
    return recordings;
}

Result<RelatedStudies> readRelatedStudies(const CaseStore& store, const Case& owner,
                                          const ScoringOptions& options) {
    RelatedStudies related;
    if (!infoOf(options.studyType).hasNaps())
        return related;
    ASSIGN_OR_RETURN(const std::vector<Case> studies, store.studiesOf(owner.patientNumber));
    related.remarks = remarksOnTest(owner, options, studies);
    const ScoringInfo test{.studyType = options.studyType, .testRecordings = options.testRecordings};
    for (const Case& other : recordingsOfTest(owner, test, studies))
        if (other.key != owner.key) {
            ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(store, other, other.result));
            related.naps.push_back(stored.document(other));
        }
    for (const Case& other : studies)
        if (other.key != owner.key && isNightBefore(other, owner.knownStart())) {
            ASSIGN_OR_RETURN(const Report night, outlineReportOf(store, other));
            if (night.figure("tst_min").value)
                related.nightBefore = NightBefore::of(night);
        }
    return related;
}

Result<Report> outlineReportOf(const CaseStore& store, const Case& owner) {
    ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(store, owner, owner.result));
    if (stored.signedReport)
        return stored.signedReport->report;
    const StudyType type = stored.scoring.options.studyType;
    ReportSignals measured;
    if (const auto recording = recordingOf(owner)) {
        // The parts of a split night may come from the device's channel.
        ASSIGN_OR_RETURN(measured.trends, infoOf(type).isTreated ? NightTrends::read(**recording)
                                                                 : NightTrends::ofHeader(**recording));
    }
    ASSIGN_OR_RETURN(measured.related, readRelatedStudies(store, owner, stored.scoring.options));
    return Report::of(reportInputOf(owner, stored, std::move(measured), {}));
}

} // namespace nightscore
