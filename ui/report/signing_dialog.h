#pragma once

#include "core/desk/workspace.h"

#include <QListWidget>

namespace nightscore {

/// Takes the user to where a concern is mended.
using ConcernGuide = std::function<void(const Remark&)>;

/// The open points of a report. Activating one follows it.
class ConcernList : public QListWidget {
public:
    explicit ConcernList(ConcernGuide follow);
    void show(std::vector<Remark> concerns);

private:
    std::vector<Remark> concerns_;
};

/// As the scorer, after the checks or, once the scorer has signed, as the physician.
void askToSign(QWidget* parent, Workspace& workspace, const ConcernGuide& follow);

/// The physician's two other ways with a preliminary report.
void askToReview(QWidget* parent, Workspace& workspace);
void askToReturn(QWidget* parent, Workspace& workspace);

} // namespace nightscore
