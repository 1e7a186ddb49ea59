// These names are stored in case databases: add, and never rename.

#include "core/night/report/report_storage.h"

#include <QtEndian>

namespace nightscore {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TimeRange, start, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(EpochRange, first, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(StartClock, date, time)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Patient, id, name, sex, birthDate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Event, type, onset, duration, channel, text, state, id,
                                                details)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Provenance, program, model, unreviewed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ScoringDocument, stages, events, start, patient, provenance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Trend, channel, rateHz, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(NightTrends, spo2, heartRate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Letterhead, heading, logo, paper)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BetaTrace, lead)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignalPage::Row, label, span, heights, source, role)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignalPage::Pane, range, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignalPage, epoch, panes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Figure, key, title, value, decimals, absence, form,
                                                isProposed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FigureGroup, key, title, figures)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FigureTable, key, title, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(NightBefore, start, stages, figures, isDraft, wasTreated)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RelatedStudies, nightBefore)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Nap, epochs, start, stages, isElsewhere, faults, latency,
                                                hasSleep, remLatency, hasEarlyRem)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Monitoring, isKnown, isStartMarked, isStopMarked, span,
                                                analysed, wake, badSignal, monitored)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ReportInput, scoring, options, trends, details, letterhead,
                                                source, scorer, amendmentReason, synthetic, followedEpochs,
                                                beta, signalPages, related, amendsReportOf, correctionReason,
                                                physiciansChanges, reviewer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TimeInBed, epochs, lightsOffMarked, lightsOnMarked, breaks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PositionSpan, range, position)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Remark, text, remedy, place, event, anonymousText,
                                                qualifiesResults)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignOff, role, name, account, madeAt)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Report, input, inBed, cycles, positions, isOfChild,
                                                completeness, hypopneaRule, groups, tables, remarks, signOffs,
                                                interpretation, isByChildRules, leadingPart, monitoring, naps,
                                                draft)

namespace {

bool areStages(const Hypnogram& stages) {
    return std::ranges::all_of(stages, [](Stage stage) { return stage <= Stage::unscored; });
}

bool isRectangular(const FigureTable& table) {
    return !table.rows.empty() && std::ranges::all_of(table.rows, [&](const FigureGroup& row) {
        return row.figures.size() == table.rows.front().figures.size();
    });
}

bool isWithinLimit(TimeRange range) {
    return range.start >= Time() && range.end >= range.start && range.end <= 2 * maxSpan;
}

bool hasWholeFigures(const Report& report) {
    const auto isEmpty = [](const FigureGroup& group) { return group.figures.empty(); };
    return !report.tables.empty() && std::ranges::all_of(report.tables, isRectangular) &&
           std::ranges::none_of(report.groups, isEmpty);
}

bool hasWholeNight(const Report& report) {
    const Hypnogram& stages = report.input.scoring.stages;
    const auto [first, end] = report.inBed.epochs;
    const bool isBedWithinNight = Epoch() <= first && first <= end && end <= stages.endEpoch();
    return areStages(stages) && isBedWithinNight && isWithinLimit(report.monitoring.span);
}

bool hasWholeSignals(const ReportInput& input) {
    constexpr double slowestHz = 0.01;
    constexpr double fastestHz = 1000;
    const auto isTrend = [](const std::optional<Trend>& trend) {
        return !trend || (trend->rateHz >= slowestHz && trend->rateHz <= fastestHz);
    };
    const auto isPage = [](const SignalPage& page) {
        return std::ranges::all_of(page.panes, isWithinLimit, &SignalPage::Pane::range);
    };
    return isTrend(input.trends.spo2) && isTrend(input.trends.heartRate) &&
           std::ranges::all_of(input.signalPages, isPage);
}

bool hasWholeNaps(const Report& report) {
    const FigureTable* table = report.table("naps");
    const bool hasRowForEach = (table != nullptr ? table->rows.size() : 0) == report.naps.size();
    return hasRowForEach && std::ranges::all_of(report.naps, areStages, &Nap::stages) &&
           areStages(report.input.related.nightBefore.value_or(NightBefore()).stages);
}

bool hasKnownValues(const Report& report) {
    const auto isKnown = [](const auto& entry) {
        return entry.first <= families.back() && entry.second <= Completeness::scored;
    };
    const bool hasKnownSections = report.draft.sections.size() <= allSections().size() &&
                                  std::ranges::count(report.draft.sections, Section::signatures) == 1;
    return hasKnownSections && report.leadingPart <= LeadingPart::treated &&
           std::ranges::all_of(report.completeness, isKnown);
}

/// Whether it can be laid out. One that came in a pack may be anything.
bool isWhole(const Report& report) {
    return hasWholeFigures(report) && hasWholeNight(report) && hasWholeSignals(report.input) &&
           hasWholeNaps(report) && hasKnownValues(report);
}

} // namespace

QByteArray frozenBytesOf(const Report& report) {
    return qCompress(cborOf(report));
}

Result<Report> reportFromFrozen(const QByteArray& bytes) {
    // qCompress writes the full length first.
    constexpr quint32 mostBytes = 128 << 20;
    const bool fits = bytes.size() > 4 && qFromBigEndian<quint32>(bytes.constData()) <= mostBytes;
    std::optional<Report> report = fits ? fromCbor<Report>(qUncompress(bytes)) : std::nullopt;
    if (!report || !isWhole(*report))
        return fail(Tr::tr("a signed report is damaged"), Error::Kind::damaged);
    return std::move(*report);
}

} // namespace nightscore
