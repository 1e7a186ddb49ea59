#pragma once

#include "core/desk/blind_view.h"
#include "core/desk/learning_proposal.h"
#include "core/desk/preferences.h"
#include "core/desk/review_keys.h"
#include "core/desk/scoring_saver.h"
#include "core/desk/scoring_versions.h"
#include "core/desk/signing_desk.h"
#include "core/desk/study_setup.h"
#include "core/desk/walk.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/records.h"
#include "core/night/report/monitoring.h"
#include "core/night/scoring/links.h"
#include "core/night/scoring/naps.h"
#include "core/night/scoring/review_queue.h"

namespace nightscore {

/// The open night: its scoring, the cursor and undo. Every change of the scoring is an Edit. All that it
/// gives is as the user may see it, so a view has nothing to hide in blind scoring.
class Study : public QObject {
    Q_OBJECT

public:
    Study(StoreThread& store, Messages& messages, const Preferences& preferences,
          std::shared_ptr<const Recording> recording, Case opened, StoredScoring stored, CaseAccess access);

    ScoringSaver& saver() { return saver_; }
    const ScoringSaver& saver() const { return saver_; }
    LearningProposal& learning() { return learning_; }
    ReviewKeys& keys() { return keys_; }
    StudySetup& setup() { return setup_; }
    SigningDesk& signing() { return signing_; }
    ScoringVersions versions() { return ScoringVersions(*this); }
    Messages& messages() const { return messages_; }
    const Preferences& preferences() const { return preferences_; }

    const std::shared_ptr<const Recording>& recording() const { return recording_; }
    const Case& openCase() const { return case_; }
    const StoredScoring& stored() const { return veil_ == Veil::none ? whole_ : veiled_; }
    const Scoring& scoring() const { return stored().scoring; }
    std::span<const LogEntry> history() const;
    /// With what it has learned; `stored()` has the model's own run. Null without one.
    const Staging* proposal() const { return isBlind() ? nullptr : learning_.unhidden(); }
    const Hypnogram& hypnogram() const { return hypnogram_; }
    const Events& events() const { return events_; }
    /// The recording's own, which may be a scorer's.
    std::span<const Annotation> annotations() const;
    /// What edits are made from. The build refuses it in a view.
    const StoredScoring& unhidden() const { return whole_; }

    /// By the user's choice, or in a reliability sample until it is handed in.
    bool isBlind() const { return preferences_.blind || isAtSample(); }
    Sight sight() const { return isBlind() && !whole_.info.isSigned() ? Sight::blind : Sight::withProposals; }
    Veil veil() const { return veil_; }
    const std::optional<ReliabilitySample>& sample() const { return whole_.scoring.options.sample; }
    bool isHandedIn() const { return sample() && sample()->handedIn.isValid(); }
    bool isAtSample() const { return sample() && !isHandedIn(); }
    /// Whether nobody has begun, and the user may see another's scoring of the night.
    bool invitesImport() const {
        return whole_.info.status() < CaseStatus::inReview && !isBlind() && !sample() && !isLooking();
    }

    const StudyTypeInfo& type() const { return infoOf(whole_.scoring.options.studyType); }
    std::optional<int> age() const { return age_; }
    bool isByChildRules() const { return usesChildRules(scoring().options.ageRules, age_); }
    DetectionSettings limits() const { return DetectionSettings::of(scoring().options.limits); }
    /// Those of this recording. Empty for another type of study, like `monitoring`.
    const std::vector<Nap>& naps() const { return naps_; }
    const Monitoring& monitoring() const { return monitoring_; }
    const Links& links() const { return links_; }
    /// Whether it overlaps another of its family, and so counts once with it.
    bool isMarkedTwice(EventId id) const { return markedTwice_.contains(id); }
    const ReviewQueue& queue() const { return queue_; }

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
    /// Moves to the walk's next stop, and gives its text as a hint.
    void walk(bool forwards);

    /// Whether another window has the case, or the case goes on in another scoring. Looking changes nothing.
    bool isLooking() const { return !sample() && (saver_.rival() || whole_.info.id != case_.current.id); }
    /// Whether the physician can sign what is on screen.
    bool awaitsPhysician() const;
    bool isLocked() const { return !whyLocked().isEmpty(); }
    /// Where this or an edit gives false, the user has been told why.
    bool checkIsOpen();
    bool apply(const Edit& edit) { return applyAs(authorOfEdits(whole_.info, preferences_.scorer), edit); }
    bool applyAs(const QString& author, const Edit& edit);
    /// For a view: `make` gets the scoring with what blind scoring hides.
    bool edit(const std::function<Edit(const Scoring&)>& make) { return apply(make(whole_.scoring)); }
    void changeOptions(const std::function<void(ScoringOptions&)>& change);
    /// Adds it if its id is 0, unless that would mark an event of its family again. Either ends up selected.
    void putEvent(const Event& event);
    void undo() { applyAndShow(undoHistory_.nextUndo()); }
    void redo() { applyAndShow(undoHistory_.nextRedo()); }

    /// These four are no edits. A new run stands for the open epochs, and labels stay as they are.
    void propose(std::shared_ptr<const Staging> staging);
    void keepLearned(Hypnogram learned);
    void setInterpretation(const QString& text);
    /// After the case's record has been edited.
    void takeRecord(const Case& edited);
    /// Opens another scoring of the recording.
    void adopt(Case owner, StoredScoring stored);
    /// After the preferences have changed.
    void refresh();

    /// While the recording is followed. The proposal is then the live run, which is not stored and does not
    /// learn.
    bool isGrowing() const { return isGrowing_; }
    /// Takes the recording as it is now, with a run of its length or none. A cursor at the end stays at the
    /// end.
    void grow(std::shared_ptr<const Recording> recording, std::shared_ptr<const Staging> live);
    void stopGrowing();
    bool isAtEnd() const { return anchor_ == cursor_ && cursor_ + 1 >= hypnogram_.endEpoch(); }

signals:
    void scoringChanged();
    /// The cursor or a selection.
    void cursorChanged();
    /// Whatever stays on screen by itself, and came from a model, must go.
    void wentBlind();

private:
    QString whyLocked() const;
    void applyAndShow(const std::optional<Edit>& edit);
    void place(Epoch cursor, Epoch anchor);
    void takeNewPlace(const Case& owner, const ScoringInfo& info);
    void takeCaseAsStored(const Case& now);
    void refreshStages();

    Messages& messages_;
    const Preferences& preferences_;
    std::shared_ptr<const Recording> recording_;
    Case case_;
    std::optional<int> age_;
    StoredScoring whole_;
    UndoHistory undoHistory_;

    Veil veil_ = Veil::none;
    bool wasLooking_ = false;
    bool isGrowing_ = false;
    /// These follow from what is seen.
    StoredScoring veiled_;
    Hypnogram hypnogram_;
    Events events_;
    Links links_;
    std::vector<Nap> naps_;
    Monitoring monitoring_;
    std::set<EventId> markedTwice_;
    ReviewQueue queue_;

    Epoch cursor_;
    Epoch anchor_;
    EventId selectedEvent_ = 0;
    Walk walk_;

    ScoringSaver saver_;
    LearningProposal learning_{*this};
    ReviewKeys keys_{*this};
    StudySetup setup_{*this};
    SigningDesk signing_{*this};
};

} // namespace nightscore
