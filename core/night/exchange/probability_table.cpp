#include "core/night/exchange/probability_table.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/text.h"
#include "core/night/exchange/table_layout.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>
#include <numeric>

namespace nightscore {

namespace {

Result<> checkRowCount(std::int64_t rows) {
    constexpr std::int64_t mostRows = maxSpan / epochLength + 1;
    if (rows == 0)
        return fail(Tr::tr("it holds no probability"));
    if (rows > mostRows)
        return fail(Tr::tr("it has more than the limit of %1 rows").arg(mostRows));
    return {};
}

PerStage<std::vector<int>> probabilityColumnsOf(const Table& table) {
    static const QRegularExpression heading("^(?:p|pp|prob|proba|probability)?(?:stage)?(?:(w|wake)|(n1)|(n2)"
                                            "|(n3)|(r|rem))(?:prob|proba|probability)?$");
    PerStage<std::vector<int>> columns;
    for (int column = 0; column < table.columns.size(); ++column)
        if (const auto match = heading.match(table.columns[column]); match.hasMatch())
            columns[std::size_t(match.lastCapturedIndex() - 1)].push_back(column);
    return columns;
}

/// From shares or percentages, as rounding leaves them. With no value, or only zeros, it gives all zero.
Result<Probabilities> sharesOfRow(const PerStage<double>& values) {
    constexpr double rounding = 0.03;
    if (std::ranges::all_of(values, [](double value) { return std::isnan(value) || value == 0; }))
        return Probabilities();
    const double sum = std::reduce(values.begin(), values.end());
    const bool isWhole = std::abs(sum - 1) <= rounding || std::abs(sum / 100 - 1) <= rounding;
    if (!isWhole || std::ranges::min(values) < 0)
        return fail(Tr::tr("these are no five probabilities that sum to 1"));
    Probabilities shares{};
    std::ranges::transform(values, shares.begin(), [sum](double value) { return float(value / sum); });
    return shares;
}

Result<PerEpoch<Probabilities>> probabilitiesInRows(const std::vector<TableRow>& rows,
                                                    const PerStage<int>& columns) {
    static const QStringList noValue{"", "nan", "na", "n/a"};
    RETURN_IF_ERROR(checkRowCount(std::ssize(rows)));
    PerEpoch<Probabilities> probabilities;
    for (const TableRow& row : rows) {
        PerStage<double> values{};
        for (const Stage stage : scoredStages) {
            const QString cell = row.cell(columns[stage]);
            values[stage] = parseNumber(cell.endsWith('%') ? cell.chopped(1) : cell).value_or(NAN);
            if (std::isnan(values[stage]) && !noValue.contains(cell, Qt::CaseInsensitive))
                return row.refuse(Tr::tr("'%1' is no value for %2").arg(cell.left(60), nameOf(stage)));
        }
        const Result<Probabilities> shares = sharesOfRow(values);
        if (!shares)
            return row.refuse(shares.error().message);
        probabilities.push_back(*shares);
    }
    return probabilities;
}

/// A table that was sorted, filtered or made of other epochs can still have the right number of rows.
Result<> checkRowsAreEpochs(const Table& table) {
    const TableLayout layout = TableLayout::of(table);
    // pandas writes its index first, with no heading.
    const std::optional<int> numbers = table.columns.front().isEmpty() && !layout.epoch ? 0 : layout.epoch;
    const auto firstNumber =
        table.rows.empty() ? std::nullopt : parseNumber(table.rows.front().cell(numbers));
    for (std::size_t place = 0; place < table.rows.size(); ++place) {
        const TableRow& row = table.rows[place];
        if (firstNumber && parseNumber(row.cell(numbers)) != double(place) + (*firstNumber == 0 ? 0 : 1))
            return row.refuse(Tr::tr("its epochs must follow one another, from 0 or from 1"));
        const auto onset =
            layout.onset && !layout.onsetIsVague ? parseNumber(row.cell(layout.onset->index)) : std::nullopt;
        if (onset && std::abs(*onset * toSeconds(layout.onset->unit.value_or(std::chrono::seconds(1))) -
                              double(place) * toSeconds(epochLength)) > 1)
            return row.refuse(Tr::tr("its rows must be 30 s apart, from the start of the recording"));
    }
    return {};
}

Result<PerEpoch<Probabilities>> probabilitiesInText(const QString& text) {
    ASSIGN_OR_RETURN(const std::optional<Table> table, findTable(text, holdsProbabilities));
    if (table)
        return probabilitiesIn(*table);
    for (const char separator : {',', '\t', ';', ' '}) {
        const std::vector<TableRow> rows = splitRows(text, separator).value_or(std::vector<TableRow>());
        const auto hasFiveCells = [](const TableRow& row) { return row.cells.size() == stageCount; };
        if (!rows.empty() && parseNumber(rows.front().cell(0)) && std::ranges::all_of(rows, hasFiveCells))
            return probabilitiesInRows(rows, {{0, 1, 2, 3, 4}});
    }
    return fail(Tr::tr("it is no table of probabilities. That has columns named W, N1, N2, N3 and R, or just "
                       "those five in this order"));
}

/// Five values an epoch, as they lie in a file of NumPy's.
struct NpyMatrix {
    QByteArrayView data;
    std::int64_t valueBytes = 0;
    std::int64_t epochs = 0;
    bool liesByStage = false;

