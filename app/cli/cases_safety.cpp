// The commands that back up, check, restore and erase.

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/propagate.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/schema.h"
#include "core/lab/commands/admission.h"

namespace nightscore::cli {

namespace {

class CasesBackup final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("FILE", target_, "Where to write it; by default among the rotating backups");
        arguments.option("-o,--output", target_, "The same as FILE");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const QString path,
                         target_.isEmpty() ? backUp(databasePath) : backUpTo(databasePath, target_));
        return deliver({}, path.toUtf8() + '\n');
    }

    QString target_;
};

class CasesRestore final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("BACKUP", backup_, "A backup; the newest rotating one by default");
    }

    Result<> run() override {
        const QString backup = backup_.isEmpty() ? backupsOf(databasePath).value(0) : backup_;
        if (backup.isEmpty())
            return failIn(databasePath, "it has no backup");
        ASSIGN_OR_RETURN(const QString kept, restoreBackup(databasePath, backup));
        say("Restored " + backup + (kept.isEmpty() ? "" : ". What it replaced is kept as " + kept));
        if (const QString lost = warningOfRestore(databasePath, kept); !lost.isEmpty())
            warn({lost});
        return {};
    }

    QString backup_;
};

class CasesCheck final : public Command {
    void declare(Arguments& /*arguments*/) override {}

    Result<> run() override {
        ASSIGN_OR_RETURN(const Database database,
                         Database::open(databasePath, Database::accessFor(databasePath)));
        RETURN_IF_ERROR(database.isServer() ? accountOn(database).map([](const Account&) {})
                                            : schemaVersionOf(database).map([](std::int64_t) {}));
        RETURN_IF_ERROR(checkIntegrity(database));
        return deliver({}, QByteArray("ok\n"));
    }
};

class CasesDelete final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_,
                           "A case. Its recording is not touched, unless it is the copy that came in a pack");
        arguments.flag("--force", signedToo_, "Erase it although it has a signed report");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        if (open.found.result.isSigned() && !signedToo_)
            say("A case with a signed report is erased only with --force.");
        ASSIGN_OR_RETURN(
            const QStringList backups,
            eraseCase(open.store, open.found.key, signedToo_ ? Erasure::signedToo : Erasure::unlessSigned));
        if (open.store.database().isServer())
            say("Erased. The server's own backups still hold it.");
        else
            say(backups.isEmpty() ? "Erased. No rotating backup holds it."
                                  : "Erased. These backups still hold it:\n" + backups.join('\n'));
        return {};
    }

    QString id_;
    bool signedToo_ = false;
};

} // namespace

CommandPointer casesBackupCommand() {
    return std::make_unique<CasesBackup>();
}

CommandPointer casesRestoreCommand() {
    return std::make_unique<CasesRestore>();
}

CommandPointer casesCheckCommand() {
    return std::make_unique<CasesCheck>();
}

CommandPointer casesDeleteCommand() {
    return std::make_unique<CasesDelete>();
}

} // namespace nightscore::cli
