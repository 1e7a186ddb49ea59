#include "core/lab/cohort/night_analysis.h"

#include "core/lab/cohort/covariates.h"
#include "core/lab/cohort/lead_tables.h"
#include "core/lab/cohort/robust.h"
#include "core/night/detection/heart_variability.h"
#include "core/night/recording/synthetic.h"
#include "core/night/report/standing.h"
#include "core/night/scoring/agreement.h"

namespace nightscore {
namespace {

class NightAnalysis {
public:
    NightAnalysis(const CohortMember& member, const NightScoring& night, const CohortSettings& settings,
                  const CohortModels& models, const Progress& progress)
        : night_(night), recording_(night.recording()), settings_(settings), models_(models),
          progress_(progress), parts_(settings), overview_{.member = member} {
        // A run that is repeated from its provenance does not know where a case lies.
        overview_.member.path = member.caseKey.isEmpty() ? member.path : recording_.path();
    }

    Result<NightResult> run() && {
        ASSIGN_OR_RETURN(scored_, night_.read([this] { return stage(); }, progress_));
        warnings_ = recording_.warnings() + scored_.warnings;
        if (isSynthetic(recording_.header()))
            warnings_ += Tr::tr("SYNTHETIC NIGHT, not a person") + '.';
        if (report().leadingPart != LeadingPart::wholeNight)
            warnings_ +=
                Tr::tr("PAP was used. Its indices are of one part of the night, which figures_of names.");
        takeStages();
        addStructure();
        QStringList analysed;
        for (const QString& name : settings_.flipped + flippedLeadsOf(overview_.member))
            if (name != "all" && !findLead(recording_, name))
                warnings_ += Tr::tr("It has no lead %1 to flip.").arg(name);
        for (const Lead& lead : leads())
            if (keep(addLead(lead)))
                analysed += lead.name;
        keep(addHeart());
        if (!models_.audited.empty() && overview_.stagesFrom == "scoring" && !analysed.isEmpty())
            keep(addAudit());
        RETURN_IF_ERROR(progress_.check());
        addNight(analysed);
        return NightResult{
            .tables = parts_.bytes(), .overview = std::move(overview_), .identities = night_.identities()};
    }

private:
    const Report& report() const { return scored_.report; }

    /// The night goes on past an error, and names it.
    bool keep(const Result<>& outcome) {
        if (!outcome)
            errors_ += outcome.error().message;
        return outcome.has_value();
    }

    /// The model takes its own best leads, so that the stages do not depend on which are analysed.
    Result<std::vector<LeadRows>> stagingRows(const Stager& stager) const {
        return measureLeads(recording_, eegLeads(recording_).empty() ? settings_.leads : QStringList(),
                            stager.model().input, progress_);
    }

    Result<Staging> stage() const {
        ASSIGN_OR_RETURN(const auto rows, stagingRows(models_.stager));
        return models_.stager.stageMeasured(recording_, rows, progress_).map_error(naming(recording_.path()));
    }

    void takeStages() {
        const ScoringDocument& scoring = report().input.scoring;
        const EpochRange inBed = report().inBed.epochs;
        stages_.assign(recording_.epochCount(), Stage::unscored);
        byPeople_ = stages_;
        const Epoch end = std::min({inBed.end, scoring.stages.endEpoch(), stages_.endEpoch()});
        const TimeSet betweenNaps(timeBetween(report().naps));
        for (Epoch epoch = inBed.first; report().type().isStaged() && epoch < end; ++epoch) {
            stages_[epoch] = overview_.stages.emplace_back(
                betweenNaps.overlaps(rangeOf(epoch)) ? Stage::unscored : scoring.stages[epoch]);
            if (!scoring.provenance.unreviewed.contains(epoch))
                byPeople_[epoch] = stages_[epoch];
        }
        const bool isByPeople = std::ranges::count(byPeople_, Stage::unscored) < std::ssize(byPeople_);
        overview_.first = inBed.first;
        overview_.stagesFrom = isByPeople || !report().type().isStaged() ? "scoring" : "model";
        whose_ = whoseRowOf(overview_);
    }

    void addStructure() {
        Confusion pairs;
        for (Epoch epoch{1}; epoch < stages_.endEpoch(); ++epoch)
            pairs.add(stages_[epoch - 1], stages_[epoch]);
        const std::vector<Bout> bouts = boutsOf(stages_);
        for (const Stage from : scoredStages) {
            std::vector<double> minutes;
            for (const Bout& bout : bouts)
                if (bout.stage == from)
                    minutes.push_back(toSeconds(bout.epochs.time().length()) / 60);
            if (minutes.empty())
                continue;
            parts_.add("bouts", Row(whose_)
                                    .text("stage", nameOf(from))
                                    .count("bouts", std::ssize(minutes))
                                    .number("mean_min", std::reduce(minutes.begin(), minutes.end()) /
                                                            double(minutes.size()))
                                    .number("median_min", medianOf(minutes))
                                    .number("longest_min", std::ranges::max(minutes)));
            const auto all = double(std::reduce(pairs.counts[from].begin(), pairs.counts[from].end()));
            for (const Stage to : scoredStages)
                parts_.add("transitions", Row(whose_)
                                              .text("from_stage", nameOf(from))
                                              .text("to_stage", nameOf(to))
                                              .count("count", pairs.counts[from][to])
                                              .number("probability", double(pairs.counts[from][to]) / all));
        }
    }

