#include "core/lab/cases/store.h"

#include "core/base/common/files.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/columns.h"
#include "core/lab/cases/schema.h"
#include "core/night/patient/identity.h"

#include <QUuid>

namespace nightscore {
namespace {

constexpr const char* caseColumns =
    "c.id, uid, identity, opening, path, c.patient_id, c.patient_name, c.sex, "
    "c.birth_date, start_date, start_time, "
    "epochs, synthetic, p.id, p.code, p.name, p.sex, p.birth_date, details, "
    "notes, position, opened_at, analysis, "
    // A scoring that came anonymously is dated in 1970.
    "(SELECT min(created_at) FROM scorings WHERE recording = c.id AND created_at > 31536000000), "
    "CASE WHEN l.is_final != 0 THEN l.signed_at WHEN l.replaces IS NOT NULL THEN (SELECT signed_at FROM "
    "reports WHERE recording = c.id AND link = l.replaces) END, "
    "l.link IS NOT NULL AND EXISTS (SELECT 1 FROM covered_naps n JOIN nap_states m ON m.id = n.member "
    "WHERE n.recording = c.id AND (m.patient != c.patient OR m.state != n.state)), "
    "is_anonymous, unpacked_into, "
    "joined_by_header != 0 AND EXISTS (SELECT 1 FROM recordings WHERE patient = c.patient AND id != c.id)";

Case readCase(SqlRow& row, const LabFolder& folder) {
    Case theCase;
    theCase.id = row.integer();
    theCase.key = {row.text()};
    theCase.identity = row.text();
    theCase.opening = row.text();
    theCase.path = folder.pathOf(row.text());
    theCase.headerPatient = readPatient(row);
    theCase.start = readStart(row);
    theCase.epochs = row.integer();
    theCase.synthetic = row.integer() != 0;
    theCase.patientNumber = row.integer();
    theCase.patient = readPatient(row);
    theCase.details = row.bytes();
    theCase.notes = row.text();
    theCase.position = {row.integer()};
    theCase.openedAt = row.moment();
    theCase.analysis = row.bytes();
    theCase.addedAt = row.moment();
    theCase.finalAt = row.moment();
    theCase.hasChangedNaps = row.integer() != 0;
    theCase.isAnonymous = row.integer() != 0;
    theCase.unpackedInto = folder.pathOf(row.text());
    const Patient& header = theCase.headerPatient;
    theCase.mayBeAnotherPatient =
        row.integer() != 0 &&
        (isPlaceholder(header.name) || (isPlaceholder(header.id) && isPlaceholder(header.birthDate)));
    if (const ReportLink link = readLink(row); link.scoring != 0)
        theCase.lastLink = link;
    theCase.current = readScoringInfo(row, theCase.key);
    // The last signed one is given only where it is another.
    theCase.result = row.isNull() ? theCase.current : readScoringInfo(row, theCase.key);
    return theCase;
}

Result<std::vector<Case>> readCases(const CaseStore& store, const char* condition,
                                    std::initializer_list<SqlValue> values, std::int64_t expected = 0) {
    // The + steers a join to the index that holds the model's name, away from the runs' large rows.
    const QByteArray sql = QByteArray("SELECT ") + caseColumns + ", " + linkColumns + ", " +
                           scoringColumns("s", "r") + ", " + scoringColumns("z", "zr") +
                           " FROM recordings c JOIN patients p ON p.id = c.patient"
                           " JOIN scorings s ON s.id = c.current_scoring LEFT JOIN runs r ON r.recording = "
                           "c.id AND +r.id = s.run"
                           " LEFT JOIN reports l ON l.recording = c.id AND l.link = (SELECT max(link) FROM "
                           "reports WHERE recording = c.id)"
                           " LEFT JOIN scorings z ON z.id = nullif(l.scoring, s.id) LEFT JOIN runs zr ON "
                           "zr.recording = z.recording AND +zr.id = z.run"
                           " WHERE " +
                           condition;
    std::vector<Case> cases;
    cases.reserve(expected);
    RETURN_IF_ERROR(store.database().run(
        sql, values, [&](SqlRow& row) { cases.push_back(readCase(row, store.labFolder())); }));
    return cases;
}

/// Each is moved once, since a case is large.
std::vector<Case> inOrderOfNumbers(std::vector<Case> cases) {
    if (std::ranges::is_sorted(cases, {}, &Case::id))
        return cases;
    std::map<CaseId, Case*> byNumber;
    for (Case& one : cases)
        byNumber[one.id] = &one;
    std::vector<Case> ordered;
    ordered.reserve(cases.size());
    for (const auto& [number, one] : byNumber)
        ordered.push_back(std::move(*one));
    return ordered;
}

} // namespace

QString defaultDatabasePath() {
    const QString server = ServerChoice::load().address;
    return isServerAddress(server) ? server : userDataPath("cases.db");
}

Result<CaseStore> CaseStore::open(const QString& path) {
    if (path.isEmpty())
        return open(defaultDatabasePath());
    if (isServerAddress(path)) {
        ASSIGN_OR_RETURN(Database server, Database::open(path, Database::Access::write));
        ASSIGN_OR_RETURN(Account account, accountOn(server));
        return CaseStore(std::move(server), std::move(account));
    }
    if (Database::accessFor(path) == Database::Access::read)
        return openReadOnly(path);
    ASSIGN_OR_RETURN(Database database, Database::open(path, Database::Access::create));
    ASSIGN_OR_RETURN(const std::int64_t version, schemaVersionOf(database));
    // A write-ahead log needs memory that its users share, which two computers cannot.
    RETURN_IF_ERROR(database.script(isOnNetworkDisk(path) ? "PRAGMA journal_mode = DELETE"
                                                          : "PRAGMA journal_mode = WAL"));
    RETURN_IF_ERROR(
        database.script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"));
    if (version > 0 && version < latestSchemaVersion())
        RETURN_IF_ERROR(backUp(path, BackupKind::beforeUpgrade));
    if (version < latestSchemaVersion())
        RETURN_IF_ERROR(migrate(database));
    return CaseStore(std::move(database), {.name = systemUserName()});
}

Result<CaseStore> CaseStore::openReadOnly(const QString& path) {
    ASSIGN_OR_RETURN(Database database, Database::open(path, Database::Access::read));
    ASSIGN_OR_RETURN(const std::int64_t version, schemaVersionOf(database));
    if (version < latestSchemaVersion()) {
        ASSIGN_OR_RETURN(database, database.temporaryCopy());
        RETURN_IF_ERROR(migrate(database));
    }
    RETURN_IF_ERROR(database.script("PRAGMA query_only = ON"));
    return CaseStore(std::move(database), {.name = systemUserName(), .isScorer = false});
}

Result<std::vector<Case>> CaseStore::list() const {
    ASSIGN_OR_RETURN(const std::int64_t count, database_.number("SELECT count(*) FROM recordings"));
    // With ORDER BY, a server would send nothing until it had every row.
    return readCases(*this, "TRUE", {}, count).map(inOrderOfNumbers);
}

Result<std::vector<Case>> CaseStore::recent(std::int64_t count) const {
    return readCases(*this, "opened_at > 0 ORDER BY opened_at DESC LIMIT ?", {count});
}

Result<std::vector<Case>> CaseStore::resembling(const RecordingTraits& traits) const {
    return readCases(
        *this,
        "identity IN (nullif(?, ''), nullif(?, '')) OR opening = nullif(?, '') OR path = "
        "nullif(?, '') ORDER BY c.id",
        {traits.identity, traits.olderIdentity, traits.opening, labFolder_.storedPlaceOf(traits.path)});
}

Result<std::vector<Case>> CaseStore::studiesOf(PatientNumber patient) const {
    return readCases(*this, "c.patient = ? ORDER BY start_date, c.id", {patient});
}

Result<Case> CaseStore::find(CaseId id) const {
    ASSIGN_OR_RETURN(const auto cases, readCases(*this, "c.id = ?", {id}));
    if (cases.empty())
        return failIn(database_.path(), Tr::tr("it has no case %1").arg(id));
    return cases.front();
}

Result<Case> CaseStore::find(const CaseKey& key) const {
    return database_.readConsistently<Case>(
        [&] { return idOf(key).and_then([this](CaseId id) { return find(id); }); });
}

Result<CaseId> CaseStore::idOf(const CaseKey& key) const {
    ASSIGN_OR_RETURN(const CaseId id, database_.number("SELECT id FROM recordings WHERE uid = ?", {key.uid}));
    if (id == 0)
        return fail(Tr::tr("The case is no longer in the database: it was erased, or a backup was restored."),
                    Error::Kind::conflict);
    return id;
}

Result<Case> CaseStore::create(Case theCase, const ScoringContent& first) const {
    if (theCase.key.uid.isEmpty())
        theCase.key = {QUuid::createUuid().toString(QUuid::Id128)};
    return create(theCase, [&] { return scorings().addScoring(theCase.key, first); });
}

Result<Case> CaseStore::create(const Case& theCase, const ScoringCopy& first) const {
    return create(theCase, [&] { return signatures().addCopy(theCase.key, first); });
}

Result<Case> CaseStore::create(const Case& theCase,
                               const std::function<Result<ScoringInfo>()>& addFirst) const {
    const Patient& header = theCase.headerPatient;
    return database_.changeAndGive<Case>([&]() -> Result<Case> {
        ASSIGN_OR_RETURN(const PatientNumber patient, patients().patientFor(theCase));
        RETURN_IF_ERROR(database_.run(
            "INSERT INTO recordings (uid, identity, opening, path, patient_id, patient_name, sex, "
            "birth_date, start_date, "
            "start_time, epochs, synthetic, patient, details, notes, analysis, is_anonymous, unpacked_into) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, "
            "?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {theCase.key.uid, theCase.identity, theCase.opening, labFolder_.storedPlaceOf(theCase.path),
             header.id, header.name, header.sex, header.birthDate.toString(Qt::ISODate),
             theCase.start.date.toString(Qt::ISODate), theCase.start.time.toString(Qt::ISODateWithMs),
             theCase.epochs, std::int64_t{theCase.synthetic}, patient, QString(theCase.details),
             theCase.notes, QString(theCase.analysis), std::int64_t{theCase.isAnonymous},
             labFolder_.storedPlaceOf(theCase.unpackedInto)}));
        ASSIGN_OR_RETURN(const ScoringInfo first, addFirst());
        RETURN_IF_ERROR(scorings().makeCurrent(first));
        return find(theCase.key);
    });
}

Result<> CaseStore::update(const CaseKey& key, const char* sql, const SqlValue& value) const {
    return database_.transaction(
        [&] { return idOf(key).and_then([&](CaseId id) { return database_.run(sql, {id, value}); }); });
}

Result<> CaseStore::setRecording(const Case& theCase) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case stored, find(theCase.key));
        // A computer that does not know the lab's folder would take the recording away from all the others.
        const QString place = LabFolder::holds(stored.path) && database_.isServer()
                                  ? stored.path
                                  : labFolder_.storedPlaceOf(theCase.path);
        return database_.run(
            "UPDATE recordings SET path = ?, identity = ?, opening = ?, epochs = ?, unpacked_into = ? WHERE "
            "id = ?",
            {place, theCase.identity, theCase.opening, theCase.epochs,
             labFolder_.storedPlaceOf(theCase.unpackedInto), stored.id});
    });
}

