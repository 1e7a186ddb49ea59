#include "core/desk/page_events.h"
#include "core/night/scoring/edits.h"
#include "tests/ui/desk.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QTableView>
#include <QTimeEdit>

namespace nightscore::test {

class EventsDeskTest : public Suite {
    Q_OBJECT

    /// Synthetic: twenty minutes in which SpO2 falls from 96 to 90 between 300 and 320 s.
    static bool openNight(Desk& desk) {
        const auto wave = [](double hz, double size) { return [=](double t) { return size * sine(hz, t); }; };
        const auto oxygen = [](double t) {
            return t < 300 || t > 325 ? 96 : std::max(90.0, 96 - 0.3 * (t - 300));
        };
        const auto spo2 = signalOf("SpO2", 1, 1200, oxygen, "%", 100);

        const auto recording = recordingWith(
            {signalOf("C4-M1", 100, 1200, wave(9, 20)), signalOf("ECG", 100, 1200, wave(1, 200)),
             signalOf("Snore", 100, 1200, wave(30, 5)), signalOf("Nasal Pressure", 25, 1200, wave(0.25, 50)),
             signalOf("Aux 7", 25, 1200, wave(0.25, 50)), spo2});
        return recording && reopen(desk, [&] { desk.workspace.open((*recording)->path()); });
    }

    static bool reopen(Desk& desk, const std::function<void()>& cause) {
        bool isOpen = false;
        const QObject listener;
        connect(&desk.workspace, &Workspace::opened, &listener, [&] { isOpen = true; });
        cause();
        return QTest::qWaitFor([&] { return isOpen && desk.workspace.analysis()->trends(); }, 60'000) &&
               QTest::qWaitForWindowActive(&desk.window) && desk.waitForPage();
    }

    static EventId add(const Desk& desk, EventType type, Time onset, Time duration,
                       EventState state = EventState::proposed, double confidence = 0.9) {
        const Event event{.type = type,
                          .onset = onset,
                          .duration = duration,
                          .state = state,
                          .details = {.confidence = confidence}};
        const Edit edit = eventEdit(desk.study().scoring(), event, desk.study().recording()->span());
        desk.study().apply(edit);
        return edit.events.begin()->first;
    }

    static const Event& eventOf(const Desk& desk, EventId id) { return desk.study().scoring().events.at(id); }

    static const MontageRow* rowNamed(const Desk& desk, const QString& source) {
        const auto& rows = desk.window.scoreView()->montage().rows;
        const auto found = std::ranges::find(rows, source, &MontageRow::source);
        return found == rows.end() ? nullptr : &*found;
    }

    /// Right-clicks the name of the upper pane's first row, and follows the entries.
    static bool chooseForFirstRow(Desk& desk, const QStringList& entries) {
        if (!desk.waitForPage())
            return false;
        bool isFound = false;
        QTimer::singleShot(0, &desk.window, [&] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QList<QAction*> actions = menu->actions();
            for (const QString& entry : entries) {
                const auto found = std::ranges::find(actions, entry, &QAction::text);
                QAction* action = found == actions.end() ? nullptr : *found;
                if (action != nullptr && action->menu() != nullptr) {
                    actions = action->menu()->actions();
                } else if (action != nullptr) {
                    action->trigger();
                    isFound = true;
                }
            }
            menu->close();
        });
        SignalPane& pane = desk.window.scoreView()->pane(Pane::upper);
        const QPoint point(10, int(pane.rows().row(0).center().y()));
        QContextMenuEvent click(QContextMenuEvent::Mouse, point, pane.mapToGlobal(point));
        QApplication::sendEvent(&pane, &click);
        return isFound;
    }

