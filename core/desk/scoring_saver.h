#pragma once

#include "core/desk/messages.h"
#include "core/desk/store_thread.h"
#include "core/lab/commands/saving.h"
#include "core/night/recording/recording.h"

#include <QTimer>

namespace nightscore {

/// How a window comes to a case.
struct CaseAccess {
    bool isReadOnly = false;
    Claimant window;
    /// Who works on it in another window.
    std::optional<QString> rival;
    bool isPhysician = true;
};

/// Keeps the open scoring stored, whatever other programs do to the database.
class ScoringSaver : public QObject {
    Q_OBJECT

public:
    ScoringSaver(StoreThread& store, Messages& messages, CaseAccess access);
    ~ScoringSaver() override;

    /// From now on, this is what is kept.
    void begin(const Case& owner, const ScoringContent& content);

    void saveEdit(const LogEntry& entry);
    void saveRun(const QString& model, const QByteArray& run);
    void saveGrowth(std::shared_ptr<const Recording> recording);
    void saveInterpretation(const QString& text);
    /// These two wait a moment, so that paging and a run of keys do not cost a further write each.
    void saveLearnedSoon(Hypnogram learned);
    void savePositionSoon(Epoch position);
    /// For what the store has done by itself.
    void changeSavePoint(std::function<void(SavePoint&)> change);

    /// Behind all that is queued, `work` gets the store and the state that it then holds. It returns a Result
    /// for `done`.
    template <class Work, class Done>
    void askWhenSaved(QObject* receiver, Work work, Done done) {
        saveLearned();
        store_.ask(
            receiver,
            [point = point_, work = std::move(work)](const CaseStore& store) { return work(store, *point); },
            std::move(done));
    }

    const QString& databasePath() const { return store_.path(); }
    bool isReadOnly() const { return access_.isReadOnly; }
    bool isPhysician() const { return access_.isPhysician; }
    const Claimant& window() const { return access_.window; }
    const std::optional<QString>& rival() const { return access_.rival; }
    void noteTakeOver() { access_.rival.reset(); }
    /// Where this is false, the user has been told why.
    bool checkIsSaved();
    /// Whether an edit of the epoch's label has yet to reach the disk.
    bool isPending(Epoch epoch) const { return pending_.contains(epoch); }
    std::int64_t editCount() const { return editCount_; }

signals:
    void committed();
    /// The scoring had to be stored anew.
    void moved(const nightscore::Case& owner, const nightscore::ScoringInfo& info);
    /// Another program has erased the case or restored a backup, so that what is on screen is not stored.
    void dropped();
    /// Every few seconds: the case as the database has it. `rival` may have changed too.
    void caseRead(const nightscore::Case& now);

private:
    /// For a server: begins the outbox's sheet of this scoring, if need be, and gives what notes a delivery
    /// there.
    std::function<void()> useSheet();
    void hold(StoreThread::Ticket ticket, const std::function<Result<>(const Outbox&)>& write,
              const std::function<void()>& onKept = {});
    void endSheet();
    void saveLearned();
    void savePosition();
    void tellOfNewPlace(Saved saved, const Case& owner, const ScoringInfo& info);
    void lookAtStore();

    StoreThread& store_;
    Messages& messages_;
    CaseAccess access_;
    /// Only the store's thread looks inside.
    std::shared_ptr<SavePoint> point_;
    ScoringId scoringId_ = 0;
    /// The state that the outbox's sheet starts from, until it is written there.
    std::optional<SavePoint> sheetStart_;
    QString sheet_;

    std::multiset<Epoch> pending_;
    std::int64_t editCount_ = 0;
    std::optional<Hypnogram> unsavedLearned_;
    std::optional<Epoch> unsavedPosition_;
    bool hasToldOfDrop_ = false;
    QTimer soon_;
    QTimer watchTimer_;
};

} // namespace nightscore
