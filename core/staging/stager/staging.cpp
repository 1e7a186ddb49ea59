#include "core/staging/stager/staging.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"

#include <QFileInfo>

#include <cmath>
#include <set>

namespace nightscore {
namespace {

/// Whether every part has one value for each epoch, and none that would be out of range as an index.
bool isConsistent(const Staging& staging) {
    const std::size_t epochs = staging.stages.size();
    const auto isStage = [](Stage stage) { return stage <= Stage::unscored; };
    const auto isQuality = [](Quality quality) { return std::size_t(quality) < qualityKeys.size(); };
    const auto areShares = [](const Probabilities& row) {
        constexpr float oneWithRounding = 1.001F;
        return std::ranges::all_of(row, [](float share) { return share >= 0 && share <= oneWithRounding; });
    };
    const auto leadFits = [&](const LeadUse& lead) {
        return lead.quality.size() == epochs && std::ranges::all_of(lead.quality, isQuality);
    };
    const auto traceFits = [&](const auto& named) { return named.second.size() == epochs; };
    const auto voteFits = [&](const Vote& vote) {
        return vote.probabilities.size() == epochs && std::ranges::all_of(vote.probabilities, areShares);
    };
    return staging.probabilities.size() == epochs && std::ranges::all_of(staging.votes, voteFits) &&
           std::ranges::all_of(staging.stages, isStage) &&
           std::ranges::all_of(staging.probabilities, areShares) &&
           std::ranges::all_of(staging.leads, leadFits) && std::ranges::all_of(staging.traces, traceFits);
}

PerEpoch<Probabilities> storedProbabilities(const Json& rows) {
    PerEpoch<Probabilities> probabilities;
    for (const Json& row : rows)
        probabilities.push_back({row.get<std::array<float, stageCount>>()});
    return probabilities;
}

} // namespace

Stage Vote::stageAt(Epoch epoch) const {
    return std::ranges::max(probabilities[epoch]) == 0 ? Stage::unscored : likeliestOf(probabilities[epoch]);
}

bool Staging::restsOn(const Staging& run) const {
    return modelName() == run.modelName() || std::ranges::count(votes, run.modelName(), &Vote::modelName) > 0;
}

bool Staging::isDisputedAt(Epoch epoch) const {
    std::set<Stage> given;
    for (const Vote& vote : votes)
        given.insert(vote.stageAt(epoch));
    given.erase(Stage::unscored);
    return given.size() > 1;
}

Quality Staging::qualityAt(Epoch epoch) const {
    const bool anyGood =
        std::ranges::any_of(leads, [&](const LeadUse& lead) { return lead.quality[epoch] == Quality::good; });
    return anyGood || leads.empty() ? Quality::good : leads.front().quality[epoch];
}

QStringList Staging::usedLeads() const {
    QStringList names;
    for (const LeadUse& lead : leads)
        if (lead.epochsUsed > 0)
            names += lead.name;
    return names;
}

QString Staging::title() const {
    return ownModelPath.isEmpty() ? head : head + " (" + QFileInfo(ownModelPath).fileName() + ')';
}

QByteArray Staging::toBytes() const {
    Json json{{"head", head},           {"version", modelVersion}, {"device", device},
              {"warnings", warnings},   {"stages", stages},        {"probabilities", probabilities},
              {"leads", Json::array()}, {"traces", Json::object()}};
    json["companions"] = companions;
    for (const Vote& vote : votes)
        json["votes"].push_back({{"name", vote.name},
                                 {"version", vote.version},
                                 {"probabilities", vote.probabilities},
                                 {"table", vote.isTable}});
    for (const LeadUse& lead : leads)
        json["leads"].push_back({{"name", lead.name}, {"quality", lead.quality}, {"used", lead.epochsUsed}});
    for (const auto& [name, trace] : traces)
        json["traces"][name.toStdString()] = trace;
    // CBOR keeps floats exact, and NaN as it is.
    const std::vector<std::uint8_t> bytes = Json::to_cbor(json);
    return QByteArrayView(bytes).toByteArray();
}

Result<Staging> Staging::fromBytes(const QByteArray& bytes) {
    try {
        const Json json = fromCbor<Json>(bytes).value_or(Json());
        Staging staging;
        json.at("head").get_to(staging.head);
        json.at("version").get_to(staging.modelVersion);
        json.at("device").get_to(staging.device);
        staging.stages = json.at("stages").get<Hypnogram>();
        staging.probabilities = storedProbabilities(json.at("probabilities"));
        for (const Json& vote : json.value("votes", Json::array()))
            staging.votes.push_back({.name = vote.at("name"),
                                     .version = vote.at("version"),
                                     .probabilities = storedProbabilities(vote.at("probabilities")),
                                     .isTable = vote.at("table")});
        staging.companions = json.value("companions", QStringList());
        staging.warnings = json.at("warnings").get<QStringList>();
        for (const Json& lead : json.at("leads"))
            staging.leads.push_back({lead.at("name"), lead.at("quality"), lead.at("used")});
        for (const auto& [name, trace] : json.at("traces").items())
            staging.traces[QString::fromStdString(name)] = trace.get<PerEpoch<float>>();
        if (isConsistent(staging))
            return staging;
    } catch (const Json::exception&) { // NOLINT(bugprone-empty-catch): the answer is the one below.
    }
    return fail(Tr::tr("a stored proposal is damaged"), Error::Kind::damaged);
}

QByteArray stagingTable(const Staging& staging, const StartClock& start, const PerEpoch<Label>& labels) {
    QStringList headings{"epoch", "onset_s", "clock", "stage"};
    for (const Stage stage : scoredStages)
        headings += "p_" + nameOf(stage);
    for (const auto& [name, trace] : staging.traces)
        headings += name;
    headings << "quality" << "model";
    for (const Vote& vote : staging.votes)
        headings += "vote_" + vote.name;
    TableWriter table(headings);
    for (Epoch epoch; epoch < staging.stages.endEpoch(); ++epoch) {
        QStringList cells{QString::number(numberOf(epoch)), formatSeconds(onsetOf(epoch)),
                          start.textAt(onsetOf(epoch)), nameOf(staging.stages[epoch])};
        for (const float probability : staging.probabilities[epoch])
            cells += staging.stages[epoch] == Stage::unscored ? QString() : formatNumber(probability);
        for (const auto& [name, trace] : staging.traces)
            cells += formatNumber(trace[epoch]);
        cells += keyOf(staging.qualityAt(epoch));
        const bool isByPerson = labels.holds(epoch) && labels[epoch].isByPerson();
        cells += isByPerson ? QString() : asTextCell(staging.modelName());
        for (const Vote& vote : staging.votes)
            cells += nameOf(vote.stageAt(epoch));
        table.addRow(cells);
    }
    return table.bytes();
}

} // namespace nightscore
