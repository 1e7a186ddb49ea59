#pragma once

#include "core/lab/cohort/settings.h"

#include <QWidget>

namespace nightscore {

struct CohortRequest {
    /// A folder, a table or a provenance. Empty for cases of the database.
    QString source;
    QString outputFolder;
    CohortSettings settings{.withAudit = true};
};

/// Starts from `request`, and changes it unless the user cancels. With `cases` over 0, those are the source.
bool askForCohort(QWidget* parent, CohortRequest& request, std::size_t cases);

} // namespace nightscore
