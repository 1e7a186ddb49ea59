#include "app/cli/command.h"
#include "core/night/recording/edf_writer.h"
#include "core/night/recording/synthetic.h"

namespace nightscore::cli {
namespace {

class Demo final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("-o,--output", path_, "The EDF+ file to write");
        arguments.option("--epochs", epochs_, 1, 2880, "Its length; 840 by default. Naps have their own");
        arguments.choice("--type", type_, syntheticStudyKeys(), "The kind of study; psg by default");
    }

    Result<> run() override {
        const auto theCase = SyntheticStudy(syntheticStudyKeys().indexOf(type_));
        return writeSyntheticStudy(path_, theCase, epochs_.value_or(840), consoleProgress());
    }

    QString path_;
    QString type_ = "psg";
    std::optional<int> epochs_;
};

} // namespace

CommandPointer demoCommand() {
    return std::make_unique<Demo>();
}

} // namespace nightscore::cli
