#pragma once

#include "core/base/jobs/job.h"
#include "core/desk/preferences.h"
#include "core/desk/store_thread.h"
#include "core/desk/walk.h"
#include "core/lab/commands/records.h"
#include "core/lab/commands/saving.h"
#include "core/lab/commands/signing.h"
#include "core/night/report/monitoring.h"
#include "core/night/scoring/links.h"
#include "core/night/scoring/naps.h"
#include "core/night/scoring/review_queue.h"
#include "core/staging/feedback/learner.h"

#include <QTimer>

#include <deque>

namespace nightscore {

/// The open night: its scoring, the cursor, and the way to the store. Every change of the scoring is an Edit.
class Study : public QObject {
    Q_OBJECT

public:
    Study(StoreThread& store, const Preferences& preferences, std::shared_ptr<const Recording> recording,
          Case opened, StoredScoring stored, bool isReadOnly);
    ~Study() override;

    const std::shared_ptr<const Recording>& recording() const { return recording_; }
    const Case& openCase() const { return case_; }
    const StoredScoring& stored() const { return stored_; }
    const Scoring& scoring() const { return stored_.scoring; }
    /// With what it has learned; `stored()` has the model's own run. Null without one, and in blind scoring.
    const Staging* proposal() const;
    /// These three are as the scorer sees them: blind scoring leaves out all that was proposed.
    const Hypnogram& hypnogram() const { return hypnogram_; }
    const Events& events() const { return events_; }
    /// As it would be signed or exported now.
    StoredScoring storedAsSeen() const;
    Sight sight() const {
        return isBlind() && !stored_.info.isSigned() ? Sight::blind : Sight::withProposals;
    }
    /// By the user's choice, or in a reliability sample until it is handed in.
    bool isBlind() const { return preferences_.blind || (sample() && !isHandedIn()); }
    /// In blind scoring, another person's scoring is neither shown nor changed.
    bool hidesScoring() const { return hidesScoring_; }
    const std::optional<ReliabilitySample>& sample() const { return scoring().options.sample; }
    bool isHandedIn() const { return sample() && sample()->handedIn.isValid(); }
    const StudyTypeInfo& type() const { return infoOf(scoring().options.studyType); }
    bool isByChildRules() const { return usesChildRules(scoring().options.ageRules, age_); }
    std::optional<int> age() const { return age_; }
    /// Those of this recording. Empty for another type of study, like `monitoring`.
    const std::vector<Nap>& naps() const { return naps_; }
    const Monitoring& monitoring() const { return monitoring_; }
    DetectionSettings limits() const;
    const Links& links() const { return links_; }
    /// Whether it overlaps another of its family, and so counts once with it.
    bool isMarkedTwice(EventId id) const { return markedTwice_.contains(id); }
    bool isLocked() const { return stored_.info.isSigned() || isReadOnly_ || hidesScoring_ || isHandedIn(); }
    const ReviewQueue& queue() const { return queue_; }
    /// Whether an edit of the epoch's label has yet to reach the disk.
    bool isPending(Epoch epoch) const { return pending_.contains(epoch); }

    Epoch cursor() const { return cursor_; }
    /// Clears the selected range.
    void moveTo(Epoch epoch);
    /// Moves the cursor, and selects from where it was when the selection began.
    void extendTo(Epoch epoch);
    /// The cursor's epoch, unless a range is selected.
    EpochRange selection() const;
    std::optional<Event> selectedEvent() const;
    /// 0 for none. `reveal` moves the cursor to the event.
    void selectEvent(EventId id, bool reveal = false);
    /// Selects the nearest event that `wanted` accepts, after or before the selected one or the cursor.
    bool stepToEvent(bool forwards, const std::function<bool(const Event&)>& wanted);

    void setWalk(Walk walk) { walk_ = std::move(walk); }
    /// Moves to the walk's next stop, and gives its text as a `hint`.
    void walk(bool forwards);

    /// Where one of these two is false, it says why in a `notice`.
    bool checkIsOpen();
    bool checkIsSaved();
    /// Refuses, with a `notice`, while the scoring is signed.
    bool apply(const Edit& edit);
    void acceptRest();
    /// Adds it if its id is 0, unless that would mark an event of its family again. Either ends up selected.
    void putEvent(const Event& event);

    /// In study_review.cpp. Going to the next doubt after an answer waits for that answer's lesson, and these
    /// keys wait their turn behind it. The first three act on the selection, and move on.
    void label(Stage stage);
    void accept();
    void acceptAndGoToDoubt();
    void goToNextDoubt();
    void undo();
    void redo();
    /// Steps through the epochs that followed the last lesson that changed any.
    void walkFollowed(bool forwards);
    /// Carries out the waiting keys now, by the queue as it is.
    void finishWaitingKeys();
    /// As one edit: the stages that a full pass has shown count as reviewed.
    void acceptSeen(const std::map<Epoch, Stage>& seen);

