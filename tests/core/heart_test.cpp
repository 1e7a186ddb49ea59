#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/night/detection/detect.h"
#include "tests/support/support.h"

#include <QDir>

namespace nightscore::test {

class HeartTest : public Suite {
    Q_OBJECT

    /// A synthetic ECG of five minutes: R and T waves over a little noise, then passed through `spoil`.
    static SignalToWrite ecgOf(
        const std::function<double(double)>& intervalAt,
        const std::function<double(double, double)>& spoil = [](double, double value) { return value; }) {
        std::mt19937 random(1);
        std::normal_distribution<double> noise(0, 10);
        double beat = 0.5;
        double next = beat + intervalAt(beat);
        const auto bump = [](double from, double width) {
            return std::exp(-from * from / (2 * width * width));
        };
        const auto valueAt = [&](double t) {
            if (t > next - 0.1) {
                beat = next;
                next += intervalAt(beat);
            }
            return spoil(t, 1000 * bump(t - beat, 0.012) + 250 * bump(t - beat - 0.25, 0.04) + noise(random));
        };
        return signalOf("ECG", 200, 300, valueAt, "uV", 5000);
    }

    static SignalToWrite spoiltEcg(double noiseMicrovolts) {
        std::mt19937 random(2);
        std::normal_distribution<double> noise;
        return ecgOf([](double) { return 1; },
                     [&](double t, double value) {
                         return t > 100 && t < 120 ? noiseMicrovolts * noise(random) : value;
                     });
    }

    static QString heartEventsIn(const SignalToWrite& ecg) {
        const Detection found =
            detectEvents(*recordingWith({ecg}).value(), {.kinds = {DetectorKind::heart}}).value();
        QStringList labels;
        for (const Event& event : found.events)
            labels += infoOf(event.type).key;
        return labels.join(", ");
    }

private slots:
    void rhythmLimits() {
        const auto eventsWith = [](double perMinute, double seconds) {
            return heartEventsIn(
                ecgOf([=](double t) { return t > 100 && t < 100 + seconds ? 60 / perMinute : 1; }));
        };
        QCOMPARE(eventsWith(38, 40), "bradycardia");
        QCOMPARE(eventsWith(42, 40), "");
        QCOMPARE(eventsWith(38, 25), "");
        QCOMPARE(eventsWith(93, 40), "tachycardia");
        QCOMPARE(eventsWith(88, 40), "");
        QCOMPARE(eventsWith(60 / 2.9, 1), "");
        QCOMPARE(eventsWith(60 / 3.1, 1), "pause");
        QCOMPARE(eventsWith(60 / 12.0, 1), "pause");
    }

    void theRateFollowsTheBeats() {
        REQUIRE(const auto recording, recordingWith({ecgOf([](double t) { return t < 150 ? 1.2 : 0.5; })}));
        REQUIRE(const auto rate, readHeartRate(*recording));
        QCOMPARE(rate->values.size(), 300);
        VERIFY_NEAR(meanOf(rate->within({10s, 140s})), 50, 0.5);
        VERIFY_NEAR(meanOf(rate->within({160s, 290s})), 120, 0.5);
    }

    void aNoisyOrFlatEcgGivesNoRate() {
        for (const double noise : {0, 400, 3000}) {
            QCOMPARE(heartEventsIn(spoiltEcg(noise)), "");
            REQUIRE(const auto recording, recordingWith({spoiltEcg(noise)}));
            REQUIRE(const auto rate, readHeartRate(*recording));
            for (const float value : rate->within({101s, 119s}))
                QVERIFY(std::isnan(value));
            for (const float value : rate->values)
                QVERIFY(!(std::abs(value - 60) > 1));
            QVERIFY(rate->validTime() > 260s);
        }
    }

    void aBriefFaultIsNoPause() {
        std::mt19937 random(3);
        std::normal_distribution<double> noise;
        for (const double microvolts : {0, 100, 300})
            for (const double seconds : {2.8, 4.0, 8.0}) {
                const auto spoil = [&](double t, double value) {
                    return t > 100 && t < 100 + seconds ? microvolts * noise(random) : value;
                };
                QCOMPARE(heartEventsIn(ecgOf([](double) { return 1; }, spoil)), "");
            }
    }

    void thePulseStandsInForTheEcg() {
        const auto pulse =
            signalOf("Pulse", 1, 300, [](double t) { return t > 100 && t < 120 ? 0 : 72; }, "bpm");
        const auto flat = signalOf("ECG", 200, 300, [](double) { return 0; });
        REQUIRE(const auto recording, recordingWith({flat, pulse}));
        REQUIRE(const auto rate, readHeartRate(*recording));
        QCOMPARE(rate->channel, "Pulse");
        VERIFY_NEAR(rate->values[50], 72, 0.1);
        QVERIFY(std::isnan(rate->values[110]));
    }

    void withNeitherChannelThereIsNoRate() {
        REQUIRE(const auto recording, recordingWith({signalOf("Flow", 10, 60, [](double) { return 0; })}));
        REQUIRE(const auto rate, readHeartRate(*recording));
        QVERIFY(!rate);
    }

    void theCardiologistsBeatsAreFound() {
        NEED_REAL_DATA();
        std::int64_t matched = 0;
        std::int64_t total = 0;
        for (const QFileInfo& file : QDir(realData("ecg")).entryInfoList({"*.edf"})) {
            REQUIRE(const auto recording, Recording::open(file.filePath()));
            REQUIRE(const auto found, readHeartbeats(*recording));
            total += std::ssize(found->beats);
            for (const QByteArray& line :
                 contentOf(realData("ecg/" + file.baseName() + ".beats.csv")).split('\n'))
                if (const auto seconds = parseNumber(QString(line).section(',', 0, 0))) {
                    const auto next = std::ranges::lower_bound(found->beats, fromSeconds(*seconds) - 150ms);
                    matched += int(next != found->beats.end() && *next <= fromSeconds(*seconds) + 150ms);
                    ++total;
                }
        }
        VERIFY_NEAR(2 * double(matched) / double(total), 1, 0.01);
    }
};

const bool hasHeartTest = addSuite<HeartTest>("heart");

} // namespace nightscore::test

#include "heart_test.moc"
