#pragma once

#include "core/desk/workspace.h"
#include "core/lab/commands/packing.h"
#include "tests/support/lab.h"

#include <random>

namespace nightscore::test {

/// One database with two windows, beside a model of what the life of a study allows. Each step is tried
/// whether it should work or not, and the model says which. The night is all N2, so its apneas tell the
/// states of a scoring apart.
class ModelledLab {
public:
    ModelledLab(QString night, std::mt19937& random);

    void add();
    void addStranger();
    void edit();
    void takeOver();
    void view();
    void import();
    void signAsScorer();
    void signAsPhysician();
    void signAnother();
    void review();
    void sendBack();
    void amend();
    void correct();
    void adopt();
    void erase();
    void backUpNow();
    void restore();
    void receiveFrom(ModelledLab& sender);

    bool hasCase() const { return find().has_value(); }
    /// The seven rules, and that every output gives the one result.
    void check();
    /// The kinds of state that have been checked so far.
    const std::set<QString>& visited() const { return visited_; }

private:
    struct Link {
        std::int64_t apneas = 0;
        bool isFinal = false;
        QString name;

        bool operator==(const Link&) const = default;
    };
    using Chain = std::vector<Link>;

    /// Of the current scoring. A draft beside a report, as from an import, does not withdraw the report.
    enum class Phase : std::uint8_t { draft, signedOff, review, reopened };

    int draw(int choices) { return int(random_() % choices); }
    std::optional<Case> find() const;
    Case owner() const { return find().value(); }
    ScoringInfo anyScoring();
    std::int64_t apneasOf(ScoringId scoring) const;
    Chain storedChain() const;
    /// Changes with any edit, scoring, signature or choice of the current scoring.
    QString storedState() const;
    Phase phase() const;
    bool hasFinal() const { return std::ranges::any_of(chain_, &Link::isFinal); }
    bool needsAmending() const { return !chain_.empty() && chain_.back().name != name_; }
    bool isPreliminary() const { return !chain_.empty() && !chain_.back().isFinal; }
    bool awaitsPhysician() const { return isPreliminary() && phase() != Phase::reopened; }
    ScoringInfo physiciansScoring() const {
        return phase() == Phase::review ? owner().current : owner().result;
    }
    void takeNewLinks(std::int64_t apneas);

    Study& studyIn(int window);
    void settle(int window);
    void markApnea(int window);
    void closeWindows();
    void checkOutputs(const Case& now);

    QString night_;
    std::mt19937& random_;
    QString path_ = scratchDatabase();
    CaseStore store_ = CaseStore::open(path_).value();
    std::array<Workspace, 2> windows_{Workspace(path_), Workspace(path_)};
    std::optional<int> workingWindow_;
    unsigned strangers_ = 0;

    Chain chain_;
    QString name_;
    QString backup_;
    Chain backupChain_;
    QString backupName_;

    QString checkedState_;
    std::set<QString> visited_;
};

} // namespace nightscore::test
