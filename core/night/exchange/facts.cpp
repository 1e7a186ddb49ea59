#include "core/night/exchange/facts.h"

#include "core/base/common/numbers.h"

namespace nightscore {
namespace {

const QLatin1String limitPrefix("limit.");

void applyFamily(const QString& value, std::set<Family>& chosen) {
    for (const Family family : families)
        if (value == keyOf(family))
            chosen.insert(family);
}

Result<EpochRange> epochsInFact(const QString& value, const Hypnogram& stages) {
    const auto first = parseInteger(value.section('-', 0, 0));
    const auto last = parseInteger(value.section('-', 1));
    if (!first || !last || *first < 1 || *last < *first)
        return fail(Tr::tr("'%1' is no range of unreviewed epochs, such as 1-120").arg(value.left(60)));
    return EpochRange{{*first - 1}, {std::min(*last, std::int64_t(stages.size()))}};
}

void applyFact(const QString& key, const QString& value, Provenance& provenance) {
    if (key == "program") {
        provenance.program = value;
    } else if (key == "model") {
        provenance.model = value;
    } else if (key == "hypopnea_rule" && (value == "3" || value == "4")) {
        provenance.hypopneaRule = HypopneaRule(value.toInt());
    } else if (key == "study_type") {
        provenance.studyType = studyTypeNamed(value);
    } else if (key == "rules" && (value == "adults" || value == "children")) {
        provenance.ageRules = value == "adults" ? AgeRules::adults : AgeRules::children;
    } else if (key == "scored") {
        provenance.scored = provenance.scored.value_or(std::set<Family>());
        applyFamily(value, *provenance.scored);
    } else if (key == "proposed") {
        applyFamily(value, provenance.unreviewedFamilies);
    } else if (key == "looked_for") {
        for (const EventTypeInfo& info : eventTypes())
            if (value == info.key)
                provenance.lookedFor.insert(info.type);
    } else if (const auto limit = parseNumber(value); limit && key.startsWith(limitPrefix)) {
        provenance.limits[key.sliced(limitPrefix.size()).toStdString()] = *limit;
    }
}

} // namespace

QStringList factsIn(const QString& text) {
    constexpr qsizetype longest = 1 << 20;
    return text.left(longest).split('|', Qt::SkipEmptyParts);
}

QString reviewedCell(const ScoringDocument& document, Epoch epoch) {
    if (document.stages[epoch] == Stage::unscored)
        return {};
    return document.provenance.unreviewed.contains(epoch) ? "0" : "1";
}

QString reviewedCell(const ScoringDocument& document, const Event& event) {
    const auto family = infoOf(event.type).family;
    return family && document.provenance.unreviewedFamilies.contains(*family) ? "0" : "1";
}

QString percentText(std::optional<double> value) {
    return value ? formatNumber(*value) : QString();
}

QStringList factsOf(const Provenance& provenance, FactsAbout about) {
    QStringList facts{"program=Nightscore " NIGHTSCORE_VERSION};
    if (about != FactsAbout::events && !provenance.model.isEmpty())
        facts += "model=" + provenance.model;
    if (about == FactsAbout::stages)
        return facts;
    if (provenance.studyType)
        facts += QString("study_type=") + infoOf(*provenance.studyType).key;
    if (provenance.ageRules != AgeRules::byAge)
        facts += provenance.ageRules == AgeRules::adults ? "rules=adults" : "rules=children";
    if (provenance.hypopneaRule != HypopneaRule::asScored)
        facts += "hypopnea_rule=" + QString::number(int(provenance.hypopneaRule));
    if (provenance.scored && provenance.scored->empty())
        facts += "scored=none";
    for (const Family family : provenance.scored.value_or(std::set<Family>()))
        facts += QString("scored=") + keyOf(family);
    for (const Family family : provenance.unreviewedFamilies)
        facts += QString("proposed=") + keyOf(family);
    for (const EventType type : provenance.lookedFor)
        facts += QString("looked_for=") + infoOf(type).key;
    for (const auto& [key, value] : provenance.limits)
        facts += limitPrefix + QString::fromStdString(key).simplified() + '=' + formatNumber(value);
    return facts;
}

QStringList unreviewedFactsOf(const Provenance& provenance) {
    QStringList facts;
    Epoch first;
    for (const Epoch epoch : provenance.unreviewed) {
        if (!provenance.unreviewed.contains(epoch - 1))
            first = epoch;
        if (!provenance.unreviewed.contains(epoch + 1))
            facts += QString("unreviewed=%1-%2").arg(numberOf(first)).arg(numberOf(epoch));
    }
    return facts;
}

QStringList factsOf(const EventDetails& details) {
    QStringList facts;
    if (details.depthPercent)
        facts += "depth=" + percentText(details.depthPercent);
    if (details.nadirPercent)
        facts += "nadir=" + percentText(details.nadirPercent);
    return facts;
}

Result<> applyFacts(const QStringList& facts, ScoringDocument& document) {
    std::vector<TimeRange> unreviewed;
    for (const QString& fact : facts) {
        const QString key = fact.section('=', 0, 0).trimmed();
        const QString value = fact.section('=', 1).trimmed();
        if (key != "unreviewed") {
            applyFact(key, value, document.provenance);
            continue;
        }
        ASSIGN_OR_RETURN(const EpochRange epochs, epochsInFact(value, document.stages));
        if (epochs.count() > 0)
            unreviewed.push_back(epochs.time());
    }
    const TimeSet proposed(std::move(unreviewed));
    for (const Epoch epoch : stagedEpochsOf(document.stages))
        if (proposed.overlaps(rangeOf(epoch)))
            document.provenance.unreviewed.insert(epoch);
    return {};
}

void applyFacts(const QStringList& facts, ScoringEntry& entry) {
    for (const QString& fact : facts) {
        const QString key = fact.section('=', 0, 0);
        const QString value = fact.section('=', 1);
        if (key == "subtype")
            entry.subtype = value;
        else if (key == "depth")
            entry.depthPercent = parseNumber(value);
        else if (key == "nadir")
            entry.nadirPercent = parseNumber(value);
        else if (key == "reviewed")
            entry.isProposal = value == "0";
    }
}

} // namespace nightscore
