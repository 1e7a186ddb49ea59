#include "core/night/exchange/codes.h"

#include "core/base/common/numbers.h"
#include "core/night/exchange/labels.h"

#include <QRegularExpression>

namespace nightscore {

Result<Stage> StageCodes::read(const QString& value) const {
    const auto code = parseInteger(value);
    if (!code) {
        if (const auto stage = stageOfLabel(value))
            return *stage;
        return fail(Tr::tr("'%1' is no sleep stage").arg(value.left(60)));
    }
    if (stages.empty())
        return fail(
            Tr::tr(
                "the stages are numbers, which differ between systems. Name the code table with --codes: %1")
                .arg(codeTableNames().join(", ")),
            Error::Kind::needsCodes);
    if (const auto found = stages.find(*code); found != stages.end())
        return found->second;
    if (*code < 0)
        return Stage::unscored;
    return fail(Tr::tr("the code %1 is not in the code table (%2)").arg(*code).arg(legend()),
                Error::Kind::needsCodes);
}

QString StageCodes::legend() const {
    QStringList parts;
    for (const auto& [code, stage] : stages)
        parts += QString::number(code) + ' ' + nameOf(stage);
    return parts.join(", ");
}

const std::vector<StageCodes>& codeTables() {
    using enum Stage;
    static const std::vector<StageCodes> tables{
        {"yasa", {{0, wake}, {1, n1}, {2, n2}, {3, n3}, {4, rem}, {8, unscored}}},
        {"rk",
         {{0, wake},
          {1, n1},
          {2, n2},
          {3, n3},
          {4, n3},
          {5, rem},
          {6, unscored},
          {8, unscored},
          {9, unscored},
          {10, unscored}}},
        {"dreams", {{5, wake}, {3, n1}, {2, n2}, {1, n3}, {0, n3}, {4, rem}}, std::chrono::seconds(5)},
        {"ucddb",
         {{0, wake},
          {2, n1},
          {3, n2},
          {4, n3},
          {5, n3},
          {1, rem},
          {6, unscored},
          {7, unscored},
          {8, unscored}}}};
    return tables;
}

QStringList codeTableNames() {
    QStringList names;
    for (const StageCodes& table : codeTables())
        names += table.name;
    return names;
}

Result<StageCodes> codesNamed(const QString& name) {
    if (name.isEmpty())
        return StageCodes{};
    for (const StageCodes& table : codeTables())
        if (table.name == name.toLower())
            return table;
    return fail(
        Tr::tr("There is no code table '%1'. --codes takes %2.").arg(name, codeTableNames().join(", ")),
        Error::Kind::usage);
}

std::map<std::int64_t, Stage> codesInLegend(const QString& text) {
    static const QRegularExpression entry(R"((?<![\w.])(-?\d{1,3})\s*[:=]\s*([A-Za-z]\w*))");
    std::map<std::int64_t, Stage> codes;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text))
        if (const auto stage = stageOfLabel(match.captured(2)))
            codes[match.captured(1).toInt()] = *stage;
    // One pair may be chance, as in a time of day.
    return codes.size() > 2 ? codes : std::map<std::int64_t, Stage>();
}

} // namespace nightscore
