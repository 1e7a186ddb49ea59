#include "core/night/exchange/timed_table.h"

#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/probability_table.h"
#include "core/night/exchange/row_times.h"
#include "core/night/exchange/whose_stages.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

/// Luna describes the recording in rows that have a dot for their start.
bool holdsEntry(const TableRow& row, const TableLayout& layout) {
    return !isComment(row.cell(0)) && !(layout.onset && row.cell(layout.onset->index) == ".");
}

/// Among the letters W and R, the digits 1 to 4 can only be those of the stages.
StageCodes codesAmongLetters(const Table& table, std::optional<int> column, StageCodes codes) {
    const auto has = [&](Stage stage) {
        std::set<QString> seen;
        return std::ranges::any_of(table.rows, [&](const TableRow& row) {
            constexpr std::size_t mostTried = 100;
            return seen.size() < mostTried && seen.insert(row.cell(column)).second &&
                   stageAmongEvents(row.cell(column)) == stage;
        });
    };
    if (!codes.stages.empty())
        return codes;
    const bool hasRem = has(Stage::rem);
    if (hasRem || has(Stage::wake))
        codes.stages = {{1, Stage::n1}, {2, Stage::n2}, {3, Stage::n3}};
    if (hasRem)
        codes.stages[4] = Stage::n3;
    return codes;
}

/// A lone column of times whose first is not zero may hold the end of each stage.
bool mayHoldEnds(const Table& table, const TableLayout& layout, const TimeColumn& time) {
    std::vector<const TableRow*> rows;
    for (const TableRow& row : table.rows)
        if (holdsEntry(row, layout))
            rows.push_back(&row);
    if (rows.empty() || parseInteger(rows.front()->cell(layout.epoch)) > 1)
        return false;
    const auto startsLate = [&](const TableRow* row) {
        const QString cell = row->cell(time.index);
        return parseNumber(cell) > 0 || (time.isElapsed && elapsedIn(cell) > Time{});
    };
    return std::ranges::all_of(rows, startsLate) &&
           (layout.stage || stageAmongEvents(rows.front()->cell(layout.label)));
}

Result<> settleVagueTimes(const Table& table, TableLayout& layout, TimeMeaning times) {
    if (!layout.onset || layout.end || layout.duration)
        return {};
    if (times == TimeMeaning::unstated && layout.onsetIsVague && mayHoldEnds(table, layout, *layout.onset))
        return fail(
            Tr::tr("its first time is not 0, so the times may be the starts or the ends of the stages. "
                   "Say which with --times starts, --times ends or --times durations"));
    if (!layout.onsetIsVague || (times != TimeMeaning::ends && times != TimeMeaning::durations))
        return {};
    std::optional<TimeColumn>& meant = times == TimeMeaning::ends ? layout.end : layout.duration;
    meant = std::exchange(layout.onset, std::nullopt);
    layout.epoch.reset();
    return {};
}

Result<> checkStarts(const Table& table, const TableLayout& layout, const ImportSettings& settings) {
    using namespace std::chrono_literals;
    if (!layout.onset || settings.unit != 1s)
        return {};
    const bool hasBareDurations = layout.duration && !layout.duration->unit && !layout.end;
    if (layout.onset->unit == 1ms && hasBareDurations)
        return fail(Tr::tr("its starts are in milliseconds, and its durations have no unit. Name their "
                           "column duration (ms) or duration (s)"));
    const auto startsInFirstEpoch = [&](const TableRow& row) {
        const auto seconds = parseNumber(row.cell(layout.onset->index));
        return seconds && *seconds < toSeconds(epochLength);
    };
    const auto isOfLaterEpoch = [&](const TableRow& row) { return parseInteger(row.cell(layout.epoch)) > 2; };
    if (layout.onset->unit.value_or(1s) == 1s && std::ranges::all_of(table.rows, startsInFirstEpoch) &&
        std::ranges::any_of(table.rows, isOfLaterEpoch))
        return fail(Tr::tr("all its starts lie in the first 30 s, although its epochs go on. Count them from "
                           "the start of the recording, or give their unit with --time-unit"));
    return {};
}

