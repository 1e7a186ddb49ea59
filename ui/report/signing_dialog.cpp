#include "ui/report/signing_dialog.h"

#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace nightscore {
namespace {

/// The open points of a report in a dialog, which must be ticked before it is signed.
class OpenPoints {
public:
    OpenPoints(FormDialog& dialog, std::vector<Remark> concerns) : concerns_(std::move(concerns)) {
        if (concerns_.empty())
            return;
        dialog.addWide(plainLabel(Tr::tr("These points are open. Double-click one to go to it."), true));
        dialog
            .addWide(new ConcernList([this, &dialog](const Remark& concern) {
                chosen_ = concern;
                dialog.reject();
            }))
            ->show(concerns_);
        accepted_ = dialog.addWide(new QCheckBox(Tr::tr("Sign over them. The report prints them")));
    }
    Q_DISABLE_COPY_MOVE(OpenPoints)

    Result<> check() const {
        if (accepted_ != nullptr && !accepted_->isChecked())
            return fail(Tr::tr("Settle the open points, or tick that you sign over them."));
        return {};
    }

    QStringList texts() const {
        QStringList all;
        std::ranges::transform(concerns_, std::back_inserter(all), &Remark::text);
        return all;
    }

    void followChosen(const ConcernGuide& follow) const {
        if (chosen_)
            follow(*chosen_);
    }

private:
    std::vector<Remark> concerns_;
    std::optional<Remark> chosen_;
    const QCheckBox* accepted_ = nullptr;
};

void askScorerToSign(QWidget* parent, Workspace& workspace, const ConcernGuide& follow) {
    Study& study = *workspace.study();
    study.keys().finishIfQueueIsDone();
    FormDialog dialog(parent, Tr::tr("Sign the scoring"), Tr::tr("Sign"));
    dialog.setMinimumWidth(40 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(patientLine(study.openCase().patient, study.openCase().knownStart()), true));
    dialog.addWide(plainLabel(
        Tr::tr("Signing locks this scoring and issues its report as preliminary, until the physician signs."),
        true));
    const OpenPoints points(dialog, workspace.analysis()->report().report.concerns());
    const QLineEdit* reason = nullptr;
    if (needsReason(study.openCase(), study.stored().info)) {
        dialog.addWide(plainLabel(Tr::tr("This would replace a final report, which needs a reason."), true));
        reason = dialog.add(new QLineEdit, Tr::tr("Reason"));
    }
    auto* name = dialog.add(new QLineEdit(workspace.preferences().scorer), Tr::tr("Your name"));
    name->setFocus();

    const auto check = [&]() -> Result<> {
        RETURN_IF_ERROR(points.check());
        if (reason != nullptr)
            RETURN_IF_ERROR(checkIsReason(reason->text()));
        return checkIsSignersName(name->text());
    };
    if (dialog.run(check))
        study.signing().sign({.role = SignerRole::scorer,
                              .name = name->text(),
                              .acceptedConcerns = points.texts(),
                              .reason = reason != nullptr ? reason->text() : QString(),
                              .makePdf = pdfOf});
    points.followChosen(follow);
}

QString reviewerOf(const Study& study) {
    return study.openCase().isUnderReview() ? study.openCase().current.author : QString();
}

void askPhysicianToSign(QWidget* parent, Workspace& workspace, const ConcernGuide& follow) {
    Study& study = *workspace.study();
    const Case& owner = study.openCase();
    FormDialog dialog(parent, Tr::tr("Sign as the physician"), Tr::tr("Sign"));
    dialog.setMinimumWidth(40 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(patientLine(owner.patient, owner.knownStart()), true));
    dialog.addWide(
        plainLabel((owner.isUnderReview()
                        ? Tr::tr("%1 has signed the scoring. Your signature makes it final, with your "
                                 "changes and your interpretation.")
                        : Tr::tr("%1 has signed the scoring. Your signature adds the interpretation to "
                                 "that report, and then nothing in it can change."))
                       .arg(owner.result.signedBy),
                   true));
    auto* interpretation =
        dialog.add(new QPlainTextEdit(study.stored().interpretation), Tr::tr("Interpretation"));
    interpretation->setTabChangesFocus(true);
    QObject::connect(interpretation, &QPlainTextEdit::textChanged, &study,
                     [&] { study.setInterpretation(interpretation->toPlainText()); });
    const auto* name = dialog.add(new QLineEdit(reviewerOf(study)), Tr::tr("Physician's name"));
    const OpenPoints points(dialog, owner.isUnderReview() ? workspace.analysis()->report().report.concerns()
                                                          : std::vector<Remark>());
    if (dialog.run([&] { return points.check().and_then([&] { return checkIsSignersName(name->text()); }); }))
        study.signing().sign({.role = SignerRole::physician,
                              .name = name->text(),
                              .acceptedConcerns = points.texts(),
                              .interpretation = interpretation->toPlainText(),
                              .makePdf = pdfOf});
    points.followChosen(follow);
}

/// Where this is false, the user has been told why.
bool checkPhysicianMayAct(Study& study) {
    const Result<> awaits = checkAwaitsPhysician(study.openCase(), study.stored().info);
    if (!awaits)
        study.messages().refuse(awaits.error().message);
    return awaits && (study.awaitsPhysician() || study.checkIsOpen());
}

} // namespace