    /// In study_setup.cpp. A new type brings the marks that it needs, where the recording shows them.
    void setType(StudyType type);
    void readPapSettings();
    /// Ends the work on a reliability sample, and shows how it agrees with the reference.
    void handIn();
    Job& markingJob() { return marking_; }

    /// In study_learning.cpp. The learner is of the stored run; after an error the run stands as it is.
    void learnWith(Result<Learner> learner);
    /// Whether the proposal has yet to take in a label.
    bool isLearning() const;

    /// Lets a new run stand for the open epochs. Labels stay as they are.
    void propose(std::shared_ptr<const Staging> staging);
    void changeOptions(const std::function<void(ScoringOptions&)>& change);
    void setInterpretation(const QString& text);
    /// After the case's record has been edited.
    void takeRecord(const Case& edited);

    /// In study_scorings.cpp. Each of these ends by opening the scoring that it has found, made or signed.
    void openScoring(const ScoringInfo& which);
    void startScoring();
    void amend(const QString& reason);
    void restoreRevision(Revision revision);
    void keepConsensus(const Hypnogram& consensus);
    /// `document` is aligned to the night.
    void import(const ScoringDocument& document, const QString& fileName, OwnEvents own = OwnEvents::replace);
    void sign(SigningRequest request);
    /// After `dropped`: stores what is on screen as a new scoring.
    void storeAnew();
    Job& signingJob() { return signing_; }

    /// After the preferences have changed.
    void refresh();

signals:
    void scoringChanged();
    /// The cursor or a selection.
    void cursorChanged();
    void committed();
    /// The open epochs whose stage the last labels have changed, which may be none.
    void followed(const std::vector<nightscore::Epoch>& epochs);
    /// Another program has erased the case or restored a backup, so that what is on screen is not stored.
    void dropped();
    void recordingChanged(const QString& message);
    /// Something that the scorer must be told.
    void notice(const QString& text);
    /// Something that may be overlooked.
    void hint(const QString& text);

private:
    using Choice = std::function<Result<ScoringInfo>(const CaseStore&, const SavePoint&)>;

    void switchScoring(Choice choose);
    void adopt(StoredScoring stored);
    void tellOfNewPlace(Saved saved, const Case& owner, const ScoringInfo& info);
    void watch();
    void applyAndShow(const std::optional<Edit>& edit);
    void place(Epoch cursor, Epoch anchor);
    void savePosition();
    void refreshStages();
    /// For a scoring that has just been opened.
    void setUp();
    void proposeMarks(const QString& author);
    /// Unless the scorer has left the first epoch.
    void skipToFirstNap();
    void walkSampleDifferences();
    /// What a stage key does in a home test.
    void markTime(Stage stage);
    bool apply(const LogEntry& entry);

    enum class Next : std::uint8_t { epoch, doubt };
    void inTurn(std::function<void()> key);
    void answer(const Edit& edit, Next next);
    void goOnFromAnswer();
    void goToDoubt(std::optional<Epoch> doubt, Epoch otherwise);
    void tellOfFollowers(const std::vector<Epoch>& epochs);

    enum class Cause : std::uint8_t { labels, other };
    bool learns() const;
    void takeRun();
    void relearn(Cause cause);
    void takeLearned(Proposal learned);
    void saveLearned();

    StoreThread& store_;
    const Preferences& preferences_;
    std::shared_ptr<const Recording> recording_;
    Case case_;
    StoredScoring stored_;
    bool isReadOnly_;
    std::optional<int> age_;
    bool hidesScoring_ = false;
    /// Only the store's thread looks inside.
    std::shared_ptr<SavePoint> savePoint_;
    UndoHistory history_;
    Hypnogram hypnogram_;
    Events events_;
    Links links_;
    std::vector<Nap> naps_;
    Monitoring monitoring_;
    std::set<EventId> markedTwice_;
    ReviewQueue queue_;
    Walk walk_;
    /// The run as it is shown. Empty without one that fits the night.
    std::optional<Staging> shown_;
    /// Empty while it is being prepared.
    std::optional<Result<Learner>> learner_;
    /// The preference that the proposal was last made under.
    bool wasAskedToLearn_ = false;
    bool hasUnsavedLearned_ = false;
    std::set<Epoch> followers_;
    /// The answer whose lesson is awaited, and the keys that have come since.
    std::optional<Epoch> answered_;
    std::deque<std::function<void()>> waitingKeys_;
    std::multiset<Epoch> pending_;
    Epoch cursor_;
    Epoch anchor_;
    EventId selectedEvent_ = 0;
    /// Edits made while another scoring loads belong to this one.
    std::int64_t editCount_ = 0;
    bool hasToldOfDrop_ = false;
    bool hasToldOfRecording_ = false;
    QTimer positionTimer_;
    QTimer watchTimer_;
    QTimer learnedTimer_;
    Job learning_;
    Job watching_;
    Job signing_;
    Job marking_;
};

} // namespace nightscore
