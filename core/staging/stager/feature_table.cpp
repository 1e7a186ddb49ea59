#include "core/staging/stager/feature_table.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/night/exchange/labels.h"
#include "core/staging/stager/companion_leads.h"

namespace nightscore {
namespace {

struct FeatureRow {
    Stage stage = Stage::unscored;
    Quality quality = Quality::gap;
    Features features{};
};

Result<FeatureRow> parseFeatureRow(const TableRow& row, std::optional<int> stageColumn,
                                   const std::vector<int>& columns) {
    const QString label = row.cell(stageColumn);
    const auto stage = label.isEmpty() ? Stage::unscored : stageOfLabel(label);
    if (!stage)
        return row.refuse(Tr::tr("'%1' is not a stage").arg(label));
    FeatureRow parsed{*stage};
    if (std::ranges::all_of(columns, [&](int column) { return row.cell(column).isEmpty(); }))
        return parsed;
    for (std::size_t i = 0; i < featureCount; ++i) {
        const auto value = parseNumber(row.cell(columns[i]));
        if (!value || std::abs(*value) > 1000)
            return row.refuse(Tr::tr("'%1' is no value for %2").arg(row.cell(columns[i]), featureNames[i]));
        parsed.features[i] = float(*value);
    }
    parsed.quality = parsed.features[1] < -11.99F ? Quality::flat : Quality::good;
    return parsed;
}

/// Adds one row's cells, which may be empty or missing, after any epochs that the table skips.
Result<> addCompanionCells(const TableRow& row, std::size_t epochs,
                           std::span<const std::optional<int>> columns, Companions& companions) {
    constexpr double largest = 1000;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (!columns[i])
            continue;
        const QString cell = row.cell(columns[i]);
        const std::optional<double> value = parseNumber(cell);
        const double lowest = i == eyeMovementsColumn ? 0 : -largest;
        if (!cell.isEmpty() && (!value || *value < lowest || *value > largest))
            return row.refuse(Tr::tr("'%1' is no value for %2").arg(cell, companionColumns[i].name));
        companions.columns[i].resize(epochs, NAN);
        companions.columns[i].back() = float(value.value_or(NAN));
    }
    return {};
}

/// A signal that lacks a column, or holds only noise, is left out.
void checkCompanions(Companions& companions) {
    for (const Companion companion : companions.present()) {
        const QString role = rolesOf({companion}).front();
        Companions::Source& source = companions.sourceOf(companion);
        source.lead = role;
        for (const model::Input& input : networkInputsOf({companion}))
            if (companions.columns[companionColumn(input.name)].empty())
                source.warnings +=
                    Tr::tr("The table has no column %1, so its other %2 columns were left out.")
                        .arg(QString::fromStdString(input.name), role);
        if (!source.warnings.isEmpty())
            companions.leaveOut(companion);
        else if (companions.leaveOutIfSteady(companion))
            source.warnings += Tr::tr("%1 is flat or noisy, so it was left out of staging.").arg(role);
    }
}

Result<FeatureTable> parseFeatureTable(const Table& table) {
    std::vector<int> columns;
    for (const char* name : featureNames) {
        const auto column = table.column({columnKey(name)});
        if (!column)
            return fail(Tr::tr("it has no column %1").arg(name));
        columns.push_back(*column);
    }
    std::array<std::optional<int>, companionColumns.size()> sideColumns;
    std::ranges::transform(companionColumns, sideColumns.begin(), [&](const CompanionColumn& column) {
        return table.column({columnKey(column.name)});
    });
    const auto subjectColumn = table.column({"subject"});
    const auto epochColumn = table.column({"epoch"});
    const auto stageColumn = table.column({"stage"});
    if (!subjectColumn || !epochColumn || !stageColumn || table.rows.empty())
        return fail(Tr::tr("it needs the columns subject, epoch and stage, and at least one row"));

    FeatureTable night{fromTextCell(table.rows.front().cell(subjectColumn))};
    const auto first = parseInteger(table.rows.front().cell(epochColumn));
    for (const TableRow& row : table.rows) {
        const auto number = parseInteger(row.cell(epochColumn));
        if (!first || !number || *number - *first < std::ssize(night.stages) ||
            *number - *first > maxSpan / epochLength)
            return row.refuse(Tr::tr("the epoch numbers must rise, within 14 days"));
        if (subjectKey(fromTextCell(row.cell(subjectColumn))) != subjectKey(night.subject))
            return row.refuse(Tr::tr("a table holds one night of one subject"));
        ASSIGN_OR_RETURN(const FeatureRow parsed, parseFeatureRow(row, stageColumn, columns));
        const std::size_t count = *number - *first + 1;
        night.stages.resize(count, Stage::unscored);
        night.rows.quality.resize(count, Quality::gap);
        night.rows.features.resize(count);
        night.stages.back() = parsed.stage;
        night.rows.quality.back() = parsed.quality;
        night.rows.features.back() = parsed.features;
        RETURN_IF_ERROR(addCompanionCells(row, count, sideColumns, night.rows.companions));
    }
    checkCompanions(night.rows.companions);
    return night;
}

} // namespace

QString subjectKey(const QString& subject) {
    return subject.normalized(QString::NormalizationForm_C).toUpper().simplified().remove(' ');
}

Result<QByteArray> featureTableOf(const Recording& recording, const Lead& lead, const QString& subject,
                                  const Hypnogram& stages, const CompanionSet& companions,
                                  const Progress& progress) {
    PerEpoch<std::optional<Features>> features(recording.epochCount());
    RETURN_IF_ERROR(forEachEpoch(recording, lead, featureRateHz, progress, [&](const EpochSignal& signal) {
        features[signal.epoch] = featuresOf(signal.samples);
    }));
    Companions measured;
    if (!companions.empty()) {
        ASSIGN_OR_RETURN(measured, measureCompanions(recording, {progress.stop}));
    }
    for (const Companion companion : companions)
        for (const QString& warning : measured.sourceOf(companion).warnings)
            progress.note(warning);
    QStringList headings =
        QStringList{"subject", "epoch", "stage"} + QStringList(featureNames.begin(), featureNames.end());
    std::vector<std::size_t> sideColumns;
    for (const CompanionColumn& column : companionColumns)
        if (companions.contains(column.companion)) {
            headings += column.name;
            sideColumns.push_back(companionColumn(column.name));
        }
    TableWriter table(headings);
    for (Epoch epoch; epoch < features.endEpoch(); ++epoch) {
        QStringList cells{asTextCell(subject), QString::number(numberOf(epoch)),
                          nameOf(stages.holds(epoch) ? stages[epoch] : Stage::unscored)};
        const auto& values = features[epoch];
        for (std::size_t i = 0; i < featureCount; ++i)
            cells += values ? formatNumber((*values)[i]) : QString();
        for (const std::size_t column : sideColumns)
            cells += formatNumber(measured.valueAt(column, epoch));
        table.addRow(cells);
    }
    return table.bytes();
}

Result<std::optional<FeatureTable>> readFeatureTable(const QString& path) {
    ASSIGN_OR_RETURN(const QString text, readText(path, {}, latin1Encoding));
    const auto isHeading = [](const Table& table) { return table.column({"a5logvar", "sef95"}).has_value(); };
    ASSIGN_OR_RETURN(const auto table, findTable(text, isHeading).map_error(naming(path)));
    if (!table)
        return std::nullopt;
    return parseFeatureTable(*table).map_error(naming(path));
}

} // namespace nightscore
