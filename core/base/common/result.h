#pragma once

#include "core/base/common/propagate.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>

namespace nightscore {

/// `tr()` for code that is not in a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

struct Error {
    enum class Kind : std::uint8_t {
        failed,
        cancelled,
        usage,
        gpuMemory,
        needsCodes,
        misfit,
        conflict,
        damaged
    };

    /// For the user: names the file and the cause.
    QString message;
    Kind kind = Kind::failed;
};

template <class Value = void>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> fail(QString message, Error::Kind kind = Error::Kind::failed) {
    return tl::make_unexpected(Error{std::move(message), kind});
}

inline tl::unexpected<Error> failIn(const QString& file, const QString& cause) {
    return fail(file + ": " + cause);
}

/// For `map_error`: puts a file's name before a cause.
inline auto naming(QString file) {
    return [file = std::move(file)](const Error& error) {
        return Error{file + ": " + error.message, error.kind};
    };
}

} // namespace nightscore
