#include "core/lab/cohort/members.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/lab/cohort/shards.h"
#include "core/night/exchange/exchange.h"
#include "core/night/joining/split_nights.h"
#include "core/night/recording/bids.h"
#include "core/night/recording/edf_writer.h"
#include "core/night/recording/folder.h"
#include "core/staging/stager/feature_table.h"
#include "core/staging/training/sources.h"

namespace nightscore {
namespace {

/// With one column, a table needs no separator.
Result<Table> readTableWith(const QString& path, const QStringList& keys, const QString& encoding = {}) {
    ASSIGN_OR_RETURN(const QString text, readText(path, encoding));
    ASSIGN_OR_RETURN(auto table, findTable(text, [&](const Table& heading) {
                                     return heading.column(keys).has_value();
                                 }).map_error(naming(path)));
    if (table)
        return std::move(*table);
    ASSIGN_OR_RETURN(const auto lines, splitRows(text, '\t').map_error(naming(path)));
    const auto heading = std::ranges::find_if(
        lines, [&](const TableRow& line) { return keys.contains(columnKey(line.cell(0))); });
    if (heading == lines.end())
        return failIn(path, Tr::tr("it needs the column %1").arg(keys.front()));
    return Table{.columns = {keys.front()}, .rows = {heading + 1, lines.end()}};
}

std::optional<int> groupColumnOf(const Table& table) {
    return table.column({"group", "condition", "cohort"});
}

QString groupIn(const Table& table, const TableRow& row) {
    const QString group = row.cell(groupColumnOf(table));
    return group == "n/a" ? QString() : group;
}

Result<std::map<QString, QString>> bidsGroupsIn(const QString& folder) {
    const QString path = QDir(folder).filePath("participants.tsv");
    std::map<QString, QString> groups;
    if (!QFileInfo::exists(path))
        return groups;
    ASSIGN_OR_RETURN(const Table table, readTableWith(path, {"participantid"}));
    for (const TableRow& row : table.rows)
        groups[subjectKey(row.cell(table.column({"participantid"})))] = groupIn(table, row);
    return groups;
}

CohortMember memberAt(const QString& folder, const QString& path) {
    return {.recording = relativePathIn(folder, path),
            .path = QDir::cleanPath(QFileInfo(path).absoluteFilePath()),
            .subject = subjectByName(path)};
}

/// The first piece stands for the night. Pieces that were scored one by one stay apart.
void joinPieces(CohortMembers& members, const QStringList& recordings, const Progress& progress) {
    std::map<QString, CohortMember*> byPath;
    for (CohortMember& member : members)
        byPath[member.path] = &member;
    std::set<QString> joined;
    for (const SplitNight& night : splitNightsAmong(recordings)) {
        QStringList scorings;
        for (const QString& file : night.files)
            scorings += scoringsBeside(file).mid(0, 1);
        scorings.removeDuplicates();
        const auto memberOf = [&](const QString& file) -> CohortMember& {
            return *byPath.at(QDir::cleanPath(file));
        };
        if (!night.isCertain || scorings.size() > 1) {
            for (const QString& file : night.files)
                memberOf(file).warning = night.advice();
            continue;
        }
        for (const QString& file : night.files.sliced(night.joinedAs.isEmpty() ? 1 : 0))
            joined.insert(memberOf(file).path);
        if (!night.joinedAs.isEmpty()) {
            progress.note(Tr::tr("%1 holds a night whose pieces lie beside it, so those are left out.")
                              .arg(night.joinedAs));
            continue;
        }
        CohortMember& first = memberOf(night.files.front());
        first.pieces = night.files;
        first.nightName = night.name;
        first.subject = subjectByName(QFileInfo(first.path).dir().filePath(night.name + ".edf"));
    }
    std::erase_if(members, [&](const CohortMember& member) { return joined.contains(member.path); });
}

/// A subject that is only a file's name is another in each folder, as in p1/night.edf and p2/night.edf.
void tellNamesakesApart(CohortMembers& members) {
    const auto folderOf = [](const CohortMember& member) { return QFileInfo(member.recording).path(); };
    const auto isOnlyAName = [](const CohortMember& member) {
        const bool isOwnName =
            member.subject == member.nightName || member.subject == QFileInfo(member.path).completeBaseName();
        return isOwnName && !bidsSubjectOf(member.path);
    };
    std::map<QString, std::set<QString>> folders;
    for (const CohortMember& member : members)
        if (isOnlyAName(member))
            folders[subjectKey(member.subject)].insert(folderOf(member));
    for (CohortMember& member : members)
        if (isOnlyAName(member) && folders[subjectKey(member.subject)].size() > 1)
            member.subject = QDir::cleanPath(folderOf(member) + '/' + member.subject);
}

Result<CohortMembers> membersInFolder(const QString& folder, const Progress& progress) {
    ASSIGN_OR_RETURN(const FolderContent content, listFolder(folder));
    ASSIGN_OR_RETURN(auto groups, bidsGroupsIn(folder));
    CohortMembers members;
    for (const QString& path : content.recordings) {
        CohortMember& member = members.emplace_back(memberAt(folder, path));
        member.group = groups[subjectKey(member.subject)];
    }
    joinPieces(members, content.recordings, progress);
    tellNamesakesApart(members);
    for (const FolderContent::Unread& unread : content.unread) {
        if (unread.isFailure)
            members.emplace_back(memberAt(folder, unread.path)).problem = unread.message();
        else
            progress.note(unread.message());
    }
    return members;
}

Result<CohortMembers> membersInTable(const QString& path, const QString& encoding, const Progress& progress) {
    const QStringList recordingKeys{"recording", "file", "filename", "path", "edf"};
    ASSIGN_OR_RETURN(const Table table, readTableWith(path, recordingKeys, encoding));
    if (!groupColumnOf(table))
        progress.note(Tr::tr("%1 has no column group, so its nights are in none.").arg(path));
    const QDir folder = QFileInfo(path).absoluteDir();
    CohortMembers members;
    std::set<QString> listed;
    const auto subjectColumn = table.column({"subject", "subjectid", "participantid", "patient"});
    for (const TableRow& row : table.rows) {
        const auto fileIn = [&](const QStringList& keys) {
            const QString name = fromTextCell(row.cell(table.column(keys))).replace('\\', '/');
            return name.isEmpty() ? name : QDir::cleanPath(folder.absoluteFilePath(name));
        };
        const QString file = fileIn(recordingKeys);
        if (file.isEmpty() || !listed.insert(file).second)
            return failIn(
                path,
                row.refuse(Tr::tr("it names no recording, or one that is listed already")).value().message);
        CohortMember& member = members.emplace_back(memberAt(folder.path(), file));
        // As it was typed, so that the results can be joined to the table.
        member.recording = fromTextCell(row.cell(table.column(recordingKeys)));
        if (const QString subject = row.cell(subjectColumn); !subject.isEmpty())
            member.subject = fromTextCell(subject);
        member.group = fromTextCell(groupIn(table, row));
        member.scoring = fileIn({"scoring", "hypnogram"});
        member.events = fileIn({"events"});
    }
    if (!subjectColumn)
        tellNamesakesApart(members);
    return members;
}

/// Else "Control" and "control" would be two groups. The first spelling stands.
void unifySpellings(CohortMembers& members, QString CohortMember::* field) {
    std::map<QString, QString> spellings;
    for (CohortMember& member : members)
        member.*field = spellings.try_emplace(subjectKey(member.*field), member.*field).first->second;
}

} // namespace

Result<CohortMembers> membersAt(const QString& source, const QString& encoding, const Progress& progress) {
    const QFileInfo file(source);
    if (file.isFile() && !checkIsNoRecording(source))
        return CohortMembers{memberAt(file.absolutePath(), source)};
    ASSIGN_OR_RETURN(CohortMembers members, file.isDir() ? membersInFolder(file.absoluteFilePath(), progress)
                                                         : membersInTable(source, encoding, progress));
    if (members.empty())
        return failIn(source, Tr::tr("it holds no EDF, BDF or BrainVision recording"));
    unifySpellings(members, &CohortMember::subject);
    unifySpellings(members, &CohortMember::group);
    return members;
}

CohortMembers membersOf(const QString& databasePath, const std::vector<Case>& cases) {
    std::map<CaseId, CohortMember> byNumber;
    for (const Case& one : cases)
        byNumber[one.id] = {.recording = QString("case %1").arg(one.id),
                            .path = one.path,
                            .subject = QString("patient %1").arg(one.patientNumber),
                            .group = infoOf(one.result.studyType).key,
                            .database = QFileInfo(databasePath).absoluteFilePath(),
                            .caseKey = one.key.uid};
    CohortMembers members;
    for (auto& [number, member] : byNumber)
        members.push_back(std::move(member));
    return members;
}

} // namespace nightscore
