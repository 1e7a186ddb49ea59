#include "core/night/recording/oximeter_table.h"

#include "core/base/common/clock_reader.h"
#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/night/recording/edf_records.h"

#include <QBuffer>
#include <QRegularExpression>

namespace nightscore {
namespace {

struct OximeterColumns {
    std::optional<int> date;
    std::optional<int> time;
    std::optional<int> oxygen;
    std::optional<int> pulse;
    std::optional<int> motion;

    static OximeterColumns of(const Table& table) {
        return {.date = table.column({"date", "datum"}),
                .time = table.column({"time", "timestamp", "datetime", "zeit", "uhrzeit", "heure", "时间"}),
                .oxygen = table.column({"oxygenlevel", "spo2", "sao2", "oxygen", "oxygensaturation",
                                        "sauerstoffgehalt", "sauerstoffsattigung", "血氧", "血氧饱和度"}),
                .pulse = table.column({"pulserate", "pulseratebpm", "prbpm", "pr", "pulse", "pulsebpm",
                                       "heartrate", "heartratebpm", "hr", "hrbpm", "puls", "pulsfrequenz",
                                       "脉率"}),
                .motion = table.column({"motion", "bewegung", "体动"})};
    }
};

bool isOximeterHeading(const Table& table) {
    static const QRegularExpression ofScoring("stag|stadium|event|label|epoch");
    const OximeterColumns columns = OximeterColumns::of(table);
    return columns.time && columns.oxygen && columns.pulse && table.columns.filter(ofScoring).isEmpty();
}

/// A reading's date and time, which makers write in either order.
struct Stamp {
    QString date;
    QString time;

