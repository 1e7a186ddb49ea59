#include "core/night/detection/detect.h"
#include "core/night/detection/evidence.h"
#include "tests/support/support.h"

namespace nightscore::test {

/// Each detector on synthetic signals, whose events are known by construction.
class DetectorsTest : public Suite {
    Q_OBJECT

    using Shape = std::function<double(double)>;
    using enum DetectorKind;

    static bool during(double t, double onset, double seconds) { return t >= onset && t < onset + seconds; }

    /// Two minutes of a sleep-like background, in which slow activity is the largest, with `added` on top.
    static SignalToWrite eegWith(const Shape& added, const QString& label = "C4-M1",
                                 const QString& unit = "uV") {
        std::mt19937 random(3);
        std::normal_distribution<double> noise(0, 2);
        double level = 0;
        const auto valueAt = [&](double t) {
            level = 0.9 * level + noise(random);
            return level + added(t);
        };
        return signalOf(label, 100, 120, valueAt, unit);
    }

    /// Of noise, whose deviation in µV is `sizeAt`.
    static SignalToWrite noiseOf(const QString& label, const Shape& sizeAt) {
        std::mt19937 random(4);
        std::normal_distribution<double> noise;
        return signalOf(label, 100, 120, [&](double t) { return sizeAt(t) * noise(random); });
    }

    static Shape burstOf(double hz, double microvolts, double onset, double seconds) {
        return [=](double t) { return during(t, onset, seconds) ? microvolts * sine(hz, t - onset) : 0; };
    }

    static Shape fastActivity(double onset, double seconds) {
        return
            [=](double t) { return burstOf(21, 10, onset, seconds)(t) + burstOf(9, 10, onset, seconds)(t); };
    }

    static Detection detect(const std::vector<SignalToWrite>& channels, const DetectionRequest& request) {
        return detectEvents(*recordingWith(channels).value(), request).value();
    }

    static Events eventsOf(DetectorKind kind, const std::vector<SignalToWrite>& channels,
                           const QString& stages = {}) {
        const Detection found =
            detect(channels, {.kinds = {kind}, .stages = stages.isEmpty() ? Hypnogram() : stagesOf(stages)});
        return detectorOf(kind).isOverlay() ? found.patterns : found.events;
    }

private slots:
    void anArousalLastsThreeSeconds() {
        const Events found = eventsOf(arousals, {eegWith(fastActivity(70, 6))});
        QCOMPARE(found.size(), 1);
        VERIFY_NEAR(toSeconds(found[0].onset), 70, 1.5);
        VERIFY_NEAR(toSeconds(found[0].end()), 76, 1.5);
        QVERIFY(found[0].details.confidence > 0.5);
        QCOMPARE(eventsOf(arousals, {eegWith(fastActivity(70, 1.5))}).size(), 0);
        QCOMPARE(eventsOf(arousals, {eegWith(burstOf(13.5, 25, 70, 4))}).size(), 0);
    }

    void anArousalFollowsSleep() {
        QCOMPARE(eventsOf(arousals, {eegWith(fastActivity(65, 6))}, "N2 N2 W W").size(), 1);
        QCOMPARE(eventsOf(arousals, {eegWith(fastActivity(65, 6))}, "N2 W W W").size(), 0);
    }

    void inRTheChinMustRiseToo() {
        const auto eeg = eegWith(fastActivity(70, 6));
        const auto steady = signalOf("Chin", 100, 120, [](double t) { return 3 * sine(30, t); });
        const auto rising = noiseOf("Chin", [](double t) { return during(t, 71, 3) ? 20 : 3; });
        QCOMPARE(eventsOf(arousals, {eeg, steady}, "N2 N2 N2 N2").size(), 1);
        QCOMPARE(eventsOf(arousals, {eeg, steady}, "R R R R").size(), 0);
        QCOMPARE(eventsOf(arousals, {eeg, rising}, "R R R R").size(), 1);
        QCOMPARE(eventsOf(arousals, {eegWith(fastActivity(0, 0)), rising}, "N2 N2 N2 N2").size(), 0);
    }

