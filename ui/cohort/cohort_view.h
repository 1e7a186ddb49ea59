#pragma once

#include "core/desk/workspace.h"
#include "core/lab/cohort/measures.h"
#include "ui/cohort/cohort_dialog.h"
#include "ui/common/widgets.h"

#include <QPointer>
#include <QTabWidget>

namespace nightscore {

class CohortSheet;

/// Analyses many nights, and shows the results of that or of any earlier run.
class CohortView : public QWidget {
public:
    explicit CohortView(Workspace& workspace);

    /// Asks for the rest. With no cases, also for the nights.
    void analyse(const std::vector<Case>& cases = {});
    void showResultsIn(const QString& folder);

private:
    struct Results {
        CohortOverview cohort;
        Result<std::vector<MeasureTable>> tables;
    };

    void take(Results results, const QString& folder);
    CohortSheet* addSheet(const QString& name);
    void exportShown();
    QWidget* makeNightList();
    void openNight(std::size_t night, Epoch epoch);
    /// A case that nobody has worked on gets the scoring that was analysed.
    void bringScoring(Study& study, const CohortMember& member);
    void savePdf();

    Workspace& workspace_;
    CohortRequest request_;
    QString folder_;
    /// The tabs refer to it.
    std::shared_ptr<const CohortOverview> cohort_;
    ElidedLabel* summary_ = new ElidedLabel;
    QPushButton* pdf_ = button(Tr::tr("Save as PDF…"), [this] { savePdf(); });
    QPushButton* figure_ = button(Tr::tr("Figure…"), [this] { exportShown(); });
    /// By their tabs.
    std::map<int, const CohortSheet*> sheets_;
    QLabel* invitation_;
    QTabWidget* tabs_ = new QTabWidget;
    QPointer<Job> analysis_;
    Job reading_;
    Job importing_;
};

} // namespace nightscore
