// The part of CaseStore that keeps scorings.

#include "core/base/propagate.h"
#include "core/cases/scoring_columns.h"
#include "core/cases/store.h"

namespace nightscore {

namespace {

QByteArray scoringQuery(const char* condition) {
    return QByteArray("SELECT ") + scoringColumns +
           " FROM scorings s LEFT JOIN runs r ON r.id = s.run WHERE " + condition;
}

template <class Value>
Result<Value> parseStored(const Database& database, const QByteArray& text, Value (*from)(const Json&)) {
    return readJson(text, [from](const Json& json) { return Result<Value>(from(json)); })
        .map_error([&](const Error& error) {
            return Error{database.path() + ": " + error.message, Error::Kind::damaged};
        });
}

} // namespace

Result<std::vector<ScoringInfo>> CaseStore::scoringsOf(CaseId id) const {
    std::vector<ScoringInfo> scorings;
    RETURN_IF_ERROR(database_.run(scoringQuery("s.recording = ? ORDER BY s.id"), {id},
                                  [&](const SqlRow& row) { scorings.push_back(scoringInfoIn(row)); }));
    return scorings;
}

Result<std::vector<LogEntry>> CaseStore::logOf(ScoringId id) const {
    std::vector<LogEntry> log;
    QByteArrayList edits;
    RETURN_IF_ERROR(
        database_.run("SELECT author, made_at, edit FROM changes WHERE scoring = ? ORDER BY revision", {id},
                      [&](const SqlRow& row) {
                          log.push_back({row.text(0), momentOf(row.integer(1)), {}});
                          edits += row.bytes(2);
                      }));
    for (qsizetype i = 0; i < edits.size(); ++i) {
        ASSIGN_OR_RETURN(log[i].edit, parseStored(database_, edits[i], Edit::fromJson));
    }
    return log;
}

Result<> CaseStore::loadContent(StoredScoring& stored) const {
    const ScoringId id = stored.info.id;
    Scoring& scoring = stored.scoring;
    QByteArray options;
    QByteArray staging;
    RETURN_IF_ERROR(database_.run("SELECT epochs, options, staging FROM scorings s JOIN recordings c ON c.id "
                                  "= s.recording LEFT JOIN runs r ON r.id = s.run WHERE s.id = ?",
                                  {id}, [&](const SqlRow& row) {
                                      scoring.labels.resize(
                                          std::clamp<std::int64_t>(row.integer(0), 0, maxSpan / epochLength));
                                      options = row.bytes(1);
                                      staging = row.bytes(2);
                                  }));
    ASSIGN_OR_RETURN(
        scoring.options,
        parseStored(database_, options, +[](const Json& json) { return json.get<ScoringOptions>(); }));
    if (!staging.isEmpty()) {
        ASSIGN_OR_RETURN(Staging proposal, Staging::fromBytes(staging).map_error(naming(database_.path())));
        stored.proposal = std::make_shared<const Staging>(std::move(proposal));
    }
    RETURN_IF_ERROR(database_.run(
        "SELECT epoch, stage, origin FROM labels WHERE scoring = ?", {id}, [&](const SqlRow& row) {
            if (const Epoch epoch{row.integer(0)}; scoring.labels.holds(epoch))
                scoring.labels[epoch] = {std::min(Stage(row.integer(1)), Stage::unscored),
                                         Origin(row.integer(2))};
        }));
    return database_.run(
        "SELECT type, onset, duration, channel, text, state, id FROM events WHERE scoring = ?", {id},
        [&](const SqlRow& row) {
            scoring.events[row.integer(6)] = {EventType(row.integer(0)),
                                              Time(row.integer(1)),
                                              Time(row.integer(2)),
                                              row.text(3),
                                              row.text(4),
                                              EventState(row.integer(5)),
                                              row.integer(6)};
        });
}

Result<StoredScoring> CaseStore::load(ScoringId id) const {
    StoredScoring stored;
    RETURN_IF_ERROR(database_.snapshot([&]() -> Result<> {
        RETURN_IF_ERROR(database_.run(scoringQuery("s.id = ?"), {id},
                                      [&](const SqlRow& row) { stored.info = scoringInfoIn(row); }));
        if (stored.info.id == 0)
            return failIn(database_.path(), Tr::tr("it has no scoring %1").arg(id));
        ASSIGN_OR_RETURN(stored.log, logOf(id));
        return loadContent(stored);
    }));
    return stored;
}

Result<> CaseStore::makeCurrent(ScoringId id) const {
    return database_.run("UPDATE recordings SET current_scoring = ?1 WHERE id = (SELECT recording FROM "
                         "scorings WHERE id = ?1)",
                         {id});
}

Result<> CaseStore::apply(ScoringId id, const Edit& edit) const {
    for (const auto& [epoch, change] : edit.labels)
        RETURN_IF_ERROR(database_.run(
            "REPLACE INTO labels VALUES (?, ?, ?, ?)",
            {id, epoch.index, std::int64_t(change.after.stage), std::int64_t(change.after.origin)}));
    for (const auto& [eventId, change] : edit.events) {
        const std::optional<Event>& event = change.after;
        RETURN_IF_ERROR(
            event ? database_.run("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                  {id, eventId, std::int64_t(event->type), event->onset.count(),
                                   event->duration.count(), event->channel, event->text,
                                   std::int64_t(event->state)})
                  : database_.run("DELETE FROM events WHERE scoring = ? AND id = ?", {id, eventId}));
    }
    if (edit.options)
        return database_.run("UPDATE scorings SET options = ? WHERE id = ?",
                             {QString(jsonText(edit.options->after, -1)), id});
    return {};
}

