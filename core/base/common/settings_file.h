#pragma once

#include <QSettings>

namespace nightscore {

/// The user's settings file.
class SettingsFile : public QSettings {
public:
    SettingsFile();
};

} // namespace nightscore
