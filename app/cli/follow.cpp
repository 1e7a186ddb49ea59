#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/lab/commands/followed_night.h"
#include "core/lab/commands/preparing.h"
#include "core/night/patient/patient_record.h"
#include "core/night/report/night_watch.h"
#include "core/night/scoring/proposal_limits.h"

#include <thread>

namespace nightscore::cli {
namespace {

class Follow final : public Command {
    using State = GrowingFile::State;
    using Clock = GrowingFile::Clock;

    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF, BDF or BrainVision recording that is being written");
        arguments.option("--channel", channels_,
                         "A label, or a derivation such as C4-M1. Repeat it to combine leads; by default the "
                         "usable EEG leads");
        model_.declare(arguments);
        signals_.declare(arguments);
        arguments.choice("--type", type_, studyTypeKeys(),
                         "The type of study; by default as the recording suggests");
        arguments.option("--split-ahi", splitAhi_, 1, 200,
                         "The AHI from which the night may be split; as in the window by default");
        arguments.option("--split-sleep", splitSleep_, 0, 600, "The minutes of sleep that it must rest on");
        arguments.option("--idle", idleSeconds_, 1, 86'400,
                         "End once the file has not grown for so many seconds");
        arguments.flag("--ignore-age", ignoresAge_,
                       "Stage although the header says that the patient is under one year");
    }

    Result<> run() override {
        if (model_.device == "cuda")
            return fail("live staging runs on the CPU", Error::Kind::usage);
        ASSIGN_OR_RETURN(const Model model, model_.open());
        RETURN_IF_ERROR(checkStagesLive(model));
        ASSIGN_OR_RETURN(const CompanionSet companions, signals_.companions());
        ASSIGN_OR_RETURN(const auto first, GrowingFile::awaitFirstEpoch(file_, {}));
        warn(first->warnings());
        age_ = ageOn(first->start().date, first->header().patient.birthDate);
        if (const Result<> staged = checkAgeIsStaged(age_); !staged && !ignoresAge_)
            return failIn(file_, staged.error().message +
                                     " If the header's birth date is wrong, give --ignore-age.");
        scoring_.options.studyType = studyTypeNamed(type_).value_or(proposeStudyType(*first));
        rule_ = SplitNightRule::stored();
        rule_ = {.leastAhi = splitAhi_.value_or(rule_.leastAhi),
                 .leastSleepMinutes = splitSleep_.value_or(rule_.leastSleepMinutes)};
        NnProcess nn;
        const auto patience =
            idleSeconds_ ? std::optional<Time>(std::chrono::seconds(*idleSeconds_)) : std::nullopt;
        FollowedNight night(GrowingFile(first, patience), *first,
                            Stager(nn, model, {.companions = companions}), channels_);
        if (const auto why = night.whyNotStaged(); why && infoOf(scoring_.options.studyType).isStaged())
            return tl::make_unexpected(*why);
        return follow(night);
    }

    Result<> follow(FollowedNight& night) {
        // A program that copies the file over itself makes it look replaced for a moment.
        constexpr std::chrono::seconds untilRefused(3);
        Clock::time_point changedAt;
        for (State state = State::growing; state != State::ended;
             std::this_thread::sleep_for(GrowingFile::betweenLooks)) {
            ASSIGN_OR_RETURN(const GrowingFile::Look look, night.advance());
            if (look.trouble.isEmpty())
                RETURN_IF_ERROR(takeEpochs(*look.recording, night.run()));
            if (std::exchange(state, look.state) != look.state) {
                changedAt = Clock::now();
                tellOf(look);
            }
            if (state == State::replaced && Clock::now() - changedAt > untilRefused)
                return fail(look.trouble);
        }
        return {};
    }

    static void tellOf(const GrowingFile::Look& look) {
        if (look.state == State::away)
            say("Waiting, since the file cannot be read. " + look.trouble);
        else if (look.state == State::paused)
            say("The recorder has paused.");
        else if (look.state == State::growing)
            say("The file is back, or grows again.");
        else if (look.state == State::ended)
            say(QString("The recording has ended, with %1 epochs.").arg(look.recording->epochCount()));
    }