Result<ScoringId> CaseStore::addScoring(CaseId id, const Scoring& scoring, const QString& author,
                                        const QString& source) const {
    const Scoring empty{PerEpoch<Label>(scoring.labels.size())};
    Edit content;
    for (Epoch epoch; epoch < scoring.labels.endEpoch(); ++epoch)
        content.setLabel(empty, epoch, scoring.labels[epoch]);
    for (const auto& [eventId, event] : scoring.events)
        content.setEvent(empty, event);
    content.setOptions(empty, scoring.options);

    ScoringId added = 0;
    RETURN_IF_ERROR(database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(added, database_.number("INSERT INTO scorings (recording, author, source, "
                                                 "created_at) VALUES (?, ?, ?, ?) RETURNING id",
                                                 {id, author, source, storedNow()}));
        RETURN_IF_ERROR(apply(added, content));
        return makeCurrent(added);
    }));
    return added;
}

Result<ScoringId> CaseStore::branch(ScoringId id, Revision revision, const QString& author,
                                    const QString& reason) const {
    ScoringId added = 0;
    RETURN_IF_ERROR(database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(StoredScoring from, load(id));
        if (revision < 0 || revision > std::ssize(from.log))
            return failIn(database_.path(), Tr::tr("scoring %1 has no revision %2").arg(id).arg(revision));
        for (; std::ssize(from.log) > revision; from.log.pop_back())
            from.log.back().edit.reversed(Edit::Step::undone).applyTo(from.scoring);
        ASSIGN_OR_RETURN(const CaseId owner,
                         database_.number("SELECT recording FROM scorings WHERE id = ?", {id}));
        ASSIGN_OR_RETURN(added, addScoring(owner, from.scoring, author, from.info.source));
        RETURN_IF_ERROR(database_.run("UPDATE scorings SET revision = ?, reason = ?, run = (SELECT run FROM "
                                      "scorings WHERE id = ?) WHERE id = ?",
                                      {revision, reason, id, added}));
        return database_.run("INSERT INTO changes SELECT ?, revision, author, made_at, edit FROM changes "
                             "WHERE scoring = ? AND revision <= ?",
                             {added, id, revision});
    }));
    return added;
}

Result<> CaseStore::checkIsAt(ScoringId id, Revision base) const {
    ASSIGN_OR_RETURN(
        const std::int64_t found,
        database_.number("SELECT 1 FROM scorings WHERE id = ? AND revision = ? AND signed_by = ''",
                         {id, base}));
    if (found == 0)
        return fail(Tr::tr("Scoring %1 has been signed, or changed by another program.").arg(id),
                    Error::Kind::conflict);
    return {};
}

Result<> CaseStore::commit(ScoringId id, Revision base, const LogEntry& entry) const {
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(checkIsAt(id, base));
        RETURN_IF_ERROR(apply(id, entry.edit));
        RETURN_IF_ERROR(database_.run("UPDATE scorings SET revision = ? WHERE id = ?", {base + 1, id}));
        return database_.run("INSERT INTO changes VALUES (?, ?, ?, ?, ?)",
                             {id, base + 1, entry.author, std::int64_t{entry.madeAt.toMSecsSinceEpoch()},
                              QString(jsonText(entry.edit.toJson(), -1))});
    });
}

Result<> CaseStore::propose(ScoringId id, const Staging& staging) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(
            const CaseId owner,
            database_.number("SELECT recording FROM scorings WHERE id = ? AND signed_by = ''", {id}));
        if (owner == 0)
            return {};
        const QByteArray bytes = staging.toBytes();
        ASSIGN_OR_RETURN(
            std::int64_t run,
            database_.number("SELECT id FROM runs WHERE recording = ? AND staging = ?", {owner, bytes}));
        if (run == 0) {
            ASSIGN_OR_RETURN(run, database_.number("INSERT INTO runs (recording, model, created_at, staging) "
                                                   "VALUES (?, ?, ?, ?) RETURNING id",
                                                   {owner, staging.modelName(), storedNow(), bytes}));
        }
        return database_.run("UPDATE scorings SET run = ? WHERE id = ?", {run, id});
    });
}

Result<> CaseStore::sign(ScoringId id, Revision base, const QString& signer, const QDateTime& when) const {
    if (signer.trimmed().isEmpty())
        return fail(Tr::tr("A signature needs a name."));
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(checkIsAt(id, base));
        return database_.run("UPDATE scorings SET signed_by = ?, signed_at = ? WHERE id = ?",
                             {signer.trimmed(), std::int64_t{when.toMSecsSinceEpoch()}, id});
    });
}

} // namespace nightscore
