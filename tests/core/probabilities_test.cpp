#include "core/night/exchange/exchange.h"
#include "core/night/exchange/probability_table.h"
#include "tests/support/lab.h"
#include "tests/support/support.h"

namespace nightscore::test {

class ProbabilitiesTest : public Suite {
    Q_OBJECT

    static Result<PerEpoch<Probabilities>> twoEpochsFrom(const QByteArray& bytes, Time length = 60s) {
        return readProbabilities(scratchFile("opinion.csv", bytes), length);
    }

    template <class Value>
    static QByteArray npyOf(const std::vector<Value>& values, const QByteArray& shape,
                            const QByteArray& order = "False") {
        const QByteArray header = "{'descr': '<f" + QByteArray::number(int(sizeof(Value))) +
                                  "', 'fortran_order': " + order + ", 'shape': " + shape + ", }\n";
        return QByteArray("\x93NUMPY\x01\x00", 8) + char(header.size()) + '\0' + header +
               QByteArray(reinterpret_cast<const char*>(values.data()),
                          qsizetype(values.size() * sizeof(Value)));
    }

    const PerEpoch<Probabilities> expected_{{{0.5F, 0.25F, 0.25F, 0, 0}}, {{0, 0, 0.125F, 0.125F, 0.75F}}};

private slots:
    void everyUsualFormGivesTheSameRows() {
        const std::vector<float> byEpoch{.5F, .25F, .25F, 0, 0, 0, 0, .125F, .125F, .75F};
        const std::vector<double> byStage{.5, 0, .25, 0, .25, .125, 0, .125, 0, .75};
        for (const QByteArray& bytes : QByteArrayList{
                 "Epoch,WAKE,N1,N2,N3,REM\n0,.5,.25,.25,0,0\n1,0,0,.125,.125,.75\n",
                 "epoch,N1,N2,N3,R,W\r\n1,.25,.25,0,0,.5\r\n2,0,.125,.125,.75,0\r\n",
                 "A title\np_W;p_N1;p_N2;p_N3;p_R\n0,5;0,25;0,25;0;0\n\n0;0;0,125;0,125;0,75\n",
                 ",PP_W,PP_N1,PP_N2,PP_N3,PP_R\n0,50,25,25,0,0\n1,0,0,12.5,12.5,75\n",
                 "5e-1 2.5e-1 2.5e-1 0 0\n0 0 .125 .125 .75\n", npyOf(byEpoch, "(2, 5)"),
                 npyOf(byEpoch, "(1, 2, 5)"), npyOf(byStage, "(5, 2)"), npyOf(byStage, "(2, 5)", "True")}) {
            REQUIRE(const auto rows, twoEpochsFrom(bytes));
            QCOMPARE(rows, expected_);
        }
    }

    void whatDoesNotFitIsRefused() {
        const QByteArray heading = "epoch,W,N1,N2,N3,R\n";
        const QByteArray three = heading + "1,1,0,0,0,0\n2,,,,,\n3,0,1,0,0,0\n";
        VERIFY_REFUSED(twoEpochsFrom(three),
                       "opinion.csv: it does not fit the night: it has 3 rows, and the night 2 epochs");
        VERIFY_OK(twoEpochsFrom(three, 70s));
        VERIFY_REFUSED(twoEpochsFrom(three, 120s), "does not fit");
        VERIFY_REFUSED(twoEpochsFrom(heading + "2,1,0,0,0,0\n1,1,0,0,0,0\n"),
                       "line 2: its epochs must follow");
        VERIFY_REFUSED(twoEpochsFrom(heading + "1,1,0,0,0,0\n2,3.1,-2.1,0,0,0\n"),
                       "line 3: these are no five probabilities");
        VERIFY_REFUSED(twoEpochsFrom(heading + "1,1,0,0,0,0\n2,1,,0,0,0\n"), "line 3");
        VERIFY_REFUSED(twoEpochsFrom(heading + "1,1,0,0,0,0\n2,yes,0,0,0,0\n"), "'yes'");
        VERIFY_REFUSED(twoEpochsFrom("onset,W,N1,N2,N3,R\n0,1,0,0,0,0\n20,1,0,0,0,0\n"), "30 s apart");
        VERIFY_REFUSED(twoEpochsFrom("W,Wake,N1,N2,N3,R\n1,1,0,0,0,0\n1,1,0,0,0,0\n"), "one column");
        VERIFY_REFUSED(twoEpochsFrom("stage\nW\nN2\n"), "no table of probabilities");
        VERIFY_REFUSED(twoEpochsFrom(npyOf(std::vector(8, 0.25F), "(2, 4)")), "five for each epoch");
        const QByteArray whole = npyOf(std::vector(10, 0.2F), "(2, 5)");
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!twoEpochsFrom(whole.left(size)));
    }

    void aProgramsOutputImportsAsAProposalAndKeepsItsProbabilities() {
        for (const QByteArray& bytes : QByteArrayList{
                 "Epoch,WAKE,N1,N2,N3,REM\n0,.5,.25,.25,0,0\n1,0,0,.125,.125,.75\n",
                 "Epoch,Stage,WAKE,N1,N2,N3,REM\n0,WAKE,.5,.25,.25,0,0\n1,REM,0,0,.125,.125,.75\n"}) {
            const QString exported = scratch("night.hypnodensity.csv");
            QCOMPARE(cli({"convert", scratchFile("yasa.csv", bytes), "-o", exported}).code, 0);
            REQUIRE(const ScoringDocument document, importScoring(exported));
            QCOMPARE(namesOf(document.stages), "W R");
            QCOMPARE(namesOf(scoringOf(document).reviewed()), "? ?");
            QCOMPARE(document.probabilities, expected_);
        }
        REQUIRE(const ScoringDocument brief,
                importScoring(scratchFile("yasa.csv", "Epoch,Stage,Confidence\n0,WAKE,0.9\n1,N1,0.6\n")));
        QCOMPARE(brief.provenance.unreviewed.size(), 2);
    }

    void aTableVotesAndItsNameStaysOutOfAnonymousExports() {
        const QString night = syntheticNight();
        const QByteArray heading = "W,N1,N2,N3,R\n";
        const QString first = scratchFile("Jane Doe.csv", heading + QByteArray("0,0,0,0,1\n").repeated(40));
        const QString second = scratchFile("other.csv", heading + QByteArray("0,.1,0,0,.9\n").repeated(40));
        const Run run = cli({"stage", night, "--opinion", first, "--opinion", second});
        VERIFY_CONTAINS(run.out, "vote_gru,vote_Jane_Doe.csv,vote_other.csv");
        VERIFY_CONTAINS(run.err, "hardly more than by chance");
        REQUIRE(const ScoringDocument staged, importScoring(scratchFile("out.csv", run.out)));
        QCOMPARE(staged.stages, Hypnogram(40, Stage::rem));
        const QByteArray anonymous =
            cli({"stage", night, "--opinion", first, "--format", "hypnodensity", "--anonymous"}).out;
        QVERIFY(anonymous.contains(" + table)") && !anonymous.contains("Jane"));
        const Run misfit =
            cli({"stage", night, "--opinion", scratchFile("short.csv", heading + "1,0,0,0,0\n")});
        QVERIFY(misfit.code == 1 && misfit.out.isEmpty());
    }
};

const bool probabilitiesSuite = addSuite<ProbabilitiesTest>("probabilities");

} // namespace nightscore::test

#include "probabilities_test.moc"