    /// A single new epoch is printed at once, with the events as they were known before it.
    Result<> takeEpochs(const Recording& recording, const Staging* run) {
        const std::int64_t fresh = recording.epochCount() - printed_.index;
        if (fresh == 0)
            return {};
        const Hypnogram stages =
            run != nullptr ? run->stages : Hypnogram(recording.epochCount(), Stage::unscored);
        if (run != nullptr && std::exchange(warnings_, run->warnings) != run->warnings)
            warn(warnings_);
        if (fresh > 1)
            search(recording, stages);
        for (; printed_ < stages.endEpoch(); ++printed_) {
            OrderedJson line = lineOf(recording, run, printed_);
            if (printed_ + 1 == stages.endEpoch())
                line["watch"] = watchOf(stages);
            RETURN_IF_ERROR(deliver({}, QByteArray::fromStdString(line.dump(
                                            -1, ' ', false, OrderedJson::error_handler_t::replace)) +
                                            '\n'));
        }
        if (fresh == 1)
            search(recording, stages);
        return {};
    }

    using OrderedJson = nlohmann::ordered_json;

    static OrderedJson lineOf(const Recording& recording, const Staging* run, Epoch epoch) {
        const Stage stage = run != nullptr ? run->stages[epoch] : Stage::unscored;
        OrderedJson line{{"epoch", numberOf(epoch)},
                         {"onset_s", toSeconds(onsetOf(epoch))},
                         {"clock", recording.start().textAt(onsetOf(epoch)).toStdString()},
                         {"stage", nameOf(stage).toStdString()}};
        for (const Stage one : scoredStages)
            line["p_" + nameOf(one).toStdString()] =
                stage == Stage::unscored
                    ? OrderedJson()
                    : OrderedJson(std::round(1e5 * run->probabilities[epoch][one]) / 1e5);
        line["quality"] =
            run != nullptr ? OrderedJson(keyOf(run->qualityAt(epoch)).toStdString()) : OrderedJson();
        line["model"] = run != nullptr ? OrderedJson(run->modelName().toStdString()) : OrderedJson();
        line["flat"] = OrderedJson::array();
        for (const QString& channel : channelsGoneFlat(recording, epoch).value_or(QStringList()))
            line["flat"].push_back(channel.toStdString());
        line["watch"] = nullptr;
        return line;
    }

    OrderedJson watchOf(const Hypnogram& stages) const {
        const NightWatch watch = NightWatch::of({.stages = stages,
                                                 .events = scoring_.eventsByOnset(),
                                                 .options = scoring_.options,
                                                 .positions = positions_,
                                                 .knowsBreathing = knowsBreathing_,
                                                 .rule = rule_});
        return OrderedJson::parse(watch.toJson().dump());
    }

    /// Where the file goes away meanwhile, the next search makes up for it.
    void search(const Recording& recording, const Hypnogram& stages) {
        const auto found =
            NightSoFar::of(recording, detectionRequestOf(scoring_, stages, age_), scoring_.options.studyType);
        if (!found)
            return;
        intake_.editFor(scoring_, 0, *found).applyTo(scoring_);
        positions_ = found->trends.positions({});
        knowsBreathing_ = found->knowsBreathing();
    }

    QString file_, type_;
    QStringList channels_;
    ModelOptions model_;
    SignalOptions signals_;
    std::optional<int> splitAhi_, splitSleep_, idleSeconds_;
    bool ignoresAge_ = false;

    SplitNightRule rule_;
    std::optional<int> age_;
    Epoch printed_;
    QStringList warnings_;
    Scoring scoring_;
    EventIntake intake_;
    std::vector<PositionSpan> positions_;
    bool knowsBreathing_ = false;
};

} // namespace

CommandPointer followCommand() {
    return std::make_unique<Follow>();
}

} // namespace nightscore::cli
