#include "core/night/detection/breathing_rules.h"
#include "core/night/detection/detect.h"
#include "core/night/detection/limbs.h"
#include "core/night/exchange/exchange.h"
#include "core/night/scoring/agreement.h"
#include "tests/support/support.h"

namespace nightscore::test {

class DetectionTest : public Suite {
    Q_OBJECT

    static FlowDrop dropOf(double seconds, double percent, double onset = 100) {
        return {{fromSeconds(onset), fromSeconds(onset + seconds)}, percent, "Flow"};
    }
    static Desaturation fallOf(double percent, double nadir = 125) {
        return {{fromSeconds(nadir - 10), fromSeconds(nadir)}, percent};
    }

    static QString verdictOn(const BreathingEvidence& evidence, int rule = 3) {
        QStringList verdicts;
        for (const Event& event : proposeBreathingEvents(evidence, rule, {}))
            verdicts += event.state == EventState::proposed ? infoOf(event.type).key : "near miss";
        return verdicts.join(", ");
    }

    static QString verdictOn(const FlowDrop& drop, const std::vector<Desaturation>& falls = {}, int rule = 3,
                             const Events& arousals = {}) {
        return verdictOn({{drop}, {drop}, {}, falls, arousals}, rule);
    }

    static Trend trendOf(double rateHz, double seconds, const std::function<double(double)>& valueAt) {
        return {"Channel", rateHz, signalOf({}, int(rateHz), seconds, valueAt).samples};
    }

    /// Bursts as start, length and height above a rest of 1 µV.
    static Events movementsIn(const std::vector<std::array<double, 3>>& bursts) {
        const Trend emg = trendOf(movementRateHz, 200, [&](double t) {
            const auto burst = std::ranges::find_if(
                bursts, [t](const auto& one) { return t > one[0] - 0.01 && t < one[0] + one[1] - 0.01; });
            return 1 + (burst == bursts.end() ? 0 : (*burst)[2]);
        });
        return eventsWhere(findMovements(emg, {}),
                           [](const Event& event) { return event.state == EventState::proposed; });
    }

    static std::size_t periodicAmong(int count, double interval, const Events& breathing = {}) {
        Events movements;
        for (int i = 0; i < count; ++i)
            movements.push_back(eventAt(EventType::legMovement, 100 + i * interval, 1));
        return periodicMovements(movements, breathing, {}).size();
    }

    static Events proposedIn(const Detection& found, std::initializer_list<Family> wanted) {
        return eventsWhere(found.events, [&](const Event& event) {
            return event.state == EventState::proposed &&
                   std::ranges::find(wanted, infoOf(event.type).family) != wanted.end();
        });
    }

private slots:
    void apneaLimits() {
        QCOMPARE(verdictOn(dropOf(10, 90)), "apnea");
        QCOMPARE(verdictOn(dropOf(9.9, 90)), "near miss");
        QCOMPARE(verdictOn(dropOf(10, 89.9)), "near miss");
    }

    void hypopneaLimits() {
        QCOMPARE(verdictOn(dropOf(10, 30), {fallOf(3)}), "hypopnea");
        QCOMPARE(verdictOn(dropOf(9.9, 30), {fallOf(3)}), "near miss");
        QCOMPARE(verdictOn(dropOf(10, 29.9), {fallOf(3)}), "near miss");
        QCOMPARE(verdictOn(dropOf(10, 30), {fallOf(2.9)}), "near miss");
        QCOMPARE(verdictOn(dropOf(10, 30), {fallOf(4)}, 4), "hypopnea");
        QCOMPARE(verdictOn(dropOf(10, 30), {fallOf(3.9)}, 4), "near miss");
        QCOMPARE(verdictOn(dropOf(10, 30), {fallOf(3, 155)}), "hypopnea");
        QCOMPARE(verdictOn(dropOf(10, 30), {fallOf(3, 155.1)}), "near miss");
    }

    void anArousalConfirmsUnderTheThreePercentRuleOnly() {
        QCOMPARE(verdictOn(dropOf(10, 30), {}, 3, {eventAt(EventType::arousal, 115, 3)}), "hypopnea");
        QCOMPARE(verdictOn(dropOf(10, 30), {}, 3, {eventAt(EventType::arousal, 115.1, 3)}), "near miss");
        QCOMPARE(verdictOn(dropOf(10, 30), {}, 4, {eventAt(EventType::arousal, 110, 3)}), "rera");
    }

