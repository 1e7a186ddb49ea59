#include "core/lab/commands/outbox.h"

#include "core/base/common/propagate.h"
#include "core/lab/packs/packed_case.h"

#include <QFileInfo>

namespace nightscore {
namespace {

QString outboxPathOf(const QString& server) {
    return localStemOf(server) + ".outbox";
}

/// As a pack describes a case, with what a pack leaves out.
QByteArray bytesOf(const SavePoint& start) {
    PackedCase packed{.owner = start.owner, .scorings = {{.content = start.content}}};
    packed.owner.path = "recording";
    return cborOf({{"case", packed.toJson()},
                   {"path", start.owner.path},
                   {"scoring", start.content.info.id},
                   {"window", start.window}});
}

Result<SavePoint> savePointFrom(const QByteArray& bytes) try {
    const Json json = fromCbor<Json>(bytes).value_or(Json());
    ASSIGN_OR_RETURN(const PackedCase packed, PackedCase::fromJson(json.at("case")));
    SavePoint start{.owner = packed.owner,
                    .content = packed.scorings.front().content,
                    .window = json.at("window").get<QString>(),
                    .isLeftOver = true};
    json.at("path").get_to(start.owner.path);
    ScoringInfo& info = start.content.info;
    json.at("scoring").get_to(info.id);
    info.owner = start.owner.key;
    info.revision = std::ssize(start.content.log);
    info.changedAt = start.content.log.empty() ? QDateTime() : start.content.log.back().madeAt;
    return start;
} catch (const Json::exception&) {
    return fail(Tr::tr("it does not describe a case"));
}

/// Words that somebody else has written meanwhile stay, above these.
Result<> deliverInterpretation(const CaseStore& server, SavePoint& point, const QString& text) {
    RETURN_IF_ERROR(ensureStored(server, point));
    ASSIGN_OR_RETURN(const ScoringContent now, server.scorings().load(point.content.info));
    const QString& theirs = now.interpretation;
    if (!now.info.physician.isEmpty() || (!text.isEmpty() && theirs.endsWith(text)))
        return {};
    const bool isOurs = theirs == point.content.interpretation || text.startsWith(theirs);
    return server.signatures().setInterpretation(now.info, isOurs ? text : theirs + "\n\n" + text);
}

} // namespace

QString Delivery::text() const {
    const QString count =
        Tr::tr("Edits that had waited on this computer, and are now on the server: %1.").arg(edits);
    return edits == 0 ? QString() : (QStringList{count} + remarks).join(' ');
}

Result<Outbox> Outbox::open(const QString& server) {
    ASSIGN_OR_RETURN(Database file, Database::open(outboxPathOf(server), Database::Access::create));
    RETURN_IF_ERROR(file.script(R"(
        PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
        CREATE TABLE IF NOT EXISTS sheets (
            id TEXT PRIMARY KEY, window_token TEXT NOT NULL, waiting INTEGER NOT NULL DEFAULT 0, interpretation TEXT);
        CREATE TABLE IF NOT EXISTS starts (sheet TEXT PRIMARY KEY REFERENCES sheets ON DELETE CASCADE, state BLOB NOT NULL);
        CREATE TABLE IF NOT EXISTS edits (sheet TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
            author TEXT NOT NULL, made_at INTEGER NOT NULL, edit BLOB NOT NULL))"));
    return Outbox(std::move(file));
}

Result<> Outbox::addSheet(const QString& sheet, const SavePoint& start) const {
    return file_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(
            file_.run("INSERT INTO sheets (id, window_token) VALUES (?, ?)", {sheet, start.window}));
        return file_.run("INSERT INTO starts VALUES (?, ?)", {sheet, bytesOf(start)});
    });
}

Result<> Outbox::addEdit(const QString& sheet, const LogEntry& entry) const {
    return file_.transaction([&]() -> Result<> {
        RETURN_IF_ERROR(file_.run("UPDATE sheets SET waiting = waiting + 1 WHERE id = ?", {sheet}));
        return file_.run(
            "INSERT INTO edits VALUES (?, ?, ?, ?)",
            {sheet, entry.author, storedMoment(entry.madeAt), jsonText(entry.edit.toJson(), -1)});
    });
}

