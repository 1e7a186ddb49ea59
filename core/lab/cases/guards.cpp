#include "core/lab/cases/guards.h"

#include "core/base/common/propagate.h"

namespace nightscore {
namespace {

struct Guard {
    const char* change;
    const char* table;
    QString refusedWhen;
    const char* reason;
    /// Only a server has accounts.
    bool isOfRoles = false;
};

constexpr const char* chainGrows = "the chain of reports only grows";
constexpr const char* signatureStays = "a signature never changes";
constexpr const char* scoringStays = "a signed scoring never changes";

std::vector<Guard> chainGuards() {
    return {{"INSERT", "reports",
             "NEW.link != 1 + coalesce((SELECT max(link) FROM reports WHERE recording = NEW.recording), 0)",
             "a report comes after the last one"},
            {"INSERT", "reports",
             "NOT EXISTS (SELECT 1 FROM scorings WHERE id = NEW.scoring AND recording = NEW.recording AND "
             "signed_by != '')",
             "a report is of a signed scoring of its case"},
            {"INSERT", "reports",
             "coalesce(NEW.replaces, 0) != coalesce((SELECT max(link) FROM reports WHERE recording = "
             "NEW.recording AND is_final != 0), 0)",
             "a report names the final one that it replaces"},
            {"INSERT", "reports",
             "EXISTS (SELECT 1 FROM reports WHERE scoring = NEW.scoring AND (is_final != 0 OR NEW.is_final = "
             "0 OR link != NEW.link - 1))",
             "a replaced version does not come back"},
            {"INSERT", "reports", R"(NEW.is_final != 0 AND EXISTS (SELECT 1 FROM scorings s
            LEFT JOIN reports p ON p.recording = NEW.recording AND p.link = NEW.link - 1
            WHERE s.id = NEW.scoring
            AND (s.reviews != 0 OR EXISTS (SELECT 1 FROM signatures WHERE scoring = s.id AND role = 0))
            AND (s.physician = '' OR coalesce(p.is_final, 1) != 0
                OR (p.scoring != s.id AND p.signed_at != s.reviews))))",
             "a final report is signed by the physician, after the scorer"},
            {"UPDATE", "reports", "TRUE", chainGrows},
            {"DELETE", "reports", "EXISTS (SELECT 1 FROM recordings WHERE id = OLD.recording)", chainGrows}};
}

std::vector<Guard> signatureGuards() {
    return {
        {"INSERT", "signatures",
         "NEW.role NOT IN (0, 1) OR EXISTS (SELECT 1 FROM signatures WHERE scoring = NEW.scoring AND role = "
         "NEW.role)",
         signatureStays},
        {"INSERT", "signatures",
         "NEW.role = 0 AND (SELECT signed_by FROM scorings WHERE id = NEW.scoring) != ''", signatureStays},
        {"UPDATE", "signatures", "TRUE", signatureStays},
        {"DELETE", "signatures", "EXISTS (SELECT 1 FROM scorings WHERE id = OLD.scoring)", signatureStays},
        {"UPDATE OF physician", "scorings",
         "NOT EXISTS (SELECT 1 FROM signatures WHERE scoring = NEW.id AND role = 1 AND name = NEW.physician)",
         signatureStays},
        {"UPDATE OF interpretation", "scorings", "OLD.physician != ''", scoringStays},
        {"UPDATE OF recording, options, revision, signed_by, signed_at, reason, reviews, run, learned, "
         "changed_at, changed_by, study_type, is_sample, test_recordings",
         "scorings", "OLD.signed_by != ''", scoringStays}};
}

QString lacks(const char* role) {
    return QString("NOT pg_has_role(session_user, 'nightscore_%1', 'member')").arg(role);
}

/// An administrator brings in what was signed elsewhere.
QString lacksBothRoles() {
    return lacks("physician") + " AND " + lacks("administrator");
}

