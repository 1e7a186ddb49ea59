#include "core/night/exchange/vocabulary.h"

#include "core/base/common/files.h"
#include "core/base/common/text.h"

namespace nightscore {

Result<std::vector<TableRow>> shippedTable(const QString& name) {
    const QString path = sharedDataPath(name);
    ASSIGN_OR_RETURN(const QString text, readText(path));
    return splitRows(text.section('\n', 1), '\t').map_error(naming(path));
}

Vocabulary::Vocabulary(const QString& name) {
    const auto rows = shippedTable(name);
    if (!rows) {
        status_ = tl::make_unexpected(rows.error());
        return;
    }
    QStringList groups;
    for (const TableRow& row : *rows) {
        groups += QString("(?<line%1>%2)").arg(QString::number(row.line), row.cell(2));
        meanings_ += row.cell(0);
    }
    patterns_ = QRegularExpression(QRegularExpression::anchoredPattern(groups.join('|')),
                                   QRegularExpression::DontCaptureOption);
    if (!patterns_.isValid())
        status_ = failIn(sharedDataPath(name), patterns_.errorString());
}

QString Vocabulary::meaningOf(const QString& label) const {
    const QString key = columnKey(label) + (QStringView(label).trimmed().endsWith('?') ? "?" : "");
    return meanings_.value(patterns_.match(key).lastCapturedIndex() - 1);
}

} // namespace nightscore
