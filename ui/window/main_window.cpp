#include "ui/window/main_window.h"

#include "core/base/common/files.h"
#include "core/lab/packs/pack_file.h"
#include "core/night/recording/edf_writer.h"
#include "ui/cases/import_dialog.h"
#include "ui/cases/label_dialog.h"
#include "ui/cases/opening.h"
#include "ui/cases/record_dialog.h"
#include "ui/cases/scoring_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/inspect/inspect_view.h"
#include "ui/live/follow_bar.h"
#include "ui/report/report_view.h"
#include "ui/window/appearance.h"
#include "ui/window/own_window.h"
#include "ui/window/welcome.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace nightscore {

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace) {
    // First, since widgets take their sizes from the font.
    applyAppearance(workspace.preferences().theme);
    setWindowIcon(QIcon(sharedDataPath("nightscore.png")));
    setAcceptDrops(true);
    addMenus(*this);
    header_ = new HeaderBar(workspace, keymap_, foldMenus());
    tools_ = new PageTools(workspace, keymap_, menuBar()->findChild<QMenu*>("view_menu"));
    status_ = new StatusBar(workspace);
    views_ = new QStackedWidget;
    views_->addWidget(welcome_ = new Welcome(workspace));
    views_->addWidget(cases_ = new CasesView(workspace, [this](const std::vector<Case>& cases) {
                          showView(View::cohort);
                          cohort_->analyse(cases);
                      }));
    views_->addWidget(cohort_ = new CohortView(workspace));
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(
        boxOf(QBoxLayout::TopToBottom, {header_, tools_, followBar(workspace), views_, status_}));
    centralWidget()->layout()->setSpacing(0);
    if (!restoreGeometry(SettingsFile().value("layout/window").toByteArray()))
        setGeometry(screen()->availableGeometry());
    // With its frame, a window as tall as the screen would lose the status line.
    if (height() >= screen()->availableSize().height())
        setWindowState(Qt::WindowMaximized);

    connect(&header_->tabs(), &QTabBar::currentChanged, this, [this] {
        // News of the page would cover the report's boxes.
        if (view() == View::report)
            dismissNotices();
        arrange();
    });
    connect(&workspace, &Workspace::opened, this, &MainWindow::takeStudy);
    connect(&workspace, &Workspace::closing, this, &MainWindow::dropStudy);
    connect(&workspace, &Workspace::casesChanged, this, &MainWindow::arrange);
    connect(&workspace, &Workspace::asked, this, &MainWindow::askWhoseRecording);
    connect(&workspace, &Workspace::preferencesChanged, this, [this] {
        applyAppearance(workspace_.preferences().theme);
        arrange();
    });
    notices_ = std::make_unique<StudyNotices>(*this, *views_, workspace);
    showView(View::score);
}

QMenu* MainWindow::foldMenus() {
    auto* all = new QMenu(this);
    for (QAction* entry : menuBar()->actions()) {
        all->addAction(entry);
        auto* key = menuKeys_.emplace_back(new QAction(this));
        key->setShortcut(QKeySequence::mnemonic(entry->text()));
        connect(key, &QAction::triggered, this,
                [this, entry] { entry->menu()->popup(header_->mapToGlobal(header_->rect().bottomLeft())); });
        addAction(key);
    }
    return all;
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    // On a small screen the traces need the menu bar's height.
    const bool isTall = height() >= 60 * fontMetrics().height();
    menuBar()->setVisible(isTall);
    header_->menuButton().setVisible(!isTall);
    for (QAction* key : std::as_const(menuKeys_))
        key->setEnabled(!isTall);
}

void MainWindow::showStep(Step step) {
    step_ = step;
    tools_->showStep(step);
    header_->markStep(view() == View::report ? Step::sign : step);
}

void MainWindow::startStep(Step step) {
    Study& study = *workspace_.study();
    EventDesk& events = *workspace_.events();
    const StepState state = stateOf(step, study, events.review());
    if (!state.applies)
        return;
    if (step > Step::stages)
        study.keys().finishIfQueueIsDone();
    showView(step == Step::sign ? View::report : View::score);
    if (step != Step::sign)
        showStep(step);
    if (step == Step::stages && !state.isDone && !study.queue().epochs.empty() &&
        !study.queue().holds(study.cursor()))
        study.keys().goToNextDoubt();
    if (step == Step::events && !state.isBegun && !study.isBlind())
        events.propose({}, true);
    else if (step == Step::events && !state.isDone && state.left > 0)
        events.ask();
    workspace_.messages().hint(state.advice);
}

