// The commands that take a case from one version to the next.

#include "app/cli/case_commands.h"
#include "app/cli/console.h"
#include "core/desk/preferences.h"
#include "core/lab/commands/life.h"

namespace nightscore::cli {

namespace {

Result<> tellOfCurrent(const Case& owner, const Result<ScoringInfo>& current) {
    return current.map([&](const ScoringInfo& info) {
        say(QString("Case %1 goes on as scoring %2.").arg(owner.id).arg(info.id));
    });
}

class CasesReview final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("--name", name_, "The physician, whose changes they then are");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        return tellOfCurrent(open.found, beginReview(open.store, open.found.key, name_));
    }

    QString id_, name_;
};

class CasesReturn final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("--note", note_, "What the scorer should look at");
        arguments.option("--name", name_, "The physician; the name in the preferences by default");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        return tellOfCurrent(open.found,
                             returnToScorer(open.store, open.found.key,
                                            name_.isEmpty() ? Preferences::load().scorer : name_, note_));
    }

    QString id_, note_, name_;
};

class CasesAdopt final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.option("--scoring", scoring_, 1, INT32_MAX,
                         "The scoring. The result's own sets an open amendment aside");
    }

    Result<> run() override {
        if (!scoring_)
            return fail("--scoring is required", Error::Kind::usage);
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_, scoring_));
        return tellOfCurrent(open.found, adoptScoring(open.store, open.scoring));
    }

    QString id_;
    std::optional<int> scoring_;
};

class CasesNaps final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, "The case whose report holds the test");
        arguments.option("OTHERS", others_, "The patient's other cases whose naps belong to it");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        if (!infoOf(open.scoring.studyType).hasNaps())
            return fail("Only an MSLT or an MWT has naps.");
        std::set<QString> keys;
        for (const QString& id : others_) {
            ASSIGN_OR_RETURN(const Case other, findCase(open.store, id));
            if (other.patientNumber != open.found.patientNumber)
                return fail(QString("Case %1 is of another patient. If that is wrong, join it with `cases "
                                    "record %1 --patient-of %2`.")
                                .arg(other.id)
                                .arg(open.found.id));
            keys.insert(other.key.uid);
        }
        keys.erase(open.found.key.uid);
        RETURN_IF_ERROR(changeOptions(open.store, open.found, Preferences::load().asScorer(),
                                      [&](ScoringOptions& options) { options.testRecordings = keys; }));
        say(QString("Recordings in the test: %1.").arg(keys.size() + 1));
        return {};
    }

    QString id_;
    QStringList others_;
};

} // namespace

CommandPointer casesReviewCommand() {
    return std::make_unique<CasesReview>();
}

CommandPointer casesReturnCommand() {
    return std::make_unique<CasesReturn>();
}

CommandPointer casesAdoptCommand() {
    return std::make_unique<CasesAdopt>();
}

CommandPointer casesNapsCommand() {
    return std::make_unique<CasesNaps>();
}

} // namespace nightscore::cli
