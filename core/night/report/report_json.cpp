

#include "core/night/report/report_json.h"

#include "core/night/report/standing.h"
#include "core/night/scoring/decisions.h"
#include "core/night/scoring/pap_setting.h"

namespace nightscore {
namespace {

Json orNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json figuresJson(const std::vector<Figure>& figures) {
    Json json = Json::object();
    for (const Figure& figure : figures)
        json[figure.key.toStdString()] = figure.toJson();
    return json;
}

Json signaturesOf(const Report& report) {
    const SignOff scorer = report.isDraft() ? SignOff() : report.signOffs.front();
    Json json{{"draft", report.isDraft()},
              {"standing", keyOf(standingOf(report))},
              {"amends_report_of", orNull(report.input.amendsReportOf.toUTC().toString(Qt::ISODate))},
              {"amendment_reason", orNull(report.input.amendmentReason)},
              {"physicians_changes", report.input.physiciansChanges},
              {"signed_by", orNull(scorer.name)},
              {"signed_at", orNull(scorer.madeAt.toUTC().toString(Qt::ISODate))},
              {"interpretation", orNull(report.interpretation)},
              {"signatures", Json::array()}};
    for (const SignOff& signOff : report.signOffs)
        json["signatures"].push_back({{"role", signOff.role == SignerRole::scorer ? "scorer" : "physician"},
                                      {"name", orNull(signOff.name)},
                                      {"account", orNull(signOff.account)},
                                      {"signed_at", orNull(signOff.madeAt.toString(Qt::ISODate))}});
    return json;
}

Json patientOf(const ReportInput& input) {
    const Patient& patient = input.scoring.patient;
    const StudyDetails& details = input.details;
    return {{"patient_id", orNull(patient.id)},
            {"patient_name", orNull(patient.name)},
            {"birth_date", orNull(patient.birthDate.toString(Qt::ISODate))},
            {"sex", orNull(patient.sex)},
            {"date", orNull(input.scoring.start.date.toString(Qt::ISODate))},
            {"height_cm", details.heightCm},
            {"weight_kg", details.weightKg},
            {"bmi", details.bmi()},
            {"epworth", details.epworth},
            {"medicines", orNull(details.medicines)},
            {"indication", orNull(details.indication)},
            {"referrer", orNull(details.referrer)},
            {"history", orNull(details.history)}};
}

Json scoringFactsOf(const Report& report) {
    const ReportInput& input = report.input;
    const ScoringOptions& options = input.options;
    const bool hasRule = report.hypopneaRule != HypopneaRule::asScored;
    Json json{{"scorer", orNull(input.scorer)},
              {"model", orNull(input.scoring.provenance.model)},
              {"comments", orNull(options.comments)},
              {"eeg_findings", orNull(options.eegFindings)},
              {"ecg_findings", orNull(options.ecgFindings)},
              {"behaviour", orNull(options.behaviour)},
              {"unreviewed_epochs", input.scoring.provenance.unreviewed.size()},
              {"followed_epochs", input.followedEpochs},
              {"hypopnea_rule", hasRule ? Json(report.hypopneaRule) : Json()},
              {"hypopnea_rule_text", titleOf(report.hypopneaRule)},
              {"limits", options.limits},
              {"lights_marked", report.inBed.lightsOffMarked && report.inBed.lightsOnMarked},
              {"lights_off", input.scoring.start.textAt(report.inBed.epochs.time().start)},
              {"lights_on", input.scoring.start.textAt(report.inBed.epochs.time().end)},
              {"notes", Json::array()},
              {"concerns", Json::array()}};
    if (input.beta)
        json["beta_lead"] = input.beta->lead;
    for (const Remark& remark : report.remarks) {
        json["notes"].push_back(remark.text);
        if (remark.isConcern())
            json["concerns"].push_back(remark.text);
    }
    constexpr std::array completenessKeys{"not scored", "proposed", "unknown labels", "scored"};
    for (const auto& [family, completeness] : report.completeness)
        json["completeness"][keyOf(family)] = completenessKeys[std::size_t(completeness)];
    return json;
}

Json severityJson(const Report& report, FigureKey key) {
    constexpr std::array keys{"normal", "mild", "moderate", "severe"};
    const auto severity = severityOf(report.figure(key), report);
    return severity ? Json(keys[std::size_t(*severity)]) : Json();
}

/// Lists, since the keys of an object would be sorted as text.
Json studyFactsOf(const Report& report) {
    Json json{{"study_type", report.type().key},
              {"age", report.age()},
              {"rules", report.isByChildRules ? "children" : "adults"},
              {"figures_of", keyOf(report.leadingPart)},
              {"ahi_severity", severityJson(report, "ahi")},
              {"severity", severityJson(report, gradedFigureOf(report))},
              {"severity_of", gradedFigureOf(report).text()}};
    const auto rowsOf = [&](TableKey key) {
        const FigureTable* table = report.table(key);
        return table != nullptr ? table->rows : std::vector<FigureGroup>();
    };
    if (report.type().isTreated)
        json["settings"] = Json::array();
    for (const FigureGroup& row : rowsOf("pressures")) {
        Json& entry = json["settings"].emplace_back(figuresJson(row.figures));
        const auto setting = PapSetting::parse(row.key);
        entry.update({{"setting", row.key},
                      {"ipap", setting ? Json(setting->inspiratory) : Json()},
                      {"epap", setting ? Json(setting->expiratory) : Json()}});
    }
    if (!report.type().hasNaps())
        return json;
    json["naps"] = Json::array();
    for (std::size_t index = 0; const FigureGroup& row : rowsOf("naps"))
        json["naps"].emplace_back(figuresJson(row.figures))["lights_off"] =
            orNull(report.naps.at(index++).start.time.toString(Qt::ISODate));
    const std::optional<NightBefore>& night = report.input.related.nightBefore;
    json["night_before"] = night ? figuresJson(night->figures.figures) : Json();
    return json;
}

} // namespace

Json jsonOf(const Report& report) {
    std::vector<Figure> figures = report.flatFigures();
    for (const FigureKey key : laterColumns)
        figures.push_back(report.figure(key));
    Json json = figuresJson(figures);
    json.update(signaturesOf(report));
    json.update(patientOf(report.input));
    json.update(scoringFactsOf(report));
    json["absent"] = Json::object();
    for (const Figure& one : figures)
        if (!one.value && !one.absence.isEmpty())
            json["absent"][one.key.toStdString()] = one.absence;
    json["proposed"] = Json::array();
    for (const Figure& one : figures)
        if (one.isProposed)
            json["proposed"].push_back(one.key);
    json["accepted_in_bulk"] = Json::object();
    for (const Family family : report.type().families)
        json["accepted_in_bulk"][keyOf(family)] = countAcceptedInBulk(report.input.scoring.events, family);
    json.update(studyFactsOf(report));
    json["cycles"] = Json::array();
    for (const EpochRange& cycle : report.cycles)
        json["cycles"].push_back(
            {{"first_epoch", numberOf(cycle.first)}, {"last_epoch", numberOf(cycle.end - 1)}});
    for (const FigureTable& table : report.tables)
        for (const FigureGroup& row : table.rows)
            if (table.key != TableKey("naps"))
                json[table.key.toStdString()][row.key.toStdString()] = figuresJson(row.figures);
    return json;
}

} // namespace nightscore
