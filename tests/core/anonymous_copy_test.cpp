#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "core/night/privacy/anonymous_copy.h"
#include "core/night/privacy/safe_words.h"
#include "core/night/recording/folder.h"
#include "tests/support/edflib_reader.h"
#include "tests/support/support.h"

namespace nightscore::test {

class AnonymousCopyTest : public Suite {
    Q_OBJECT

    /// Without that library, nothing speaks against a file.
    static bool opensInEdflib(const QString& path) { return !ByEdflib::isAtHand || ByEdflib::read(path); }

    static QByteArray samplesOf(const Recording& recording) {
        const QByteArray bytes = contentOf(recording.path());
        const Header& header = recording.header();
        QByteArray samples;
        for (std::int64_t record = 0; record < recording.recordCount(); ++record)
            for (const Channel& channel : header.channels)
                samples +=
                    bytes.sliced(header.headerBytes + record * header.recordBytes + channel.firstByteInRecord,
                                 channel.samplesPerRecord * header.bytesPerSample);
        return samples;
    }

    static Result<std::shared_ptr<const Recording>> copyOf(const QString& path) {
        const QString copy = scratch("copy.edf");
        RETURN_IF_ERROR(writeAnonymousCopy(path, copy));
        return Recording::open(copy);
    }

    static QString namedNight() {
        const auto wave = [](double t) { return 40 * sine(3, t); };
        QString path = scratch("night.edf");
        std::ignore = writeEdf(
            path,
            {.start = {QDate(2021, 6, 17), QTime(22, 41, 5)},
             .patient = {"Zebulon", "Zebulon", "M", QDate(1961, 2, 3)},
             .equipment = "Zebulon",
             .channels = {signalOf("EEG C4 Zebulon", 100, 60, wave), signalOf("Zebulon Thorax", 10, 60, wave),
                          signalOf("Zebulon", 10, 60, wave, "Zebulon"), signalOf("ECG", 100, 60, wave)},
             .annotations = {{0s, 30s, "W"},
                             {2s, 0s, "Zebulon coughs"},
                             {3s, 0s, "Note: Zebulon"},
                             {4s, 12s, "Hypopnea", "Zebulon Thorax"},
                             {5s, 3s, "Arousal", "Dr Zebulon"},
                             {6s, 0s, QString(infoOf(EventType::position).title) + ": Zebulon"},
                             {7s, 0s, QString(infoOf(EventType::pressure).title) + ": Zebulon"},
                             {30s, 30s, "N2"}}});
        return path;
    }

private slots:
    void aNameInEveryFieldIsNowhereInTheCopy() {
        QByteArray bytes = contentOf(namedNight()) + "Zebulon";
        constexpr int signalCount = 5;
        bytes.replace(200, 7, "Zebulon");
        // The transducer, prefilter and reserved field of each signal, and one signal's range.
        for (const auto& [start, width] : {std::pair(16, 80), std::pair(136, 80), std::pair(224, 32)})
            for (int signal = 0; signal < signalCount; ++signal)
                bytes.replace(256 + start * signalCount + signal * width, 7, "Zebulon");
        bytes.replace(256 + 104 * signalCount + 2 * 8, 7, "Zebulon");
        REQUIRE(const auto original, Recording::open(scratchFile("named.edf", bytes)));
        REQUIRE(const auto copy, copyOf(original->path()));

        const QByteArray copied = contentOf(copy->path()).toLower();
        for (const char* secret : {"zebu", "2021", "1961", "17.06"})
            QVERIFY2(!copied.contains(secret), secret);
        QCOMPARE(copied.sliced(168, 16), "01.01.8522.41.05");
        QCOMPARE(copy->header().patient, Patient());
        QVERIFY(samplesOf(*copy) == samplesOf(*original));
        for (std::size_t index = 0; index < original->channels().size(); ++index)
            QCOMPARE(copy->channels().at(index).role, original->channels()[index].role);
        QCOMPARE(copy->channels()[0].label, "EEG C4");
        REQUIRE(const ScoringDocument scoring, embeddedScoring(*copy));
        QCOMPARE(namesOf(scoring.stages), "W N2");
        QCOMPARE(scoring.events.at(0), eventAt(EventType::hypopnea, 4, 12, copy->channels()[1].name));
        QCOMPARE(scoring.events.at(1), eventAt(EventType::arousal, 5, 3));
    }

    void datesAndLongNumbersAreNotSafe() {
        REQUIRE(const SafeWords words, SafeWords::shipped());
        for (const char* text :
             {"HP:0.5Hz LP:1000.0Hz", "BP:0.2-1000Hz Notch:50Hz", "EEG Fpz-Cz", "PosAngle", "Crc16"})
            QVERIFY2(words.isSafe(text), text);
        for (const char* text :
             {"03.02.61", "3/2/61", "19610203", "EEG 1961", "555 123 456", "E v a n s", "张伟", "Mark"})
            QVERIFY2(!words.isSafe(text), text);
        QCOMPARE(words.safeStartOf("EEG C4-M1 03 02 61"), "EEG C4-M1");
    }

