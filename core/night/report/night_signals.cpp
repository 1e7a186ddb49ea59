#include "core/night/report/night_signals.h"

#include "core/base/common/numbers.h"
#include "core/night/detection/heart.h"
#include "core/night/detection/oxygen.h"
#include "core/night/detection/pap.h"
#include "core/night/recording/page.h"

namespace nightscore {
namespace {

/// The lowest and highest sample of each column, in their order, so that no peak is lost on paper.
std::vector<float> thinned(const std::vector<float>& samples) {
    constexpr std::size_t columns = 1200;
    if (samples.size() <= 2 * columns)
        return samples;
    std::vector<float> kept;
    for (std::size_t column = 0; column < columns; ++column) {
        const auto [lowest, highest] =
            std::minmax_element(samples.begin() + std::ptrdiff_t(column * samples.size() / columns),
                                samples.begin() + std::ptrdiff_t((column + 1) * samples.size() / columns));
        kept.insert(kept.end(), {*std::min(lowest, highest), *std::max(lowest, highest)});
    }
    return kept;
}

/// SpO2 is read by its values, and the other rows by their scale.
QString spanText(const ShownLead& shown, const RowScale& scale, std::vector<float> samples) {
    std::erase_if(samples, [](float sample) { return std::isnan(sample); });
    if (shown.row.role == Role::spo2 && !samples.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(samples);
        return QString("%1–%2 %").arg(std::lround(lowest)).arg(std::lround(highest));
    }
    return shown.row.span ? formatNumber(scale.span, 3) + ' ' + shown.lead.unit() : QString();
}

Result<SignalPage::Pane> readPrintedPane(const Recording& recording, const std::vector<ShownLead>& leads,
                                         TimeRange range, const Progress& progress) {
    ASSIGN_OR_RETURN(const Page page, readPage(recording, leads, range, {progress.stop}));
    SignalPage::Pane pane{.range = range};
    for (std::size_t i = 0; i < leads.size(); ++i) {
        const ShownLead& shown = leads[i];
        ASSIGN_OR_RETURN(const RowScale scale, scaleOf(recording, shown));
        std::vector<float> heights = thinned(page.traces[i].samples);
        const QString span = spanText(shown, scale, heights);
        const double upwards = shown.row.negativeUp ? -1 : 1;
        for (float& height : heights)
            height = float(upwards * (height - scale.centre) / scale.span);
        pane.rows.push_back({.label = shown.row.label,
                             .span = span,
                             .heights = std::move(heights),
                             .source = shown.lead.name,
                             .role = shown.row.role});
    }
    return pane;
}

} // namespace

NightTrends NightTrends::ofHeader(const Recording& recording) {
    NightTrends trends{
        .gaps = recording.gaps(), .roles = std::set<Role>(), .equipment = recording.header().equipment};
    for (const Channel& channel : recording.channels())
        trends.roles->insert(channel.role);
    return trends;
}

Result<NightTrends> NightTrends::read(const Recording& recording, const Progress& progress) {
    NightTrends trends = ofHeader(recording);
    const PapChannels pap = PapChannels::of(recording);
    ASSIGN_OR_RETURN(trends.papSettings, readPapSettings(recording, pap, {progress.stop}));
    if (pap.leak) {
        ASSIGN_OR_RETURN(trends.leak, readTrend(recording, {pap.leak->name, *pap.leak, {}}, 1,
                                                Reduction::mean, {}, {progress.stop}));
        trends.leakUnit = pap.leak->unit;
    }
    ASSIGN_OR_RETURN(trends.spo2, readOxygen(recording, progress));
    if (const auto leads = leadsWithRole(recording, Role::position); !leads.empty()) {
        ASSIGN_OR_RETURN(trends.position,
                         readTrend(recording, leads.front(), 1, Reduction::middleSample, {}, progress));
        const QString unit = leads.front().source.unit;
        trends.positionIsInDegrees = unit.contains(u'°') || unit.startsWith("deg", Qt::CaseInsensitive);
    }
    return trends;
}

Result<NightTrends> NightTrends::readWithHeartRate(const Recording& recording, const Progress& progress) {
    constexpr double slowChannelsShare = 0.2;
    ASSIGN_OR_RETURN(NightTrends trends, read(recording, progress.part(0, slowChannelsShare)));
    ASSIGN_OR_RETURN(trends.heartRate, readHeartRate(recording, progress.part(slowChannelsShare, 1)));
    return trends;
}

std::vector<PositionSpan> NightTrends::positions(const QString& mapping) const {
    const auto meanings =
        PositionMapping::parse(mapping.isEmpty() && positionIsInDegrees ? "degrees" : mapping);
    return position && meanings ? meanings->spansIn(*position) : std::vector<PositionSpan>();
}

bool NightTrends::lacks(std::initializer_list<Role> anyOf) const {
    return roles && std::ranges::none_of(anyOf, [this](Role role) { return roles->contains(role); });
}

MontageParts montagePartsOf(StudyType type) {
    const StudyTypeInfo& kind = infoOf(type);
    return {.sleep = kind.isStaged(), .breathing = kind.hasIndices(), .pap = kind.isTreated};
}

Result<std::vector<SignalPage>> readSignalPages(const Recording& recording, const std::set<Epoch>& epochs,
                                                StudyType type, const Progress& progress) {
    constexpr Time breathingMargin = std::chrono::seconds(45);
    const std::vector<ShownLead> leads =
        resolve(aasmMontage(recording, montagePartsOf(type)), recording).leads;
    std::vector<SignalPage> pages;
    for (const Epoch epoch : epochs) {
        SignalPage& page = pages.emplace_back(SignalPage{.epoch = epoch});
        for (const Pane pane : {Pane::upper, Pane::lower}) {
            std::vector<ShownLead> shown = leads;
            std::erase_if(shown, [pane](const ShownLead& lead) { return lead.row.pane != pane; });
            const Time margin = pane == Pane::lower ? breathingMargin : Time();
            const Time start = std::max(Time(), onsetOf(epoch) - margin);
            if (!shown.empty()) {
                ASSIGN_OR_RETURN(
                    page.panes.emplace_back(),
                    readPrintedPane(recording, shown, {start, start + epochLength + 2 * margin}, progress));
            }
        }
    }
    return pages;
}

bool NightTrends::lacksChannelFor(Family family) const {
    using enum Role;
    switch (family) {
    case Family::arousals: return lacks({eeg});
    case Family::breathing: return lacks({nasalPressure, thermalFlow, papFlow, effort});
    case Family::oxygen: return lacks({spo2});
    default: return lacks({leg});
    }
}

} // namespace nightscore
