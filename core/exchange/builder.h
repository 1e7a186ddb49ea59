#pragma once

#include "core/exchange/document.h"

namespace nightscore {

/// Seconds from a file as a Time, or the reason why they cannot be one.
Result<Time> timeOfSeconds(double seconds);
Result<Time> timeOfText(const QString& seconds);

/// Collects the timed entries of any format, and places them on 30 s epochs.
class ScoringBuilder {
public:
    /// A stage without a duration lasts as long as the file's usual step, or, in a file that lists only
    /// changes, until the next. `line` is for messages.
    void addStage(Time onset, Time duration, Stage stage, std::int64_t line = 0);
    void addEvent(Event event, Time onset, Time duration, const QString& channel = {});
    /// A stage or an event, as the label says.
    void add(const QString& label, Time onset, Time duration, const QString& channel = {},
             std::int64_t line = 0);

    /// For entries at clock times: epoch 1 starts with the first stage. `clock` is that of time zero.
    void startAtFirstStage(const StartClock& clock);

    /// Refuses lines that give two stages for one time.
    Result<ScoringDocument> finish();

private:
    struct Run {
        Time onset;
        Time duration;
        Stage stage;
        std::int64_t line;
    };

    void inferDurations();
    Result<> checkOverlaps() const;
    Hypnogram placeOnEpochs(Time end) const;

    std::vector<Run> runs_;
    ScoringDocument document_;
    /// Labels repeat, and looking one up is slow.
    std::map<QString, std::pair<std::optional<Stage>, Event>> meanings_;
};

} // namespace nightscore
