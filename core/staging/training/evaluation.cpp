#include "core/staging/training/evaluation.h"

#include "core/base/common/statistics.h"

#include <QRegularExpression>

#include <random>

namespace nightscore {
namespace {

/// Within two epochs of a change in the reference.
bool isNearTransition(const Hypnogram& reference, Epoch epoch) {
    for (Epoch near = epoch - 2; near <= epoch + 2; ++near)
        if (reference.holds(near) && reference[near] != reference[epoch])
            return true;
    return false;
}

/// N2 and N3 against the rest.
double twoClassAccuracyOf(const Confusion& confusion) {
    const auto isDeep = [](Stage stage) { return stage == Stage::n2 || stage == Stage::n3; };
    std::int64_t right = 0;
    for (const Stage reference : scoredStages)
        for (const Stage proposed : scoredStages)
            right += isDeep(reference) == isDeep(proposed) ? confusion.counts[reference][proposed] : 0;
    return double(right) / double(confusion.epochs());
}

/// The middle 95% of the pooled scores of subjects who are drawn again, with replacement.
Json intervalsOver(const std::vector<Confusion>& subjects) {
    constexpr int draws = 2000;
    constexpr double tail = 0.025;
    if (subjects.size() < 2)
        return {};
    std::mt19937_64 random(subjects.size());
    std::map<std::string, std::vector<double>> scores;
    for (int draw = 0; draw < draws; ++draw) {
        Confusion pooled;
        for (std::size_t count = 0; count < subjects.size(); ++count)
            pooled += subjects[random() % subjects.size()];
        for (const auto& [key, score] : {std::pair("accuracy", pooled.accuracy()),
                                         {"kappa", pooled.kappa()},
                                         {"macro_f1", pooled.macroF1()}})
            if (score)
                scores[key].push_back(*score);
    }
    Json intervals;
    for (const auto& [key, values] : scores)
        intervals[key] = {quantileOf(values, tail), quantileOf(values, 1 - tail)};
    return intervals;
}

} // namespace

void Evaluation::addNight(const QString& subject, const Hypnogram& reference,
                          const std::vector<Probabilities>& proposed, const QString& name) {
    static const QRegularExpression firstTwenty(R"(^SC4[01]\d$)");
    const bool inSleepEdf20 = firstTwenty.match(subject).hasMatch();

    Hypnogram stages(proposed.size());
    std::ranges::transform(proposed, stages.begin(), likeliestOf);
    nights_.emplace_back(NightScore{.name = name, .subject = subject}).confusion.add(reference, stages);
    for (const EpochRange& awakening : fragmentationOf(reference).briefAwakenings) {
        ++briefAwakenings_;
        briefAwakeningsKept_ += hasWakeIn(stages, awakening) ? 1 : 0;
    }
    for (Epoch epoch; epoch < reference.endEpoch(); ++epoch) {
        if (reference[epoch] == Stage::unscored)
            continue;
        const Stage stage = stages[epoch];
        guesses_.push_back({proposed[epoch.index][stage], stage == reference[epoch]});
        all_.add(reference[epoch], stage);
        (isNearTransition(reference, epoch) ? nearTransition_ : awayFromTransition_)
            .add(reference[epoch], stage);
        if (inSleepEdf20)
            sleepEdf20_.add(reference[epoch], stage);
    }
}

Result<> Evaluation::addCrops(const Stager& stager, const Dataset& dataset, const Dataset::Night& night,
                              const std::vector<Probabilities>& withinNight, const Progress& progress) {
    constexpr std::int64_t halfAnHour = 60;
    const std::int64_t starts = std::ssize(night.stages) - halfAnHour + 1;
    const std::int64_t crops = std::max<std::int64_t>(5, 100 / std::ssize(dataset.nights()));
    std::mt19937_64 random(night.stages.size());
    for (std::int64_t crop = 0; crop < crops && starts > 1; ++crop) {
        const Epoch first{std::int64_t(random() % starts)};
        ASSIGN_OR_RETURN(auto rows, dataset.rowsOf(night, {first, first + halfAnHour}));
        ASSIGN_OR_RETURN(const auto alone, stager.run(std::move(rows), false, progress));
        for (Epoch epoch = first; epoch < first + halfAnHour; ++epoch) {
            cropsAlone_.add(night.stages[epoch], likeliestOf(alone.probabilities[epoch - first]));
            cropsWithinNight_.add(night.stages[epoch], likeliestOf(withinNight[epoch.index]));
        }
    }
    return {};
}

Result<> Evaluation::add(const Stager& stager, const Dataset& dataset, const QStringList& subjects,
                         bool withCrops, const Progress& progress) {
    for (const Dataset::Night& night : dataset.nights()) {
        if (!subjects.contains(night.subject))
            continue;
        ASSIGN_OR_RETURN(auto rows, dataset.rowsOf(night, {{}, night.stages.endEpoch()}));
        ASSIGN_OR_RETURN(const auto proposed, stager.run(std::move(rows), false, progress));
        addNight(night.subject, night.stages, proposed.probabilities, night.name);
        addAbstained(night.abstained);
        if (stager.model().input == EncoderInput::waveform)
            addBeta(night, proposed);
        if (withCrops)
            RETURN_IF_ERROR(addCrops(stager, dataset, night, proposed.probabilities, progress));
        progress.report(double(&night - dataset.nights().data() + 1) / double(dataset.nights().size()));
    }
    return {};
}

void Evaluation::addBeta(const Dataset::Night& night, const LeadRun& run) {
    const auto predicted = run.answer.arrays.find("beta_predicted");
    for (Epoch row; predicted != run.answer.arrays.end() && row < night.stages.endEpoch(); ++row)
        for (const Stage group : std::set{night.stages[row], Stage::unscored})
            if (std::isfinite(night.beta[row.index])) {
                beta_[group].wanted.push_back(night.beta[row.index]);
                beta_[group].predicted.push_back(predicted->second.values[row.index]);
            }
}

/// Stages differ so much in β that telling them apart already explains most of it.
Json Evaluation::betaToJson() const {
    Json json;
    for (const auto& [group, pairs] : beta_)
        json[group == Stage::unscored ? "all" : nameOf(group).toStdString()] = {
            {"epochs", pairs.wanted.size()}, {"r_squared", determinationOf(pairs.wanted, pairs.predicted)}};
    return json;
}

double Evaluation::calibrationError() const {
    std::array<double, 15> gaps{};
    for (const Guess& guess : guesses_)
        gaps[std::min(gaps.size() - 1, std::size_t(guess.confidence * float(gaps.size())))] +=
            guess.confidence - float(guess.right);
    double sum = 0;
    for (const double gap : gaps)
        sum += std::abs(gap);
    return sum / double(guesses_.size());
}

double Evaluation::accuracyAfterReview() const {
    std::vector<Guess> sorted = guesses_;
    std::ranges::sort(sorted, {}, &Guess::confidence);
    const auto left = std::ranges::count(std::span(sorted).subspan(sorted.size() / 4), false, &Guess::right);
    return 1 - double(left) / double(sorted.size());
}

Json Evaluation::detailsToJson() const {
    std::map<QString, Confusion> bySubject;
    Json byNight = Json::array();
    for (const auto& [name, subject, confusion] : nights_) {
        bySubject[subject] += confusion;
        Json& scores = byNight.emplace_back(confusion.toJson());
        scores.erase("confusion");
        scores.update({{"night", name}, {"subject", subject}});
    }
    std::vector<Confusion> subjects;
    subjects.reserve(bySubject.size());
    for (const auto& [subject, confusion] : bySubject)
        subjects.push_back(confusion);
    Json labelled;
    for (const Stage scored : scoredStages)
        for (const Stage proposed : scoredStages)
            labelled["scored " + nameOf(scored).toStdString()]["proposed " + nameOf(proposed).toStdString()] =
                all_.counts[scored][proposed];
    // These names, too, come after all the older ones.
    return {{"with_intervals", intervalsOver(subjects)},
            {"with_labelled_confusion", labelled},
            {"within_nights", byNight}};
}

Json Evaluation::toJson() const {
    Json json = all_.toJson();
    json.update({{"nights", nights_.size()},
                 {"abstained", abstained_},
                 {"calibration_error", calibrationError()},
                 {"accuracy_after_review", accuracyAfterReview()},
                 {"accuracy_near_transitions", nearTransition_.accuracy()},
                 {"accuracy_away_from_transitions", awayFromTransition_.accuracy()},
                 {"accuracy_two_class", twoClassAccuracyOf(all_)}});
    // Fields come out in the order of their names, and this one's puts it after all the older ones.
    json["within_sleep"] = {
        {"brief_awakenings", briefAwakenings_},
        {"brief_awakenings_kept", double(briefAwakeningsKept_) / double(briefAwakenings_)}};
    if (!beta_.empty())
        json["yields_beta"] = betaToJson();
    if (sleepEdf20_.epochs() > 0)
        json["sleep_edf_20"] = sleepEdf20_.toJson();
    if (cropsAlone_.epochs() > 0)
        json.update({{"accuracy_crops_alone", cropsAlone_.accuracy()},
                     {"accuracy_crops_within_night", cropsWithinNight_.accuracy()}});
    return json;
}

} // namespace nightscore
