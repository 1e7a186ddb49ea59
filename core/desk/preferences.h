#pragma once

#include "core/base/common/settings_file.h"
#include "core/lab/commands/scorings.h"
#include "core/night/detection/settings.h"
#include "core/night/recording/montage.h"
#include "core/night/report/report.h"
#include "core/night/scoring/review_queue.h"
#include "core/staging/stager/catalog.h"

namespace nightscore {

/// How the user goes through a night's proposals.
struct ReviewChoices {
    static constexpr int lowestAimPercent = 80;
    static constexpr int highestAimPercent = 99;
    static constexpr int shortestPageMs = 100;
    static constexpr int longestPageMs = 10'000;

    bool learns = true;
    /// Or else the queue holds the epochs under a limit of confidence.
    bool hasAim = true;
    int aimPercent = 95;
    QueueOrder order = QueueOrder::inTime;
    /// Whether a stage key on a doubtful epoch goes to the next doubt, and not to the next epoch.
    bool stageKeysFollowQueue = false;
    /// How long a full pass shows each page.
    int pageMs = 700;
    /// Or else it slows down there.
    bool passStopsAtDoubt = true;
};

/// What the user has chosen. A value that is missing or makes no sense reads as its default.
struct Preferences {
    static constexpr const char* ownAlone = "own";

    QString scorer;
    Letterhead letterhead;
    /// Sentences that can be put into a report's texts.
    QStringList phrases;
    /// Empty to follow the system, like `theme`.
    QString language;
    QString theme;
    QString head;
    /// A lab's own model, in place of the shipped one.
    QString modelPath;
    /// Who stages: `panel` for all that have been added, a published model's name, or `ownAlone`.
    QString voters = panelName;
    QString device;
    bool blind = false;
    /// 0, 50 or 60.
    int notchHz = 0;
    int upperPaneSeconds = 30;
    int lowerPaneSeconds = 120;
    /// For a type of study with a time base of its own. 0 for that.
    int longPaneSeconds = 0;
    int doubtBelowPercent = 70;
    /// The lab's rules, which a new scoring starts from.
    HypopneaRule hypopneaRule = HypopneaRule::threePercentOrArousal;
    DetectionSettings limits;
    ReviewChoices review;
    /// Empty for none.
    QString watchedFolder;
    /// Of the cases that it adds. 0 for no date.
    int dueInDays = 7;

    static Preferences load();
    void save() const;
    QueueRule queueRule() const;
    Time lowerPaneLength(const StudyTypeInfo& kind) const;
    Scorer asScorer() const {
        return {.name = scorer, .hypopneaRule = hypopneaRule, .limits = limits.toJson()};
    }
    /// `voters`, as far as those models are still there.
    QString presentVoters() const;
    /// The head and the choice, as `openModel` takes them.
    std::pair<QString, QString> modelChoice() const;
    Result<Model> openModel() const;
};

/// The montages saved for a recording's recorder, by name.
std::vector<Montage> savedMontages(const Recording& recording);
/// Also makes it the one that the recorder's nights open with. A montage with no rows is removed.
void saveMontage(const Recording& recording, const Montage& montage);
/// An empty name chooses the AASM montage.
void chooseMontage(const Recording& recording, const QString& name);
Montage chosenMontage(const Recording& recording, const MontageParts& parts = {});

} // namespace nightscore
