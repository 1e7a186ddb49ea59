#include "ui/score/score_view.h"

#include "core/desk/event_words.h"
#include "ui/render/report_painter.h"
#include "ui/score/channel_menu.h"
#include "ui/score/epoch_panel.h"
#include "ui/score/event_list.h"
#include "ui/score/running_figures.h"
#include "ui/score/side_lists.h"
#include "ui/score/why_panel.h"

#include <QTabBar>
#include <QTabWidget>

namespace nightscore {

namespace {

/// The stage in its colour: filled once a person has reviewed it, and outlined while it is a proposal.
class StageBadge : public QWidget {
public:
    explicit StageBadge(const Study& study) : study_(study) {
        setFixedSize(3 * fontMetrics().height(), fontMetrics().height() + 5);
        for (const auto changed : {&Study::cursorChanged, &Study::scoringChanged})
            connect(&study, changed, this, [this] { update(); });
        connect(&study.saver(), &ScoringSaver::committed, this, [this] { update(); });
        const auto showIfStaged = [this] { setHidden(!study_.type().isStaged()); };
        connect(&study, &Study::scoringChanged, this, showIfStaged);
        if (!study.type().isStaged())
            hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Epoch epoch = study_.cursor();
        if (!study_.hypnogram().holds(epoch))
            return;
        const Stage stage = study_.hypnogram()[epoch];
        const bool settled = study_.scoring().labels[epoch].isByPerson();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colourOf(stage), 2, settled ? Qt::SolidLine : Qt::DashLine));
        if (settled)
            painter.setBrush(QBrush(colourOf(stage),
                                    study_.saver().isPending(epoch) ? Qt::Dense4Pattern : Qt::SolidPattern));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 4, 4);
        painter.setFont(scaledFont(font(), 1.15, true));
        drawLabel(painter, rect(), nameOf(stage), settled ? inkOn(colourOf(stage)) : Theme::of(palette()).ink,
                  Qt::AlignCenter);
    }

private:
    const Study& study_;
};

QString originText(const Label& label, bool isProposed) {
    const std::array texts{isProposed ? Tr::tr("proposed") : Tr::tr("not scored"), Tr::tr("reviewed"),
                           Tr::tr("accepted in bulk"), Tr::tr("imported")};
    return texts[std::size_t(label.origin) % texts.size()];
}

/// The model's own answer, and beside it what learning has made of that.
QStringList proposalTexts(const Proposal& run, const Proposal& learned, Epoch epoch) {
    const auto answerOf = [epoch](const QString& text, const Proposal& proposal) {
        const Stage stage = proposal.stages[epoch];
        return text.arg(nameOf(stage),
                        QString("%1%").arg(std::lround(100 * proposal.probabilities[epoch][stage])));
    };
    QStringList texts{answerOf(Tr::tr("model: %1 %2"), run)};
    if (answerOf("%1 %2", learned) != answerOf("%1 %2", run))
        texts += answerOf(Tr::tr("learned: %1 %2"), learned);
    return texts;
}

constexpr const char* foldedKey = "layout/side_panel_folded";

} // namespace

ScoreView::ScoreView(Workspace& workspace, std::function<void()> onFolded)
    : study_(*workspace.study()), events_(*workspace.events()), preferences_(workspace.preferences()),
      analysis_(*workspace.analysis()), night_(new NightStrip(workspace)), onFolded_(std::move(onFolded)) {
    arrange(workspace);
    for (const auto changed : {&Study::cursorChanged, &Study::scoringChanged})
        connect(&study_, changed, this, &ScoreView::showEpoch);
    connect(&study_.saver(), &ScoringSaver::committed, this, &ScoreView::showEpoch);
    connect(&slowWaves_, &KeptEvidence::ready, this, &ScoreView::showEpoch);
    connect(&workspace, &Workspace::preferencesChanged, this, [this] {
        if (shownWith_ != pageChoices())
            showMontage();
    });
    const auto takeTrends = [this, &analysis = *workspace.analysis()] {
        events_.setTrends(analysis.trends());
        upper_->update();
        lower_->update();
    };
    connect(workspace.analysis(), &Analysis::changed, this, takeTrends);
    takeTrends();
    for (SignalPane* each : {upper_, lower_})
        each->setChannelActions(
            [this, &workspace](QMenu& menu, const ShownLead& shown, const RowScale& scale) {
                addChannelActions(menu, workspace, montage_, shown, scale, [this] { showMontage(); });
            });
    connect(&study_, &Study::scoringChanged, this, &ScoreView::followStudy);
    connect(&analysis_, &Analysis::changed, this, &ScoreView::followStudy);
    loadMontage();
    followStudy();
}

