#include "ui/score/score_dialogs.h"

#include "core/base/numbers.h"
#include "core/base/propagate.h"
#include "ui/common/dialogs.h"

#include <QLineEdit>
#include <QListWidget>

namespace nightscore {

QString describe(const Event& event) {
    const std::array states{QString(), Tr::tr("proposed"), Tr::tr("near miss"), Tr::tr("rejected")};
    QStringList parts{event.title(), states[std::size_t(event.state) % states.size()]};
    if (!event.isMark())
        parts += event.text;
    if (event.breaksRule())
        parts += Tr::tr("too short or too long for its rule");
    parts.removeAll({});
    return parts.join(" · ");
}

void editEvent(QWidget* parent, Study& study, Event event) {
    FormDialog dialog(parent, titleOf(event.type));
    QComboBox* type = dialog.add(comboBox(Tr::tr("Type"), {}));
    for (const EventTypeInfo& info : eventTypes())
        if (info.kind != EventKind::overlay)
            type->addItem(titleOf(info.type), int(info.type));
    type->setCurrentIndex(type->findData(int(event.type)));
    const double span = toSeconds(study.recording()->span());
    const auto* onset = dialog.add(numberBox(Tr::tr("Start (s)"), 0, span, toSeconds(event.onset), 2));
    const auto* duration =
        dialog.add(numberBox(Tr::tr("Duration (s)"), 0, span, toSeconds(event.duration), 2));
    auto* text =
        dialog.add(new QLineEdit(event.text),
                   event.type == EventType::pressure ? Tr::tr("PAP pressure (cmH2O)") : Tr::tr("Text"));
    QComboBox* position =
        event.type == EventType::position ? dialog.add(comboBox(Tr::tr("Position"), {})) : nullptr;
    for (const char* key : {"supine", "left", "right", "prone", "upright"})
        if (position != nullptr)
            position->addItem(positionTitle(key), key);
    if (position != nullptr)
        position->setCurrentIndex(std::max(0, position->findData(event.text)));
    text->setEnabled(position == nullptr);
    text->setFocus();
    dialog.run([&]() -> Result<> {
        event = {EventType(type->currentData().toInt()),
                 fromSeconds(onset->value()),
                 fromSeconds(duration->value()),
                 event.channel,
                 position != nullptr ? position->currentData().toString() : text->text(),
                 EventState::confirmed,
                 event.id,
                 event.details};
        if (event.type == EventType::pressure) {
            const auto pressure = parseNumber(event.text.section('/', 0, 0));
            if (!pressure || *pressure < 0 || *pressure > 50)
                return fail(Tr::tr("Give the pressure as a number, such as 8 or 12/8."));
            event.text = event.text.contains('/') ? event.text.remove(' ') : formatNumber(*pressure);
        }
        study.putEvent(event);
        return {};
    });
}

void addMark(QWidget* parent, Study& study, const Event& mark) {
    if (mark.type == EventType::note || mark.type == EventType::position || mark.type == EventType::pressure)
        editEvent(parent, study, mark);
    else
        study.putEvent(mark);
}

void askWhereToGo(QWidget* parent, Study& study) {
    FormDialog dialog(parent, Tr::tr("Go to"));
    const auto* place = dialog.add(new QLineEdit, Tr::tr("Epoch or clock time"));
    dialog.run([&]() -> Result<> {
        const QString text = place->text().trimmed();
        const QTime clock = QTime::fromString(text, text.count(':') == 1 ? "H:mm" : "H:mm:ss");
        const Epoch epoch =
            clock.isValid() ? epochAt(study.recording()->start().next(clock)) : Epoch{text.toLongLong() - 1};
        if (!study.hypnogram().holds(epoch))
            return fail(Tr::tr("Give an epoch from 1 to %1, or a time within the recording such as 02:30.")
                            .arg(study.hypnogram().size()));
        study.moveTo(epoch);
        return {};
    });
}

void chooseLeads(QWidget* parent, Study& study, Analysis& analysis) {
    FormDialog dialog(parent, Tr::tr("Leads for staging"), Tr::tr("Stage"));
    dialog.addWide(plainLabel(Tr::tr("Ticked leads are staged and combined. With none ticked, the usable EEG "
                                     "leads are chosen for you."),
                              true));
    const Recording& recording = *study.recording();
    QStringList names = analysis.chosenLeads();
    for (const Lead& lead : eegLeads(recording))
        names += lead.name;
    for (const Channel& channel : recording.channels())
        names += channel.name;
    names.removeDuplicates();
    auto* list = dialog.addWide(new QListWidget);
    list->setAccessibleName(dialog.windowTitle());
    for (const QString& name : names)
        (new QListWidgetItem(name, list))
            ->setCheckState(analysis.chosenLeads().contains(name) ? Qt::Checked : Qt::Unchecked);
    const auto* derived = dialog.add(new QLineEdit, Tr::tr("Or a derivation, such as C4-M1"));
    dialog.run([&]() -> Result<> {
        QStringList chosen;
        for (int row = 0; row < list->count(); ++row)
            if (list->item(row)->checkState() == Qt::Checked)
                chosen += names[row];
        if (!derived->text().trimmed().isEmpty())
            chosen += derived->text().trimmed();
        RETURN_IF_ERROR(stagingLeads(recording, chosen));
        analysis.chooseLeads(chosen);
        return {};
    });
}

} // namespace nightscore
