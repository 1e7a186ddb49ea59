#include "core/base/common/files.h"
#include "core/desk/following.h"
#include "core/desk/workspace.h"
#include "core/night/recording/replay.h"
#include "tests/support/lab.h"

#include <thread>

namespace nightscore::test {

class FollowingTest : public Suite {
    Q_OBJECT

    using State = GrowingFile::State;

    /// Plays the recorder of a synthetic night, byte by byte.
    struct Recorder {
        QString source = syntheticNight();
        Header header = Recording::open(source).value()->header();
        QByteArray bytes = contentOf(source);
        QString path = scratch("growing.edf");

        void writeUpTo(double records, std::int64_t counted = -1) const {
            QByteArray part =
                bytes.first(header.headerBytes + std::llround(records * double(header.recordBytes)));
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite));
            file.write(part.replace(236, 8, QByteArray::number(qint64{counted}).leftJustified(8)));
        }
    };

    static NightWatch watchOf(const QString& stages, const Events& events, StudyType type,
                              const SplitNightRule& rule = {}) {
        return NightWatch::of({.stages = stagesOf(stages),
                               .events = events,
                               .options = {.studyType = type},
                               .positions = {{.range = {0s, 270s}, .position = "supine"}},
                               .knowsBreathing = true,
                               .rule = rule});
    }

    static Event apneaAt(double onset, EventId id, EventState state = EventState::proposed) {
        Event apnea = eventAt(EventType::obstructiveApnea, onset, 12);
        apnea.state = state;
        apnea.id = id;
        return apnea;
    }

