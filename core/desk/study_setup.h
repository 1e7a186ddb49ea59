#pragma once

#include "core/base/jobs/job.h"
#include "core/night/scoring/study_type.h"

namespace nightscore {

class Study;

/// Gives the open scoring what its type needs, and takes a reliability sample to its end.
class StudySetup {
public:
    explicit StudySetup(Study& study) : study_(study) {}

    /// For a scoring that has just been opened.
    void begin();
    /// A new type brings the marks that it needs, where the recording shows them.
    void setType(StudyType type);
    void readPapSettings();
    /// Unless the scorer has left the first epoch.
    void skipToFirstNap();
    /// Ends the work on a reliability sample, and shows how it agrees with the reference.
    void handIn();
    Job& job() { return job_; }

private:
    void proposeMarks(const QString& author);
    void takeMarks(const Events& marks, const QString& author);
    void walkSampleDifferences();

    Study& study_;
    Job job_;
};

} // namespace nightscore