class TimedRows {
public:
    TimedRows(const Table& table, const TableLayout& layout, const ScoringSource& source,
              const StageCodes& codes)
        : layout_(layout), labels_(source.labels), builder_(source.labels),
          codes_(codesAmongLetters(table, layout.stage ? layout.stage : layout.label, codes)),
          times_(table, layout, source.settings(), codes.step),
          hasProbabilities_(holdsProbabilities(table) || table.column({"pw"}) ||
                            (layout.stage && table.column({"confidence", "conf"}))),
          hasReasons_(layout.label && table.column({"reason"})),
          isOfModel_(layout.stage && isOfModel(table.columns.value(*layout.stage))),
          hasPositionEvents_(layout.position && std::ranges::any_of(table.rows, [&](const TableRow& row) {
                                 return labels_.senseOf(row.cell(layout.label)).event.type ==
                                        EventType::position;
                             })) {}

    Result<> add(const TableRow& row) {
        ASSIGN_OR_RETURN(ScoringEntry entry, entryIn(row));
        if (const TimeRange skipped = times_.skipped(); skipped.length() > Time{})
            RETURN_IF_ERROR(builder_.addStage({.range = skipped}));
        addSideColumns(row, entry.range);
        // Luna's class may only say that the instance is a stage.
        if (const QString key = columnKey(entry.label);
            (key == "sleepstage" || key == "stage") && !entry.text.isEmpty())
            return builder_.addStage({.label = entry.text, .range = entry.range, .line = entry.line}, codes_);
        const QString stage = valueIn(row, layout_.stage);
        const LabelReader::Sense sense = labels_.senseOf(entry.label);
        const bool isCode = !sense.isMapped && parseInteger(entry.label);
        const bool isEvent = !entry.label.isEmpty() && !sense.amongEvents && !isCode;
        // A stage beside an event says where the event lies, unless the rows are epochs.
        const bool rowsAreEpochs = !layout_.duration && !layout_.end;
        const bool isOfAStage = !isEvent || rowsAreEpochs;
        const bool hasOnlyLabel = stage.isEmpty() && !entry.label.isEmpty();
        if (layout_.stage && isOfAStage && !hasOnlyLabel) {
            ScoringEntry staged = entry;
            staged.label = stage;
            RETURN_IF_ERROR(builder_.addStage(staged, codes_));
        } else if (isCode) {
            builder_.addCode(entry, codes_);
        } else if (!isEvent && !entry.label.isEmpty()) {
            builder_.add(entry);
        }
        if (!layout_.stage && entry.label.isEmpty())
            ++unlabelled_;
        if (!isEvent)
            return {};
        const bool isPlaced = layout_.onset || layout_.epoch || layout_.stage;
        if (!isPlaced && !sense.looksLikeStage)
            return fail(Tr::tr("the event '%1' has no start. Add a column onset").arg(entry.label.left(60)));
        if (!sense.isMapped)
            refineLabel(entry, sense.event);
        builder_.add(entry);
        return {};
    }

    Result<ScoringDocument> finish() {
        ASSIGN_OR_RETURN(const std::optional<StartClock> origin, times_.origin());
        if (origin)
            builder_.startAtFirstStage(*origin);
        if (!layout_.hasTimes())
            builder_.warnOfShorterStep();
        ASSIGN_OR_RETURN(ScoringDocument document, builder_.finish());
        if (unlabelled_ > 0)
            document.warnings += Tr::tr("Rows with no label, which were left out: %1.").arg(unlabelled_);
        document.provenance.model = model_;
        RETURN_IF_ERROR(applyFacts(facts_, document));
        return document;
    }

private:
    void addSideColumns(const TableRow& row, TimeRange range) {
        if (layout_.position && !hasPositionEvents_ && !valueIn(row, layout_.position).isEmpty())
            builder_.addPositionIfChanged(row.cell(layout_.position), range.start);
        if (QStringList{"poor", "bad"}.contains(row.cell(layout_.quality), Qt::CaseInsensitive))
            builder_.addEvent(
                {.label = "artefact",
                 .range = {range.start, range.length() > Time{} ? range.end : range.start + codes_.step}});
    }

    /// Another column may tell the kind, as in Luna's class apnea with the instance obstructive.
    void refineLabel(ScoringEntry& entry, const Event& plain) {
        const bool hasInstance = layout_.text && !entry.text.isEmpty();
        if (const QString both = entry.label + ' ' + entry.text; hasInstance && isRefinedBy(plain, both))
            entry.label = both;
        const bool isApneaWithSubtype = plain.type == EventType::apnea && !entry.subtype.isEmpty();
        if (const QString typed = entry.subtype + ' ' + entry.label;
            isApneaWithSubtype && isRefinedBy(plain, typed))
            entry.label = typed;
    }

