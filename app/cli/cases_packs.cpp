// The commands that hand a case over.

#include "app/cli/case_commands.h"
#include "app/cli/console.h"
#include "core/lab/commands/packing.h"
#include "core/lab/packs/pack_file.h"

namespace nightscore::cli {
namespace {

class CasesPack final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("-o,--output", path_, QString("The file to write, such as case") + packExtension);
        arguments.flag("--no-recording", withoutRecording_,
                       "Leave out the recording, for a colleague who has it");
        arguments.flag("--anonymous", anonymous_,
                       "Leave out patient details, dates, free text, histories and signatures");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        ASSIGN_OR_RETURN(const QStringList warnings,
                         packCase(open.store, open.found.key, path_,
                                  {.withRecording = !withoutRecording_, .isAnonymous = anonymous_},
                                  consoleProgress())
                             .map_error([&](Error error) {
                                 if (error.file == open.found.path)
                                     error.message += ". --no-recording packs the case without it";
                                 return error;
                             }));
        warn(warnings);
        return {};
    }

    QString id_, path_;
    bool withoutRecording_ = false;
    bool anonymous_ = false;
};

class CasesUnpack final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", path_, "A pack");
        arguments.option("--recordings", folder_, "Where its recording goes; beside the database by default");
        arguments.flag("--json", json_, "Write JSON");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        ASSIGN_OR_RETURN(const Unpacked unpacked, unpackCase(store, path_, folder_, consoleProgress()));
        say((QStringList{unpacked.summary()} + unpacked.notes).join('\n'));
        if (unpacked.secondOpinion)
            say(QString("To adopt it: cases adopt %1 --scoring %2")
                    .arg(unpacked.owner.id)
                    .arg(unpacked.secondOpinion->id));
        if (!json_)
            return {};
        return deliver(
            {},
            Json{{"case", unpacked.owner.id},
                 {"new_case", unpacked.isNewCase},
                 {"recording", unpacked.owner.path},
                 {"scorings_added", unpacked.scoringsAdded},
                 {"signatures_added", unpacked.signaturesAdded},
                 {"second_opinion", unpacked.secondOpinion ? Json(unpacked.secondOpinion->id) : Json()},
                 {"notes", unpacked.notes}},
            true);
    }

    QString path_, folder_;
    bool json_ = false;
};

} // namespace

CommandPointer casesPackCommand() {
    return std::make_unique<CasesPack>();
}

CommandPointer casesUnpackCommand() {
    return std::make_unique<CasesUnpack>();
}

} // namespace nightscore::cli
