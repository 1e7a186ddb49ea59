#include "core/base/common/files.h"
#include "core/lab/commands/packing.h"
#include "core/lab/commands/records.h"
#include "core/lab/commands/reports.h"
#include "core/lab/packs/pack_file.h"
#include "tests/support/json_compare.h"
#include "tests/support/lab.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <random>

namespace nightscore::test {

class PacksTest : public Suite {
    Q_OBJECT

    static Patient jane() {
        return {.id = "P77123", .name = "Jane Zebulon", .birthDate = QDate(1961, 4, 28)};
    }

    /// Labels it a moment after the last edit, as a person would.
    static Result<> label(const CaseStore& store, const CaseKey& key, std::int64_t epoch, Stage stage) {
        QTest::qSleep(2);
        ASSIGN_OR_RETURN(SavePoint point, savePointOf(store, key));
        return labelAt(store, point, epoch, stage).map([](Saved) {});
    }

    static Result<Unpacked> send(const CaseStore& from, const CaseKey& key, const CaseStore& to,
                                 const PackChoices& choices = {}) {
        const QString pack = scratch("case.nspack");
        RETURN_IF_ERROR(packCase(from, key, pack, choices));
        return unpackCase(to, pack);
    }

    /// All that the database holds of the case.
    static QByteArray wholeCase(const CaseStore& store, const CaseKey& key) {
        const QString pack = scratch("state.nspack");
        return packCase(store, key, pack, {.withRecording = false}) ? contentOf(pack) : QByteArray();
    }

    static QString firstStagesOf(const CaseStore& store, const ScoringInfo& which) {
        return namesOf(store.scorings().load(which).value().scoring.hypnogram()).left(8);
    }

    /// With a right checksum, as no accident would leave it.
    static QString altered(const QString& pack, const std::function<void(Json&)>& change) {
        const QByteArray bytes = contentOf(pack);
        const qsizetype start = bytes.indexOf('\n') + 9;
        const auto length = qFromBigEndian<qint64>(bytes.constData() + start - 8);
        Json json = fromCbor<Json>(bytes.mid(start, length)).value_or(Json());
        change(json);
        const QByteArray index = cborOf(json);
        QByteArray head = bytes.left(start);
        qToBigEndian(qint64{index.size()}, head.data() + start - 8);
        return scratchFile("altered.nspack", head + index +
                                                 QCryptographicHash::hash(index, QCryptographicHash::Sha256) +
                                                 bytes.mid(start + length + 32));
    }

private slots:
    void aCaseComesBackWithBothHistories() {
        REQUIRE(const Lab here, Lab::with(noiseNight(1, jane())));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        VERIFY_OK(label(here.store, key, 0, Stage::n1));
        REQUIRE(const Unpacked arrived, send(here.store, key, there));
        QVERIFY(arrived.isNewCase);
        QCOMPARE(contentOf(arrived.owner.path), contentOf(here.added.path));

        VERIFY_OK(label(there, key, 1, Stage::n2));
        VERIFY_OK(editRecord(there, key, {{"epworth", "12"}, {"id", "other"}}, "Bo"));
        VERIFY_OK(signScoring(there, there.find(key)->current, signingBy("Bo")));
        VERIFY_OK(label(here.store, key, 2, Stage::n3));
        REQUIRE(const Unpacked back, send(there, key, here.store));

        QCOMPARE(back.scoringsAdded, 1);
        QCOMPARE(back.owner.current.id, here.added.current.id);
        QCOMPARE(firstStagesOf(here.store, back.owner.current), "N1 ? N3 ");
        QVERIFY(!back.owner.lastLink && back.secondOpinion);
        const ScoringInfo theirs = *back.secondOpinion;
        QCOMPARE(firstStagesOf(here.store, theirs), "N1 N2 ? ");
        QCOMPARE(here.store.scorings().load(back.owner.current)->log.size(), 2);
        QCOMPARE(here.store.scorings().load(theirs)->log.size(), 2);
        QCOMPARE(here.store.signatures().frozenReport(theirs).value()->pdf,
                 there.signatures().frozenReport(there.find(key)->result).value()->pdf);
        QCOMPARE(back.owner.path, here.added.path);
        QCOMPARE(back.owner.patient.id, "P77123");
        QCOMPARE(back.owner.record().details.epworth, 12);
        VERIFY_CONTAINS(back.notes.join('\n'), "ID differs");

        const QByteArray once = wholeCase(here.store, key);
        REQUIRE(const Unpacked again, send(there, key, here.store));
        QCOMPARE(again.scoringsAdded + again.signaturesAdded, 0);
        QCOMPARE(wholeCase(here.store, key), once);
    }

