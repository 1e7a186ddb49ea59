#include "ui/cases/label_dialog.h"

#include "core/scoring/edits.h"
#include "ui/common/dialogs.h"

#include <QScrollArea>

namespace nightscore {

void mapUnknownLabels(QWidget* parent, Study& study) {
    if (!study.checkIsOpen())
        return;
    std::map<QString, int> counts;
    for (const Event& event : study.events())
        if (event.type == EventType::other)
            ++counts[event.text];
    std::vector<Event> meanings{{.type = EventType::other}, {.type = EventType::ignored}};
    QStringList titles{Tr::tr("Undecided"), Tr::tr("Ignore")};
    for (const EventTypeInfo& info : eventTypes()) {
        if (info.type == EventType::other || info.type == EventType::ignored ||
            info.kind == EventKind::overlay)
            continue;
        titles += meanings.emplace_back(Event{.type = info.type}).title();
        for (const SubtypeInfo& subtype : subtypesOf(info.type))
            titles += meanings.emplace_back(Event{.type = info.type, .details = {.subtype = subtype.subtype}})
                          .title();
    }

    FormDialog dialog(parent, Tr::tr("Unknown labels"));
    dialog.addWide(plainLabel(
        counts.empty()
            ? Tr::tr("This scoring has no unknown label.")
            : Tr::tr("Say what each label means. Indices wait while one that could count is undecided."),
        true));
    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    std::map<QString, QComboBox*> choices;
    for (const auto& [label, count] : counts)
        form->addRow(plainLabel(QString("%1 (%2)").arg(label.left(50), QString::number(count))),
                     choices[label] = comboBox(label, titles));
    auto* scroll = dialog.addWide(new QScrollArea);
    scroll->setWidget(rows);
    scroll->setWidgetResizable(true);
    scroll->setMinimumWidth(rows->sizeHint().width() + 24);
    QObject::connect(dialog.buttons().addButton(Tr::tr("Ignore the undecided"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog, [&] {
                         for (const auto& [label, choice] : choices)
                             choice->setCurrentIndex(std::max(1, choice->currentIndex()));
                     });
    if (!dialog.run())
        return;
    for (const auto& [label, choice] : choices) {
        const Event& meaning = meanings[choice->currentIndex()];
        study.apply(mapLabelEdit(study.scoring(), label, meaning.type, meaning.details.subtype));
    }
}

} // namespace nightscore