void ScoreView::arrange(Workspace& workspace) {
    panes_->addWidget(upper_);
    panes_->addWidget(lower_);
    auto* page = new QWidget;
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {makeHeading(), panes_});
    column->setSpacing(0);
    column->setStretch(1, 1);
    page->setLayout(column);

    side_->setDocumentMode(true);
    side_->setUsesScrollButtons(false);
    side_->setFocusPolicy(Qt::TabFocus);
    side_->setFont(scaledFont(font(), 0.95));
    for (QWidget* tab : {static_cast<QWidget*>(new EpochPanel(workspace)),
                         whyPanel(workspace, [this](Time time) { upper_->turnTo(time); }),
                         eventList(study_, events_), figureList(workspace), historyList(workspace)})
        side_->addTab(tab, tab->accessibleName());

    side_->tabBar()->setAccessibleName(Tr::tr("Side panel"));
    side_->setElideMode(Qt::ElideNone);
    side_->setUsesScrollButtons(false);
    sidePanel_->setLayout(boxOf(QBoxLayout::TopToBottom, {new RunningFigures(workspace), side_}));
    sidePanel_->layout()->setSpacing(0);
    const int line = fontMetrics().height();
    auto* across = new QSplitter;
    across->addWidget(page);
    across->addWidget(sidePanel_);
    across->setStretchFactor(0, 1);
    across->setChildrenCollapsible(false);
    across->setSizes({60 * line, 19 * line});
    across->setObjectName("across");
    down_->addWidget(night_);
    down_->addWidget(across);
    down_->setObjectName("down");
    setLayout(boxOf(QBoxLayout::TopToBottom, {down_}));
    sidePanel_->setHidden(SettingsFile().value(foldedKey).toBool());
    for (QSplitter* splitter : {across, down_, panes_})
        connect(splitter, &QSplitter::splitterMoved, splitter,
                [splitter] { splitter->setProperty("moved", true); });
    for (QSplitter* splitter : {across, down_})
        splitter->setProperty(
            "moved", splitter->restoreState(SettingsFile().value(settingsKey(*splitter)).toByteArray()));
}

void ScoreView::resizeEvent(QResizeEvent* /*event*/) {
    // The traces keep two thirds of even a small window, unless the user has given the overview more.
    constexpr double overviewShare = 0.205;
    if (!down_->property("moved").toBool())
        down_->setSizes({int(overviewShare * height()), int((1 - overviewShare) * height())});
}

void ScoreView::foldSidePanel() {
    sidePanel_->setHidden(showsSidePanel());
    SettingsFile().setValue(foldedKey, !showsSidePanel());
    onFolded_();
}

std::array<int, 4> ScoreView::pageChoices() const {
    return {preferences_.notchHz, preferences_.upperPaneSeconds, preferences_.lowerPaneSeconds,
            preferences_.longPaneSeconds};
}

void ScoreView::followStudy() {
    constexpr int tabsOfStages = 2;
    if (std::exchange(type_, study_.type().type) != study_.type().type)
        loadMontage();
    for (int tab = 0; tab < tabsOfStages; ++tab)
        if (side_->isTabVisible(tab) != study_.type().isStaged())
            side_->setTabVisible(tab, study_.type().isStaged());
    if (study_.type().hasNaps() || !naps_.empty()) {
        naps_ = analysis_.naps();
        showEpoch();
    }
}

ScoreView::~ScoreView() {
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        if (splitter->property("moved").toBool())
            SettingsFile().setValue(settingsKey(*splitter), splitter->saveState());
}

