// These names are written into packs: add, and never rename.

#include "core/lab/packs/packed_case.h"

#include "core/base/common/propagate.h"
#include "core/night/detection/settings.h"
#include "core/night/report/report.h"
#include "core/night/report/report_storage.h"
#include "core/staging/stager/staging.h"

#include <QRegularExpression>

#include <map>

namespace nightscore {
namespace {

constexpr std::size_t mostScorings = 1000;

Json patientJson(const Patient& patient) {
    return {
        {"id", patient.id}, {"name", patient.name}, {"sex", patient.sex}, {"birth_date", patient.birthDate}};
}

Patient patientFrom(const Json& json) {
    return {.id = json.at("id").get<QString>(),
            .name = json.at("name").get<QString>(),
            .sex = json.at("sex").get<QString>(),
            .birthDate = json.at("birth_date").get<QDate>()};
}

Json scoringJson(const ScoringCopy& copy) {
    const ScoringContent& content = copy.content;
    const ScoringInfo& info = content.info;
    Json json{{"author", info.author},
              {"source", info.source},
              {"model", info.model},
              {"created_at", info.createdAt},
              {"signed_by", info.signedBy},
              {"signed_at", info.signedAt},
              {"reason", info.reason},
              {"reviews", info.reviews},
              {"returned_by", info.returnedBy},
              {"return_note", info.returnNote},
              {"state", Edit::making(content.scoring).toJson()},
              {"run", content.run},
              {"learned", content.learned},
              {"interpretation", content.interpretation},
              {"log", Json::array()},
              {"signatures", Json::array()}};
    for (const LogEntry& entry : content.log)
        json["log"].push_back(
            {{"author", entry.author}, {"made_at", entry.madeAt}, {"edit", entry.edit.toJson()}});
    for (const auto& [signOff, report] : copy.signatures)
        json["signatures"].push_back({{"role", signOff.role},
                                      {"name", signOff.name},
                                      {"account", signOff.account},
                                      {"made_at", signOff.madeAt},
                                      {"json", report.json},
                                      {"content", report.content},
                                      {"pdf", report.pdf}});
    return json;
}

bool isPossible(const std::optional<Event>& event) {
    constexpr EventId highestId = EventId{1} << 40;
    const auto isWithinLimit = [](Time time) { return time >= -maxSpan && time <= maxSpan; };
    return !event || (event->id > 0 && event->id < highestId && event->state <= EventState::rejected &&
                      isWithinLimit(event->onset) && isWithinLimit(event->duration));
}

bool isPossible(const ScoringOptions& options, Epoch end) {
    const auto areFamilies = [](const std::set<Family>& some) {
        return some.empty() || *some.rbegin() <= Family::limbs;
    };
    const auto isEpoch = [end](Epoch epoch) { return epoch >= Epoch() && epoch < end; };
    const auto isVerdict = [&](const EpochVerdict& verdict) {
        return verdict.stage <= Stage::unscored && areFamilies(verdict.holds);
    };
    const auto& sample = options.sample;
    return areFamilies(options.scored) && areFamilies(options.importedUnreviewed) &&
           options.printedEpochs.size() <= maxSignalPages &&
           std::ranges::all_of(options.printedEpochs, isEpoch) &&
           (!sample || (isEpoch(sample->first) && isEpoch(sample->epochs().end - 1) &&
                        areFamilies(sample->compared) && std::ranges::all_of(sample->reference, isVerdict)));
}

Result<Edit> editFrom(const Json& json, Epoch end) {
    Edit edit = Edit::fromJson(json);
    const auto isLabel = [end](const auto& entry) {
        return entry.first >= Epoch() && entry.first < end &&
               std::max(entry.second.before.origin, entry.second.after.origin) <= Origin::imported;
    };
    const auto isEvent = [](const auto& entry) {
        return isPossible(entry.second.before) && isPossible(entry.second.after);
    };
    if (!std::ranges::all_of(edit.labels, isLabel) || !std::ranges::all_of(edit.events, isEvent) ||
        (edit.options && !(isPossible(edit.options->before, end) && isPossible(edit.options->after, end))))
        return fail(Tr::tr("a scoring in it does not fit its recording"));
    return edit;
}

Result<StoredSignature> signatureFrom(const Json& json) {
    StoredSignature signature{.signOff = {.role = json.at("role"),
                                          .name = json.at("name").get<QString>(),
                                          .account = json.at("account").get<QString>(),
                                          .madeAt = json.at("made_at").get<QDateTime>()},
                              .report = {.json = json.at("json").get<QByteArray>(),
                                         .content = json.at("content").get<QByteArray>(),
                                         .pdf = json.at("pdf").get<QByteArray>()}};
    RETURN_IF_ERROR(reportFromFrozen(signature.report.content));
    RETURN_IF_ERROR(readJson(signature.report.json, [](const Json&) { return Result<>(); }));
    return signature;
}

/// The scorer's comes first, and is the one that the scoring names.
bool areInOrder(const ScoringCopy& copy) {
    const ScoringInfo& info = copy.content.info;
    const std::vector<StoredSignature>& signatures = copy.signatures;
    if (signatures.empty())
        return true;
    const SignOff& first = signatures.front().signOff;
    const SignOff& last = signatures.back().signOff;
    if (signatures.size() > 2 || !info.isSigned() || last.role > SignerRole::physician || last.name.isEmpty())
        return false;
    if (first.role == SignerRole::physician)
        return signatures.size() == 1;
    return first.name == info.signedBy && first.madeAt == info.signedAt &&
           (signatures.size() == 1 || last.role == SignerRole::physician);
}

Result<ScoringCopy> scoringFrom(const Json& json, Epoch end) {
    ScoringCopy copy;
    ScoringContent& content = copy.content;
    ScoringInfo& info = content.info;
    json.at("author").get_to(info.author);
    json.at("source").get_to(info.source);
    json.at("model").get_to(info.model);
    json.at("created_at").get_to(info.createdAt);
    json.at("signed_by").get_to(info.signedBy);
    json.at("signed_at").get_to(info.signedAt);
    json.at("reason").get_to(info.reason);
    // Version 1 has none of these three.
    info.reviews = json.value("reviews", QDateTime());
    info.returnedBy = json.value("returned_by", QString());
    info.returnNote = json.value("return_note", QString());
    json.at("run").get_to(content.run);
    json.at("interpretation").get_to(content.interpretation);
    content.learned = json.at("learned").get<Hypnogram>();
    content.scoring.labels.resize(end.index);
    ASSIGN_OR_RETURN(const Edit state, editFrom(json.at("state"), end));
    state.applyTo(content.scoring);
    if (!content.run.isEmpty())
        RETURN_IF_ERROR(Staging::fromBytes(content.run));
    for (const Json& entry : json.at("log")) {
        ASSIGN_OR_RETURN(Edit edit, editFrom(entry.at("edit"), end));
        content.log.push_back(
            {entry.at("author").get<QString>(), entry.at("made_at").get<QDateTime>(), std::move(edit)});
    }
    for (const Json& signature : json.at("signatures")) {
        ASSIGN_OR_RETURN(copy.signatures.emplace_back(), signatureFrom(signature));
        if (const SignOff& signOff = copy.signatures.back().signOff; signOff.role == SignerRole::physician)
            info.physician = signOff.name;
    }
    if (!info.createdAt.isValid() || info.isSigned() != info.signedAt.isValid() || !areInOrder(copy))
        return fail(Tr::tr("the dates or signatures of a scoring in it are not in order"));
    return copy;
}

Result<> checkIsSignedIn(const PackedCase& packed, ScoringId place) {
    if (place < 0 || place >= std::ssize(packed.scorings) || !packed.scorings[place].content.info.isSigned())
        return fail(Tr::tr("it does not describe a case"));
    return {};
}

Result<std::vector<ReportLink>> chainFrom(const Json& links, const PackedCase& packed) {
    std::vector<ReportLink> chain;
    for (const Json& json : links) {
        chain.push_back({.scoring = json.at("scoring").get<ScoringId>(),
                         .isFinal = json.at("final").get<bool>(),
                         .signedAt = json.at("signed_at").get<QDateTime>(),
                         .reason = json.at("reason").get<QString>(),
                         .covers = {patientFrom(json.at("patient")), json.at("date").get<QDate>()}});
        RETURN_IF_ERROR(checkIsSignedIn(packed, chain.back().scoring));
    }
    return chain;
}

Result<std::vector<ReportLink>> linksOfSigned(ScoringId place, const PackedCase& packed) {
    const ScoringCopy& copy = packed.scorings[place];
    const ScoringInfo& info = copy.content.info;
    std::vector<ReportLink> links;
    for (const auto& [signOff, frozen] : copy.signatures) {
        ASSIGN_OR_RETURN(const Report report, reportFromFrozen(frozen.content));
        links.push_back({.scoring = place,
                         .isFinal = signOff.role == SignerRole::physician,
                         .signedAt = signOff.madeAt,
                         .reason = info.reason,
                         .covers = {report.input.scoring.patient, report.input.scoring.start.date}});
    }
    // A signature of Nightscore 0.1 was final.
    if (links.empty())
        links.push_back({.scoring = place,
                         .isFinal = true,
                         .signedAt = info.signedAt,
                         .reason = info.reason,
                         .covers = {packed.owner.headerPatient, packed.owner.start.date}});
    return links;
}

/// It named only the result. As in a database of that release, that comes after all that was signed before
/// it.
Result<std::vector<ReportLink>> chainOfFirstVersion(std::optional<ScoringId> result,
                                                    const PackedCase& packed) {
    std::vector<ReportLink> chain;
    if (!result)
        return chain;
    RETURN_IF_ERROR(checkIsSignedIn(packed, *result));
    ASSIGN_OR_RETURN(const auto last, linksOfSigned(*result, packed));
    std::multimap<QDateTime, ScoringId> earlier;
    for (ScoringId place = 0; place < std::ssize(packed.scorings); ++place)
        if (const ScoringInfo& info = packed.scorings[place].content.info;
            place != *result && info.isSigned() && info.signedAt < last.back().signedAt)
            earlier.emplace(info.signedAt, place);
    for (const auto& [signedAt, place] : earlier) {
        ASSIGN_OR_RETURN(const auto links, linksOfSigned(place, packed));
        chain.insert(chain.end(), links.begin(), links.end());
    }
    chain.insert(chain.end(), last.begin(), last.end());
    bool followsFinal = false;
    for (ReportLink& link : chain) {
        if (followsFinal && link.reason.trimmed().isEmpty())
            link.reason = "not recorded";
        followsFinal = followsFinal || link.isFinal;
    }
    return chain;
}

} // namespace

bool isPlainFileName(const QString& name) {
    constexpr qsizetype longest = 255;
    static const QRegularExpression unsafe(
        R"([/\\:*?"<>|\x00-\x1f]|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && name.toUtf8().size() <= longest && !unsafe.match(name).hasMatch();
}

Json PackedCase::toJson() const {
    Json json{{"uid", owner.key.uid},
              {"identity", owner.identity},
              {"opening", owner.opening},
              {"recording", owner.path},
              {"header_patient", patientJson(owner.headerPatient)},
              {"date", owner.start.date},
              {"time", owner.start.time},
              {"epochs", owner.epochs},
              {"synthetic", owner.synthetic},
              {"patient", patientJson(owner.patient)},
              {"details", owner.record().details},
              {"notes", owner.notes},
              {"analysis", QString(owner.analysis)},
              {"anonymous", owner.isAnonymous},
              {"chain", Json::array()},
              {"history", Json::array()},
              {"scorings", Json::array()}};
    for (const RecordChange& change : history)
        json["history"].push_back({{"field", change.field},
                                   {"before", change.before},
                                   {"after", change.after},
                                   {"author", change.author},
                                   {"made_at", change.madeAt}});
    for (const ReportLink& link : chain)
        json["chain"].push_back({{"scoring", link.scoring},
                                 {"final", link.isFinal},
                                 {"signed_at", link.signedAt},
                                 {"reason", link.reason},
                                 {"patient", patientJson(link.covers.patient)},
                                 {"date", link.covers.date}});
    for (const ScoringCopy& copy : scorings)
        json["scorings"].push_back(scoringJson(copy));
    return json;
}

Result<PackedCase> PackedCase::fromJson(const Json& json) {
    PackedCase packed;
    Case& owner = packed.owner;
    json.at("uid").get_to(owner.key.uid);
    json.at("identity").get_to(owner.identity);
    json.at("opening").get_to(owner.opening);
    json.at("recording").get_to(owner.path);
    json.at("date").get_to(owner.start.date);
    json.at("time").get_to(owner.start.time);
    json.at("epochs").get_to(owner.epochs);
    json.at("synthetic").get_to(owner.synthetic);
    json.at("notes").get_to(owner.notes);

    owner.headerPatient = patientFrom(json.at("header_patient"));
    owner.patient = patientFrom(json.at("patient"));
    owner.details = jsonText(json.at("details").get<StudyDetails>(), -1);
    owner.analysis = json.at("analysis").get<QString>().toUtf8();

    static const QRegularExpression keyForm(R"(\A[0-9a-f]{8,128}\z)");
    const Json& scorings = json.at("scorings");
    if (!keyForm.match(owner.key.uid).hasMatch() || !keyForm.match(owner.identity).hasMatch() ||
        !isPlainFileName(owner.path) || owner.epochs < 0 || owner.epochs > maxSpan / epochLength ||
        scorings.empty())
        return fail(Tr::tr("it does not describe a case"));
    if (scorings.size() > mostScorings)
        return fail(Tr::tr("it holds more than the limit of %1 scorings").arg(mostScorings));
    for (const Json& change : json.at("history"))
        packed.history.push_back({.field = change.at("field").get<QString>(),
                                  .before = change.at("before").get<QString>(),
                                  .after = change.at("after").get<QString>(),
                                  .author = change.at("author").get<QString>(),
                                  .madeAt = change.at("made_at").get<QDateTime>()});
    for (const Json& scoring : scorings) {
        ASSIGN_OR_RETURN(packed.scorings.emplace_back(), scoringFrom(scoring, {owner.epochs}));
    }
    ASSIGN_OR_RETURN(packed.chain,
                     json.contains("chain")
                         ? chainFrom(json.at("chain"), packed)
                         : chainOfFirstVersion(json.at("result").get<std::optional<ScoringId>>(), packed));
    const auto cameAnonymously = [](const ScoringCopy& copy) {
        return copy.content.info.createdAt.date().year() == 1970;
    };
    owner.isAnonymous = json.value("anonymous", !owner.start.date.isValid() &&
                                                    std::ranges::any_of(packed.scorings, cameAnonymously));
    return packed;
}

} // namespace nightscore
