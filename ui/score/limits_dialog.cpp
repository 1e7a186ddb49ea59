#include "ui/score/limits_dialog.h"

#include "ui/common/dialogs.h"

#include <QListWidget>
#include <QStackedWidget>

namespace nightscore {

void editLimits(QWidget* parent, Workspace& workspace) {
    Study& study = *workspace.study();
    if (!study.checkIsOpen())
        return;
    const DetectionSettings now = study.limits();
    FormDialog dialog(parent, Tr::tr("Limits of the event rules"));
    std::vector<QDoubleSpinBox*> boxes;
    auto* groups = new QListWidget;
    groups->setAccessibleName(Tr::tr("Events"));
    auto* pages = new QStackedWidget;
    std::map<DetectorKind, QFormLayout*> forms;
    for (const DetectionLimit& limit : detectionLimits()) {
        QFormLayout*& form = forms[limit.detector];
        if (form == nullptr) {
            auto* page = new QWidget;
            form = new QFormLayout(page);
            pages->addWidget(page);
            groups->addItem(Tr::tr(detectorOf(limit.detector).title));
        }
        boxes.push_back(numberBox(Tr::tr(limit.title), limit.lowest, limit.highest, now.*limit.value, 2));
        form->addRow(plainLabel(Tr::tr(limit.title)), boxes.back());
    }
    QObject::connect(groups, &QListWidget::currentRowChanged, pages, &QStackedWidget::setCurrentIndex);
    groups->setCurrentRow(0);
    groups->setFixedWidth(groups->sizeHintForColumn(0) + groups->fontMetrics().height());
    dialog.addWide(new QWidget)->setLayout(boxOf(QBoxLayout::LeftToRight, {groups, pages}));
    QObject::connect(dialog.buttons().addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                     &dialog, [&] {
                         for (std::size_t i = 0; i < boxes.size(); ++i)
                             boxes[i]->setValue(DetectionSettings().*detectionLimits()[i].value);
                     });
    const auto* forTheLab =
        dialog.addWide(new QCheckBox(Tr::tr("Start the lab's new scorings with these too")));
    DetectionSettings chosen;
    const auto take = [&]() -> Result<> {
        for (std::size_t i = 0; i < boxes.size(); ++i)
            chosen.*detectionLimits()[i].value = boxes[i]->value();
        RETURN_IF_ERROR(DetectionSettings::fromJson(chosen.toJson()));
        return {};
    };
    if (!dialog.run(take))
        return;
    study.changeOptions([&](ScoringOptions& options) { chosen.toJson().get_to(options.limits); });
    if (forTheLab->isChecked())
        workspace.changePreferences([&](Preferences& preferences) { preferences.limits = chosen; });
}

} // namespace nightscore