    std::vector<Lead> leads() {
        std::vector<Lead> chosen;
        if (!report().type().isStaged())
            return chosen;
        for (const QString& name : settings_.leads)
            keep(analysisLead(recording_, name).map([&](const Lead& lead) {
                if (std::ranges::find(chosen, lead.name, &Lead::name) == chosen.end())
                    chosen.push_back(lead);
            }));
        if (!settings_.leads.isEmpty())
            return chosen;
        for (const Lead& lead : eegLeads(recording_)) {
            if (const auto usable = analysisLead(recording_, lead.name); !usable)
                warnings_ += usable.error().message + '.';
            else if (lead.source.isMarkedBad)
                warnings_ += analysisWarnings(lead);
            else
                chosen.push_back(lead);
        }
        if (chosen.empty())
            warnings_ += Tr::tr("It has no EEG to analyse.");
        return chosen;
    }

    Polarity polarityOf(const Lead& lead) const {
        const auto isMeant = [&](const QString& name) {
            return name == "all" || findLead(recording_, name)
                                        .map([&](const Lead& named) { return named.name == lead.name; })
                                        .value_or(false);
        };
        return std::ranges::any_of(settings_.flipped + flippedLeadsOf(overview_.member), isMeant)
                   ? Polarity::flipped
                   : Polarity::asRecorded;
    }

