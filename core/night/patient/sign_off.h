#pragma once

#include <QDateTime>
#include <QString>

namespace nightscore {

/// The numbers are stored in case databases.
enum class SignerRole : std::uint8_t { scorer, physician };

/// One person's signature under a report.
struct SignOff {
    SignerRole role = SignerRole::scorer;
    /// As it was typed.
    QString name;
    /// Who was logged in. Empty for a signature of version 0.1.
    QString account;
    /// With the offset from UTC that it was made in, so that it reads the same anywhere.
    QDateTime madeAt;
};

} // namespace nightscore
