#include "ui/window/main_window.h"

#include "core/base/common/files.h"
#include "core/lab/packs/pack_file.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/edf_writer.h"
#include "ui/cases/import_dialog.h"
#include "ui/cases/label_dialog.h"
#include "ui/cases/opening.h"
#include "ui/cases/record_dialog.h"
#include "ui/cases/reliability_dialog.h"
#include "ui/cases/scoring_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/inspect/inspect_view.h"
#include "ui/live/follow_bar.h"
#include "ui/report/report_view.h"
#include "ui/window/appearance.h"
#include "ui/window/models_offer.h"
#include "ui/window/standing_notice.h"
#include "ui/window/status_bar.h"
#include "ui/window/welcome.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace nightscore {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), header_(new HeaderBar(workspace)),
      cases_(new CasesView(workspace,
                           [this](const std::vector<Case>& cases) {
                               showView(View::cohort);
                               cohort_->analyse(cases);
                           })),
      cohort_(new CohortView(workspace)), welcome_(new Welcome(workspace)) {
    applyAppearance(workspace.preferences().theme);
    setWindowIcon(QIcon(sharedDataPath("nightscore.png")));
    setAcceptDrops(true);
    views_->addWidget(welcome_);
    views_->addWidget(cases_);
    views_->addWidget(cohort_);
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom,
                               {header_, trouble_, alarm_, standing_, notice_, offer_, modelsOffer(workspace),
                                blind_, followBar(workspace), views_, new StatusBar(workspace)});
    column->setSpacing(0);
    column->setStretchFactor(views_, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    addMenus(*this);
    if (!restoreGeometry(SettingsFile().value("layout/window").toByteArray()))
        setGeometry(screen()->availableGeometry());
    // With its frame, a window as tall as the screen would lose the status line.
    if (height() >= screen()->availableSize().height())
        setWindowState(Qt::WindowMaximized);

    connect(&header_->tabs(), &QTabBar::currentChanged, this, &MainWindow::arrange);
    connect(&workspace, &Workspace::opened, this, &MainWindow::takeStudy);
    connect(&workspace, &Workspace::closing, this, &MainWindow::dropStudy);
    connect(&workspace, &Workspace::casesChanged, this, &MainWindow::arrange);
    connect(&workspace, &Workspace::asked, this, &MainWindow::askWhoseRecording);
    connect(&workspace.messages(), &Messages::failed, this, &MainWindow::tellOfFailure);
    connect(&workspace.messages(), &Messages::told, this,
            [this](const QString& text) { notice_->tell(text); });
    connect(&workspace.messages(), &Messages::refused, this, [this](const QString& text) {
        refusal_ = text;
        if (text == standingText_) {
            notice_->takeBack(text);
            workspace_.messages().hint(text);
        }
    });
    connect(&workspace, &Workspace::preferencesChanged, this, [this] {
        applyAppearance(workspace_.preferences().theme);
        arrange();
    });
    connect(&workspace.store(), &StoreThread::savingChanged, this, [this] {
        const QString& trouble = workspace_.store().trouble();
        trouble_->tell(trouble.isEmpty() ? QString()
                                         : Tr::tr("Not saved: %1. Your edits are kept, and saving resumes by "
                                                  "itself. Do not close the window.")
                                               .arg(trouble));
    });
    showView(View::score);
}

MainWindow::~MainWindow() {
    workspace_.close();
}

void MainWindow::showView(View view) {
    header_->tabs().setCurrentIndex(int(view));
}

QWidget* MainWindow::widgetOf(View view) {
    if (view == View::cases)
        return cases_;
    if (view == View::cohort)
        return cohort_;
    if (score_ == nullptr)
        return welcome_;
    if (view == View::inspect && inspect_ == nullptr)
        views_->addWidget(inspect_ = new InspectView(workspace_, [this] { showView(View::score); }));
    if (view == View::report && report_ == nullptr)
        views_->addWidget(report_ =
                              new ReportView(workspace_, [this](const Remark& concern) { follow(concern); }));
    return std::array<QWidget*, 3>{score_, inspect_, report_}[int(view) - 1];
}