Result<> CaseStore::setNotes(const CaseKey& key, const QString& notes) const {
    return update(key, "UPDATE recordings SET notes = ?2 WHERE id = ?1", notes);
}

Result<> CaseStore::setAnalysis(const CaseKey& key, const QByteArray& analysis) const {
    return update(key, "UPDATE recordings SET analysis = ?2 WHERE id = ?1", QString(analysis));
}

Result<> CaseStore::setPosition(const CaseKey& key, Epoch position) const {
    return database_.run("UPDATE recordings SET position = ?, opened_at = ? WHERE uid = ?",
                         {position.index, storedMoment(QDateTime::currentDateTimeUtc()), key.uid});
}

Result<> CaseStore::erase(const CaseKey& key) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case erased, find(key));
        RETURN_IF_ERROR(database_.run("DELETE FROM recordings WHERE id = ?", {erased.id}));
        return patients().dropIfWithoutStudies(erased.patientNumber);
    });
}

Result<> CaseStore::logAccess(const QString& action, CaseId id) const {
    return database_.isServer()
               ? database_.run("INSERT INTO access_log (action, recording) VALUES (?, ?)", {action, id})
               : Result<>();
}

Result<std::vector<LoggedAccess>> CaseStore::accessLog() const {
    if (!database_.isServer())
        return failIn(database_.path(), Tr::tr("it is a file, and only a server logs who has used a case"));
    std::vector<LoggedAccess> log;
    RETURN_IF_ERROR(database_.run(
        "SELECT (extract(epoch FROM made_at) * 1000)::bigint, account, action, recording FROM access_log "
        "ORDER BY id",
        {}, [&](SqlRow& row) {
            log.push_back(
                {.madeAt = row.moment(), .account = row.text(), .action = row.text(), .id = row.integer()});
        }));
    return log;
}

Result<> CaseStore::checkIsPhysician() const {
    if (!account_.isPhysician)
        return fail(Tr::tr("Only a physician may do this, and the account %1 is none.").arg(account_.name),
                    Error::Kind::forbidden);
    return {};
}

} // namespace nightscore
