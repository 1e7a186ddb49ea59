#include "core/base/common/files.h"
#include "core/lab/cohort/members.h"
#include "core/lab/commands/watching.h"
#include "core/night/joining/join.h"
#include "core/night/joining/split_nights.h"
#include "core/night/recording/edf_records.h"
#include "core/night/recording/strict_check.h"
#include "core/staging/stager/catalog.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class JoiningTest : public Suite {
    Q_OBJECT

    static QString ring() { return NIGHTSCORE_SOURCE "/tests/fixtures/field-0.2/ring.csv"; }

    /// Some seconds of some channels of a night whose samples are a ramp, by the second of the night.
    static QString piece(const QString& path, int from, int to, const QStringList& labels = {"C4-M1"},
                         const Patient& patient = {}, double range = 500) {
        EdfToWrite content{.start = StartClock{QDate(2024, 3, 5), QTime(23, 58)}.after(from * 1s),
                           .patient = patient};
        for (const QString& label : labels)
            content.channels.push_back(signalOf(
                label, 20, to - from, [from](double t) { return std::fmod(from + t, 400); }, "uV", range));
        return writeEdf(path, content) ? path : QString();
    }

    /// Records `first` up to `end` of an EDF+ file with records of a second, byte for byte.
    static QString cutOf(const Recording& night, std::int64_t first, std::int64_t end, const QString& path) {
        EdfRecords records{.start = night.start().after(first * 1s),
                           .patient = night.header().patient,
                           .equipment = night.header().equipment};
        for (const Channel& channel : night.channels())
            records.channels.push_back({channel.label, channel.transducer, channel.unit, channel.limits,
                                        channel.prefilter, channel.samplesPerRecord});
        for (std::int64_t record = first; record < end; ++record)
            records.starts.emplace_back((record - first) * 1s);
        records.samplesOf = [&](std::int64_t record) -> Result<QByteArray> {
            QByteArray bytes(night.header().annotationSignals.front().firstByteInRecord, '\0');
            RETURN_IF_ERROR(night.readStored(first + record, 0, bytes));
            return bytes;
        };
        return writeEdfRecords(path, records) ? path : QString();
    }

    static Result<std::shared_ptr<const Recording>> joined(const QStringList& files) {
        const QString path = scratch("joined.edf");
        return joinRecordings(files, path).and_then([&](const QStringList&) {
            return Recording::open(path);
        });
    }

    static std::vector<float> samplesOf(const Recording& recording, const Channel& channel) {
        return recording.read(channel, {}, std::llround(toSeconds(recording.span()) * channel.rateHz))
            .value_or(std::vector<float>());
    }