QString ScoreView::settingsKey(const QSplitter& splitter) const {
    return "layout/" + (&splitter == panes_ ? recorderKey(*study_.recording()) : splitter.objectName());
}

QWidget* ScoreView::makeHeading() {
    place_->setFont(scaledFont(font(), 1.05, true));
    missing_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    missing_->setForegroundRole(QPalette::PlaceholderText);
    missing_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* heading = new QWidget;
    QBoxLayout* row =
        boxOf(QBoxLayout::LeftToRight, {place_, new StageBadge(study_), stage_, details_, missing_});
    row->setContentsMargins(8, 1, 8, 1);
    row->setSpacing(12);
    row->setStretch(4, 1);
    heading->setLayout(row);
    return heading;
}

void ScoreView::loadMontage() {
    montage_ = PageMontage(study_.recording(), montagePartsOf(type_));
    showMontage();
    if (panes_->property("moved").toBool())
        return;
    const auto rowsIn = [](const SignalPane* pane, int each) {
        return each * (1 + int(pane->pager().leads().size()));
    };
    panes_->setSizes({rowsIn(upper_, 1400), rowsIn(lower_, 1350)});
    panes_->restoreState(SettingsFile().value(settingsKey(*panes_)).toByteArray());
}

void ScoreView::showMontage() {
    shownWith_ = pageChoices();
    const ResolvedMontage resolved =
        resolve(montage(), *study_.recording(),
                preferences_.notchHz > 0 ? std::optional<double>(preferences_.notchHz) : std::nullopt);
    upper_->show(resolved.leads, std::chrono::seconds(preferences_.upperPaneSeconds));
    lower_->show(resolved.leads, preferences_.lowerPaneLength(study_.type()));
    QStringList absent;
    if (const auto hidden = montage_.hiddenRows(); !hidden.empty())
        absent += Tr::tr("Hidden rows: %1").arg(hidden.size());
    if (!resolved.missing.isEmpty())
        absent += Tr::tr("Not in this recording: %1").arg(resolved.missing.join(", "));
    missing_->say(absent.join("  ·  "));
    setFocusProxy(upper_->isHidden() ? lower_ : upper_);
    showEpoch();
}

void ScoreView::changeGain(double factor) {
    const auto pointed = upper_->underMouse() ? upper_->leadUnderMouse() : lower_->leadUnderMouse();
    std::vector<std::pair<MontageRow, MontageRow>> changes;
    const auto isUsuallyScaled = [this](Role role) {
        return study_.type().isStaged() ? role == Role::eeg || role == Role::eog
                                        : isAirflow(role) || role == Role::effort;
    };
    for (const SignalPane* each : {upper_, lower_}) {
        const auto content = each->pager().content();
        const std::vector<ShownLead>& leads = each->pager().leads();
        for (std::size_t i = 0; i < leads.size(); ++i) {
            const MontageRow& row = leads[i].row;
            const bool isMeant = pointed ? pointed->row == row : isUsuallyScaled(row.role);
            const std::optional<double> span = content ? content->scales[i].span : row.span;
            if (isMeant && span)
                changes.emplace_back(row, row).second.span = *span / factor;
        }
    }
    montage_.change(changes);
    showMontage();
}

void ScoreView::turnPage(int pages) {
    // Pages overlap by an epoch, so that no event is only ever seen cut in two.
    if (!study_.type().isStaged())
        study_.moveTo(study_.cursor() +
                      pages * std::max<std::int64_t>(1, lower_->length() / epochLength - 1));
    else if (!upper_->turnWithinEpoch(pages))
        study_.moveTo(study_.cursor() + pages);
}

QString ScoreView::epochText() const {
    const EpochRange selection = study_.selection();
    if (selection.count() > 1)
        return Tr::tr("Epochs %1 to %2 selected")
            .arg(numberOf(selection.first))
            .arg(numberOf(selection.end - 1));
    return Tr::tr("Epoch %1 of %2").arg(numberOf(study_.cursor())).arg(study_.hypnogram().size()) + "   " +
           study_.recording()->start().textAt(onsetOf(study_.cursor()));
}

