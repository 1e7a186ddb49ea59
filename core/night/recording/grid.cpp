#include "core/night/recording/grid.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace nightscore {
namespace {

struct GridPlace {
    QChar letter;
    int number = 0;
};

std::optional<GridPlace> gridPlaceOf(const Channel& channel) {
    static const QRegularExpression form(R"(^(?:EEG[ _-]*|\d-)?([A-H])(\d{1,3})(?:-REF)?$)");
    const auto match = form.match(channel.label.trimmed().toUpper());
    if (!match.hasMatch())
        return {};
    return GridPlace{.letter = match.captured(1).front(), .number = match.captured(2).toInt()};
}

} // namespace

QStringList settleGrid(std::vector<Channel>& channels) {
    std::map<QChar, std::set<int>> numbers;
    std::set<QChar> withMidline;
    for (const Channel& channel : channels) {
        if (const auto place = gridPlaceOf(channel))
            numbers[place->letter].insert(place->number);
        if (const QString& site = channel.electrodes.active; site.size() == 2 && site.endsWith('Z'))
            withMidline.insert(site.front());
    }
    // Of these letters, 10-20 has only C and F in longer rows, and those have a middle.
    constexpr std::size_t shortestRow = 5;
    const auto isOfTenTwenty = [](QChar letter) { return letter == 'C' || letter == 'F'; };
    const auto isRow = [&](QChar letter) {
        return numbers[letter].size() >= shortestRow && !withMidline.contains(letter);
    };
    if (std::ranges::none_of(QString("ABDEGH"), isRow))
        return {};
    QStringList names;
    for (Channel& channel : channels) {
        const auto place = gridPlaceOf(channel);
        const bool isAmongRows = place && !isOfTenTwenty(place->letter) && isRow('A') && isRow('B');
        if (!place || !(isRow(place->letter) || isAmongRows))
            continue;
        channel.electrodes = {};
        channel.role = Role::eeg;
        names += channel.name;
    }
    return {Tr::tr("%1 to %2 are places of a numbered grid, as on a BioSemi or EGI cap, and not of the 10-20 "
                   "system. "
                   "Choose a central lead and the eye channels yourself.")
                .arg(names.front(), names.back())};
}

} // namespace nightscore
