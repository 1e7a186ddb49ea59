#include "app/cli/command.h"
#include "core/base/common/table.h"
#include "core/night/privacy/anonymous_copy.h"

#include <QFileInfo>

namespace nightscore::cli {
namespace {

class AnonymiseCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", input_, "An EDF or BDF file, or a folder of them");
        arguments.required("-o,--output", output_,
                           "The copy or, for a folder, the folder for numbered copies. Which copy is whose "
                           "goes to standard output only");
    }

    Result<> run() override {
        if (!QFileInfo(input_).isDir()) {
            ASSIGN_OR_RETURN(const QStringList warnings,
                             writeAnonymousCopy(input_, output_, consoleProgress()));
            warn(warnings);
            return {};
        }
        ASSIGN_OR_RETURN(const AnonymousFolder folder,
                         writeAnonymousFolder(input_, output_, consoleProgress()));
        TableWriter pairs({"original", "copy"}, '\t');
        for (const AnonymousFolder::Pair& pair : folder.pairs)
            pairs.addRow({asTextCell(pair.original), asTextCell(pair.copy)});
        RETURN_IF_ERROR(deliver({}, pairs.bytes()));
        return conclude(folder.tally, "Copied");
    }

    QString input_;
    QString output_;
};

} // namespace

CommandPointer anonymiseCommand() {
    return std::make_unique<AnonymiseCommand>();
}

} // namespace nightscore::cli
