// The part of CaseStore that keeps signatures, and the reports that they freeze.

#include "core/cases/store.h"

namespace nightscore {
namespace {

tl::unexpected<Error> signedByPhysician(const ScoringInfo& info) {
    return fail(Tr::tr("%1 has signed scoring %2 as the physician already.")
                    .arg(info.physician, QString::number(info.id)),
                Error::Kind::conflict);
}

} // namespace

Result<> CaseStore::setInterpretation(const ScoringInfo& which, const QString& text) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const ScoringInfo now, infoNow(which));
        if (!now.physician.isEmpty())
            return signedByPhysician(now);
        return database_.run("UPDATE scorings SET interpretation = ? WHERE id = ?", {text, which.id});
    });
}

Result<> CaseStore::sign(const ScoringInfo& base, const SignOff& signOff, const FrozenReport& report) const {
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(checkIsAt(base));
        ASSIGN_OR_RETURN(const ScoringInfo now, infoNow(base));
        if (!now.physician.isEmpty())
            return signedByPhysician(now);
        const std::int64_t madeAt = storedMoment(signOff.madeAt);
        RETURN_IF_ERROR(database_.run("INSERT INTO signatures VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                      {base.id, std::int64_t(signOff.role), signOff.name, signOff.account,
                                       madeAt, report.json, report.content, report.pdf}));
        if (signOff.role == SignerRole::physician)
            RETURN_IF_ERROR(
                database_.run("UPDATE scorings SET physician = ? WHERE id = ?", {signOff.name, base.id}));
        else
            RETURN_IF_ERROR(database_.run("UPDATE scorings SET signed_by = ?, signed_at = ? WHERE id = ?",
                                          {signOff.name, madeAt, base.id}));
        return update(base.owner, "UPDATE recordings SET signed_scoring = ?2 WHERE id = ?1", base.id);
    });
}

Result<std::optional<FrozenReport>> CaseStore::frozenReport(const ScoringInfo& which) const {
    std::optional<FrozenReport> report;
    RETURN_IF_ERROR(database_.snapshot([&]() -> Result<> {
        RETURN_IF_ERROR(infoNow(which));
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
