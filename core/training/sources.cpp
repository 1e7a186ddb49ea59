#include "core/training/sources.h"

#include "core/base/files.h"
#include "core/base/table.h"
#include "core/exchange/exchange.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace nightscore {
namespace {

Result<QStringList> filesIn(const QString& folder, const QStringList& patterns) {
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isReadable())
        return failIn(folder, Tr::tr("it is not a folder that can be read"));
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files | QDir::System, QDirIterator::Subdirectories);
         files.hasNext();)
        paths += files.next();
    paths.sort();
    return paths;
}

/// By the file's name in lower case, without its folder and extension.
QString nameKey(const QString& path) {
    static const QRegularExpression extension(R"(\.(edf|bdf|rec|csv)$)");
    return QString(path).replace('\\', '/').section('/', -1).toLower().remove(extension);
}

Result<QHash<QString, QString>> readSubjectTable(const QString& path) {
    const QStringList recordingKeys{"recording", "file", "filename", "night"};
    const QStringList subjectKeys{"subject", "subjectid", "patient"};
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    ASSIGN_OR_RETURN(const auto table, findTable(decodeText(bytes), [&](const Table& heading) {
                                           return heading.column(recordingKeys) &&
                                                  heading.column(subjectKeys);
                                       }).map_error(naming(path)));
    if (!table)
        return failIn(path, Tr::tr("it needs the columns recording and subject"));
    QHash<QString, QString> subjects;
    for (const TableRow& row : table->rows) {
        const QString key = nameKey(row.cell(table->column(recordingKeys)));
        const QString subject = row.cell(table->column(subjectKeys));
        if (subjects.value(key, subject) != subject)
            return failIn(path,
                          row.refuse(Tr::tr("this recording already has another subject")).value().message);
        subjects[key] = subject;
    }
    return subjects;
}

Result<> assignSubjects(std::vector<NightSource>& nights, const SubjectRule& rule) {
    const QRegularExpression pattern(rule.pattern);
    if (!pattern.isValid())
        return fail(Tr::tr("The subject pattern is not valid: %1").arg(pattern.errorString()),
                    Error::Kind::usage);
    QHash<QString, QString> table;
    if (!rule.tablePath.isEmpty()) {
        ASSIGN_OR_RETURN(table, readSubjectTable(rule.tablePath));
    }
    for (NightSource& night : nights) {
        night.subject = rule.tablePath.isEmpty() ? pattern.match(QFileInfo(night.path).fileName())
                                                       .captured(std::min(1, pattern.captureCount()))
                                                 : table.value(nameKey(night.path));
        if (night.subject.isEmpty() && !night.isTable() && !(rule.tablePath + rule.pattern).isEmpty())
            return failIn(night.path, Tr::tr("the subject table or pattern gives it no subject"));
    }
    return {};
}

} // namespace

Result<QStringList> recordingsIn(const QString& folder) {
    ASSIGN_OR_RETURN(QStringList paths, filesIn(folder, {"*.edf", "*.bdf", "*.rec"}));
    paths.removeIf([](const QString& path) { return path.endsWith("-Hypnogram.edf", Qt::CaseInsensitive); });
    return paths;
}

Result<std::vector<NightSource>> findNights(const QString& folder, const SubjectRule& rule,
                                            const Progress& progress) {
    ASSIGN_OR_RETURN(const QStringList recordings, recordingsIn(folder));
    std::vector<NightSource> nights;
    for (const QString& path : recordings) {
        const QStringList scorings = scoringsBeside(path);
        if (scorings.isEmpty())
            progress.note(Tr::tr("%1 has no scoring beside it, and is left out.").arg(path));
        else
            nights.push_back({path, scorings.front()});
    }
    ASSIGN_OR_RETURN(const QStringList tables, filesIn(folder, {"*.csv"}));
    for (const QString& path : tables)
        nights.push_back({path});
    RETURN_IF_ERROR(assignSubjects(nights, rule));
    return nights;
}

QString subjectByName(const QString& path) {
    static const QRegularExpression sleepEdf(R"(^(SC4|ST7)\d\d)", QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).completeBaseName();
    const auto match = sleepEdf.match(name);
    return match.hasMatch() ? match.captured().toUpper() : name;
}

} // namespace nightscore