    static void pick(QComboBox* box, const QString& text) {
        box->setCurrentIndex(box->findText(text));
        emit box->activated(box->currentIndex());
    }

private slots:
    void oneKeyDecidesAnEventWithTheProposalsLinkedToIt() {
        Desk desk;
        QVERIFY(openNight(desk));
        const EventId first = add(desk, EventType::hypopnea, 100s, 20s);
        const EventId firstFall = add(desk, EventType::desaturation, 115s, 20s);
        const EventId firstArousal = add(desk, EventType::arousal, 121s, 5s);
        const EventId second = add(desk, EventType::hypopnea, 400s, 20s);
        const EventId realFall = add(desk, EventType::desaturation, 415s, 20s, EventState::confirmed);
        const EventId secondArousal = add(desk, EventType::arousal, 421s, 5s);
        desk.press("P A");
        for (const EventId id : {first, firstFall, firstArousal})
            QCOMPARE(eventOf(desk, id).state, EventState::confirmed);
        const Scoring before = desk.study().scoring();
        desk.press("X");
        QCOMPARE(eventOf(desk, second).state, EventState::rejected);
        QCOMPARE(eventOf(desk, secondArousal).state, EventState::rejected);
        QCOMPARE(eventOf(desk, realFall).state, EventState::confirmed);
        desk.press("Ctrl+Z");
        QVERIFY(desk.stored().scoring == before);
    }

    void anEventComesUpWithWhatIsLinkedToItAndAClickDoesNotMoveThePage() {
        Desk desk;
        QVERIFY(openNight(desk));
        const EventId apneaId = add(desk, EventType::obstructiveApnea, 205s, 95s);
        add(desk, EventType::desaturation, 290s, 50s);
        add(desk, EventType::arousal, 301s, 12s);
        desk.press("P");
        const auto pageOf = [&](Pane pane) { return desk.window.scoreView()->pane(pane).rows().scale.range; };
        QVERIFY(pageOf(Pane::lower).start <= 205s && pageOf(Pane::lower).end >= 340s);
        QCOMPARE(pageOf(Pane::upper), (TimeRange{292s, 322s}));
        QCOMPARE(desk.study().cursor(), Epoch{10});
        QCOMPARE(desk.study().selectedEvent().value_or(Event()).id, apneaId);
        desk.drag(Role::ecg, 295s, 299s);
        QCOMPARE(pageOf(Pane::upper), (TimeRange{292s, 322s}));
        desk.press("Right");
        QCOMPARE(pageOf(Pane::upper), (TimeRange{330s, 360s}));
    }

    void noKeyTakesAnEventOutOfItsFamily() {
        Desk desk;
        QVERIFY(openNight(desk));
        const EventId id = add(desk, EventType::arousal, 100s, 5s);
        desk.press("P H O C I T");
        QCOMPARE(eventOf(desk, id).type, EventType::arousal);
        QCOMPARE(eventOf(desk, id).state, EventState::proposed);
        desk.press("V");
        QCOMPARE(eventOf(desk, id).details.subtype, Subtype::respiratory);
        for (const EventTypeInfo& info : eventTypes())
            for (const EventType akin : typesAkinTo(info.type))
                QVERIFY(infoOf(akin).family == info.family && infoOf(akin).kind == info.kind);
    }

    void aLinkIsCorrectedByKey() {
        Desk desk;
        QVERIFY(openNight(desk));
        const EventId cause = add(desk, EventType::hypopnea, 100s, 20s);
        const EventId near = add(desk, EventType::desaturation, 115s, 20s);
        const EventId late = add(desk, EventType::desaturation, 170s, 20s);
        QCOMPARE(desk.study().links().desaturationOf(cause), near);
        desk.press("P Y");
        QCOMPARE(desk.study().links().desaturationOf(cause), late);
        desk.press("Y");
        QVERIFY(!desk.study().links().desaturationOf(cause));
        desk.press("A");
        QCOMPARE(eventOf(desk, near).state, EventState::proposed);
    }

    void theFilteredListIsDecidedInOneStep() {
        Desk desk;
        QVERIFY(openNight(desk));
        const EventId sure = add(desk, EventType::legMovement, 100s, 2s, EventState::proposed, 0.95);
        const EventId alsoSure = add(desk, EventType::legMovement, 200s, 2s, EventState::proposed, 0.8);
        const EventId doubtful = add(desk, EventType::legMovement, 300s, 2s, EventState::proposed, 0.55);
        const EventId otherType = add(desk, EventType::arousal, 400s, 5s);
        add(desk, EventType::ignored, 500s, 5s, EventState::confirmed);
        desk.showTab("Events");
        QTRY_COMPARE(desk.find<QTableView>("Events")->model()->rowCount(), 4);
        pick(desk.find<QComboBox>("Type"), "Limb movement");
        pick(desk.find<QComboBox>("Confidence"), "Confidence from " + QLocale().toString(0.8));
        QTest::mouseClick(desk.find<QPushButton>("Select all"), Qt::LeftButton);
        const Scoring before = desk.study().scoring();
        desk.press("A");
        QVERIFY(eventOf(desk, sure).isConfirmed() && eventOf(desk, alsoSure).isConfirmed());
        QVERIFY(!eventOf(desk, doubtful).isConfirmed() && !eventOf(desk, otherType).isConfirmed());
        QCOMPARE(desk.stored().log.back().edit.action, Edit::Action::decideInBulk);
        desk.press("Ctrl+Z");
        QVERIFY(desk.study().scoring() == before);
    }

