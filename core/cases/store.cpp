#include "core/cases/store.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "core/cases/backups.h"
#include "core/cases/cache.h"
#include "core/cases/schema.h"
#include "core/cases/scoring_columns.h"
#include "core/recording/synthetic.h"

#include <QStandardPaths>

namespace nightscore {

QString defaultDatabasePath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/nightscore/cases.db";
}

Result<CaseStore> CaseStore::open(const QString& path) {
    ASSIGN_OR_RETURN(Database database,
                     Database::open(path.isEmpty() ? defaultDatabasePath() : path, Database::Access::create));
    RETURN_IF_ERROR(prepareCaseDatabase(database));
    return CaseStore(std::move(database));
}

Result<std::vector<Case>> CaseStore::casesWhere(const char* condition,
                                                std::initializer_list<SqlValue> values) const {
    // The + steers the join to the index that holds the model's name, away from the runs' large rows.
    const QByteArray sql = QByteArray("SELECT ") + scoringColumns +
                           ", c.id, identity, path, patient_id, patient_name, sex, birth_date, start_date, "
                           "start_time, epochs, synthetic, notes, position, opened_at, analysis "
                           "FROM recordings c JOIN scorings s ON s.id = c.current_scoring LEFT JOIN runs r "
                           "ON r.recording = c.id AND +r.id = s.run WHERE " +
                           condition;
    std::vector<Case> cases;
    RETURN_IF_ERROR(database_.run(sql, values, [&](const SqlRow& row) {
        int column = scoringColumnCount;
        const auto whole = [&] { return row.integer(column++); };
        const auto text = [&] { return row.text(column++); };
        const auto date = [&] { return QDate::fromString(text(), Qt::ISODate); };
        // Braces evaluate from left to right.
        cases.push_back({whole(),
                         text(),
                         text(),
                         {text(), text(), text(), date()},
                         {date(), QTime::fromString(text(), Qt::ISODateWithMs)},
                         whole(),
                         whole() != 0,
                         text(),
                         {whole()},
                         momentOf(whole()),
                         text().toUtf8(),
                         scoringInfoIn(row)});
    }));
    return cases;
}

Result<std::vector<Case>> CaseStore::list() const {
    return casesWhere("TRUE ORDER BY c.id", {});
}

Result<std::vector<Case>> CaseStore::recent(std::int64_t count) const {
    return casesWhere("opened_at > 0 ORDER BY opened_at DESC LIMIT ?", {count});
}

Result<Case> CaseStore::find(CaseId id) const {
    ASSIGN_OR_RETURN(const auto cases, casesWhere("c.id = ?", {id}));
    if (cases.empty())
        return failIn(database_.path(), Tr::tr("it has no case %1").arg(id));
    return cases.front();
}

Result<Case> CaseStore::add(const Recording& recording, const QString& author) const {
    const QString path = QFileInfo(recording.path()).absoluteFilePath();
    const Patient& patient = recording.header().patient;
    CaseId id = 0;
    RETURN_IF_ERROR(database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(
            id, database_.number("SELECT id FROM recordings WHERE identity = ?", {recording.identity()}));
        if (id != 0)
            return database_.run("UPDATE recordings SET path = ?2 WHERE id = ?1 AND path != ?2", {id, path});
        ASSIGN_OR_RETURN(
            id, database_.number("INSERT INTO recordings (identity, path, patient_id, patient_name, sex, "
                                 "birth_date, start_date, start_time, epochs, synthetic) "
                                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                                 {recording.identity(), path, patient.id, patient.name, patient.sex,
                                  patient.birthDate.toString(Qt::ISODate),
                                  recording.start().date.toString(Qt::ISODate),
                                  recording.start().time.toString(Qt::ISODateWithMs), recording.epochCount(),
                                  std::int64_t{isSynthetic(recording.header())}}));
        RETURN_IF_ERROR(addScoring(id, {}, author));
        return {};
    }));
    return find(id);
}

Result<> CaseStore::setNotes(CaseId id, const QString& notes) const {
    return database_.run("UPDATE recordings SET notes = ? WHERE id = ?", {notes, id});
}

Result<> CaseStore::setAnalysis(CaseId id, const QByteArray& analysis) const {
    return database_.run("UPDATE recordings SET analysis = ? WHERE id = ?", {QString(analysis), id});
}

Result<> CaseStore::setPosition(CaseId id, Epoch position) const {
    return database_.run("UPDATE recordings SET position = ?, opened_at = ? WHERE id = ?",
                         {position.index, storedNow(), id});
}

Result<QStringList> CaseStore::erase(CaseId id) const {
    ASSIGN_OR_RETURN(const Case erased, find(id));
    RETURN_IF_ERROR(Cache(database_.path()).erase(erased.identity));
    RETURN_IF_ERROR(database_.run("DELETE FROM recordings WHERE id = ?", {id}));
    RETURN_IF_ERROR(database_.truncateLog());
    return backupsHolding(database_.path(), erased.identity);
}

} // namespace nightscore
