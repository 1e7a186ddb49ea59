#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/lead.h"
#include "core/night/recording/strict_check.h"
#include "tests/support/support.h"

#include <QtEndian>

namespace nightscore::test {

class BrainVisionTest : public Suite {
    Q_OBJECT

    static constexpr int points = 12'000;

    struct Made {
        QByteArray format = "INT_16";
        QByteArray orientation = "MULTIPLEXED";
        /// Further lines of the header, which win over the usual ones.
        QByteArray more;
        QByteArray markers = "Mk1=New Segment,,1,1,0,20240331023000250000\r\n";
    };

    static int digitalAt(int channel, int point) { return (point * (channel + 3) * 7) % 2001 - 1000; }

    template <class Stored>
    static QByteArray bytesOf(int value) {
        QByteArray bytes(sizeof(Stored), '\0');
        qToLittleEndian(Stored(value), bytes.data());
        return bytes;
    }

    /// A minute of three channels at 200 Hz, in the ANSI code page.
    static QString write(const Made& made) {
        QByteArray data;
        const bool isVectorized = made.orientation == "VECTORIZED";
        for (int index = 0; index < 3 * points; ++index) {
            const int value =
                isVectorized ? digitalAt(index / points, index % points) : digitalAt(index % 3, index / 3);
            QByteArray bytes = made.format == "INT_16" ? bytesOf<qint16>(value) : bytesOf<qint32>(value);
            if (made.format == "IEEE_FLOAT_32")
                bytes = bytesOf<float>(value);
            if (made.more.contains("UseBigEndianOrder=YES"))
                std::ranges::reverse(bytes);
            data += bytes;
        }
        QString path = scratchFile(
            "night.vhdr",
            "Brain Vision Data Exchange Header File Version 1.0\r\n[Common Infos]\r\nDataFile=night.eeg\r\n"
            "MarkerFile=$b.vmrk\r\nDataFormat=BINARY\r\n; Data orientation: "
            "MULTIPLEXED=ch1,pt1\r\nDataOrientation=" +
                made.orientation +
                "\r\nNumberOfChannels=3\r\nSamplingInterval=5000\r\n[Binary Infos]\r\nBinaryFormat=" +
                made.format +
                "\r\n[Channel Infos]\r\nCh1=C4,M1,0.1,\xb5V\r\nCh2=EOG\\1 left,,,\r\nCh3=ECG,,0.002,mV\r\n" +
                made.more + "\r\n[Coordinates]\r\nCh1=1,45,0\r\n[Comment]\r\nNumberOfChannels=64\r\n");
        std::ignore = writeAtomically(withExtension(path, ".eeg"), data);
        std::ignore = writeAtomically(
            withExtension(path, ".vmrk"),
            "Brain Vision Data Exchange Marker File, Version 1.0\r\n[Marker Infos]\r\n" + made.markers);
        return path;
    }

private slots:
    void everyLayoutGivesTheSameMicrovolts() {
        const std::array microvoltsPerStep{0.1, 1.0, 2.0};
        std::vector<Made> layouts{{.more = "UseBigEndianOrder=YES"}};
        for (const char* format : {"INT_16", "INT_32", "IEEE_FLOAT_32"})
            for (const char* orientation : {"MULTIPLEXED", "VECTORIZED"})
                layouts.push_back({format, orientation});
        for (const Made& layout : layouts) {
            REQUIRE(const auto recording, Recording::open(write(layout)));
            QCOMPARE(recording->warnings(), QStringList());
            QCOMPARE(recording->span(), Time(60s));
            QCOMPARE(recording->start(), (StartClock{QDate(2024, 3, 31), QTime(2, 30, 0, 250)}));
            QCOMPARE(recording->channels().at(1).label, "EOG, left");
            QCOMPARE(findLead(*recording, "C4-M1").value_or(Lead()).name, "C4");
            for (int channel = 0; channel < 3; ++channel) {
                REQUIRE(const auto samples,
                        readLead(*recording, {{}, recording->channels()[channel]}, {-1}, points + 2));
                QVERIFY(std::isnan(samples.front()) && std::isnan(samples.back()));
                for (int point = 0; point < points; point += 13)
                    VERIFY_NEAR(samples[point + 1], microvoltsPerStep[channel] * digitalAt(channel, point),
                                1e-3);
            }
        }
    }

