#include "ui/score/roles_dialog.h"

#include "core/base/common/propagate.h"
#include "core/night/recording/hand_roles.h"
#include "ui/common/dialogs.h"

#include <QScrollArea>

namespace nightscore {

QString roleText(const Channel& channel) {
    switch (channel.roleBasis) {
    case RoleBasis::uncertain: return Tr::tr("%1 (uncertain)").arg(titleOf(channel.role));
    case RoleBasis::byHand: return Tr::tr("%1 (set by hand)").arg(titleOf(channel.role));
    default: return titleOf(channel.role);
    }
}

std::vector<Role> allRoles() {
    std::vector<Role> roles;
    roles.reserve(roleKeys.size());
    for (std::size_t index = 0; index < roleKeys.size(); ++index)
        roles.push_back(Role(index));
    return roles;
}

Result<> setRoles(Workspace& workspace, const std::map<QString, std::optional<Role>>& roles) {
    if (roles.empty())
        return {};
    const Study& study = *workspace.study();
    RETURN_IF_ERROR(keepHandRoles(study.recording()->header(), roles));
    workspace.open(study.recording()->path(),
                   {.expected = study.openCase().key, .scoring = study.stored().info});
    return {};
}

void editRoles(QWidget* parent, Workspace& workspace) {
    FormDialog dialog(parent, Tr::tr("Roles of the channels"));
    dialog.addWide(
        plainLabel(Tr::tr("A role says what a channel measures, for staging, events and the page. It is "
                          "kept for all recordings of this recorder."),
                   true));
    auto* list = new QWidget;
    auto* form = new QFormLayout(list);
    std::map<QString, const QComboBox*> boxes;
    for (const Channel& channel : workspace.study()->recording()->channels()) {
        QComboBox* box = comboBox(channel.name, {roleText(channel)});
        box->insertSeparator(1);
        for (const Role role : allRoles())
            box->addItem(titleOf(role), keyOf(role));
        if (channel.roleBasis == RoleBasis::byHand)
            box->addItem(Tr::tr("As its label suggests"));
        const QString facts = QString("%1  (%2 Hz)").arg(channel.name, QLocale().toString(channel.rateHz));
        form->addRow(plainLabel(channel.isRoleUncertain() ? "⚠ " + facts : facts), box);
        boxes[channel.name] = box;
    }
    auto* scroller = dialog.addWide(new QScrollArea);
    scroller->setWidgetResizable(true);
    scroller->setWidget(list);
    const int line = dialog.fontMetrics().height();
    scroller->setMinimumSize(list->sizeHint().width() + 2 * line,
                             std::min(list->sizeHint().height() + 4, 26 * line));
    dialog.run([&] {
        std::map<QString, std::optional<Role>> roles;
        for (const auto& [name, box] : boxes)
            if (box->currentIndex() > 0)
                roles[name] = roleOfKey(box->currentData().toString());
        return setRoles(workspace, roles);
    });
}

} // namespace nightscore
