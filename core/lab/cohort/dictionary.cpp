#include "core/lab/cohort/dictionary.h"

#include "core/base/common/language.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/night/report/report.h"

namespace nightscore {
namespace {

using Columns = std::vector<Column>;

Columns joined(std::initializer_list<Columns> parts) {
    Columns all;
    for (const Columns& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

Columns whoseColumns() {
    return {{"recording", "", "The file, from the cohort's folder or table; or the case"},
            {"subject", "",
             "From the table, the BIDS or Sleep-EDF name, or the patient's number; else the file's name"},
            {"group", "", "From the table or participants.tsv; for a case, its type of study"},
            {"stages_from", "", "scoring where a person gave any of the stages; else model"}};
}

Columns leadColumns() {
    return joined(
        {whoseColumns(),
         {{"channel", "", "The EEG lead"}, {"stage", "", "W, N1, N2, N3 or R, within time in bed"}}});
}

/// A figure's title ends in its unit, where it has one.
Column columnOf(const Figure& figure) {
    QString unit = figure.form == Figure::Form::yesOrNo ? "1 or 0" : "count";
    if (figure.title.endsWith(')'))
        unit = figure.title.section('(', -1).chopped(1);
    for (const auto& [ending, meaning] : {std::pair("_min", "min"), {"_percent", "%"}})
        if (figure.key.endsWith(ending))
            unit = meaning;
    return {figure.key, unit, figure.title + ", as `report` gives it. See the definitions in reports.md"};
}

Columns nightColumns() {
    Columns columns = joined(
        {whoseColumns(),
         {{"status", "",
           "ok; unverified where an index counts unreviewed proposals, or events of which over one in twenty "
           "break their rule; partial where a lead or the audit failed; or failed"},
          {"scoring", "", "The files that stages and events were read from"},
          {"model", "", "The head and checksum of the model that proposed stages"},
          {"unreviewed_epochs", "epochs", "Stages that a model proposed and no person reviewed"},
          {"study_type", "",
           "psg, hsat, titration, mslt, mwt or oximetry: as the scoring says, or else as the recording "
           "looks. Of naps, "
           "the time between is in no table"},
          {"figures_of", "", "The part of the night that breathing, oxygen, arousals and limbs are of"},
          {"channels", "", "The leads that were analysed"},
          {"transitions", "count", "Changes of stage in bed"},
          {"transitions_per_hour", "/h", "Those per hour of sleep"},
          {"brief_awakenings", "count", "Wake of one or two epochs, with sleep on both sides"}}});
    std::set<QString> listed;
    for (const StudyTypeInfo& kind : studyTypes())
        for (const Figure& figure : Report::of({.options = {.studyType = kind.type}}).flatFigures())
            if (listed.insert(figure.key).second)
                columns.push_back(columnOf(figure));
    Columns later;
    for (const FigureKey key : laterColumns)
        later.push_back(columnOf(Report::of({}).figure(key)));
    return joined({columns,
                   {{"warnings", "", "Why this night's figures deserve doubt"},
                    {"error", "", "What failed, and why"},
                    {"standing", "", "proposed, draft, preliminary or final; or needs amending"},
                    {"open_points", "", "What a signer of this night's report would have to settle"}},
                   later});
}

Columns bandColumns(const CohortSettings& settings, const QString& ofWhat) {
    Columns absolute;
    Columns relative;
    for (const CohortBand& band : settings.bands) {
        absolute.push_back(
            {band.name, "µV²",
             QString("Simpson's integral of %1 over %2-%3 Hz, both edges included. Empty for an "
                     "uncalibrated lead, and above half the sampling rate")
                 .arg(ofWhat, formatNumber(band.lowHz), formatNumber(band.highHz))});
        if (&band != settings.bands.data())
            relative.push_back({band.name + "_rel", "share", band.name + " over total"});
    }
    return joined({absolute, relative});
}

Columns summaryColumns(const CohortSettings& settings) {
    return joined(
        {{{"epochs", "epochs", "Those that were used for all that follows"},
          {"epochs_rejected", "epochs", "Those that were left out: the sum of the next three"},
          {"epochs_marked", "epochs", "Touched by a marked artefact on this lead or on none"},
          {"epochs_bad_signal", "epochs", "Flat, clipped, drowned in hum, or touching a gap"},
          {"epochs_outlying", "epochs",
           QString("Log power at 0.5-4 or 16-25 Hz over %1 robust deviations from the stage's median; 0 is "
                   "no limit")
               .arg(formatNumber(settings.outlierLimit))},
          {"epochs_poorly_fitted", "epochs", "Used, and with no aperiodic fit of R² 0.9 or more"},
          {"exponent", "",
           "The median aperiodic exponent of the well fitted epochs, each as `spectra` gives it"},
          {"exponent_of_all", "", "The same with the poorly fitted epochs"},
          {"offset", "log10 µV²/Hz", "The median offset of the well fitted epochs"},
          {"knee", "", "Their median knee, where one is fitted"},
          {"r_squared", "", "The median R² of all used epochs"},
          {"exponent_of_mean", "", "The exponent of the fit to the mean spectrum"},
          {"r_squared_of_mean", "", "The R² of that fit"},
          {"fit_high_hz", "Hz", "Where the fit ends. It is lower on a lead that is sampled slowly"}},
         bandColumns(settings, "the mean spectrum"),
         {{"spindles", "count",
           "As `events` finds them, by onset. In W and R they mostly show the rate of false ones"},
          {"spindle_density", "/min", "Spindles per minute of the used epochs"},
          {"spindle_amplitude_uv", "µV", "Their mean height from peak to peak, at 11-16 Hz"},
          {"spindle_duration_s", "s", "Their mean length"},
          {"spindle_frequency_hz", "Hz", "Their mean frequency, from the turning of the phase"},
          {"slow_waves", "count", "Waves of 0.5-2 Hz over the limit of height, 75 µV by default"},
          {"slow_wave_density", "/min", "Slow waves per minute of the used epochs"},
          {"slow_wave_amplitude_uv", "µV", "Their mean height from peak to peak, at 0.2-4 Hz"},
          {"slow_wave_duration_s", "s", "Their mean length"},
          {"coupled_spindles", "count",
           "Spindles that peak within 1.2 s of the trough of a slow oscillation: a wave "
           "of 0.5-2 Hz among the highest quarter of the lead's in N2 and N3"},
          {"coupling_phase_deg", "°",
           "The circular mean of the phase at 0.3-1.5 Hz at their peaks. 0 is the positive "
           "peak, ±180 the trough, and negative the rise. It needs five spindles"},
          {"coupling_strength", "0 to 1", "The length of that mean vector. Few spindles inflate it"}}});
}

Columns auditCountColumns() {
    return {{"epochs", "epochs", "Those in bed that both a person and the model have staged"},
            {"epochs_agreeing", "epochs", "Those on which they agree"},
            {"epochs_changed", "epochs", "Those that differ from each epoch staged alone, by the head none"},
            {"epochs_fixed", "epochs", "Changed to the scorer's stage"},
            {"epochs_broken", "epochs", "Changed away from it"},
            {"brief_awakenings", "count", "The scorer's wake of one or two epochs, with sleep on both sides"},
            {"brief_awakenings_lost", "count", "Those in which the head has no wake"},
            {"brief_awakenings_smoothed_away", "count", "Those lost ones in which the head none has wake"}};
}

std::vector<TableSpec> auditTables() {
    const Columns which{{"head", "", "The head or smoother"},
                        {"measure", "", "A column of nights.csv, over the epochs that both have staged"}};
    return {{"audit_nights", joined({whoseColumns(),
                                     which,
                                     {{"of_model", "the measure's", "From the head's stages"},
                                      {"of_scorer", "the measure's", "From the person's"},
                                      {"difference", "the measure's", "The first less the second"}},
                                     auditCountColumns()})},
            {"audit",
             joined({which,
                     {{"nights", "count", "Those on which both have a value. Each counts as independent"},
                      {"bias", "the measure's", "The mean difference, model less scorer"},
                      {"lower_limit", "the measure's",
                       "The bias less 1.96 standard deviations of the differences"},
                      {"upper_limit", "the measure's", "The bias plus as many"}},
                     auditCountColumns()})}};
}

TableSpec epochsTable(const CohortSettings& settings) {
    return {"epochs", joined({leadColumns(),
                              {{"epoch", "", "From 1"},
                               {"onset_s", "s", "From the start of the recording"},
                               {"use", "", "used; or why not: marked, bad_signal or outlying"},
                               {"exponent", "", "As `spectra` gives it"},
                               {"offset", "log10 µV²/Hz", "As `spectra` gives it"},
                               {"r_squared", "", "Of that fit"}},
                              bandColumns(settings, "the epoch's spectrum"),
                              {{"spindles", "count", "Those that begin in it"},
                               {"slow_waves", "count", "Those that begin in it"}}})};
}

TableSpec eventsTable() {
    return {"events", joined({leadColumns(),
                              {{"label", "", "spindle or slow wave, in a used epoch"},
                               {"onset_s", "s", "From the start of the recording"},
                               {"duration_s", "s", "Its length"},
                               {"amplitude_uv", "µV", "From peak to peak"},
                               {"frequency_hz", "Hz", "Of a slow wave, one over its length"},
                               {"peak_s", "s", "When a spindle's envelope is highest"},
                               {"phase_deg", "°", "Of the slow oscillation at a coupled spindle's peak"}}})};
}

std::vector<TableSpec> usualTables(const CohortSettings& settings) {
    return {
        {"nights", nightColumns()},
        {"stages", joined({leadColumns(), summaryColumns(settings)})},
        {"spectra", joined({leadColumns(),
                            {{"frequency_hz", "Hz", "The bin's middle"},
                             {"power", "µV²/Hz",
                              "The mean of the used epochs' Welch densities: 4 s Hann windows, half overlap"},
                             {"power_rel", "/Hz", "That over the power of the band total"},
                             {"above_aperiodic", "log10",
                              "That over the aperiodic part of its fit, within the fit's range"}}})},
        {"peaks", joined({leadColumns(),
                          {{"centre_hz", "Hz", "Of a Gaussian in the fit to the mean spectrum"},
                           {"height", "log10", "Of that Gaussian"},
                           {"width_hz", "Hz", "Two standard deviations of it"}}})},
        {"transitions", joined({whoseColumns(),
                                {{"from_stage", "", "An epoch's stage, in bed"},
                                 {"to_stage", "", "The next epoch's"},
                                 {"count", "count", "How often"},
                                 {"probability", "share", "Of all that follow the first stage"}}})},
        {"bouts", joined({whoseColumns(),
                          {{"stage", "", "W, N1, N2, N3 or R, within time in bed"},
                           {"bouts", "count", "Unbroken runs of it"},
                           {"mean_min", "min", "Their mean length"},
                           {"median_min", "min", "Their median length"},
                           {"longest_min", "min", "The longest"}}})},
        {"outliers",
         joined({whoseColumns(),
                 {{"measure", "", "A figure in which the night lies far from the cohort"},
                  {"value", "the measure's", "The night's"},
                  {"score", "",
                   "Robust deviations from the cohort's median, over 3.5. It needs five nights"}}})},
        {"dictionary",
         {{"table", "", "The file"},
          {"column", "", "Its heading"},
          {"unit", "", "Empty for text and pure numbers"},
          {"method", "", "How it is found"}}}};
}

} // namespace

QByteArray TableSpec::heading() const {
    QStringList names;
    for (const Column& column : columns)
        names += column.name;
    return TableWriter(names).bytes();
}

std::vector<TableSpec> cohortTables(const CohortSettings& settings) {
    const auto english = keepEnglish();
    std::vector<TableSpec> tables = usualTables(settings);
    if (settings.byCycle)
        tables.push_back(
            {"cycles", joined({leadColumns(),
                               {{"cycle", "",
                                 "From 1. Each ends with a period of R; what follows the last is in none"}},
                               summaryColumns(settings)})});
    if (settings.byHour)
        tables.push_back({"hours", joined({leadColumns(),
                                           {{"hour", "", "From 1, at the start of time in bed"}},
                                           summaryColumns(settings)})});
    if (settings.withEpochs)
        tables.push_back(epochsTable(settings));
    if (settings.withEvents)
        tables.push_back(eventsTable());
    if (settings.withAudit)
        std::ranges::move(auditTables(), std::back_inserter(tables));
    return tables;
}

Row& Row::text(const QString& column, const QString& value) {
    cells_[column] = asTextCell(value);
    return *this;
}

Row& Row::number(const QString& column, std::optional<double> value) {
    cells_[column] = formatNumber(value.value_or(NAN));
    return *this;
}

Row& Row::seconds(const QString& column, Time value) {
    cells_[column] = formatSeconds(value);
    return *this;
}

Row& Row::count(const QString& column, std::int64_t value) {
    cells_[column] = QString::number(value);
    return *this;
}

QString Row::cell(const QString& column) const {
    const auto found = cells_.find(column);
    return found != cells_.end() ? found->second : QString();
}

bool TableParts::wants(const QString& table) const {
    return std::ranges::find(tables_, table, &TableSpec::name) != tables_.end();
}

void TableParts::add(const QString& table, const Row& row) {
    const auto spec = std::ranges::find(tables_, table, &TableSpec::name);
    if (spec == tables_.end())
        return;
    QStringList cells;
    for (const Column& column : spec->columns)
        cells += row.cell(column.name);
    bytes_[table] += TableWriter(cells).bytes();
}

} // namespace nightscore
