#include "ui/window/header_bar.h"

#include "ui/common/date_edit.h"
#include "ui/window/appearance.h"

#include <QFileInfo>

namespace nightscore {
namespace {

QString standingText(const Study& study) {
    const ScoringInfo& info = study.stored().info;
    const Case& owner = study.openCase();
    if (study.sample())
        return Tr::tr("Sample");
    if (owner.hasReplaced(info))
        return Tr::tr("Replaced");
    if (study.isLooking() && !info.isIssued)
        return Tr::tr("Only looking");
    if (info.isIssued && owner.needsAmending())
        return Tr::tr("Needs amending");
    if (!info.isSigned())
        return Tr::tr("Draft");
    return owner.lastLink && !owner.lastLink->isFinal ? Tr::tr("Preliminary") : Tr::tr("Final");
}

/// Who has made and signed the scoring on screen.
QString scoringText(const Study& study) {
    ScoringInfo info = study.stored().info;
    // The head, without the checksum of its weights.
    info.model = info.model.section(' ', 0, 0);
    QStringList facts{QFileInfo(study.openCase().path).fileName(), Tr::tr("Scoring") + ' ' + info.title()};
    if (info.isSigned())
        facts += Tr::tr("Signed: %1").arg(info.signedBy);
    if (!info.physician.isEmpty())
        facts += Tr::tr("Physician: %1").arg(info.physician);
    return facts.join('\n');
}

} // namespace

QString titleOf(View view) {
    const std::array titles{Tr::tr("Worklist"), Tr::tr("Score"), Tr::tr("Inspect"), Tr::tr("Report"),
                            Tr::tr("Cohort")};
    return titles.at(std::size_t(view));
}

QString commandOf(Step step) {
    return QString("step_%1").arg(int(step) + 1);
}

HeaderBar::HeaderBar(Workspace& workspace, const Keymap& keymap, QMenu* menus)
    : workspace_(workspace),
      menus_(new ToolButton(Tr::tr("Menu"), Icon::menu, menus, ToolButton::Look::icon)),
      user_(new ToolButton(keymap.action("preferences"), Icon::person, {}, ToolButton::Look::icon)) {
    // Dark in both themes, so that it reads as the frame and never as part of the page.
    Theme colours = Theme::dark();
    colours.surface = colours.paper = QColor(0x1c2636);
    setPalette(paletteOf(colours));
    setAutoFillBackground(true);
    for (int view = 0; view <= int(View::cohort); ++view)
        tabs_->addTab(titleOf(View(view)));
    tabs_->setAccessibleName(Tr::tr("Views"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    patient_->setFont(scaledFont(font(), 1.05, true));
    facts_->setForegroundRole(QPalette::PlaceholderText);
    standing_->setAccessibleName(Tr::tr("Status"));
    standing_->setForegroundRole(QPalette::Link);
    standing_->setFont(scaledFont(font(), 0.95, true));

    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight,
                            {menus_, tabs_, toolSeparator(), patient_, facts_, standing_, nullptr});
    for (const Step step : steps) {
        QAction* command = keymap.action(commandOf(step));
        row->addWidget(steps_[step] =
                           new ToolButton(titleOf(step), Icon::none, [command] { command->trigger(); }));
        steps_[step]->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    for (QWidget* tool : std::initializer_list<QWidget*>{
             toolSeparator(),
             new ToolButton(keymap.action("find_command"), Icon::search, {}, ToolButton::Look::icon), user_,
             new ToolButton(keymap.action("manual"), Icon::help, {}, ToolButton::Look::icon)})
        row->addWidget(tool);
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(5);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workspace, &Workspace::preferencesChanged, this, &HeaderBar::showStudy);
    connect(&workspace, &Workspace::casesChanged, this, &HeaderBar::showStudy);
    connect(&workspace, &Workspace::opened, this, [this] {
        connect(workspace_.study(), &Study::scoringChanged, this, &HeaderBar::showStudy);
        connect(&workspace_.events()->review(), &EventReview::changed, this, &HeaderBar::showStudy);
        showStudy();
    });
    showStudy();
}

void HeaderBar::markStep(std::optional<Step> step) {
    for (const auto& [each, tool] : steps_)
        tool->setMarked(each == step);
}

void HeaderBar::showStudy() {
    const Study* study = workspace_.events() != nullptr ? workspace_.study() : nullptr;
    user_->setToolTip(plainTip(workspace_.preferences().scorer + '\n' + Tr::tr("Preferences")));
    for (QWidget* part : std::initializer_list<QWidget*>{patient_, facts_, standing_})
        part->setVisible(study != nullptr);
    for (const auto& [step, tool] : steps_) {
        const StepState state = study != nullptr ? stateOf(step, *study, workspace_.events()->review())
                                                 : StepState{.applies = false};
        tool->setVisible(state.applies);
        tool->setWords(state.title);
        tool->setToolTip(plainTip(state.advice));
        tool->setGlyph(state.isDone ? Icon::done : Icon::none);
    }
    if (study == nullptr)
        return;
    const Case& owner = study->openCase();
    const QString name = owner.patient.name.isEmpty() ? QFileInfo(owner.path).fileName() : owner.patient.name;
    patient_->say(owner.synthetic ? Tr::tr("SYNTHETIC NIGHT, not a person") : name);
    QStringList facts{Tr::tr(study->type().shortTitle)};
    if (study->isBlind())
        facts += Tr::tr("Blind scoring");
    if (workspace_.isReadOnly())
        facts += Tr::tr("read-only");
    if (study->isByChildRules() && study->type().scores(Family::breathing))
        facts += Tr::tr("Rules for children");
    if (!owner.synthetic && !owner.patient.id.isEmpty())
        facts += Tr::tr("ID %1").arg(owner.patient.id);
    if (const QDate date = owner.knownStart().date; !owner.synthetic && date.isValid())
        facts += localDateText(date);
    facts_->say(facts.join(" · "));
    standing_->setText(standingText(*study));
    standing_->setToolTip(plainTip(scoringText(*study)));
}

} // namespace nightscore
