#include "app/cli/command.h"
#include "app/cli/options.h"

namespace nightscore::cli {
namespace {

class Evaluate final : public Command {
    void declare(Arguments& arguments) override {
        nights_.declare(arguments);
        model_.declare(arguments);
        arguments.flag("--crops", crops_, "Also stage random half hours by themselves");
        output_.declareWithJson(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const Model model, model_.open());
        NnProcess nn;
        nn.warmUp();
        ASSIGN_OR_RETURN(const Dataset dataset, nights_.load(model.input, false));
        const QStringList subjects = dataset.subjects();
        const auto seen = subjects.size() - withoutSubjects(subjects, model.subjects).size();
        if (seen > 0)
            warn({QString("The model was trained on %1 of these %2 subjects, so the scores flatter it.")
                      .arg(seen)
                      .arg(subjects.size())});
        Evaluation evaluation;
        RETURN_IF_ERROR(
            evaluation.add({nn, model, {model_.device}}, dataset, subjects, crops_, consoleProgress()));
        Json facts = evaluation.toJson();
        facts.update(
            {{"head", model.head}, {"subjects", subjects.size()}, {"subjects_seen_in_training", seen}});
        return deliver(output_.path, facts, output_.json);
    }

    NightsOptions nights_;
    ModelOptions model_;
    bool crops_ = false;
    OutputOptions output_;
};

} // namespace

CommandPointer evaluateCommand() {
    return std::make_unique<Evaluate>();
}

} // namespace nightscore::cli
