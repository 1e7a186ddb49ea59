#pragma once

#include "core/lab/commands/admission.h"
#include "core/lab/commands/saving.h"
#include "core/lab/commands/signing.h"
#include "tests/support/server.h"

namespace nightscore::test {

/// A new database with one case in it.
struct Lab {
    QString path;
    std::shared_ptr<const Recording> recording;
    CaseStore store;
    Case added;

    static Result<Lab> with(const QString& night = syntheticNight());
    /// Where the next edit of the case's current scoring goes.
    Result<SavePoint> savePoint() const;
};

/// An error where there is a question, with its question.
Result<Case> admit(const CaseStore& store, const QString& night,
                   CaseDecision decision = CaseDecision::undecided);
Result<SavePoint> savePointOf(const CaseStore& store, const CaseKey& key);
Result<Saved> labelAt(const CaseStore& store, SavePoint& point, std::int64_t epoch, Stage stage);
/// Revision N labels epoch N, round and round the night, with a stage that follows from N.
Result<> commitNext(const CaseStore& store, ScoringContent& stored);
/// Over any concern, with the report's JSON standing in for its PDF.
SigningRequest signingBy(const QString& name, SignerRole role = SignerRole::scorer);

/// A short recording whose samples are its own for each `seed`. A longer one begins as a shorter one does.
QString noiseNight(unsigned seed, const Patient& patient = {}, int seconds = 300,
                   QDate date = QDate(2020, 1, 2));

struct Run {
    int code;
    QByteArray out;
    QString err;

    Json json() const { return Json::parse(out.toStdString(), nullptr, false); }
};
Run cli(const QStringList& arguments);
/// As Poppler reads it, with each run of spaces as one and a form feed after each page.
QString pdfText(const QString& path);

} // namespace nightscore::test