    static Stamp of(const TableRow& row, const OximeterColumns& columns) {
        static const QRegularExpression clock(
            R"(\d\d?:\d\d:\d\d(\.\d+)?(\s*[ap]\.?m\.?\b|Z|[+-]\d\d:?\d\d)?)",
            QRegularExpression::CaseInsensitiveOption);
        const QString cell = row.cell(columns.time).simplified();
        const auto match = clock.match(cell);
        return {.date = row.cell(columns.date) + ' ' + QString(cell).remove(clock),
                .time = match.hasMatch() ? match.captured() : cell};
    }
};

/// 03/05 and then 03/06 is month first, and 03/05 and then 04/05 day first.
DateOrder dateOrderOf(const Table& table, const OximeterColumns& columns) {
    for (const DateOrder order : {DateOrder::dayFirst, DateOrder::monthFirst})
        if (dateIn(Stamp::of(table.rows.front(), columns).date, order)
                .daysTo(dateIn(Stamp::of(table.rows.back(), columns).date, order)) == 1)
            return order;
    return DateOrder::unknown;
}

struct OximeterReading {
    std::int64_t second = 0;
    std::array<int, 3> values{};
};

/// In tenths, and 0 for what is no such value.
int valueWithin(const QString& cell, int lowest, int highest) {
    static const QRegularExpression unit(R"(\s*(%|bpm)$)");
    const double value = parseNumber(QString(cell).remove(unit)).value_or(0);
    return value >= lowest && value <= highest ? int(std::lround(10 * value)) : 0;
}

Result<std::vector<OximeterReading>> readingsIn(const Table& table, const OximeterColumns& columns,
                                                ClockReader& clock) {
    std::vector<OximeterReading> readings;
    for (const TableRow& row : table.rows) {
        const Stamp stamp = Stamp::of(row, columns);
        const Result<Time> time = clock.read(stamp.date + ' ' + stamp.time);
        if (!time)
            return row.refuse(time.error().message);
        const std::int64_t second = std::chrono::floor<std::chrono::seconds>(*time).count();
        if (!readings.empty() && second < readings.back().second)
            return row.refuse(Tr::tr("its time is earlier than that of the row before"));
        if (readings.empty() || second > readings.back().second)
            readings.push_back({.second = second,
                                .values = {valueWithin(row.cell(columns.oxygen), 1, 100),
                                           valueWithin(row.cell(columns.pulse), 1, 254),
                                           valueWithin(row.cell(columns.motion), 0, 255)}});
    }
    if (std::ranges::all_of(readings, [](const OximeterReading& one) { return one.values.front() == 0; }))
        return fail(Tr::tr("it holds no valid reading of SpO2"));
    return readings;
}

Result<std::int64_t> secondsBetween(const std::vector<OximeterReading>& readings) {
    constexpr std::int64_t longestStep = 10;
    std::vector<std::int64_t> steps{1};
    for (std::size_t i = 1; i < readings.size(); ++i)
        steps.push_back(readings[i].second - readings[i - 1].second);
    const std::int64_t usual = quantileOf(steps, 0.5);
    if (usual > longestStep)
        return fail(Tr::tr("its readings are %1 s apart, and desaturations need one at least every %2 s")
                        .arg(usual)
                        .arg(longestStep));
    return usual;
}

} // namespace

bool startsLikeOximeterTable(QByteArrayView bytes) {
    constexpr qsizetype enough = 2048;
    const QByteArray start = bytes.first(std::min(bytes.size(), enough)).toByteArray();
    // The cut may fall within a character or a quotation.
    const QString text = textOfFile(start, {}, latin1Encoding).value_or(QString()).section('\n', 0, -2);
    return findTable(text, isOximeterHeading).value_or(std::nullopt).has_value();
}

bool isOximeterTable(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           startsLikeOximeterTable(file.read(4096));
}

Result<QByteArray> edfOfOximeterTable(const QString& path, QStringList& warnings) {
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    // Only headings and numbers are read, which any western code page spells alike.
    ASSIGN_OR_RETURN(const QString text, textOfFile(bytes, {}, latin1Encoding));
    ASSIGN_OR_RETURN(const std::optional<Table> table, findTable(text, isOximeterHeading));
    if (!table || table->rows.empty())
        return fail(Tr::tr("it holds no valid reading of SpO2"));
    const OximeterColumns columns = OximeterColumns::of(*table);
    ClockReader clock(dateOrderOf(*table, columns));
    ASSIGN_OR_RETURN(const std::vector<OximeterReading> readings, readingsIn(*table, columns, clock));
    ASSIGN_OR_RETURN(const std::int64_t step, secondsBetween(readings));
    if (std::chrono::seconds(readings.back().second) > maxSpan)
        return fail(Tr::tr("it spans more than the limit of 14 days"));
    if (!clock.origin().date.isValid())
        warnings +=
            Tr::tr("Its date is missing, or its day and month cannot be told apart; it is shown as unknown.");

    EdfRecords records{.start = clock.origin(), .equipment = "Oximeter"};
    for (const auto& [label, unit] : {std::pair("SpO2", "%"), {"Pulse", "bpm"}, {"Movement", ""}})
        records.channels.push_back(
            {.label = label, .unit = unit, .limits = {"0", "255", "0", "2550"}, .samplesPerRecord = 1});
    if (!columns.motion)
        records.channels.pop_back();
    for (std::int64_t second = 0; second < readings.back().second + step; ++second)
        records.starts.emplace_back(std::chrono::seconds(second));
    records.samplesOf = [&](std::int64_t second) {
        const OximeterReading& last =
            *std::prev(std::ranges::upper_bound(readings, second, {}, &OximeterReading::second));
        // One reading may be late or lost.
        const bool holds = second - last.second < 2 * step;
        QByteArray samples;
        for (std::size_t signal = 0; signal < records.channels.size(); ++signal)
            appendSample(samples, holds ? last.values.at(signal) : 0, records.bytesPerSample);
        return samples;
    };
    QBuffer edf;
    edf.open(QIODevice::WriteOnly);
    RETURN_IF_ERROR(writeEdfRecords(edf, records));
    return edf.data();
}

} // namespace nightscore
