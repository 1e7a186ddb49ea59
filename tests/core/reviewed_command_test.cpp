#include "tests/support/lab.h"

namespace nightscore::test {

class ReviewedCommandTest : public Suite {
    Q_OBJECT

    static QStringList columnOf(const QByteArray& table, const QByteArray& heading) {
        const QByteArrayList lines = table.trimmed().split('\n');
        const qsizetype index = lines.front().trimmed().split(',').indexOf(heading);
        QStringList cells;
        for (const QByteArray& line : lines.mid(1))
            cells += line.trimmed().split(',').value(index);
        return cells;
    }

    static QString scoringWith(const QStringList& stages) {
        return scratchFile("reviewed.eannot", stages.join('\n').toUtf8() + '\n');
    }

private slots:
    void reviewedStagesStayAndAreNoModels() {
        const QString night = syntheticNight();
        QStringList stages(40, "?");
        const Run plain = cli({"stage", night, "--head", "viterbi"});
        QVERIFY(plain.out.split('\n').front().trimmed().endsWith(",quality,model"));
        QVERIFY(columnOf(plain.out, "model").front().startsWith("viterbi "));
        QCOMPARE(cli({"stage", night, "--head", "viterbi", "--reviewed", scoringWith(stages)}).out,
                 plain.out);
        const auto afterTeaching = [&](const char* stage) {
            stages[5] = stage;
            return cli({"stage", night, "--head", "viterbi", "--reviewed", scoringWith(stages)}).out;
        };
        const QByteArray learned = afterTeaching("R");
        QCOMPARE(columnOf(learned, "stage").value(5), "R");
        QCOMPARE(columnOf(learned, "p_R").value(5), "1");
        QCOMPARE(columnOf(learned, "model").count(QString()), 1);
        QVERIFY(columnOf(learned, "p_R").value(6).toDouble() >
                columnOf(afterTeaching("N1"), "p_R").value(6).toDouble());
    }

    void aScoringMustFitAndIsNeverReplaced() {
        const QString scoring = scoringWith(QStringList(90, "N2"));
        const Run tooLong = cli({"stage", syntheticNight(), "--reviewed", scoring});
        QCOMPARE(tooLong.code, 1);
        VERIFY_CONTAINS(tooLong.err, "reviewed.eannot");
        VERIFY_CONTAINS(cli({"stage", syntheticNight(), "--reviewed", scoring, "-o", scoring}).err,
                        "an input");
        VERIFY_CONTAINS(cli({"stage", scratchFile("notes.csv", "a,b\n1,2\n")}).err, "notes.csv");
    }

    void aTablesOwnStagesCannotReachTheResult() {
        NEED_REAL_DATA();
        const QString table = realData("sleep-edf-features/SC4011.csv");
        const QByteArray original = contentOf(table);
        QStringList reviewed = columnOf(original, "stage");
        for (qsizetype row = 0; row < reviewed.size(); ++row)
            if (row % 10 != 0)
                reviewed[row] = "?";
        QByteArray allWake = original;
        for (const char* stage : {",N1,", ",N2,", ",N3,", ",R,"})
            allWake.replace(stage, ",W,");
        const Run learned = cli({"stage", table, "--reviewed", scoringWith(reviewed)});
        QCOMPARE(columnOf(learned.out, "stage").size(), reviewed.size());
        QCOMPARE(cli({"stage", scratchFile("wake.csv", allWake), "--reviewed", scoringWith(reviewed)}).out,
                 learned.out);
        QStringList numbered{"epoch,stage"};
        for (const QString& number : columnOf(original, "epoch"))
            numbered += number + ',' + reviewed[numbered.size() - 1];
        QCOMPARE(
            cli({"stage", table, "--reviewed", scratchFile("numbered.csv", numbered.join('\n').toUtf8())})
                .out,
            learned.out);
        QVERIFY(columnOf(cli({"stage", table}).out, "stage") != columnOf(learned.out, "stage"));
    }

    void theClinicNightIsMendedByATenth() {
        NEED_REAL_DATA();
        const QString folder = QFileInfo(scratch("night.edf")).path() + "/clinic";
        QVERIFY(QDir().mkpath(folder));
        for (const QString name : {"ucd018.edf", "ucd018.eannot"})
            QVERIFY(QFile::copy(realData("nights/" + name), folder + '/' + name));
        const QString plot = scratch("review.pdf");
        const Run run = cli({"evaluate", folder, "--plot", plot, "--json"});
        QVERIFY2(run.code == 0, qPrintable(run.err));
        const Json review = Json::parse(run.out.toStdString()).at("with_review");
        const double learning = review.at("learning").at("after_10_percent").at("agreement");
        const double fixed = review.at("fixed").at("after_10_percent").at("agreement");
        QVERIFY2(learning >= 0.96 && learning > fixed, qPrintable(QString::number(learning)));
        VERIFY_CONTAINS(pdfText(plot), "simulated scorer");
    }
};

const bool hasReviewedCommandTest = addSuite<ReviewedCommandTest>("reviewed_command");

} // namespace nightscore::test

#include "reviewed_command_test.moc"