void MainWindow::arrange() {
    QTabBar& tabs = header_->tabs();
    const bool isOpen = score_ != nullptr;
    const Study* open = workspace_.study();
    const bool mayInspect =
        isOpen && !open->isBlind() && !open->sample() && !open->hypnogram().empty() && !open->isGrowing();
    const bool mayReport = isOpen && open->veil() != Veil::everything && !open->sample();
    {
        const QSignalBlocker quiet(tabs);
        const int wanted = tabs.currentIndex();
        tabs.setTabEnabled(int(View::inspect), mayInspect);
        tabs.setTabEnabled(int(View::report), mayReport);
        tabs.setCurrentIndex(tabs.isTabEnabled(wanted) ? wanted : int(View::score));
    }
    const auto view = View(tabs.currentIndex());
    if (QWidget* shown = widgetOf(view); shown != views_->currentWidget()) {
        views_->setCurrentWidget(shown);
        shown->setFocus();
    }
    using enum Keymap::Scope;
    const Keymap::Scope inStudy = view == View::score ? page : study;
    keymap_.allowUpTo(isOpen && view != View::cases && view != View::cohort ? inStudy : always);
    setWindowTitle(isOpen ? QFileInfo(workspace_.study()->recording()->path()).fileName() + " – Nightscore"
                          : "Nightscore");
}

void MainWindow::takeStudy() {
    views_->addWidget(score_ = new ScoreView(workspace_));
    showView(View::score);
    arrange();
    told_.clear();
    notice_->hide();
    tellOfAnalysis();
    tellOfBlindness();
    tellOfStanding();
    offerExistingScoring();
    connect(workspace_.study(), &Study::scoringChanged, this, &MainWindow::tellOfStanding);
    connect(workspace_.study(), &Study::scoringChanged, this, &MainWindow::tellOfBlindness);
    connect(workspace_.study(), &Study::scoringChanged, this, [this, wasGrowing = false]() mutable {
        if (std::exchange(wasGrowing, workspace_.study()->isGrowing()) == workspace_.study()->isGrowing())
            return;
        // What Inspect has worked out is of the shorter night.
        const std::unique_ptr<QWidget> stale(std::exchange(inspect_, nullptr));
        arrange();
    });
    connect(workspace_.analysis(), &Analysis::changed, this, &MainWindow::tellOfAnalysis);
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

void MainWindow::dropStudy() {
    // Whatever still refers to the study must go before it does.
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->reject();
    search_.cancel();
    alarm_->hide();
    blind_->hide();
    blindText_.clear();
    standing_->hide();
    standingText_.clear();
    dismissNotices();
    views_->setCurrentWidget(welcome_);
    const std::array<QWidget*, 3> views{std::exchange(report_, nullptr), std::exchange(inspect_, nullptr),
                                        std::exchange(score_, nullptr)};
    qDeleteAll(views);
}

void MainWindow::tellOfAnalysis() {
    const Analysis& analysis = *workspace_.analysis();
    QStringList news =
        analysis.problems() + workspace_.study()->recording()->warnings() + analysis.warnings();
    if (news != told_ || !analysis.problems().isEmpty())
        notice_->tell(news.join('\n'));
    told_ = news;
}

void MainWindow::tellOfBlindness() {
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
            askToHandIn(this, study);
            blindText_.clear();
            if (workspace_.study() != nullptr)
                tellOfBlindness();
        };
    }
    if (std::exchange(blindText_, text) == text)
        return;
    blind_->tell(text, verb, action);
    arrange();
}

void MainWindow::tellOfStanding() {
    const Study& study = *workspace_.study();
    const StandingNotice notice = standingNoticeOf(this, workspace_);
    const bool isNews = std::exchange(standingText_, notice.text) != notice.text;
    if (isNews)
        standing_->tell(notice.text, notice.verb, notice.action);
    const std::pair shown{study.stored().info.id, study.openCase().workStatus()};
    if (std::exchange(shownStanding_, shown) != shown || isNews)
        notice_->takeBack(refusal_);
}

void MainWindow::offerExistingScoring() {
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
            if (const QString path = found.value_or(QString()); !path.isEmpty())
                offer_->tell(Tr::tr("%1 holds a scoring of this night.").arg(QFileInfo(path).fileName()),
                             Tr::tr("Import…"), [this, path] { importScoringInto(this, workspace_, path); });
        });
}

void MainWindow::tellOfFailure(const Error& error) {
    const QString backup = error.kind == Error::Kind::damaged ? workspace_.newestBackup() : QString();
    if (!backup.isEmpty())
        offer_->tell(Tr::tr("%1. The newest backup is from %2.")
                         .arg(error.message, QFileInfo(backup).lastModified().toString("yyyy-MM-dd HH:mm")),
                     Tr::tr("Restore it"), [this, backup] { workspace_.restore(backup); });
    else if (error.kind != Error::Kind::cancelled)
        showMessage(this, error.message);
}

