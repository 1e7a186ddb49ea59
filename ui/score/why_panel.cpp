#include "ui/score/why_panel.h"

#include "core/desk/stage_reasons.h"
#include "ui/common/widgets.h"
#include "ui/score/reason_bars.h"

#include <QHeaderView>
#include <QTableView>

namespace nightscore {

namespace {

constexpr int signCount = 6;

class WhyPanel final : public LazyWidget {
public:
    WhyPanel(Workspace& workspace, std::function<void(Time)> showTime)
        : study_(*workspace.study()), overlay_(workspace.events()->overlay()), showTime_(std::move(showTime)),
          reasons_(study_, *workspace.analysis()), bars_(new ReasonBars(study_)) {
        setAccessibleName(Tr::tr("Why"));
        const int line = fontMetrics().height();
        table_->horizontalHeader()->hide();
        table_->verticalHeader()->setMinimumSectionSize(line);
        table_->verticalHeader()->setDefaultSectionSize(line + 2);
        table_->setFixedHeight(signCount * (line + 2) + 2 * table_->frameWidth());
        table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        // The keys stay with the page.
        table_->setFocusPolicy(Qt::TabFocus);
        table_->setToolTip(Tr::tr("Click a row to see it on the trace, and again for the next."));
        for (QLabel* title : {signsTitle_, modelTitle_})
            title->setFont(scaledFont(font(), 0.92, true));
        remarks_->setFont(scaledFont(font(), 0.88));
        remarks_->setMinimumHeight(2 * line);
        remarks_->setAlignment(Qt::AlignTop);
        QBoxLayout* column =
            boxOf(QBoxLayout::TopToBottom, {signsTitle_, table_, remarks_, modelTitle_, bars_});
        column->setContentsMargins(6, 4, 6, 2);
        column->setSpacing(2);
        column->setStretchFactor(bars_, 1);
        setLayout(column);
        connect(&reasons_, &StageReasons::changed, this, &LazyWidget::invalidate);
        connect(table_, &QTableView::clicked, this, &WhyPanel::pointAtNext);
    }

private:
    QString cell(int row, int column) const {
        const Sign& sign = signs_[row];
        if (column == 1)
            return sign.text;
        return sign.objection.isEmpty() ? sign.title : sign.title + " ⚑";
    }

    void refresh() override {
        const Stage stage = reasons_.stage();
        const auto signs = reasons_.signs();
        model_->reset([&] { return (signs_ = signs.value_or(std::vector<Sign>())).size(); });
        table_->setColumnWidth(0, table_->width() * 9 / 20);
        QStringList objections;
        for (const Sign& sign : signs_)
            if (!sign.objection.isEmpty())
                objections += sign.objection;
        if (!signs)
            remarks_->setText(signs.error().message);
        else if (!objections.isEmpty())
            remarks_->setText("⚑ " + Tr::tr("Against %1:").arg(nameOf(stage)) + ' ' + objections.join(' '));
        else
            remarks_->setText(stage == Stage::unscored
                                  ? QString()
                                  : Tr::tr("None of this speaks against %1.").arg(nameOf(stage)));
        modelTitle_->setText(stage == Stage::unscored
                                 ? Tr::tr("In the model")
                                 : Tr::tr("In the model, for and against %1").arg(nameOf(stage)));
        if (const Staging* proposal = study_.proposal(); stage != Stage::unscored &&
                                                         !proposal->votes.empty() &&
                                                         headNames().contains(proposal->votes.front().name))
            modelTitle_->setText(
                Tr::tr("In %1, for and against %2").arg(proposal->votes.front().name, nameOf(stage)));
        bars_->show(reasons_.explanation());
    }

    void pointAtNext(const QModelIndex& index) {
        const Events& places = signs_[index.row()].places;
        if (places.empty()) {
            overlay_.pointAt({});
            return;
        }
        const auto shown = std::ranges::find(places, overlay_.pointedAt());
        const Event& next =
            shown == places.end() || shown + 1 == places.end() ? places.front() : *(shown + 1);
        showTime_(std::max(next.onset, onsetOf(study_.cursor())));
        overlay_.pointAt(next);
    }

    Study& study_;
    PatternOverlay& overlay_;
    std::function<void(Time)> showTime_;
    StageReasons reasons_;
    std::vector<Sign> signs_;
    QLabel* signsTitle_ = plainLabel(Tr::tr("On the trace"));
    RowsModel* model_ = new RowsModel(
        {QString(), QString()}, [this](int row, int column) { return cell(row, column); }, this);
    QTableView* table_ = tableView(Tr::tr("On the trace"), model_);
    QLabel* remarks_ = plainLabel({}, true);
    QLabel* modelTitle_ = plainLabel();
    ReasonBars* bars_;
};

} // namespace

QWidget* whyPanel(Workspace& workspace, std::function<void(Time)> showTime) {
    return new WhyPanel(workspace, std::move(showTime));
}

} // namespace nightscore
