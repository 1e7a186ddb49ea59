#pragma once

#include "core/study/case_desk.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// The cases that match a search, in the order of one column.
class CaseList : public RowsModel {
public:
    explicit CaseList(QObject* parent);

    void setCases(std::vector<Case> cases);
    void search(const QString& text);
    void sort(int column, Qt::SortOrder order) override;
    const Case& at(int row) const { return cases_[shown_[row]]; }
    /// -1 where it is not shown.
    int rowOf(CaseId id) const;
    void setNotes(CaseId id, const QString& notes);

private:
    std::size_t arrange();

    std::vector<Case> cases_;
    std::vector<std::size_t> shown_;
    QStringList words_;
    int column_ = 2;
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

} // namespace nightscore
