#include "ui/score/limits_dialog.h"

#include "ui/common/dialogs.h"

#include <QCheckBox>

namespace nightscore {

void editLimits(QWidget* parent, Workspace& workspace) {
    Study& study = *workspace.study();
    if (!study.checkIsOpen())
        return;
    const DetectionSettings now = study.limits();
    FormDialog dialog(parent, Tr::tr("Limits of the event rules"));
    std::vector<QDoubleSpinBox*> boxes;
    for (const DetectionLimit& limit : detectionLimits())
        boxes.push_back(
            dialog.add(numberBox(Tr::tr(limit.title), limit.lowest, limit.highest, now.*limit.value)));
    QObject::connect(dialog.buttons().addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                     &dialog, [&] {
                         for (std::size_t i = 0; i < boxes.size(); ++i)
                             boxes[i]->setValue(DetectionSettings().*detectionLimits()[i].value);
                     });
    const auto* forTheLab =
        dialog.addWide(new QCheckBox(Tr::tr("Start the lab's new scorings with these too")));
    if (!dialog.run())
        return;
    DetectionSettings chosen;
    for (std::size_t i = 0; i < boxes.size(); ++i)
        chosen.*detectionLimits()[i].value = boxes[i]->value();
    study.changeOptions([&](ScoringOptions& options) { chosen.toJson().get_to(options.limits); });
    if (forTheLab->isChecked())
        workspace.changePreferences([&](Preferences& preferences) { preferences.limits = chosen; });
}

} // namespace nightscore
