#include "tests/support/published.h"
#include "tests/ui/desk.h"
#include "ui/cases/import_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>

namespace nightscore::test {

class PanelDeskTest : public Suite {
    Q_OBJECT

    static bool waitForVotes(const Desk& desk, std::size_t count) {
        return QTest::qWaitFor(
            [&] {
                return desk.study().proposal() != nullptr && desk.study().proposal()->votes.size() == count &&
                       !desk.study().learning().isLearning();
            },
            20'000);
    }

    static bool comesToSay(const QWidget& dialog, const QString& words) {
        return QTest::qWaitFor(
            [&] {
                return std::ranges::any_of(dialog.findChildren<QLabel*>(), [&](const QLabel* label) {
                    return label->text().contains(words);
                });
            },
            20'000);
    }

    static void dropOn(QWidget& dialog, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&dialog, &enter);
        QDropEvent drop(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&dialog, &drop);
    }

private slots:
    void theOfferComesOnceAndOneClickBringsThePanel() {
        NEED_REAL_DATA();
#ifdef NIGHTSCORE_HAS_NETWORK
        const UsersModels models;
        ModelMirror mirror;
        saveMirror(mirror.address());
        Desk desk;
        QVERIFY(desk.open());
        desk.press("3");
        inNextDialog([&](QWidget& dialog) {
            QVERIFY(comesToSay(dialog, "not added") && comesToSay(dialog, "BSD-3-Clause"));
            QCOMPARE(mirror.requests, 0);
            QCOMPARE(dialog.findChild<QLineEdit*>()->text(), mirror.address());
            clickButton(dialog, "Download (15 MB)");
            QVERIFY(comesToSay(dialog, "Added."));
        });
        QVERIFY(desk.find<QPushButton>("Models…") != nullptr);
        desk.find<QPushButton>("Models…")->click();
        QVERIFY(waitForVotes(desk, 3));
        QCOMPARE(desk.study().hypnogram().front(), Stage::n3);
        VERIFY_CONTAINS(desk.stored().info.model, "+ yasa");
#else
        QSKIP("This test needs Qt Network.");
#endif
    }

    void anOfferThatWasPassedOverIsNotRepeated() {
        Desk desk;
        QVERIFY(desk.open());
        QVERIFY(desk.find<QPushButton>("Models…") != nullptr);
        desk.workspace.close();
        QVERIFY(desk.open());
        QVERIFY(desk.find<QPushButton>("Models…") == nullptr);
    }

    void ourOwnStagesComeFirstAndAHeadStagesAlone() {
        NEED_REAL_DATA();
        const UsersModels models;
        Desk desk;
        QVERIFY(QTest::qWaitForWindowActive(&desk.window));
        inNextDialog([](QWidget& dialog) {
            dropOn(dialog, scratchFile("best_model.gz", "cut"));
            QVERIFY(comesToSay(dialog, "stay as they were"));
            dropOn(dialog, realData("published/best_model.gz"));
            QVERIFY(comesToSay(dialog, "Added."));
        });
        desk.trigger("models");
        QStringList shown;
        connect(&desk.workspace, &Workspace::opened, &desk.window, [&] {
            connect(&desk.study(), &Study::scoringChanged, &desk.window, [&] {
                if (const Staging* proposal = desk.study().proposal();
                    proposal != nullptr && !shown.endsWith(proposal->head))
                    shown += proposal->head;
            });
        });
        QVERIFY(desk.open() && waitForVotes(desk, 2));
        QCOMPARE(shown, QStringList({"gru", "panel"}));
        auto* heads = desk.find<QComboBox>("Model");
        QCOMPARE(heads->currentText(), "All models vote");
        heads->setCurrentIndex(heads->findText("(gru)", Qt::MatchEndsWith));
        emit heads->activated(heads->currentIndex());
        QVERIFY(waitForVotes(desk, 0));
        QCOMPARE(desk.study().proposal()->head, "gru");
        desk.workspace.close();
    }

    void aTableVotesUntilItIsDropped() {
        Desk desk;
        QVERIFY(desk.open());
        const Hypnogram own = desk.study().hypnogram();
        inNextDialog(
            typingPath(scratchFile("other.csv", "W,N1,N2,N3,R\n" + QByteArray("0,0,0,0,1\n").repeated(40))));
        desk.trigger("add_opinion");
        QVERIFY(waitForVotes(desk, 2));
        QCOMPARE(desk.study().hypnogram(), Hypnogram(40, Stage::rem));
        desk.workspace.analysis()->stage();
        QTRY_VERIFY(std::ranges::none_of(desk.workspace.analysis()->jobs(), &Job::isRunning));
        QCOMPARE(desk.stored().proposal->votes.at(1).name, "other.csv");
        desk.trigger("drop_opinions");
        QVERIFY(waitForVotes(desk, 0));
        QCOMPARE(desk.study().hypnogram(), own);
    }

    void anImportedTableOfProbabilitiesVotesAndLabelsNothing() {
        Desk desk;
        QVERIFY(desk.open());
        const QString path = scratchFile("yasa.csv", "Stage,WAKE,N1,N2,N3,REM\n" +
                                                         QByteArray("N2,0,.2,.8,0,0\n").repeated(40));
        inNextDialog([](QWidget& dialog) {
            const auto* importing = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            QTRY_VERIFY(importing->isEnabled());
            clickButton(dialog, "Import");
        });
        importScoringInto(&desk.window, desk.workspace, path);
        QVERIFY(waitForVotes(desk, 2));
        QVERIFY(std::ranges::all_of(desk.study().scoring().labels, &Label::isOpen));
    }

    void agreeingRewritesNothing() {
        NEED_REAL_DATA();
        Desk desk;
        QVERIFY(desk.open(realData("nights/ucd018.edf")) && waitForVotes(desk, 0));
        const Hypnogram run = desk.study().hypnogram();
        const double announced = desk.study().queue().expectedErrors;
        desk.press("Space " + QString("Shift+Return ").repeated(70));
        QTRY_COMPARE_WITH_TIMEOUT(desk.study().learning().accepted().size(), 70, 15'000);
        QVERIFY(waitForVotes(desk, 0));
        QCOMPARE(desk.study().hypnogram(), run);
        QVERIFY(desk.study().queue().expectedErrors > 0.95 * announced);
        desk.press("Ctrl+Z");
        QTRY_COMPARE(desk.study().learning().accepted().size(), 69);
    }

    void theModelsAnswerStaysItsOwnAfterLearning() {
        Desk desk;
        QVERIFY(desk.open() && waitForVotes(desk, 0));
        const Staging run = *desk.study().stored().proposal;
        desk.press(QString("1 Right ").repeated(12) + "Home Right Right Right");
        QVERIFY(waitForVotes(desk, 0));
        const Epoch epoch = desk.study().cursor();
        VERIFY_CONTAINS(desk.visibleText(), QString("model: %1 %2%")
                                                .arg(nameOf(run.stages[epoch]))
                                                .arg(std::lround(100 * run.confidenceAt(epoch))));
        VERIFY_CONTAINS(desk.visibleText(), "learned: ");
    }
};

const bool panelDeskSuite = addSuite<PanelDeskTest>("panel_desk");

} // namespace nightscore::test

#include "panel_desk_test.moc"