private slots:
    void halfARecordALaggingHeaderAndAPauseLoseNothing() {
        const Recorder recorder;
        recorder.writeUpTo(45.5);
        REQUIRE(const auto first, GrowingFile::awaitFirstEpoch(recorder.path, {}));
        QCOMPARE(first->recordCount(), 45);
        QVERIFY(first->warnings().isEmpty());
        const auto start = GrowingFile::Clock::now();
        GrowingFile file(first, {}, start);
        QCOMPARE(file.look(start + 2h).state, State::paused);
        recorder.writeUpTo(100.9, 60);
        QCOMPARE(file.look(start + 2h + 3s).recording->recordCount(), 100);
        recorder.writeUpTo(1200, 1200);
        const GrowingFile::Look whole = file.look(start + 2h + 6s);
        QCOMPARE(whole.state, State::growing);
        REQUIRE(const auto source, Recording::open(recorder.source));
        QCOMPARE(whole.recording->identity(), source->identity());
        QCOMPARE(whole.recording->annotations().size(), source->annotations().size());
        QVERIFY(whole.recording->gaps().empty());
        QCOMPARE(file.look(start + 2h + 10min).state, State::paused);
        QCOMPARE(file.look(start + 2h + 16min).state, State::ended);
    }

    void aFileThatGoesAwayIsWaitedForAndOneThatIsReplacedIsNoticed() {
        NEED_UNIX();
        const Recorder recorder;
        recorder.writeUpTo(90);
        const auto start = GrowingFile::Clock::now();
        GrowingFile file(Recording::openGrowing(recorder.path).value(), 20s, start);
        QVERIFY(QFile::remove(recorder.path));
        QCOMPARE(file.look(start + 3s).state, State::away);
        QCOMPARE(file.look(start + 60s).state, State::away);
        recorder.writeUpTo(90);
        QCOMPARE(file.look(start + 63s).state, State::growing);

        Recorder other;
        other.path = recorder.path;
        std::reverse(other.bytes.begin() + other.header.headerBytes,
                     other.bytes.begin() + other.header.headerBytes + 200);
        other.writeUpTo(300);
        const GrowingFile::Look look = file.look(start + 66s);
        QCOMPARE(look.state, State::replaced);
        QCOMPARE(look.recording->recordCount(), 90);
        recorder.writeUpTo(300);
        QCOMPARE(file.look(start + 69s).state, State::growing);
        recorder.writeUpTo(300, 300);
        QCOMPARE(file.look(start + 72s).state, State::ended);
    }

    void followGivesTheLinesOfLiveStaging_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("EDF") << syntheticNight();
        QByteArray samples;
        std::ignore = Recording::open(syntheticNight()).and_then([&](const auto& night) {
            return night->read(night->channels().front(), {}, 24'000)
                .map([&](const std::vector<float>& values) {
                    samples = QByteArray(reinterpret_cast<const char*>(values.data()),
                                         qsizetype(values.size() * sizeof(float)));
                });
        });
        const QString header = scratchFile(
            "made.vhdr", "Brain Vision Data Exchange Header File Version 1.0\n[Common "
                         "Infos]\nDataFile=made.eeg\nDataFormat=BINARY\nDataOrientation="
                         "MULTIPLEXED\nNumberOfChannels=1\nDataPoints=24000\nSamplingInterval=10000\n[Binary "
                         "Infos]\nBinaryFormat=IEEE_FLOAT_32\n[Channel Infos]\nCh1=C4,M1,1,uV\n");
        QVERIFY(writeAtomically(QFileInfo(header).dir().filePath("made.eeg"), samples));
        QTest::newRow("BrainVision") << header;
    }

    void followGivesTheLinesOfLiveStaging() {
        QFETCH(const QString, source);
        const QString growing = scratch("growing." + QFileInfo(source).suffix());
        REQUIRE(const auto recording, Recording::open(source));
        Result<> replayed;
        std::jthread recorder([&] {
            replayed = replayRecording(*recording, growing, {.speed = toSeconds(recording->span()) / 2});
        });
        const Run followed = cli({"follow", growing, "--head", "ra", "--idle", "5"});
        recorder.join();
        VERIFY_OK(replayed);
        QCOMPARE(followed.code, 0);
        QCOMPARE(Recording::open(growing).value()->identity(), recording->identity());
        const QByteArrayList lines = followed.out.trimmed().split('\n');
        const QByteArrayList rows =
            cli({"stage", source, "--head", "ra", "--live"}).out.trimmed().split('\n').sliced(1);
        QCOMPARE(lines.size(), recording->epochCount());
        for (qsizetype epoch = 0; epoch < lines.size(); ++epoch) {
            const Json line = Json::parse(lines[epoch].toStdString());
            QCOMPARE(line.at("epoch").get<int>(), epoch + 1);
            QCOMPARE(line.at("stage").get<QString>(), rows[epoch].split(',').at(3));
        }
        QVERIFY(Json::parse(lines.back().toStdString()).at("watch").contains("sleep_min"));
        VERIFY_CONTAINS(cli({"replay", source, "-o", growing}).err, "replaces no file");
    }

    void aSplitNightQualifiesByItsRule() {
        // Two events in four minutes of sleep. The one in wake and the rejected one do not count.
        const Events events{apneaAt(5, 1), apneaAt(70, 2), apneaAt(130, 3, EventState::confirmed),
                            apneaAt(190, 4, EventState::rejected)};
        const auto watchBy = [&](const SplitNightRule& rule) {
            return watchOf("W W N1 N2 N2 N2 N2 N2 R R", events, StudyType::polysomnogram, rule).toJson();
        };
        const Json met = watchBy({.leastAhi = 30, .leastSleepMinutes = 4});
        QCOMPARE(met.at("sleep_min").get<double>(), 4);
        QCOMPARE(met.at("split_night").dump(), R"({"ahi":30.0,"qualifies":true})");
        QVERIFY(watchBy({.leastAhi = 31, .leastSleepMinutes = 4}).at("split_night").at("qualifies") == false);
        QVERIFY(watchBy({.leastAhi = 30, .leastSleepMinutes = 5}).at("split_night").at("qualifies") == false);
    }

    void thePresentPressureHasItsOwnFigures() {
        const Events events{eventAt(EventType::pressure, 60, 0, {}, "5"), apneaAt(70, 2),
                            eventAt(EventType::pressure, 120, 0, {}, "8"), apneaAt(130, 3)};
        const Json watch = watchOf("W W N1 N2 N2 N2 N2 N2 R R", events, StudyType::titration).toJson();
        QVERIFY(watch.at("split_night").is_null());
        QCOMPARE(watch.at("pressure").dump(),
                 R"({"ahi":20.0,"events":1,"setting":"8","supine_r_min":0.5,"time_min":3.0})");
    }

    void aNapCountsDownByItsRule() {
        Events lights{eventAt(EventType::lightsOff, 30, 0)};
        const auto napOf = [&](const QString& stages, StudyType type) {
            return watchOf(stages, lights, type).toJson().at("nap").dump();
        };
        QCOMPARE(napOf("N1 W W W W", StudyType::mslt),
                 R"({"has_r":false,"left_min":18.0,"sleep_onset_min":null})");
        QCOMPARE(napOf("W W W N1 W R", StudyType::mslt),
                 R"({"has_r":true,"left_min":13.5,"sleep_onset_min":1.0})");
        QCOMPARE(napOf("W W W N1 N1", StudyType::mwt),
                 R"({"has_r":false,"left_min":38.0,"sleep_onset_min":1.0})");
        QCOMPARE(napOf("W W W N1 N1 N1", StudyType::mwt),
                 R"({"has_r":false,"left_min":0.0,"sleep_onset_min":1.0})");
        // One that lies ahead ends nothing yet.
        lights.push_back(eventAt(EventType::lightsOn, 900, 0));
        VERIFY_CONTAINS(QString::fromStdString(napOf("W W W W W", StudyType::mslt)), R"("left_min":18.0)");
        lights.pop_back();
        lights.push_back(eventAt(EventType::lightsOn, 120, 0));
        QCOMPARE(napOf("W W W W W", StudyType::mslt), "null");
    }

    void onlyASensorThatMovedCanGoFlat() {
        const auto until = [](double end) {
            return [end](double second) { return second < end ? 50 * sine(1, second) : 0; };
        };
        REQUIRE(const auto recording,
                recordingWith(
                    {signalOf("C4-M1", 100, 600, until(600)), signalOf("Thorax", 10, 600, until(100)),
                     signalOf("Leg L", 100, 600, until(0)),
                     signalOf("SpO2", 1, 600, [](double second) { return second < 400 ? 95 : 0; }, "%")}));
        QCOMPARE(channelsGoneFlat(*recording, Epoch{2}).value(), QStringList());
        QCOMPARE(channelsGoneFlat(*recording, Epoch{4}).value(), QStringList{"Thorax"});
        QCOMPARE(channelsGoneFlat(*recording, Epoch{19}).value(), (QStringList{"Thorax", "SpO2"}));
    }

    void undoIsBoundedAndPassesOverWhatFollowingAdds() {
        UndoHistory history;
        for (std::size_t step = 0; step < UndoHistory::mostSteps + 5; ++step)
            history.record({.action = Edit::Action::accept});
        history.record({.action = Edit::Action::follow});
        std::size_t undone = 0;
        for (; const auto edit = history.nextUndo(); ++undone) {
            QCOMPARE(edit->action, Edit::Action::accept);
            history.record(*edit);
        }
        QCOMPARE(undone, UndoHistory::mostSteps);
    }

    void aRecorderThatDiedLeavesTheWholeCase() {
        const Recorder recorder;
        recorder.writeUpTo(120, 60);
        Workspace workspace(scratch("cases.db"));
        workspace.following().open(recorder.path);
        QTRY_VERIFY_WITH_TIMEOUT(workspace.following().isFollowing(), 60'000);
        recorder.writeUpTo(300.5, 150);
        QTRY_COMPARE_WITH_TIMEOUT(workspace.study()->cursor().index, 9, 60'000);
        workspace.study()->keys().label(Stage::rem);
        workspace.study()->signing().sign(signingBy("Ann Berg"));
        const CaseKey key = workspace.study()->openCase().key;
        workspace.following().end();
        QTRY_VERIFY_WITH_TIMEOUT(
            workspace.study()->proposal() != nullptr && workspace.store().unsavedEdits() == 0, 60'000);
        QVERIFY(!workspace.study()->stored().info.isSigned());
        workspace.close();
        workspace.open(recorder.path, {.expected = key});
        QTRY_VERIFY_WITH_TIMEOUT(workspace.study() != nullptr, 60'000);
        QCOMPARE(namesOf(workspace.study()->scoring().reviewed()), "? ? ? ? ? ? ? ? ? R");
        VERIFY_OK(recordingOf(workspace.study()->openCase()));
    }
};

const bool hasFollowingTest = addSuite<FollowingTest>("following");

} // namespace nightscore::test

#include "following_test.moc"