    Result<> addHeart() {
        if (!report().type().isStaged())
            return {};
        ASSIGN_OR_RETURN(const auto detected, readHeartbeats(recording_, progress_));
        if (!detected)
            return {};
        ASSIGN_OR_RETURN(Heartbeats beats, withExactBeats(recording_, *detected, progress_));
        for (const Event& mark : scored_.artefacts)
            if (mark.channel.isEmpty() || mark.channel == beats.channel)
                beats.unreadable.push_back(mark.range());
        const std::vector<BeatInterval> intervals = intervalsOf(beats);
        for (const Stage stage : scoredStages) {
            const auto epochs = std::ranges::count(stages_, stage);
            if (epochs == 0)
                continue;
            const HeartVariability heart = HeartVariability::of(intervals, stages_, stage);
            parts_.add("heart", Row(whose_)
                                    .text("channel", beats.channel)
                                    .text("stage", nameOf(stage))
                                    .count("epochs", epochs)
                                    .count("intervals", heart.normalIntervals)
                                    .count("intervals_rejected", heart.otherIntervals)
                                    .number("heart_rate", 60'000 / heart.meanMs)
                                    .number("mean_nn_ms", heart.meanMs)
                                    .number("sdnn_ms", heart.sdnnMs)
                                    .number("rmssd_ms", heart.rmssdMs)
                                    .number("pnn50_percent", heart.pnn50Percent)
                                    .count("windows", heart.windows)
                                    .number("lf_ms2", heart.lowPower)
                                    .number("hf_ms2", heart.highPower)
                                    .number("lf_hf", heart.lowPower / heart.highPower));
        }
        return {};
    }

    Result<> addLead(const Lead& lead) {
        ASSIGN_OR_RETURN(const MeasuredLead measured,
                         MeasuredLead::of(recording_, lead, stages_, scored_.artefacts, settings_,
                                          polarityOf(lead), progress_));
        QStringList ofLead = analysisWarnings(lead);
        if (!lead.isInMicrovolts())
            ofLead.back() =
                Tr::tr("%1 is not calibrated, so all that is in µV is left empty.").arg(lead.name);
        if (measured.coupling.seemsInverted())
            ofLead += invertedLeadWarning(lead);
        warnings_ += ofLead + measured.spectra.warnings;
        const PerStage<StageOverview> byStage =
            LeadTables(parts_, whose_, measured, stages_, settings_).addAll(report());
        if (overview_.lead.isEmpty()) {
            overview_.lead = lead.name;
            overview_.byStage = byStage;
            overview_.fitHighHz = measured.spectra.settings.highHz;
            overview_.coupling = measured.coupling.mean();
            overview_.isCoupled = measured.coupling.isSignificant();
            noteMeasure("n2_exponent", byStage[Stage::n2].exponent);
            noteMeasuresOf(measured);
        }
        return {};
    }

    void noteMeasure(const char* key, std::optional<double> value) {
        if (value && std::isfinite(*value))
            overview_.measures[key] = *value;
    }

    void noteMeasuresOf(const MeasuredLead& measured) {
        double staged = 0;
        double rejected = 0;
        double n2Minutes = 0;
        double spindles = 0;
        for (Epoch epoch; epoch < stages_.endEpoch(); ++epoch) {
            if (stages_[epoch] == Stage::unscored)
                continue;
            ++staged;
            if (measured.uses[epoch] != EpochUse::used) {
                ++rejected;
            } else if (stages_[epoch] == Stage::n2 && !measured.oscillations.empty()) {
                n2Minutes += toSeconds(epochLength) / 60;
                spindles += double(measured.oscillations[epoch].spindles.size());
            }
        }
        noteMeasure("rejected_percent", 100 * rejected / staged);
        if (n2Minutes >= toSeconds(fewestEpochsOfStage * epochLength) / 60)
            noteMeasure("n2_spindle_density", spindles / n2Minutes);
    }

    Result<> addAudit() {
        const Stager& first = models_.audited.front();
        ASSIGN_OR_RETURN(const auto rows, stagingRows(first));
        ASSIGN_OR_RETURN(overview_.audits,
                         auditNight(models_.audited, rows, byPeople_, report().inBed.epochs, progress_)
                             .map_error(naming(recording_.path())));
        overview_.isSeenInTraining = first.model().subjects.contains(overview_.member.subject);
        if (overview_.isSeenInTraining)
            warnings_ += Tr::tr("The models learned from this subject, so the audit flatters them.");
        for (const NightAudit& audit : overview_.audits)
            for (std::size_t measure = 0; measure < auditMeasures.size(); ++measure)
                parts_.add("audit_nights", putAuditCounts(Row(whose_).text("head", audit.head), audit.counts)
                                               .text("measure", auditMeasures[measure].key)
                                               .number("of_model", audit.ofModel[measure])
                                               .number("of_scorer", audit.ofScorer[measure])
                                               .number("difference", audit.difference(measure)));
        return {};
    }

    QString status() const {
        if (!errors_.isEmpty())
            return "partial";
        return countsUnverifiedEvents(report()) ? "unverified" : "ok";
    }

    QString openPoints() const {
        QStringList texts;
        for (const Remark& concern : report().concerns())
            texts += concern.anonymousText.value_or(concern.text);
        return texts.join(' ');
    }

    void addNight(const QStringList& analysed) {
        const Provenance& provenance = report().input.scoring.provenance;
        warnings_.removeDuplicates();
        overview_.warnings = warnings_.join(' ');
        overview_.error = errors_.join("; ");
        Row row = whose_;
        for (const FigureKey key : laterColumns)
            row.number(key.text(), report().figure(key).value);
        for (const Figure& figure : report().flatFigures()) {
            const bool isMeanOfOne =
                report().naps.size() == 1 && figure.key == FigureKey("mean_sleep_latency_min");
            row.number(figure.key, isMeanOfOne ? std::nullopt : figure.value);
            for (const NightMeasure& measure : nightMeasures)
                if (figure.key == measure.key)
                    noteMeasure(measure.key, figure.value);
        }
        if (report().type().isStaged()) {
            const Fragmentation broken = fragmentationOf(stages_);
            const double perHour =
                60 * double(broken.transitions) / report().figure("tst_min").value.value_or(NAN);
            noteMeasure("transitions_per_hour", perHour);
            row.count("transitions", broken.transitions)
                .number("transitions_per_hour", perHour)
                .count("brief_awakenings", std::ssize(broken.briefAwakenings));
        }
        parts_.add("nights", row.text("status", status())
                                 .text("scoring", scored_.sources.join("; "))
                                 .text("model", provenance.model)
                                 .count("unreviewed_epochs", std::ssize(provenance.unreviewed))
                                 .text("study_type", report().type().key)
                                 .text("figures_of", keyOf(report().leadingPart))
                                 .text("channels", analysed.join("; "))
                                 .text("warnings", overview_.warnings)
                                 .text("error", overview_.error)
                                 .text("standing", night_.standingOf(report()))
                                 .text("open_points", openPoints()));
    }

    const NightScoring& night_;
    const Recording& recording_;
    const CohortSettings& settings_;
    const CohortModels& models_;
    const Progress& progress_;
    TableParts parts_;
    NightOverview overview_;
    NightScoring::Scored scored_;
    Row whose_;
    /// Both are `?` out of bed.
    Hypnogram stages_;
    Hypnogram byPeople_;
    QStringList warnings_;
    QStringList errors_;
};

} // namespace

Row whoseRowOf(const NightOverview& night) {
    Row row;
    for (const auto& [name, value] : night.member.covariates)
        row.covariate(name, value);
    return row.text("recording", night.member.recording)
        .text("subject", night.member.subject)
        .text("group", night.member.group)
        .text("stages_from", night.stagesFrom);
}

Row& putAuditCounts(Row& row, const AuditCounts& counts) {
    for (const auto& [key, count] : counts.byKey())
        row.count(key, count);
    return row;
}

NightResult NightResult::ofFailure(const CohortMember& member, const CohortSettings& settings,
                                   const QString& error) {
    const NightOverview overview{.member = member, .error = error};
    TableParts parts(settings);
    parts.add("nights", whoseRowOf(overview).text("status", "failed").text("error", error));
    return {.tables = parts.bytes(), .overview = overview};
}

Result<NightResult> analyseNight(const CohortMember& member, const NightScoring& night,
                                 const CohortSettings& settings, const CohortModels& models,
                                 const Progress& progress) {
    return NightAnalysis(member, night, settings, models, progress).run();
}

} // namespace nightscore
