#include "ui/score/channel_menu.h"

#include "ui/common/dialogs.h"
#include "ui/score/event_actions.h"
#include "ui/score/event_dialogs.h"
#include "ui/score/roles_dialog.h"

namespace nightscore {
namespace {

using RowTaker = std::function<void(const MontageRow&)>;

void addGains(QMenu& menu, const ShownLead& shown, const RowScale& scale, const RowTaker& take) {
    const auto add = [&](const QString& text, std::optional<double> span) {
        MontageRow wanted = shown.row;
        wanted.span = span;
        addTicked(menu, text, span == shown.row.span, [take, wanted] { take(wanted); });
    };
    add(Tr::tr("Larger traces"), scale.span / 2);
    add(Tr::tr("Smaller traces"), scale.span * 2);
    menu.addSeparator();
    std::vector<double> spans;
    if (shown.lead.isInMicrovolts())
        spans = {20, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000};
    else if (shown.row.role == Role::spo2)
        spans = {15, 40, 60};
    add(shown.row.role == Role::spo2 ? Tr::tr("Usual") : Tr::tr("fitted"), {});
    for (const double span : spans)
        add(Tr::tr("%1 %2 per row").arg(QLocale().toString(span), shown.lead.unit()), span);
}

/// Only corners that the rate can carry, and that leave a band.
void addCorners(QMenu& menu, const ShownLead& shown, std::optional<double> FilterBand::* corner,
                std::initializer_list<double> choices, const RowTaker& take) {
    MontageRow wanted = shown.row;
    (wanted.band.*corner).reset();
    addTicked(menu, Tr::tr("off"), !(shown.band.*corner), [take, wanted] { take(wanted); });
    for (const double hz : choices) {
        wanted.band.*corner = hz;
        const FilterBand& band = wanted.band;
        const bool leavesNothing = band.highPassHz && band.lowPassHz && band.highPassHz >= band.lowPassHz;
        if (!leavesNothing && band.realisableAt(shown.lead.rateHz()).*corner)
            addTicked(menu, QLocale().toString(hz) + " Hz", shown.band.*corner == hz,
                      [take, wanted] { take(wanted); });
    }
}

void addReferences(QMenu& menu, const Recording& recording, const ShownLead& shown, const RowTaker& take) {
    const auto add = [&](const QString& text, const std::optional<Channel>& reference) {
        const auto lead = makeLead(shown.lead.source, reference);
        if (!lead)
            return;
        MontageRow wanted = shown.row;
        wanted.reference = reference ? reference->name : QString();
        const bool isPresent = wanted.reference == shown.row.reference;
        if (!isPresent)
            wanted.label = lead->name;
        addTicked(menu, text, isPresent, [take, wanted] { take(wanted); });
    };
    add(Tr::tr("As recorded"), {});
    for (const Channel& channel : recording.channels())
        if (shown.lead.isInMicrovolts() && channel.microvoltsPerUnit() && channel.name != shown.row.source)
            add(channel.name, channel);
}

void addRoles(QMenu& menu, QWidget* parent, Workspace& workspace, const Channel& channel) {
    const auto setter = [parent, &workspace, name = channel.name](std::optional<Role> role) {
        return [parent, &workspace, name, role] {
            if (const Result<> kept = setRoles(workspace, {{name, role}}); !kept)
                showMessage(parent, kept.error().message);
        };
    };
    for (const Role role : allRoles())
        addTicked(menu, titleOf(role), role == channel.role, setter(role));
    menu.addSeparator();
    if (channel.roleBasis == RoleBasis::byHand)
        menu.addAction(Tr::tr("As its label suggests"), setter({}));
    menu.addAction(Tr::tr("Roles of the channels") + "…",
                   [parent, &workspace] { editRoles(parent, workspace); });
}

} // namespace

void addChannelActions(QMenu& menu, Workspace& workspace, PageMontage& montage, const ShownLead& shown,
                       const RowScale& scale, const std::function<void()>& changed) {
    const RowTaker take = [&montage, changed, row = shown.row](const MontageRow& wanted) {
        montage.change({{row, wanted}});
        changed();
    };
    const auto hider = [&montage, changed](const MontageRow& row, bool isHidden) {
        return [&montage, changed, row, isHidden] {
            montage.setHidden(row, isHidden);
            changed();
        };
    };
    const auto plain = [](QString text) { return text.replace('&', "&&"); };
    QWidget* parent = menu.parentWidget();
    addGains(*menu.addMenu(Tr::tr("Gain")), shown, scale, take);
    addCorners(*menu.addMenu(Tr::tr("Low-frequency filter")), shown, &FilterBand::highPassHz,
               {0.03, 0.1, 0.3, 0.5, 1, 5, 10, 20}, take);
    addCorners(*menu.addMenu(Tr::tr("High-frequency filter")), shown, &FilterBand::lowPassHz,
               {1, 3, 5, 15, 25, 35, 70, 100}, take);
    addReferences(*menu.addMenu(Tr::tr("Reference")), *workspace.study()->recording(), shown, take);
    addRoles(*menu.addMenu(Tr::tr("Role: %1").arg(roleText(shown.lead.source))), parent, workspace,
             shown.lead.source);
    if (shown.row.role == Role::position)
        menu.addAction(Tr::tr("What its values mean…"),
                       [parent, &workspace] { editPositionMapping(parent, *workspace.study()); });
    menu.addAction(Tr::tr("Hide %1").arg(plain(shown.row.label)), hider(shown.row, true))
        ->setEnabled(montage.shown().rows.size() > 1);
    if (const std::vector<MontageRow> hidden = montage.hiddenRows(); !hidden.empty()) {
        QMenu* again = menu.addMenu(Tr::tr("Show again"));
        for (const MontageRow& row : hidden)
            again->addAction(plain(row.label), hider(row, false));
    }
    if (montage.isChanged())
        menu.addAction(Tr::tr("Reset all rows"), [&montage, changed] {
            montage.reset();
            changed();
        });
}

} // namespace nightscore
