// The commands that complete a case's record, sign it and amend it.

#include "app/cli/case_commands.h"
#include "core/base/common/language.h"
#include "core/desk/preferences.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/records.h"
#include "core/lab/commands/signing.h"
#include "ui/render/report_painter.h"

namespace nightscore::cli {
namespace {

class CasesRecord final : public Command {
    void declare(Arguments& arguments) override {
        QStringList keys;
        for (const RecordField& field : recordFields())
            keys += field.key;
        arguments.required("ID", id_, caseHelp);
        arguments.option("--set", assignments_,
                         "FIELD=VALUE; may be repeated. The fields are " + keys.join(", "));
        arguments.option("--patient-of", other_, "Make it a study of the patient of this other case");
        arguments.flag("--own-patient", ownPatient_, "Part it from its patient's other studies");
        arguments.flag("--correction", isCorrection_,
                       "Change the name, ID, birth date or sex for all of the patient's studies");
        arguments.flag("--json", json_, "Write JSON");
    }

    Result<> run() override {
        if (ownPatient_ && !other_.isEmpty())
            return fail("--patient-of and --own-patient exclude each other", Error::Kind::usage);
        ASSIGN_OR_RETURN(const CaseStore store, openStore(databasePath));
        ASSIGN_OR_RETURN(Case theCase, findCase(store, id_));
        if (ownPatient_ || !other_.isEmpty() || !assignments_.isEmpty()) {
            ASSIGN_OR_RETURN(
                theCase, store.database().changeAndGive<Case>([&] { return change(store, theCase.key); }));
        }
        ASSIGN_OR_RETURN(const RecordContext context, recordContextOf(store, theCase.key));
        if (theCase.needsAmending())
            warn({caveatOn(theCase, theCase.result)});
        return deliver({}, factsOf(theCase, context), json_);
    }

    Result<Case> change(const CaseStore& store, const CaseKey& key) const {
        const QString author = Preferences::load().scorer;
        if (ownPatient_)
            RETURN_IF_ERROR(changePatient(store, key, {}, author));
        if (!other_.isEmpty()) {
            ASSIGN_OR_RETURN(const Case other, findCase(store, other_));
            RETURN_IF_ERROR(changePatient(store, key, other.key, author));
        }
        RecordEntries entries;
        for (const QString& assignment : assignments_) {
            if (!assignment.contains('='))
                return fail("--set takes FIELD=VALUE, not " + assignment, Error::Kind::usage);
            entries[assignment.section('=', 0, 0)] = assignment.section('=', 1);
        }
        return editRecord(store, key, entries, author,
                          isCorrection_ ? PatientChange::correction : PatientChange::unstated)
            .map_error([](Error error) {
                if (error.kind == Error::Kind::needsWhichPatient)
                    error.message += " Give --correction or --own-patient.";
                return error;
            });
    }

    static Json factsOf(const Case& theCase, const RecordContext& context) {
        const PatientRecord record = theCase.record();
        Json facts{{"case", theCase.id}, {"patient", theCase.patientNumber}, {"changes", Json::array()}};
        for (const RecordField& field : recordFields()) {
            const auto* measure = std::get_if<RecordField::Measure>(&field.place);
            facts[field.key] =
                measure != nullptr ? Json(record.details.*measure->value) : Json(field.textIn(record));
        }
        facts["bmi"] = record.details.bmi();
        for (const Case& one : context.studies)
            facts["studies"].push_back(one.id);
        for (const RecordChange& one : context.history)
            facts["changes"].push_back({{"field", one.field},
                                        {"before", one.before},
                                        {"after", one.after},
                                        {"author", one.author},
                                        {"made_at", one.madeAt.toString(Qt::ISODate)}});
        return facts;
    }

    QString id_, other_;
    QStringList assignments_;
    bool ownPatient_ = false;
    bool isCorrection_ = false;
    bool json_ = false;
};

class CasesSign final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("--name", name_, "Who signs. The system account is recorded beside it");
        arguments.choice("--role", role_, {"scorer", "physician"},
                         "The scorer, by default, or after them the physician");
        arguments.option("--interpretation", interpretation_,
                         "The physician's words, in place of those typed in the window");
        arguments.choice("--language", language_, {"en", "de", "zh_CN"},
                         "Of the frozen report; as in the window by default");
        arguments.option("--reason", reason_,
                         "Why it replaces a final report, where the scoring does not say so yet");
        arguments.flag("--force", force_, "Sign over what the checks find. The report prints it");
    }

    bool draws() const override { return true; }

    Result<> run() override {
        const Preferences preferences = Preferences::load();
        SigningRequest request{.role = role_ == "physician" ? SignerRole::physician : SignerRole::scorer,
                               .name = name_,
                               .acceptsAnyConcern = force_,
                               .reason = reason_,
                               .letterhead = preferences.letterhead,
                               .makePdf = pdfOf};
        if (!interpretation_.isEmpty() && request.role != SignerRole::physician)
            return fail("--interpretation goes with --role physician", Error::Kind::usage);
        if (!interpretation_.isEmpty())
            request.interpretation = interpretation_;
        installLanguage(language_.isEmpty() ? preferences.language : language_);

        ASSIGN_OR_RETURN(OpenCase open, openCase(databasePath, id_));
        if (request.role == SignerRole::physician)
            open.scoring = scoringForPhysician(open.found);
        RETURN_IF_ERROR(
            signScoring(open.store, open.scoring, request, consoleProgress()).map_error([](Error error) {
                if (error.kind == Error::Kind::misfit)
                    error.message += "\nSettle them, or sign over them with --force.";
                if (error.kind == Error::Kind::needsReason)
                    error.message += " Give it with --reason.";
                return error;
            }));
        ASSIGN_OR_RETURN(const StoredScoring stored, loadScoring(open.store, open.found, open.scoring));
        for (const Remark& concern : stored.signedReport->report.concerns())
            warn({"signed over: " + concern.text});
        say(QString("Signed scoring %1 of case %2.").arg(open.scoring.id).arg(open.found.id));
        return {};
    }

    QString id_, name_, role_, interpretation_, language_, reason_;
    bool force_ = false;
};

class CasesAmend final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("ID", id_, caseHelp);
        arguments.required("--reason", reason_, "Why; the new report prints it");
        arguments.option("--scoring", scoring_, 1, INT32_MAX,
                         "The one to go on from; the current one by default");
    }

    Result<> run() override {
        ASSIGN_OR_RETURN(const OpenCase open, openCase(databasePath, id_, scoring_));
        ASSIGN_OR_RETURN(const ScoringInfo amended,
                         amendScoring(open.store, open.scoring, reason_, Preferences::load().asScorer()));
        say(QString("Case %1 goes on as scoring %2.").arg(open.found.id).arg(amended.id));
        return {};
    }

    QString id_, reason_;
    std::optional<int> scoring_;
};

} // namespace

CommandPointer casesRecordCommand() {
    return std::make_unique<CasesRecord>();
}

CommandPointer casesSignCommand() {
    return std::make_unique<CasesSign>();
}

CommandPointer casesAmendCommand() {
    return std::make_unique<CasesAmend>();
}

} // namespace nightscore::cli