private slots:
    void aNightCutAtRandomIsTheSameOnceJoined() {
        REQUIRE(const auto night, Recording::open(syntheticNight()));
        const QString scoring = scratch("stages.csv");
        QCOMPARE(cli({"stage", night->path(), "-o", scoring}).code, 0);
        const auto reportOn = [&](const QString& path) {
            return cli({"report", scoring, "--recording", path, "--json"}).out;
        };
        const QByteArray report = reportOn(night->path());
        QVERIFY(report.contains("tst_min"));
        for (unsigned seed = 0; seed < 3; ++seed) {
            std::mt19937 random(seed);
            std::set<std::int64_t> cuts{0, night->recordCount()};
            while (cuts.size() < 3 + 2 * seed)
                cuts.insert(std::int64_t(random() % night->recordCount()));
            QStringList files;
            for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut)
                files += cutOf(*night, *cut, *std::next(cut), scratch("piece.edf"));
            std::shuffle(files.begin(), files.end(), random);
            REQUIRE(const auto whole, joined(files));
            QCOMPARE(whole->start(), night->start());
            QCOMPARE(whole->channels().size(), night->channels().size());
            for (std::size_t index = 0; index < night->channels().size(); ++index)
                QVERIFY(samplesOf(*whole, whole->channels()[index]) ==
                        samplesOf(*night, night->channels()[index]));
            QVERIFY(strictVerdictOn(whole->path()).value_or(EdfCounts()).has_value());
            QCOMPARE(cli({"stage", whole->path()}).out, contentOf(scoring));
            QCOMPARE(reportOn(whole->path()), report);
        }
    }

    void gapsStayGapsAndWhatIsMissingIsMarked() {
        REQUIRE(const auto night, joined({piece(scratch("a.edf"), 0, 100, {"C4-M1", "ECG"}),
                                          piece(scratch("b.edf"), 160, 300)}));
        QCOMPARE(night->header().type, "EDF+D");
        QVERIFY(night->gaps() == std::vector<TimeRange>({{100s, 160s}}));
        VERIFY_NEAR(samplesOf(*night, night->channels()[0]).at(200 * 20), 200, 0.01);
        QVERIFY(night->annotations() == std::vector<Annotation>({{160s, 140s, "Signal artefact", "ECG"}}));
    }

    void piecesWithOtherRangesKeepTheirValues() {
        const QString path = scratch("joined.edf");
        REQUIRE(const QStringList warnings,
                joinRecordings(
                    {piece(scratch("a.edf"), 0, 100, {"C4-M1"}, {}, 120), piece(scratch("b.edf"), 100, 300)},
                    path));
        VERIFY_CONTAINS(warnings.join(' '), "rounded to new steps");
        REQUIRE(const auto night, Recording::open(path));
        for (const int second : {50, 299})
            VERIFY_NEAR(samplesOf(*night, night->channels()[0]).at(second * 20L), second, 0.02);
    }

    void whatIsNotOneNightIsRefusedByName() {
        const QString first = piece(scratch("first.edf"), 0, 100, {"C4-M1"}, {.id = "P1"});
        const QByteArray before = contentOf(first);
        for (const auto& [other, cause] :
             {std::pair(piece(scratch("other.edf"), 90, 200), "both hold the channel C4-M1 for 10 s"),
              {piece(scratch("other.edf"), 100, 200, {"C4-M1"}, {.id = "P2"}), "different patients (ID)"},
              {piece(scratch("other.edf"), 172'900, 173'000), "48 hours apart"}}) {
            const QString refusal = errorOf(joined({first, other}));
            VERIFY_CONTAINS(refusal, cause);
            QVERIFY(refusal.contains(first) && refusal.contains(other));
        }
        VERIFY_REFUSED(joinRecordings({first, piece(scratch("b.edf"), 100, 200)}, first),
                       "never overwritten");
        QCOMPARE(contentOf(first), before);
    }

    void aCohortNoticesPiecesAndNamesakes() {
        const QDir top(scratch({}));
        for (const char* folder : {"time", "channels", "pause", "p1", "p2", "naps"})
            QVERIFY(top.mkpath(folder));
        piece(top.filePath("time/ab[001].edf"), 0, 100);
        piece(top.filePath("time/ab[002].edf"), 100, 200);
        piece(top.filePath("channels/EEG L.edf"), 0, 100, {"EEG L"});
        piece(top.filePath("channels/EEG R.edf"), 0, 100, {"EEG R"});
        piece(top.filePath("pause/s1.edf"), 0, 100);
        piece(top.filePath("pause/s2.edf"), 3000, 3100);
        piece(top.filePath("naps/nap1.edf"), 36'000, 37'200, {"C4-M1"}, {.id = "P1"});
        piece(top.filePath("naps/nap2.edf"), 43'200, 44'400, {"C4-M1"}, {.id = "P1"});
        piece(top.filePath("p1/night.edf"), 0, 100);
        piece(top.filePath("p2/night.edf"), 0, 100);
        const auto described = [&] {
            QStringList all;
            for (const CohortMember& member : membersAt(top.path(), {}).value_or(CohortMembers()))
                all += member.subject + QString(member.pieces.size(), '+') +
                       (member.warning.isEmpty() ? "" : "?");
            return all.join(' ');
        };
        QCOMPARE(described(), "channels++ nap1 nap2 p1/night p2/night s1? s2? ab++");
        VERIFY_OK(joinRecordings({top.filePath("time/ab[001].edf"), top.filePath("time/ab[002].edf")},
                                 top.filePath("time/whole.edf")));
        QCOMPARE(described(), "channels++ nap1 nap2 p1/night p2/night s1? s2? whole");
    }

    void theWatchedFolderMakesOneCaseOfPieces() {
        const QDir top(scratch({}));
        piece(top.filePath("ab[001].edf"), 0, 100);
        piece(top.filePath("ab[002].edf"), 100, 200);
        REQUIRE(const CaseStore store, CaseStore::open(scratch("cases.db")));
        FolderWatch watch(top.path(), store.database().path(), 0s);
        REQUIRE(const QStringList ready, watch.look());
        REQUIRE(const Tally tally, takeIn(store, watch, ready, {}, fail("No model.")));
        QCOMPARE(tally.failures, QStringList());
        REQUIRE(const auto cases, store.list());
        QCOMPARE(cases.size(), 1);
        REQUIRE(const auto night, Recording::open(cases.front().path));
        QCOMPARE(night->span(), 200s);
        QCOMPARE(watch.look().value_or(ready), QStringList());
    }

    void aRingGivesAnOximetryReport() {
        const Run events = cli({"events", ring()});
        QCOMPARE(events.out.count("desaturation"), 2);
        const Json report = cli({"report", ring(), "--json"}).json();
        QCOMPARE(report["study_type"], "oximetry");
        QCOMPARE(report["spo2_lowest"], 91);
        QVERIFY(!report.contains("rei") || report["rei"].is_null());
        VERIFY_NEAR(report["odi_4"].get<double>() * report["monitoring_min"].get<double>() / 60, 2, 0.03);
        REQUIRE(const auto edf, joined({ring()}));
        QCOMPARE(cli({"report", edf->path(), "--json"}).json()["odi_4"], report["odi_4"]);
        VERIFY_REFUSED(checkIsNoRecording(ring()), "never overwritten");
    }

    void oximetersSpellTheirTimesInManyWays() {
        const auto opened = [](const QByteArray& text) {
            return Recording::open(scratchFile("ring.csv", text));
        };
        for (const char* text :
             {"Time,SpO2(%),Pulse Rate(bpm),\n\"11:59:58PM Mar 5, 2024\",97,60,\n\"12:00:00AM Mar 6, "
              "2024\",255,65535,\n\"12:00:02AM Mar 6, 2024\",95,61,\n",
              "Date,Time,SpO2(%),PR(bpm)\n3/5/2024,11:59:58 PM,97,60\n3/6/2024,12:00:00 "
              "AM,,\n3/6/2024,12:00:02 AM,95,61\n",
              "My night\n\nTIME;Oxygen Level;Pulse Rate\n23:59:58 05/03/2024;97,0;60\n00:00:00 "
              "06/03/2024;--;--\n00:00:02 06/03/2024;95;61\n"}) {
            REQUIRE(const auto recording, opened(text));
            QCOMPARE(recording->start(), (StartClock{QDate(2024, 3, 5), QTime(23, 59, 58)}));
            QCOMPARE(samplesOf(*recording, recording->channels()[0]),
                     std::vector<float>({97, 97, 0, 0, 95, 95}));
        }
        VERIFY_REFUSED(opened("Time,SpO2,PR\n23:00:00,97,60\n23:01:00,97,60\n23:02:00,97,60\n"),
                       "60 s apart");
        VERIFY_REFUSED(opened("Time,SpO2,PR\n23:00:04,97,60\n23:00:00,97,60\n"), "line 3");
        VERIFY_REFUSED(opened("Time,SpO2,PR\n28/03/2025 23:52,97,60\n"), "no time of day");
    }
};

const bool hasJoiningTest = addSuite<JoiningTest>("joining");

} // namespace nightscore::test

#include "joining_test.moc"
