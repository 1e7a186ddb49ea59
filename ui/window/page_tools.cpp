#include "ui/window/page_tools.h"

#include "core/night/scoring/parameters.h"
#include "ui/render/theme.h"

namespace nightscore {
namespace {

using Look = ToolButton::Look;

QWidget* groupOf(std::initializer_list<QWidget*> tools) {
    auto* group = new QWidget;
    group->setLayout(boxOf(QBoxLayout::LeftToRight, tools));
    group->layout()->setSpacing(4);
    return group;
}

} // namespace

PageTools::PageTools(Workspace& workspace, const Keymap& keymap, QMenu* viewMenu)
    : workspace_(workspace), keymap_(keymap) {
    tools_ = {
        {Step::setUp, makeSetUpTools()}, {Step::stages, makeStageTools()}, {Step::events, makeEventTools()}};
    goOn_ = new ToolButton({}, Icon::forward, [this] { goOn(); }, Look::primary);
    const auto iconFor = [&](const QString& command, Icon icon) {
        return new ToolButton(keymap.action(command), icon, {}, Look::icon);
    };
    setLayout(boxOf(QBoxLayout::TopToBottom,
                    {toolRow(boxOf(QBoxLayout::LeftToRight,
                                   {tools_[Step::setUp], tools_[Step::stages], tools_[Step::events], goOn_,
                                    nullptr, iconFor("previous", Icon::previous), iconFor("next", Icon::next),
                                    iconFor("undo", Icon::undo), iconFor("redo", Icon::redo), toolSeparator(),
                                    model_, new ToolButton(Tr::tr("View"), Icon::none, viewMenu),
                                    iconFor("side_panel", Icon::panel)}))}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&workspace, &Workspace::opened, this, [this] {
        connect(workspace_.study(), &Study::scoringChanged, this, &PageTools::showState);
        connect(workspace_.study(), &Study::cursorChanged, this, &PageTools::markStage);
        connect(&workspace_.events()->review(), &EventReview::changed, this, &PageTools::showState);
        showState();
    });
}

ToolButton* PageTools::toolFor(const QString& command, Icon icon, const QString& words) const {
    return new ToolButton(keymap_.action(command), icon, words);
}

QMenu* PageTools::menuOf(const QString& prefix) {
    auto* menu = new QMenu(this);
    QString group;
    for (const Keymap::Command& command : keymap_.commands()) {
        if (!command.id.startsWith(prefix))
            continue;
        if (std::exchange(group, command.group) != command.group)
            menu->addSeparator();
        menu->addAction(command.action);
    }
    return menu;
}

QWidget* PageTools::makeSetUpTools() {
    type_ = comboBox(Tr::tr("Type of study"), {}, [this] {
        workspace_.study()->setup().setType(StudyType(type_->currentData().toInt()));
        showState();
    });
    for (const StudyTypeInfo& info : studyTypes()) {
        type_->addItem(Tr::tr(info.shortTitle), int(info.type));
        type_->setItemData(type_->count() - 1, Tr::tr(info.title), Qt::ToolTipRole);
    }
    start_ = toolFor(QString("mark_%1").arg(int(EventType::lightsOff)), Icon::lightsOff);
    stop_ = toolFor(QString("mark_%1").arg(int(EventType::lightsOn)), Icon::lightsOn);
    record_ = toolFor("record", Icon::edit, Tr::tr("Patient…"));
    leads_ = toolFor("leads", Icon::none, Tr::tr("Leads…"));
    return groupOf({mutedLabel(Tr::tr("Type of study")), type_, record_, start_, stop_,
                    toolFor("roles", Icon::channels, Tr::tr("Channels…")), leads_});
}

QWidget* PageTools::makeStageTools() {
    QWidget* group = groupOf({});
    for (const Stage stage : scoredStages) {
        stages_[stage] = new ToolButton(keymap_.action("label_" + nameOf(stage)), Icon::none, nameOf(stage),
                                        Look::outlined);
        stages_[stage]->setColour(colourOf(stage));
        group->layout()->addWidget(stages_[stage]);
    }
    forDoubts_ = {new ToolButton(keymap_.action("accept_and_next"), Icon::accept,
                                 Tr::tr("Accept, next doubt"), Look::primary),
                  toolFor("next_doubt", Icon::skip, Tr::tr("Next doubt"))};
    finishStages_ = new ToolButton(keymap_.action("accept_rest"), Icon::accept, Tr::tr("Finish the stages"),
                                   Look::primary);
    for (QWidget* tool : {forDoubts_[0], forDoubts_[1], static_cast<QWidget*>(finishStages_)})
        group->layout()->addWidget(tool);
    return group;
}

QWidget* PageTools::makeEventTools() {
    propose_ = new ToolButton(keymap_.action("detect"), Icon::propose, {}, Look::primary);
    acceptRest_ = toolFor("accept_events", Icon::none, Tr::tr("Accept the rest…"));
    forQuestions_ = {
        new ToolButton(keymap_.action("accept_event"), Icon::accept, Tr::tr("Accept"), Look::primary),
        new ToolButton(keymap_.action("reject_event"), Icon::close, Tr::tr("Reject"), Look::outlined),
        toolFor("next_question", Icon::skip)};
    return groupOf({propose_, forQuestions_[0], forQuestions_[1], forQuestions_[2], acceptRest_,
                    new ToolButton(Tr::tr("Change"), Icon::none, menuOf("retype_")),
                    new ToolButton(Tr::tr("Add"), Icon::add, menuOf("mark_"))});
}

void PageTools::showStep(Step step) {
    step_ = step;
    showState();
}

void PageTools::goOn() {
    keymap_.action(commandOf(nextStepOf(*workspace_.study(), workspace_.events()->review())))->trigger();
}

void PageTools::showState() {
    if (workspace_.events() == nullptr)
        return;
    const Study& study = *workspace_.study();
    const EventReview& review = workspace_.events()->review();
    const StepState state = stateOf(step_, study, review);
    for (const auto& [step, tools] : tools_)
        tools->setVisible(step == step_ && state.applies);
    type_->setCurrentIndex(type_->findData(int(study.type().type)));
    start_->setWords(titleOf(study.type().startMark));
    stop_->setWords(titleOf(study.type().stopMark));
    const MarkedSpan span = spanMarkedBy(study.events(), study.type().startMark, study.type().stopMark);
    start_->setLook(span.start ? Look::plain : Look::primary);
    stop_->setLook(span.start && !span.stop ? Look::primary : Look::plain);
    record_->setLook(span.start && span.stop && !state.isDone ? Look::primary : Look::plain);
    leads_->setVisible(study.type().isStaged());
    model_->setVisible(study.type().isStaged() && !study.sample());

    const bool hasQuestions = !state.isDone && state.left > 0;
    for (QWidget* tool : forDoubts_)
        tool->setVisible(hasQuestions && study.proposal() != nullptr);
    finishStages_->setVisible(!state.isDone && state.left == 0);
    for (QWidget* tool : forQuestions_)
        tool->setVisible(hasQuestions);
    propose_->setVisible(!state.isBegun && !study.isBlind());
    acceptRest_->setVisible(state.isBegun && !state.isDone);
    acceptRest_->setLook(hasQuestions ? Look::plain : Look::primary);
    const Step next = nextStepOf(study, review);
    goOn_->setVisible((state.isDone || !state.applies) && stateOf(next, study, review).applies);
    goOn_->setWords(Tr::tr("Next: %1").arg(titleOf(next)));
    markStage();
}

void PageTools::markStage() {
    const Study& study = *workspace_.study();
    for (const auto& [stage, tool] : stages_)
        tool->setMarked(study.hypnogram().holds(study.cursor()) &&
                        study.hypnogram()[study.cursor()] == stage);
}

} // namespace nightscore