Result<> Outbox::setInterpretation(const QString& sheet, const QString& text) const {
    return file_.run("UPDATE sheets SET waiting = waiting + 1, interpretation = ? WHERE id = ?",
                     {text, sheet});
}

Result<> Outbox::noteDelivery(const QString& sheet) const {
    return file_.run("UPDATE sheets SET waiting = waiting - 1 WHERE id = ?", {sheet});
}

Result<> Outbox::removeIfDelivered(const QString& sheet) const {
    return file_.run("DELETE FROM sheets WHERE id = ? AND waiting <= 0", {sheet});
}

Result<> Outbox::deliver(const CaseStore& server, const QString& sheet, QStringList& remarks) const {
    std::optional<QByteArray> state;
    std::optional<QString> interpretation;
    RETURN_IF_ERROR(
        file_.run("SELECT state, interpretation FROM sheets JOIN starts ON sheet = id WHERE id = ?", {sheet},
                  [&](SqlRow& row) {
                      state = row.bytes();
                      if (!row.isNull())
                          interpretation = row.text();
                  }));
    // Another program has been quicker.
    if (!state)
        return {};
    ASSIGN_OR_RETURN(SavePoint point, savePointFrom(*state).map_error(naming(file_.path())));
    std::vector<std::pair<LogEntry, QByteArray>> edits;
    RETURN_IF_ERROR(file_.run("SELECT author, made_at, edit FROM edits WHERE sheet = ? ORDER BY rowid",
                              {sheet}, [&](SqlRow& row) {
                                  const LogEntry entry{.author = row.text(), .madeAt = row.moment()};
                                  edits.emplace_back(entry, row.bytes());
                              }));
    for (auto& [entry, text] : edits) {
        ASSIGN_OR_RETURN(entry.edit,
                         readJson(text, [](const Json& json) { return Result<Edit>(Edit::fromJson(json)); }));
        // A scoring that has to be stored apart is theirs.
        point.content.info.author = entry.author;
        ASSIGN_OR_RETURN(const Saved saved, saveEdit(server, point, entry));
        if (saved == Saved::asNewCase)
            remarks += Tr::tr("Their case had been erased, and is back as case %1.").arg(point.owner.id);
        else if (saved == Saved::asNewScoring && point.owner.current.id != point.content.info.id)
            remarks +=
                Tr::tr("Case %1 had been changed meanwhile, so they are in a second opinion, scoring #%2.")
                    .arg(point.owner.id)
                    .arg(point.content.info.id);
    }
    return interpretation ? deliverInterpretation(server, point, *interpretation) : Result<>();
}

Result<Delivery> Outbox::deliverLeftovers(const CaseStore& server) {
    const QString& address = server.database().path();
    if (!server.database().isServer() || !QFileInfo::exists(outboxPathOf(address)))
        return {};
    ASSIGN_OR_RETURN(const Outbox outbox, open(address));
    std::vector<std::pair<QString, std::int64_t>> left;
    RETURN_IF_ERROR(
        outbox.file_.run("SELECT window_token, id, waiting FROM sheets ORDER BY rowid", {}, [&](SqlRow& row) {
            if (WindowPresence::isAlive(address, row.text()))
                return;
            const QString sheet = row.text();
            left.emplace_back(sheet, std::max<std::int64_t>(0, row.integer()));
        }));
    Delivery delivery;
    for (const auto& [sheet, waiting] : left) {
        if (waiting > 0)
            RETURN_IF_ERROR(outbox.deliver(server, sheet, delivery.remarks));
        RETURN_IF_ERROR(outbox.file_.run("DELETE FROM sheets WHERE id = ?", {sheet}));
        delivery.edits += waiting;
    }
    return delivery;
}

} // namespace nightscore
