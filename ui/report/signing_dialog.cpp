#include "ui/report/signing_dialog.h"

#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace nightscore {
namespace {

void askScorerToSign(QWidget* parent, Workspace& workspace, const ConcernGuide& follow) {
    Study& study = *workspace.study();
    if (!workspace.analysis()->hasReportSignals()) {
        workspace.messages().tell(
            Tr::tr("The report is still reading the recording. Sign when that is done."));
        return;
    }
    const std::vector<Remark> concerns = workspace.analysis()->report().report.concerns();
    FormDialog dialog(parent, Tr::tr("Sign the scoring"), Tr::tr("Sign"));
    dialog.setMinimumWidth(40 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(patientLine(study.openCase().patient, study.openCase().start), true));
    dialog.addWide(plainLabel(Tr::tr("Signing locks this scoring and freezes its report. A later change "
                                     "needs an amendment with a reason."),
                              true));
    std::optional<Remark> chosen;
    const QCheckBox* accepted = nullptr;
    if (!concerns.empty()) {
        dialog.addWide(plainLabel(Tr::tr("These points are open. Double-click one to go to it."), true));
        dialog
            .addWide(new ConcernList([&](const Remark& concern) {
                chosen = concern;
                dialog.reject();
            }))
            ->show(concerns);
        accepted = dialog.addWide(new QCheckBox(Tr::tr("Sign over them. The report prints them")));
    }
    auto* name = dialog.add(new QLineEdit(workspace.preferences().scorer), Tr::tr("Your name"));
    name->setFocus();
    const auto check = [&]() -> Result<> {
        if (accepted != nullptr && !accepted->isChecked())
            return fail(Tr::tr("Mend the open points, or tick that you sign over them."));
        return checkIsSignersName(name->text());
    };
    if (dialog.run(check)) {
        SigningRequest request{.role = SignerRole::scorer, .name = name->text(), .makePdf = pdfOf};
        std::ranges::transform(concerns, std::back_inserter(request.acceptedConcerns), &Remark::text);
        study.signing().sign(request);
    } else if (chosen) {
        follow(*chosen);
    }
}

void askPhysicianToSign(QWidget* parent, Study& study) {
    if (const Result<> named =
            checkNamesThePatient(study.stored().signedReport->report, study.openCase().patient);
        !named) {
        study.messages().tell(named.error().message);
        return;
    }
    FormDialog dialog(parent, Tr::tr("Sign as the physician"), Tr::tr("Sign"));
    dialog.setMinimumWidth(40 * dialog.fontMetrics().height());
    const ScoringDocument& signedScoring = study.stored().signedReport->report.input.scoring;
    dialog.addWide(plainLabel(patientLine(signedScoring.patient, signedScoring.start), true));
    dialog.addWide(plainLabel(Tr::tr("%1 has signed the scoring. Your signature adds the interpretation to "
                                     "that report, and then nothing in it can change.")
                                  .arg(study.stored().info.signedBy),
                              true));
    auto* interpretation =
        dialog.add(new QPlainTextEdit(study.stored().interpretation), Tr::tr("Interpretation"));
    interpretation->setTabChangesFocus(true);
    QObject::connect(interpretation, &QPlainTextEdit::textChanged, &study,
                     [&] { study.setInterpretation(interpretation->toPlainText()); });
    const auto* name = dialog.add(new QLineEdit, Tr::tr("Physician's name"));
    if (dialog.run([&] { return checkIsSignersName(name->text()); }))
        study.signing().sign({.role = SignerRole::physician,
                              .name = name->text(),
                              .interpretation = interpretation->toPlainText(),
                              .makePdf = pdfOf});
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
    if (const Result<> isResult = checkIsNoSample(info); !isResult)
        workspace.messages().tell(isResult.error().message);
    else if (study.stored().signedReport && info.physician.isEmpty() && !workspace.isReadOnly())
        askPhysicianToSign(parent, study);
    else if (study.checkIsOpen())
        askScorerToSign(parent, workspace, follow);
}

} // namespace nightscore
