#pragma once

#include "core/base/common/progress.h"
#include "core/night/exchange/codes.h"
#include "core/night/exchange/document.h"

namespace nightscore {

/// One night to learn from or to test on.
struct NightSource {
    /// A feature table or a recording.
    QString path;
    /// The scoring file of a recording, unless `stages` is given.
    QString scoring;
    std::optional<Hypnogram> stages;
    /// Empty where the table, or else the file's name, says it.
    QString subject;

    bool isTable() const { return scoring.isEmpty() && !stages; }
};

struct SubjectRule {
    /// A table with the columns `recording` and `subject`.
    QString tablePath;
    /// A regular expression on the file's name. Its first group, or the whole match, is the subject.
    QString pattern;
};

/// The recordings that `listFolder` finds. What it cannot use is named in a note.
Result<QStringList> recordingsIn(const QString& folder, const Progress& progress = {});

/// The stages to learn from or to test on. A model's proposals that no person has reviewed count as unscored,
/// with a note. A scoring that has nothing else is refused.
Result<Hypnogram> stagesByPeople(const ScoringDocument& document, const QString& path,
                                 const Progress& progress);

/// The scored recordings and the tables in a folder and below it.
Result<std::vector<NightSource>> findNights(const QString& folder, const SubjectRule& rule,
                                            const Progress& progress = {});

/// The subject of BIDS or of Sleep-EDF where the name is of that kind, else the name itself.
QString subjectByName(const QString& path);

} // namespace nightscore
