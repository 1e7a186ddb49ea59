#include "core/base/common/numbers.h"
#include "core/base/common/utc.h"
#include "core/night/exchange/exchange.h"
#include "tests/support/support.h"

namespace nightscore::test {

class TimeModelTest : public Suite {
    Q_OBJECT

    /// How a table writes a number of seconds, and the unit in its heading.
    struct Spelling {
        QString unit;
        std::function<QString(std::int64_t)> write;
        bool isClock = false;
    };

    static std::vector<Spelling> spellings() {
        const QDateTime start = utcAt(QDate(2024, 10, 26), QTime(23, 50));
        const auto clock = [start](const char* form) {
            return [=](std::int64_t seconds) { return QLocale::c().toString(start.addSecs(seconds), form); };
        };
        const auto acrossAutumn = [start](std::int64_t seconds) {
            return start.addSecs(seconds).toOffsetFromUtc(seconds < 600 ? 7200 : 3600).toString(Qt::ISODate);
        };
        return {{"", [](std::int64_t seconds) { return QString::number(seconds); }},
                {" (ms)", [](std::int64_t seconds) { return QString::number(seconds * 1000); }},
                {"_min", [](std::int64_t seconds) { return formatNumber(double(seconds) / 60); }},
                {"", clock("hh:mm:ss"), true},
                {"", clock("h:mm:ss AP"), true},
                {"", clock("dd.MM.yyyy hh:mm:ss"), true},
                {"", acrossAutumn, true}};
    }

    /// A column is a start, an end, a duration, an epoch number, or a vague `time` that holds ends.
    static QByteArray tableOf(const std::vector<Bout>& rows, const QStringList& columns,
                              const Spelling& spelling, bool hasHeading, QChar separator) {
        QStringList headings;
        for (const QString& column : columns)
            headings += column + (column == "epoch" ? QString() : spelling.unit);
        QString text = hasHeading ? headings.join(separator) + separator + "stage\n" : QString();
        for (const auto& [stage, epochs] : rows) {
            const QMap<QString, QString> cells{{"start", spelling.write(30 * epochs.first.index)},
                                               {"end", spelling.write(30 * epochs.end.index)},
                                               {"time", spelling.write(30 * epochs.end.index)},
                                               {"duration", spelling.isClock
                                                                ? QString::number(30 * epochs.count())
                                                                : spelling.write(30 * epochs.count())},
                                               {"epoch", QString::number(numberOf(epochs.first))}};
            for (const QString& column : columns)
                text += cells[column] + separator;
            text += nameOf(stage) + '\n';
        }
        return text.toUtf8();
    }

    /// Its last bout is one epoch, since a list of changes cannot tell how long the last lasts.
    static Hypnogram randomNight(std::mt19937& random) {
        Hypnogram stages;
        while (stages.size() < 40)
            stages.insert(stages.end(), 2 + random() % 7, Stage(random() % 6));
        stages.push_back(stages.back() == Stage::wake ? Stage::n1 : Stage::wake);
        return stages;
    }

    static std::vector<Bout> rowsOf(const Hypnogram& stages, bool asBouts) {
        if (asBouts)
            return boutsOf(stages);
        std::vector<Bout> rows;
        for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
            rows.push_back({stages[epoch], {epoch, epoch + 1}});
        return rows;
    }

private slots:
    void aScoringInAnyShapeReadsBackTheSameOrIsRefused() {
        const std::vector<QStringList> shapes{
            {"start"},    {"start", "end"}, {"start", "duration"}, {"end"},
            {"duration"}, {"epoch"},        {"epoch", "start"},    {"time"}};
        for (unsigned seed = 1; seed <= 8; ++seed) {
            std::mt19937 random(seed);
            const Hypnogram stages = randomNight(random);
            const bool asBouts = seed % 2 == 0;
            for (const QStringList& columns : shapes)
                for (const Spelling& spelling : spellings()) {
                    // Only a heading can say that numbers are not seconds, or that clock times are ends.
                    const bool areEnds = columns == QStringList{"end"} || columns == QStringList{"time"};
                    if (spelling.isClock && columns == QStringList{"time"})
                        continue;
                    const bool hasHeading =
                        seed % 4 < 2 || !spelling.unit.isEmpty() || (spelling.isClock && areEnds);
                    const QByteArray text = tableOf(rowsOf(stages, asBouts), columns, spelling, hasHeading,
                                                    QString(",;\t")[random() % 3]);
                    const auto read = importScoring(scratchFile("night.csv", text));
                    const bool mayBeRefused = !hasHeading || columns == QStringList{"time"} ||
                                              (spelling.isClock && areEnds) ||
                                              (asBouts && columns == QStringList{"epoch"});
                    QVERIFY2(read ? read->stages == stages : mayBeRefused,
                             qPrintable(errorOf(read) + '\n' + text.left(300)));
                }
        }
    }
};

const bool hasTimeModelTest = addSuite<TimeModelTest>("time_model");

} // namespace nightscore::test

#include "time_model_test.moc"
