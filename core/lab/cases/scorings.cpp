#include "core/lab/cases/scorings.h"

#include "core/lab/cases/columns.h"
#include "core/lab/cases/store.h"

namespace nightscore {
namespace {

QByteArray scoringQuery(const char* condition, const char* firstColumns = "") {
    return QByteArray("SELECT ") + firstColumns + scoringColumns("s", "r") +
           " FROM scorings s JOIN recordings c ON c.id = s.recording LEFT JOIN runs r ON r.id = s.run "
           "WHERE " +
           condition;
}

template <class Value>
Result<Value> parseStored(
    const Database& database, const QByteArray& text,
    Value (*from)(const Json&) = [](const Json& json) { return json.get<Value>(); }) {
    return readJson(text, [from](const Json& json) { return Result<Value>(from(json)); })
        .map_error([&](const Error& error) { return error.in(database.path()).as(Error::Kind::damaged); });
}

tl::unexpected<Error> changedElsewhere(ScoringId id) {
    return fail(Tr::tr("Scoring %1 has been signed, or changed by another program.").arg(id),
                Error::Kind::conflict);
}

/// One byte for each epoch, or NULL.
SqlValue storedStages(const Hypnogram& stages) {
    if (stages.empty())
        return nullptr;
    QByteArray bytes;
    for (const Stage stage : stages)
        bytes += char(stage);
    return bytes;
}

} // namespace

ScoringTable::ScoringTable(const CaseStore& store) : store_(store), database_(store.database()) {}

Result<std::vector<ScoringInfo>> ScoringTable::scoringsOf(const CaseKey& key) const {
    std::vector<ScoringInfo> scorings;
    RETURN_IF_ERROR(database_.run(scoringQuery("c.uid = ? ORDER BY s.id"), {key.uid},
                                  [&](SqlRow& row) { scorings.push_back(readScoringInfo(row, key)); }));
    return scorings;
}

Result<std::vector<ScoringInfo>> ScoringTable::samples() const {
    std::vector<ScoringInfo> scorings;
    RETURN_IF_ERROR(
        database_.run(scoringQuery("s.is_sample = 1 ORDER BY s.id", "c.uid, "), {}, [&](SqlRow& row) {
            const CaseKey key{row.text()};
            scorings.push_back(readScoringInfo(row, key));
        }));
    return scorings;
}

Result<ScoringInfo> ScoringTable::infoNow(const ScoringInfo& which) const {
    std::optional<ScoringInfo> found;
    RETURN_IF_ERROR(database_.run(scoringQuery("s.id = ? AND c.uid = ? AND s.created_at = ?"),
                                  {which.id, which.owner.uid, storedMoment(which.createdAt)},
                                  [&](SqlRow& row) { found = readScoringInfo(row, which.owner); }));
    if (!found)
        return fail(
            Tr::tr("Scoring %1 is no longer in the database: its case was erased, or a backup was restored.")
                .arg(which.id),
            Error::Kind::conflict);
    return *found;
}

Result<> ScoringTable::checkIsAt(const ScoringInfo& base) const {
    ASSIGN_OR_RETURN(const ScoringInfo now, infoNow(base));
    if (now.revision != base.revision || now.changedAt != base.changedAt || now.signedAt != base.signedAt)
        return changedElsewhere(base.id);
    return {};
}

Result<bool> ScoringTable::holds(const ScoringInfo& state) const {
    const Result<ScoringInfo> now = infoNow(state);
    if (!now && now.error().kind == Error::Kind::conflict)
        return false;
    RETURN_IF_ERROR(now);
    if (state.isSigned() && now->signedAt != state.signedAt)
        return false;
    ASSIGN_OR_RETURN(const std::int64_t madeAt,
                     database_.number("SELECT made_at FROM changes WHERE scoring = ? AND revision = ?",
                                      {state.id, state.revision}));
    return madeAt == storedMoment(state.changedAt);
}

Result<std::optional<ScoringInfo>> ScoringTable::holderOf(const ScoringInfo& base,
                                                          const LogEntry& entry) const {
    std::optional<ScoringInfo> found;
    RETURN_IF_ERROR(database_.run(
        scoringQuery("c.uid = ? AND EXISTS (SELECT 1 FROM changes h WHERE h.scoring = s.id AND h.revision = "
                     "? AND h.made_at = ? AND h.author = ? AND h.edit = ?) ORDER BY s.id != ?, s.id LIMIT 1"),
        {base.owner.uid, base.revision + 1, storedMoment(entry.madeAt), entry.author,
         QString(jsonText(entry.edit.toJson(), -1)), base.id},
        [&](SqlRow& row) { found = readScoringInfo(row, base.owner); }));
    return found;
}

Result<std::vector<LogEntry>> ScoringTable::logOf(ScoringId id) const {
    std::vector<LogEntry> log;
    QByteArrayList edits;
    RETURN_IF_ERROR(
        database_.run("SELECT author, made_at, edit FROM changes WHERE scoring = ? ORDER BY revision", {id},
                      [&](SqlRow& row) {
                          LogEntry& entry = log.emplace_back();
                          entry.author = row.text();
                          entry.madeAt = row.moment();
                          edits += row.bytes();
                      }));
    for (qsizetype i = 0; i < edits.size(); ++i) {
        ASSIGN_OR_RETURN(log[i].edit, parseStored(database_, edits[i], Edit::fromJson));
    }
    return log;
}

Result<> ScoringTable::loadScoring(ScoringContent& content) const {
    const ScoringId id = content.info.id;
    Scoring& scoring = content.scoring;
    QByteArray options;
    RETURN_IF_ERROR(database_.run("SELECT epochs, options, staging, interpretation, learned FROM scorings s "
                                  "JOIN recordings c ON c.id = "
                                  "s.recording LEFT JOIN runs r ON r.id = s.run WHERE s.id = ?",
                                  {id}, [&](SqlRow& row) {
                                      scoring.labels.resize(
                                          std::clamp<std::int64_t>(row.integer(), 0, maxSpan / epochLength));
                                      options = row.bytes();
                                      content.run = row.bytes();
                                      content.interpretation = row.text();
                                      for (const char number : row.bytes())
                                          content.learned.push_back(std::min(Stage(number), Stage::unscored));
                                  }));
    ASSIGN_OR_RETURN(scoring.options, parseStored<ScoringOptions>(database_, options));

    RETURN_IF_ERROR(
        database_.run("SELECT epoch, stage, origin FROM labels WHERE scoring = ?", {id}, [&](SqlRow& row) {
            const Epoch epoch{row.integer()};
            const Stage stage = std::min(Stage(row.integer()), Stage::unscored);
            if (scoring.labels.holds(epoch))
                scoring.labels[epoch] = {.stage = stage, .origin = Origin(row.integer())};
        }));

    std::map<EventId, QByteArray> details;
    RETURN_IF_ERROR(database_.run(
        "SELECT id, type, onset, duration, channel, text, state, details FROM events WHERE scoring = ?", {id},
        [&](SqlRow& row) {
            Event event{.id = row.integer()};
            event.type = EventType(row.integer());
            event.onset = Time(row.integer());
            event.duration = Time(row.integer());
            event.channel = row.text();
            event.text = row.text();
            event.state = EventState(row.integer());
            if (const QByteArray text = row.bytes(); !text.isEmpty())
                details[event.id] = text;
            scoring.events[event.id] = event;
        }));
    for (const auto& [eventId, text] : details) {
        ASSIGN_OR_RETURN(scoring.events[eventId].details, parseStored<EventDetails>(database_, text));
    }
    return {};
}

Result<ScoringContent> ScoringTable::load(const ScoringInfo& which) const {
    return database_.readConsistently<ScoringContent>([&]() -> Result<ScoringContent> {
        ScoringContent content;
        ASSIGN_OR_RETURN(content.info, infoNow(which));
        ASSIGN_OR_RETURN(content.log, logOf(which.id));
        RETURN_IF_ERROR(loadScoring(content));
        return content;
    });
}

Result<> ScoringTable::makeCurrent(const ScoringInfo& which) const {
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(infoNow(which));
        return store_.update(which.owner, "UPDATE recordings SET current_scoring = ?2 WHERE id = ?1",
                             which.id);
    });
}

