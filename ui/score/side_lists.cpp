#include "ui/score/side_lists.h"

#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace nightscore {

namespace {

class SideList : public LazyWidget {
protected:
    SideList(const QString& name, const QStringList& headings, Study& study) : study_(study) {
        model_ = new RowsModel(headings, [this](int row, int column) { return cell(row, column); }, this);
        setAccessibleName(name);
        table_ = tableView(name, model_);
        table_->setFocusPolicy(Qt::TabFocus);
        table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        column_ = boxOf(QBoxLayout::TopToBottom, {table_});
        column_->setSpacing(2);
        setLayout(column_);
        connect(&study, &Study::scoringChanged, this, &LazyWidget::invalidate);
    }

    virtual QString cell(int row, int column) const = 0;
    /// Takes a copy of what is listed, and returns how many rows it has.
    virtual std::size_t load() = 0;

    void refresh() override {
        const int scrolled = table_->verticalScrollBar()->value();
        model_->reset([this] { return load(); });
        table_->resizeColumnToContents(0);
        table_->verticalScrollBar()->setValue(scrolled);
    }

    Study& study() const { return study_; }
    QTableView& table() const { return *table_; }
    QBoxLayout& column() const { return *column_; }

private:
    Study& study_;
    RowsModel* model_;
    QTableView* table_;
    QBoxLayout* column_;
};

class HistoryList final : public SideList {
public:
    explicit HistoryList(Workspace& workspace)
        : SideList(Tr::tr("History"), {Tr::tr("Change")}, *workspace.study()) {
        table().horizontalHeader()->hide();
        column().addWidget(details_);
        details_->setMargin(4);
        column().addWidget(button(Tr::tr("Restore as new scoring"), [this] { restore(); }));
        connect(&table(), &QTableView::clicked, this, [this](const QModelIndex& index) {
            if (const LogEntry* entry = entryAt(index.row())) {
                details_->setText(entry->author + ", " +
                                  entry->madeAt.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"));
                study().moveTo(entry->edit.place().value_or(study().cursor()));
            }
        });
    }

private:
    /// The newest comes first, and the last row is the state before any change.
    Revision revisionAt(int row) const { return std::ssize(study().history()) - row; }
    const LogEntry* entryAt(int row) const {
        return revisionAt(row) > 0 ? &study().history()[revisionAt(row) - 1] : nullptr;
    }

    std::size_t load() override {
        details_->setText(Tr::tr("Select a change to see who made it."));
        return study().history().size() + 1;
    }

    QString cell(int row, int /*column*/) const override {
        const LogEntry* entry = entryAt(row);
        return entry != nullptr ? entry->edit.description() + '\n' + "(" + entry->author +
                                      entry->madeAt.toLocalTime().toString(", yyyy-MM-dd HH:mm)")
                                : Tr::tr("Before any change");
    }

    void restore() {
        if (table().currentIndex().isValid())
            study().versions().restoreRevision(revisionAt(table().currentIndex().row()));
    }

    QLabel* details_ = plainLabel({}, true);
};

class FigureList final : public SideList {
public:
    explicit FigureList(Workspace& workspace)
        : SideList(Tr::tr("Results"), {QString(), QString()}, *workspace.study()),
          analysis_(*workspace.analysis()) {
        table().horizontalHeader()->hide();
        connect(&analysis_, &Analysis::changed, this, &LazyWidget::invalidate);
    }

private:
    std::size_t load() override {
        rows_.clear();
        const Report report = analysis_.report().report;
        for (const FigureGroup& group : report.groups)
            if (group.key != "findings" && !group.figures.empty()) {
                rows_.push_back({.title = group.title.toUpper()});
                for (const Figure& figure : group.figures)
                    rows_.push_back({.value = figure.text().section(": ", -1), .title = figure.title});
            }
        return rows_.size();
    }

    QString cell(int row, int column) const override {
        return column == 0 ? rows_[row].value : rows_[row].title;
    }

    /// A group's heading has no value.
    struct Row {
        QString value;
        QString title;
    };

    const Analysis& analysis_;
    std::vector<Row> rows_;
};

} // namespace

QWidget* historyList(Workspace& workspace) {
    return new HistoryList(workspace);
}

QWidget* figureList(Workspace& workspace) {
    return new FigureList(workspace);
}

} // namespace nightscore
