// The commands of the lab's week: types, new recordings and the scorers' reliability.

#include "app/cli/case_commands.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/language.h"
#include "core/desk/preferences.h"
#include "core/lab/cases/backups.h"
#include "core/lab/commands/samples.h"
#include "core/lab/commands/watching.h"
#include "ui/render/report_painter.h"

#include <thread>

namespace nightscore::cli {
namespace {

class CasesType final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.choice("TYPE", type_, studyTypeKeys(), "The type of study");
        ageRules_.declare(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        const std::optional<StudyType> type = studyTypeNamed(type_);
        RETURN_IF_ERROR(changeOptions(open.store, open.found, Preferences::load().asScorer(),
                                      [&](ScoringOptions& options) {
                                          options.studyType = type.value_or(options.studyType);
                                          options.ageRules = ageRules_.chosen().value_or(options.ageRules);
                                      }));
        return deliver({}, QByteArray(infoOf(type.value_or(open.scoring.studyType)).key) + '\n');
    }

    QString id_, type_;
    AgeRuleOptions ageRules_;
};

class CasesWatch final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("DIR", folder_, "The folder, which is searched with those below it");
        arguments.flag("--once", once_, "Take what has finished copying by now, and end");
        arguments.option("--quiet", quietSeconds_, 0, 3600,
                         "Seconds for which a file must stay unchanged; 30 by default");
        arguments.option("--due", dueInDays_, 0, 365,
                         "Days until a new case is due, or 0 for no date; as in the window by default");
        model_.declare(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        ASSIGN_OR_RETURN(const Model model, model_.open());
        const Preferences preferences = Preferences::load();
        const Intake intake{.scorer = preferences.asScorer(),
                            .dueInDays = dueInDays_.value_or(preferences.dueInDays)};
        const std::chrono::seconds quiet =
            quietSeconds_ ? std::chrono::seconds(*quietSeconds_) : FolderWatch::usualQuiet;
        NnProcess nn;
        const Result<Stager> stager = Stager(nn, model, {model_.device});
        FolderWatch watch(folder_, databasePath, quiet);
        ASSIGN_OR_RETURN(const QStringList atOnce, watch.look());
        if (once_ && atOnce.isEmpty() && watch.waiting().isEmpty())
            return conclude({}, "Added or found again");
        for (;;) {
            std::this_thread::sleep_for(once_ ? quiet : std::max(quiet, std::chrono::seconds(1)));
            const auto tally = watch.look().and_then([&](const QStringList& ready) {
                return takeIn(store, watch, ready, intake, stager, consoleProgress());
            });
            if (once_) {
                for (const QString& file : watch.waiting())
                    warn({file + ": it is still being copied, or its header does not give its length, so it "
                                 "was left. `cases add` takes it as it is"});
                return tally.and_then(
                    [](const Tally& done) { return conclude(done, "Added or found again"); });
            }
            if (const Result<> backedUp = backUpDaily(store.database().path()); !backedUp)
                warn({backedUp.error().message});
            // A share that is away, or one bad file, does not end the watch.
            warn(tally ? tally->failures : QStringList{tally.error().message});
            if (tally && tally->done > 0)
                say(QString("Added or found again: %1").arg(tally->done));
        }
    }

    QString folder_;
    bool once_ = false;
    std::optional<int> quietSeconds_, dueInDays_;
    ModelOptions model_;
};

class CasesSample final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("--to", scorers_, "A scorer's name, as in their preferences; may be repeated");
        arguments.option("--scoring", scoring_, 1, INT32_MAX,
                         "The reference; the signed or else the current scoring by default");
        arguments.option("--first", first_, 1, INT32_MAX,
                         "Its first epoch; by default where the stages change most");
        arguments.option("--epochs", epochs_, 1, INT32_MAX, "Its length; 200 by default");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_, scoring_));
        const SampleRequest request{.scorers = scorers_,
                                    .first = first_ ? std::optional(Epoch{*first_ - 1}) : std::nullopt,
                                    .epochs = epochs_.value_or(usualSampleEpochs)};
        ASSIGN_OR_RETURN(const auto assigned,
                         assignSamples(open.store, scoring_ ? open.scoring : open.found.result, request));
        for (const ScoringInfo& sample : assigned)
            say(QString("Scoring %1 of case %2 is the sample of %3.")
                    .arg(sample.id)
                    .arg(open.found.id)
                    .arg(sample.author));
        return {};
    }

    QString id_;
    QStringList scorers_;
    std::optional<int> scoring_, first_, epochs_;
};

class CasesReliability final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("--scorer", scorer_, "Only this scorer's record");
        output_.declare(arguments, "A .pdf or .json file");
        arguments.flag("--json", output_.json, "Write JSON");
    }

    bool draws() const override { return output_.path.endsWith(".pdf", Qt::CaseInsensitive); }

    Result<> run() override {
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        ASSIGN_OR_RETURN(std::vector<AssignedSample> samples, listSamples(store));
        std::erase_if(samples, [this](const AssignedSample& one) {
            return !scorer_.isEmpty() && !isSameName(one.sample.scorer, scorer_);
        });
        if (draws()) {
            const Preferences preferences = Preferences::load();
            installLanguage(preferences.language);
            ASSIGN_OR_RETURN(const QByteArray pdf, reliabilityPdfOf(samples, preferences.letterhead));
            return deliver(output_.path, pdf);
        }
        Json json{{"quarters", Json::array()}, {"samples", Json::array()}};
        for (const FigureTable& record : reliabilityRecords(samples))
            for (const FigureGroup& quarter : record.rows) {
                Json& row =
                    json["quarters"].emplace_back(Json{{"scorer", record.title}, {"quarter", quarter.key}});
                for (const Figure& figure : quarter.figures)
                    row[figure.key.toStdString()] = figure.toJson();
            }
        for (const auto& [owner, info, sample, agreement] : samples)
            json["samples"].push_back(
                {{"case", owner.id},
                 {"scoring", info.id},
                 {"scorer", sample.scorer},
                 {"reference", sample.referenceScorer},
                 {"first_epoch", numberOf(sample.first)},
                 {"epochs", sample.reference.size()},
                 {"handed_in", sample.handedIn.toString(Qt::ISODate)},
                 {"stages_percent", agreement ? agreement->stages.percent() : std::nullopt},
                 {"by_type", sample.events.has_value()}});
        return deliver(output_.path, json, output_.json);
    }

    QString scorer_;
    OutputOptions output_;
};

} // namespace

CommandPointer casesTypeCommand() {
    return std::make_unique<CasesType>();
}

CommandPointer casesWatchCommand() {
    return std::make_unique<CasesWatch>();
}

CommandPointer casesSampleCommand() {
    return std::make_unique<CasesSample>();
}

CommandPointer casesReliabilityCommand() {
    return std::make_unique<CasesReliability>();
}

} // namespace nightscore::cli
