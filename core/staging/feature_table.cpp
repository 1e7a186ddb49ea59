#include "core/staging/feature_table.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/table.h"
#include "core/exchange/labels.h"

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

Result<FeatureTable> parseFeatureTable(const Table& table) {
    std::vector<int> columns;
    for (const char* name : featureNames) {
        const auto column = table.column({columnKey(name)});
        if (!column)
            return fail(Tr::tr("it has no column %1").arg(name));
        columns.push_back(*column);
    }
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
    }
    return night;
}

} // namespace

QString subjectKey(const QString& subject) {
    return subject.normalized(QString::NormalizationForm_C).toUpper().simplified().remove(' ');
}

Result<QByteArray> featureTableOf(const Recording& recording, const Lead& lead, const QString& subject,
                                  const Hypnogram& stages, const Progress& progress) {
    PerEpoch<std::optional<Features>> features(recording.epochCount());
    RETURN_IF_ERROR(forEachEpoch(recording, lead, featureRateHz, progress, [&](const EpochSignal& signal) {
        features[signal.epoch] = featuresOf(signal.samples);
    }));
    TableWriter table(QStringList{"subject", "epoch", "stage"} +
                      QStringList(featureNames.begin(), featureNames.end()));
    for (Epoch epoch; epoch < features.endEpoch(); ++epoch) {
        QStringList cells{asTextCell(subject), QString::number(numberOf(epoch)),
                          nameOf(stages.holds(epoch) ? stages[epoch] : Stage::unscored)};
        const auto& values = features[epoch];
        for (std::size_t i = 0; i < featureCount; ++i)
            cells += values ? formatNumber((*values)[i]) : QString();
        table.addRow(cells);
    }
    return table.bytes();
}

Result<std::optional<FeatureTable>> readFeatureTable(const QString& path) {
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    const auto isHeading = [](const Table& table) { return table.column({"a5logvar", "sef95"}).has_value(); };
    ASSIGN_OR_RETURN(const auto table, findTable(decodeText(bytes), isHeading).map_error(naming(path)));
    if (!table)
        return std::nullopt;
    return parseFeatureTable(*table).map_error(naming(path));
}

} // namespace nightscore
