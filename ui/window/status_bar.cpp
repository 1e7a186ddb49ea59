#include "ui/window/status_bar.h"

#include "core/desk/event_desk.h"
#include "core/night/report/indices.h"

namespace nightscore {
namespace {

constexpr std::chrono::seconds hintTime{20};

} // namespace

StatusBar::StatusBar(Workspace& workspace) : workspace_(workspace) {
    const int line = fontMetrics().height();
    cancel_ = button(Tr::tr("Cancel"), [this] {
        if (Job* job = runningJob())
            job->cancel();
    });
    progress_->setAccessibleName(Tr::tr("Progress"));
    progress_->setFixedSize(8 * line, line);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFixedHeight(line + 6);
    cancel_->setFixedHeight(line + 5);
    state_->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {state_, hint_, job_, progress_, cancel_, indices_});
    indices_->setAccessibleName(Tr::tr("Running indices"));
    indices_->setToolTip(plainTip(
        Tr::tr("Per hour. A range runs from accepting none of the undecided proposals to accepting all.")));
    QFont bold = indices_->font();
    bold.setBold(true);
    indices_->setFont(bold);
    row->setStretch(1, 1);
    row->setSpacing(14);
    row->setContentsMargins(8, 0, 8, 0);
    setLayout(row);
    hint_->setForegroundRole(QPalette::Link);
    hintTimer_.setSingleShot(true);
    hintTimer_.setTimerType(Qt::PreciseTimer);
    connect(&hintTimer_, &QTimer::timeout, this, [this] { hint_->say({}); });
    connect(&workspace.messages(), &Messages::hinted, this, &StatusBar::showHint);
    connect(&workspace, &Workspace::preferencesChanged, this, [this] {
        if (hintsAtFollowers_ || workspace_.preferences().blind)
            showHint({});
    });
    connect(&workspace, &Workspace::jobsChanged, this, &StatusBar::showJobs);
    connect(&workspace, &Workspace::casesChanged, this, &StatusBar::showState);
    connect(&workspace, &Workspace::closing, this, [this] { showHint({}); });
    connect(&workspace.store(), &StoreThread::savingChanged, this, &StatusBar::showState);
    connect(&workspace, &Workspace::opened, this, [this] {
        connect(workspace_.study(), &Study::scoringChanged, this, &StatusBar::showState);
        connect(&workspace_.study()->learning(), &LearningProposal::followed, this,
                &StatusBar::tellOfFollowers);
        connect(&workspace_.events()->review(), &EventReview::changed, this, &StatusBar::showState);
        showState();
    });
    showJobs();
}

void StatusBar::showHint(const QString& text) {
    hintsAtFollowers_ = false;
    hint_->say(text);
    hinted_ = text;
    hintTimer_.start(hintTime);
}

void StatusBar::tellOfFollowers(const std::vector<Epoch>& epochs) {
    // Learning answers a moment after its cause, whose own hint has not been read yet.
    const bool isHintFresh = !hintsAtFollowers_ && hintTimer_.isActive() &&
                             hintTimer_.remainingTimeAsDuration() > hintTime - std::chrono::seconds(1);
    if (!epochs.empty())
        showHint((isHintFresh ? hinted_ + "  " : QString()) +
                 (epochs.size() == 1 ? Tr::tr("1 other epoch was restaged")
                                     : Tr::tr("%1 other epochs were restaged").arg(epochs.size())));
    else if (hintsAtFollowers_)
        showHint({});
    hintsAtFollowers_ = !epochs.empty();
}

void StatusBar::showState() {
    QStringList parts;
    if (const Study* study = workspace_.study()) {
        const ReviewQueue& queue = study->queue();
        if (study->proposal() != nullptr)
            parts << Tr::tr("Epochs left to review: %1").arg(queue.epochs.size())
                  << Tr::tr("expected errors: %1 now, %2 after review")
                         .arg(std::lround(queue.expectedErrors))
                         .arg(std::lround(queue.expectedErrorsAfter));
        if (!study->type().isStaged())
            parts += Tr::tr("Monitoring time: %1 min")
                         .arg(std::lround(toSeconds(lengthOf(TimeSet(study->monitoring().monitored))) / 60));
        const EventReview::Standing& standing = workspace_.events()->review().standing();
        if (standing.proposals > 0)
            parts += Tr::tr("proposed events: %1").arg(standing.proposals);
        if (standing.questions > 0)
            parts += Tr::tr("questions: %1").arg(standing.questions);
        parts += workspace_.store().unsavedEdits() > 0 ? Tr::tr("saving…") : Tr::tr("saved");
    }
    state_->say(parts.join("  ·  "));
    takeIndices();
}

void StatusBar::takeIndices() {
    QStringList parts;
    bool isProvisional = false;
    if (const EventDesk* events = workspace_.events())
        for (const RunningIndex& index : events->review().standing().indices) {
            parts += index.text();
            isProvisional = isProvisional || index.isProvisional;
        }
    indices_->setText((isProvisional ? Tr::tr("Provisional:") + ' ' : QString()) + parts.join("  ·  "));
}

Job* StatusBar::runningJob() const {
    const std::vector<Job*> jobs = workspace_.jobs();
    const auto running = std::ranges::find_if(jobs, &Job::isRunning);
    return running == jobs.end() ? nullptr : *running;
}

void StatusBar::showJobs() {
    const Job* job = runningJob();
    for (QWidget* part : std::initializer_list<QWidget*>{job_, progress_, cancel_})
        part->setVisible(job != nullptr);
    if (job == nullptr)
        return;
    job_->setText((job->title() + "  " + job->timeLeft()).trimmed());
    progress_->setValue(job->percent());
}

} // namespace nightscore
