#include "core/night/detection/breathing_rules.h"
#include "core/night/report/indices.h"
#include "core/night/report/report.h"
#include "tests/support/lab.h"

namespace nightscore::test {

class OneRuleTest : public Suite {
    Q_OBJECT

    /// Drops, falls and arousals so close together that they compete for each other.
    static BreathingEvidence crowdedNight(std::mt19937& random, Trend& spo2) {
        const auto between = [&](int lowest, int highest) {
            return std::uniform_int_distribution(lowest, highest)(random);
        };
        const int seconds = int(spo2.values.size());
        BreathingEvidence evidence;
        for (int start = 20; start < seconds - 100;) {
            const int end = start + between(8, 30);
            const FlowDrop drop{{fromSeconds(start), fromSeconds(end)}, double(between(25, 100)), "Flow"};
            evidence.apneaDrops.push_back(drop);
            evidence.hypopneaDrops.push_back(drop);
            start = end + between(1, 40);
        }
        for (int nadir = 40; nadir < seconds; nadir += between(15, 90))
            for (int depth = between(2, 6), step = 0; step < depth; ++step)
                spo2.values[nadir - step] -= float(depth - step);
        for (int onset = 30; onset < seconds; onset += between(15, 150))
            evidence.arousals.push_back(eventAt(EventType::arousal, onset, between(3, 10)));
        evidence.desaturations = findDesaturations(spo2);
        evidence.oxygenStep = spo2.timeOf(1);
        return evidence;
    }

private slots:
    void whatIsProposedAsMeetingTheRuleMeetsItInTheReport() {
        std::size_t hypopneas = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            Trend spo2{"SpO2", 1, std::vector<float>(1800, 96)};
            const BreathingEvidence evidence = crowdedNight(random, spo2);
            const int rule = 3 + int(seed % 2);
            // A scorer may accept them all, or any part.
            const bool acceptsAll = seed % 4 < 2;
            Events accepted = evidence.arousals;
            for (const Event& event : proposeBreathingEvents(evidence, rule, {}))
                if (event.state == EventState::proposed && (acceptsAll || random() % 2 == 0))
                    accepted.emplace_back(event).state = EventState::confirmed;
            sortByOnset(accepted);
            hypopneas += std::ranges::count(accepted, EventType::hypopnea, &Event::type);
            const Report report =
                Report::of({.scoring = {.stages = Hypnogram(60, Stage::n2), .events = accepted},
                            .options = {.hypopneaRule = HypopneaRule(rule),
                                        .scored = {Family::breathing, Family::arousals}},
                            .trends = {.spo2 = spo2}});
            QVERIFY2(report.hypopneaRule == HypopneaRule(rule), qPrintable(QString::number(seed)));
            QCOMPARE((rule == 3 ? report.figure("ahi_3") : report.figure("ahi_4")).value.value(),
                     report.figure("ahi").value.value());
        }
        QVERIFY(hypopneas > 200);
    }

    void theSameHoldsOnARealNight() {
        NEED_REAL_DATA();
        const QString night = realData("breathing/ap01.edf");
        const QString events = scratch("events.csv");
        QCOMPARE(cli({"events", night, "--find", "breathing", "--hypopnea", "3", "--set",
                      "unconfirmed_drop=100", "-o", events})
                     .code,
                 0);
        const Json report = cli({"report", realData("breathing/ap01.eannot"), "--recording", night,
                                 "--events", events, "--hypopnea", "3", "--json"})
                                .json();
        QCOMPARE(report.at("study_type").get<QString>(), "psg");
        QVERIFY(report.at("hypopneas") > 20);
        QVERIFY(report.at("hypopnea_rule") == 3);
        QCOMPARE(report.at("ahi_3").get<double>(), report.at("ahi").get<double>());
    }

    void reportAndCohortTakeTheTypeThatTheRecordingShows() {
        const QString night = scratch("split.edf");
        VERIFY_OK(writeSyntheticStudy(night, SyntheticStudy::splitNight, 240));
        const QString stages = withExtension(night, ".eannot");
        const QString events = withExtension(night, ".events.csv");
        VERIFY_OK(writeAtomically(stages, QByteArray("N2\n").repeated(240)));
        QCOMPARE(cli({"events", night, "-o", events}).code, 0);
        const Json report =
            cli({"report", stages, "--recording", night, "--events", events, "--json"}).json();
        QCOMPARE(report.at("study_type").get<QString>(), "titration");
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", night, "-o", out}).code, 0);
        REQUIRE(const auto nights,
                findTable(contentOf(out + "/nights.csv"), [](const Table&) { return true; }));
        VERIFY_NEAR(nights->rows.at(0).cell(nights->column({"ahi"})).toDouble(),
                    report.at("ahi").get<double>(), 1e-3);
    }

    void theLabsShortestArousalHoldsForMarkedOnesToo() {
        QVERIFY(eventAt(EventType::arousal, 0, 4).breaksRule({{"arousal_shortest", 5}}));
        QVERIFY(!eventAt(EventType::arousal, 0, 2).breaksRule({{"arousal_shortest", 2}}));
        const Json usual = DetectionSettings().toJson();
        for (const EventTypeInfo& info : eventTypes())
            for (const LengthLimit& limit : {info.shortest, info.longest})
                if (limit.seconds > 0)
                    QCOMPARE(usual.at(limit.key).get<double>(), limit.seconds);
    }

    void everyKeyNamesAFigureOrTableOfSomeReport() {
        std::set<QString> made;
        const Events marks{eventAt(EventType::lightsOff, 0, 0),
                           eventAt(EventType::pressure, 600, 0, {}, "8")};
        for (const StudyTypeInfo& kind : studyTypes()) {
            const Report report = Report::of(
                {.scoring = {Hypnogram(40, Stage::n2), marks}, .options = {.studyType = kind.type}});
            std::vector<FigureGroup> groups = report.groups;
            for (const FigureTable& table : report.tables)
                groups.emplace_back(table.rows.front()).figures.push_back({.key = "table " + table.key});
            for (const FigureGroup& group : groups)
                for (const Figure& figure : group.figures)
                    made.insert(figure.key);
        }
        for (const std::string_view key : figureKeys)
            QVERIFY2(made.contains(key.data()), key.data());
        for (const std::string_view key : tableKeys)
            QVERIFY2(made.contains(QString("table ") + key.data()), key.data());
    }
};

const bool oneRuleSuite = addSuite<OneRuleTest>("one_rule");

} // namespace nightscore::test

#include "one_rule_test.moc"
