#include "core/night/joining/join.h"

#include "app/cli/command.h"

namespace nightscore::cli {
namespace {

class JoinCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", files_,
                           "Pieces of one night, a file for each channel, or an oximeter's table");
        arguments.required("-o,--output", output_,
                           "The one recording, as EDF+; a name that ends in .bdf gives 24 bits");
    }

    Result<> run() override { return joinRecordings(files_, output_, consoleProgress()).map(warn); }

    QStringList files_;
    QString output_;
};

} // namespace

CommandPointer joinCommand() {
    return std::make_unique<JoinCommand>();
}

} // namespace nightscore::cli