    void aDesaturationConfirmsOneHypopnea() {
        QCOMPARE(verdictOn({{}, {dropOf(10, 40), dropOf(12, 50, 115)}, {}, {fallOf(4, 140)}}),
                 "near miss, hypopnea");
    }

    void effortTypesAnApnea() {
        const auto typeWith = [](double early, double late) {
            return verdictOn({{dropOf(30, 95)}, {}, {trendOf(breathingRateHz, 200, [=](double t) {
                                  return t < 117 ? early : late;
                              })}});
        };
        QCOMPARE(typeWith(0.21, 0.21), "obstructive apnea");
        QCOMPARE(typeWith(0.19, 0.19), "central apnea");
        QCOMPARE(typeWith(0.05, 0.8), "mixed apnea");
        QCOMPARE(typeWith(NAN, NAN), "apnea");
    }

    void aDropIsMeasuredFromTheFlow() {
        const Trend flow = trendOf(breathingRateHz, 400,
                                   [](double t) { return sine(0.25, t) * (t > 200 && t < 220 ? 0.05 : 1); });
        const Trend sizes = breathSizesOf(flow);
        const Trend baseline = baselineOf(flow, {}, {});
        const auto drops = findReducedFlow(overBaseline(sizes, baseline), {});
        QCOMPARE(drops.size(), 1);
        VERIFY_NEAR(measureDrop(sizes, baseline, drops[0], {}).percent, 95, 0.5);
        VERIFY_NEAR(toSeconds(drops[0].length()), 22, 3);
    }

    void aProbeThatFellOffGetsNoProposal() {
        REQUIRE(
            const auto recording,
            recordingWith(
                {signalOf("Flow", 25, 1200,
                          [](double t) { return t > 300 && t < 700 ? 0 : 100 * sine(0.25, t); }),
                 signalOf("SpO2", 1, 1200, [](double t) { return t > 800 && t < 900 ? 0 : 96; }, "%", 100)}));
        REQUIRE(const Detection found, detectEvents(*recording, {}, 3, {}));
        QCOMPARE(proposedIn(found, {Family::breathing, Family::oxygen}).size(), 0);
        QCOMPARE(std::ranges::count(found.events, EventType::artefact, &Event::type), 2);
        VERIFY_CONTAINS(found.warnings.join(' '), "no effort channel");
        VERIFY_CONTAINS(found.warnings.join(' '), "no leg EMG");
    }

    void desaturationsAreFoundWithTheirDepth() {
        const auto falls =
            findDesaturations({"SpO2", 1, {96, 96, 95, 94, 95, 93, 92, 94, 96, 96, 95, 96, 94, 96}});
        QCOMPARE(falls.size(), 2);
        QCOMPARE(falls[0].percent, 4.0);
        QCOMPARE(falls[0].nadirPercent, 92.0);
        QCOMPARE(falls[0].fall, TimeRange({1s, 7s}));
        QVERIFY(!falls[1].reaches(3));
    }

    void aGradualFallIsValidAndADropOutIsNot() {
        const auto lowestOf = [](const std::function<double(double)>& valueAt) {
            Trend spo2 = trendOf(1, 300, valueAt);
            invalidateImpossibleOxygen(spo2);
            return validQuantileOf(spo2.values, 0);
        };
        QCOMPARE(lowestOf([](double t) { return std::min(95.0, 42 + std::abs(t - 150)); }), 42);
        for (const double fault : {0, 42, 60, 127})
            QCOMPARE(lowestOf([=](double t) { return t > 100 && t < 130 ? fault : 95; }), 95);
        QVERIFY(std::isnan(lowestOf([](double) { return 0.95; })));
        std::mt19937 random(7);
        QVERIFY(std::isnan(lowestOf([&](double) { return double(random() % 128); })));
    }

