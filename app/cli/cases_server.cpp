// The commands for a lab's server.

#include "app/cli/case_commands.h"
#include "app/cli/console.h"
#include "core/base/common/propagate.h"
#include "core/lab/cases/copying.h"

#include <QFileInfo>

namespace nightscore::cli {
namespace {

class CasesSetup final : public Command {
    void declare(Arguments& arguments) override {
        arguments.several("--reader", accounts_[LabRole::reader],
                          "Accounts that may look at cases and export them");
        arguments.several("--scorer", accounts_[LabRole::scorer],
                          "Accounts that may also score, and sign as the scorer");
        arguments.several("--physician", accounts_[LabRole::physician],
                          "Scorers that may also review, and sign as the physician");
        arguments.several("--administrator", accounts_[LabRole::administrator],
                          "Scorers that may also erase cases, read the log, and unpack others' signatures");
    }

    Result<> run() override {
        for (auto& [role, names] : accounts_)
            names = names.join(',').split(',', Qt::SkipEmptyParts);
        RETURN_IF_ERROR(setUpServer(databasePath, accounts_));
        say("The server is set up. A new account needs a password: in psql, type \\password NAME.");
        return {};
    }

    std::map<LabRole, QStringList> accounts_;
};

class CasesCopy final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("--to", target_, "A new file, or a server that is set up and holds no case");
    }

    Result<> run() override {
        if (!isServerAddress(databasePath) && !QFileInfo::exists(databasePath))
            return failIn(databasePath, "there is no such database");
        ASSIGN_OR_RETURN(const CaseStore source, openStore(databasePath));
        ASSIGN_OR_RETURN(const CaseStore target, CaseStore::open(target_));
        ASSIGN_OR_RETURN(const std::int64_t count, copyCases(source, target, consoleProgress()));
        say(QString("Cases copied: %1.").arg(count));
        if (target.database().isServer() && target.labFolder().path().isEmpty())
            warn({"No shared folder is set, so other computers find the recordings only under the same "
                  "paths."});
        return {};
    }

    QString target_;
};

class CasesLog final : public Command {
    void declare(Arguments& arguments) override { output_.declareWithJson(arguments); }

    Result<> run() override {
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        ASSIGN_OR_RETURN(const std::vector<LoggedAccess> log, store.accessLog());
        Json list = Json::array();
        for (const LoggedAccess& entry : log)
            list.push_back({{"at", entry.madeAt.toString(Qt::ISODate)},
                            {"account", entry.account},
                            {"action", entry.action},
                            {"id", entry.id == 0 ? Json() : Json(entry.id)}});
        return deliver(output_.path, list, output_.json);
    }

    OutputOptions output_;
};

} // namespace

CommandPointer casesSetupCommand() {
    return std::make_unique<CasesSetup>();
}

CommandPointer casesCopyCommand() {
    return std::make_unique<CasesCopy>();
}

CommandPointer casesLogCommand() {
    return std::make_unique<CasesLog>();
}

} // namespace nightscore::cli