    void aFilterListsTheEventsThatBreakTheirRule() {
        Desk desk;
        QVERIFY(openNight(desk));
        desk.press("Ctrl+D");
        QTRY_VERIFY_WITH_TIMEOUT(desk.study().scoring().options.scored.contains(Family::oxygen), 30'000);
        add(desk, EventType::hypopnea, 285s, 20s, EventState::confirmed);
        add(desk, EventType::hypopnea, 600s, 20s, EventState::confirmed);
        add(desk, EventType::obstructiveApnea, 800s, 6s, EventState::confirmed);
        desk.showTab("Events");
        pick(desk.find<QComboBox>("Show"), "Events that break their rule");
        QCOMPARE(desk.find<QTableView>("Events")->model()->rowCount(), 2);
    }

    void returnInAFilterAcceptsNoStage() {
        Desk desk;
        QVERIFY(openNight(desk));
        int accepted = 0;
        for (const QAction* action : desk.window.actions())
            if (action->shortcuts().contains(QKeySequence(Qt::Key_Return)))
                connect(action, &QAction::triggered, this, [&] { ++accepted; });
        desk.press("Return");
        QCOMPARE(accepted, 1);
        desk.showTab("Events");
        auto* filter = desk.find<QComboBox>("Show");
        filter->showPopup();
        QTest::keyClick(filter->view(), Qt::Key_Down);
        QTest::keyClick(filter->view(), Qt::Key_Return);
        QCOMPARE(filter->currentIndex(), 1);
        QCOMPARE(accepted, 1);
    }

    void anApneaThatIsAcceptedAfterAllBringsItsDesaturationBack() {
        Desk desk;
        QVERIFY(openNight(desk));
        const EventId apnea = add(desk, EventType::obstructiveApnea, 285s, 20s);
        const EventId fall = add(desk, EventType::desaturation, 300s, 22s);
        desk.study().selectEvent(apnea);
        desk.press("X");
        QCOMPARE(eventOf(desk, fall).state, EventState::rejected);
        desk.study().selectEvent(apnea);
        desk.press("A");
        QCOMPARE(eventOf(desk, fall).state, EventState::proposed);
    }

    void aDragMakesAFittingEventAndADesaturationIsMeasured() {
        Desk desk;
        QVERIFY(openNight(desk));
        desk.study().moveTo(Epoch{10});
        const auto drawn = [&](Role role, Time from, Time to) {
            desk.drag(role, from, to);
            return desk.study().selectedEvent().value_or(Event());
        };
        QCOMPARE(drawn(Role::snore, 300s, 310s).type, EventType::snoring);
        QCOMPARE(drawn(Role::ecg, 305s, 310s).type, EventType::arrhythmia);
        QCOMPARE(depthText(drawn(Role::spo2, 295s, 322s)), "−6% → 90%");
        // With the 2 s allowed for the hand, it now ends near 310 s, at 93%.
        VERIFY_NEAR(drawn(Role::spo2, 322s, 308500ms).details.depthPercent.value_or(0), 3, 0.35);
    }

    void anEventIsEditedInClockTime() {
        Desk desk;
        QVERIFY(openNight(desk));
        desk.study().moveTo(Epoch{10});
        const StartClock start = desk.study().recording()->start();
        inNextDialog([&](QWidget& dialog) {
            auto* onset = dialog.findChild<QTimeEdit*>();
            QCOMPARE(onset->time(), start.timeAt(300s));
            onset->setTime(start.timeAt(100s));
            QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
        });
        desk.press("N");
        QCOMPARE(desk.study().events().size(), 1U);
        QCOMPARE(desk.study().events().front().onset, 100s);
    }

    void changesToRowsAreKeptForTheRecorder() {
        {
            Desk desk;
            QVERIFY(openNight(desk));
            desk.press("Down Down");
            QVERIFY(chooseForFirstRow(desk, {"High-frequency filter", "off"}));
            QCOMPARE(filterText(desk.window.scoreView()->pane(Pane::upper).pager().leads().front()),
                     "≥ " + QLocale().toString(0.3) + " Hz");
            QVERIFY(chooseForFirstRow(desk, {"Hide C4-M1"}));
        }
        Desk desk(scratch("other.db"));
        QVERIFY(openNight(desk));
        QVERIFY(rowNamed(desk, "C4-M1") == nullptr);
        QVERIFY(chooseForFirstRow(desk, {"Show again", "C4-M1"}));
        VERIFY_NEAR(rowNamed(desk, "C4-M1")->span.value_or(0), 300, 0.01);
        QVERIFY(!rowNamed(desk, "C4-M1")->band.lowPassHz);
    }

    void aRoleSetByHandTakesEffectAtOnceAlsoInASavedMontage() {
        Desk desk;
        QVERIFY(openNight(desk));
        const auto setRole = [&](const QString& channel, Role role) {
            inNextDialog([&](QWidget& dialog) {
                pick(desk.find<QComboBox>(channel), titleOf(role));
                QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
            });
            return reopen(desk, [&] { desk.press("Ctrl+K"); });
        };
        QVERIFY(rowNamed(desk, "Aux 7") == nullptr);
        QVERIFY(setRole("Aux 7", Role::effort));
        QCOMPARE(rowNamed(desk, "Aux 7")->pane, Pane::lower);
        Montage saved = desk.window.scoreView()->montage();
        saved.name = "Mine";
        saveMontage(*desk.study().recording(), saved);
        QVERIFY(setRole("Aux 7", Role::leg));
        QCOMPARE(desk.window.scoreView()->montage().name, "Mine");
        QCOMPARE(rowNamed(desk, "Aux 7")->role, Role::leg);
        QCOMPARE(rowNamed(desk, "Aux 7")->pane, Pane::upper);
    }

    void patternsAreShownOnRequestAndNeverInBlindScoring() {
        Desk desk;
        QVERIFY(desk.open());
        const auto patterns = [&] {
            return desk.workspace.events()->overlay().patternsIn({{}, desk.study().recording()->span()});
        };
        QVERIFY(patterns().empty());
        desk.press("K");
        QTRY_VERIFY_WITH_TIMEOUT(!patterns().empty(), 60'000);
        QVERIFY(desk.study().events().empty());
        QVERIFY(!desk.visibleText().contains(desk.study().proposal()->modelVersion));
        desk.workspace.changePreferences([](Preferences& preferences) { preferences.blind = true; });
        QVERIFY(patterns().empty());
    }

    void aBandThatCannotBeResolvedIsNotStored() {
        Desk desk;
        QVERIFY(openNight(desk));
        const RuleLimits before = desk.study().scoring().options.limits;
        inNextDialog([&](QWidget& dialog) {
            for (QDoubleSpinBox* box : dialog.findChildren<QDoubleSpinBox*>())
                if (box->accessibleName() == "Spindle: band from (Hz)")
                    box->setValue(15);
            pressReturn(dialog);
            VERIFY_CONTAINS(desk.visibleText(), "at least 3 Hz wide");
        });
        desk.window.findChild<QAction*>("limits")->trigger();
        QVERIFY(desk.study().scoring().options.limits == before);
    }

    void theLimitsFitASmallScreen() {
        Desk desk;
        QVERIFY(openNight(desk));
        QSize size;
        qsizetype fields = 0;
        inNextDialog([&](QWidget& dialog) {
            size = dialog.size();
            fields = dialog.findChildren<QDoubleSpinBox*>().size();
        });
        desk.window.findChild<QAction*>("limits")->trigger();
        QCOMPARE(fields, std::ssize(detectionLimits()));
        QVERIFY(size.height() < 700 && size.width() < 1366);
    }
};

const bool hasEventsDeskTest = addSuite<EventsDeskTest>("events_desk");

} // namespace nightscore::test

#include "events_desk_test.moc"
