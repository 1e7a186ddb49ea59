#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// The worklist: the cases that pass a filter, in the order of one column.
class CaseList : public RowsModel {
public:
    enum Column : std::uint8_t {
        patient,
        id,
        date,
        type,
        status,
        holder,
        due,
        days,
        result,
        recording,
        notes,
        number,
        done
    };
    /// A cell's `WorkStatus`, or its share done.
    static constexpr int valueRole = Qt::UserRole;

    CaseList(Workspace& workspace, QObject* parent);

    void setItems(std::vector<WorkItem> items);
    void setFilter(WorkFilter filter);
    void sort(int column, Qt::SortOrder order) override;
    QVariant data(const QModelIndex& index, int role) const override;

    const Case& at(int row) const { return items_[shown_[row]].owner; }
    /// -1 where it is not shown.
    int rowOf(CaseId wanted) const;
    void setNotes(CaseId wanted, const QString& text);
    std::int64_t countOf(const WorkFilter& filter) const {
        return std::ranges::count_if(items_, [&](const WorkItem& item) { return filter.passes(item); });
    }
    /// Everyone who has a case.
    QStringList holders() const;
    /// How many are shown and overdue, and their turnaround.
    QString summary() const;

private:
    std::size_t arrange();
    QString cellOf(const WorkItem& item, int column) const;
    QString sortKeyOf(const WorkItem& item) const;
    /// A main index takes a report, so it is read only once it is looked at.
    CaseDesk::Headline headlineOf(const WorkItem& item) const;
    void readHeadlines();

    Workspace& workspace_;
    std::vector<WorkItem> items_;
    std::vector<std::size_t> shown_;
    WorkFilter filter_;
    int column_ = date;
    Qt::SortOrder order_ = Qt::DescendingOrder;
    /// The last that were read, which are shown until they have been read again.
    std::map<CaseId, CaseDesk::Headline> headlines_;
    mutable std::set<CaseId> askedFor_;
    mutable std::vector<Case> unread_;
    mutable QTimer readingSoon_;
    Job reading_;
};

} // namespace nightscore
