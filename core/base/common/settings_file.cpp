#include "core/base/common/settings_file.h"

#include "core/base/common/files.h"

namespace nightscore {
namespace {

QSettings::Format settingsFormat() {
    if (!qEnvironmentVariableIsEmpty(homeVariable))
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, userDataPath("settings"));
    return QSettings::IniFormat;
}

} // namespace

SettingsFile::SettingsFile() : QSettings(settingsFormat(), UserScope, "nightscore", "nightscore") {}

} // namespace nightscore
