#pragma once

#include "core/base/common/clock_reader.h"
#include "core/base/common/table.h"
#include "core/night/exchange/import_settings.h"

namespace nightscore {

/// A column of numbers or of clock times.
struct TimeColumn {
    int index = 0;
    /// Where the heading names one.
    std::optional<Time> unit;
    /// Its hh:mm:ss count from the start of the recording.
    bool isElapsed = false;
};

/// Which column of a table holds what.
struct TableLayout {
    /// Holds stages only, so an unknown label is an error.
    std::optional<int> stage;
    /// Holds events, and maybe stages among them.
    std::optional<int> label;
    std::optional<TimeColumn> onset;
    std::optional<TimeColumn> end;
    std::optional<TimeColumn> duration;
    /// `onset` is only called time, or has no heading, so it may as well hold ends.
    bool onsetIsVague = false;
    std::optional<int> epoch;
    std::optional<int> channel;
    std::optional<int> text;
    std::optional<int> subtype;
    std::optional<int> depth;
    std::optional<int> nadir;
    /// 0 where no person has reviewed the row.
    std::optional<int> reviewed;
    /// Names the model that proposed the row.
    std::optional<int> model;
    /// As facts.h has them.
    std::optional<int> facts;
    /// Whose work each row is.
    std::optional<int> scorer;
    /// Repeated in every row.
    std::optional<int> position;
    /// Poor, where an epoch's signal is.
    std::optional<int> quality;
    DateOrder dateOrder = DateOrder::unknown;

    /// By the headings that most systems use, in English, German and French. `stageColumn` is the user's
    /// choice.
    static TableLayout of(const Table& table, const QString& stageColumn = {});
    bool hasTimes() const { return onset || end || duration; }
    bool isReadable() const { return stage || (label && (hasTimes() || epoch)); }
};

/// The columns whose headings speak of stages, such as stage_hum and 30s_sleep_stage. A person's come first.
std::vector<int> stageColumnsOf(const Table& table);
/// Whether a heading such as stage_ai says that a program gave the stages.
bool isOfModel(const QString& heading);

/// From such as s, ms or minutes.
std::optional<Time> timeUnitNamed(const QString& key);

/// Refuses a table whose times stand under a heading that is not understood, such as `onset (samples)`.
Result<> checkTimeHeadings(const Table& table, const TableLayout& layout);

} // namespace nightscore
