#include "ui/score/running_figures.h"

#include "core/night/report/indices.h"
#include "ui/render/theme.h"

namespace nightscore {
namespace {

constexpr int columns = 2;
constexpr double tileLines = 2.5;
constexpr double titleLines = 1.7;

QString hoursText(Time time) {
    const auto minutes = std::lround(toSeconds(time) / 60);
    return Tr::tr("%1 h %2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0'));
}

} // namespace

RunningFigures::RunningFigures(Workspace& workspace)
    : study_(*workspace.study()), review_(workspace.events()->review()) {
    setAccessibleName(Tr::tr("Results so far"));
    setToolTip(plainTip(
        Tr::tr("Per hour. A range runs from accepting none of the undecided proposals to accepting all.")));
    connect(&study_, &Study::scoringChanged, this, &RunningFigures::renew);
    connect(&review_, &EventReview::changed, this, &RunningFigures::renew);
    renew();
}

void RunningFigures::renew() {
    std::vector<Tile> tiles;
    bool isProvisional = study_.type().isStaged() && !study_.queue().epochs.empty();
    for (const RunningIndex& index : review_.standing().indices) {
        tiles.push_back({.name = index.name, .value = index.text().sliced(index.name.size() + 1)});
        isProvisional = isProvisional || index.isProvisional;
    }
    const Hypnogram& stages = study_.hypnogram();
    if (study_.type().countsOverSleep())
        tiles.push_back({.name = Tr::tr("Sleep time"),
                         .value = stagedEpochsOf(stages).empty()
                                      ? "–"
                                      : hoursText(lengthOf(timeInStages(
                                            stages, timeInBedOf(stages, study_.events()).epochs, isSleep)))});
    else if (study_.type().countsOverMonitoring())
        tiles.push_back({.name = Tr::tr("Monitoring time"),
                         .value = hoursText(lengthOf(TimeSet(study_.monitoring().monitored)))});
    else
        tiles.push_back(
            {.name = Tr::tr("Naps in this recording"), .value = QString::number(study_.naps().size())});
    const QString title = isProvisional ? Tr::tr("Provisional results") : Tr::tr("Results");
    if (tiles == tiles_ && title == title_)
        return;
    tiles_ = std::move(tiles);
    title_ = title;
    QStringList words{title_};
    for (const Tile& tile : tiles_)
        words += tile.name + ' ' + tile.value;
    setAccessibleDescription(words.join(", "));
    const auto rows = (std::ssize(tiles_) + columns - 1) / columns;
    setFixedHeight(int((titleLines + tileLines * double(rows)) * fontMetrics().height()));
    update();
}

void RunningFigures::paintEvent(QPaintEvent* /*event*/) {
    constexpr double margin = 10;
    const Theme theme = Theme::of(palette());
    const double line = fontMetrics().height();
    const double wide = (width() - 2 * margin) / columns;
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.9, true));
    drawLabel(painter, {margin, 0, columns * wide, titleLines * line}, title_, theme.muted);
    for (int index = 0; const Tile& tile : tiles_) {
        const int row = index / columns;
        const QPointF corner(margin + wide * (index++ % columns), line * (titleLines + tileLines * row) - 2);
        painter.setFont(scaledFont(font(), 1.35, true));
        drawLabel(painter, {corner, QSizeF(wide - 4, 1.3 * line)}, tile.value, theme.ink);
        painter.setFont(scaledFont(font(), 0.9));
        drawLabel(painter, {corner + QPointF(0, 1.3 * line), QSizeF(wide - 4, line)}, tile.name, theme.muted);
    }
    painter.fillRect(0, height() - 1, width(), 1, theme.grid);
}

} // namespace nightscore
