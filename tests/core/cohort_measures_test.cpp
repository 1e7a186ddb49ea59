#include "core/base/common/files.h"
#include "core/lab/cohort/measures.h"
#include "tests/support/lab.h"
#include "tests/support/tables.h"

namespace nightscore::test {

class CohortMeasuresTest : public Suite {
    Q_OBJECT

    static BySubject subjects(const QString& prefix, const std::vector<double>& values) {
        BySubject all;
        for (const double value : values)
            all[prefix + QString::number(all.size())] = {value};
        return all;
    }

    static void writeNoise(const QString& path, int rateHz, int n2Epochs) {
        std::mt19937 random(n2Epochs);
        VERIFY_OK(writeEdf(path, {.channels = {signalOf("C4-M1", rateHz, 600, [&](double) {
                                      return std::normal_distribution(0.0, 20.0)(random);
                                  })}}));
        VERIFY_OK(writeAtomically(withExtension(path, ".eannot"), QByteArray("W\n").repeated(20 - n2Epochs) +
                                                                      QByteArray("N2\n").repeated(n2Epochs)));
    }

private slots:
    void intervalsAndTestsAreSciPys() {
        const BySubject first = subjects("a", {1, 2, 4, 7});
        const BySubject second = subjects("b", {5, 6, 9, 14, 8});
        VERIFY_NEAR(meanOverSubjects(first).upper, 7.709981, 1e-4);
        VERIFY_NEAR(GroupDifference::of(first, second).estimate.p, 0.048326, 1e-5);
        const GroupDifference paired = GroupDifference::of(first, subjects("a", {2, 2.5, 6, 8}));
        QCOMPARE(paired.pairs, 4);
        VERIFY_NEAR(paired.estimate.p, 0.037386, 1e-5);
        const SubjectLine line = SubjectLine::of(first, subjects("a", {2, 2.5, 6, 8})).value();
        VERIFY_NEAR(line.slope.value, 1.059524, 1e-5);
        VERIFY_NEAR(line.slope.p, 0.022804, 1e-5);
        QVERIFY(!meanOverSubjects({{"one", {1, 2, 3}}}).hasInterval());
        QCOMPARE(meanOverSubjects({{"a", {1, 1, 1}}, {"b", {3}}}).value, 2);
    }

    void furtherColumnsReachTheTablesAndThePlots() {
        const QString list = scratchFile("list.csv", "recording;subject;Age "
                                                     "(y);sex;stage\na.edf;s1;30,5;f;=x\nb.edf;s1;31;F;\nc."
                                                     "edf;s2;-2;m;\nslow.edf;s3;60;m;\nshort.edf;s4;NA;f;\n");
        const QDir folder = QFileInfo(list).dir();
        for (const auto& [name, rateHz, epochs] :
             {std::tuple("a", 100, 14), {"b", 100, 15}, {"c", 100, 16}, {"slow", 50, 17}, {"short", 100, 4}})
            writeNoise(folder.filePath(name) + ".edf", rateHz, epochs);
        const QString out = scratch("out");
        QCOMPARE(cli({"cohort", list, "-o", out, "--outliers", "0", "--pdf"}).code, 0);
        const auto rows = csv::table(out, "stages");
        QCOMPARE(rows[1]["stage"] + rows[1]["Age (y)"] + rows[1]["sex"] + rows[1]["input_stage"],
                 "N230.5f'=x");
        QCOMPARE(csv::table(out, "nights")[2]["Age (y)"], "-2");
        QCOMPARE(rows.back()["exponent"] + rows.back()["Age (y)"], "");
        double shares = 0;
        for (const char* band : {"delta_rel", "theta_rel", "alpha_rel", "beta_rel", "gamma_rel"})
            shares += csv::number(rows[1], band);
        VERIFY_NEAR(shares, 1, 0.01);
        VERIFY_CONTAINS(pdfText(out + "/cohort.pdf").simplified(), "measured over another range: 1.");
        QCOMPARE(cli({"cohort", out + "/provenance.json", "-o", scratch("again")}).code, 0);

        REQUIRE(const CohortOverview cohort, CohortOverview::read(out));
        REQUIRE(const auto tables, MeasureTable::readIn(out));
        for (const char* column : {"exponent", "delta_rel"}) {
            const auto bySex =
                MeasuredNights::of(tables.at(1), {.column = column, .stage = "N2", .against = "sex"}, cohort);
            QCOMPARE(bySex.withFewEpochs, 1);
            QCOMPARE(bySex.withOtherRange, 1);
            QCOMPARE(bySex.valuesAt("f").at("s1").size(), 2);
            QVERIFY(!bySex.isContinuous());
        }
        const auto byAge =
            MeasuredNights::of(tables.at(0), {.column = "tst_min", .against = "Age (y)"}, cohort);
        QVERIFY(byAge.isContinuous());
        QCOMPARE(byAge.withoutValue, 1);
        QCOMPARE(byAge.line().value().subjects, 3);
    }
};

const bool hasCohortMeasuresTest = addSuite<CohortMeasuresTest>("cohort_measures");

} // namespace nightscore::test

#include "cohort_measures_test.moc"
