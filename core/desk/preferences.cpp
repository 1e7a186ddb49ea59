#include "core/desk/preferences.h"

#include "core/lab/cases/case.h"
#include "core/staging/stager/catalog.h"

namespace nightscore {

namespace {

QString montageKey(const Recording& recording, const QString& name) {
    return "montages/" + recorderKey(recording) + '/' + name.toUtf8().toHex();
}

QString choiceKey(const Recording& recording) {
    return "chosen_montage/" + recorderKey(recording);
}

QString templateKey(const StudyTypeInfo& kind) {
    return QString("templates/") + kind.key;
}

std::map<StudyType, ReportTemplate> templatesIn(const SettingsFile& file) {
    std::map<StudyType, ReportTemplate> templates;
    for (const StudyTypeInfo& kind : studyTypes()) {
        const auto read = [&](const Json& json) {
            const auto own = json.get<ReportTemplate>();
            return own.check(kind.type).map([&] { return own; });
        };
        if (const QString text = file.value(templateKey(kind)).toString(); !text.isEmpty())
            if (const auto own = readJson(text.toUtf8(), read))
                templates[kind.type] = *own;
    }
    return templates;
}

} // namespace

Preferences Preferences::load() {
    const SettingsFile file;
    const auto oneOf = [&](const char* key, const QStringList& allowed, const QString& usual) {
        return allowed.contains(file.value(key).toString()) ? file.value(key).toString() : usual;
    };
    const auto within = [&](const char* key, int lowest, int highest, int usual) {
        const int value = file.value(key).toInt();
        return value >= lowest && value <= highest ? value : usual;
    };
    Preferences loaded;
    loaded.scorer = file.value("scorer").toString().trimmed();
    if (loaded.scorer.isEmpty())
        loaded.scorer = systemUserName();
    loaded.letterhead.heading = file.value("heading").toString();
    loaded.letterhead.logo = QByteArray::fromBase64(file.value("logo").toString().toLatin1());
    loaded.letterhead.paper = file.value("paper") == "letter" ? Paper::letter : Paper::a4;
    loaded.letterhead.requiresEveryEpoch = file.value("requires_every_epoch").toBool();
    loaded.letterhead.templates = templatesIn(file);
    loaded.phrases = file.value("phrases").toString().split('\n', Qt::SkipEmptyParts);
    if (file.value("hypopnea_rule").toInt() == int(HypopneaRule::fourPercent))
        loaded.hypopneaRule = HypopneaRule::fourPercent;
    loaded.language = file.value("language").toString();
    loaded.theme = oneOf("theme", {"light", "dark"}, {});
    loaded.head = oneOf("head", headNames(), defaultHead);
    loaded.modelPath = file.value("model").toString();
    loaded.voters = file.value("voters", loaded.voters).toString();
    loaded.device = oneOf("device", {"cpu", "cuda"}, "auto");
    loaded.blind = file.value("blind").toBool();
    loaded.notchHz = within("notch_hz", 50, 60, loaded.notchHz);
    loaded.upperPaneSeconds = within("upper_pane_s", 5, 120, loaded.upperPaneSeconds);
    loaded.lowerPaneSeconds = within("lower_pane_s", 30, 600, loaded.lowerPaneSeconds);
    loaded.longPaneSeconds = within("long_pane_s", 30, 600, loaded.longPaneSeconds);
    loaded.watchedFolder = file.value("watched_folder").toString();
    loaded.dueInDays = std::clamp(file.value("due_in_days", loaded.dueInDays).toInt(), 0, 365);
    loaded.doubtBelowPercent = within("doubt_below", 30, 100, loaded.doubtBelowPercent);
    ReviewChoices& review = loaded.review;
    review.learns = file.value("learns", review.learns).toBool();
    // Whoever has set a limit of their own in 0.1 keeps it.
    review.hasAim =
        file.value("has_aim", loaded.doubtBelowPercent == Preferences().doubtBelowPercent).toBool();
    review.aimPercent =
        within("aim", ReviewChoices::lowestAimPercent, ReviewChoices::highestAimPercent, review.aimPercent);
    if (file.value("queue_order") == "least_sure")
        review.order = QueueOrder::leastSureFirst;
    review.stageKeysFollowQueue = file.value("stage_keys_follow_queue").toBool();
    review.pageMs =
        within("pass_page_ms", ReviewChoices::shortestPageMs, ReviewChoices::longestPageMs, review.pageMs);
    review.passStopsAtDoubt = file.value("pass_stops_at_doubt", review.passStopsAtDoubt).toBool();
    loaded.limits = readJson(file.value("limits").toString().toUtf8(), DetectionSettings::fromJson)
                        .value_or(loaded.limits);
    return loaded;
}

void Preferences::save() const {
    const std::initializer_list<std::pair<const char*, QVariant>> values{
        {"scorer", scorer},
        {"heading", letterhead.heading},
        {"logo", QString(letterhead.logo.toBase64())},
        {"paper", letterhead.paper == Paper::letter ? "letter" : "a4"},
        {"phrases", phrases.join('\n')},
        {"requires_every_epoch", letterhead.requiresEveryEpoch},
        {"hypopnea_rule", int(hypopneaRule)},
        {"language", language},
        {"theme", theme},
        {"head", head},
        {"model", modelPath},
        {"voters", voters},
        {"device", device},
        {"blind", blind},
        {"notch_hz", notchHz},
        {"upper_pane_s", upperPaneSeconds},
        {"lower_pane_s", lowerPaneSeconds},
        {"long_pane_s", longPaneSeconds},
        {"watched_folder", watchedFolder},
        {"due_in_days", dueInDays},
        {"doubt_below", doubtBelowPercent},
        {"learns", review.learns},
        {"has_aim", review.hasAim},
        {"aim", review.aimPercent},
        {"queue_order", review.order == QueueOrder::inTime ? "time" : "least_sure"},
        {"stage_keys_follow_queue", review.stageKeysFollowQueue},
        {"pass_page_ms", review.pageMs},
        {"pass_stops_at_doubt", review.passStopsAtDoubt},
        {"limits", QString(jsonText(limits.toJson(), -1))}};
    SettingsFile file;
    for (const auto& [key, value] : values)
        file.setValue(key, value);
    file.remove("templates");
    for (const auto& [type, own] : letterhead.templates)
        file.setValue(templateKey(infoOf(type)), QString(jsonText(own, -1)));
}

QString Preferences::presentVoters() const {
    const QStringList added = ModelLibrary().names();
    if (voters == ownAlone || added.isEmpty())
        return ownAlone;
    return added.contains(voters) && publishedModelNamed(voters) != nullptr ? voters : panelName;
}

std::pair<QString, QString> Preferences::modelChoice() const {
    const QString present = presentVoters();
    if (present == ownAlone)
        return {modelPath.isEmpty() ? head : QString(), modelPath};
    if (present != panelName)
        return {{}, present};
    return {modelPath.isEmpty() && head != defaultHead ? head : QString(), panelChoiceWith(modelPath)};
}

Result<Model> Preferences::openModel() const {
    const auto [chosenHead, choice] = modelChoice();
    return nightscore::openModel(chosenHead, choice);
}

QueueRule Preferences::queueRule() const {
    return {.order = review.order,
            .doubtBelow = doubtBelowPercent / 100.0,
            .aim = review.hasAim ? std::optional(review.aimPercent / 100.0) : std::nullopt,
            .learns = review.learns};
}

Time Preferences::lowerPaneLength(const StudyTypeInfo& kind) const {
    if (!kind.breathingPage)
        return std::chrono::seconds(lowerPaneSeconds);
    return longPaneSeconds > 0 ? std::chrono::seconds(longPaneSeconds) : *kind.breathingPage;
}

std::vector<Montage> savedMontages(const Recording& recording) {
    SettingsFile file;
    file.beginGroup(montageKey(recording, {}));
    std::vector<Montage> montages;
    for (const QString& key : file.childKeys())
        if (auto montage = Montage::fromJson(file.value(key).toString().toUtf8()))
            montages.push_back(std::move(*montage));
    return montages;
}

void saveMontage(const Recording& recording, const Montage& montage) {
    if (montage.rows.empty())
        SettingsFile().remove(montageKey(recording, montage.name));
    else
        SettingsFile().setValue(montageKey(recording, montage.name), QString(jsonText(montage.toJson(), -1)));
    chooseMontage(recording, montage.name);
}

void chooseMontage(const Recording& recording, const QString& name) {
    SettingsFile().setValue(choiceKey(recording), name);
}

Montage chosenMontage(const Recording& recording, const MontageParts& parts) {
    const QString name = SettingsFile().value(choiceKey(recording)).toString();
    for (const Montage& montage : savedMontages(recording))
        if (montage.name == name)
            return montage;
    return aasmMontage(recording, parts);
}

} // namespace nightscore
