#include "ui/score/night_strip.h"

#include "core/night/scoring/pap_setting.h"
#include "core/staging/inspect/traces.h"

namespace nightscore {

NightStrip::NightStrip(Workspace& workspace)
    : NightCanvas(*workspace.study(), 7), study_(*workspace.study()), analysis_(*workspace.analysis()) {
    setAccessibleName(Tr::tr("The night"));
    glow_.setStartValue(0.6);
    glow_.setEndValue(0.0);
    glow_.setDuration(2000);
    glow_.setEasingCurve(QEasingCurve::InCubic);
    connect(&glow_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&glow_, &QVariantAnimation::finished, this, [this] { lit_.clear(); });
    connect(&workspace.study()->learning(), &LearningProposal::followed, this, &NightStrip::lightUp);
    connect(&study_, &Study::scoringChanged, this, &NightStrip::arrange);
    connect(&analysis_, &Analysis::changed, this, &NightStrip::takeAnalysis);
    takeAnalysis();
}

void NightStrip::takeAnalysis() {
    const bool isNew = spectra_ != analysis_.spectra();
    spectra_ = analysis_.spectra();
    if (isNew && spectra_) {
        spectrogram_ = spectrogramOf(*spectra_);
        beta_ = betaOf(*spectra_);
        poorBeta_ = betaOf(*spectra_, false);
    }
    arrange();
}

void NightStrip::lightUp(const std::vector<Epoch>& epochs) {
    if (epochs.empty())
        return;
    glow_.stop();
    lit_ = epochs;
    glow_.start();
}

void NightStrip::paintEvent(QPaintEvent* event) {
    NightCanvas::paintEvent(event);
    if (lit_.empty() || study_.proposal() == nullptr)
        return;
    constexpr double narrowest = 3;
    const NightPainter::Lane hypnogram = laneOf(0);
    // As one shape, so that neighbours do not darken each other.
    QRegion shape;
    for (const Epoch epoch : lit_)
        if (rangeOf(epoch).overlaps(view()))
            shape +=
                scale().rectOf(rangeOf(epoch), hypnogram.top, hypnogram.height, narrowest).toAlignedRect();
    QPainter painter(this);
    painter.setClipRegion(shape);
    painter.fillRect(rect(), withAlpha(Theme::of(palette()).warning, glow_.currentValue().toDouble()));
}

std::vector<NightCanvas::Row> NightStrip::eventRows() const {
    std::vector<Row> rows;
    const auto add = [&](const QString& title, std::optional<Family> family) {
        const auto isShown = [family, hasPapRow = study_.type().isTreated](const Event& event) {
            const EventTypeInfo& info = infoOf(event.type);
            return event.isConfirmedOrProposed() && info.family == family &&
                   info.kind != EventKind::overlay && event.type != EventType::other &&
                   event.type != EventType::ignored && !(hasPapRow && event.type == EventType::pressure);
        };
        const auto paint = [this, title, isShown](const NightPainter& night, NightPainter::Lane lane) {
            night.title(lane, title);
            night.events(lane, study_.events(), isShown);
        };
        if (std::ranges::any_of(study_.events(), isShown))
            rows.push_back({.weight = 0, .paint = paint, .isOneLine = true});
    };
    for (const Family family : families)
        add(titleOf(family), family);
    add(Tr::tr("Other events"), std::nullopt);
    return rows;
}

void NightStrip::paintTime(const NightPainter& night, NightPainter::Lane lane) const {
    if (!study_.type().isStaged()) {
        night.monitoring(lane, study_.monitoring(), study_.hypnogram());
        return;
    }
    if (const auto& sample = study_.sample())
        night.shade(lane, TimeSet({sample->epochs().time()}).complement().ranges());
    else if (study_.type().hasNaps())
        night.shade(lane, timeBetween(study_.naps()));
    else
        night.lights(lane, timeInBedOf(study_.hypnogram(), study_.events()));
    night.hypnogram(lane, study_.hypnogram(),
                    [this](Epoch epoch) { return study_.scoring().labels[epoch].isByPerson(); });
}

void NightStrip::arrange() {
    using Lane = NightPainter::Lane;
    const bool isStaged = study_.type().isStaged();
    std::vector<Row> rows{
        {isStaged ? 5 : 2.2, [this](const NightPainter& night, Lane lane) { paintTime(night, lane); }}};
    if (study_.proposal() != nullptr)
        rows.push_back({1.5, [this](const NightPainter& night, Lane lane) {
                            night.hypnodensity(lane, study_.proposal()->probabilities);
                        }});
    if (study_.proposal() != nullptr)
        rows.push_back({1.1, [this](const NightPainter& night, Lane lane) {
                            const std::vector<Epoch>& queued = study_.queue().epochs;
                            night.confidence(lane, *study_.proposal(), {queued.begin(), queued.end()});
                        }});
    if (study_.type().isTreated)
        rows.push_back(
            {1.3, [this](const NightPainter& night, Lane lane) { night.pressures(lane, study_.events()); }});
    const std::vector<Row> events = eventRows();
    rows.insert(rows.end(), events.begin(), events.end());
    // Rows of events must not squeeze the hypnogram.
    const double leastLines =
        (events.empty() ? 6 : 10.5 + 0.8 * double(events.size())) + (study_.type().isTreated ? 2 : 0);
    setMinimumHeight(int(leastLines * fontMetrics().height()));
    if (const auto& trends = analysis_.trends(); trends && trends->spo2)
        rows.push_back({isStaged ? 1.4 : 2.4, [trends](const NightPainter& night, Lane lane) {
                            night.oxygen(lane, *trends->spo2);
                        }});
    if (const auto& trends = analysis_.trends(); trends && trends->heartRate)
        rows.push_back({1.2, [trends](const NightPainter& night, Lane lane) {
                            night.heartRate(lane, *trends->heartRate);
                        }});
    if (spectra_ && isStaged) {
        rows.push_back(
            {2.2, [this](const NightPainter& night, Lane lane) { night.spectrogram(lane, spectrogram_); }});
        rows.push_back({1.7, [this](const NightPainter& night, Lane lane) {
                            const Theme& theme = night.theme();
                            const bool hasGamma =
                                study_.proposal() != nullptr && study_.proposal()->traces.contains("gamma");
                            night.title({lane.top, hasGamma ? lane.height / 2 : lane.height}, "β", theme.ink);
                            night.band({lane.top + lane.height - 2, 2}, poorBeta_.endEpoch(),
                                       [&](Epoch epoch) {
                                           return std::isnan(poorBeta_[epoch]) ? QColor() : theme.warning;
                                       });
                            night.trace(lane, beta_, theme.ink);
                            if (hasGamma) {
                                night.title({lane.top + lane.height / 2, lane.height / 2}, "γ", theme.accent);
                                night.trace(lane, study_.proposal()->traces.at("gamma"), theme.accent);
                            }
                        }});
    }
    setRows(std::move(rows));
}

} // namespace nightscore
