// The commands that read and add cases.

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/desk/preferences.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/many_cases.h"
#include "core/lab/commands/related.h"
#include "core/lab/commands/reports.h"
#include "core/lab/commands/worklist.h"
#include "core/night/exchange/exchange.h"

namespace nightscore::cli {

namespace {

Json jsonOf(const ScoringInfo& info) {
    return {{"scoring", info.id},
            {"scorer", info.author},
            {"source", info.source},
            {"model", info.model},
            {"status", keyOf(info.status())},
            {"revision", info.revision},
            {"signed_by", info.signedBy},
            {"reason", info.reason},
            {"physician", info.physician},
            {"sample", info.isSample},
            {"issued", info.isIssued},
            {"returned_by", info.returnedBy},
            {"return_note", info.returnNote}};
}

class CasesList final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("--search", search_, "Only cases that hold each of these words");
        arguments.choice("--type", type_, studyTypeKeys(), "Only studies of this type");
        arguments.choice("--status", status_, {workStatusKeys.begin(), workStatusKeys.end()},
                         "Only those with this work_status");
        arguments.option("--with", filter_.holder, "Only those that this person has");
        arguments.flag("--overdue", filter_.isOverdueOnly, "Only those past their due date");
        arguments.flag("--index", withIndex_, "Also work out each one's main index");
        output_.declareWithJson(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        ASSIGN_OR_RETURN(const auto items, readWorklist(store, QDate::currentDate()));
        Json list = Json::array();
        filter_.words = search_.split(' ', Qt::SkipEmptyParts);
        filter_.type = studyTypeNamed(type_);
        if (!status_.isEmpty())
            filter_.statuses = {
                WorkStatus(std::ranges::find(workStatusKeys, status_) - workStatusKeys.begin())};
        for (const WorkItem& item : items) {
            const Case& one = item.owner;
            if (!filter_.passes(item))
                continue;
            Json facts = jsonOf(one.result);
            facts.update({{"id", one.id},
                          {"recording", one.path},
                          {"patient_id", one.patient.id},
                          {"patient_name", one.patient.name},
                          {"date", one.knownStart().date.toString(Qt::ISODate)},
                          {"epochs", one.epochs},
                          {"notes", one.notes},
                          {"patient", one.patientNumber},
                          {"current_scoring", one.current.id},
                          {"study_type", infoOf(one.studyType()).key},
                          {"work_status", workStatusKeys[std::size_t(item.status)]},
                          {"with", item.holder},
                          {"due", item.due.toString(Qt::ISODate)},
                          {"overdue", item.isOverdue},
                          {"days", item.days},
                          {"reported_with", item.reportedWith},
                          {"returned_by", one.current.returnedBy},
                          {"return_note", one.current.returnNote},
                          {"check_patient", one.mayBeAnotherPatient},
                          {"open_by", item.openBy}});
            if (withIndex_) {
                ASSIGN_OR_RETURN(const Report result, outlineReportOf(store, one));
                facts.update({{"main_index", result.headline()},
                              {"standing", standingKeyOf(one, result)},
                              {"figures_of", keyOf(result.leadingPart)},
                              {"open_points", result.isDraft() ? Json() : Json(result.concerns().size())}});
            }
            ASSIGN_OR_RETURN(const auto scorings, store.scorings().scoringsOf(one.key));
            for (const ScoringInfo& info : scorings)
                facts["scorings"].push_back(jsonOf(info));
            list.push_back(facts);
        }
        return deliver(output_.path, list, output_.json);
    }

    QString search_, type_, status_;
    WorkFilter filter_;
    bool withIndex_ = false;
    OutputOptions output_;
};

class CasesExport final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        version_.declare(arguments);
        export_.declare(arguments);
    }

    bool draws() const override { return export_.draws(); }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, version_.open(databasePath, id_));
        ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(open.store, open.found, open.scoring));
        return export_.write(stored.document(open.found));
    }

    QString id_;
    VersionOptions version_;
    ExportOptions export_;
};

