#include "core/lab/cohort/batch.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/propagate.h"
#include "core/base/system/system.h"
#include "core/lab/cohort/cohort.h"
#include "ui/render/cohort_figures.h"

namespace nightscore::cli {

namespace {

class Batch final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("DIR", plan_.folder, "A folder of recordings; folders within it are searched too");
        arguments.required("-o,--output", plan_.outputFolder,
                           "The folder for the results. The same command resumes there");
        sharding_.declare(arguments);
        arguments.option("--channel", plan_.leads,
                         "A lead to stage; may be repeated. By default the usable EEG leads");
        model_.declare(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(plan_.shard, Shard::parse(sharding_.shard));
        plan_.jobs = sharding_.limitCores();
        ASSIGN_OR_RETURN(const Model model, model_.open());
        NnProcess nn;

        os::keepFreedMemory();
        ASSIGN_OR_RETURN(const Tally tally, runBatch(plan_, {nn, model, {model_.device}}, consoleProgress()));
        return conclude(tally, "Staged");
    }

    BatchPlan plan_;
    ShardOptions sharding_;
    ModelOptions model_;
};

class Merge final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("OUT", folder_, "The output folder of all shards");
        arguments.flag("--pdf", withPdf_, "Also draw a cohort, as cohort.pdf");
    }

    bool draws() const override { return withPdf_; }

    Result<> run() override {
        if (!holdsCohortShards(folder_))
            return mergeSummaries(folder_);
        ASSIGN_OR_RETURN(const Tally tally, mergeCohort(folder_));
        if (withPdf_)
            RETURN_IF_ERROR(saveCohortPdfIn(folder_));
        return conclude(tally, "Analysed");
    }

    QString folder_;
    bool withPdf_ = false;
};

} // namespace

CommandPointer batchCommand() {
    return std::make_unique<Batch>();
}

CommandPointer mergeCommand() {
    return std::make_unique<Merge>();
}

} // namespace nightscore::cli
