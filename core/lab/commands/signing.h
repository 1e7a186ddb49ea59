#pragma once

#include "core/lab/commands/reports.h"

namespace nightscore {

/// What the scorer has had before their eyes.
enum class Sight : std::uint8_t { withProposals, blind };

/// What signing does to the open epochs: it takes the proposal for them, in bulk. A blind scorer signs only
/// what they saw, so there it clears all that was proposed.
Edit closingEdit(const StoredScoring& stored, Sight sight);

struct SigningRequest {
    SignerRole role = SignerRole::scorer;
    QString name;
    Sight sight = Sight::withProposals;
    /// The learned stages on the scorer's screen, in place of those that are stored.
    std::optional<Hypnogram> learned;
    /// The texts of the concerns that the signer has seen, and signs over. Any other stops the signature.
    QStringList acceptedConcerns;
    bool acceptsAnyConcern = false;
    /// The physician's, in place of the one that is stored.
    std::optional<QString> interpretation;
    /// The scorer's, where a final report came before and the scoring gives none.
    QString reason;
    Letterhead letterhead;
    PdfMaker makePdf;
};

Result<> checkIsSignersName(const QString& name);

/// Signs that very state of the scoring, freezes its report and adds it to the case's chain, or changes
/// nothing. On the scorer's own scoring the physician adds only the interpretation. A review gets a report of
/// its own, under both names.
Result<> signScoring(const CaseStore& store, const ScoringInfo& state, const SigningRequest& request,
                     const Progress& progress = {});

} // namespace nightscore
