#include "core/lab/cases/signatures.h"

#include "core/lab/cases/columns.h"
#include "core/lab/cases/store.h"

namespace nightscore {
namespace {

tl::unexpected<Error> signedByPhysician(const ScoringInfo& info) {
    return fail(Tr::tr("%1 has signed scoring %2 as the physician already.")
                    .arg(info.physician, QString::number(info.id)),
                Error::Kind::conflict);
}

} // namespace

SignatureTable::SignatureTable(const CaseStore& store) : store_(store), database_(store.database()) {}

Result<> SignatureTable::setInterpretation(const ScoringInfo& which, const QString& text) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const ScoringInfo now, store_.scorings().infoNow(which));
        if (!now.physician.isEmpty())
            return signedByPhysician(now);
        return database_.run("UPDATE scorings SET interpretation = ? WHERE id = ?", {text, which.id});
    });
}

Result<> SignatureTable::sign(const ScoringInfo& base, const SignOff& signOff,
                              const FrozenReport& report) const {
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(store_.scorings().checkIsAt(base));
        ASSIGN_OR_RETURN(const ScoringInfo now, store_.scorings().infoNow(base));
        if (!now.physician.isEmpty())
            return signedByPhysician(now);
        return insertSignature(base.id, {signOff, report});
    });
}

Result<> SignatureTable::insertSignature(ScoringId id, const StoredSignature& signature) const {
    const auto& [signOff, report] = signature;
    const std::int64_t madeAt = storedMoment(signOff.madeAt);
    RETURN_IF_ERROR(database_.run("INSERT INTO signatures VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                  {id, std::int64_t(signOff.role), signOff.name, signOff.account, madeAt,
                                   report.json, report.content, report.pdf}));
    if (signOff.role == SignerRole::physician)
        return database_.run("UPDATE scorings SET physician = ? WHERE id = ?", {signOff.name, id});
    return database_.run("UPDATE scorings SET signed_by = ?, signed_at = ? WHERE id = ?",
                         {signOff.name, madeAt, id});
}

Result<> SignatureTable::lockReview(const ScoringInfo& base, const SignOff& scorers) const {
    RETURN_IF_ERROR(store_.scorings().checkIsAt(base));
    return database_.run("UPDATE scorings SET signed_by = ?, signed_at = ? WHERE id = ?",
                         {scorers.name, storedMoment(scorers.madeAt), base.id});
}

Result<std::vector<ReportLink>> SignatureTable::chainOf(const CaseKey& key) const {
    std::vector<ReportLink> chain;
    RETURN_IF_ERROR(database_.run(
        QByteArray("SELECT ") + linkColumns +
            " FROM reports l JOIN recordings c ON c.id = l.recording WHERE c.uid = ? ORDER BY link",
        {key.uid}, [&](SqlRow& row) { chain.push_back(readLink(row)); }));
    return chain;
}

Result<> SignatureTable::addLink(const CaseKey& key, const ReportLink& link) const {
    ASSIGN_OR_RETURN(const CaseId owner, store_.idOf(key));
    const Patient& patient = link.covers.patient;
    return database_.run(
        "INSERT INTO reports VALUES (?1, (SELECT count(*) + 1 FROM reports WHERE recording = ?1), ?, ?, ?, "
        "(SELECT max(link) FROM reports WHERE recording = ?1 AND is_final != 0), ?, ?, ?, ?, ?, ?)",
        {owner, link.scoring, std::int64_t{link.isFinal}, storedMoment(link.signedAt), link.reason,
         patient.id, patient.name, patient.sex, patient.birthDate.toString(Qt::ISODate),
         link.covers.date.toString(Qt::ISODate)});
}

Result<> SignatureTable::coverNaps(const Case& owner, const std::vector<Case>& recordingsOfTest) const {
    RETURN_IF_ERROR(database_.run("DELETE FROM covered_naps WHERE recording = ?", {owner.id}));
    for (const Case& member : recordingsOfTest)
        if (member.key != owner.key)
            RETURN_IF_ERROR(
                database_.run("INSERT INTO covered_naps SELECT ?, id, state FROM nap_states WHERE id = ?",
                              {owner.id, member.id}));
    return {};
}

Result<CaseId> SignatureTable::testCovering(const Case& member) const {
    return database_.number("SELECT recording FROM covered_naps WHERE member = ? LIMIT 1", {member.id});
}

Result<ScoringCopy> SignatureTable::copyOf(const ScoringInfo& which) const {
    return database_.readConsistently<ScoringCopy>([&]() -> Result<ScoringCopy> {
        ScoringCopy copy;
        ASSIGN_OR_RETURN(copy.content, store_.scorings().load(which));
        RETURN_IF_ERROR(database_.run("SELECT role, name, account, signed_at, json, content, pdf FROM "
                                      "signatures WHERE scoring = ? ORDER BY role",
                                      {which.id}, [&](SqlRow& row) {
                                          auto& [signOff, report] = copy.signatures.emplace_back();
                                          signOff.role = SignerRole(row.integer());
                                          signOff.name = row.text();
                                          signOff.account = row.text();
                                          signOff.madeAt = row.moment();
                                          report.json = row.bytes();
                                          report.content = row.bytes();
                                          report.pdf = row.bytes();
                                      }));
        return copy;
    });
}

Result<ScoringInfo> SignatureTable::addCopy(const CaseKey& key, const ScoringCopy& copy) const {
    return database_.changeAndGive<ScoringInfo>([&]() -> Result<ScoringInfo> {
        ASSIGN_OR_RETURN(const ScoringInfo added,
                         store_.scorings().insertScoring(key, copy.content, copy.content.info.createdAt));
        RETURN_IF_ERROR(addSignatures(added, copy));
        return store_.scorings().infoNow(added);
    });
}

Result<> SignatureTable::addSignatures(const ScoringInfo& which, const ScoringCopy& copy) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const ScoringInfo now, store_.scorings().infoNow(which));
        const ScoringInfo& theirs = copy.content.info;
        // A signature of version 0.1 is no more than this, and neither is the scorer's part in a review.
        const bool hasScorersReport =
            !copy.signatures.empty() && copy.signatures.front().signOff.role == SignerRole::scorer;
        if (!now.isSigned() && theirs.isSigned() && !hasScorersReport)
            RETURN_IF_ERROR(database_.run("UPDATE scorings SET signed_by = ?, signed_at = ? WHERE id = ?",
                                          {theirs.signedBy, storedMoment(theirs.signedAt), now.id}));
        for (const StoredSignature& signature : copy.signatures)
            if (signature.signOff.role == SignerRole::scorer ? !now.isSigned() : now.physician.isEmpty())
                RETURN_IF_ERROR(insertSignature(now.id, signature));
        return {};
    });
}

Result<std::optional<FrozenReport>> SignatureTable::frozenReport(const ScoringInfo& which) const {
    std::optional<FrozenReport> report;
    RETURN_IF_ERROR(database_.snapshot([&]() -> Result<> {
        RETURN_IF_ERROR(store_.scorings().infoNow(which));
        return database_.run(
            "SELECT json, content, pdf FROM signatures WHERE scoring = ? ORDER BY role DESC LIMIT 1",
            {which.id}, [&](SqlRow& row) {
                report.emplace();
                report->json = row.bytes();
                report->content = row.bytes();
                report->pdf = row.bytes();
            });
    }));
    return report;
}

} // namespace nightscore
