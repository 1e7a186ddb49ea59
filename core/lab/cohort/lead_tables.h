#pragma once

#include "core/lab/cohort/dictionary.h"
#include "core/lab/cohort/measured_lead.h"
#include "core/lab/cohort/overview.h"
#include "core/night/report/report.h"

namespace nightscore {

/// Adds one lead's rows to the tables, each beginning as `whose` does.
class LeadTables {
public:
    LeadTables(TableParts& parts, Row whose, const MeasuredLead& lead, const Hypnogram& stages,
               const CohortSettings& settings)
        : parts_(parts), whose_(std::move(whose.text("channel", lead.lead.name))), lead_(lead),
          stages_(stages), settings_(settings) {}

    PerStage<StageOverview> addAll(const Report& report) const;

private:
    LeadSummary summaryOf(Stage stage, EpochRange within) const;
    void addSummary(const QString& table, Row row, Stage stage, const LeadSummary& summary) const;
    void addParts(const QString& table, const QString& column, const std::vector<EpochRange>& parts) const;
    void addSpectrum(Stage stage, const Spectrum& mean) const;
    void addEpoch(Epoch epoch) const;
    void addEvents(Epoch epoch) const;
    void addCoupling() const;
    CohortBand totalOf(const Spectrum& spectrum) const;
    void putBands(Row& row, const Spectrum& spectrum) const;
    void putOscillations(Row& row, const LeadSummary& summary) const;
    double powerIn(const Spectrum& spectrum, const CohortBand& band) const;
    /// Empty on a lead that is not calibrated.
    std::optional<double> ifCalibrated(std::optional<double> value) const;
    StageOverview overviewOf(const LeadSummary& summary) const;

    TableParts& parts_;
    Row whose_;
    const MeasuredLead& lead_;
    const Hypnogram& stages_;
    const CohortSettings& settings_;
};

} // namespace nightscore
