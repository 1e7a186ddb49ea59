#include "core/night/detection/detect.h"
#include "core/night/exchange/exchange.h"
#include "core/night/scoring/agreement.h"
#include "tests/support/support.h"

namespace nightscore::test {

/// Breathing events, from the signals on. The signals are synthetic unless a test says otherwise.
class BreathingTest : public Suite {
    Q_OBJECT

    using Size = std::function<double(double)>;

    static SignalToWrite breathsOf(const QString& label, const Size& sizeAt, double seconds = 900) {
        return signalOf(label, 10, seconds, [&](double t) { return 100 * sizeAt(t) * sine(0.25, t); });
    }

    static Size dropTo(double size, double onset, double seconds) {
        return [=](double t) { return t > onset && t < onset + seconds ? size : 1; };
    }

    static SignalToWrite oxygenAt(double percent) {
        return signalOf("SpO2", 1, 900, [=](double) { return percent; }, "%", 100);
    }

    static Events proposalsFor(const std::vector<SignalToWrite>& channels,
                               const DetectionRequest& request = {}) {
        return eventsWhere(
            detectEvents(*recordingWith(channels).value(), request).value().events, [](const Event& event) {
                return event.state == EventState::proposed && event.type != EventType::artefact;
            });
    }

    static Result<Events> proposalsIn(const QString& name) {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(realData(name)));
        ASSIGN_OR_RETURN(const Detection found,
                         detectEvents(*recording, {.kinds = {DetectorKind::breathing}}));
        return eventsWhere(found.events, [](const Event& event) {
            return event.state == EventState::proposed && isApneaOrHypopnea(event.type);
        });
    }

private slots:
    void anApneaEndsWithItsBreathsAtAnyPhaseAndPolarity() {
        std::mt19937 random(5);
        for (int trial = 0; trial < 20; ++trial) {
            const double onset = 200 + 2 * double(random() % 50);
            const double seconds = 12 + 2 * double(random() % 25);
            const double sign = trial % 2 == 0 ? 1 : -1;
            const Events found = proposalsFor(
                {breathsOf("Flow", [&](double t) { return sign * dropTo(0.02, onset, seconds)(t); }, 400)});
            QVERIFY2(found.size() == 1 && isApnea(found[0].type),
                     qPrintable(QString("%1 %2").arg(onset).arg(seconds)));
            VERIFY_NEAR(toSeconds(found[0].onset), onset, 3);
            VERIFY_NEAR(toSeconds(found[0].end()), onset + seconds, 3);
        }
        QCOMPARE(proposalsFor({breathsOf("Flow", dropTo(0.02, 200, 6))}).size(), 0);
    }

