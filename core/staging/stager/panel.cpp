#include "core/staging/stager/panel.h"

#include "core/night/exchange/probability_table.h"
#include "core/night/scoring/agreement.h"
#include "core/staging/stager/offered_leads.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <cmath>

namespace nightscore {

namespace {

std::pair<QString, QString> headAndVersionOf(const std::vector<Vote>& members, const Smoother* smoother) {
    if (members.size() == 1 && smoother == nullptr)
        return {members.front().name, members.front().version};
    QStringList names;
    for (const Vote& member : members)
        names += member.modelName();
    return {smoother != nullptr ? smoother->name : panelName, '(' + names.join(" + ") + ')'};
}

/// Collects a night's votes, with the signals that they read and why some are missing.
class Ballot {
public:
    Ballot(const Stager& stager, const std::vector<LeadRows>& leads) : stager_(stager) {
        staging_.device = "cpu";
        for (const LeadRows& lead : leads) {
            staging_.leads.push_back({.name = lead.name, .quality = lead.quality});
            if (stager.trustIn(lead, staging_.warnings) > 0)
                trusted_.push_back(&lead);
        }
    }

    void addOwn(const Result<Staging>& own) {
        if (!own) {
            noteAbsent(stager_.model().head, own.error());
            return;
        }
        staging_ = *own;
        staging_.attention.clear();
        staging_.votes = {
            {.name = own->head, .version = own->modelVersion, .probabilities = own->probabilities}};
    }

    void addPublished(const AddedModel& added, const Recording* recording, const Progress& progress) {
        Result<PublishedAnswer> answer = ask(added, recording, progress);
        if (!answer) {
            noteAbsent(titleOfMember(added.name), answer.error());
            return;
        }
        for (const QString& name : std::as_const(answer->signalNames)) {
            const auto lead = std::ranges::find(staging_.leads, name, &LeadUse::name);
            if (lead != staging_.leads.end())
                lead->epochsUsed = std::ranges::count(lead->quality, Quality::good);
            else if (!staging_.companions.contains(name))
                staging_.companions += name;
        }
        staging_.votes.push_back({.name = added.name,
                                  .version = added.version,
                                  .probabilities = std::move(answer->probabilities)});
    }

    void addTable(Vote table) {
        const PerEpoch<Quality>& quality = staging_.leads.front().quality;
        if (table.probabilities.size() != quality.size()) {
            noteAbsent(table.name, {.message = Tr::tr("it has another length than the night")});
            return;
        }
        for (Epoch epoch; epoch < quality.endEpoch(); ++epoch)
            if (quality[epoch] == Quality::gap)
                table.probabilities[epoch] = {};
        if (!staging_.votes.empty())
            warnIfAtOdds(table, staging_.votes.front());
        staging_.votes.push_back(std::move(table));
    }

    Result<Staging> result() && {
        if (staging_.votes.empty())
            return tl::make_unexpected(firstFailure_);
        return std::move(staging_);
    }

private:
    Result<PublishedAnswer> ask(const AddedModel& added, const Recording* recording,
                                const Progress& progress) const {
        // It holds every lead of the night in memory.
        constexpr std::chrono::hours longestNight(72);
        RETURN_IF_ERROR(added.network);
        if (recording == nullptr)
            return fail(Tr::tr("it needs a recording, since it reads the waveform"));
        if (recording->epochCount() * epochLength > longestNight)
            return fail(Tr::tr("it takes recordings of up to %1 hours").arg(longestNight.count()));
        ASSIGN_OR_RETURN(const std::vector<OfferedLead> offered,
                         offeredLeadsOf(*recording, trusted_, stager_.options().companions));
        return (*added.network)->stage(offered, recording->epochCount(), progress);
    }

    void noteAbsent(const QString& member, const Error& error) {
        staging_.warnings += Tr::tr("%1 did not vote: %2").arg(member, error.message);
        if (firstFailure_.message.isEmpty())
            firstFailure_ = {.message = staging_.warnings.back(), .kind = error.kind};
    }

    /// A table of another night, or with its columns in another order, may well have the right length.
    void warnIfAtOdds(const Vote& table, const Vote& first) {
        constexpr double leastKappa = 0.2;
        Confusion confusion;
        for (Epoch epoch; epoch < table.probabilities.endEpoch(); ++epoch)
            confusion.add(first.stageAt(epoch), table.stageAt(epoch));
        if (confusion.kappa().value_or(1) < leastKappa)
            staging_.warnings += Tr::tr("%1 agrees with %2 hardly more than by chance. Check that it is of "
                                        "this night, and that its columns are W, N1, N2, N3 and R.")
                                     .arg(table.name, titleOfMember(first.name));
    }

