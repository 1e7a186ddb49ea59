#pragma once

#include "core/desk/event_focus.h"
#include "core/desk/event_review.h"
#include "core/desk/pattern_overlay.h"
#include "core/lab/commands/preparing.h"
#include "core/night/report/night_signals.h"
#include "core/night/scoring/decisions.h"

namespace nightscore {

/// Proposing the open night's events, and deciding them.
class EventDesk : public QObject {
    Q_OBJECT

public:
    explicit EventDesk(Study& study);

    std::vector<Job*> jobs() { return {&detectionJob_, &overlay_.job()}; }
    PatternOverlay& overlay() { return overlay_; }
    EventReview& review() { return review_; }
    const EventReview& review() const { return review_; }
    /// Desaturations are measured on their SpO2.
    void setTrends(std::shared_ptr<const NightTrends> trends) { review_.setTrends(std::move(trends)); }
    const NightTrends* trends() const { return review_.trends(); }

    /// Empty to choose stretch by stretch. It is kept for the recording's file.
    QString flowChannel() const;
    void chooseFlowChannel(const QString& name);
    /// With no kinds, all that the type of study has. `thenAsks` shows the first question once they are
    /// there.
    void propose(const std::set<DetectorKind>& kinds = {}, bool thenAsks = false);

    /// Empty while the page shows the cursor's epoch.
    const std::optional<EventFocus>& focus() const { return focus_; }
    /// Selects an event and centres the page on it.
    void reveal(EventId id);
    /// For the mouse, under which the page must not move. 0 for none.
    void selectInPlace(EventId id);
    /// Reveals the queue's first question. Deciding it then leads to the next.
    void ask();
    /// To the nearest event in one of the states, passing over undecided ones that could not count. False if
    /// there is none.
    bool step(bool forwards, const std::set<EventState>& states);
    /// Stepping keeps to its types and confidences.
    void setFilter(EventFilter filter) { filter_ = std::move(filter); }
    bool passes(const EventFilter& filter, const Event& event) const;
    /// `decide` acts on these instead, until the cursor or the scoring changes.
    void selectMany(std::set<EventId> ids) { many_ = std::move(ids); }

    /// Settles the selected event with the proposals linked to it, and moves to the next of those that were
    /// in its state.
    void decide(EventState state);
    /// Accepts it as another type of its family. Any other type is refused with a hint.
    void acceptAs(EventType type);
    void acceptAsNextType();
    void setSubtype(Subtype subtype);
    /// With no `choice`, the rules decide again.
    void link(LinkKind effect, std::optional<EventId> choice);
    /// Goes through the candidates, and then none.
    void linkNext(LinkKind effect);
    /// A proposal, or what was measured, is rejected instead, so that detecting again does not bring it back.
    void deleteSelected();
    /// As `Study::putEvent`, with a desaturation measured anew and the page left where it is.
    void put(Event event);
    /// A desaturation that has no depth gets that of the signal, if there is one.
    Event withDepth(Event event) const;

private:
    void followSelection();
    void moveCursorToFocus();
    void takeProposals(const Detection& found);
    void settle(Event decided);
    void endStepping();
    void decideMany(EventState state);

    Study& study_;
    EventReview review_{study_};
    /// The question that is on the page.
    EventId asked_ = 0;
    std::optional<EventFocus> focus_;
    bool holdsPage_ = false;
    EventFilter filter_;
    std::set<EventId> many_;
    PatternOverlay overlay_{study_};
    Job detectionJob_;
};

} // namespace nightscore