class CasesAdd final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("PATHS", paths_,
                           "Recordings, or folders of them. A moved recording is found again");
        arguments.flag("--same-case", sameCase_,
                       "Join a recording to the case that it resembles: one whose header names another "
                       "patient or date, or whose file has grown");
        arguments.flag("--new-case", newCase_, "Make such a recording a case of its own");
        arguments.flag("--json", json_, "Write JSON");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        if (sameCase_ && newCase_)
            return fail("--same-case and --new-case exclude each other", Error::Kind::usage);
        AdmissionRequest request{.scorer = Preferences::load().asScorer()};
        if (sameCase_ || newCase_)
            request.decision = sameCase_ ? CaseDecision::sameCase : CaseDecision::newCase;
        ASSIGN_OR_RETURN(
            const Tally tally,
            addCases(store, paths_, request, "Decide with --same-case or --new-case.", consoleProgress()));
        if (json_)
            RETURN_IF_ERROR(deliver({}, Json{{"added", tally.done}, {"failures", tally.failures}}, true));
        return conclude(tally, "Added or found again");
    }

    QStringList paths_;
    bool sameCase_ = false;
    bool newCase_ = false;
    bool json_ = false;
};

class CasesImport final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("SCORING", file_,
                           "A scoring in any format. It becomes the case's current one, and the others are "
                           "kept. Events alone are merged into the current one");
        arguments.option("--author", author_, "Who scored it");
        arguments.flag("--add", add_, "Keep the scoring's own events of the families that the file has");
        import_.declareWithForce(arguments);
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_));
        const Case& owner = open.found;
        ASSIGN_OR_RETURN(const ScoringDocument document,
                         import_.read(file_, NightFrame{owner.start, owner.epochs, owner.patient}));
        Scorer scorer = Preferences::load().asScorer();
        if (!author_.isEmpty())
            scorer.name = author_;
        ASSIGN_OR_RETURN(const ScoringContent before, open.store.scorings().load(owner.current));
        ASSIGN_OR_RETURN(const ScoringInfo holder,
                         importIntoCase(open.store, owner, document, QFileInfo(file_).fileName(), scorer,
                                        add_ ? OwnEvents::keep : OwnEvents::replace));
        if (const std::int64_t replaced = eventsReplacedBy(before.scoring, document); replaced > 0 && !add_)
            warn({QString("The file's events took the place of %1 scored ones of the same families. Undo in "
                          "the window brings those back, and --add keeps them.")
                      .arg(replaced)});
        say(QString(holder.id == owner.current.id ? "Merged into scoring %1 of case %2."
                                                  : "Imported as scoring %1 of case %2.")
                .arg(holder.id)
                .arg(owner.id));
        return {};
    }

    QString id_, file_;
    QString author_;
    bool add_ = false;
    ImportOptions import_;
};

class CasesTable final : public Command {
    void declare(Arguments& arguments) override {
        arguments.option("IDS", ids_, "The cases; all by default");
        arguments.flag("--anonymous", anonymous_, "Leave out patient details and dates");
        output_.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_ERROR(output_.checkIsTable());
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        if (ids_.isEmpty())
            RETURN_IF_ERROR(store.logExport());
        ASSIGN_OR_RETURN(std::vector<Case> cases, ids_.isEmpty() ? store.list() : std::vector<Case>());
        for (const QString& id : ids_) {
            ASSIGN_OR_RETURN(cases.emplace_back(), findCase(store, id));
            RETURN_IF_ERROR(store.logExport(cases.back().id));
        }
        ASSIGN_OR_RETURN(const QByteArray table, parameterTable(store, cases, anonymous_, consoleProgress()));
        return deliver(output_.path, table);
    }

    QStringList ids_;
    bool anonymous_ = false;
    OutputOptions output_;
};

} // namespace

CommandPointer casesListCommand() {
    return std::make_unique<CasesList>();
}

CommandPointer casesExportCommand() {
    return std::make_unique<CasesExport>();
}

CommandPointer casesAddCommand() {
    return std::make_unique<CasesAdd>();
}

CommandPointer casesImportCommand() {
    return std::make_unique<CasesImport>();
}

CommandPointer casesTableCommand() {
    return std::make_unique<CasesTable>();
}

} // namespace nightscore::cli
