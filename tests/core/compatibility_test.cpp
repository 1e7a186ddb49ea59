// What each release stored must open whole in every later one. The files in tests/fixtures/ are never
// rewritten.

#include "core/base/files.h"
#include "core/cases/schema.h"
#include "core/cases/store.h"
#include "core/staging/stager.h"
#include "core/study/preferences.h"
#include "tests/support/support.h"

namespace nightscore::test {

class CompatibilityTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) {
        return contentOf(NIGHTSCORE_SOURCE "/tests/fixtures/0.1/" + name);
    }

private slots:
    void theFirstDatabaseOpens() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("cases.db", fixture("cases.db"))));
        VERIFY_OK(checkIntegrity(store.database()));
        REQUIRE(const Case owner, store.find(1));
        QCOMPARE(owner.notes, "Synthetic 夜");
        QCOMPARE(owner.position, Epoch{2});
        REQUIRE(const StoredScoring first, store.load(1));
        QCOMPARE(first.info.signedBy, "Dr Chen");
        QCOMPARE(namesOf(first.scoring.reviewed()), "W N3 ? ? ? ?");
        QCOMPARE(first.scoring.labels.back().origin, Origin::acceptedInBulk);
        QCOMPARE(first.scoring.eventsByOnset(),
                 Events({{EventType::hypopnea, 40s, 12s, "Flow", "checked", EventState::confirmed, 1}}));
        QCOMPARE(first.scoring.options,
                 ScoringOptions({HypopneaRule::fourPercent, {Family::breathing}, "Restless", "degrees"}));
        QCOMPARE(first.log.size(), 7);
        QCOMPARE(first.log[3].edit.step, Edit::Step::undone);
        QVERIFY(first.proposal && first.proposal->head == "rgflow" &&
                first.proposal->traces.at("gamma").size() == 6);
        QCOMPARE(owner.current.reason, "second look");
        REQUIRE(const ScoringId earlier, store.branch(1, 1, "Ann", {}));
        QCOMPARE(namesOf(store.load(earlier).value_or(StoredScoring()).scoring.hypnogram()), "W ? ? ? ? ?");
    }

    void theFirstIdentityStillFindsItsRecording() {
        REQUIRE(const CaseStore store, CaseStore::open(scratchFile("cases.db", fixture("cases.db"))));
        REQUIRE(const auto recording, Recording::open(scratchFile("night.edf", fixture("synthetic.edf"))));
        QCOMPARE(store.add(*recording, "Ann").value_or(Case()).id, 1);
    }

    void theFirstModelGivesTheSameAnswer() {
        REQUIRE(const Model model,
                openModel({}, scratchFile("model.safetensors", fixture("model.safetensors"))));
        REQUIRE(const auto recording, Recording::open(scratchFile("night.edf", fixture("synthetic.edf"))));
        NnProcess nn;
        REQUIRE(const Staging staging, Stager(nn, model, {"cpu"}).stage(*recording, {}));
        const QByteArrayList rows = fixture("stages.csv").split('\n');
        QCOMPARE(staging.stages.size(), 6);
        for (int epoch = 0; epoch < 6; ++epoch)
            for (int stage = 0; stage < 5; ++stage)
                VERIFY_NEAR(staging.probabilities.at(epoch)[stage],
                            rows[epoch + 1].split(',')[4 + stage].toDouble(), 2e-3);
    }

    void theFirstSettingsOpen() {
        const QString path = SettingsFile().fileName();
        QVERIFY(QFileInfo(path).dir().mkpath("."));
        VERIFY_OK(writeAtomically(path, fixture("nightscore.ini")));
        const Preferences preferences = Preferences::load();
        QCOMPARE(preferences.scorer, "Ann, RPSGT");
        QCOMPARE(preferences.heading, "Sleep lab\nSecond floor");
        QCOMPARE(preferences.head, "rgflow");
        QCOMPARE(preferences.notchHz, 60);
        QCOMPARE(preferences.limits.hypopneaDropPercent, 40.0);
        REQUIRE(const auto recording, Recording::open(scratchFile("night.edf", fixture("synthetic.edf"))));
        const Montage montage = chosenMontage(*recording);
        QCOMPARE(montage.name, "Mine");
        QCOMPARE(montage.rows.at(0).colour, "#112233");
        QCOMPARE(montage.rows.at(0).band, FilterBand({0.3, 35}));
    }
};

const bool hasCompatibilityTest = addSuite<CompatibilityTest>("compatibility");

} // namespace nightscore::test

#include "compatibility_test.moc"