    void everyPublishedFileKeepsItsSamplesTimesAndStages() {
        NEED_REAL_DATA();
        REQUIRE(const FolderContent content, listFolder(realData("edf")));
        QStringList changedIdentity;
        int strictFiles = 0;
        for (const QString& path : content.recordings + content.hypnograms) {
            REQUIRE(const auto original, Recording::open(path));
            REQUIRE(const auto copy, copyOf(path));
            QVERIFY2(samplesOf(*copy) == samplesOf(*original), qPrintable(path));
            QCOMPARE(copy->gaps(), original->gaps());
            QCOMPARE(copy->firstRecordOffset(), original->firstRecordOffset());
            QVERIFY(std::ranges::equal(copy->channels(), original->channels(), {}, &Channel::role,
                                       &Channel::role));
            QCOMPARE(namesOf(embeddedScoring(*copy).value_or(ScoringDocument()).stages),
                     namesOf(embeddedScoring(*original).value_or(ScoringDocument()).stages));
            if (copy->identity() != original->identity() && !original->channels().empty())
                changedIdentity += QFileInfo(path).fileName();
            if (opensInEdflib(path)) {
                ++strictFiles;
                QVERIFY2(opensInEdflib(copy->path()), qPrintable(path));
            }
        }
        QVERIFY(strictFiles > 5);
        // These two have made-up words in their headers.
        QCOMPARE(changedIdentity.join(' '), "newline_in_header.edf plain_edf_with_annotation_signal.edf");
    }

    void longerLabelsGetMoreRoom() {
        const QString path = scratch("tight.edf");
        VERIFY_OK(
            writeEdf(path, {.channels = {signalOf("EEG", 100, 1, [](double t) { return sine(3, t); })}}));
        QByteArray bytes = contentOf(path);
        const QByteArray lists = QByteArray("+0\x15"
                                            "30\x14"
                                            "W\x14",
                                            9)
                                     .repeated(11);
        bytes.replace(bytes.lastIndexOf("\x14\x14") + 3, lists.size(), lists);
        REQUIRE(const auto original, Recording::open(scratchFile("tight.edf", bytes)));
        REQUIRE(const auto copy, copyOf(original->path()));
        QCOMPARE(copy->annotations(), std::vector<Annotation>(11, {0s, 30s, "Sleep stage W"}));
        QVERIFY(samplesOf(*copy) == samplesOf(*original));
        QVERIFY(opensInEdflib(copy->path()));
    }

    void whatEdflibRefusesIsStillCopied() {
        const QByteArray discontinuous = contentOf(namedNight()).replace(192, 5, "EDF+D");
        REQUIRE(const auto copy, copyOf(scratchFile("gaps.edf", discontinuous)));
        QCOMPARE(copy->header().type, "EDF+D");
        QCOMPARE(contentOf(copy->path()).mid(88, 80).trimmed(), "Startdate X X X X");
    }

    void theCopyIsWholeAndReplacesNoRecording() {
        NEED_UNIX();
        const QString night = syntheticNight();
        VERIFY_REFUSED(writeAnonymousCopy(night, night), "its original");
        VERIFY_REFUSED(writeAnonymousCopy(night, syntheticNight()), "never overwritten");
        const QString copy = scratch("copy.edf");
        std::stop_source stop;
        const auto stopHalfway = [&](double share) { return share > 0.5 && stop.request_stop(); };
        QVERIFY(!writeAnonymousCopy(night, copy, {stop.get_token(), stopHalfway}));
        {
            const FullDisk full(QFileInfo(night).size() - 1);
            VERIFY_REFUSED(writeAnonymousCopy(night, copy), "copy.edf");
        }
        QVERIFY(QFileInfo(copy).dir().isEmpty());
    }

    void aFoldersCopiesAreNumbered() {
        const QString folder = scratch({});
        QVERIFY(QDir().mkpath(folder + "Zebulon") &&
                QFile::copy(namedNight(), folder + "Zebulon/Zebulon.edf") &&
                QFile::copy(syntheticNight(), folder + "Abel.EDF"));
        VERIFY_OK(writeAtomically(folder + "broken.edf", "no recording"));
        const QString copies = folder + "copies";
        REQUIRE(const AnonymousFolder done, writeAnonymousFolder(folder, copies));
        QCOMPARE(QDir(copies).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(' '),
                 "recording-0001.edf recording-0002.edf");
        QCOMPARE(done.pairs.at(1).original, folder + "Zebulon/Zebulon.edf");
        QCOMPARE(done.pairs.at(1).copy, copies + "/recording-0002.edf");
        VERIFY_CONTAINS(done.tally.failures.join(' '), "broken.edf");
        REQUIRE(const AnonymousFolder again, writeAnonymousFolder(folder, copies));
        QCOMPARE(again.pairs.size(), 2);
        QCOMPARE(again.pairs[0].copy, copies + "/recording-0003.edf");
    }
};

const bool hasAnonymousCopyTest = addSuite<AnonymousCopyTest>("anonymous_copy");

} // namespace nightscore::test

#include "anonymous_copy_test.moc"
