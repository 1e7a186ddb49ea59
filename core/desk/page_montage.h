#pragma once

#include "core/night/recording/montage.h"

#include <map>
#include <set>

namespace nightscore {

/// The recorder's chosen montage, with what the user has changed on the page. The changes are kept row by
/// row, so that the AASM montage still follows each recording's channels.
class PageMontage {
public:
    explicit PageMontage(std::shared_ptr<const Recording> recording, const MontageParts& parts = {});

    /// Without the hidden rows.
    const Montage& shown() const { return shown_; }
    std::vector<MontageRow> hiddenRows() const;
    bool isChanged() const { return !changed_.empty() || !hidden_.empty(); }

    /// Each pair is a row as it is shown, and as it shall be.
    void change(const std::vector<std::pair<MontageRow, MontageRow>>& rows);
    /// The last row cannot be hidden.
    void setHidden(const MontageRow& row, bool isHidden);
    void reset();
    /// For when a montage is saved, with the changes as part of it.
    static void forgetChanges(const Recording& recording, const QString& montageName);

private:
    /// A role that was set by hand brings its usual pane, filters and gain.
    MontageRow followingRole(MontageRow row) const;
    MontageRow withChanges(const MontageRow& row) const;
    /// Of the montage's own row that is shown like this.
    std::optional<QString> keyBehind(const MontageRow& row) const;
    void build();
    void save();

    std::shared_ptr<const Recording> recording_;
    Montage chosen_;
    std::map<QString, MontageRow> changed_;
    std::set<QString> hidden_;
    Montage shown_;
};

} // namespace nightscore
