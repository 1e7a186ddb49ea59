#pragma once

#include "core/lab/cohort/members.h"
#include "core/lab/cohort/settings.h"
#include "core/lab/commands/scorings.h"
#include "core/night/report/report.h"

#include <QTemporaryDir>

namespace nightscore {

/// A member's recording, and where its scoring is to be had.
class NightScoring {
public:
    static Result<NightScoring> open(const CohortMember& member, const CohortSettings& settings,
                                     const Progress& progress);

    const Recording& recording() const { return *recording_; }
    /// What tells the recording and the scoring from any other, wherever they lie.
    const Json& identities() const { return identities_; }

    struct Scored {
        Report report;
        /// The names of what was read.
        QStringList sources;
        /// Marked in the scoring, or in the recording itself.
        Events artefacts;
        QStringList warnings;
    };
    /// `stage` is asked only where there are no stages. Two scorings with stages are refused.
    Result<Scored> read(const std::function<Result<Staging>()>& stage, const Progress& progress) const;

    QString standingOf(const Report& report) const;

private:
    NightScoring(const CohortMember& member, const CohortSettings& settings)
        : member_(member), settings_(settings) {}

    Result<> openCase(const Progress& progress);
    Result<> openFiles(const Progress& progress);
    Result<std::shared_ptr<const Recording>> openJoined(const Progress& progress);
    Result<ReportInput> readFiles(Scored& scored) const;

    const CohortMember& member_;
    const CohortSettings& settings_;
    /// Before the recording, so that it outlives the open file.
    std::shared_ptr<QTemporaryDir> joinedIn_;
    QStringList joiningWarnings_;
    std::shared_ptr<const Recording> recording_;
    Json identities_;
    QStringList files_;
    Case case_;
    std::optional<StoredScoring> stored_;
    RelatedStudies related_;
};

QString sha256Of(QByteArrayView bytes);

} // namespace nightscore
