#include "ui/cases/label_dialog.h"

#include "core/night/scoring/edits.h"
#include "ui/common/dialogs.h"

namespace nightscore {

LabelChoices::LabelChoices(std::vector<LabelMeaning> meanings, std::function<void()> onChosen)
    : meanings_(std::move(meanings)), onChosen_(std::move(onChosen)) {
    auto* list = new QWidget;
    list->setLayout(rows_);
    setWidget(list);
    setWidgetResizable(true);
    setAccessibleName(Tr::tr("Unknown labels"));
}

void LabelChoices::add(const std::vector<UnknownLabel>& labels, const LabelMapping& answers) {
    // Past this they are free text, and nobody would answer each. The rest follow once these are answered.
    constexpr std::size_t mostAtOnce = 200;
    constexpr qsizetype longestShown = 40;
    QStringList titles{Tr::tr("Undecided")};
    std::ranges::transform(meanings_, std::back_inserter(titles), &LabelMeaning::title);
    for (const auto& [label, count] : std::span(labels).first(std::min(labels.size(), mostAtOnce))) {
        if (choices_.contains(label))
            continue;
        QComboBox* choice = choices_[label] = comboBox(label, titles, onChosen_);
        if (const auto known = std::ranges::find(meanings_, answers.find(label)); known != meanings_.end())
            choice->setCurrentIndex(1 + int(known - meanings_.begin()));
        QLabel* name =
            plainLabel(QString("%1 (%2)").arg(label.left(longestShown).simplified(), QString::number(count)));
        name->setToolTip(plainTip(label));
        rows_->addRow(name, choice);
    }
}

void LabelChoices::ignoreUndecided() {
    const int ignore =
        1 + int(std::ranges::find(meanings_, EventType::ignored, &LabelMeaning::type) - meanings_.begin());
    for (const auto& [label, choice] : choices_)
        if (choice->currentIndex() == 0 && !isCoarseStage(label))
            choice->setCurrentIndex(ignore);
    if (onChosen_)
        onChosen_();
}

std::map<QString, std::optional<LabelMeaning>> LabelChoices::answers() const {
    std::map<QString, std::optional<LabelMeaning>> given;
    for (const auto& [label, choice] : choices_)
        given[label] =
            choice->currentIndex() > 0 ? std::optional(meanings_[choice->currentIndex() - 1]) : std::nullopt;
    return given;
}

void mapUnknownLabels(QWidget* parent, Study& study) {
    if (!study.checkIsOpen())
        return;
    std::map<QString, std::int64_t> counts;
    for (const Event& event : study.events())
        if (event.type == EventType::other)
            ++counts[event.text];
    std::vector<UnknownLabel> unknown;
    for (const auto& [label, count] : counts)
        unknown.push_back({label, count});
    // These would have to be read from the file again.
    std::vector<LabelMeaning> meanings = LabelMeaning::choices();
    std::erase_if(meanings, [](const LabelMeaning& meaning) {
        return meaning.stage || meaning.type == EventType::position;
    });

    FormDialog dialog(parent, Tr::tr("Unknown labels"));
    dialog.setMinimumWidth(38 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(
        unknown.empty()
            ? Tr::tr("This scoring has no unknown label.")
            : Tr::tr("Say what each label means. Indices wait while one that could count is undecided."),
        true));
    LabelMapping remembered = LabelMapping::remembered();
    auto* choices = dialog.addWide(new LabelChoices(meanings));
    choices->add(unknown, remembered);
    QObject::connect(dialog.buttons().addButton(Tr::tr("Ignore the undecided"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, choices, &LabelChoices::ignoreUndecided);
    if (!dialog.run())
        return;
    for (const auto& [label, meaning] : choices->answers())
        if (meaning && study.edit([&](const Scoring& scoring) {
                return mapLabelEdit(scoring, label, meaning->type, meaning->subtype);
            }))
            remembered.set(label, *meaning);
    if (const Result<> kept = remembered.remember(); !kept)
        study.messages().tell(kept.error().message);
}

} // namespace nightscore
