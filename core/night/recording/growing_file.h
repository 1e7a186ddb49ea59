#pragma once

#include "core/night/recording/recording.h"

namespace nightscore {

/// A recording that another program is writing. One thread at a time looks at it.
class GrowingFile {
public:
    using Clock = std::chrono::steady_clock;

    /// None is final: a file that has ended may grow again, and one that was replaced may come back.
    enum class State : std::uint8_t { growing, paused, away, replaced, ended };

    struct Look {
        State state = State::growing;
        /// As it could last be read. Never null.
        std::shared_ptr<const Recording> recording;
        /// Why it is away or replaced.
        QString trouble;
    };

    static constexpr std::chrono::milliseconds betweenLooks{200};

    /// Waits until the file holds an epoch. One that cannot be read for some seconds is refused.
    static Result<std::shared_ptr<const Recording>> awaitFirstEpoch(const QString& path,
                                                                    const Progress& progress);

    /// With `patience`, it has ended once it has not grown for so long, if its recorder has not closed it
    /// before.
    explicit GrowingFile(std::shared_ptr<const Recording> recording, std::optional<Time> patience = {},
                         Clock::time_point now = Clock::now());
    Look look(Clock::time_point now = Clock::now());

private:
    void take(std::shared_ptr<const Recording> recording, Clock::time_point now);
    Time usualPatience() const;

    std::shared_ptr<const Recording> recording_;
    std::optional<Time> patience_;
    /// The sizes and times of its files when they were last read.
    QString stamp_;
    Clock::time_point readAt_;
    Clock::time_point quietSince_;
    std::optional<Error> trouble_;
    bool hasGrown_ = false;
    /// Its header had no count of records, and then got the right one.
    bool isClosed_ = false;
};

} // namespace nightscore
