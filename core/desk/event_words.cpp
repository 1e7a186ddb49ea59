#include "core/desk/event_words.h"

#include "core/desk/page_events.h"
#include "core/night/detection/consequences.h"

#include <QLocale>

namespace nightscore {

bool isUnconfirmedHypopnea(const Study& study, const EventDesk& desk, const Event& event) {
    const ScoringOptions& options = study.scoring().options;
    // Without the night's desaturations, an accepted one cannot be held against its rule here.
    const bool isCheckable =
        options.hypopneaRule != HypopneaRule::asScored && options.scored.contains(Family::oxygen);
    if (event.type != EventType::hypopnea ||
        !(event.state == EventState::proposed || (event.isConfirmed() && isCheckable)))
        return false;
    const int rule = desaturationPercentOf(ruleInForce(options.hypopneaRule, study.isByChildRules()));
    Consequences linked;
    // One whose depth is unknown gets the benefit of that.
    if (const auto id = study.links().desaturationOf(event.id))
        linked.desaturation =
            desk.withDepth(study.scoring().events.at(*id)).details.depthPercent.value_or(rule);
    if (const auto id = study.links().arousalOf(event.id))
        linked.arousal = study.scoring().events.at(*id);
    return !linked.confirmHypopnea(rule);
}

QString effectsText(const Study& study, const EventDesk& desk, EventId cause) {
    QStringList effects;
    if (const auto id = study.links().desaturationOf(cause)) {
        const QString depth = depthText(desk.withDepth(study.scoring().events.at(*id)));
        effects += depth.isEmpty() ? titleOf(EventType::desaturation) : depth;
    }
    if (study.links().arousalOf(cause))
        effects += titleOf(EventType::arousal);
    return effects.join(" + ");
}

std::vector<PositionSpan> channelPositions(const Study& study, const EventDesk& desk) {
    const NightTrends* trends = desk.trends();
    return trends != nullptr ? trends->positions(study.scoring().options.positionMapping)
                             : std::vector<PositionSpan>();
}

bool isFlagged(const Study& study, const EventDesk& desk, const Event& event) {
    return event.breaksRule(study.scoring().options.limits, study.isByChildRules()) ||
           study.isMarkedTwice(event.id) || isUnconfirmedHypopnea(study, desk, event);
}

QString describe(const Study& study, const EventDesk& desk, const Event& event) {
    const std::array states{QString(), Tr::tr("proposed"), Tr::tr("near miss"), Tr::tr("rejected")};
    QStringList parts{event.title(), depthText(desk.withDepth(event)),
                      states[std::size_t(event.state) % states.size()]};
    if (!event.isMark())
        parts += event.text;
    if (event.details.confidence && !event.isConfirmed())
        parts += Tr::tr("confidence %1")
                     .arg(QLocale().toString(desk.review().withChance(event).details.confidence.value_or(0),
                                             'f', 2));

    if (event.isConfirmed() && event.isMeasured())
        parts += Tr::tr("measured");
    if (event.isConfirmed() && event.details.settled == Settled::inBulk)
        parts += Tr::tr("accepted in bulk");
    if (event.breaksRule(study.scoring().options.limits, study.isByChildRules()))
        parts += Tr::tr("too short or too long for its rule");
    if (study.isMarkedTwice(event.id))
        parts += Tr::tr("overlaps another, and counts once with it");
    if (isUnconfirmedHypopnea(study, desk, event))
        parts += Tr::tr("no desaturation or arousal is linked that meets the rule");
    if (const QString effects = effectsText(study, desk, event.id); !effects.isEmpty())
        parts += Tr::tr("linked: %1").arg(effects);
    if (const auto id = study.links().causeOf(event.id)) {
        const Event& cause = study.scoring().events.at(*id);
        parts +=
            Tr::tr("linked: %1").arg(cause.title() + ' ' + study.recording()->start().textAt(cause.onset));
    }
    parts.removeAll({});
    return parts.join(" · ");
}

} // namespace nightscore
