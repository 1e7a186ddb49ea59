#include "ui/window/study_notices.h"

#include "core/night/exchange/exchange.h"
#include "ui/cases/import_dialog.h"
#include "ui/cases/reliability_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/window/models_offer.h"
#include "ui/window/standing_notice.h"

#include <QFileInfo>
#include <QLineEdit>

namespace nightscore {

StudyNotices::StudyNotices(QWidget& window, QWidget& area, Workspace& workspace)
    : window_(window), workspace_(workspace) {
    new NoticeCorner(
        area, {modelsOffer(workspace), offer_, success_, notice_, blind_, standing_, alarm_, trouble_});
    Messages& messages = workspace.messages();
    connect(&workspace, &Workspace::opened, this, &StudyNotices::followStudy);
    connect(&workspace, &Workspace::closing, this, &StudyNotices::forgetStudy);
    connect(&workspace.store(), &StoreThread::savingChanged, this, &StudyNotices::tellOfSaving);
    connect(&messages, &Messages::failed, this, &StudyNotices::tellOfFailure);
    connect(&messages, &Messages::told, this,
            [this](const QString& text, bool isSuccess) { (isSuccess ? success_ : notice_)->tell(text); });
    connect(&messages, &Messages::toldBriefly, this, [this](const QString& text) {
        QTimer::singleShot(std::chrono::seconds(15), this, [this, text] { notice_->takeBack(text); });
    });
    connect(&messages, &Messages::refused, this, [this](const QString& text) {
        refusal_ = text;
        if (text == standingText_) {
            notice_->takeBack(text);
            standing_->show();
            workspace_.messages().hint(text);
        }
    });
}

void StudyNotices::dismiss() {
    for (Notice* notice : {notice_, success_, offer_})
        notice->hide();
}

void StudyNotices::followStudy() {
    told_.clear();
    notice_->hide();
    success_->hide();
    tellOfAnalysis();
    tellOfBlindness();
    tellOfStanding();
    offerExistingScoring();
    connect(workspace_.study(), &Study::scoringChanged, this, [this] {
        tellOfStanding();
        tellOfBlindness();
        if (!workspace_.study()->invitesImport())
            offer_->takeBack(importOffer_);
    });
    connect(workspace_.analysis(), &Analysis::changed, this, &StudyNotices::tellOfAnalysis);
    connect(&workspace_.study()->saver(), &ScoringSaver::dropped, this, [this] {
        offer_->tell(Tr::tr("Another program has erased this case or restored a backup, so what you see is "
                            "no longer stored. Your next change stores it again."),
                     Tr::tr("Store it now"), [this] { workspace_.study()->versions().storeAnew(); });
    });
    connect(workspace_.analysis(), &Analysis::recordingChanged, this, [this](const QString& message) {
        alarm_->tell(
            Tr::tr("%1. Your scoring is safe. Close the night, and find its recording again.").arg(message));
    });
    connect(workspace_.analysis(), &Analysis::gpuRanOutOfMemory, this, [this](const QString& message) {
        notice_->tell(message, Tr::tr("Use the CPU"), [this] {
            workspace_.changePreferences([](Preferences& preferences) { preferences.device = "cpu"; });
            workspace_.analysis()->stage();
        });
    });
}

void StudyNotices::forgetStudy() {
    search_.cancel();
    for (Notice* notice : {alarm_, blind_, standing_})
        notice->hide();
    blindText_.clear();
    standingText_.clear();
    dismiss();
}

void StudyNotices::tellOfSaving() {
    const StoreThread& store = workspace_.store();

    if (store.trouble().isEmpty())
        trouble_->tell({});
    else if (store.outbox() != nullptr && !store.outbox()->hasFailed())
        trouble_->tell(Tr::tr("The server does not have your last edits. They are kept on this computer, and "
                              "reach it by themselves. Signing has to wait.") +
                       "\n" + store.trouble());
    else
        trouble_->tell(
            Tr::tr(
                "Not saved: %1. Your edits are kept, and saving resumes by itself. Do not close the window.")
                .arg(store.trouble()));
}

void StudyNotices::askForPassword(const Error& error) {
    if (std::exchange(isAskingForPassword_, true))
        return;
    const auto done = qScopeGuard([this] { isAskingForPassword_ = false; });
    FormDialog dialog(&window_, Tr::tr("Sign in"), Tr::tr("Sign in"));
    dialog.setMinimumWidth(36 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(
        std::exchange(hasAskedForPassword_, true) ? error.message : workspace_.databasePath(), true));
    auto* password = dialog.add(new QLineEdit, Tr::tr("Password"));
    password->setEchoMode(QLineEdit::Password);
    if (dialog.run())
        workspace_.signIn(password->text());
}

void StudyNotices::tellOfAnalysis() {
    const Analysis& analysis = *workspace_.analysis();
    QStringList news =
        analysis.problems() + workspace_.study()->recording()->warnings() + analysis.warnings();
    if (news != told_ || !analysis.problems().isEmpty())
        notice_->tell(news.join('\n'));
    told_ = news;
}

void StudyNotices::tellOfBlindness() {
    Study& study = *workspace_.study();
    QString text;
    QString verb;
    std::function<void()> action;
    if (study.veil() == Veil::everything) {
        text = Tr::tr("This is another person's scoring, which blind scoring hides. Start one of your own.");
        verb = Tr::tr("New empty scoring");
        action = [&study] { study.versions().startScoring(); };
    } else if (study.isHandedIn()) {
        text = Tr::tr("Agreement with the reference: %1. F8 and F7 step through the differences.")
                   .arg(SampleAgreement::of(study.scoring()).text());
    } else if (const auto& sample = study.sample()) {
        QStringList asked{Tr::tr("Stages")};
        for (const Family family : sample->compared)
            asked += titleOf(family);
        text = Tr::tr("A reliability sample. Score epochs %1 to %2: %3.")
                   .arg(numberOf(sample->first))
                   .arg(numberOf(sample->epochs().end - 1))
                   .arg(asked.join(", "));
        verb = Tr::tr("Hand in");
        action = [this, &study] {
            askToHandIn(&window_, study);
            blindText_.clear();
            if (workspace_.study() != nullptr)
                tellOfBlindness();
        };
    }
    if (std::exchange(blindText_, text) == text)
        return;
    blind_->tell(text, verb, action);
}

void StudyNotices::tellOfStanding() {
    const Study& study = *workspace_.study();
    const StandingNotice notice = standingNoticeOf(&window_, workspace_);
    const bool isNews = std::exchange(standingText_, notice.text) != notice.text;
    if (isNews)
        standing_->tell(notice.text, notice.verb, notice.action);
    const std::pair shown{study.stored().info.id, study.openCase().workStatus()};
    if (std::exchange(shownStanding_, shown) != shown || isNews)
        notice_->takeBack(refusal_);
}

void StudyNotices::offerExistingScoring() {
    const Study& study = *workspace_.study();
    if (!study.invitesImport())
        return;
    search_.start(
        [recording = study.recording()](const Progress&) -> Result<QString> {
            const auto embedded = embeddedScoring(*recording);
            return embedded && sleepPeriodOf(embedded->stages) ? recording->path()
                                                               : scoringsBeside(recording->path()).value(0);
        },
        [this](const Result<QString>& found) {
            const QString path = found.value_or(QString());
            if (path.isEmpty())
                return;
            importOffer_ = Tr::tr("%1 holds a scoring of this night.").arg(QFileInfo(path).fileName());
            offer_->tell(importOffer_, Tr::tr("Import…"),
                         [this, path] { importScoringInto(&window_, workspace_, path); });
        });
}

void StudyNotices::tellOfFailure(const Error& error) {
    const QString backup = error.kind == Error::Kind::damaged ? workspace_.newestBackup() : QString();
    if (!backup.isEmpty())
        offer_->tell(Tr::tr("%1. The newest backup is from %2.")
                         .arg(error.message, QFileInfo(backup).lastModified().toString("yyyy-MM-dd HH:mm")),
                     Tr::tr("Restore it"), [this, backup] { workspace_.restore(backup); });
    else if (error.kind == Error::Kind::needsPassword)
        askForPassword(error);
    else if (error.kind != Error::Kind::cancelled)
        showMessage(&window_, error.message);
}

} // namespace nightscore
