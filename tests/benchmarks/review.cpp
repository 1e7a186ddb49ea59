// Reviews the scored nights of a folder as the window's queue does, with a faultless and two tired scorers,
// who are simulated. Usage: review-benchmark FOLDER [MODEL]
#include "core/staging/feedback/staged_night.h"

#include <QCoreApplication>

#include <iostream>

namespace nightscore::test {

namespace {

void reportReviews(const std::vector<ScoredNight>& nights, int overlookedPercent, bool learns) {
    ReviewOutcome pooled;
    double worstAgreement = 1;
    double mostChanged = 0;
    for (const ScoredNight& night : nights) {
        const ReviewOutcome outcome =
            simulateReview(night, {.aim = 0.95, .learns = learns}, {.overlookedPercent = overlookedPercent});
        pooled.add(outcome);
        worstAgreement = std::min(worstAgreement, outcome.agreement());
        mostChanged = std::max(mostChanged, outcome.changed / outcome.epochs);
    }
    const auto count = double(nights.size());
    std::cout << QString::asprintf("accepts %3d%% of the wrong\t%s\treviewed %.1f%%\tagreement %.1f%% (worst "
                                   "%.1f)\tchanged %.1f%% (most %.1f)\terrors %.0f, expected %.0f\n",
                                   overlookedPercent, learns ? "learning" : "fixed   ", 100 * pooled.share(),
                                   100 * pooled.agreement(), 100 * worstAgreement,
                                   100 * pooled.changed / pooled.epochs, 100 * mostChanged,
                                   (pooled.errors + pooled.slips) / count, pooled.expectedErrors / count)
                     .toStdString();
}

Result<> reviewFolder(const QString& folder, const QString& choice) {
    NnProcess nn;
    ASSIGN_OR_RETURN(const Model model, openModel({}, choice));
    ASSIGN_OR_RETURN(const auto sources, findNights(folder, {}));
    std::vector<ScoredNight> nights;
    for (const NightSource& source : sources) {
        ASSIGN_OR_RETURN(ScoredNight night, scoredNightOf(source, Stager(nn, model), {}, {}));
        nights.push_back(std::move(night));
    }
    for (const int overlookedPercent : {0, 50, 100})
        for (const bool learns : {false, true})
            reportReviews(nights, overlookedPercent, learns);
    return {};
}

} // namespace

} // namespace nightscore::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto outcome = nightscore::test::reviewFolder(arguments.value(1), arguments.value(2));
    if (!outcome)
        std::cerr << outcome.error().message.toStdString() << '\n';
    return outcome ? 0 : 1;
}