    void aPhysiciansSignatureJoinsTheScorers() {
        REQUIRE(const Lab here, Lab::with(noiseNight(1, jane())));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        VERIFY_OK(signScoring(here.store, here.added.current, signingBy("Al")));
        REQUIRE(const Unpacked arrived, send(here.store, key, there, {.withRecording = false}));
        QCOMPARE(arrived.owner.workStatus(), WorkStatus::awaitingPhysician);
        SigningRequest request = signingBy("Dr Cy", SignerRole::physician);
        request.interpretation = "Normal.";
        VERIFY_OK(signScoring(there, arrived.owner.result, request));
        REQUIRE(const Unpacked back, send(there, key, here.store, {.withRecording = false}));
        QCOMPARE(back.scoringsAdded, 0);
        QCOMPARE(back.owner.workStatus(), WorkStatus::signedOff);
        REQUIRE(const StoredScoring stored, loadScoring(here.store, back.owner, back.owner.result));
        QCOMPARE(stored.signedReport->report.interpretation, "Normal.");
    }

    void anyOrderOfWorkAndPacksLosesNoEdit() {
        std::mt19937 random(19); // NOLINT(cert-msc51-cpp)
        REQUIRE(const Lab here, Lab::with(noiseNight(1, jane(), 1200)));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        const std::array stores{&here.store, &there};
        VERIFY_OK(send(here.store, key, there, {.withRecording = false}));
        std::set<Epoch> labelled;
        for (std::int64_t step = 0; step < 38; ++step) {
            const std::size_t side = step < 36 ? random() % 2 : step % 2;
            if (step >= 36 || random() % 3 == 0) {
                VERIFY_OK(send(*stores[side], key, *stores[1 - side], {.withRecording = false}));
                QCOMPARE(send(*stores[side], key, *stores[1 - side], {.withRecording = false})->scoringsAdded,
                         0);
            } else {
                VERIFY_OK(label(*stores[side], key, step, Stage::n2));
                labelled.insert({step});
            }
        }
        for (const CaseStore* store : stores) {
            std::set<Epoch> held;
            REQUIRE(const auto scorings, store->scorings().scoringsOf(key));
            for (const ScoringInfo& info : scorings)
                held.merge(stagedEpochsOf(store->scorings().load(info)->scoring.hypnogram()));
            QVERIFY(held == labelled);
        }
    }

    void anAnonymousPackNamesNobodyAndComesHome() {
        REQUIRE(const Lab here, Lab::with(noiseNight(1, jane())));
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const CaseKey key = here.added.key;
        VERIFY_OK(label(here.store, key, 0, Stage::n1));
        VERIFY_OK(here.store.setNotes(key, "Zebulon snores"));
        VERIFY_OK(editRecord(here.store, key, {{"history", "Zebulon"}}, "Zebulon"));
        VERIFY_OK(signScoring(here.store, here.store.find(key)->current, signingBy("Zebulon")));
        const QString pack = scratch("case.nspack");
        VERIFY_OK(packCase(here.store, key, pack, {.isAnonymous = true}));
        for (const QString& secret : {QString("Zebulon"), QString("P77123"), QString("1961"),
                                      QString("2020-01"), QDate::currentDate().toString(Qt::ISODate)})
            QVERIFY2(!contentOf(pack).contains(secret.toUtf8()), qPrintable(secret));
        QCOMPARE(unpackCase(here.store, pack)->scoringsAdded, 0);
        VERIFY_OK(unpackCase(there, pack));
        VERIFY_OK(label(there, key, 1, Stage::rem));
        REQUIRE(const Unpacked back, send(there, key, here.store));
        QCOMPARE(back.scoringsAdded, 1);
        QCOMPARE(back.owner.patient, jane());
        QCOMPARE(back.owner.result.signedBy, "Zebulon");
    }

