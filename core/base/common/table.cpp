#include "core/base/common/table.h"

#include <QRegularExpression>

#include <algorithm>

namespace nightscore {
namespace {

constexpr std::size_t maxRows = 2'000'000;
constexpr qsizetype maxCells = 10'000'000;
constexpr qsizetype maxColumns = 1024;

/// Reads one row after another.
class RowScanner {
public:
    RowScanner(QStringView text, QChar separator) : text_(text), separator_(separator) {}

    bool atEnd() const { return position_ >= text_.size(); }

    /// Trailing empty cells are dropped, so an empty row has none.
    Result<TableRow> next() {
        TableRow row{line_, {}};
        qsizetype pendingEmpty = 0;
        do {
            const std::optional<QString> cell = nextCell();
            if (!cell)
                return row.refuse(Tr::tr("a quotation mark is never closed"));
            if (cell->isEmpty()) {
                ++pendingEmpty;
            } else if (row.cells.size() + pendingEmpty >= maxColumns) {
                return row.refuse(Tr::tr("it has more than the limit of %1 columns").arg(maxColumns));
            } else {
                row.cells.resize(row.cells.size() + std::exchange(pendingEmpty, 0));
                row.cells.append(*cell);
            }
        } while (!atEnd() && text_[position_++] == separator_);
        ++line_;
        return row;
    }

private:
    std::optional<QString> nextCell() {
        while (!atEnd() && text_[position_] == ' ')
            ++position_;
        QString quoted;
        while (!atEnd() && text_[position_] == '"') {
            const qsizetype close = text_.indexOf('"', position_ + 1);
            if (close < 0)
                return {};
            quoted += text_.sliced(position_ + 1, close - position_ - 1);
            position_ = close + 1;
            if (!atEnd() && text_[position_] == '"')
                quoted += '"';
        }
        line_ += quoted.count('\n');
        const qsizetype start = position_;
        while (!atEnd() && text_[position_] != separator_ && text_[position_] != '\n')
            ++position_;
        const QStringView plain = text_.sliced(start, position_ - start).trimmed();
        return quoted.isEmpty() ? plain.toString() : quoted.append(plain).trimmed();
    }

    QStringView text_;
    QChar separator_;
    qsizetype position_ = 0;
    std::int64_t line_ = 1;
};

Result<std::vector<TableRow>> remainingRows(RowScanner& scanner, const QStringList& heading) {
    std::vector<TableRow> rows;
    qsizetype cells = 0;
    while (!scanner.atEnd()) {
        ASSIGN_OR_RETURN(TableRow row, scanner.next());
        if (rows.size() == maxRows)
            return fail(Tr::tr("it has more than the limit of %1 rows").arg(maxRows));
        cells += row.cells.size();
        if (cells > maxCells)
            return fail(Tr::tr("it has more than the limit of %1 cells").arg(maxCells));
        if (!row.cells.isEmpty() && row.cells != heading)
            rows.push_back(std::move(row));
    }
    return rows;
}

/// Spaces also part the words of a title, so they part columns only where every row has as many.
bool isRectangular(const Table& table) {
    return !table.rows.empty() && std::ranges::all_of(table.rows, [&](const TableRow& row) {
        return row.cells.size() == table.columns.size();
    });
}

bool looksLikeFormula(QStringView text) {
    while (text.startsWith('\''))
        text = text.sliced(1);
    return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
}

Result<std::optional<Table>> tableUnder(const QString& text, char separator,
                                        const std::function<bool(const Table&)>& isHeading) {
    constexpr int maxPreambleRows = 1000;
    RowScanner scanner(text, separator);
    Table table{.separator = separator};
    for (int count = 0; count < maxPreambleRows && !scanner.atEnd(); ++count) {
        Result<TableRow> row = scanner.next();
        if (!row)
            break;
        table.columns.clear();
        std::ranges::transform(row->cells, std::back_inserter(table.columns), columnKey);
        if (table.columns.size() > 1 && isHeading(table)) {
            ASSIGN_OR_RETURN(table.rows, remainingRows(scanner, row->cells));
            return table;
        }
        table.preamble.push_back(std::move(*row));
    }
    return std::nullopt;
}

} // namespace

tl::unexpected<Error> TableRow::refuse(const QString& cause) const {
    return fail(Tr::tr("line %1: %2").arg(QString::number(line), cause));
}

std::optional<int> Table::column(const QStringList& keys) const {
    for (const QString& key : keys)
        if (const qsizetype index = columns.indexOf(key); index >= 0)
            return int(index);
    return {};
}

QString columnKey(const QString& heading) {
    constexpr qsizetype longest = 256;
    return heading.left(longest).normalized(QString::NormalizationForm_KD).toLower().removeIf([](QChar c) {
        return !c.isLetterOrNumber();
    });
}

Result<std::vector<TableRow>> splitRows(QStringView text, QChar separator) {
    RowScanner scanner(text, separator);
    return remainingRows(scanner, {});
}

QString tabsForAlignment(const QString& text) {
    static const QRegularExpression margin("^ +", QRegularExpression::MultilineOption);
    static const QRegularExpression between(" {2,}");
    return QString(text).remove(margin).replace(between, "\t");
}

Result<std::optional<Table>> findTable(const QString& text,
                                       const std::function<bool(const Table&)>& isHeading) {
    for (const char separator : {',', '\t', ';', '|'})
        if (auto table = tableUnder(text, separator, isHeading); !table || *table)
            return table;
    const auto isSpacedHeading = [&](const Table& table) {
        return isHeading({.columns = table.columns, .separator = ' '});
    };
    if (text.contains("  "))
        if (auto table = tableUnder(tabsForAlignment(text), '\t', isSpacedHeading);
            table && *table && isRectangular(**table))
            return table;
    auto table = tableUnder(text, ' ', isHeading);
    if (table && *table && !isRectangular(**table))
        return std::nullopt;
    return table;
}

TableWriter::TableWriter(const QStringList& headings, char separator) : separator_(separator) {
    addRow(headings);
}

void TableWriter::addRow(const QStringList& cells) {
    for (QString cell : cells) {
        if (std::ranges::any_of(cell,
                                [&](QChar c) { return c == separator_ || c == '"' || c == ';' || c < ' '; }))
            cell = '"' + cell.replace('"', "\"\"") + '"';
        bytes_ += cell.toUtf8();
        bytes_ += separator_;
    }
    bytes_.back() = '\n';
}

QString asTextCell(const QString& text) {
    return looksLikeFormula(text) ? '\'' + text : text;
}

QString fromTextCell(const QString& cell) {
    return cell.startsWith('\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

} // namespace nightscore
