#include "ui/report/report_panel.h"

#include <QFormLayout>

namespace nightscore {

ReportPanel::ReportPanel(Workspace& workspace, const ConcernGuide& follow, TextFields* texts)
    : study_(*workspace.study()), concerns_(new ConcernList(follow)), texts_(texts) {
    auto* column = new QVBoxLayout(this);
    column->setSpacing(6);
    column->addWidget(concernsTitle_);
    column->addWidget(concerns_);
    concerns_->setFixedHeight(7 * fontMetrics().height());
    reviewed_ = button(Tr::tr("I have reviewed the imported proposals"), [this] {
        study_.changeOptions([](ScoringOptions& options) { options.importedUnreviewed.clear(); });
    });
    column->addWidget(reviewed_);
    auto* ofEvents = new QVBoxLayout(eventChoices_);
    ofEvents->setContentsMargins({});
    ofEvents->setSpacing(4);
    column->addWidget(texts_);
    column->addWidget(eventChoices_);
    addTicks(ofEvents);
    ageRules_ = comboBox(Tr::tr("Event rules"), {}, [this] {
        study_.changeOptions(
            [this](ScoringOptions& options) { options.ageRules = AgeRules(ageRules_->currentIndex()); });
    });
    for (const AgeRules rules : {AgeRules::byAge, AgeRules::adults, AgeRules::children})
        ageRules_->addItem(titleOf(rules));

    rule_ = comboBox(Tr::tr("Hypopnea rule"), {}, [this] {
        study_.changeOptions([this](ScoringOptions& options) {
            options.hypopneaRule = HypopneaRule(rule_->currentData().toInt());
        });
    });
    for (const HypopneaRule rule :
         {HypopneaRule::threePercentOrArousal, HypopneaRule::fourPercent, HypopneaRule::asScored})
        rule_->addItem(titleOf(rule), int(rule));
    positions_->setAccessibleName(Tr::tr("Position values"));
    positions_->setPlaceholderText("1=supine, 2=left, 3=right, 4=prone");
    connect(positions_, &QLineEdit::textEdited, &typing_, qOverload<>(&QTimer::start));
    auto* form = new QFormLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{rule_, ageRules_, positions_})
        form->addRow(plainLabel(field->accessibleName()), field);
    ofEvents->addLayout(form);

    column->addStretch();

    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, &ReportPanel::takeTyping);
    connect(&workspace, &Workspace::typingWanted, this, &ReportPanel::takeTyping);
}

QWidget* ReportPanel::addTick(const QString& title, std::function<bool(const ScoringOptions&)> isSet,
                              std::function<void(ScoringOptions&, bool)> set) {
    auto* box = new QCheckBox(title);
    connect(box, &QCheckBox::clicked, this, [this, set = std::move(set)](bool isTicked) {
        study_.changeOptions([&](ScoringOptions& options) { set(options, isTicked); });
    });
    ticks_.push_back({box, std::move(isSet)});
    return box;
}

QWidget* ReportPanel::addLookedFor(const QString& title, const std::set<EventType>& types) {
    QWidget* box = addTick(
        title,
        [types](const ScoringOptions& options) { return std::ranges::includes(options.lookedFor, types); },
        [types](ScoringOptions& options, bool isTicked) {
            std::erase_if(options.lookedFor, [&](EventType type) { return types.contains(type); });
            if (isTicked)
                options.lookedFor.insert(types.begin(), types.end());
        });
    QStringList titles;
    for (const EventType type : types)
        titles += titleOf(type);
    box->setToolTip(plainTip(titles.join(", ")));
    return box;
}

void ReportPanel::addTicks(QBoxLayout* column) {

    std::vector<QWidget*> boxes;
    const auto place = [&](QWidget* box, bool needsSleep) {
        (needsSleep ? ticksOfSleep_ : boxes).push_back(box);
    };
    for (const Family family : families)
        place(addTick(
                  titleOf(family),
                  [family](const ScoringOptions& options) { return options.scored.contains(family); },
                  [family](ScoringOptions& options, bool isTicked) {
                      options.scored.erase(family);
                      if (isTicked)
                          options.scored.insert(family);
                  }),
              std::ranges::find(eventTypes(), family, &EventTypeInfo::family)->needsSleep);
    place(addLookedFor(Tr::tr("RERAs"), {EventType::rera}), infoOf(EventType::rera).needsSleep);
    std::set<EventType> ofHeart;
    for (const EventTypeInfo& info : eventTypes()) {
        if (info.menu == EventMenu::heart)
            ofHeart.insert(info.type);
        else if (info.isReportedFinding())
            place(addLookedFor(titleOf(info.type), {info.type}), info.needsSleep);
    }
    place(addLookedFor(Tr::tr("Heart rhythm"), ofHeart), false);
    // Last, so that hiding them leaves no hole.
    boxes.insert(boxes.end(), ticksOfSleep_.begin(), ticksOfSleep_.end());
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int i = 0; i < std::ssize(boxes); ++i)
        grid->addWidget(boxes[i], i / 2, i % 2);
    column->addWidget(headingLabel(Tr::tr("Fully scored, so that the indices count:")));
    column->addLayout(grid);
    column->addWidget(ticksOfSleep_.emplace_back(
        addTick(Tr::tr("Include β"), &ScoringOptions::reportsBeta,
                [](ScoringOptions& options, bool isTicked) { options.reportsBeta = isTicked; })));
}

void ReportPanel::show(const Report& report) {
    const ScoringOptions& options = study_.scoring().options;
    const bool isOpen = !study_.isLocked();
    const std::vector<Remark> concerns = report.concerns();
    concerns_->show(concerns);
    concerns_->setVisible(isOpen && !concerns.empty());
    concernsTitle_->setText(concerns.empty() ? Tr::tr("No point is open.") : Tr::tr("Open points:"));
    if (study_.awaitsPhysician() && !report.isDraft())
        concernsTitle_->setText(Tr::tr("The scorer has signed. The physician's signature makes it final."));
    else if (!report.isDraft())
        concernsTitle_->setText(Tr::tr("Signed and frozen. Scoring > Amend makes a new version."));
    concernsTitle_->setWordWrap(true);
    reviewed_->setVisible(isOpen && !options.importedUnreviewed.empty());

    for (const auto& [box, isSet] : ticks_) {
        box->setChecked(isSet(options));
        box->setEnabled(isOpen);
    }
    rule_->setCurrentIndex(rule_->findData(int(ruleInForce(options.hypopneaRule, study_.isByChildRules()))));
    rule_->setEnabled(isOpen);
    ageRules_->setCurrentIndex(int(options.ageRules));
    ageRules_->setEnabled(isOpen);
    eventChoices_->setVisible(report.type().hasIndices());
    for (QWidget* tick : ticksOfSleep_)
        tick->setVisible(report.type().isStaged());
    positions_->setReadOnly(!isOpen);
    if (!positions_->isModified() && positions_->text() != options.positionMapping)
        positions_->setText(options.positionMapping);
    texts_->showStored();
}

void ReportPanel::hideEvent(QHideEvent* /*event*/) {
    takeTyping();
}

void ReportPanel::takeTyping() {
    typing_.stop();
    if (positions_->isModified()) {
        positions_->setModified(false);
        study_.changeOptions(
            [this](ScoringOptions& options) { options.positionMapping = positions_->text(); });
    }
}

} // namespace nightscore
