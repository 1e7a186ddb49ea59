#include "ui/score/epoch_panel.h"

#include "core/staging/inspect/attention.h"

#include <cmath>

namespace nightscore {

EpochPanel::EpochPanel(Workspace& workspace) : study_(*workspace.study()), analysis_(*workspace.analysis()) {
    setAccessibleName(Tr::tr("Epoch"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto redraw = [this] { update(); };
    connect(&study_, &Study::cursorChanged, this, redraw);
    connect(&study_, &Study::scoringChanged, this, redraw);
    connect(&analysis_, &Analysis::changed, this, redraw);
}

void EpochPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme_ = Theme::of(palette());
    painter.fillRect(rect(), theme_.paper);
    if (study_.hypnogram().empty())
        return;
    const double line = fontMetrics().height();
    const QRectF all = QRectF(rect()).adjusted(8, 6, -8, -6);
    const std::size_t voters = study_.proposal() != nullptr ? study_.proposal()->votes.size() : 0;
    QRectF rest = all;
    const auto take = [&](double height) {
        const QRectF box(rest.topLeft(), QSizeF(rest.width(), height - line / 2));
        rest.setTop(rest.top() + height);
        return box;
    };
    paintProbabilities(painter, take(std::min(7.6 * line, all.height() * 0.33)));
    if (voters > 0)
        paintVotes(painter, take((double(voters) + 1.7) * line));
    const bool hasAttention = voters == 0 || (analysis_.staging() && !analysis_.staging()->attention.empty());
    if (rest.height() > 4 * line)
        paintSpectrum(painter, take(std::min(all.width() + line, rest.height() * (hasAttention ? 0.6 : 1))));
    if (study_.proposal() != nullptr && rest.height() > 3 * line)
        paintAttention(painter,
                       {rest.topLeft(), QSizeF(rest.width(), std::min(all.width() * 0.7, rest.height()))});
}

QRectF EpochPanel::paintTitle(QPainter& painter, const QRectF& box, const QString& title,
                              const QString& detail) const {
    const QRectF line(box.topLeft(), QSizeF(box.width(), fontMetrics().height()));
    painter.setFont(scaledFont(font(), 0.92, true));
    drawLabel(painter, line, title, theme_.ink);
    const double taken = painter.fontMetrics().horizontalAdvance(title) + 8;
    painter.setFont(scaledFont(font(), 0.88));
    drawLabel(painter, line.adjusted(taken, 0, 0, 0), detail, theme_.muted,
              Qt::AlignRight | Qt::AlignVCenter);
    return box.adjusted(0, line.height() + 3, 0, 0);
}

void EpochPanel::paintNote(QPainter& painter, const QRectF& box, const QString& text) const {
    painter.setPen(theme_.muted);
    painter.drawText(box, Qt::TextWordWrap, text);
}

void EpochPanel::paintProbabilities(QPainter& painter, const QRectF& box) const {
    const Staging* proposal = analysis_.answer();
    const Epoch epoch = study_.cursor();
    QString source;
    if (proposal != nullptr)
        source = proposal->head == panelName ? Tr::tr("All models vote") : titleOfMember(proposal->head);
    if (study_.proposal() != nullptr &&
        proposal->probabilities[epoch] != study_.stored().proposal->probabilities[epoch])
        source = Tr::tr("%1, after learning").arg(source);
    const QRectF room = paintTitle(painter, box, Tr::tr("Proposal"), source);
    if (proposal == nullptr) {
        paintNote(painter, room,
                  study_.isBlind() ? Tr::tr("Hidden in blind scoring.") : Tr::tr("The night is not staged."));
        return;
    }
    if (proposal->stages[epoch] == Stage::unscored) {
        paintNote(painter, room,
                  Tr::tr("No stage is proposed. Signal: %1").arg(titleOf(proposal->qualityAt(epoch))));
        return;
    }
    const double unit = fontMetrics().height();
    QRectF row(room.topLeft(), QSizeF(room.width(), room.height() / stageCount));
    for (const Stage stage : scoredStages) {
        const double probability = proposal->probabilities[epoch][stage];
        constexpr double thickness = 8;
        QRectF bar(row.left() + 1.7 * unit, row.center().y() - thickness / 2, row.width() - 4.3 * unit,
                   thickness);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const auto& [share, colour] : {std::pair(1.0, theme_.grid), {probability, colourOf(stage)}}) {
            bar.setWidth(bar.width() * share);
            painter.setBrush(colour);
            painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
        }
        painter.setBrush(Qt::NoBrush);
        painter.setRenderHint(QPainter::Antialiasing, false);
        drawLabel(painter, row, nameOf(stage), theme_.ink);
        drawLabel(painter, row, QString("%1%").arg(std::lround(100 * probability)),
                  stage == proposal->stages[epoch] ? theme_.ink : theme_.muted,
                  Qt::AlignRight | Qt::AlignVCenter);
        row.translate(0, row.height());
    }
}

void EpochPanel::paintVotes(QPainter& painter, const QRectF& box) const {
    const Staging& proposal = *study_.proposal();
    const Epoch epoch = study_.cursor();
    const QRectF room = paintTitle(painter, box, Tr::tr("Votes"));
    if (proposal.isDisputedAt(epoch))
        drawLabel(painter, box, Tr::tr("they disagree"), theme_.warning, Qt::AlignRight | Qt::AlignTop);
    const double unit = fontMetrics().height();
    QRectF row(room.topLeft(), QSizeF(room.width(), unit));
    for (const Vote& vote : proposal.votes) {
        const Stage stage = vote.stageAt(epoch);
        const QRectF chip(row.right() - 4.6 * unit, row.top() + 1, 2.2 * unit, unit - 2);
        drawLabel(painter, row.adjusted(0, 0, -4.8 * unit, 0), titleOfMember(vote.name), theme_.ink);
        if (stage == Stage::unscored) {
            drawLabel(painter, chip, "–", theme_.muted, Qt::AlignCenter);
        } else {
            painter.fillRect(chip, colourOf(stage));
            drawLabel(painter, chip, nameOf(stage), inkOn(colourOf(stage)), Qt::AlignCenter);
            drawLabel(painter, row, QString("%1%").arg(std::lround(100 * vote.probabilities[epoch][stage])),
                      theme_.muted, Qt::AlignRight | Qt::AlignVCenter);
        }
        row.translate(0, unit);
    }
}

void EpochPanel::paintSpectrum(QPainter& painter, const QRectF& box) const {
    const auto& night = analysis_.spectra();
    const Spectrum* spectrum =
        night && night->epochs.holds(study_.cursor()) ? &night->epochs[study_.cursor()] : nullptr;
    const QRectF room = paintTitle(painter, box, Tr::tr("Spectrum"), night ? night->lead : QString());
    if (spectrum == nullptr || !spectrum->fit) {
        paintNote(painter, room, Tr::tr("This epoch has no fit."));
        return;
    }
    const AperiodicFit& fit = *spectrum->fit;
    const double low = night->settings.lowHz;
    const double high = night->settings.highHz;
    const QRectF plot = room.adjusted(0, 0, 0, -painter.fontMetrics().height());
    const double top = std::max(fit.aperiodicAt(low), fit.aperiodicAt(high)) + 0.7;
    const double bottom = std::min(fit.aperiodicAt(low), fit.aperiodicAt(high)) - 0.5;
    const auto pointOf = [&](double hz, double level) {
        return QPointF(plot.left() + plot.width() * std::log(hz / low) / std::log(high / low),
                       plot.top() + plot.height() * std::clamp((top - level) / (top - bottom), 0.0, 1.0));
    };
    painter.fillRect(plot, theme_.shade);
    for (const double hz : {2, 4, 8, 13, 25})
        if (const double x = pointOf(hz, 0).x(); hz > low && hz < high) {
            painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), theme_.grid);
            drawLabel(painter, {x - 24, plot.bottom(), 48, room.bottom() - plot.bottom()},
                      QString::number(hz) + (hz == 2 ? " Hz" : ""), theme_.muted, Qt::AlignCenter);
        }
    std::array<QPolygonF, 3> curves;
    for (auto bin = std::size_t(std::ceil(low / night->binHz));
         bin < spectrum->density.size() && double(bin) * night->binHz <= high; ++bin) {
        const double hz = double(bin) * night->binHz;
        curves[0] += pointOf(hz, std::log10(spectrum->density[bin]));
        curves[1] += pointOf(hz, fit.aperiodicAt(hz));
        curves[2] += pointOf(hz, fit.modelAt(hz));
    }
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::array pens{QPen(theme_.ink, 0), QPen(theme_.accent, 0, Qt::DashLine), QPen(theme_.accent, 0)};
    for (std::size_t i = 0; i < curves.size(); ++i) {
        painter.setPen(pens[i]);
        painter.drawPolyline(curves[i]);
    }
    const QString figures =
        QString("β %1   R² %2")
            .arg(QLocale().toString(fit.exponent, 'f', 2), QLocale().toString(fit.rSquared, 'f', 2));
    drawLabel(painter, plot.adjusted(4, 0, 0, -2), figures + (fit.isGood() ? "" : "  " + Tr::tr("poor fit")),
              fit.isGood() ? theme_.ink : theme_.warning, Qt::AlignLeft | Qt::AlignBottom);
}