    void markersAreAnnotationsAndAPauseIsAGap() {
        Made made;
        made.markers += "Mk2=Comment,N2,1,6000,0\nMk3=Stimulus,S  1,201,1,0\nMk4=New "
                        "Segment,,6001,1,0,20240331023100250000\n"
                        "Mk5=Comment,Arousal,6201,600,1\nMk6=Comment,late,99999,1,0\n";
        REQUIRE(const auto recording, Recording::open(write(made)));
        QCOMPARE(recording->gaps(), (std::vector<TimeRange>{{30s, 60s}}));
        QCOMPARE(recording->annotations(),
                 (std::vector<Annotation>{
                     {0s, 30s, "N2"}, {1s, 0s, "Stimulus/S  1"}, {61s, 3s, "Arousal", "C4"}}));
        VERIFY_CONTAINS(recording->warnings().join(' '), "outside the recording");
        REQUIRE(const auto samples, recording->read(recording->channels()[1], {12'000}, 1));
        QCOMPARE(samples[0], float(digitalAt(1, 6000)));
        REQUIRE(const ScoringDocument scoring, embeddedScoring(*recording));
        QCOMPARE(scoring.stages.at(0), Stage::n2);
    }

    void whatCannotBeReadIsRefusedByItsCause() {
        VERIFY_REFUSED(Recording::open(write({.more = "DataFormat=ASCII"})), "DataFormat is ASCII");
        VERIFY_REFUSED(Recording::open(write({.more = "NumberOfChannels=4"})), "Ch4");
        VERIFY_REFUSED(Recording::open(write({.more = "SamplingInterval=0"})), "SamplingInterval");
        VERIFY_REFUSED(Recording::open(write({.more = "SamplingInterval=1e9"})), "14 days");
        VERIFY_REFUSED(Recording::open(write({.orientation = "VECTORIZED", .more = "DataPoints=13000"})),
                       "cut short");
        const QString path = write({});
        VERIFY_REFUSED(Recording::open(withExtension(path, ".eeg")), "night.vhdr");
        QVERIFY(QFile::remove(withExtension(path, ".eeg")));
        VERIFY_REFUSED(Recording::open(path), "night.eeg");
    }

    void itGetsNoStrictVerdict() { QVERIFY(!strictVerdictOn(write({})).has_value()); }

    void noneOfItsFilesIsOverwritten() {
        const QString path = write({});
        for (const char* extension : {".vhdr", ".vmrk", ".eeg"})
            VERIFY_REFUSED(checkIsNoRecording(withExtension(path, extension)), "never overwritten");
        VERIFY_OK(writeAtomically(withExtension(path, ".csv"), "a,b"));
        VERIFY_OK(checkIsNoRecording(withExtension(path, ".csv")));
    }

    void aReplacedDataFileIsNoticed() {
        NEED_UNIX();
        REQUIRE(const auto recording, Recording::open(write({})));
        VERIFY_OK(recording->checkIsUnchanged());
        QFile data(withExtension(recording->path(), ".eeg"));
        VERIFY_OK(writeAtomically(data.fileName(), contentOf(data.fileName()).replace(0, 2, "xx")));
        QVERIFY(data.open(QIODevice::Append) &&
                data.setFileTime(QDateTime::fromSecsSinceEpoch(1), QFile::FileModificationTime));
        VERIFY_REFUSED(recording->checkIsUnchanged(), "overwritten");
    }

    void damagedTextOpensOrIsRefusedByName() {
        const QString path = write({.markers = "Mk1=New Segment,,1,1,0,20240331023000250000\nMk2=New "
                                               "Segment,,61,1,0,20240331033000250000\nMk3=a,b,77,5,2"});
        const QByteArrayList pieces{"", "-", "0", "999999999999", "e30", ",", "\n", "=", "[", "\xff"};
        std::mt19937 random(5);
        for (int round = 0; round < 300; ++round) {
            QFile file(round % 2 == 0 ? path : withExtension(path, ".vmrk"));
            const QByteArray sound = contentOf(file.fileName());
            const QByteArray damaged = QByteArray(sound).replace(qsizetype(random() % sound.size()), 1,
                                                                 pieces[qsizetype(random() % pieces.size())]);
            QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(damaged) >= 0);
            if (const auto recording = Recording::open(path))
                VERIFY_OK((*recording)->read((*recording)->channels().back(), {}, 500));
            else
                VERIFY_CONTAINS(recording.error().message, "night.vhdr");
            QVERIFY(file.resize(0) && file.seek(0) && file.write(sound) >= 0);
        }
    }
};

const bool hasBrainVisionTest = addSuite<BrainVisionTest>("brainvision");

} // namespace nightscore::test

#include "brainvision_test.moc"
