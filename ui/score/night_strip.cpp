#include "ui/score/night_strip.h"

#include "core/night/scoring/pap_setting.h"
#include "core/staging/inspect/traces.h"

#include <QMouseEvent>

namespace nightscore {
namespace {

RowChoices usualRows() {
    return {{"stages", Tr::tr("Stages"), 4.2},
            {"probabilities", Tr::tr("Probabilities"), 0.9},
            {"confidence", Tr::tr("Confidence"), 0.9},
            {"pap", Tr::tr("PAP (cmH2O)"), 1.1},
            {"leak", Tr::tr("Leak"), 1},
            {"arousals", titleOf(Family::arousals), 0.75},
            {"breathing", titleOf(Family::breathing), 0.75},
            {"oxygen", titleOf(Family::oxygen), 0.75},
            {"limbs", titleOf(Family::limbs), 0.75},
            {"other_events", Tr::tr("Other events"), 0.75},
            {"spo2", "SpO2", 1.3},
            {"heart", Tr::tr("Heart rate"), 1.1},
            {"position", Tr::tr("Position"), 0.85},
            {"spectrogram", Tr::tr("Spectrogram"), 1.2},
            {"beta", "β", 1},
            {"gamma", "γ", 1}};
}

/// Where room is short, the first of these give way.
QStringList rowsByDispensability() {
    return {"other_events", "heart",    "oxygen",        "confidence", "limbs",
            "leak",         "arousals", "probabilities", "position",   "spectrogram"};
}

} // namespace

NightStrip::NightStrip(Workspace& workspace)
    : NightCanvas(*workspace.study(), 7), study_(*workspace.study()), analysis_(*workspace.analysis()) {
    setAccessibleName(Tr::tr("The night"));
    setToolTip(plainTip(
        Tr::tr("Click to go there, and turn the wheel to zoom. Click a row's name to choose the rows.")));
    setMinimumHeight(5 * fontMetrics().height());
    saved_ = savedRowChoices(usualRows());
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
    if (lit_.empty() || study_.proposal() == nullptr || !shown_.contains("stages"))
        return;
    constexpr double narrowest = 3;
    const NightPainter::Lane hypnogram = laneOf(shown_.indexOf("stages"));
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

void NightStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void NightStrip::mousePressEvent(QMouseEvent* event) {
    if (event->position().x() < scale().left)
        chooseRows();
    else
        NightCanvas::mousePressEvent(event);
}

void NightStrip::chooseRows() {
    RowChoices choices = saved_.empty() ? usualRows() : saved_;
    const std::map<QString, Painting> all = paintings();
    for (RowChoice& choice : choices)
        choice.isShown = all.contains(choice.key) ? shown_.contains(choice.key) : choice.isShown;
    if (!editRowChoices(this, choices))
        return;
    saved_ = savedRowChoices(usualRows());
    arrange();
}

void NightStrip::addEventRows(std::map<QString, Painting>& all) const {
    const auto add = [&](const QString& key, const QString& title, std::optional<Family> family) {
        const auto isShown = [family, hasPapRow = study_.type().isTreated](const Event& event) {
            const EventTypeInfo& info = infoOf(event.type);
            return event.isConfirmedOrProposed() && info.family == family &&
                   info.kind != EventKind::overlay && event.type != EventType::other &&
                   event.type != EventType::ignored && !(hasPapRow && event.type == EventType::pressure);
        };
        if (std::ranges::any_of(study_.events(), isShown))
            all[key] = [this, title, isShown](const NightPainter& night, NightPainter::Lane lane) {
                night.title(lane, title);
                night.events(lane, study_.events(), isShown);
            };
    };
    for (const Family family : families)
        add(keyOf(family), titleOf(family), family);
    add("other_events", Tr::tr("Other events"), std::nullopt);
    if (study_.type().isTreated)
        all["pap"] = [this](const NightPainter& night, NightPainter::Lane lane) {
            night.pressures(lane, study_.events());
        };
}

void NightStrip::addSignalRows(std::map<QString, Painting>& all) const {
    using Lane = NightPainter::Lane;
    const std::shared_ptr<const NightTrends> trends = analysis_.trends();
    if (trends && trends->spo2)
        all["spo2"] = [trends](const NightPainter& night, Lane lane) { night.oxygen(lane, *trends->spo2); };
    if (trends && trends->heartRate)
        all["heart"] = [trends](const NightPainter& night, Lane lane) {
            night.heartRate(lane, *trends->heartRate);
        };
    if (trends && trends->leak)
        all["leak"] = [trends](const NightPainter& night, Lane lane) { night.leak(lane, *trends->leak); };
    std::vector<PositionSpan> spans =
        positionsFromEvents(study_.events(), onsetOf(study_.hypnogram().endEpoch()));
    if (spans.empty() && trends)
        spans = trends->positions(study_.scoring().options.positionMapping);
    if (!spans.empty())
        all["position"] = [spans](const NightPainter& night, Lane lane) { night.positions(lane, spans); };
    if (!spectra_ || !study_.type().isStaged())
        return;
    all["spectrogram"] = [this](const NightPainter& night, Lane lane) {
        night.spectrogram(lane, spectrogram_);
    };
    all["beta"] = [this](const NightPainter& night, Lane lane) {
        night.band({lane.top + lane.height - 1, 1}, poorBeta_.endEpoch(), [&](Epoch epoch) {
            return std::isnan(poorBeta_[epoch]) ? QColor() : night.theme().warning;
        });
        night.scaledTrace(lane, "β", beta_, night.theme().ink);
    };
}

std::map<QString, NightStrip::Painting> NightStrip::paintings() const {
    using Lane = NightPainter::Lane;
    std::map<QString, Painting> all{
        {"stages", [this](const NightPainter& night, Lane lane) { paintTime(night, lane); }}};
    if (const Staging* proposal = study_.proposal()) {
        all["probabilities"] = [this](const NightPainter& night, Lane lane) {
            night.hypnodensity(lane, study_.proposal()->probabilities);
        };
        all["confidence"] = [this](const NightPainter& night, Lane lane) {
            const std::vector<Epoch>& queued = study_.queue().epochs;
            night.confidence(lane, *study_.proposal(), {queued.begin(), queued.end()});
        };
        if (proposal->traces.contains("gamma"))
            all["gamma"] = [this](const NightPainter& night, Lane lane) {
                night.scaledTrace(lane, "γ", study_.proposal()->traces.at("gamma"), night.theme().accent);
            };
    }
    addEventRows(all);
    addSignalRows(all);
    return all;
}

RowChoices NightStrip::choicesAmong(const std::map<QString, Painting>& all) const {
    RowChoices choices = saved_.empty() ? usualRows() : saved_;
    std::erase_if(choices,
                  [&](const RowChoice& choice) { return !choice.isShown || !all.contains(choice.key); });
    if (saved_.empty() && !study_.type().isStaged())
        choices.front().lines = 2.8;
    for (const QString& key : saved_.empty() ? rowsByDispensability() : QStringList()) {
        std::vector<double> lines(choices.size());
        std::ranges::transform(choices, lines.begin(), &RowChoice::lines);
        if (heightFor(lines) > height())
            std::erase_if(choices, [&](const RowChoice& choice) { return choice.key == key; });
    }
    return choices;
}

void NightStrip::paintTime(const NightPainter& night, NightPainter::Lane lane) const {
    if (!study_.type().isStaged()) {
        night.monitoring(lane, study_.monitoring(), markedWakeIn(study_.hypnogram(), study_.events()));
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
    const std::map<QString, Painting> all = paintings();
    std::vector<Row> rows;
    std::vector<double> lines;
    shown_.clear();
    for (const RowChoice& choice : choicesAmong(all)) {
        rows.push_back({.weight = choice.lines, .paint = all.at(choice.key)});
        lines.push_back(choice.lines);
        shown_ += choice.key;
    }
    // Rows that the user has asked for get their room.
    setMinimumHeight(saved_.empty() ? 5 * fontMetrics().height()
                                    : std::min(heightFor(lines), window()->height() / 2));
    setRows(std::move(rows));
}

} // namespace nightscore
