#include "ui/score/score_dialogs.h"

#include "core/base/common/propagate.h"
#include "ui/common/dialogs.h"

#include <QLineEdit>
#include <QListWidget>

namespace nightscore {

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
    dialog.addWide(plainLabel(
        Tr::tr("Ticked leads are staged and combined. With none ticked, the usable EEG "
               "leads are chosen for you.") +
            ' ' + Tr::tr("EOG, chin and an occipital lead are read beside them, by the channels' roles."),
        true));
    if (const auto& proposal = study.stored().proposal)
        dialog.addWide(plainLabel(Tr::tr("Used now: %1").arg(proposal->usedSignals().join(", ")), true));
    // A copy, since a growing recording is replaced while the dialog is open.
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
    const auto held = study.recording();
    const Recording& recording = *held;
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