    void aBadPackIsRefusedAndLeavesNothing() {
        REQUIRE(const Lab here, Lab::with(noiseNight(1, jane())));
        const QString pack = scratch("case.nspack");
        VERIFY_OK(packCase(here.store, here.added.key, pack, {}));
        VERIFY_REFUSED(packCase(here.store, here.added.key, here.added.path, {}), here.added.path);
        REQUIRE(const CaseStore there, CaseStore::open(scratchDatabase()));
        const QByteArray good = contentOf(pack);
        const auto refusal = [&](const QString& path) {
            const QString message = errorOf(unpackCase(there, path));
            return message.startsWith(path) ? message : QString();
        };
        VERIFY_CONTAINS(refusal(here.added.path), "no case pack");
        VERIFY_CONTAINS(
            refusal(scratchFile("newer.nspack", QByteArray(good).replace("pack 2\n", "pack 3\n"))),
            "newer Nightscore");
        for (qsizetype place = 21; place < good.size(); place += 1 + place / 2) {
            QByteArray flipped = good;
            flipped[place] = char(flipped[place] ^ 0x40);
            VERIFY_CONTAINS(refusal(scratchFile("flipped.nspack", flipped)), "damaged");
            VERIFY_CONTAINS(refusal(scratchFile("cut.nspack", good.left(place))), "damaged");
        }
        for (const char* name : {"../outside.edf", "/outside.edf", "..", "a\\b.edf", "C:x.edf", "nul.edf"})
            VERIFY_CONTAINS(refusal(altered(pack, [&](Json& json) { json["files"][0]["name"] = name; })),
                            "may not hold");
        VERIFY_CONTAINS(refusal(altered(pack, [](Json& json) { json["case"]["epochs"] = 1e15; })),
                        "does not describe");
        VERIFY_CONTAINS(
            refusal(altered(
                pack,
                [](Json& json) { json["case"]["scorings"][0]["state"]["labels"] = {{999, 0, 0, 1, 1}}; })),
            "does not fit");
        VERIFY_CONTAINS(
            refusal(altered(pack, [](Json& json) { json["case"]["identity"] = "0123456789abcdef"; })),
            "not that of its case");
        QCOMPARE(there.list()->size(), 0);
        QVERIFY(QDir(recordingsFolderOf(there.database().path())).isEmpty());
    }

    void deepNestingIsRefusedBeforeItIsParsed() {
        QVERIFY(!fromCbor<Json>(QByteArray(1'000'000, '\x81') + '\x01'));
    }

    void theCasesOfTheFirstReleaseTravel() {
        const QString old =
            scratchFile("old.db", contentOf(NIGHTSCORE_SOURCE "/tests/fixtures/0.1/cases.db"));
        const QString pack = scratch("case.nspack");
        const QString there = scratchDatabase();
        QCOMPARE(cli({"--database", old, "cases", "pack", "1", "--no-recording", "-o", pack}).code, 0);
        QCOMPARE(cli({"--database", there, "cases", "unpack", pack}).code, 0);
        for (const char* field : {"study_type", "work_status", "signed_by", "revision"})
            QCOMPARE(cli({"--database", there, "cases", "list", "--json"}).json()[0][field],
                     cli({"--database", old, "cases", "list", "--json"}).json()[0][field]);
        QCOMPARE(cli({"--database", old, "cases", "list", "--json"}).json()[0]["study_type"], "psg");
        QCOMPARE(cli({"--database", there, "cases", "export", "1"}).out,
                 cli({"--database", old, "cases", "export", "1"}).out);
    }
};

const bool packsSuite = addSuite<PacksTest>("packs");

} // namespace nightscore::test

#include "packs_test.moc"
