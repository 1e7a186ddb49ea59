#include "core/night/exchange/table_layout.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

const QStringList& startWords() {
    static const QStringList words{"onset",        "start",     "starttime",   "begin",
                                   "latency",      "startzeit", "anfangszeit", "beginn",
                                   "heurededebut", "debut",     "horadeinicio"};
    return words;
}

const QStringList& durationWords() {
    static const QStringList words{"duration", "dur", "length", "dauer", "duree", "duracion"};
    return words;
}

/// The column that is called by the earliest of `words`, alone or with a unit.
std::optional<TimeColumn> timeColumn(const Table& table, const QStringList& words) {
    static const QRegularExpression noUnit("^(time)?(hhmmss(xxx|ms|fff|000)?|utc|local)?$");
    static const QRegularExpression filler("^(time)?(in|en)?");
    // "Epoch start" alone may be the number of an epoch.
    static const QRegularExpression owner("^(epoch|event|stage)(?=(start|onset|end|duration).|duration)");
    for (const QString& word : words) {
        std::optional<TimeColumn> plain;
        for (int index = 0; index < table.columns.size(); ++index) {
            const QString heading = QString(table.columns[index]).remove(owner);
            if (!heading.startsWith(word))
                continue;
            const QString rest = heading.sliced(word.size());
            const TimeColumn column{.index = index,
                                    .unit = timeUnitNamed(QString(rest).remove(filler)),
                                    .isElapsed = word == "elapsed"};
            if (column.unit)
                return column;
            if (!plain && noUnit.match(rest).hasMatch())
                plain = column;
        }
        if (plain)
            return plain;
    }
    return {};
}

std::optional<TimeColumn> vagueTimeColumn(const Table& table) {
    if (const auto named = timeColumn(table, {"elapsed", "time", "zeit", "heure", "temps"}))
        return named;
    for (int index = 0; index < table.columns.size(); ++index)
        if (const auto unit = timeUnitNamed(table.columns[index]); unit && table.columns[index].size() > 3)
            return TimeColumn{.index = index, .unit = unit};
    return timeColumn(table, {"clock", "timestamp", "datetime", "uhrzeit"});
}

} // namespace

std::optional<Time> timeUnitNamed(const QString& key) {
    using namespace std::chrono_literals;
    static const std::vector<std::pair<QStringList, Time>> units{
        {{"s", "sec", "secs", "second", "seconds", "sek", "sekunden", "secondes"}, 1s},
        {{"ms", "msec", "millisecond", "milliseconds", "millisekunden", "millisecondes"}, 1ms},
        {{"min", "mins", "minute", "minutes", "minuten"}, 1min},
        {{"h", "hours", "stunden", "heures"}, 1h}};
    for (const auto& [names, unit] : units)
        if (names.contains(key))
            return unit;
    return {};
}

bool isOfModel(const QString& heading) {
    static const QRegularExpression program("^ai|ai$|auto|pred|model|machine|algo|yasa|usleep");
    return heading.contains(program);
}

std::vector<int> stageColumnsOf(const Table& table) {
    static const QRegularExpression ofStages("stage|staging|hypno|stadium");
    static const QRegularExpression aboutStages(
        "start|onset|end$|dur|time|conf|prob|count|percent|latenc|change|from$");
    std::vector<int> columns;
    for (int index = 0; index < table.columns.size(); ++index)
        if (table.columns[index].contains(ofStages) && !table.columns[index].contains(aboutStages))
            columns.push_back(index);
    std::ranges::stable_partition(columns, [&](int index) { return !isOfModel(table.columns[index]); });
    return columns;
}

TableLayout TableLayout::of(const Table& table, const QString& stageColumn) {
    TableLayout layout{
        .stage =
            table.column({"stage", "sleepstage", "stagehum", "staging", "stages", "sleepstages", "hypnogram",
                          "score", "scoring", "stadium", "schlafstadium", "stade", "stadedesommeil"}),
        .label = table.column({"label", "event", "trialtype", "class", "description", "annotation",
                               "eventtype", "type", "ereignis", "evenement", "evento"}),
        .onset = timeColumn(table, startWords()),
        .end =
            timeColumn(table, {"end", "stop", "ende", "endzeit", "heuredefin", "fin", "horadefinalizacion"}),
        .duration = timeColumn(table, durationWords()),
        .epoch = table.column(
            {"epoch", "epochnumber", "epochno", "epochnr", "epochindex", "epochs", "epoche", "epoque"}),
        .channel = table.column({"channel", "location", "kanal", "canal"}),
        .text = table.column({"text", "instance"}),
        .subtype = table.column({"subtype", "side", "type"}),
        .depth = table.column({"depthpercent"}),
        .nadir = table.column({"nadirpercent"}),
        .reviewed = table.column({"reviewed"}),
        .model = table.column({"model"}),
        .facts = table.column({"provenance", "meta"}),
        .scorer = table.column({"scorer", "scorerid", "rater", "annotator", "expert"}),
        .position = table.column({"position", "bodyposition", "lage", "korperlage"}),
        .quality = table.column({"quality"})};
    // A title may speak of stages too, so such a heading counts only beside times.
    const bool isPlaced = layout.onset || layout.epoch || vagueTimeColumn(table);
    if (const auto columns = stageColumnsOf(table); !layout.stage && !columns.empty() && isPlaced)
        layout.stage = columns.front();
    if (const auto chosen = table.column({columnKey(stageColumn)}); chosen && !stageColumn.isEmpty())
        layout.stage = chosen;
    if (layout.label == layout.stage)
        layout.label.reset();
    if (layout.subtype == layout.label || layout.subtype == layout.stage)
        layout.subtype.reset();
    if (!layout.onset) {
        layout.onset = vagueTimeColumn(table);
        layout.onsetIsVague = layout.onset.has_value();
    }
    // In BIDS files that have durations, an offset is something else.
    if (!layout.end && !layout.duration && layout.onset)
        layout.end = timeColumn(table, {"offset"});
    return layout;
}

Result<> checkTimeHeadings(const Table& table, const TableLayout& layout) {
    QStringList words;
    if (!layout.onset && !layout.epoch)
        words += startWords() + QStringList{"time", "zeit"};
    if (!layout.duration && !layout.end)
        words += {"duration", "dauer", "duree"};
    for (const QString& heading : table.columns) {
        const bool isDate = heading.contains("date") || heading.contains("datum");
        if (!isDate &&
            std::ranges::any_of(words, [&](const QString& word) { return heading.startsWith(word); }))
            return fail(Tr::tr("the unit of its column '%1' is unknown. Name the column such as onset (s), "
                               "onset (ms) or duration (min)")
                            .arg(heading));
    }
    return {};
}

} // namespace nightscore
