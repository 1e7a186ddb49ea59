// Times learning on synthetic nights. The target is 30 ms for a key in the first.
#include "core/base/common/statistics.h"
#include "core/night/scoring/review_queue.h"
#include "core/staging/feedback/learner.h"
#include "tests/support/made_up_run.h"

#include <ctime>
#include <iostream>

namespace nightscore::test {
namespace {

/// The median and the slowest, in milliseconds of processor time, which other programs' load does not change.
void reportTime(const char* what, int repeats, const std::function<void(int repeat)>& work) {
    std::vector<double> spent;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const std::clock_t start = std::clock();
        work(repeat);
        spent.push_back(1000 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::cout << "  " << what << ": median " << quantileOf(spent, 0.5) << " ms, slowest "
              << quantileOf(spent, 1) << " ms\n";
}

void timeLearning(std::int64_t hours, std::size_t reviewed, int repeats) {
    std::cout << hours << " hours, " << reviewed << " epochs reviewed\n";
    const MadeUpRun night = MadeUpRun::of(std::chrono::hours(hours) / epochLength);
    std::optional<Learner> learner;
    reportTime("preparing", 3, [&](int) { learner = Learner::of(night.run, night.description).value(); });
    if (!learner)
        return;
    reportTime("a key", repeats, [&](int repeat) {
        const Scoring scoring{.labels = night.reviewed(reviewed, repeat)};
        const Proposal learned = learner->after(scoring.labels);
        ReviewQueue::of(scoring, learned, QueueRule{.aim = 0.99, .learns = true}, TimeSet(Events()));
        epochsThatFollowed(night.run, learned, scoring.labels);
    });
    reportTime("the second look", 1, [&](int) { learner->secondLook(night.reviewed(reviewed)); });
}

} // namespace

} // namespace nightscore::test

int main() {
    nightscore::test::timeLearning(10, 300, 50);
    nightscore::test::timeLearning(10, 1199, 10);
    nightscore::test::timeLearning(72, 300, 10);
    nightscore::test::timeLearning(72, 8639, 3);
}
