#include "core/cohort/batch.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/propagate.h"

namespace nightscore::cli {

namespace {

class Batch final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("DIR", plan_.folder, "A folder of recordings; folders within it are searched too");
        arguments.required("-o,--output", plan_.outputFolder,
                           "The folder for the results. The same command resumes there");
        arguments.option("--jobs", jobs_, 1, 1024, "How many cores to use; all by default");
        arguments.option("--shard", shard_,
                         "I/N: do the I-th of N equal parts, and write summary.I-of-N.csv");
        arguments.option("--channel", plan_.leads,
                         "A lead to stage; may be repeated. By default the usable EEG leads");
        model_.declare(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(plan_.shard, Shard::parse(shard_));
        plan_.jobs = jobs_.value_or(threadCount());
        limitThreads(plan_.jobs);
        ASSIGN_OR_RETURN(const Model model, model_.open());
        NnProcess nn;
        nn.warmUp();
        ASSIGN_OR_RETURN(const Tally tally, runBatch(plan_, {nn, model, {model_.device}}, consoleProgress()));
        return conclude(tally, "Staged");
    }

    BatchPlan plan_;
    std::optional<int> jobs_;
    QString shard_ = "1/1";
    ModelOptions model_;
};

class Merge final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("OUT", folder_, "The output folder of all shards");
    }
    Result<> run() override { return mergeSummaries(folder_); }

    QString folder_;
};

} // namespace

CommandPointer batchCommand() {
    return std::make_unique<Batch>();
}

CommandPointer mergeCommand() {
    return std::make_unique<Merge>();
}

} // namespace nightscore::cli