    bool isRefinedBy(const Event& plain, const QString& both) {
        const Event refined = labels_.senseOf(both).event;
        if (plain.isMark())
            return plain.type == EventType::position && refined.type == plain.type;
        return isApnea(plain.type) ? isApnea(refined.type) : !refined.isMark();
    }

    bool isProposal(const TableRow& row) const {
        if (layout_.reviewed)
            return QStringList{"0", "no", "false", "falsch", "faux"}.contains(row.cell(layout_.reviewed),
                                                                              Qt::CaseInsensitive);
        // Our command stage names no model where a person gave the stage, and events gives its reasons.
        if (hasProbabilities_)
            return !layout_.model || !row.cell(layout_.model).isEmpty();
        return hasReasons_ || (isOfModel_ && !valueIn(row, layout_.stage).isEmpty());
    }

    Result<ScoringEntry> entryIn(const TableRow& row) {
        ASSIGN_OR_RETURN(const TimeRange range, times_.rangeOf(row));
        ScoringEntry entry{.label = fromTextCell(valueIn(row, layout_.label)),
                           .range = range,
                           .line = row.line,
                           .channel = fromTextCell(valueIn(row, layout_.channel)),
                           .text = fromTextCell(valueIn(row, layout_.text)),
                           .subtype = valueIn(row, layout_.subtype),
                           .depthPercent = parseNumber(row.cell(layout_.depth)),
                           .nadirPercent = parseNumber(row.cell(layout_.nadir)),
                           .isProposal = isProposal(row)};
        if (model_.isEmpty() && entry.isProposal)
            model_ = fromTextCell(valueIn(row, layout_.model));
        const QStringList facts = factsIn(valueIn(row, layout_.facts).replace("%20", " "));
        applyFacts(facts, entry);
        if (facts_.isEmpty() && facts.value(0).startsWith("program="))
            facts_ = facts;
        return entry;
    }

    const TableLayout& layout_;
    LabelReader& labels_;
    ScoringBuilder builder_;
    StageCodes codes_;
    RowTimes times_;
    bool hasProbabilities_;
    bool hasReasons_;
    bool isOfModel_;
    bool hasPositionEvents_;
    std::int64_t unlabelled_ = 0;
    QString model_;
    QStringList facts_;
};

} // namespace

bool isComment(const QString& cell) {
    static const QRegularExpression spreadsheetError(R"(^#(N/[AD]|NV|[\p{Lu}/0]+[!?])$)");
    return cell.startsWith('#') && !spreadsheetError.match(cell).hasMatch();
}

Result<ScoringDocument> readTimedTable(const Table& table, TableLayout layout, const ScoringSource& source,
                                       const StageCodes& codes) {
    const auto isFilled = [&](const TableRow& row) {
        return !(row.cell(layout.stage) + row.cell(layout.label)).isEmpty();
    };
    if (layout.stage && std::ranges::none_of(table.rows, isFilled) && !(layout.label && layout.reviewed))
        return fail(Tr::tr("it holds no stages"));
    RETURN_IF_ERROR(checkTimeHeadings(table, layout));
    ASSIGN_OR_RETURN(const QStringList warnings, chooseStageColumn(table, layout, source));
    ASSIGN_OR_RETURN(const QString scorer, chooseScorer(table, layout, source));
    RETURN_IF_ERROR(settleVagueTimes(table, layout, source.settings().times));
    RETURN_IF_ERROR(checkThousands(table, layout));
    RETURN_IF_ERROR(checkStarts(table, layout, source.settings()));
    TimedRows rows(table, layout, source, codes);
    for (const TableRow& row : table.rows) {
        const QString whose = valueIn(row, layout.scorer);
        if (holdsEntry(row, layout) && (scorer.isEmpty() || whose.isEmpty() || whose == scorer))
            RETURN_IF_ERROR(rows.add(row).map_error(atLine(row.line)));
    }
    ASSIGN_OR_RETURN(ScoringDocument document, rows.finish());
    document.warnings += warnings;
    return document;
}

} // namespace nightscore
