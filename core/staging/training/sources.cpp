#include "core/staging/training/sources.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/bids.h"
#include "core/night/recording/folder.h"
#include "core/staging/stager/feature_table.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

Result<FolderContent> listFolderWithNotes(const QString& folder, const Progress& progress) {
    ASSIGN_OR_RETURN(FolderContent content, listFolder(folder));
    for (const FolderContent::Unread& unread : content.unread)
        progress.note(unread.message());
    return content;
}

/// By the file's name in lower case, without its folder and extension.
QString nameKey(const QString& path) {
    static const QRegularExpression extension(R"(\.(edf|bdf|rec|vhdr|csv)$)");
    return QString(path).replace('\\', '/').section('/', -1).toLower().remove(extension);
}

Result<QHash<QString, QString>> readSubjectTable(const QString& path) {
    const QStringList recordingKeys{"recording", "file", "filename", "night"};
    const QStringList subjectKeys{"subject", "subjectid", "patient"};
    ASSIGN_OR_RETURN(const QString text, readText(path, {}, latin1Encoding));
    ASSIGN_OR_RETURN(const auto table, findTable(text, [&](const Table& heading) {
                                           return heading.column(recordingKeys) &&
                                                  heading.column(subjectKeys);
                                       }).map_error(naming(path)));
    if (!table)
        return failIn(path, Tr::tr("it needs the columns recording and subject"));
    QHash<QString, QString> subjects;
    for (const TableRow& row : table->rows) {
        const QString key = nameKey(row.cell(table->column(recordingKeys)));
        const QString subject = row.cell(table->column(subjectKeys));
        if (subjectKey(subjects.value(key, subject)) != subjectKey(subject))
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

Result<QStringList> recordingsIn(const QString& folder, const Progress& progress) {
    ASSIGN_OR_RETURN(const FolderContent content, listFolderWithNotes(folder, progress));
    return content.recordings;
}

Result<Hypnogram> stagesByPeople(const ScoringDocument& document, const QString& path,
                                 const Progress& progress) {
    Hypnogram stages = document.stages;
    std::int64_t proposals = 0;
    for (const Epoch epoch : document.provenance.unreviewed)
        if (stages.holds(epoch) && std::exchange(stages[epoch], Stage::unscored) != Stage::unscored)
            ++proposals;
    if (proposals == 0)
        return stages;
    if (stagedEpochsOf(stages).empty())
        return failIn(path, Tr::tr("all its stages are a model's proposal that no person has reviewed"));
    progress.note(Tr::tr("%1: stages that are a model's unreviewed proposal, and count as unscored: %2.")
                      .arg(path, QString::number(proposals)));
    return stages;
}

Result<std::vector<NightSource>> findNights(const QString& folder, const SubjectRule& rule,
                                            const Progress& progress) {
    ASSIGN_OR_RETURN(const FolderContent content, listFolderWithNotes(folder, progress));
    std::vector<NightSource> nights;
    for (const QString& path : content.recordings) {
        const QStringList scorings = scoringsBeside(path);
        if (scorings.isEmpty())
            progress.note(Tr::tr("%1 has no scoring beside it, and is left out.").arg(path));
        else
            nights.push_back({path, scorings.front()});
    }
    for (const QString& path : content.tables)
        nights.push_back({path});
    RETURN_IF_ERROR(assignSubjects(nights, rule));
    return nights;
}

QString subjectByName(const QString& path) {
    static const QRegularExpression sleepEdf(R"(^(SC4|ST7)\d\d)", QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).completeBaseName();
    const auto match = sleepEdf.match(name);
    return match.hasMatch() ? match.captured().toUpper() : bidsSubjectOf(path).value_or(name);
}

} // namespace nightscore