Result<> ScoringTable::apply(ScoringId id, const Edit& edit) const {
    for (const auto& [epoch, change] : edit.labels)
        RETURN_IF_ERROR(database_.run(
            "INSERT INTO labels VALUES (?, ?, ?, ?) ON CONFLICT (scoring, epoch) DO UPDATE SET stage = ?3, "
            "origin = ?4",
            {id, epoch.index, std::int64_t(change.after.stage), std::int64_t(change.after.origin)}));
    for (const auto& [eventId, change] : edit.events) {
        if (!change.after) {
            RETURN_IF_ERROR(database_.run("DELETE FROM events WHERE scoring = ? AND id = ?", {id, eventId}));
            continue;
        }
        const Event& event = *change.after;
        const QString details = event.details == EventDetails() ? QString() : jsonText(event.details, -1);
        RETURN_IF_ERROR(database_.run(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (scoring, id) DO UPDATE SET "
            "type = ?3, onset = ?4, duration = ?5, channel = ?6, text = ?7, state = ?8, details = ?9",
            {id, eventId, std::int64_t(event.type), event.onset.count(), event.duration.count(),
             event.channel, event.text, std::int64_t(event.state), details}));
    }
    if (!edit.options)
        return {};
    const ScoringOptions& options = edit.options->after;
    return database_.run(
        "UPDATE scorings SET options = ?, study_type = ?, is_sample = ?, test_recordings = ? WHERE id = ?",
        {QString(jsonText(options, -1)), std::int64_t(options.studyType),
         std::int64_t{options.sample.has_value()},
         options.testRecordings ? QString(jsonText(*options.testRecordings, -1)) : QString(), id});
}

