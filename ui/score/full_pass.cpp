#include "ui/score/full_pass.h"

#include <QApplication>
#include <QKeyEvent>

namespace nightscore {

void FullPass::startOrStop(ScoreView& view, Workspace& workspace) {
    for (QObject* child : view.children())
        if (auto* pass = dynamic_cast<FullPass*>(child); pass != nullptr && pass->isRunning_) {
            pass->stop();
            return;
        }
    Study& study = *workspace.study();
    if (study.proposal() == nullptr || study.hypnogram().empty())
        study.messages().hint(Tr::tr("A full pass needs proposed stages."));
    else if (study.checkIsOpen())
        new FullPass(view, workspace);
}

FullPass::FullPass(ScoreView& view, Workspace& workspace)
    : QObject(&view), view_(view), study_(*workspace.study()), choices_(workspace.preferences().review) {
    study_.keys().finishWaiting();
    epoch_ = study_.cursor();
    study_.moveTo(epoch_);
    while (view_.pane(Pane::upper).turnWithinEpoch(-1)) {
    }
    pageTimer_.setSingleShot(true);
    connect(&pageTimer_, &QTimer::timeout, this, &FullPass::turnPage);
    connect(&workspace, &Workspace::typingWanted, this, [this] { stop(); });
    connect(&workspace, &Workspace::preferencesChanged, this, [this] { stop(); });
    connect(&study_, &Study::cursorChanged, this, [this] {
        if (study_.cursor() != epoch_)
            stop();
    });
    connect(&study_, &Study::scoringChanged, this, [this, scoring = study_.stored().info.id] {
        if (study_.stored().info.id != scoring) {
            // They were seen with another scoring's stages.
            seen_.clear();
            stop();
        } else if (study_.hypnogram()[epoch_] != shownStage_) {
            awaitPage();
        }
    });
    QCoreApplication::instance()->installEventFilter(this);
    study_.messages().hint(Tr::tr("Full pass. Any key stops it."));
    awaitPage();
}

void FullPass::awaitPage() {
    pageTimer_.stop();
    shownStage_ = study_.hypnogram()[epoch_];
    for (const Pane which : {Pane::upper, Pane::lower})
        if (SignalPane& pane = view_.pane(which); !pane.isHidden()) {
            undrawn_.insert(&pane);
            pane.update();
        }
}

void FullPass::notePainting(const QObject* target) {
    constexpr int slowerAtDoubt = 4;
    const auto pane =
        std::ranges::find_if(undrawn_, [target](const SignalPane* one) { return one == target; });
    if (pane == undrawn_.end())
        return;
    if (!(*pane)->pager().error().isEmpty())
        QTimer::singleShot(0, this, [this] { stop(); });
    if (!(*pane)->pager().content())
        return;
    undrawn_.erase(pane);
    if (undrawn_.empty())
        pageTimer_.start(choices_.pageMs * (study_.queue().holds(epoch_) ? slowerAtDoubt : 1));
}

void FullPass::turnPage() {
    if (!isRunning_)
        return;
    if (view_.pane(Pane::upper).turnWithinEpoch(1)) {
        awaitPage();
        return;
    }
    seen_[epoch_] = shownStage_;
    if (!study_.hypnogram().holds(epoch_ + 1)) {
        stop(Tr::tr("The night has ended."));
        return;
    }
    study_.moveTo(++epoch_);
    if (choices_.passStopsAtDoubt && study_.queue().holds(epoch_))
        stop(Tr::tr("This epoch is doubtful."));
    else
        awaitPage();
}

void FullPass::stop(const QString& why) {
    if (!std::exchange(isRunning_, false))
        return;
    pageTimer_.stop();
    QCoreApplication::instance()->removeEventFilter(this);
    study_.disconnect(this);
    study_.keys().acceptSeen(seen_);
    study_.messages().hint(why + ' ' + Tr::tr("Epochs seen in this pass: %1.").arg(seen_.size()));
    deleteLater();
}

bool FullPass::eventFilter(QObject* target, QEvent* event) {
    switch (event->type()) {
    case QEvent::Paint: notePainting(target); return false;
    // The key does nothing else, since it may have been meant for a page that has just gone.
    case QEvent::ShortcutOverride: event->accept(); return true;
    case QEvent::KeyPress:
        if (!dynamic_cast<QKeyEvent*>(event)->isAutoRepeat())
            stop();
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::Wheel: stop(); return false;
    case QEvent::Hide:
    case QEvent::WindowBlocked:
    case QEvent::WindowDeactivate:
        if (target == &view_ || target == view_.window())
            stop();
        return false;
    default: return false;
    }
}

} // namespace nightscore
