#include "app/cli/arguments.h"

#include "core/base/common/numbers.h"

#include <CLI/CLI.hpp>

namespace nightscore::cli {
namespace {

CLI::Option* addText(CLI::App& app, const char* name, QString& value, const QString& help) {
    const auto take = [&value](const std::string& text) { value = QString::fromStdString(text); };
    return app.add_option_function<std::string>(name, take, help.toStdString());
}

CLI::Option* addTexts(CLI::App& app, const char* name, QStringList& values, const QString& help) {
    const auto take = [&values](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(values), QString::fromStdString);
    };
    return app.add_option_function<std::vector<std::string>>(name, take, help.toStdString());
}

} // namespace

void Arguments::required(const char* name, QString& value, const QString& help) {
    addText(app_, name, value, help)->required();
}

void Arguments::required(const char* name, QStringList& values, const QString& help) {
    addTexts(app_, name, values, help)->required();
}

void Arguments::option(const char* name, QString& value, const QString& help) {
    addText(app_, name, value, help);
}

void Arguments::option(const char* name, QStringList& values, const QString& help) {
    // A flag takes one value each time, so that what follows it stays an argument.
    CLI::Option* option = addTexts(app_, name, values, help);
    option->allow_extra_args(option->get_positional());
}

void Arguments::several(const char* name, QStringList& values, const QString& help) {
    addTexts(app_, name, values, help);
}

void Arguments::option(const char* name, std::optional<double>& value, const QString& help) {
    // CLI11 would read the number by the user's locale.
    const auto take = [name, &value](const std::string& text) {
        value = parseNumber(QString::fromStdString(text));
        if (!value)
            throw CLI::ValidationError(name, text + " is not a number");
    };
    app_.add_option_function<std::string>(name, take, help.toStdString())->type_name("NUMBER");
}

void Arguments::option(const char* name, std::optional<int>& value, int lowest, int highest,
                       const QString& help) {
    app_.add_option_function<int>(
            name, [&value](int number) { value = number; }, help.toStdString())
        ->check(CLI::Range(lowest, highest));
}

void Arguments::choice(const char* name, QString& value, const QStringList& allowed, const QString& help) {
    std::vector<std::string> members;
    std::ranges::transform(allowed, std::back_inserter(members), &QString::toStdString);
    addText(app_, name, value, help)->transform(CLI::IsMember(members, CLI::ignore_case));
}

void Arguments::flag(const char* name, bool& value, const QString& help) {
    app_.add_flag(name, value, help.toStdString());
}

} // namespace nightscore::cli
