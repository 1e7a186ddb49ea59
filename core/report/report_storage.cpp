// A report as a signature freezes it. These names are stored in case databases: add, and never rename.

#include "core/report/report.h"

template <>
struct nlohmann::adl_serializer<nightscore::Time> {
    static void to_json(json& value, nightscore::Time time) { value = time.count(); }
    static void from_json(const json& value, nightscore::Time& time) {
        time = nightscore::Time(value.get<std::int64_t>());
    }
};

template <>
struct nlohmann::adl_serializer<QByteArray> {
    static void to_json(json& value, const QByteArray& bytes) {
        value = json::binary({bytes.begin(), bytes.end()});
    }
    static void from_json(const json& value, QByteArray& bytes) {
        bytes = QByteArrayView(value.get_binary().data(), std::ssize(value.get_binary())).toByteArray();
    }
};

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
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignalPage::Row, label, span, heights)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignalPage::Pane, range, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignalPage, epoch, panes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ReportInput, scoring, options, trends, details, letterhead,
                                                source, scorer, amendmentReason, synthetic, followedEpochs,
                                                beta, signalPages)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TimeInBed, epochs, lightsOffMarked, lightsOnMarked, breaks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PositionSpan, range, position)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Figure, key, title, value, decimals, absence, form)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FigureGroup, key, title, figures)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FigureTable, key, title, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Remark, text, remedy, place, event, anonymousText,
                                                qualifiesResults)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SignOff, role, name, account, madeAt)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Report, input, inBed, cycles, positions, isOfChild,
                                                completeness, hypopneaRule, groups, tables, remarks, signOffs,
                                                interpretation)

QByteArray Report::toBytes() const {
    return qCompress(cborOf(*this));
}

Result<Report> Report::fromBytes(const QByteArray& bytes) {
    std::optional<Report> report = fromCbor<Report>(qUncompress(bytes));
    if (!report || report->tables.empty())
        return fail(Tr::tr("a signed report is damaged"), Error::Kind::damaged);
    return std::move(*report);
}

} // namespace nightscore
