#include "core/night/recording/pap_channels.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

std::vector<Channel> channelsWithoutRole(const Recording& recording, const QString& pattern) {
    static const QRegularExpression separators("[^a-z0-9]+");
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(pattern));
    std::vector<Channel> found;
    std::ranges::copy_if(recording.channels(), std::back_inserter(found), [&](const Channel& channel) {
        return channel.role == Role::other &&
               wanted.match(channel.label.toLower().remove(separators)).hasMatch();
    });
    return found;
}

bool showsPapPressure(const Recording& recording, const Channel& channel) {
    constexpr int looks = 48;
    constexpr int fewestWithPressure = 2;
    constexpr double highest = 40;
    const double samples = toSeconds(recording.span()) * channel.rateHz;
    int withPressure = 0;
    for (int look = 0; look < looks; ++look) {
        const Sample place{std::int64_t(samples * (look + 0.5) / looks)};
        const auto value = recording.read(channel, place, 1, cmH2OPerUnitOf(channel));
        withPressure += value && value->front() >= lowestPapPressure && value->front() <= highest ? 1 : 0;
    }
    return withPressure >= fewestWithPressure;
}

std::optional<Channel> firstWithPressure(const Recording& recording, const QStringList& patterns) {
    for (const QString& pattern : patterns)
        for (const Channel& channel : channelsWithoutRole(recording, pattern))
            if (showsPapPressure(recording, channel))
                return channel;
    return {};
}

} // namespace

double cmH2OPerUnitOf(const Channel& channel) {
    // Devices that show hPa or mbar are set by the same numbers.
    constexpr double pascalsPerUnit = 98.0665;
    return channel.unit.compare("Pa", Qt::CaseInsensitive) == 0 ? 1 / pascalsPerUnit : 1;
}

PapChannels PapChannels::of(const Recording& recording) {
    // As Philips, ResMed, Compumedics, Nox and Domino name them. What was set goes before what was measured.
    PapChannels pap{
        .pressure = firstWithPressure(
            recording, {"(ipap|inpres)(s|sure|set)?", "(set|therapy)pres(s|sure)?|press2s",
                        "(c|a|b|bi)?pap(pres|press|pressure|druck)?|c(pres|press|pressure)|pressionppc",
                        "mask(en)?(pres|press|pressure|druck)(2s|40ms)?|press40ms"})};
    if (!pap.pressure)
        return pap;
    pap.expiratory = firstWithPressure(recording, {"(epap|expres)(s|sure|set)?|eprpress2s"});
    if (const auto leaks = channelsWithoutRole(recording, ".*(leak|leck|fuite).*"); !leaks.empty())
        pap.leak = leaks.front();
    return pap;
}

} // namespace nightscore
