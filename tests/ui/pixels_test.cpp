#include "tests/ui/desk.h"
#include "ui/render/trace_painter.h"
#include "ui/render/trace_raster.h"

namespace nightscore::test {

class PixelsTest : public Suite {
    Q_OBJECT

    static constexpr QSize paneSize{900, 400};

    struct Drawn {
        QImage image;
        PaneLayout layout;
        double span;

        /// The rows of the image, in logical pixels above the row's middle, that are not paper at this time.
        std::vector<double> marksAt(Time time, int darkerThan) const {
            const double ratio = image.devicePixelRatio();
            std::vector<double> heights;
            for (int y = int(ratio * 30); y < int(ratio * (layout.plot().bottom() - 10)); ++y)
                if (qGray(image.pixel(int(ratio * layout.scale.xOf(time)), y)) < darkerThan)
                    heights.push_back(layout.row(0).center().y() - (y + 0.5) / ratio);
            return heights;
        }
        /// The height of the darkest pixel at this time, which is the trace's.
        double traceAt(Time time) const {
            for (int grey = 0; grey < anyGrey; grey += 10)
                if (const std::vector<double> marks = marksAt(time, grey); !marks.empty())
                    return marks.front();
            return std::numeric_limits<double>::quiet_NaN();
        }
        double pixelsFor(double microvolts) const { return layout.row(0).height() * microvolts / span; }
    };

    /// One channel that stands at -50 µV for 10 s, then at 0 and then at +20 µV, with no filter.
    static Result<Drawn> draw(const QString& label, double ratio, bool asOnScreen = false) {
        ASSIGN_OR_RETURN(const auto recording, recordingWith({signalOf(label, 200, 30, [](double t) {
                             return t < 10 ? -50 : t < 20 ? 0 : 20;
                         })}));
        ASSIGN_OR_RETURN(const Lead lead, findLead(*recording, label));
        constexpr double span = 200;
        MontageRow row = MontageRow::of(lead);
        row.span = span;
        PaneContent content{.leads = {{row, lead, {}}}, .scales = {{.centre = 0, .span = span}}};
        ASSIGN_OR_RETURN(content.page, readPage(*recording, content.leads, rangeOf({})));
        QImage image(paneSize * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        QPainter painter(&image);
        const Hypnogram stages(1, Stage::n2);
        const PaneLayout layout =
            PaneLayout::of(QRectF({}, paneSize), rangeOf({}), 1, QFontMetricsF(painter.font()));
        PaneScene scene{.content = content, .stages = stages};
        if (asOnScreen)
            scene.traceLayer = traceLayerOf(layout, content, Theme::light(), ratio);
        paintPane(painter, layout.box, scene, Theme::light());
        painter.end();
        return Drawn{image, layout, span};
    }

    static int greatestDifference(const QImage& a, const QImage& b) {
        if (a.size() != b.size())
            return anyGrey;
        int greatest = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                greatest = std::max(greatest, std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))));
        return greatest;
    }

    static constexpr int anyGrey = 250;

private slots:
    void eegIsDrawnNegativeUpAndEcgPositiveUpAtAnyDensity_data() {
        QTest::addColumn<bool>("asOnScreen");
        QTest::newRow("paper") << false;
        QTest::newRow("screen") << true;
    }

    void eegIsDrawnNegativeUpAndEcgPositiveUpAtAnyDensity() {
        QFETCH(const bool, asOnScreen);
        for (const double ratio : {1.0, 1.5, 2.0})
            for (const auto& [label, upwards] : {std::pair("C4-M1", -1), {"ECG", 1}}) {
                REQUIRE(const Drawn drawn, draw(label, ratio, asOnScreen));
                for (const auto& [time, microvolts] : {std::pair(4500ms, -50), {24500ms, 20}})
                    VERIFY_NEAR(drawn.traceAt(time), drawn.pixelsFor(upwards * microvolts), 1.5);
            }
    }

    void aTraceHasNoSeamsAtAnyDensity() {
        for (const double ratio : {1.0, 1.25, 1.5, 1.75, 2.0})
            for (const int left : {100, 101, 102, 119}) {
                QImage image(QSize(1400, 20) * ratio, QImage::Format_RGB32);
                image.setDevicePixelRatio(ratio);
                image.fill(Qt::white);
                QPainter painter(&image);
                rasteriseTrace(painter, {left, 0, 1200, 20},
                               QPolygonF() << QPointF(left, 10) << QPointF(left + 1200, 10), Qt::black);
                painter.end();
                for (int x = int(ratio * (left + 2)); x < int(ratio * (left + 1198)); ++x)
                    QVERIFY2(qGray(image.pixel(x, int(ratio * 10))) < anyGrey,
                             qPrintable(QString("%1 at %2").arg(x).arg(ratio)));
            }
    }

    void aPageThatWasDrawnAheadFollowsTheGainAndTheSize() {
        Desk desk;
        QVERIFY(desk.open());
        auto* pane = desk.find<SignalPane>("Signals of the epoch");
        const auto pageAfter = [&](const QString& keys) {
            desk.press(keys);
            return desk.waitForPage() ? pane->grab().toImage() : QImage();
        };
        const std::array<std::function<void()>, 3> changes{
            [] {}, [&] { desk.press("Up"); },
            [&] { desk.window.resize(desk.window.size() + QSize(40, 40)); }};
        for (const auto& change : changes) {
            const QImage first = pageAfter("Home");
            QTRY_VERIFY(pane->isNextDrawn());
            change();
            QTest::qWait(50);
            QVERIFY(desk.waitForPage());
            QTRY_VERIFY(pane->isNextDrawn());
            const QImage ahead = pageAfter("Right");
            QVERIFY(pane->wasDrawnAhead());
            // Going back, nothing is drawn ahead.
            for (const char* keys : {"PgDown", "PgDown", "Home Right Right"}) {
                pageAfter(keys);
                QTest::qWait(100);
            }
            constexpr int rounding = 3;
            QVERIFY(greatestDifference(ahead, pageAfter("Left")) <= rounding);
            QVERIFY(greatestDifference(ahead, first) > rounding);
        }
    }

    void theGuidesOfAnEegRowAre75MicrovoltsApart() {
        for (const double ratio : {1.0, 2.0}) {
            REQUIRE(const Drawn drawn, draw("C4-M1", ratio));
            std::vector<double> marks;
            // The guides are dashed.
            for (Time time = 14200ms; time < 14800ms; time += 20ms)
                std::ranges::copy(drawn.marksAt(time, anyGrey), std::back_inserter(marks));
            VERIFY_NEAR(std::ranges::max(marks), drawn.pixelsFor(37.5), 1.5);
            VERIFY_NEAR(std::ranges::min(marks), drawn.pixelsFor(-37.5), 1.5);
        }
    }
};

const bool hasPixelsTest = addSuite<PixelsTest>("pixels");

} // namespace nightscore::test

#include "pixels_test.moc"