ConcernList::ConcernList(ConcernGuide follow) {
    setAccessibleName(Tr::tr("Open points"));
    setWordWrap(true);
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setToolTip(Tr::tr("Double-click a point to go to it."));
    connect(this, &QListWidget::activated, this,
            [this, follow = std::move(follow)](const QModelIndex& index) {
                follow(Remark(concerns_[index.row()]));
            });
}

void ConcernList::show(std::vector<Remark> concerns) {
    clear();
    concerns_ = std::move(concerns);
    for (const Remark& concern : concerns_)
        addItem(concern.text);
}

void askToSign(QWidget* parent, Workspace& workspace, const ConcernGuide& follow) {
    workspace.takeTyping();
    Study& study = *workspace.study();
    const ScoringInfo& info = study.stored().info;
    if (const Result<> isResult = checkIsNoSample(info); !isResult) {
        workspace.messages().tell(isResult.error().message);
    } else if (study.isGrowing()) {
        workspace.messages().tell(Tr::tr("The night is still being recorded, so nothing was signed."));
    } else if (!info.isSigned() && !workspace.analysis()->hasReportSignals()) {
        workspace.messages().tell(
            Tr::tr("The report is still reading the recording. Sign when that is done."));
    } else if (study.awaitsPhysician() && (info.isSigned() || !study.openCase().needsAmending())) {
        if (checkPhysicianMayAct(study))
            askPhysicianToSign(parent, workspace, follow);
    } else if (study.checkIsOpen()) {
        askScorerToSign(parent, workspace, follow);
    }
}

void askToReview(QWidget* parent, Workspace& workspace) {
    workspace.takeTyping();
    Study& study = *workspace.study();
    if (!checkPhysicianMayAct(study) || study.openCase().isUnderReview())
        return;
    FormDialog dialog(parent, Tr::tr("Review as the physician…").chopped(1), Tr::tr("Review"));
    dialog.addWide(plainLabel(Tr::tr("You can change stages, events and findings. Each change is logged as "
                                     "yours, and the final report names both of you."),
                              true));
    const auto* name = dialog.add(new QLineEdit, Tr::tr("Physician's name"));
    if (dialog.run([&] { return checkIsSignersName(name->text()); }))
        study.versions().beginReview(name->text());
}

void askToReturn(QWidget* parent, Workspace& workspace) {
    workspace.takeTyping();
    Study& study = *workspace.study();
    if (!study.awaitsPhysician() && !checkPhysicianMayAct(study))
        return;
    FormDialog dialog(parent, Tr::tr("Return to the scorer…").chopped(1), Tr::tr("Return it"));
    dialog.setMinimumWidth(36 * dialog.fontMetrics().height());
    auto* note = dialog.add(new QPlainTextEdit, Tr::tr("Note"));
    note->setTabChangesFocus(true);
    const auto* name = dialog.add(new QLineEdit(reviewerOf(study)), Tr::tr("Physician's name"));
    if (dialog.run([&] {
            return checkIsReturnNote(note->toPlainText()).and_then([&] {
                return checkIsSignersName(name->text());
            });
        }))
        study.versions().returnToScorer(name->text(), note->toPlainText());
}

} // namespace nightscore