void MainWindow::dismissNotices() {
    notice_->hide();
    offer_->hide();
}

bool MainWindow::event(QEvent* event) {
    // A kiosk has no window manager to hand the keyboard back after a dialog.
    if (event->type() == QEvent::WindowUnblocked)
        activateWindow();
    return QMainWindow::event(event);
}

void MainWindow::askWhoseRecording(const CaseQuestion& question) {
    QMessageBox box(QMessageBox::Question, Tr::tr("Whose recording is this?"), question.text,
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const std::map<QAbstractButton*, CaseDecision> decisions{
        {box.addButton(Tr::tr("It belongs to this case"), QMessageBox::YesRole), CaseDecision::sameCase},
        {box.addButton(Tr::tr("Make a new case"), QMessageBox::NoRole), CaseDecision::newCase}};
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const auto chosen = decisions.find(box.clickedButton());
    workspace_.decide(chosen != decisions.end() ? chosen->second : CaseDecision::undecided);
}

void MainWindow::follow(const Remark& concern) {
    Study& study = *workspace_.study();
    switch (concern.remedy) {
    case Remark::Remedy::inTheRecord: editRecordOf(this, workspace_, study.openCase()); break;
    case Remark::Remedy::chooseRecordings: chooseTestRecordings(this, workspace_); break;
    case Remark::Remedy::mapLabels: mapUnknownLabels(this, study); break;
    case Remark::Remedy::onThePage:
        showView(View::score);
        if (concern.event)
            study.selectEvent(*concern.event, true);
        else
            study.moveTo(epochAt(concern.place.value_or(Time())));
        workspace_.messages().hint(concern.text);
        break;
    default: showView(View::report);
    }
}

bool MainWindow::waitUntilSaved() {
    workspace_.takeTyping();
    const StoreThread& store = workspace_.store();
    QMessageBox box(QMessageBox::Warning, "Nightscore", {}, QMessageBox::Cancel, this);
    const QAbstractButton* anyway = box.addButton(Tr::tr("Close anyway"), QMessageBox::DestructiveRole);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    QEventLoop briefly;
    const auto follow = [&] {
        if (store.unsavedEdits() == 0) {
            briefly.quit();
            box.reject();
        }
        box.setText(Tr::tr("Edits that are not saved yet: %1. The window closes as soon as they are; closing "
                           "it anyway loses them.")
                        .arg(store.unsavedEdits()) +
                    "\n\n" + store.trouble());
    };
    connect(&store, &StoreThread::savingChanged, &box, follow);
    // The last key is usually on disk within a moment, which needs no question.
    QTimer::singleShot(std::chrono::milliseconds(500), &briefly, &QEventLoop::quit);
    if (store.unsavedEdits() > 0)
        briefly.exec(QEventLoop::ExcludeUserInputEvents);
    follow();
    if (store.unsavedEdits() > 0)
        box.exec();
    return store.unsavedEdits() == 0 || box.clickedButton() == anyway;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(waitUntilSaved());
    SettingsFile().setValue("layout/window", saveGeometry());
}

void MainWindow::endWhenSaved() {
    workspace_.takeTyping();
    const auto endIfSaved = [this] {
        if (workspace_.store().unsavedEdits() == 0)
            QCoreApplication::exit(0);
    };
    connect(&workspace_.store(), &StoreThread::savingChanged, this, endIfSaved);
    endIfSaved();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths += url.toLocalFile();
    // After the drop has ended, so that a dialog does not hold up the program that it came from.
    QTimer::singleShot(0, this, [this, paths] {
        const bool isOneFile = paths.size() == 1 && !QFileInfo(paths.front()).isDir();
        const auto isNoRecording = [](const QString& path) {
            return !QFileInfo(path).isDir() && checkIsNoRecording(path);
        };
        if (isOneFile && startsLikePack(paths.front())) {
            workspace_.cases().unpack(paths.front());
        } else if (score_ != nullptr && std::ranges::all_of(paths, isNoRecording)) {
            for (const QString& path : paths)
                if (workspace_.study() != nullptr)
                    importScoringInto(this, workspace_, path);
        } else {
            openFiles(this, workspace_, paths, [this] { showView(View::cases); });
        }
    });
}

} // namespace nightscore
