#include "ui/cases/worklist_dialogs.h"

#include "ui/common/date_edit.h"
#include "ui/common/dialogs.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace nightscore {

void askToAssign(QWidget* parent, Workspace& workspace, const std::vector<Case>& cases,
                 const QStringList& names) {
    const StudyDetails now = cases.size() == 1 ? cases.front().record().details : StudyDetails();
    FormDialog dialog(parent, Tr::tr("Assign…").chopped(1));
    dialog.addWide(plainLabel(
        cases.size() == 1 ? patientLine(cases.front().patient, cases.front().knownStart())
                          : Tr::tr("Cases: %1. What you leave empty stays as it is.").arg(cases.size()),
        true));
    QComboBox* holder = dialog.add(comboBox(Tr::tr("Assigned to"), names));
    holder->setEditable(true);
    holder->setEditText(now.assignedTo);
    auto* due = dialog.add(new DateEdit(now.dueDate), Tr::tr("Due"));
    dialog.buttons().button(QDialogButtonBox::Ok)->setEnabled(!workspace.isReadOnly());
    dialog.run([&]() -> Result<> {
        RecordEntries entries{{"assigned_to", holder->currentText()}, {"due", due->isoText()}};
        std::erase_if(
            entries, [&](const auto& entry) { return cases.size() > 1 && entry.second.trimmed().isEmpty(); });
        RETURN_IF_ERROR(withEntries({}, entries));
        for (const Case& one : cases)
            workspace.cases().editRecord(one, entries);
        return {};
    });
}

void askToWatch(QWidget* parent, Workspace& workspace) {
    FormDialog dialog(parent, Tr::tr("Watched folder"));
    dialog.setMinimumWidth(38 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(
        Tr::tr("While Nightscore is open, each recording in this folder becomes a case once it has "
               "finished copying, and its stages and events are proposed."),
        true));
    auto* folder = new QLineEdit(workspace.preferences().watchedFolder);
    folder->setAccessibleName(Tr::tr("Watched folder"));
    folder->setPlaceholderText(Tr::tr("none"));
    folder->setClearButtonEnabled(true);
    const auto choose = [&] {
        if (const QString path = askFolder(&dialog, Tr::tr("Watched folder")); !path.isEmpty())
            folder->setText(path);
    };
    dialog.add(new QWidget, Tr::tr("Folder"))
        ->setLayout(boxOf(QBoxLayout::LeftToRight, {folder, button(Tr::tr("Choose…"), choose)}));
    QSpinBox* days =
        dialog.add(spinBox(Tr::tr("Due after (days)"), 0, 365, workspace.preferences().dueInDays));
    days->setSpecialValueText(Tr::tr("no date"));
    dialog.run([&]() -> Result<> {
        const QString path = folder->text().trimmed();
        if (!path.isEmpty() && !QFileInfo(path).isDir())
            return failIn(path, Tr::tr("it is not a folder that can be read"));
        workspace.changePreferences([&](Preferences& preferences) {
            preferences.watchedFolder = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
            preferences.dueInDays = days->value();
        });
        return {};
    });
}

} // namespace nightscore
