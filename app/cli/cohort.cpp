#include "core/lab/cohort/cohort.h"

#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/base/system/system.h"
#include "ui/render/cohort_figures.h"

namespace nightscore::cli {
namespace {

QString absoluteOrEmpty(const QString& path) {
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

/// Values may be repeated, or parted by commas.
QStringList itemsIn(const QStringList& values) {
    return values.join(',').remove(' ').split(',', Qt::SkipEmptyParts);
}

class Cohort final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option(
            "SOURCE", source_,
            "A folder, a BIDS data set, a table with the columns recording, subject and group, or the "
            "provenance.json of a run to repeat");
        arguments.option("--cases", cases_, "Cases of the database instead: all, or numbers such as 1,4,7");
        arguments.option("--repeat", repeated_,
                         "The provenance.json of a run to repeat on SOURCE, where the data has moved");
        arguments.required("-o,--output", folder_,
                           "The folder for the tables. The same command resumes there");
        arguments.option(
            "--channel", settings_.leads,
            "A label, or a derivation such as C4-M1; may be repeated. Every EEG lead by default");
        arguments.option("--scoring", settings_.scoring,
                         "Which scoring is meant where there are several: its name's ending, such as "
                         ".eannot; embedded; or none, for the model");
        arguments.option("--band", bands_,
                         "Change or add a band, such as sigma=12-15 or total=0.5-40; may be repeated");
        arguments.option("--flip", settings_.flipped,
                         "A lead that is upside down in every night, or all; may be repeated. For single "
                         "nights, give the table a column flip");
        arguments.option("--by", parts_, "Also give the stages by cycle, hour or both");
        arguments.flag("--epochs", settings_.withEpochs, "Also write each epoch");
        arguments.flag("--events", settings_.withEvents, "Also write each spindle and slow wave");
        arguments.flag("--audit", settings_.withAudit,
                       "Also hold every head and smoother against the scorings");
        arguments.flag("--pdf", withPdf_, "Also draw the cohort, as cohort.pdf");
        arguments.option(
            "--outliers", outlierLimit_,
            "Leave out epochs so many robust deviations from their stage; 4 by default, 0 for none");
        arguments.option("--set", limits_,
                         "Change a limit of the detectors, such as spindle_rise=5; may be repeated");
        fit_.declare(arguments);
        sharding_.declare(arguments);
        model_.declare(arguments);
        import_.declareWithForce(arguments);
    }

    bool draws() const override { return withPdf_; }

    Result<CohortSettings> settings() const {
        CohortSettings chosen = settings_;
        for (const QString& text : bands_) {
            ASSIGN_OR_RETURN(const CohortBand band, CohortBand::parse(text));
            chosen.setBand(band);
        }
        QStringList parts = itemsIn(parts_);
        chosen.byCycle = parts.removeAll("cycle") > 0 || parts.contains("both");
        chosen.byHour = parts.removeAll("hour") > 0 || parts.contains("both");
        parts.removeAll("both");
        if (!parts.isEmpty())
            return fail("--by takes cycle, hour or both, not " + parts.front(), Error::Kind::usage);
        Json limits = Json::object();
        RETURN_IF_ERROR(applySettings(limits_, limits));
        RETURN_IF_ERROR(DetectionSettings::fromJson(limits));
        limits.get_to(chosen.limits);
        chosen.outlierLimit = outlierLimit_.value_or(chosen.outlierLimit);
        chosen.fit = fit_.over({});
        chosen.import = static_cast<const ImportChoices&>(import_);
        chosen.import.labels = absoluteOrEmpty(import_.labels);
        chosen.head = model_.head;
        const bool takesPanel =
            model_.head.isEmpty() && model_.path.isEmpty() && !ModelLibrary().names().isEmpty();
        chosen.modelPath = takesPanel ? panelName : absoluteChoice(model_.path);
        chosen.device = model_.device;
        return chosen;
    }

    Result<CohortMembers> chosenCases() const {
        ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(databasePath));
        if (cases_ == QStringList{"all"})
            return store.list().map(
                [this](const std::vector<Case>& all) { return membersOf(databasePath, all); });
        std::vector<Case> cases;
        for (const QString& id : itemsIn(cases_)) {
            ASSIGN_OR_RETURN(cases.emplace_back(), findCase(store, id));
        }
        return membersOf(databasePath, cases);
    }

    Result<CohortPlan> plan() const {
        if (!cases_.isEmpty() == !(source_ + repeated_).isEmpty())
            return fail("cohort takes either SOURCE or --cases", Error::Kind::usage);
        ASSIGN_OR_RETURN(const CohortSettings chosen, settings());
        if (!cases_.isEmpty())
            return chosenCases().map([&](const CohortMembers& members) {
                return CohortPlan{.settings = chosen, .members = members};
            });
        ASSIGN_OR_RETURN(CohortPlan plan, CohortPlan::of(repeated_.isEmpty() ? source_ : repeated_, chosen,
                                                         consoleProgress()));
        if (plan.repeated && Json(chosen) != Json(CohortSettings()))
            return fail("a run that is repeated takes all its settings from its provenance",
                        Error::Kind::usage);
        if (!repeated_.isEmpty() && !source_.isEmpty()) {
            ASSIGN_OR_RETURN(plan.members,
                             membersAt(source_, plan.settings.import.encoding, consoleProgress()));
            plan.inputs += source_;
        }
        return plan;
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(CohortPlan chosen, plan());
        ASSIGN_OR_RETURN(chosen.shard, Shard::parse(sharding_.shard));
        if (withPdf_ && chosen.shard.count > 1)
            return fail("--pdf goes with merge, where there are shards", Error::Kind::usage);
        chosen.jobs = sharding_.limitCores();
        chosen.outputFolder = folder_;
        NnProcess nn;
        os::keepFreedMemory();
        ASSIGN_OR_RETURN(const Tally tally, runCohort(chosen, nn, consoleProgress()));
        if (withPdf_)
            RETURN_IF_ERROR(saveCohortPdfIn(folder_));
        return conclude(tally, "Analysed");
    }

    QString source_, folder_, repeated_;
    QStringList cases_, bands_, parts_, limits_;
    std::optional<double> outlierLimit_;
    bool withPdf_ = false;
    CohortSettings settings_;
    FitOptions fit_;
    ShardOptions sharding_;
    ModelOptions model_;
    ImportOptions import_;
};

} // namespace

CommandPointer cohortCommand() {
    return std::make_unique<Cohort>();
}

} // namespace nightscore::cli
