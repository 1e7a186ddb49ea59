// The values that a template can name.

#include "core/night/report/report.h"
#include "core/night/scoring/pap_setting.h"

namespace nightscore {
namespace {

using MergeFields = std::map<QString, MergeField>;

QString valueOf(const Figure& figure) {
    return figure.value ? figure.text() : QString();
}

/// Empty where the report has no such table, row or column.
QString cellOf(const Report& report, TableKey key, const QString& rowKey, const QString& column) {
    if (const FigureTable* table = report.table(key))
        for (const FigureGroup& row : table->rows)
            for (const Figure& figure : row.figures)
                if (row.key == rowKey && figure.key == column)
                    return valueOf(figure);
    return {};
}

std::optional<PapSetting> lastSettingOf(const Report& report) {
    std::optional<PapSetting> last;
    for (const Event& event : report.input.scoring.events)
        if (const auto setting = event.type == EventType::pressure && event.isConfirmed()
                                     ? PapSetting::parse(event.text)
                                     : std::nullopt;
            setting && !setting->isOff())
            last = setting;
    return last;
}

void addTherapyFields(const Report& report, MergeFields& fields) {
    const ScoringOptions& options = report.input.options;
    const std::optional<PapSetting> last = lastSettingOf(report);
    const QString setting = last ? last->text() : QString();
    const QString typed = options.finalPressure.simplified();
    const QString pressure = typed.isEmpty() ? setting : typed;
    const QString usualMode = last && last->inspiratory != last->expiratory ? Tr::tr("bilevel") : "CPAP";
    fields["mask"] = {Tr::tr("Mask"), options.papMask.simplified()};
    fields["mode"] = {Tr::tr("Mode"), options.papMode.simplified().isEmpty() && last
                                          ? usualMode
                                          : options.papMode.simplified()};
    fields["oxygen"] = {Tr::tr("Supplemental oxygen"), options.supplementalOxygen.simplified()};
    fields["final_pressure"] = {Tr::tr("Final pressure"),
                                PapSetting::parse(pressure) ? pressure + " cmH2O" : pressure};
    fields["before_pap_ahi"] = {Tr::tr("%1 before PAP").arg("AHI"),
                                report.leadingPart == LeadingPart::diagnostic
                                    ? cellOf(report, "split", "diagnostic", "ahi")
                                    : QString()};
    fields["on_pap_ahi"] = {Tr::tr("%1 on PAP").arg("AHI"), cellOf(report, "split", "treated", "ahi")};
    fields["last_setting_ahi"] = {Tr::tr("AHI at the last setting"),
                                  cellOf(report, "pressures", setting, "ahi")};
    fields["last_setting_tst_min"] = {Tr::tr("Sleep at the last setting (min)"),
                                      cellOf(report, "pressures", setting, "tst_min")};
}

void addBreathingFields(const Report& report, MergeFields& fields) {
    const BreathingIndex& index = report.type().index;
    const QString key = index.asScored.text();
    const auto severity = severityOf(report.figure(gradedFigureOf(report)), report);
    fields["severity"] = {Tr::tr("Severity"), severity ? titleOf(*severity) : QString()};
    fields["graded_index"] = {Tr::tr("The index that is graded"),
                              report.isByChildRules ? Tr::tr("obstructive %1").arg(index.name) : index.name};
    fields["hypopnea_rule"] = {Tr::tr("Hypopnea rule"), titleOf(report.hypopneaRule)};
    for (const auto& [part, title] : {std::pair<QString, QString>("supine", Tr::tr("Supine")),
                                      {"non_supine", Tr::tr("Not supine")},
                                      {"rem", "REM"},
                                      {"non_rem", "NREM"}})
        if (report.type().isStaged() || part.endsWith("supine"))
            fields[part + '_' + key] = {title + ' ' + index.name, cellOf(report, "parts", part, key)};
}

QString signalsOf(const NightTrends& trends) {
    QStringList titles;
    for (const Role role : trends.roles.value_or(std::set<Role>()))
        if (role != Role::other)
            titles += titleOf(role);
    return titles.join(", ");
}

} // namespace

std::map<QString, MergeField> mergeFieldsOf(const Report& report) {
    const ReportInput& input = report.input;
    const std::optional<int> age = report.age();
    MergeFields fields{{"name", {Tr::tr("Name"), input.scoring.patient.name}},
                       {"age", {Tr::tr("Age"), age ? QString::number(*age) : QString()}},
                       {"sex", {Tr::tr("Sex"), input.scoring.patient.sex}},
                       {"date", {Tr::tr("Date"), input.scoring.start.date.toString(Qt::ISODate)}},
                       {"indication", {Tr::tr("Indication"), input.details.indication}},
                       {"equipment", {Tr::tr("The recorder"), input.trends.equipment}},
                       {"signals", {Tr::tr("Signals"), signalsOf(input.trends)}}};
    for (const FigureGroup& group : report.groups)
        for (const Figure& figure : group.figures)
            fields[figure.key] = {figure.title, valueOf(figure)};
    for (const Stage stage : scoredStages)
        if (isSleep(stage) && report.type().countsOverSleep())
            fields[nameOf(stage).toLower() + "_percent"] = {
                nameOf(stage) + ", " + Tr::tr("% of sleep"),
                cellOf(report, "stages", nameOf(stage), "percent")};
    if (report.type().scores(Family::breathing))
        addBreathingFields(report, fields);
    if (report.type().isTreated)
        addTherapyFields(report, fields);
    if (report.type().hasNaps()) {
        fields["nap_count"] = {Tr::tr("Naps"),
                               report.naps.empty() ? QString() : QString::number(report.naps.size())};
        fields["drug_screen"] = {Tr::tr("Drug screen"), input.options.drugScreen.simplified()};
    }
    return fields;
}

} // namespace nightscore
