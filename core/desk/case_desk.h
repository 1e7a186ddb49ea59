#pragma once

#include "core/base/common/tally.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/packing.h"
#include "core/lab/commands/records.h"
#include "core/lab/commands/samples.h"
#include "core/lab/commands/worklist.h"
#include "core/night/report/report.h"
#include "core/staging/training/adapt.h"

#include <QObject>

namespace nightscore {

class Workspace;

/// The commands on cases as a view asks for them: none waits, and each answers on the interface thread for as
/// long as `receiver` lives. Those with no answer tell the user through the workspace.
class CaseDesk {
public:
    template <class Value>
    using Answer = std::function<void(Result<Value>)>;

    explicit CaseDesk(Workspace& workspace) : workspace_(workspace) {}

    void list(QObject* receiver, Answer<std::vector<Case>> done) const;
    void worklist(QObject* receiver, Answer<std::vector<WorkItem>> done) const;
    void samples(QObject* receiver, Answer<std::vector<AssignedSample>> done) const;
    void assignSamples(QObject* receiver, const ScoringInfo& reference, const SampleRequest& request,
                       Answer<std::vector<ScoringInfo>> done) const;
    void recent(QObject* receiver, std::int64_t count, Answer<std::vector<Case>> done) const;
    void scoringsOf(QObject* receiver, const Case& owner, Answer<std::vector<ScoringInfo>> done) const;
    void scoringsToCompare(QObject* receiver, const Case& owner,
                           Answer<std::vector<StoredScoring>> done) const;
    void recordContextOf(QObject* receiver, const Case& owner, Answer<RecordContext> done) const;

    void setNotes(const Case& owner, const QString& notes) const;
    void editRecord(const Case& owner, const RecordEntries& entries,
                    PatientChange meaning = PatientChange::unstated) const;
    void changePatient(const Case& owner, const std::optional<CaseKey>& other) const;
    /// Recordings, or folders of them.
    void add(const QStringList& paths) const;
    void stage(const std::vector<Case>& cases) const;
    void erase(const Case& owner, Erasure erasure) const;
    void backUp() const;
    void pack(const Case& owner, const QString& path, const PackChoices& choices) const;
    void unpack(const QString& path) const;
    void adapt(const QString& modelPath, Answer<Adaptation> done) const;
    struct Headline {
        QString text;
        double shareDone = 0;
    };
    /// For a job: gives each case's main index, with its standing. Empty where it has none.
    std::function<Result<std::vector<Headline>>(const Progress&)>
    headlineReader(const std::vector<Case>& cases) const;
    /// For a job: gives the reports of all the studies of the case's patient, by date.
    std::function<Result<std::vector<Report>>(const Progress&)>
    patientsReportsReader(const Case& owner) const;
    /// For a job: refuses where blind scoring, or a sample that the user has yet to hand in, hides one of the
    /// results.
    std::function<Result<>(const Progress&)> sightChecker(const std::vector<Case>& cases) const;
    /// For a job: gives the table of parameters.
    std::function<Result<QByteArray>(const Progress&)> tableMaker(const std::vector<Case>& cases,
                                                                  bool anonymous) const;

private:
    void workOnMany(const QString& title,
                    std::function<Result<Tally>(const CaseStore&, const Progress&)> work) const;
    void keepRecord(std::function<Result<Case>(const CaseStore&)> change) const;

    Workspace& workspace_;
};

} // namespace nightscore
