#pragma once

#include "core/night/exchange/labels.h"

#include <map>

namespace nightscore {

/// A user's answers to what labels mean. They go before our own vocabulary. Letter case and runs of spaces
/// do not tell labels apart.
class LabelMapping {
public:
    /// A table of two columns, label and meaning, with or without that heading.
    static Result<LabelMapping> fromText(const QString& text);
    static Result<LabelMapping> fromFile(const QString& path, const QString& encoding = {});
    /// The answers that the settings file keeps.
    static LabelMapping remembered();

    void set(const QString& label, const LabelMeaning& meaning);
    void remove(const QString& label);
    std::optional<LabelMeaning> find(const QString& label) const;
    const std::map<QString, LabelMeaning>& answers() const { return answers_; }
    /// Makes these the answers that the settings file keeps. Bare numbers are left out, since the next
    /// system means something else by them.
    Result<> remember() const;

private:
    std::map<QString, LabelMeaning> answers_;
};

} // namespace nightscore
