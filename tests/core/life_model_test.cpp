#include "tests/core/modelled_lab.h"

namespace nightscore::test {

class LifeModelTest : public Suite {
    Q_OBJECT

    struct Step {
        const char* name;
        int weight;
        /// Null for a pack from the other lab.
        void (ModelledLab::*take)();
    };

    std::set<QString> visited_;

private slots:
    void theRulesHoldWhateverIsDone_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("NIGHTSCORE_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theRulesHoldWhateverIsDone() {
        QFETCH(const int, seed);
        const std::vector<Step> steps{{"edit", 5, &ModelledLab::edit},
                                      {"take over", 1, &ModelledLab::takeOver},
                                      {"view", 2, &ModelledLab::view},
                                      {"import", 2, &ModelledLab::import},
                                      {"sign as scorer", 7, &ModelledLab::signAsScorer},
                                      {"sign as physician", 5, &ModelledLab::signAsPhysician},
                                      {"sign another", 2, &ModelledLab::signAnother},
                                      {"review", 2, &ModelledLab::review},
                                      {"return", 1, &ModelledLab::sendBack},
                                      {"amend", 2, &ModelledLab::amend},
                                      {"correct", 2, &ModelledLab::correct},
                                      {"adopt", 2, &ModelledLab::adopt},
                                      {"add a stranger", 1, &ModelledLab::addStranger},
                                      {"erase", 1, &ModelledLab::erase},
                                      {"back up", 1, &ModelledLab::backUpNow},
                                      {"restore", 1, &ModelledLab::restore},
                                      {"unpack", 6, nullptr}};
        std::vector<Step> urn;
        for (const Step& step : steps)
            urn.insert(urn.end(), step.weight, step);

        std::mt19937 random(seed);
        const QString night = noiseNight(1, {"P4711", "Ida Berg", "F", QDate(1961, 4, 28)}, 1200);
        std::array labs{ModelledLab(night, random), ModelledLab(night, random)};
        QStringList taken;
        while (taken.size() < 150 && !QTest::currentTestFailed()) {
            const std::size_t place = random() % labs.size();
            ModelledLab& lab = labs.at(place);
            ModelledLab& other = labs.at(1 - place);
            Step step = urn.at(random() % urn.size());
            if (!lab.hasCase())
                step =
                    other.hasCase() && random() % 4 != 0 ? steps.back() : Step{"add", 0, &ModelledLab::add};
            taken += QString("%1: %2").arg(place).arg(step.name);
            // Moments are stored to the millisecond.
            QTest::qSleep(2);
            if (step.take != nullptr)
                (lab.*step.take)();
            else
                lab.receiveFrom(other);
            lab.check();
        }
        QVERIFY2(!QTest::currentTestFailed(), qPrintable(taken.join(", ")));
        for (const ModelledLab& lab : labs)
            visited_.insert(lab.visited().begin(), lab.visited().end());
    }

    void theWalksReachedEveryStandingAndRefusal() {
        QCOMPARE(QStringList(visited_.begin(), visited_.end()).join(", "),
                 "amended final, amended preliminary, draft, final, needs amending, no reason, preliminary, "
                 "wrong name");
    }
};

const bool lifeModelSuite = addSuite<LifeModelTest>("life_model");

} // namespace nightscore::test

#include "life_model_test.moc"