void EpochPanel::paintAttention(QPainter& painter, const QRectF& box) const {
    const auto& staging = analysis_.staging();
    const bool isOfProposal = staging && study_.proposal()->restsOn(*staging);
    if (!isOfProposal)
        return;
    const auto map = chooseAttention(staging->attention);
    const auto sources = map ? sourcesOf(**map, study_.cursor()) : std::vector<AttentionSource>();
    if (sources.empty())
        return;
    const QRectF room = paintTitle(painter, box, Tr::tr("Attention"),
                                   staging->head == "ra" ? Tr::tr("random, no learned reason") : QString());
    const QRectF plot = room.adjusted(0, 0, 0, -painter.fontMetrics().height());
    const TimeScale scale{{onsetOf(sources.front().epochs.first), onsetOf(sources.back().epochs.end)},
                          plot.left(),
                          plot.width()};
    const double largest = std::ranges::max(sources, {}, &AttentionSource::weight).weight;
    painter.fillRect(plot, theme_.shade);
    for (const AttentionSource& source : sources) {
        const double height = plot.height() * source.weight / largest;
        painter.fillRect(scale.rectOf(source.epochs.time(), plot.bottom() - height, height),
                         colourOf(study_.hypnogram()[source.epochs.first]));
    }
    painter.fillRect(
        QRectF(scale.xOf(onsetOf(study_.cursor()) + epochLength / 2), plot.top(), 1, plot.height()),
        theme_.ink);
    drawLabel(painter, room, QString::number(numberOf(sources.front().epochs.first)), theme_.muted,
              Qt::AlignLeft | Qt::AlignBottom);
    drawLabel(painter, room, QString::number(numberOf(sources.back().epochs.end - 1)), theme_.muted,
              Qt::AlignRight | Qt::AlignBottom);
}

} // namespace nightscore
