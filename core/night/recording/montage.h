#pragma once

#include "core/base/common/json.h"
#include "core/base/dsp/filter.h"
#include "core/night/recording/lead.h"

namespace nightscore {

/// The two parts of the page, each with its own time base.
enum class Pane : std::uint8_t { upper, lower };

struct MontageRow {
    QString label;
    /// Channels by name. The reference may be empty.
    QString source;
    QString reference;
    Role role = Role::other;
    Pane pane = Pane::upper;
    FilterBand band;
    /// How much of the lead's unit fills the row's height. Empty: scaled to fit.
    std::optional<double> span;
    /// As #rrggbb; empty for the role's own.
    QString colour;
    bool negativeUp = false;

    /// With the filters, gain and polarity that the AASM asks for its role.
    static MontageRow of(const Lead& lead, const QString& label = {});
    bool operator==(const MontageRow&) const = default;
};

struct Montage {
    QString name;
    std::vector<MontageRow> rows;
    /// The AASM leads that the recording could not give.
    QStringList missing;

    Json toJson() const;
    static Result<Montage> fromJson(const QByteArray& text);
    bool operator==(const Montage&) const = default;
};

/// What a study needs on its page.
struct MontageParts {
    /// EEG, eyes and chin.
    bool sleep = true;
    /// With the legs.
    bool breathing = true;
    bool pap = false;

    bool operator==(const MontageParts&) const = default;
};

/// The AASM montage, with backup leads where the first choice cannot be built.
Montage aasmMontage(const Recording& recording, const MontageParts& parts = {});

/// The same for recordings with the same equipment, so that saved montages are found again.
QString recorderKey(const Recording& recording);

/// A row with its channels found.
struct ShownLead {
    MontageRow row;
    Lead lead;
    /// The row's filters, without those that the rate cannot carry.
    FilterBand band;
};

struct ResolvedMontage {
    std::vector<ShownLead> leads;
    /// What is not shown.
    QStringList missing;
};

/// `notchHz` goes on every voltage.
ResolvedMontage resolve(const Montage& montage, const Recording& recording,
                        std::optional<double> notchHz = {});

} // namespace nightscore