    void aSpindleIsAPatternInAnyUnit() {
        const Detection found =
            detect({eegWith(burstOf(13, 20, 50, 1), "C4-M1", "a.u.")}, {.kinds = {spindles, slowWaves}});
        QCOMPARE(found.events.size(), 0);
        QCOMPARE(found.patterns.size(), 1);
        VERIFY_NEAR(toSeconds(found.patterns[0].onset), 50, 0.4);
        VERIFY_CONTAINS(found.warnings.join(' '), "not in volts");
        QVERIFY(proposalEdit(Scoring(), found.patterns).isEmpty());
        QCOMPARE(eventsOf(spindles, {eegWith(burstOf(8, 20, 50, 1))}).size(), 0);
        QCOMPARE(eventsOf(spindles, {eegWith(burstOf(13, 20, 50, 1))}, "N2 W N2 N2").size(), 0);
    }

    void aKComplexGoesNegativeFirst() {
        QCOMPARE(eventsOf(kComplexes, {eegWith(burstOf(1, -70, 50, 1))}).size(), 1);
        QCOMPARE(eventsOf(kComplexes, {eegWith(burstOf(1, 70, 50, 1))}).size(), 0);
        QCOMPARE(eventsOf(kComplexes, {eegWith(burstOf(1, -70, 0, 120))}).size(), 0);
    }

    void slowWaveLimits() {
        const auto countOf = [](double hz, double peakToPeak) {
            return double(
                eventsOf(slowWaves, {signalOf("F4-M1", 100, 120, burstOf(hz, peakToPeak / 2, 0, 120))})
                    .size());
        };
        VERIFY_NEAR(countOf(1, 77), 120, 3);
        VERIFY_NEAR(countOf(1, 73), 0, 2);
        QCOMPARE(countOf(2.5, 150), 0);
        QCOMPARE(countOf(0.4, 150), 0);
    }

    void eyeMovementsAreSharpAndOpposite() {
        const auto glance = [](double microvolts, double riseSeconds) -> Shape {
            return [=](double t) { return microvolts * std::clamp((t - 50) / riseSeconds, 0.0, 1.0); };
        };
        const auto countOf = [](const std::vector<SignalToWrite>& channels) {
            const TimeRange around{48s, 54s};
            return std::ranges::count_if(eventsOf(eyeMovements, channels),
                                         [&](const Event& event) { return around.overlaps(event.range()); });
        };
        const auto left = eegWith(glance(100, 0.1), "E1-M2");
        const auto rightOf = [](const Shape& shape) { return signalOf("E2-M2", 100, 120, shape); };
        QCOMPARE(countOf({left}), 1);
        QCOMPARE(countOf({left, rightOf(glance(-100, 0.1))}), 1);
        QCOMPARE(countOf({left, rightOf(glance(50, 0.1))}), 0);
        QCOMPARE(countOf({eegWith(glance(100, 2), "E1-M2")}), 0);
    }

    void artefactsAreToldApart() {
        const auto subtypesWith = [](const Shape& added) {
            std::vector<Subtype> subtypes;
            for (const Event& event : eventsOf(artefacts, {eegWith(added)}))
                subtypes.push_back(event.details.subtype);
            return subtypes;
        };
        const Shape pop = [](double t) { return t > 50 ? 200 * std::exp(2 * (50 - t)) : 0; };
        const Shape movement = [](double t) { return burstOf(2, 150, 50, 5)(t) + burstOf(30, 60, 50, 5)(t); };
        QCOMPARE(subtypesWith(pop), std::vector{Subtype::electrodePop});
        QCOMPARE(subtypesWith(movement), std::vector{Subtype::movement});
        QCOMPARE(subtypesWith(burstOf(0.2, 100, 40, 40)), std::vector{Subtype::sweat});
        QCOMPARE(subtypesWith(burstOf(1, 100, 40, 40)).size(), 0);
    }

    void snoringTakesThreeBreaths() {
        const auto countWith = [](int breaths) {
            const Shape loudness = [=](double t) {
                return during(t, 40, 4 * breaths) && std::fmod(t, 4) < 1 ? 50 : 2;
            };
            return eventsOf(snoring, {noiseOf("Snore", loudness)}).size();
        };
        QCOMPARE(countWith(2), 0);
        QCOMPARE(countWith(3), 1);
    }

    void aMarkedArtefactHoldsNothing() {
        const auto countWithMarkOn = [](const QString& channel) {
            return detect({eegWith(fastActivity(70, 6))},
                          {.kinds = {arousals}, .scored = {eventAt(EventType::artefact, 68, 10, channel)}})
                .events.size();
        };
        QCOMPARE(countWithMarkOn("C4-M1"), 0);
        QCOMPARE(countWithMarkOn({}), 0);
        QCOMPARE(countWithMarkOn("SpO2"), 1);
    }

