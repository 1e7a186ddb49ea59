#pragma once

#include "core/base/common/table.h"
#include "core/lab/cohort/members.h"

/// The further columns of a table of nights, such as age and sex.
namespace nightscore {

/// Reads the cells of a table that have no other use.
class CovariateColumns {
public:
    /// `table` is from that file, which is read again for its headings as they were typed. Of two columns
    /// with one heading, the second is numbered.
    static Result<CovariateColumns> of(const QString& path, const QString& encoding, const Table& table,
                                       const std::set<std::optional<int>>& taken);
    Covariates in(const TableRow& row) const;

private:
    std::map<int, QString> headings_;
};

/// In the order of the table.
QStringList covariateNamesOf(const CohortMembers& members);

/// From the column `flip`, with semicolons between them.
QStringList flippedLeadsOf(const CohortMember& member);

} // namespace nightscore
