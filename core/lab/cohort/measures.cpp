#include "core/lab/cohort/measures.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/lab/cohort/covariates.h"
#include "core/lab/cohort/results.h"
#include "core/lab/cohort/robust.h"

namespace nightscore {
namespace {

/// The column that says over which frequencies this one was measured. Empty where that is alike for all.
QString rangeColumnOf(const QString& column) {
    if (column.endsWith("_rel") || column == "total")
        return "total_high_hz";
    for (const char* start : {"exponent", "offset", "knee", "r_squared", "error"})
        if (column.startsWith(start))
            return "fit_high_hz";
    return {};
}

QString levelOf(const CohortMember& member, const QString& against) {
    if (against.isEmpty())
        return member.group;
    const auto found = std::ranges::find(member.covariates, against, &Covariates::value_type::first);
    return found != member.covariates.end() ? found->second : QString();
}

/// Each night's first row that is of the chosen stage and lead.
std::map<QString, const TableRow*> chosenRowsOf(const MeasureTable& table, const MeasureChoice& choice) {
    std::map<QString, const TableRow*> rows;
    for (const TableRow& row : table.rows)
        if (table.cell(row, "stage") == choice.stage &&
            (choice.channel.isEmpty() || table.cell(row, "channel") == choice.channel))
            rows.try_emplace(fromTextCell(table.cell(row, "recording")), &row);
    return rows;
}

} // namespace

Result<std::vector<MeasureTable>> MeasureTable::readIn(const QString& folder, const Progress& progress) {
    ASSIGN_OR_RETURN(const CohortRecord record, CohortRecord::readIn(folder));
    RETURN_IF_ERROR(record.settings.check());
    std::vector<MeasureTable> tables;
    for (const TableSpec& spec : cohortTables(record.settings)) {
        const QString name = spec.name + ".csv";
        if (!QStringList{"nights", "stages", "coupling", "heart", "bouts"}.contains(spec.name) ||
            !record.tables.contains(name.toStdString()))
            continue;
        RETURN_IF_ERROR(progress.check());
        const QString path = QDir(folder).filePath(name);
        ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
        ASSIGN_OR_RETURN(const auto rows, splitRows(QString(bytes), ',').map_error(naming(path)));
        if (rows.size() > 1)
            tables.push_back(
                {.spec = spec, .headings = rows.front().cells, .rows = {rows.begin() + 1, rows.end()}});
    }
    return tables;
}

std::vector<Column> MeasureTable::measures() const {
    const QStringList names{"recording", "subject", "group", "channel", "scoring", "channels"};
    std::vector<Column> columns = spec.columns;
    std::erase_if(columns, [&](const Column& column) {
        const qsizetype place = headings.indexOf(column.name);
        const auto isNumber = [place](const TableRow& row) {
            return parseNumber(row.cells.value(place)).has_value();
        };
        return names.contains(column.name) || column.unit == "°" || !column.covariate.isEmpty() ||
               std::ranges::none_of(rows, isNumber);
    });
    return columns;
}

QStringList MeasureTable::valuesOf(const QString& column) const {
    QStringList values;
    for (const TableRow& row : rows)
        values += cell(row, column);
    values.removeAll({});
    values.removeDuplicates();
    return values;
}

MeasuredNights MeasuredNights::of(const MeasureTable& table, const MeasureChoice& choice,
                                  const CohortOverview& cohort) {
    const auto rows = chosenRowsOf(table, choice);
    const auto numberIn = [&](const TableRow& row, const QString& column) {
        return parseNumber(table.cell(row, column));
    };
    const QString rangeColumn = rangeColumnOf(choice.column);
    std::vector<double> ranges;
    for (const auto& [recording, row] : rows)
        if (numberIn(*row, choice.column))
            ranges.push_back(numberIn(*row, rangeColumn).value_or(0));
    const double usualRange = commonestOf(ranges);
    // Else "F" and "f" would be two levels. The first spelling stands.
    std::map<QString, QString> spellings;
    MeasuredNights nights;
    for (std::size_t night = 0; night < cohort.nights.size(); ++night) {
        const CohortMember& member = cohort.nights[night].member;
        const TableRow row = rows.contains(member.recording) ? *rows.at(member.recording) : TableRow();
        const QString typed = levelOf(member, choice.against);
        const QString level = spellings.try_emplace(typed.toCaseFolded(), typed).first->second;
        const auto value = numberIn(row, choice.column);
        if (numberIn(row, "epochs").value_or(INFINITY) < fewestEpochsOfStage &&
            !choice.column.startsWith("epochs"))
            ++nights.withFewEpochs;
        else if (!value || (level.isEmpty() && !choice.against.isEmpty()))
            ++nights.withoutValue;
        else if (numberIn(row, rangeColumn).value_or(0) != usualRange)
            ++nights.withOtherRange;
        else
            nights.points.push_back({.night = night,
                                     .subject = member.subject,
                                     .level = level,
                                     .x = choice.against.isEmpty() ? NAN : parseNumber(level).value_or(NAN),
                                     .value = *value});
    }
    return nights;
}

bool MeasuredNights::isContinuous() const {
    return std::ranges::none_of(points, [](const Point& point) { return std::isnan(point.x); }) &&
           levels().size() > 2;
}

QStringList MeasuredNights::levels() const {
    QStringList names;
    for (const Point& point : points)
        names += point.level;
    names.removeDuplicates();
    return names;
}

BySubject MeasuredNights::valuesAt(const QString& level) const {
    BySubject values;
    for (const Point& point : points)
        if (point.level == level)
            values[point.subject].push_back(point.value);
    return values;
}

std::optional<SubjectLine> MeasuredNights::line() const {
    BySubject x;
    BySubject y;
    for (const Point& point : points) {
        x[point.subject].push_back(point.x);
        y[point.subject].push_back(point.value);
    }
    return SubjectLine::of(x, y);
}

} // namespace nightscore