    void theFlowIsChosenStretchByStretch() {
        std::mt19937 random(6);
        std::normal_distribution<double> noise;
        const auto pap = signalOf("CFlow", 10, 900, [&](double t) {
            return noise(random) + (t > 450 ? 100 * dropTo(0, 700, 20)(t) * sine(0.25, t) : 0);
        });
        const auto thermal =
            breathsOf("Flow", [](double t) { return t > 450 ? 0 : dropTo(0.02, 200, 20)(t); });
        const Events found = proposalsFor({pap, thermal});
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].channel, "Flow");
        QCOMPARE(found[1].channel, "CFlow");
        QCOMPARE(proposalsFor({pap, thermal}, {.flowChannel = "CFlow"}).size(), 1);
        VERIFY_REFUSED(detectEvents(*recordingWith({pap}).value(), {.flowChannel = "Nose"}),
                       "no channel Nose");
    }

    void aSensorThatSlipsMakesNoApnea() {
        QCOMPARE(proposalsFor({breathsOf("Thermistor", dropTo(0, 200, 40)),
                               breathsOf("Nasal pressure", dropTo(1, 0, 0))})
                     .size(),
                 0);
    }

    void theBeltsStandInForFlow() {
        const Events found =
            proposalsFor({breathsOf("Flow", dropTo(0, 100, 800)), breathsOf("Thorax", dropTo(0.5, 500, 20)),
                          breathsOf("Abdomen", dropTo(-0.5, 500, 20))});
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].type, EventType::obstructiveApnea);
    }

    void aHypopneaIsUnconfirmedOnlyWhereTheRuleCannotBeChecked() {
        const auto flow = breathsOf("Flow", dropTo(0.3, 200, 20));
        QCOMPARE(proposalsFor({flow, oxygenAt(96)}).size(), 0);
        const Events found = proposalsFor({flow, oxygenAt(0)});
        QCOMPARE(found.size(), 1);
        VERIFY_CONTAINS(found[0].text, "unconfirmed");
        QVERIFY(found[0].details.confidence < 0.5);
        QCOMPARE(proposalsFor({flow, oxygenAt(0)}, {.limits = {.unconfirmedDropPercent = 100}}).size(), 0);
    }

    void aShortCentralApneaIsCentral() {
        const Size stop = dropTo(0, 200, 12);
        QCOMPARE(proposalsFor({breathsOf("Flow", stop), breathsOf("Thorax", stop)}).at(0).type,
                 EventType::centralApnea);
    }

    void theBeltsTypeAHypopnea() {
        const auto subtypeWith = [](double abdomen) {
            return proposalsFor({breathsOf("Nasal pressure", dropTo(0.5, 200, 20)),
                                 breathsOf("Thorax", dropTo(0.5, 200, 20)),
                                 breathsOf("Abdomen", dropTo(abdomen, 200, 20))},
                                {.scored = {eventAt(EventType::arousal, 220, 5)}})
                .at(0)
                .details.subtype;
        };
        QCOMPARE(subtypeWith(0.5), Subtype::central);
        QCOMPARE(subtypeWith(-1), Subtype::obstructive);
        QCOMPARE(subtypeWith(1), Subtype::none);
    }

    void flattenedBreathsThatEndInAnArousalAreARera() {
        const auto flow = signalOf("Nasal pressure", 25, 400, [](double t) {
            return std::min(100 * sine(0.25, t), t > 200 && t < 220 ? 65.0 : 100.0);
        });
        QCOMPARE(proposalsFor({flow}, {.scored = {eventAt(EventType::arousal, 300, 5)}}).size(), 0);
        const Events found = proposalsFor({flow}, {.scored = {eventAt(EventType::arousal, 220, 5)}});
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].type, EventType::rera);
    }

    void cheyneStokesBreathingWaxesAndWanes() {
        const auto countWith = [](const Size& sizeAt, double seconds) {
            return proposalsFor({breathsOf("Flow", sizeAt, seconds), breathsOf("Thorax", sizeAt, seconds)},
                                {.kinds = {DetectorKind::cheyneStokes}})
                .size();
        };
        const Size waxing = [](double t) {
            return t > 600 && t < 1800 ? std::max(0.0, sine(1.0 / 60, t)) : 1;
        };
        const Size abrupt = [](double t) { return t > 600 && t < 1800 && sine(1.0 / 60, t) < 0 ? 0 : 1; };
        QCOMPARE(countWith(waxing, 7200), 1);
        QCOMPARE(countWith(waxing, 3600), 0);
        QCOMPARE(countWith(abrupt, 7200), 0);
    }

    void frenchLabelsGiveTheirApnea() {
        NEED_REAL_DATA();
        REQUIRE(const Events found, proposalsIn("field/french_breathing.edf"));
        QCOMPARE(found.size(), 1);
        VERIFY_NEAR(toSeconds(found[0].onset), 300, 4);
    }

    void aSeverePatientsEventsAndArousalsAreFound() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("psg/dreams3.edf")));
        REQUIRE(const auto scored, importScoring(realData("psg/dreams3.events.csv")));
        REQUIRE(const Detection found,
                detectEvents(*recording, {.kinds = {DetectorKind::breathing, DetectorKind::arousals}}));
        const auto f1Of = [&](Family family) {
            const auto counts = [family](const Event& event) {
                return event.isConfirmedOrProposed() && infoOf(event.type).family == family;
            };
            return matchEvents(eventsWhere(scored.events, counts), eventsWhere(found.events, counts)).f1();
        };
        QVERIFY(f1Of(Family::breathing) >= 0.85);
        QVERIFY(f1Of(Family::arousals) >= 0.65);
    }

    void realApneasEndWhereTheScorerEndedThem() {
        NEED_REAL_DATA();
        REQUIRE(const auto scoring, importScoring(realData("edf/somnoscreen_sao2_stages.edf")));
        const Events scored =
            eventsWhere(scoring.events, [](const Event& event) { return isApnea(event.type); });
        for (const char* name : {"field/diag.edf", "field/diag_idle_cflow.edf"}) {
            REQUIRE(const Events found, proposalsIn(name));
            QCOMPARE(found.size(), 8);
            for (std::size_t i = 0; i < found.size(); ++i) {
                QCOMPARE(found[i].type, EventType::obstructiveApnea);
                VERIFY_NEAR(toSeconds(found[i].onset - scored[i].onset), 0, 4);
                VERIFY_NEAR(toSeconds(found[i].end() - scored[i].end()), 0, 4);
            }
        }
    }
};

const bool hasBreathingTest = addSuite<BreathingTest>("breathing");

} // namespace nightscore::test

#include "breathing_test.moc"
