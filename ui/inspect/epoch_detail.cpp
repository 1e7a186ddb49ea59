#include "ui/inspect/epoch_detail.h"

#include "core/desk/page_montage.h"
#include "ui/render/chart_signals.h"
#include "ui/score/reason_bars.h"
#include "ui/score/signal_pane.h"

namespace nightscore {
namespace {

void paintShares(QPainter& painter, const QRectF& box, const Probabilities& shares, const Theme& theme) {
    const QFontMetricsF metrics(painter.font());
    painter.fillRect(box, theme.shade);
    QRectF part(box.topLeft(), QSizeF(0, box.height()));
    for (const Stage stage : scoredStages) {
        part = {part.topRight(), QSizeF(box.width() * shares[stage], box.height())};
        painter.fillRect(part, colourOf(stage));
        for (const QString& text : {nameOf(stage) + ' ' + figureText(shares[stage], 2), nameOf(stage)})
            if (metrics.horizontalAdvance(text) + 2 < part.width()) {
                drawLabel(painter, part, text, inkOn(colourOf(stage)), Qt::AlignCenter);
                break;
            }
    }
}

} // namespace

EpochDetail::EpochDetail(const Inspection& inspection)
    : study_(inspection.study), analysis_(inspection.analysis),
      reasons_(inspection.study, inspection.analysis),
      pane_(new SignalPane(study_, *inspection.workspace.events(), Pane::upper)),
      bars_(new ReasonBars(study_)) {
    setAccessibleName(Tr::tr("Epoch"));
    const int line = fontMetrics().height();
    seconds_->setFixedHeight(line + 4);
    reasonsTitle_->setFont(scaledFont(font(), 0.86, true));
    QBoxLayout* page = boxOf(QBoxLayout::TopToBottom, {pane_, seconds_});
    page->setSpacing(0);
    page->setStretch(0, 1);
    auto* why = new QWidget;
    why->setLayout(boxOf(QBoxLayout::TopToBottom, {reasonsTitle_, bars_}));
    why->layout()->setSpacing(0);
    bars_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    answers_->setFixedWidth(15 * line);
    why->setFixedWidth(15 * line);
    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {answers_, why});
    row->insertLayout(0, page, 1);
    setLayout(row);
    setFocusProxy(pane_);
    connect(&reasons_, &StageReasons::changed, this, &LazyWidget::invalidate);
}

void EpochDetail::showEvent(QShowEvent* event) {
    // The montage may have been changed on the page.
    const int notchHz = study_.preferences().notchHz;
    std::vector<ShownLead> leads = resolve(PageMontage(study_.recording()).shown(), *study_.recording(),
                                           notchHz > 0 ? std::optional<double>(notchHz) : std::nullopt)
                                       .leads;
    std::erase_if(leads, [](const ShownLead& lead) {
        return lead.row.role != Role::eeg && lead.row.role != Role::eog && lead.row.role != Role::chin;
    });
    for (ShownLead& lead : leads)
        lead.row.pane = Pane::upper;
    pane_->show(leads, epochLength);
    LazyWidget::showEvent(event);
}

void EpochDetail::show(std::vector<std::shared_ptr<const Staging>> runs,
                       std::shared_ptr<const SignalAttention> attention) {
    runs_ = std::move(runs);
    attention_ = std::move(attention);
    invalidate();
}

void EpochDetail::refresh() {
    answers_->show({answersPanel()}, 1);
    seconds_->setVisible(attention_ != nullptr);
    seconds_->show({secondsPanel()}, 1);
    const Stage stage = reasons_.stage();
    reasonsTitle_->setText(
        stage == Stage::unscored || !analysis_.staging()
            ? Tr::tr("In the model")
            : Tr::tr("In %1, for and against %2").arg(analysis_.staging()->title(), nameOf(stage)));
    bars_->show(reasons_.explanation());
}

FigurePanel EpochDetail::answersPanel() const {
    constexpr double rowHeight = 20;
    const Epoch epoch = study_.cursor();
    const Label label = study_.scoring().labels[epoch];
    QString finding = Tr::tr("Nobody has reviewed it.");
    // Accepting takes the proposal, which may be by a panel, or have learned.
    if (const Staging* proposal = study_.proposal();
        proposal != nullptr && proposal->stages[epoch] != Stage::unscored)
        finding += ' ' + Tr::tr("The proposal is %1.").arg(nameOf(proposal->stages[epoch]));
    if (label.isByPerson()) {
        const auto agreeing =
            std::ranges::count_if(runs_, [&](const auto& run) { return run->stages[epoch] == label.stage; });
        finding = Tr::tr("It is scored as %1.").arg(nameOf(label.stage));
        if (!runs_.empty())
            finding += ' ' + Tr::tr("Models that agree: %1 of %2.").arg(agreeing).arg(runs_.size());
    }
    const auto paint = [epoch, runs = runs_](QPainter& painter, const QRectF& box, const Theme& theme,
                                             NightSpots&) {
        double names = 0;
        for (const auto& run : runs)
            names = std::max(
                names, QFontMetricsF(painter.font()).horizontalAdvance(titleOfMember(run->title())) + 6);
        names = std::min(names, box.width() / 2);
        QRectF row(
            box.topLeft(),
            QSizeF(box.width(),
                   std::min(1.2 * rowHeight, box.height() / double(std::max<std::size_t>(1, runs.size())))));
        for (const auto& run : runs) {
            drawLabel(painter, {row.topLeft(), QSizeF(names - 4, row.height())}, titleOfMember(run->title()),
                      theme.ink);
            paintShares(painter, row.adjusted(names, 1, 0, -1), run->probabilities[epoch], theme);
            row.translate(0, row.height());
        }
    };
    return {.title = Tr::tr("Epoch %1 at %2")
                         .arg(numberOf(epoch))
                         .arg(study_.recording()->start().textAt(onsetOf(epoch))),
            .finding = finding,
            .height = rowHeight * double(runs_.size()),
            .isWide = true,
            .paint = paint};
}

FigurePanel EpochDetail::secondsPanel() const {
    const Epoch epoch = study_.cursor();
    const auto paint = [this, epoch,
                        frames = attention_ ? attention_->epochs[epoch].frames : std::vector<float>()](
                           QPainter& painter, const QRectF& box, const Theme& theme, NightSpots&) {
        const TimeScale scale = pane_->rows().scale;
        drawLabel(painter, {box.topLeft(), QPointF(scale.left - 4, box.bottom())}, Tr::tr("Attention"),
                  theme.muted);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const Time start = onsetOf(epoch) + fromSeconds(SignalAttention::secondOf(frame) - 0.5);
            const double height = (box.height() - 2) * frames[frame] / std::ranges::max(frames);
            painter.fillRect(
                scale.rectOf({start, start + std::chrono::seconds(1)}, box.bottom() - height, height)
                    .adjusted(1, 0, -1, 0),
                theme.muted);
        }
    };
    return {.paint = paint};
}

FigurePanels EpochDetail::panels() const {
    FigurePanels both{answersPanel()};
    if (const auto content = pane_->pager().content(); content && !content->leads.empty())
        both.push_back(signalsPanel(Tr::tr("Signals of epoch %1").arg(numberOf(study_.cursor())), content));
    return both;
}

} // namespace nightscore
