// The figures of an MSLT or an MWT.

#include "core/base/common/statistics.h"
#include "core/night/report/night_facts.h"

namespace nightscore {
namespace {

Figure unlessProposed(Figure figure, bool isProposed) {
    if (isProposed && figure.value) {
        figure.value.reset();
        figure.absence = Tr::tr("proposed");
    }
    return figure;
}

} // namespace

FigureGroup napGroupOf(const Report& report) {
    const std::vector<Nap>& naps = report.naps;
    Figure mean{.key = "mean_sleep_latency_min", .title = Tr::tr("Mean sleep latency (min)")};
    Figure early{.key = "soremps", .title = Tr::tr("Sleep-onset REM periods"), .decimals = 0};
    Figure asleep{.key = "naps_with_sleep", .title = Tr::tr("Naps with sleep"), .decimals = 0};
    const auto overlaps = [](const Nap& nap) { return nap.faults.contains(Nap::Fault::overlaps); };
    QString absence = Tr::tr("not scored");
    if (naps.empty())
        absence = Tr::tr("no naps marked");
    else if (std::ranges::any_of(naps, overlaps))
        absence = Tr::tr("naps overlap");
    const bool areApart = !naps.empty() && std::ranges::none_of(naps, overlaps);
    if (areApart && std::ranges::all_of(naps, [](const Nap& nap) { return nap.latency.has_value(); })) {
        std::vector<double> minutes;
        for (const Nap& nap : naps)
            minutes.push_back(minutesOf(nap.latency).value_or(0));
        mean.value = meanOf(minutes);
        asleep.value = std::ranges::count_if(naps, &Nap::hasSleep);
    }
    if (areApart && std::ranges::all_of(naps, [](const Nap& nap) { return nap.hasEarlyRem.has_value(); }))
        early.value = std::ranges::count(naps, true, &Nap::hasEarlyRem);
    for (Figure* figure : {&mean, &early, &asleep})
        if (!figure->value)
            figure->absence = absence;
    const bool isLatencyProposed = std::ranges::any_of(naps, &Nap::isLatencyProposed);
    return {"naps",
            Tr::tr("Naps"),
            {unlessProposed(mean, isLatencyProposed),
             unlessProposed(early, std::ranges::any_of(naps, &Nap::isRemProposed)),
             unlessProposed(asleep, isLatencyProposed),
             {"nap_count", Tr::tr("Naps"), double(naps.size()), 0}}};
}

FigureTable napTableOf(const Report& report) {
    FigureTable table{"naps", Tr::tr("Naps"), {}};
    for (const Nap& nap : report.naps) {
        const QString number = QString::number(table.rows.size() + 1);
        const QString clock = nap.start.time.toString("HH:mm");
        const auto unlessStaged = [](bool isKnown) { return isKnown ? QString() : Tr::tr("not scored"); };
        const Time sleep = std::ranges::count_if(nap.stages, isSleep) * epochLength;
        table.rows.push_back(
            {number,
             clock.isEmpty() ? number : number + "   " + clock,
             {{"duration_min", Tr::tr("Time in bed (min)"), minutesOf(nap.epochs.time().length())},
              {"tst_min", Tr::tr("Sleep (min)"), nap.latency ? minutesOf(sleep) : std::nullopt},
              unlessProposed({"latency_min", Tr::tr("Sleep latency (min)"), minutesOf(nap.latency), 1,
                              unlessStaged(nap.latency.has_value())},
                             nap.isLatencyProposed),
              unlessProposed({"rem_latency_min", Tr::tr("REM latency (min)"), minutesOf(nap.remLatency)},
                             nap.isRemProposed),
              unlessProposed({"soremp", Tr::tr("Sleep-onset REM"), nap.hasEarlyRem, 0,
                              unlessStaged(nap.hasEarlyRem.has_value()), Figure::Form::yesOrNo},
                             nap.isRemProposed)}});
    }
    return table;
}

} // namespace nightscore
