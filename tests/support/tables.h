#pragma once

#include "core/base/common/table.h"
#include "tests/support/support.h"

/// Reads back the tables that the command line wrote.
namespace nightscore::test::csv {

using Cells = QMap<QString, QString>;

inline std::vector<Cells> rowsIn(const QByteArray& csv) {
    const auto lines = splitRows(QString(csv), ',').value();
    std::vector<Cells> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        Cells& cells = rows.emplace_back();
        for (int column = 0; column < lines[0].cells.size(); ++column)
            cells[lines[0].cells[column]] = lines[line].cell(column);
    }
    return rows;
}

inline std::vector<Cells> table(const QString& folder, const QString& name) {
    return rowsIn(contentOf(folder + '/' + name + ".csv"));
}

inline double number(const Cells& row, const char* column) {
    return row[column].isEmpty() ? NAN : row[column].toDouble();
}

} // namespace nightscore::test::csv
