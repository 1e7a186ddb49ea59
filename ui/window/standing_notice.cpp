#include "ui/window/standing_notice.h"

#include "ui/cases/record_dialog.h"
#include "ui/cases/scoring_dialogs.h"

namespace nightscore {

StandingNotice standingNoticeOf(QWidget* window, Workspace& workspace) {
    Study& study = *workspace.study();
    const Case& owner = study.openCase();
    const ScoringInfo& info = study.stored().info;
    if (study.sample())
        return {};
    if (const auto& rival = study.saver().rival())
        return {Tr::tr("%1 has this case open in another window, so you are only looking.").arg(*rival),
                Tr::tr("Take over"), [&study] { study.versions().takeOver(); }};
    const auto openCurrent = [&study] { study.versions().open(ScoringInfo(study.openCase().current)); };
    const QString caveat = caveatOn(owner, info);
    if (owner.hasReplaced(info))
        return {caveat, Tr::tr("Open the current one"), openCurrent};
    if (info.isIssued && owner.needsAmending() && !owner.hasOpenVersion())
        return {caveat, Tr::tr("Amend…"), [window, &workspace] { askToAmend(window, workspace); }};
    if (info.isIssued && study.isLooking())
        return {caveat, Tr::tr("Open the current one"), openCurrent};
    if (study.isLooking())
        return {caveat, Tr::tr("Adopt it…"), [window, &workspace] { askToAdopt(window, workspace); }};
    if (owner.isUnderReview())
        return {Tr::tr("The physician's review. Changes are logged under the name %1.").arg(info.author)};
    if (!info.isSigned() && !info.returnedBy.isEmpty())
        return {Tr::tr("Returned by %1: %2").arg(info.returnedBy, info.returnNote)};
    if (owner.mayBeAnotherPatient)
        return {Tr::tr("Only a header that names nobody joins this study to its patient's others. Part it "
                       "from them, or confirm the patient."),
                Tr::tr("Patient and study…"),
                [window, &workspace] { editRecordOf(window, workspace, workspace.study()->openCase()); }};
    return {};
}

} // namespace nightscore
