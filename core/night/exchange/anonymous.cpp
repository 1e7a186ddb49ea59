// What of a scoring may leave without naming anybody.

#include "core/night/detection/settings.h"
#include "core/night/exchange/exchange.h"
#include "core/night/exchange/vocabulary.h"

namespace nightscore {
namespace {

const Vocabulary& anonymousWords() {
    static const Vocabulary words("anonymous-words.tsv");
    return words;
}

/// Such as 8.5, or 12/8 for two levels. A longer number may be a date or an ID.
bool isPressure(const QString& text) {
    static const QRegularExpression form(R"(\A[0-3]?[0-9]([.,][0-9]{1,2})?(/[0-3]?[0-9]([.,][0-9])?)?\z)");
    return form.match(text).hasMatch();
}

QString anonymousText(const Event& event) {
    if (event.type == EventType::position)
        return positionOfLabel(event.text).value_or(QString());
    return event.type == EventType::pressure && isPressure(event.text) ? event.text : QString();
}

Provenance anonymousProvenance(const Provenance& provenance) {
    static const QRegularExpression ourProgram(R"(\ANightscore [0-9]\.[0-9]{1,2}\.[0-9]{1,2}\z)");
    Provenance kept{.program = ourProgram.match(provenance.program).captured(),
                    .model = anonymousModelName(provenance.model),
                    .unreviewed = provenance.unreviewed,
                    .hypopneaRule = provenance.hypopneaRule,
                    .scored = provenance.scored,
                    .lookedFor = provenance.lookedFor,
                    .unreviewedFamilies = provenance.unreviewedFamilies,
                    .studyType = provenance.studyType,
                    .ageRules = provenance.ageRules};
    for (const DetectionLimit& limit : detectionLimits())
        if (const auto found = provenance.limits.find(limit.key); found != provenance.limits.end())
            kept.limits.insert(*found);
    return kept;
}

} // namespace

QString anonymousChannelName(const QString& name) {
    static const QRegularExpression form(R"(\A[A-Za-z0-9]+([ _:./-]{1,3}[A-Za-z0-9]+){0,3}\z)");
    static const QRegularExpression separators("[ _:./-]+");
    const auto isKnown = [](const QString& word) { return anonymousWords().meaningOf(word) == "channel"; };
    if (form.match(name).hasMatch() && std::ranges::all_of(name.split(separators), isKnown))
        return name;
    const Role role = guessRole(name, {}, {}).role;
    return role == Role::other ? QString() : keyOf(role);
}

QString anonymousModelName(const QString& name) {
    static const QRegularExpression form(R"(\A([a-z-]+)(?: ([0-9a-f]{8})\z| |\z))");
    const auto match = form.match(name);
    if (anonymousWords().meaningOf(match.captured(1)) != "head")
        return {};
    static const QRegularExpression withMembers(R"(\A[a-z-]+ \(([^()]+)\)\z)");
    QStringList members = withMembers.match(name).captured(1).split(" + ", Qt::SkipEmptyParts);
    if (members.isEmpty())
        return (match.captured(1) + ' ' + match.captured(2)).trimmed();
    // A table goes by its file's name, which may be a patient's.
    for (QString& member : members) {
        const QString known = anonymousModelName(member);
        member = known.isEmpty() ? "table" : known;
    }
    return match.captured(1) + " (" + members.join(" + ") + ')';
}

void anonymise(ScoringDocument& document) {
    // Built anew, so that a field that is added later stays behind until it is named here.
    ScoringDocument kept{.stages = document.stages,
                         .start = {.time = document.start.time},
                         .provenance = anonymousProvenance(document.provenance),
                         .probabilities = document.probabilities};
    std::map<QString, QString> channels;
    for (const Event& event : document.events) {
        const auto [channel, isNew] = channels.try_emplace(event.channel);
        if (isNew)
            channel->second = anonymousChannelName(event.channel);
        kept.events.push_back({.type = event.type,
                               .onset = event.onset,
                               .duration = event.duration,
                               .channel = channel->second,
                               .text = anonymousText(event),
                               .state = event.state,
                               .id = event.id,
                               .details = event.details});
    }
    document = std::move(kept);
}

} // namespace nightscore
