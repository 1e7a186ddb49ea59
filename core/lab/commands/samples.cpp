#include "core/lab/commands/samples.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/reports.h"

namespace nightscore {
namespace {

Result<std::optional<ScoringInfo>> openSampleOf(const CaseStore& store, const CaseKey& key,
                                                const QString& scorer) {
    ASSIGN_OR_RETURN(const auto scorings, store.scorings().scoringsOf(key));
    for (const ScoringInfo& info : scorings) {
        if (!info.isSample || !isSameName(info.author, scorer))
            continue;
        ASSIGN_OR_RETURN(const ScoringContent content, store.scorings().load(info));
        if (const auto& sample = content.scoring.options.sample; sample && !sample->handedIn.isValid())
            return info;
    }
    return std::nullopt;
}

FigureGroup quarterRow(const QString& quarter, const SampleAgreement& sum) {
    return {quarter,
            quarter,
            {{"samples", Tr::tr("Samples"), double(sum.samples), 0},
             {"epochs", Tr::tr("Epochs"), double(sum.stages.epochs), 0},
             {"stages_percent", Tr::tr("Stages (%)"), sum.stages.percent()},
             {"kappa", "κ", sum.confusion.kappa(), 2},
             {"breathing_percent", Tr::tr("Breathing events (%)"), sum.percentOf(Family::breathing)},
             {"arousals_percent", Tr::tr("Arousals (%)"), sum.percentOf(Family::arousals)},
             {"limbs_percent", Tr::tr("Limb movements (%)"), sum.percentOf(Family::limbs)},
             {"obstructive_apnea_percent", Tr::tr("Obstructive apneas (%)"),
              sum.percentOf(EventType::obstructiveApnea)},
             {"central_apnea_percent", Tr::tr("Central apneas (%)"), sum.percentOf(EventType::centralApnea)},
             {"mixed_apnea_percent", Tr::tr("Mixed apneas (%)"), sum.percentOf(EventType::mixedApnea)},
             {"hypopnea_percent", Tr::tr("Hypopneas (%)"), sum.percentOf(EventType::hypopnea)},
             {"rera_percent", Tr::tr("RERAs (%)"), sum.percentOf(EventType::rera)},
             {"samples_by_family", Tr::tr("Samples by the older measure"), double(sum.samplesByFamily), 0}}};
}

/// A pack can bring a later state of a sample, beside the one that was sent. The first that was handed in
/// counts.
void dropSuperseded(std::vector<AssignedSample>& samples) {
    std::map<std::tuple<QString, QDateTime, QString>, const AssignedSample*> counting;
    for (const AssignedSample& one : samples) {
        const AssignedSample*& best = counting[{one.owner.key.uid, one.info.createdAt, one.info.author}];
        if (best == nullptr || !best->agreement)
            best = &one;
    }
    std::set<ScoringId> kept;
    for (const auto& [origin, one] : counting)
        kept.insert(one->info.id);
    std::erase_if(samples, [&](const AssignedSample& one) { return !kept.contains(one.info.id); });
}

} // namespace

bool isSameName(const QString& a, const QString& b) {
    return a.simplified().compare(b.simplified(), Qt::CaseInsensitive) == 0;
}

Result<> checkIsNoSample(const ScoringInfo& info) {
    if (info.isSample)
        return fail(Tr::tr("Scoring %1 is a reliability sample. It is scored by hand, once, and is no result "
                           "of the study.")
                        .arg(info.id));
    return {};
}

Result<std::vector<ScoringInfo>> assignSamples(const CaseStore& store, const ScoringInfo& reference,
                                               const SampleRequest& request) {
    RETURN_IF_ERROR(checkIsNoSample(reference));
    ASSIGN_OR_RETURN(const ScoringContent content, store.scorings().load(reference));
    const ScoringOptions& rules = content.scoring.options;
    if (!infoOf(rules.studyType).isStaged())
        return fail(Tr::tr("A sample needs a study with stages."));
    ASSIGN_OR_RETURN(ReliabilitySample sample, sampleOf(content.scoring, request.first, request.epochs));
    sample.referenceScorer = content.info.isSigned() ? content.info.signedBy : scorersOf(content);
    return store.database().changeAndGive<std::vector<ScoringInfo>>(
        [&]() -> Result<std::vector<ScoringInfo>> {
            std::vector<ScoringInfo> assigned;
            for (const QString& typed : request.scorers) {
                sample.scorer = typed.simplified();
                if (sample.scorer.isEmpty())
                    continue;
                ASSIGN_OR_RETURN(const auto open, openSampleOf(store, reference.owner, sample.scorer));
                if (open)
                    return fail(Tr::tr("%1 has a sample of this case already, and has not handed it in.")
                                    .arg(sample.scorer));
                const Scorer scorer{
                    .name = sample.scorer, .hypopneaRule = rules.hypopneaRule, .limits = rules.limits};
                ScoringContent empty = scorer.emptyScoring(rules.studyType);
                empty.scoring.options.ageRules = rules.ageRules;
                empty.scoring.options.sample = sample;
                ASSIGN_OR_RETURN(assigned.emplace_back(),
                                 store.scorings().addScoring(reference.owner, empty));
            }
            if (assigned.empty())
                return fail(Tr::tr("Name at least one scorer."), Error::Kind::usage);
            return assigned;
        });
}

Result<std::vector<AssignedSample>> listSamples(const CaseStore& store) {
    ASSIGN_OR_RETURN(const auto scorings, store.scorings().samples());
    std::vector<AssignedSample> samples;
    for (const ScoringInfo& info : scorings) {
        ASSIGN_OR_RETURN(const ScoringContent content, store.scorings().load(info));
        AssignedSample& one = samples.emplace_back(AssignedSample{
            .info = info, .sample = content.scoring.options.sample.value_or(ReliabilitySample())});
        ASSIGN_OR_RETURN(one.owner, store.find(info.owner));
        if (one.sample.handedIn.isValid())
            one.agreement = SampleAgreement::of(content.scoring);
    }
    dropSuperseded(samples);
    return samples;
}

std::vector<FigureTable> reliabilityRecords(const std::vector<AssignedSample>& samples) {
    struct Record {
        QString name;
        std::map<QString, SampleAgreement> quarters;
    };
    std::map<QString, Record> records;
    for (const AssignedSample& one : samples) {
        if (!one.agreement)
            continue;
        const QDate day = one.sample.handedIn;
        Record& record = records[one.sample.scorer.toCaseFolded()];
        record.name = one.sample.scorer;
        record.quarters[QString("%1 Q%2").arg(day.year()).arg((day.month() + 2) / 3)] += *one.agreement;
    }
    std::vector<FigureTable> tables;
    for (const auto& [folded, record] : records) {
        FigureTable& table = tables.emplace_back(FigureTable{.key = record.name, .title = record.name});
        for (const auto& [quarter, sum] : record.quarters)
            table.rows.push_back(quarterRow(quarter, sum));
    }
    return tables;
}

Result<ScoringInfo> scoringToOpen(const CaseStore& store, const Case& owner, const QString& scorer) {
    ASSIGN_OR_RETURN(const auto sample, openSampleOf(store, owner.key, scorer));
    return sample.value_or(owner.current);
}

Result<> checkMayOpenSample(const ReliabilitySample& sample, const QString& scorer) {
    if (!sample.handedIn.isValid() && !isSameName(sample.scorer, scorer))
        return fail(Tr::tr("This sample is for %1, and your name in the preferences is %2.")
                        .arg(sample.scorer, scorer));
    return {};
}

bool isOwnWork(const ScoringContent& content, const QString& scorer) {
    return content.info.source.isEmpty() && std::ranges::all_of(content.log, [&](const LogEntry& entry) {
               // The type and the rules give nothing away.
               return entry.author == programAsAuthor || entry.author == scorer ||
                      isSameName(entry.author, scorer) ||
                      (entry.edit.labels.empty() && entry.edit.events.empty());
           });
}

} // namespace nightscore
