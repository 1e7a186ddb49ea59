#include "core/lab/commands/related.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/reports.h"

namespace nightscore {
namespace {

const ScoringInfo& latestVersionOf(const Case& theCase) {
    return theCase.hasOpenVersion() ? theCase.current : theCase.result;
}

bool isNightBefore(const Case& night, const StartClock& day) {
    const QTime noon(12, 0);
    const StartClock start = night.knownStart();
    if (!infoOf(night.studyType()).countsOverSleep() || !start.date.isValid() || !day.date.isValid())
        return false;
    const qint64 daysBefore = start.date.daysTo(day.date);
    return (daysBefore == 1 && !(start.time.isValid() && start.time < noon)) ||
           (daysBefore == 0 && start.time < day.time);
}

} // namespace

std::vector<Case> recordingsOfTest(const Case& owner, StudyType type,
                                   const std::vector<Case>& patientsStudies) {
    std::vector<Case> recordings{owner};
    std::ranges::copy_if(patientsStudies, std::back_inserter(recordings), [&](const Case& other) {
        return infoOf(type).hasNaps() && other.key != owner.key && other.studyType() == type &&
               other.knownStart().date == owner.knownStart().date;
    });
    std::ranges::sort(recordings, {}, [](const Case& one) { return std::pair(one.start.time, one.id); });
    return recordings;
}

Result<RelatedStudies> readRelatedStudies(const CaseStore& store, const Case& owner, StudyType type) {
    RelatedStudies related;
    if (!infoOf(type).hasNaps())
        return related;
    ASSIGN_OR_RETURN(const std::vector<Case> studies, store.studiesOf(owner.patientNumber));
    for (const Case& other : recordingsOfTest(owner, type, studies))
        if (other.key != owner.key) {
            ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(store, other, latestVersionOf(other)));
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
    ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(store, owner, latestVersionOf(owner)));
    if (stored.signedReport)
        return stored.signedReport->report;
    const StudyType type = stored.scoring.options.studyType;
    ReportSignals measured;
    if (const auto recording = recordingOf(owner)) {
        // The parts of a split night may come from the device's channel.
        ASSIGN_OR_RETURN(measured.trends, infoOf(type).isTreated ? NightTrends::read(**recording)
                                                                 : NightTrends::ofHeader(**recording));
    }
    ASSIGN_OR_RETURN(measured.related, readRelatedStudies(store, owner, type));
    return Report::of(reportInputOf(owner, stored, std::move(measured), {}));
}

} // namespace nightscore
