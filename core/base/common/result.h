#pragma once

#include "core/base/common/propagate.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <optional>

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
        damaged,
        needsReason,
        needsWhichPatient,
        noScoring
    };

    /// For the user: names the file and the cause.
    QString message;
    Kind kind = Kind::failed;
    /// The file that the message names first. Logic goes by this and the kind, never by the words.
    QString file;
    /// The message without that file.
    QString cause;

    Error in(const QString& path) const { return {path + ": " + message, kind, path, message}; }
    Error as(Kind other) const { return {message, other, file, cause}; }
    bool operator==(const Error&) const = default;
};

template <class Value = void>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> fail(QString message, Error::Kind kind = Error::Kind::failed) {
    return tl::make_unexpected(Error{std::move(message), kind});
}

inline tl::unexpected<Error> failIn(const QString& file, const QString& cause,
                                    Error::Kind kind = Error::Kind::failed) {
    return tl::make_unexpected(Error{cause, kind}.in(file));
}

template <class Value>
std::optional<Error> errorIn(const Result<Value>& result) {
    return result ? std::nullopt : std::optional(result.error());
}

/// For `map_error`: puts a file's name before a cause.
inline auto naming(QString file) {
    return [file = std::move(file)](const Error& error) { return error.in(file); };
}

} // namespace nightscore
