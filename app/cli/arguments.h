#pragma once

#include "core/base/common/result.h"

#include <QStringList>

#include <optional>

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's own name.
namespace CLI {
class App;
}

namespace nightscore::cli {

/// Binds one command's options to its members. Only its source file pays for compiling CLI11.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(app) {}

    void required(const char* name, QString& value, const QString& help);
    void required(const char* name, QStringList& values, const QString& help);
    void option(const char* name, QString& value, const QString& help);
    /// May be repeated.
    void option(const char* name, QStringList& values, const QString& help);
    /// May be repeated, and takes all the values up to the next option.
    void several(const char* name, QStringList& values, const QString& help);
    void option(const char* name, std::optional<double>& value, const QString& help);
    void option(const char* name, std::optional<int>& value, int lowest, int highest, const QString& help);
    void choice(const char* name, QString& value, const QStringList& allowed, const QString& help);
    void flag(const char* name, bool& value, const QString& help);

private:
    CLI::App& app_;
};

} // namespace nightscore::cli