/// A nap is a sliver of the day, too small to work on.
void ScoreView::zoomToNap() {
    constexpr Time margin = std::chrono::minutes(3);
    const std::vector<Nap>& own = study_.naps();
    const auto nap = std::ranges::find(own, study_.cursor(), [](const Nap& one) { return one.epochs.first; });
    if (nap != own.end() && std::exchange(shownNap_, nap->epochs.first) != nap->epochs.first &&
        own.size() > 1)
        night_->setView(nap->epochs.time().start - margin, nap->epochs.time().length() + 2 * margin);
}

QString ScoreView::napText() const {
    const auto nap = std::ranges::find_if(
        naps_, [this](const Nap& one) { return !one.isElsewhere && one.epochs.contains(study_.cursor()); });
    if (nap == naps_.end())
        return naps_.empty() ? Tr::tr("no naps marked") : Tr::tr("outside the naps");
    const auto minutes = [](Time time) { return QLocale().toString(toSeconds(time) / 60, 'f', 1); };
    const QString place = Tr::tr("Nap %1 of %2, minute %3")
                              .arg(nap - naps_.begin() + 1)
                              .arg(naps_.size())
                              .arg(minutes((study_.cursor() - nap->epochs.first) * epochLength));
    return nap->latency ? place + ", " + Tr::tr("latency %1 min").arg(minutes(*nap->latency)) : place;
}

QString ScoreView::monitoringText() const {
    const Time middle = onsetOf(study_.cursor()) + epochLength / 2;
    if (!study_.monitoring().span.contains(middle))
        return Tr::tr("outside the analysis");
    if (study_.hypnogram()[study_.cursor()] == Stage::wake)
        return Tr::tr("Marked as wake");
    return TimeSet(study_.monitoring().monitored).overlaps({middle, middle}) ? Tr::tr("Monitored")
                                                                             : Tr::tr("Left out");
}

void ScoreView::showEpoch() {
    const Epoch epoch = study_.cursor();
    if (!study_.hypnogram().holds(epoch))
        return;
    place_->setText(epochText());
    const Staging* proposal = study_.proposal();
    const bool isProposed = proposal != nullptr && proposal->stages[epoch] != Stage::unscored;
    const Label label = study_.scoring().labels[epoch];
    const QString state = study_.type().isStaged() ? originText(label, isProposed) : monitoringText();
    stage_->setText(study_.saver().isPending(epoch) ? Tr::tr("saving…") : state);
    QStringList details;
    if (study_.type().hasNaps())
        details += napText();
    zoomToNap();
    if (isProposed)
        details += proposalTexts(*study_.stored().proposal, *proposal, epoch);
    for (const LeadUse& lead : proposal != nullptr ? std::span(proposal->leads) : std::span<const LeadUse>())
        if (lead.quality[epoch] != Quality::good)
            details += lead.name + ": " + titleOf(lead.quality[epoch]);
    if (const auto& gathered = slowWaves_.get(); gathered && *gathered && (*gathered)->epochs.holds(epoch))
        if (const auto share = (*gathered)->epochs[epoch].slowWaveShare)
            details += Tr::tr("slow waves %1%").arg(wholePercentOf(*share));
    if (const auto event = study_.selectedEvent())
        details = {describe(study_, events_, *event)};
    details_->say(details.join("  ·  "));
}

void ScoreView::paintPage(QPainter& painter, const QRectF& box) const {
    const double line = 2.0 * painter.fontMetrics().height();
    const QString stage = study_.type().isStaged() && study_.hypnogram().holds(study_.cursor())
                              ? nameOf(study_.hypnogram()[study_.cursor()]) + ", " + stage_->text()
                              : QString();
    drawLabel(
        painter, {box.left() + 6, box.top(), box.width(), line},
        QStringList{patientLine(study_.openCase().patient, study_.openCase().start), epochText(), stage}.join(
            "  ·  "),
        Theme::light().ink);
    double top = box.top() + line;
    for (const SignalPane* each : {upper_, lower_}) {
        const double share = each->isHidden() ? 0 : double(each->height()) / panes_->height();
        each->paintOn(painter, {box.left(), top, box.width(), (box.height() - line) * share}, Theme::light());
        top += (box.height() - line) * share;
    }
}

} // namespace nightscore
