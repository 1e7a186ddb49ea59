// The printed record of the scorers' reliability.

#include "ui/render/report_painter.h"

#include <QLocale>

namespace nightscore {

Result<QByteArray> reliabilityPdfOf(const std::vector<AssignedSample>& samples,
                                    const Letterhead& letterhead) {
    const std::vector<FigureTable> records = reliabilityRecords(samples);
    if (records.empty())
        return fail(Tr::tr("No sample has been handed in yet."));
    const QString title = Tr::tr("Scorer reliability");
    Outline outline;
    addLetterhead(outline, letterhead);
    addText(outline, title, Passage::Style::title);
    addText(outline,
            Tr::tr("Agreement with the reference scorer, epoch by epoch: on the stage, and on whether the "
                   "epoch holds an event of each family that the reference has fully scored, and of each "
                   "type of breathing event."),
            Passage::Style::muted);
    for (const FigureTable& record : records) {
        // The types have a table of their own, since one would be too wide.
        FigureTable inAll = record;
        FigureTable byType{.key = record.key, .title = Tr::tr("%1, by type of event").arg(record.title)};
        for (FigureGroup& row : inAll.rows) {
            const auto types =
                std::ranges::find(row.figures, QString("obstructive_apnea_percent"), &Figure::key);
            byType.rows.push_back({row.key, row.title, {types, row.figures.end()}});
            row.figures.erase(types, row.figures.end());
        }
        outline.emplace_back(std::move(inAll));
        outline.emplace_back(std::move(byType));
        addText(outline, Tr::tr("Samples"), Passage::Style::strong);
        for (const AssignedSample& one : samples) {
            if (!one.agreement || !isSameName(one.sample.scorer, record.title))
                continue;
            const EpochRange epochs = one.sample.epochs();
            addText(outline, one.sample.handedIn.toString(Qt::ISODate) + "   " +
                                 Tr::tr("Case %1, epochs %2 to %3, against %4")
                                     .arg(one.owner.id)
                                     .arg(numberOf(epochs.first))
                                     .arg(numberOf(epochs.end - 1))
                                     .arg(one.sample.referenceScorer));
            addText(outline, one.agreement->text(), Passage::Style::muted);
        }
    }
    return ReportPages(outline, letterhead.paper,
                       title + "  ·  " + QDate::currentDate().toString(Qt::ISODate))
        .pdf(title);
}

} // namespace nightscore