    const Stager& stager_;
    std::vector<const LeadRows*> trusted_;
    Staging staging_;
    Error firstFailure_;
};

void takeMeanOfVotes(Staging& staging) {
    // A mean is less sure than it is right, most of all where the members agree. These powers change no
    // stage.
    constexpr float powerInAgreement = 1.5F;
    constexpr float powerInDispute = 1.15F;
    const std::size_t epochs = staging.votes.front().probabilities.size();
    staging.stages.assign(epochs, Stage::unscored);
    staging.probabilities.assign(epochs, {});
    for (Epoch epoch; epoch < staging.stages.endEpoch(); ++epoch) {
        Probabilities& mean = staging.probabilities[epoch];
        int voters = 0;
        for (const Vote& vote : staging.votes) {
            voters += int(vote.stageAt(epoch) != Stage::unscored);
            std::ranges::transform(mean, vote.probabilities[epoch], mean.begin(), std::plus());
        }
        if (voters == 0)
            continue;
        const float power = staging.isDisputedAt(epoch) ? powerInDispute : powerInAgreement;
        for (float& share : mean)
            share = voters > 1 ? std::pow(share, power) : share;
        const float sum = std::reduce(mean.begin(), mean.end());
        for (float& share : mean)
            share /= sum;
        staging.stages[epoch] = likeliestOf(mean);
    }
}

void smoothStaged(Staging& staging, const Smoother& smoother, const Transitions& transitions) {
    const std::set<Epoch> staged = stagedEpochsOf(staging.stages);
    std::vector<Probabilities> rows;
    rows.reserve(staged.size());
    for (const Epoch epoch : staged)
        rows.push_back(staging.probabilities[epoch]);
    rows = smoother.smooth(rows, transitions);
    auto row = rows.begin();
    for (const Epoch epoch : staged) {
        staging.probabilities[epoch] = *row++;
        staging.stages[epoch] = likeliestOf(staging.probabilities[epoch]);
    }
}

} // namespace

Result<Staging> stageByPanel(const Stager& stager, const Result<Staging>& own, const Recording* recording,
                             const std::vector<LeadRows>& leads, const Progress& progress) {
    RETURN_IF_ERROR(progress.check());
    const Model& model = stager.model();
    const Panel& panel = model.panel;
    if (panel.isOwnAlone())
        return own;
    Ballot ballot(stager, leads);
    if (panel.hasOwn)
        ballot.addOwn(own);
    for (std::size_t i = 0; i < panel.published.size(); ++i) {
        const auto count = double(panel.published.size());
        ballot.addPublished(panel.published[i], recording,
                            progress.part(double(i) / count, double(i + 1) / count));
        RETURN_IF_ERROR(progress.check());
    }
    for (const Vote& table : panel.tables)
        ballot.addTable(table);
    ASSIGN_OR_RETURN(Staging staging, std::move(ballot).result());
    staging.warnings += panel.warnings;
    concludeVotes(staging, model);
    return staging;
}

void concludeVotes(Staging& staging, const Model& model) {
    takeMeanOfVotes(staging);
    if (model.panel.smoother != nullptr)
        smoothStaged(staging, *model.panel.smoother, model.transitions);
    std::tie(staging.head, staging.modelVersion) = headAndVersionOf(staging.votes, model.panel.smoother);
    if (staging.votes.size() == 1 && !staging.votes.front().isTable)
        staging.votes.clear();
}

QString nameOf(const Model& model) {
    std::vector<Vote> members;
    if (model.panel.hasOwn)
        members.push_back({.name = model.head, .version = model.version});
    for (const AddedModel& added : model.panel.published)
        if (added.network)
            members.push_back({.name = added.name, .version = added.version});
    const auto [head, version] = headAndVersionOf(members, model.panel.smoother);
    return head + ' ' + version;
}

Result<> addTableVote(std::vector<Vote>& tables, const QString& path, Time nightLength) {
    constexpr std::size_t mostTables = 8;
    constexpr qsizetype longestName = 40;
    ASSIGN_OR_RETURN(PerEpoch<Probabilities> rows, readProbabilities(path, nightLength));
    const QByteArrayView bytes(reinterpret_cast<const char*>(rows.data()),
                               qsizetype(rows.size() * sizeof(Probabilities)));
    const QString version = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(8);
    std::erase_if(tables, [&](const Vote& known) { return known.version == version; });
    if (tables.size() == mostTables)
        return failIn(path, Tr::tr("a panel takes no more than %1 tables").arg(mostTables));
    // With its extension, the name is never a model's.
    static const QRegularExpression unsafe(R"([^\w.-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = QFileInfo(path).fileName().replace(unsafe, "_").right(longestName);
    QString name = stem.contains('.') ? stem : stem + ".table";
    while (std::ranges::count(tables, name, &Vote::name) > 0)
        name += QString("_%1").arg(tables.size() + 1);
    tables.push_back({.name = name, .version = version, .probabilities = std::move(rows), .isTable = true});
    return {};
}

} // namespace nightscore
