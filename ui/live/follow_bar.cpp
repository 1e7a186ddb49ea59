#include "ui/live/follow_bar.h"

#include "core/desk/following.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace nightscore {
namespace {

/// A figure under its title. One that calls for action stands on the colour of warnings.
class WatchTile : public QWidget {
public:
    WatchTile() {
        title_->setFont(scaledFont(font(), 0.85));
        text_->setFont(scaledFont(font(), 1.1, true));
        QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {title_, text_});
        column->setSpacing(0);
        column->setContentsMargins(8, 2, 8, 2);
        setLayout(column);
    }

    void say(const NightWatch::Line& line) {
        title_->setText(line.title);
        text_->setText(line.text);
        setAccessibleName(line.title + ": " + line.text);
        isDue_ = line.isDue;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!isDue_)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor warning = Theme::of(palette()).warning;
        painter.setPen(warning);
        painter.setBrush(withAlpha(warning, 0.25));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }

private:
    QLabel* title_ = plainLabel();
    QLabel* text_ = plainLabel();
    bool isDue_ = false;
};

NightWatch::Line lineOfState(GrowingFile::State state, const Recording& recording) {
    using enum GrowingFile::State;
    const std::map<GrowingFile::State, QString> words{
        {paused, Tr::tr("Paused")}, {away, Tr::tr("Cannot be read")}, {replaced, Tr::tr("File replaced")}};
    return {
        .title =
            Tr::tr("Recorded until %1").arg(recording.start().textAt(onsetOf(Epoch{recording.epochCount()}))),
        .text = words.contains(state) ? words.at(state) : Tr::tr("Following"),
        .isDue = words.contains(state)};
}

class FollowBar : public QWidget {
public:
    explicit FollowBar(Workspace& workspace) : workspace_(workspace), following_(workspace.following()) {
        setAccessibleName(Tr::tr("Following the recording"));
        toEnd_ = button(Tr::tr("Go to the end"),
                        [this] { workspace_.study()->moveTo(workspace_.study()->hypnogram().endEpoch()); });
        rule_ = button(Tr::tr("Split-night rule…"), [this] { askForRule(); });
        end_ = button(Tr::tr("The recording is over"), [this] { following_.end(); });
        start_ = button(Tr::tr("Follow it"), [this] { following_.start(); });
        // The keys stay with the page.
        for (QPushButton* one : {toEnd_, rule_, end_, start_})
            one->setFocusPolicy(Qt::TabFocus);
        tiles_->setSpacing(6);
        tileRow_->setLayout(tiles_);
        // Where the window is narrow, the row gives way and the window does not grow.
        tileRow_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QBoxLayout* below = boxOf(QBoxLayout::LeftToRight, {note_, toEnd_, rule_, end_, start_});
        below->setStretch(0, 1);
        below->setSpacing(6);
        below->setContentsMargins(8, 0, 0, 0);
        QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {tileRow_});
        column->addLayout(below);
        column->setSpacing(0);
        column->setContentsMargins(0, 2, 8, 2);
        setLayout(column);
        connect(&following_, &Following::changed, this, &FollowBar::refresh);
        connect(&workspace, &Workspace::opened, this, [this] {
            connect(workspace_.study(), &Study::scoringChanged, this, &FollowBar::refresh);
            connect(workspace_.study(), &Study::cursorChanged, this, &FollowBar::refreshButtons);
        });
        hide();
    }

private:
    void refresh() {
        const bool follows = following_.isFollowing();
        setVisible(follows || following_.isOffered());
        if (isHidden())
            return;
        tileRow_->setVisible(follows);
        refreshButtons();
        if (!follows) {
            rule_->hide();
            note_->say(Tr::tr("This recording is still being written."));
            return;
        }
        const NightWatch watch = following_.watch();
        std::vector<NightWatch::Line> lines = watch.lines();
        if (const QStringList& flat = following_.flatChannels(); !flat.isEmpty())
            lines.insert(lines.begin(), {.title = Tr::tr("Gone flat"),
                                         .text = flat.mid(0, 3).join(", ") + (flat.size() > 3 ? " …" : ""),
                                         .isDue = true});
        lines.insert(lines.begin(), lineOfState(following_.state(), *workspace_.study()->recording()));
        showTiles(lines);
        rule_->setVisible(watch.beforePap.has_value());
        note_->say((QStringList{Tr::tr("Aids from proposed stages and events. This is no patient monitor.")} +
                    following_.troubles())
                       .join("  ·  "));
    }

    void refreshButtons() {
        const bool follows = following_.isFollowing();
        toEnd_->setVisible(follows && !workspace_.study()->isAtEnd());
        end_->setVisible(follows);
        start_->setVisible(!follows);
    }

    void showTiles(const std::vector<NightWatch::Line>& lines) {
        while (shown_.size() < lines.size())
            tiles_->insertWidget(tiles_->count() - 1, shown_.emplace_back(new WatchTile));
        for (std::size_t tile = 0; tile < shown_.size(); ++tile) {
            shown_[tile]->setVisible(tile < lines.size());
            if (tile < lines.size())
                shown_[tile]->say(lines[tile]);
        }
    }

    void askForRule() {
        FormDialog dialog(this, Tr::tr("Split-night rule"));
        const SplitNightRule& rule = following_.rule();
        const auto* ahi = dialog.add(spinBox(Tr::tr("AHI, at least"), 1, 200, rule.leastAhi));
        const auto* sleep =
            dialog.add(spinBox(Tr::tr("Minutes of sleep, at least"), 0, 600, rule.leastSleepMinutes));
        if (dialog.run())
            following_.setRule({.leastAhi = ahi->value(), .leastSleepMinutes = sleep->value()});
    }

    Workspace& workspace_;
    Following& following_;
    QWidget* tileRow_ = new QWidget;
    QBoxLayout* tiles_ = boxOf(QBoxLayout::LeftToRight, {nullptr});
    std::vector<WatchTile*> shown_;
    ElidedLabel* note_ = new ElidedLabel;
    QPushButton* toEnd_;
    QPushButton* rule_;
    QPushButton* end_;
    QPushButton* start_;
};

} // namespace

QWidget* followBar(Workspace& workspace) {
    return new FollowBar(workspace);
}

void askToFollow(QWidget* parent, Workspace& workspace) {
    const QString path = askOpenPath(parent, Tr::tr("Follow a growing recording…"),
                                     Tr::tr("Recordings") + " (*.edf *.EDF *.bdf *.BDF *.rec *.vhdr)");
    if (!path.isEmpty())
        workspace.following().open(path);
}

} // namespace nightscore