    static Result<NpyMatrix> of(const QByteArray& bytes) {
        constexpr qsizetype versionAt = 6;
        constexpr qsizetype lengthAt = 8;
        constexpr qsizetype shortest = 12;
        const auto cutShort = fail(Tr::tr("its length is not that which its header gives"));
        if (bytes.size() < shortest)
            return cutShort;
        const bool isFirstVersion = bytes[versionAt] == 1;
        const qsizetype headerAt = lengthAt + (isFirstVersion ? 2 : 4);
        const qsizetype length = isFirstVersion ? qFromLittleEndian<quint16>(bytes.data() + lengthAt)
                                                : qFromLittleEndian<quint32>(bytes.data() + lengthAt);
        if (length > bytes.size() - headerAt)
            return cutShort;
        const QString header = QString::fromLatin1(bytes.sliced(headerAt, length)).remove(' ');
        static const QRegularExpression type("'descr':'<f([248])'");
        static const QRegularExpression shape(R"('shape':\((?:1,)?(?:(\d{1,9}),5|5,(\d{1,9})),?\))");
        const auto ofType = type.match(header);
        const auto ofShape = shape.match(header);
        if (!ofType.hasMatch() || !ofShape.hasMatch())
            return fail(Tr::tr("it is no array of floating-point numbers with five for each epoch"));
        const bool stagesComeFirst = ofShape.lastCapturedIndex() == 2;
        const NpyMatrix matrix{.data = QByteArrayView(bytes).sliced(headerAt + length),
                               .valueBytes = ofType.captured(1).toInt(),
                               .epochs = ofShape.captured(ofShape.lastCapturedIndex()).toInt(),
                               .liesByStage = stagesComeFirst != header.contains("'fortran_order':True")};
        RETURN_IF_ERROR(checkRowCount(matrix.epochs));
        if (matrix.data.size() != matrix.epochs * std::int64_t{stageCount} * matrix.valueBytes)
            return cutShort;
        return matrix;
    }

    double at(std::int64_t epoch, std::int64_t stage) const {
        const char* value =
            data.data() +
            valueBytes * (liesByStage ? stage * epochs + epoch : epoch * std::int64_t{stageCount} + stage);
        if (valueBytes == 2)
            return float(qFromLittleEndian<qfloat16>(value));
        return valueBytes == 4 ? qFromLittleEndian<float>(value) : qFromLittleEndian<double>(value);
    }
};

} // namespace

bool holdsProbabilities(const Table& table) {
    return std::ranges::none_of(probabilityColumnsOf(table), &std::vector<int>::empty);
}

Result<PerEpoch<Probabilities>> probabilitiesIn(const Table& table) {
    const PerStage<std::vector<int>> found = probabilityColumnsOf(table);
    PerStage<int> columns{};
    for (const Stage stage : scoredStages) {
        if (found[stage].size() != 1)
            return fail(Tr::tr("it needs one column for the probability of %1, and has %2")
                            .arg(nameOf(stage))
                            .arg(found[stage].size()));
        columns[stage] = found[stage].front();
    }
    RETURN_IF_ERROR(checkRowsAreEpochs(table));
    return probabilitiesInRows(table.rows, columns);
}

bool startsLikeNpy(QByteArrayView bytes) {
    return bytes.startsWith("\x93NUMPY");
}

Result<PerEpoch<Probabilities>> probabilitiesInNpy(const QByteArray& bytes) {
    ASSIGN_OR_RETURN(const NpyMatrix matrix, NpyMatrix::of(bytes));
    PerEpoch<Probabilities> rows;
    for (std::int64_t row = 0; row < matrix.epochs; ++row) {
        PerStage<double> values{};
        for (std::size_t stage = 0; stage < stageCount; ++stage)
            values[stage] = matrix.at(row, std::int64_t(stage));
        const Result<Probabilities> shares = sharesOfRow(values);
        if (!shares)
            return fail(Tr::tr("row %1: %2").arg(row + 1).arg(shares.error().message));
        rows.push_back(*shares);
    }
    return rows;
}

Result<PerEpoch<Probabilities>> readProbabilities(const QString& path, Time nightLength) {
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    ASSIGN_OR_RETURN(PerEpoch<Probabilities> rows,
                     (startsLikeNpy(bytes)
                          ? probabilitiesInNpy(bytes)
                          : textOfFile(bytes, {}, latin1Encoding).and_then(probabilitiesInText))
                         .map_error(naming(path)));
    const std::int64_t epochs = nightLength / epochLength;
    if (std::ssize(rows) == epochs + 1 && nightLength > epochs * epochLength)
        rows.pop_back();
    if (std::ssize(rows) != epochs)
        return failIn(path,
                      Tr::tr("it does not fit the night: it has %1 rows, and the night %2 epochs of 30 s")
                          .arg(rows.size())
                          .arg(epochs),
                      Error::Kind::misfit);
    if (std::ranges::count(rows, Probabilities()) == epochs)
        return failIn(path, Tr::tr("it holds no probability"));
    return rows;
}

ScoringDocument proposalDocumentOf(PerEpoch<Probabilities> probabilities) {
    ScoringDocument document{.probabilities = std::move(probabilities)};
    for (const Probabilities& row : document.probabilities)
        document.stages.push_back(std::ranges::max(row) == 0 ? Stage::unscored : likeliestOf(row));
    document.provenance.unreviewed = stagedEpochsOf(document.stages);
    return document;
}

} // namespace nightscore
