#include "core/staging/training/adapt.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/lab/commands/many_cases.h"

namespace nightscore::cli {

namespace {

class Adapt final : public Command {
    void declare(Arguments& arguments) override {
        nights_.declare(arguments);
        model_.declare(arguments);
        output_.declare(arguments, "The model file to write");
        arguments.flag("--json", output_.json, "Write JSON");
    }

    Result<> run() override {
        if (output_.path.isEmpty())
            return fail("adapt needs -o for the new model file", Error::Kind::usage);
        ASSIGN_OR_RETURN(const Model base, model_.openOwn());
        if (isSameFile(base.path, output_.path))
            return failIn(output_.path, "the output would replace the model that it starts from");
        ASSIGN_OR_RETURN(nights_.dataset.import, nights_.import.settings());
        ASSIGN_OR_RETURN(nights_.dataset.companions, nights_.chosenSignals.companions());
        ASSIGN_OR_RETURN(const auto sources, findSources());
        NnProcess nn;
        ASSIGN_OR_RETURN(const Adaptation adaptation,
                         adaptModel(nn, base, sources, nights_.dataset, model_.device, consoleProgress()));
        RETURN_IF_ERROR(saveAdapted(output_.path, adaptation));
        say(adaptation.summary());
        return deliver({}, adaptation.toJson(), output_.json);
    }

    Result<std::vector<NightSource>> findSources() const {
        if (!nights_.folder.isEmpty())
            return findNights(nights_.folder, nights_.subjects, consoleProgress());
        ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(databasePath));
        return reviewedNights(store, consoleProgress());
    }

    NightsOptions nights_;
    ModelOptions model_;
    OutputOptions output_;
};

} // namespace

CommandPointer adaptCommand() {
    return std::make_unique<Adapt>();
}

} // namespace nightscore::cli