    void aFallTo42PercentIsMeasured() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("field/nadir42.edf")));
        REQUIRE(const Detection found, detectEvents(*recording, {.kinds = {DetectorKind::oxygen}}));
        QCOMPARE(found.events.size(), 8);
        for (const Event& fall : found.events)
            QCOMPARE(fall.details.nadirPercent, 42.0);
    }

    void aLegIsKnownByItsLabel() {
        Trend emg = trendOf(movementRateHz, 60, [](double t) { return t > 30 && t < 31 ? 20 : 1; });
        for (const auto& [label, side] :
             {std::pair("EMG LAT", Subtype::left), std::pair("Leg_R", Subtype::right),
              std::pair("Left leg", Subtype::left), std::pair("Leg 1", Subtype::none)}) {
            emg.channel = label;
            QCOMPARE(findMovements(emg, {}).at(0).details.subtype, side);
        }
    }

    void movementLimits() {
        QCOMPARE(movementsIn({{100, 1, 8.1}}).size(), 1);
        QCOMPARE(movementsIn({{100, 1, 7.9}}).size(), 0);
        // Averaging over 0.15 s moves both edges one step later for a burst of this height.
        QCOMPARE(movementsIn({{100, 0.5, 9}}).size(), 1);
        QCOMPARE(movementsIn({{100, 0.45, 9}}).size(), 0);
        QCOMPARE(movementsIn({{100, 10, 9}}).size(), 1);
        QCOMPARE(movementsIn({{100, 10.05, 9}}).size(), 0);
        QCOMPARE(movementsIn({{100, 1, 9}, {101.55, 1, 9}}).size(), 1);
        QCOMPARE(movementsIn({{100, 1, 9}, {101.6, 1, 9}}).size(), 2);
        QCOMPARE(movementsIn({{100, 1, 9}, {101, 1, 2.1}, {102, 1, 9}}).size(), 1);
        QCOMPARE(movementsIn({{100, 1, 9}, {101, 1, 1.9}, {102, 1, 9}}).size(), 2);
    }

    void oppositeLegsCountOnce() {
        const auto countWith = [](double later, const QString& leg) {
            return joinBilateral({eventAt(EventType::legMovement, 0, 1, "Left"),
                                  eventAt(EventType::legMovement, later, 1, leg)},
                                 {})
                .size();
        };
        QCOMPARE(countWith(4.9, "Right"), 1);
        QCOMPARE(countWith(5, "Right"), 2);
        QCOMPARE(countWith(4.9, "Left"), 2);
    }

    void seriesLimits() {
        QCOMPARE(periodicAmong(3, 20), 0);
        QCOMPARE(periodicAmong(4, 20), 4);
        QCOMPARE(periodicAmong(4, 5), 4);
        QCOMPARE(periodicAmong(4, 4.9), 0);
        QCOMPARE(periodicAmong(4, 90), 4);
        QCOMPARE(periodicAmong(4, 90.1), 0);
        QCOMPARE(periodicAmong(4, 20, {eventAt(EventType::apnea, 80, 19.5)}), 0);
        QCOMPARE(periodicAmong(4, 20, {eventAt(EventType::apnea, 80, 19.4)}), 4);
    }

    void shortEventsAreFlagged() {
        QVERIFY(eventAt(EventType::arousal, 0, 2.9).breaksRule());
        QVERIFY(!eventAt(EventType::arousal, 0, 3).breaksRule());
    }

    void detectingAgainKeepsDecisions() {
        Events proposals;
        for (const double onset : {10, 50, 90})
            proposals.push_back(
                {EventType::hypopnea, fromSeconds(onset), 12s, "Flow", {}, EventState::proposed});
        Scoring scoring;
        proposalEdit(scoring, proposals).applyTo(scoring);
        scoring.events[1] = {EventType::centralApnea, 11s, 12s, "Flow", {}, EventState::confirmed, 1};
        scoring.events[2].state = EventState::rejected;
        proposalEdit(scoring, proposals).applyTo(scoring);
        const Events events = scoring.eventsByOnset();
        QCOMPARE(events.size(), 3);
        QCOMPARE(events[0].type, EventType::centralApnea);
        QCOMPARE(events[1].state, EventState::rejected);
        QCOMPARE(events[2].state, EventState::proposed);
    }

    void theScoredEventsOfARealStudyAreProposed() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("edf/somnoscreen_psg_15min.edf")));
        REQUIRE(const auto scored, importScoring(realData("edf/somnoscreen_sao2_stages.edf")));
        REQUIRE(const Detection found, detectEvents(*recording, {}, 3, {}));
        const EventAgreement agreement =
            matchEvents(eventsWhere(scored.events,
                                    [](const Event& event) {
                                        return isApnea(event.type) || event.type == EventType::legMovement;
                                    }),
                        proposedIn(found, {Family::breathing, Family::limbs}));
        QCOMPARE(agreement.matched, 9);
        QVERIFY(agreement.extra.size() <= 2);
    }
};

const bool hasDetectionTest = addSuite<DetectionTest>("detection");

} // namespace nightscore::test

#include "detection_test.moc"
