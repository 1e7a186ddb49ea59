#pragma once

#include "core/base/common/result.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

/// Delimited text as spreadsheets and sleep systems save it.
namespace nightscore {

struct TableRow {
    /// In the file, from 1.
    std::int64_t line = 0;
    /// Unquoted and trimmed.
    QStringList cells;

    /// Empty past the end, and for a column that the table lacks.
    QString cell(std::optional<int> column) const { return column ? cells.value(*column) : QString(); }
    tl::unexpected<Error> refuse(const QString& cause) const;
};

struct Table {
    /// Title lines and the like, above the heading.
    std::vector<TableRow> preamble;
    /// As `columnKey` gives them.
    QStringList columns;
    /// Without empty rows and repeats of the heading.
    std::vector<TableRow> rows;
    char separator = ',';

    /// The column with the earliest of these keys that the table has.
    std::optional<int> column(const QStringList& keys) const;
};

/// Lower case letters and digits only, so that `Onset (s)` and `onset_s` agree.
QString columnKey(const QString& heading);

/// Leaves out empty rows. A space as the separator stands for any run of spaces.
Result<std::vector<TableRow>> splitRows(QStringView text, QChar separator);

/// For columns that are aligned by two spaces or more, and whose cells hold single ones.
QString tabsForAlignment(const QString& text);

/// Finds the separator and the heading row that `isHeading` accepts. Empty if there is none.
Result<std::optional<Table>> findTable(const QString& text,
                                       const std::function<bool(const Table&)>& isHeading);

/// Builds CSV or TSV.
class TableWriter {
public:
    explicit TableWriter(const QStringList& headings, char separator = ',');

    void addRow(const QStringList& cells);
    const QByteArray& bytes() const { return bytes_; }

private:
    char separator_;
    QByteArray bytes_;
};

/// Keeps a spreadsheet from running a user's text as a formula, by a leading apostrophe.
QString asTextCell(const QString& text);
QString fromTextCell(const QString& cell);

} // namespace nightscore