Result<> ScoringTable::addToLog(ScoringId id, Revision revision, const LogEntry& entry) const {
    const std::int64_t madeAt = storedMoment(entry.madeAt);
    RETURN_IF_ERROR(
        database_.run("UPDATE scorings SET revision = ?, changed_at = ?, changed_by = ? WHERE id = ?",
                      {revision, madeAt, entry.author, id}));
    return database_.run("INSERT INTO changes VALUES (?, ?, ?, ?, ?)",
                         {id, revision, entry.author, madeAt, QString(jsonText(entry.edit.toJson(), -1))});
}

Result<ScoringInfo> ScoringTable::addScoring(const CaseKey& key, const ScoringContent& content) const {
    return database_.changeAndGive<ScoringInfo>([&]() -> Result<ScoringInfo> {
        ASSIGN_OR_RETURN(ScoringInfo added, insertScoring(key, content, QDateTime::currentDateTimeUtc()));
        if (!added.isSample)
            RETURN_IF_ERROR(makeCurrent(added));
        return added;
    });
}

Result<ScoringInfo> ScoringTable::insertScoring(const CaseKey& key, const ScoringContent& content,
                                                const QDateTime& createdAt) const {
    return database_.changeAndGive<ScoringInfo>([&]() -> Result<ScoringInfo> {
        ASSIGN_OR_RETURN(const CaseId owner, store_.idOf(key));
        const ScoringInfo& from = content.info;
        ScoringInfo added{.owner = key, .createdAt = createdAt};
        ASSIGN_OR_RETURN(added.id,
                         database_.number("INSERT INTO scorings (recording, author, source, created_at, "
                                          "reason, interpretation, reviews, returned_by, return_note) VALUES "
                                          "(?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                                          {owner, from.author, from.source, storedMoment(added.createdAt),
                                           from.reason, content.interpretation, storedMoment(from.reviews),
                                           from.returnedBy, from.returnNote}));
        RETURN_IF_ERROR(apply(added.id, Edit::making(content.scoring)));
        for (Revision revision = 0; const LogEntry& entry : content.log)
            RETURN_IF_ERROR(addToLog(added.id, ++revision, entry));
        if (!content.run.isEmpty()) {
            RETURN_IF_ERROR(setRun(added, from.model, content.run));
            ASSIGN_OR_RETURN(added, infoNow(added));
            RETURN_IF_ERROR(setLearned(added, content.learned));
        }
        return infoNow(added);
    });
}

Result<> ScoringTable::commit(const ScoringInfo& base, const LogEntry& entry) const {
    if (base.isSigned())
        return changedElsewhere(base.id);
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(checkIsAt(base));
        RETURN_IF_ERROR(apply(base.id, entry.edit));
        return addToLog(base.id, base.revision + 1, entry);
    });
}

Result<> ScoringTable::setRun(const ScoringInfo& which, const QString& model, const QByteArray& run) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const ScoringInfo now, infoNow(which));
        if (now.isSigned())
            return {};
        ASSIGN_OR_RETURN(const CaseId owner, store_.idOf(which.owner));
        ASSIGN_OR_RETURN(
            std::int64_t runId,
            database_.number("SELECT id FROM runs WHERE recording = ? AND staging = ?", {owner, run}));
        if (runId == 0) {
            ASSIGN_OR_RETURN(
                runId, database_.number("INSERT INTO runs (recording, model, created_at, staging) VALUES (?, "
                                        "?, ?, ?) RETURNING id",
                                        {owner, model, storedMoment(QDateTime::currentDateTimeUtc()), run}));
        }
        return database_.run(
            "UPDATE scorings SET run = ?1, learned = NULL WHERE id = ?2 AND coalesce(run, 0) != ?1",
            {runId, which.id});
    });
}

Result<> ScoringTable::setLearned(const ScoringInfo& base, const Hypnogram& learned) const {
    return database_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(checkIsAt(base));
        ASSIGN_OR_RETURN(const ScoringInfo now, infoNow(base));
        if (now.isSigned() || now.model != base.model)
            return changedElsewhere(base.id);
        return database_.run("UPDATE scorings SET learned = ? WHERE id = ?",
                             {storedStages(learned), base.id});
    });
}

Result<> ScoringTable::setReason(const ScoringInfo& base, const QString& reason) const {
    RETURN_IF_ERROR(checkIsAt(base));
    return database_.run("UPDATE scorings SET reason = ?, reviews = 0 WHERE id = ?", {reason, base.id});
}

Result<> ScoringTable::dropRuns(const CaseKey& key) const {
    return store_.update(
        key, "UPDATE scorings SET run = ?2, learned = NULL WHERE recording = ?1 AND signed_by = ''", nullptr);
}

} // namespace nightscore
