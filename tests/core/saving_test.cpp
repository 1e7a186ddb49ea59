#include "core/lab/cases/schema.h"
#include "core/night/scoring/edits.h"
#include "tests/support/lab.h"

#include <random>

namespace nightscore::test {

class SavingTest : public Suite {
    Q_OBJECT

    static constexpr int nightCount = 3;

    struct Program {
        CaseStore store;
        std::optional<SavePoint> open;
        int night = 0;
    };

    /// Each edit adds a note that names its night, so that one in another case shows.
    static Result<Saved> addNote(Program& program) {
        const Event note = eventAt(EventType::note, 1, 0, {}, QString::number(program.night));
        return saveEdit(program.store, *program.open,
                        Scorer{"Ann"}.entryFor(eventEdit(program.open->content.scoring, note, 300s)));
    }

    static std::map<std::pair<QString, qint64>, Scoring> allScoringsIn(const CaseStore& store) {
        std::map<std::pair<QString, qint64>, Scoring> all;
        for (const auto cases = store.list(); const Case& study : cases.value())
            for (const auto scorings = store.scorings().scoringsOf(study.key);
                 const ScoringInfo& info : scorings.value())
                all[{study.key.uid, info.id}] = store.scorings().load(info).value().scoring;
        return all;
    }

    static void checkAnEdit(Program& program, std::set<Saved>& outcomes) {
        auto expected = allScoringsIn(program.store);
        const ScoringInfo before = program.open->content.info;
        REQUIRE(const Saved saved, addNote(program));
        outcomes.insert(saved);
        const ScoringContent& now = program.open->content;
        // Only a change of place is announced, and all else must be as it was.
        QCOMPARE(saved == Saved::inPlace, now.info.id == before.id && now.info.createdAt == before.createdAt);
        const std::pair place(now.info.owner.uid, qint64{now.info.id});
        QCOMPARE(expected.contains(place), saved == Saved::inPlace);
        expected[place] = now.scoring;
        QVERIFY(allScoringsIn(program.store) == expected);
        QCOMPARE(program.store.scorings().load(now.info).value().log.size(), now.log.size());
    }

    static void checkWhatIsHeld(const Program& program) {
        if (!program.open || !program.store.scorings().holds(program.open->content.info).value())
            return;
        // No alarm is raised, so every edit must be there.
        const Scoring stored = program.store.scorings().load(program.open->content.info).value().scoring;
        for (const auto& [id, event] : program.open->content.scoring.events)
            QVERIFY(stored.events.contains(id) && stored.events.at(id) == event);
    }

private slots:
    void twoProgramsLoseNothingAndMixNothing() {
        QStringList nights;
        for (unsigned night = 0; night < nightCount; ++night)
            nights += noiseNight(night, {.id = QString::number(night)});
        std::set<Saved> outcomes;
        for (unsigned seed = 1; seed <= 4; ++seed) {
            std::mt19937 random(seed);
            const QString path = scratchDatabase();
            std::array programs{Program{CaseStore::open(path).value()},
                                Program{CaseStore::open(path).value()}};
            QStringList backups{snapshotOf(path).value()};
            for (int step = 0; step < 120; ++step) {
                Program& program = programs[random() % 2];
                const std::vector<Case> cases = program.store.list().value();
                const auto action = random() % 12;
                if (action < 2 || !program.open) {
                    program.night = int(random() % nightCount);
                    program.open =
                        savePointOf(program.store, admit(program.store, nights[program.night]).value().key)
                            .value();
                } else if (action == 2) {
                    VERIFY_OK(admit(program.store, nights[qsizetype(random() % nightCount)]));
                } else if (action == 3 && !cases.empty()) {
                    VERIFY_OK(
                        eraseCase(program.store, cases[random() % cases.size()].key, Erasure::signedToo));
                } else if (action == 4) {
                    backups += snapshotOf(path).value();
                } else if (action == 5) {
                    VERIFY_OK(goBackTo(path, backups[qsizetype(random() % backups.size())]));
                } else {
                    checkAnEdit(program, outcomes);
                }
                std::ranges::for_each(programs, checkWhatIsHeld);
                for (const auto& [place, scoring] : allScoringsIn(program.store))
                    for (const auto& [id, note] : scoring.events)
                        QCOMPARE(note.text, program.store.find(CaseKey{place.first}).value().patient.id);
            }
            VERIFY_OK(checkIntegrity(programs[0].store.database()));
        }
        QCOMPARE(outcomes.size(), 3);
    }

    void anEditWhoseAnswerWasLostIsStoredOnce() {
        REQUIRE(const Lab lab, Lab::with());
        REQUIRE(SavePoint mine, lab.savePoint());
        for (const Saved expected : {Saved::inPlace, Saved::asNewScoring}) {
            const LogEntry entry = Scorer{"Bo"}.entryFor(labelEdit(
                mine.content.scoring, {{1}, {2}}, expected == Saved::inPlace ? Stage::n2 : Stage::n3));
            SavePoint unanswered = mine;
            QCOMPARE(saveEdit(lab.store, unanswered, entry), expected);
            QCOMPARE(saveEdit(lab.store, mine, entry), expected);
            QCOMPARE(mine.content.info.id, unanswered.content.info.id);
            QCOMPARE(lab.store.scorings().load(mine.content.info).value().log.size(),
                     mine.content.log.size());
            SavePoint theirs = mine;
            QCOMPARE(labelAt(lab.store, theirs, 5, Stage::rem), Saved::inPlace);
        }
        QCOMPARE(lab.store.scorings().scoringsOf(lab.added.key).value().size(), 2);
    }

    void aRevisionThatWasMadeTwiceIsNoBaseForTheOther() {
        REQUIRE(const Lab lab, Lab::with());
        REQUIRE(SavePoint mine, lab.savePoint());
        SavePoint theirs = mine;
        REQUIRE(const QString backup, snapshotOf(lab.path));
        VERIFY_OK(labelAt(lab.store, mine, 0, Stage::n3));
        VERIFY_OK(goBackTo(lab.path, backup));
        QCOMPARE(labelAt(lab.store, theirs, 0, Stage::rem), Saved::inPlace);
        QCOMPARE(labelAt(lab.store, mine, 1, Stage::n2), Saved::asNewScoring);
        QCOMPARE(namesOf(lab.store.scorings().load(mine.content.info).value().scoring.reviewed()).left(7),
                 "N3 N2 ?");
        QCOMPARE(namesOf(lab.store.scorings().load(theirs.content.info).value().scoring.reviewed()).left(3),
                 "R ?");
    }
};

const bool hasSavingTest = addSuite<SavingTest>("saving");

} // namespace nightscore::test

#include "saving_test.moc"