std::vector<Guard> roleGuards() {
    return {
        {"INSERT", "signatures", "NEW.account != session_user AND " + lacks("administrator"),
         "only an administrator brings in a signature that was made elsewhere", true},
        {"INSERT", "signatures", "NEW.role = 1 AND NEW.account = session_user AND " + lacks("physician"),
         "only a physician signs as one", true},
        {"INSERT", "reports", "NEW.is_final != 0 AND " + lacksBothRoles(),
         "only a physician makes a report final", true},
        {"INSERT", "reports",
         "NOT EXISTS (SELECT 1 FROM signatures WHERE scoring = NEW.scoring AND role = NEW.is_final) AND " +
             lacks("administrator"),
         "a report needs its signature", true},
        {"UPDATE OF signed_by", "scorings",
         "NOT EXISTS (SELECT 1 FROM signatures WHERE scoring = NEW.id AND name = NEW.signed_by) AND " +
             lacksBothRoles(),
         "a scoring is locked by its signature", true},
        {"UPDATE OF interpretation", "scorings", "OLD.signed_by != '' AND " + lacksBothRoles(),
         "only a physician writes the interpretation", true}};
}

std::vector<Guard> allGuards() {
    std::vector<Guard> all;
    for (const std::vector<Guard>& group : {chainGuards(), signatureGuards(), roleGuards()})
        all.insert(all.end(), group.begin(), group.end());
    for (const char* table : {"labels", "events", "changes"})
        for (const auto& [change, scorings] : {std::pair("INSERT", "NEW.scoring"),
                                               {"UPDATE", "OLD.scoring, NEW.scoring"},
                                               {"DELETE", "OLD.scoring"}}) {
            const QString isOfOne =
                QString("EXISTS (SELECT 1 FROM scorings WHERE id IN (%1) AND ").arg(scorings);
            all.push_back({change, table, isOfOne + "signed_by != '')", scoringStays});
            all.push_back({change, table, lacksBothRoles() + " AND " + isOfOne + "reviews != 0)",
                           "only a physician changes a report under review", true});
        }
    return all;
}

QString statementsFor(const Guard& guard, const QString& name, bool isServer) {
    if (!isServer)
        return QString("CREATE TRIGGER %1 BEFORE %2 ON %3 WHEN %4 BEGIN SELECT RAISE(ABORT, '%5'); END;")
            .arg(name, guard.change, guard.table, guard.refusedWhen, guard.reason);
    // With its own search path, so that no temporary table can stand in for one of ours.
    return QString(
               R"(CREATE FUNCTION %1() RETURNS trigger LANGUAGE plpgsql SET search_path = nightscore, pg_temp AS $$ BEGIN
        IF (%4) THEN RAISE '%5' USING ERRCODE = '%6'; END IF; RETURN coalesce(NEW, OLD); END $$;
        CREATE TRIGGER %1 BEFORE %2 ON %3 FOR EACH ROW EXECUTE FUNCTION %1();)")
        .arg(name, guard.change, guard.table, guard.refusedWhen, guard.reason,
             guard.isOfRoles ? "insufficient_privilege" : "check_violation");
}

} // namespace

Result<> addGuards(const Database& database) {
    QString statements;
    for (int number = 0; const Guard& guard : allGuards())
        if (database.isServer() || !guard.isOfRoles)
            statements += statementsFor(guard, QString("guard_%1").arg(++number), database.isServer());
    return database.script(statements.toUtf8());
}

Result<> dropGuards(const Database& database) {
    QString statements;
    RETURN_IF_ERROR(
        database.run(database.isServer()
                         ? "SELECT 'DROP FUNCTION ' || proname || ' CASCADE;' FROM pg_proc WHERE "
                           "pronamespace = 'nightscore'::regnamespace AND proname LIKE 'guard%'"
                         : "SELECT 'DROP TRIGGER ' || name || ';' FROM sqlite_schema WHERE type = 'trigger'",
                     {}, [&](SqlRow& row) { statements += row.text(); }));
    return database.script(statements.toUtf8());
}

} // namespace nightscore
