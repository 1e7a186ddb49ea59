#include "core/staging/training/fit_advice.h"

#include "core/base/common/files.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/staging/stager/companion_leads.h"

#include <QFileInfo>

namespace nightscore {
namespace {

struct Example {
    qsizetype subject = 0;
    /// N2 stands for all NREM.
    Stage stage = Stage::unscored;
    RCues cues;
};

Result<Hypnogram> readStates(const QString& path, std::int64_t epochs) {
    static const QMap<QString, Stage> known{{"W", Stage::wake}, {"NREM", Stage::n2}, {"R", Stage::rem}};
    ASSIGN_OR_RETURN(const QString text, readText(path));
    Hypnogram states;
    for (const QString& word : text.simplified().toUpper().split(' ')) {
        if (!known.contains(word))
            return failIn(path, Tr::tr("'%1' is not a stage").arg(word));
        states.push_back(known[word]);
    }
    if (std::ssize(states) != epochs)
        return failIn(path, Tr::tr("it has %1 states for %2 epochs").arg(states.size()).arg(epochs));
    return states;
}

Result<> addSubject(const QString& path, qsizetype subject, std::vector<Example>& examples,
                    const Progress& progress) {
    ASSIGN_OR_RETURN(const auto recording, Recording::open(path));
    const QFileInfo file(path);
    ASSIGN_OR_RETURN(
        const Hypnogram states,
        readStates(file.path() + '/' + file.completeBaseName() + ".states", recording->epochCount()));
    ASSIGN_OR_RETURN(const Companions measured, measureCompanions(*recording, {progress.stop}));
    for (Epoch epoch; epoch < states.endEpoch(); ++epoch) {
        // Without the epoch itself, which among so few would be held against its own tone.
        std::vector<float> inNrem;
        for (Epoch other; other < states.endEpoch(); ++other)
            if (const float tone = measured.valueAt(chinToneColumn, other);
                other != epoch && states[other] == Stage::n2 && std::isfinite(tone))
                inNrem.push_back(tone);
        const float usual = inNrem.empty() ? NAN : float(meanOf(inNrem));
        examples.push_back({.subject = subject,
                            .stage = states[epoch],
                            .cues = RCues::of(measured.valueAt(chinToneColumn, epoch), usual,
                                              measured.valueAt(eyeMovementsColumn, epoch))});
    }
    return {};
}

/// A logistic regression of R against `rival`, less the odds that the examples' mix alone gives.
RAdvice::Line fitLine(std::vector<Example> examples, Stage rival, float RCues::* cue) {
    constexpr int steps = 3000;
    constexpr double shrinkage = 1e-3;
    std::erase_if(examples, [&](const Example& one) {
        return std::isnan(one.cues.*cue) || (one.stage != Stage::rem && one.stage != rival);
    });
    const auto count = double(examples.size());
    const auto inR = double(std::ranges::count(examples, Stage::rem, &Example::stage));
    if (inR == 0 || inR == count)
        return {};
    RAdvice::Line line;
    for (int step = 0; step < steps; ++step) {
        RAdvice::Line next{.intercept = line.intercept, .slope = line.slope * (1 - shrinkage)};
        for (const Example& one : examples) {
            const double miss = double(one.stage == Stage::rem) - 1 / (1 + std::exp(-line.at(one.cues.*cue)));
            next.intercept += miss / count;
            next.slope += miss * one.cues.*cue / count;
        }
        line = next;
    }
    line.intercept -= std::log(inR / (count - inR));
    return line;
}

RAdvice fitAdvice(const std::vector<Example>& examples) {
    const auto against = [&](Stage rival) {
        return RAdvice::Against{.chin = fitLine(examples, rival, &RCues::chin),
                                .eyes = fitLine(examples, rival, &RCues::eyes)};
    };
    return {.wake = against(Stage::wake), .nrem = against(Stage::n2)};
}

/// The chance that an epoch of R scores above one of `rival`, in five folds by subject.
double heldOutAuc(const std::vector<Example>& examples, Stage rival, RAdvice::Against RAdvice::* against) {
    constexpr qsizetype folds = 5;
    PerStage<std::vector<double>> scores;
    for (qsizetype fold = 0; fold < folds; ++fold) {
        const auto isHeldOut = [fold](const Example& one) { return one.subject % folds == fold; };
        std::vector<Example> others = examples;
        std::erase_if(others, isHeldOut);
        const RAdvice advice = fitAdvice(others);
        for (const Example& one : examples)
            if (isHeldOut(one))
                scores[one.stage].push_back((advice.*against).at(one.cues));
    }
    double wins = 0;
    for (const double ofR : scores[Stage::rem])
        for (const double ofRival : scores[rival])
            wins += ofR == ofRival ? 0.5 : double(ofR > ofRival);
    return wins / double(scores[Stage::rem].size() * scores[rival].size());
}

} // namespace

Result<Json> fitRAdvice(const QStringList& recordings, const Progress& progress) {
    std::vector<Example> examples;
    for (qsizetype subject = 0; subject < recordings.size(); ++subject) {
        RETURN_IF_ERROR(addSubject(recordings[subject], subject, examples, progress));
        progress.report(double(subject + 1) / double(recordings.size()));
    }
    constexpr int leastOfEach = 20;
    for (const Stage stage : {Stage::wake, Stage::n2, Stage::rem})
        if (std::ranges::count(examples, stage, &Example::stage) < leastOfEach)
            return fail(Tr::tr("The advice needs %1 epochs each of W, NREM and R.").arg(leastOfEach));
    Json result = fitAdvice(examples);
    result.update({{"subjects", recordings.size()},
                   {"epochs", examples.size()},
                   {"held_out_auc",
                    {{"wake", heldOutAuc(examples, Stage::wake, &RAdvice::wake)},
                     {"nrem", heldOutAuc(examples, Stage::n2, &RAdvice::nrem)}}}});
    return result;
}

} // namespace nightscore