    void aGapHoldsNothing() {
        NEED_REAL_DATA();
        REQUIRE(const auto recording, Recording::open(realData("edf/oximeter_edfplusD_gaps.edf")));
        REQUIRE(const Detection found,
                detectEvents(*recording, {.kinds = {oxygen, heart}, .limits = {.desaturationPercent = 2}}));
        QVERIFY(!recording->gaps().empty() && !found.events.empty());
        for (const Event& event : found.events)
            QVERIFY(recording->isRecorded(event.range()));
    }

    void eachDetectorSaysWhatItLacks() {
        const std::vector slow{signalOf("C4-M1", 10, 60, burstOf(1, 50, 0, 60))};
        for (const Detector& detector : detectors()) {
            const Detection found = detect(slow, {.kinds = {detector.kind}});
            QVERIFY2(found.warnings.size() == 1 && found.searched.empty(), detector.key);
        }
    }

    void flatAndShortRecordingsHoldNothing() {
        for (const double seconds : {1, 29, 240}) {
            std::vector<SignalToWrite> channels;
            for (const char* label :
                 {"C4-M1", "E1-M2", "Chin", "ECG", "Leg L", "Snore", "Nasal pressure", "Thorax", "SpO2"})
                channels.push_back(signalOf(label, 100, seconds, [](double) { return 7; }));
            const Detection found = detect(channels, {.kinds = detectorsNamed("all").value()});
            QCOMPARE(found.patterns.size(), 0);
            for (const Event& event : found.events)
                QCOMPARE(event.text, "no valid signal");
        }
    }

    void detectorsAreNamedInAnyCase() {
        QCOMPARE(detectorsNamed("Arousals, k-complexes").value(), std::set({arousals, kComplexes}));
        VERIFY_REFUSED(detectorsNamed("spindle"), "spindles");
    }

    void proposingOneKindKeepsTheOthers() {
        Scoring scoring;
        proposalEdit(scoring, {proposalOf(EventType::hypopnea, {10s, 25s}, "Flow", {}, 0.5),
                               proposalOf(EventType::arousal, {25s, 30s}, "C4-M1", {}, 0.5)})
            .applyTo(scoring);
        proposalEdit(scoring, detect({eegWith(fastActivity(70, 6))}, {.kinds = {arousals}})).applyTo(scoring);
        const Events events = scoring.eventsByOnset();
        QCOMPARE(events.size(), 2);
        QCOMPARE(events[0].type, EventType::hypopnea);
        QVERIFY(events[1].onset > 60s);
    }

    void evidenceIsGivenForEachEpoch() {
        const Shape added = [](double t) {
            return burstOf(10, 30, 0, 15)(t) + burstOf(1, -60, 36, 12)(t) + burstOf(13, 20, 70, 1)(t);
        };
        REQUIRE(const auto recording,
                recordingWith({eegWith(added), signalOf("Chin", 200, 120, burstOf(23, 10, 0, 120))}));
        REQUIRE(const NightEvidence evidence, gatherEvidence(*recording));
        QCOMPARE(evidence.epochs.size(), 4);
        VERIFY_NEAR(evidence.epochs[Epoch{0}].alphaShare.value(), 0.5, 0.1);
        VERIFY_NEAR(evidence.epochs[Epoch{1}].slowWaveShare.value(), 0.4, 0.04);
        QCOMPARE(evidence.epochs[Epoch{2}].spindles, 1);
        // A rectified sine wave averages 2/π of its peak.
        VERIFY_NEAR(evidence.epochs[Epoch{3}].chinToneMicrovolts.value(), 6.37, 0.3);
        QVERIFY(!evidence.epochs[Epoch{3}].eyeMovements);
    }

    void evidenceNeedsNoEeg() {
        REQUIRE(const auto recording,
                recordingWith({signalOf("Pulse", 1, 60, [](double) { return 64; }, "bpm", 128)}));
        REQUIRE(const NightEvidence evidence, gatherEvidence(*recording));
        QCOMPARE(evidenceTableOf(evidence),
                 "epoch,alpha_share,slow_wave_share,spindles,k_complexes,eye_movements,chin_tone,heart_rate\n"
                 "1,,,,,,,64\n2,,,,,,,64\n");
    }
};

const bool hasDetectorsTest = addSuite<DetectorsTest>("detectors");

} // namespace nightscore::test

#include "detectors_test.moc"
