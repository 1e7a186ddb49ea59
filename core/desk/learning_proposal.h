#pragma once

#include "core/base/jobs/job.h"
#include "core/staging/feedback/learner.h"
#include "core/staging/stager/staging.h"

namespace nightscore {

class Study;

/// The model's run, as the scorer's labels correct it.
class LearningProposal : public QObject {
    Q_OBJECT

public:
    explicit LearningProposal(Study& study) : study_(study) {}

    /// Null without a run that fits the night. A view takes `Study::proposal`, which blind scoring leaves
    /// out.
    const Staging* unhidden() const { return shown_ ? &*shown_ : nullptr; }
    /// Whether the user wants it to learn, and it can.
    bool learns() const;
    /// Whether it has yet to take in a label.
    bool isLearning() const;
    bool isAtLesson() const { return job_.isRunning(); }
    /// The open epochs that followed the last lesson that changed any.
    const std::set<Epoch>& followers() const { return followers_; }

    /// The labels that the scorer gave by accepting what was shown.
    std::set<Epoch> accepted() const;

    /// After the scoring, its run or its type has changed.
    void takeRun();
    /// The learner is of the stored run. After an error the run stands as it is.
    void learnWith(Result<Learner> learner);
    void takeLabels() { relearn(Cause::labels); }
    void takePreferences();

signals:
    void changed();
    /// The open epochs whose stage the last labels have changed, which may be none.
    void followed(const std::vector<nightscore::Epoch>& epochs);
    void lessonTaken();
    /// No lesson will come of the last labels.
    void lessonDropped();

private:
    enum class Cause : std::uint8_t { labels, other };

    void relearn(Cause cause);
    void takeLesson(Proposal learned, Cause cause);
    void show(Proposal learned);
    void tellOfFollowers(const std::vector<Epoch>& epochs);
    void tellOfUpheavals();

    Study& study_;
    /// The stored run that the next two are of.
    QByteArray run_;
    std::optional<Staging> shown_;
    /// Empty while it is being prepared.
    std::optional<Result<Learner>> learner_;
    /// The preference that the proposal was last made under.
    bool wasAskedToLearn_ = false;
    std::set<Epoch> followers_;
    /// The subjects of those that the scorer has been told of, so that each is told once for a run.
    std::set<QString> toldUpheavals_;
    Job job_;
};

} // namespace nightscore