void MainWindow::detachView() {
    const View shown = view();
    if (shown == View::score) {
        workspace_.messages().hint(
            Tr::tr("The page stays here. Show another view, and then give it a window of its own."));
        return;
    }
    QWidget* widget = widgetOf(shown);
    showView(View::score);
    views_->removeWidget(widget);
    ownWindows_[shown] =
        new OwnWindow(*this, widget, titleOf(shown) + " – " + windowTitle(), [this, shown, widget] {
            ownWindows_.erase(shown);
            views_->addWidget(widget);
        });
    ownWindows_[shown]->show();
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
    if (view == View::inspect && inspect_ == nullptr) {
        views_->addWidget(inspect_ = new InspectView(workspace_));
        connect(inspect_, &QTabWidget::currentChanged, this, &MainWindow::arrange);
    }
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
        const auto elsewhere = ownWindows_.find(View(wanted));
        if (elsewhere != ownWindows_.end()) {
            elsewhere->second->raise();
            elsewhere->second->activateWindow();
        }
        tabs.setTabEnabled(int(View::inspect), mayInspect);
        tabs.setTabEnabled(int(View::report), mayReport);
        tabs.setCurrentIndex(tabs.isTabEnabled(wanted) && elsewhere == ownWindows_.end() ? wanted
                                                                                         : int(View::score));
    }
    for (const View each : {View::inspect, View::report})
        if (!tabs.isTabEnabled(int(each)) && ownWindows_.contains(each))
            ownWindows_[each]->close();
    const View view = this->view();
    tools_->setVisible(isOpen && view == View::score);
    header_->markStep(view == View::score ? std::optional(step_) : std::nullopt);
    if (view == View::report)
        header_->markStep(Step::sign);
    status_->showIndices(isOpen && !(view == View::score && score_->showsSidePanel()));
    if (QWidget* shown = widgetOf(view); shown != views_->currentWidget()) {
        views_->setCurrentWidget(shown);
        shown->setFocus();
    }
    using enum Keymap::Scope;
    const Keymap::Scope inStudy = view == View::score ? page : study;
    keymap_.allowUpTo(isOpen && view != View::cases && view != View::cohort ? inStudy : always);
    for (const Keymap::Command& command : keymap_.commands())
        if (views_->currentWidget() == inspect_ && inspect_->takes(command.id))
            command.action->setEnabled(true);
    setWindowTitle(isOpen ? QFileInfo(workspace_.study()->recording()->path()).fileName() + " – Nightscore"
                          : "Nightscore");
}

void MainWindow::takeStudy() {
    views_->addWidget(score_ = new ScoreView(workspace_, [this] { arrange(); }));
    Study& study = *workspace_.study();
    const Step next = nextStepOf(study, workspace_.events()->review());
    const Step first = study.type().isStaged() ? Step::stages : Step::events;
    showStep(next == Step::sign ? first : next);
    showView(View::score);
    arrange();
    connect(
        &study, &Study::scoringChanged, this,
        [this, seen = std::tuple(study.veil(), study.isAtSample(), study.isHandedIn()), &study]() mutable {
            const std::tuple now(study.veil(), study.isAtSample(), study.isHandedIn());
            if (std::exchange(seen, now) != now)
                arrange();
        });
    connect(&study, &Study::scoringChanged, this, [this, wasGrowing = false, &study]() mutable {
        if (std::exchange(wasGrowing, study.isGrowing()) == study.isGrowing())
            return;
        // What Inspect has worked out is of the shorter night.
        if (ownWindows_.contains(View::inspect))
            ownWindows_[View::inspect]->close();
        const std::unique_ptr<QWidget> stale(std::exchange(inspect_, nullptr));
        arrange();
    });
}

void MainWindow::dropStudy() {
    // Whatever still refers to the study must go before it does.
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->reject();
    for (const View each : {View::inspect, View::report})
        if (ownWindows_.contains(each))
            ownWindows_[each]->close();
    views_->setCurrentWidget(welcome_);
    const std::array<QWidget*, 3> views{std::exchange(report_, nullptr), std::exchange(inspect_, nullptr),
                                        std::exchange(score_, nullptr)};
    qDeleteAll(views);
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
        if (store.unkeptEdits() == 0) {
            briefly.quit();
            box.reject();
        }
        box.setText(Tr::tr("Edits that are not saved yet: %1. The window closes as soon as they are; closing "
                           "it anyway loses them.")
                        .arg(store.unkeptEdits()) +
                    "\n\n" + store.trouble());
    };
    connect(&store, &StoreThread::savingChanged, &box, follow);
    // The last key is usually on disk within a moment, which needs no question.
    QTimer::singleShot(std::chrono::milliseconds(500), &briefly, &QEventLoop::quit);
    if (store.unkeptEdits() > 0)
        briefly.exec(QEventLoop::ExcludeUserInputEvents);
    follow();
    if (store.unkeptEdits() > 0)
        box.exec();
    return store.unkeptEdits() == 0 || box.clickedButton() == anyway;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(waitUntilSaved());
    SettingsFile().setValue("layout/window", saveGeometry());
    while (event->isAccepted() && !ownWindows_.empty())
        ownWindows_.begin()->second->close();
}

void MainWindow::endWhenSaved() {
    workspace_.takeTyping();
    const auto endIfSaved = [this] {
        if (workspace_.store().unkeptEdits() == 0)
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
