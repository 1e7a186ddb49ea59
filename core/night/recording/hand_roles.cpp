#include "core/night/recording/hand_roles.h"

#include "core/base/common/settings_file.h"

#include <QCryptographicHash>

namespace nightscore {
namespace {

QString rolesGroupOf(const Header& header) {
    return "roles/" + recorderKey(header);
}

/// In hex, since a slash or a backslash would split a key.
QString roleSettingOf(const QString& group, const Channel& channel) {
    return group + '/' + channel.name.toUtf8().toHex();
}

Result<> saveRoles(SettingsFile& settings) {
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return failIn(settings.fileName(), Tr::tr("the roles cannot be saved in it"));
    return {};
}

} // namespace

QString recorderKey(const Header& header) {
    // Without a name for the equipment, its first channels must tell.
    QStringList facts{header.equipment};
    for (const Channel& channel : header.channels)
        if (facts.size() <= 3 && (facts.front().isEmpty() || facts.front() == "X"))
            facts += channel.label;
    return QCryptographicHash::hash(facts.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

Result<> keepHandRoles(const Header& header, const std::map<QString, std::optional<Role>>& roles) {
    const QString group = rolesGroupOf(header);
    std::map<QString, std::optional<Role>> bySetting;
    for (const auto& [name, role] : roles) {
        const auto channel = std::ranges::find(header.channels, name, &Channel::name);
        if (channel == header.channels.end())
            return fail(Tr::tr("The recording has no channel %1.").arg(name));
        bySetting[roleSettingOf(group, *channel)] = role;
    }
    SettingsFile settings;
    for (const auto& [setting, role] : bySetting) {
        if (role)
            settings.setValue(setting, keyOf(*role));
        else
            settings.remove(setting);
    }
    return saveRoles(settings);
}

Result<> forgetHandRoles(const Header& header) {
    SettingsFile settings;
    settings.remove(rolesGroupOf(header));
    return saveRoles(settings);
}

void applyHandRoles(Header& header) {
    const SettingsFile settings;
    const QString group = rolesGroupOf(header);
    for (Channel& channel : header.channels) {
        const QString key = settings.value(roleSettingOf(group, channel)).toString();
        if (const auto role = key.isEmpty() ? std::nullopt : roleOfKey(key)) {
            channel.role = *role;
            channel.roleBasis = RoleBasis::byHand;
        }
    }
}

} // namespace nightscore
