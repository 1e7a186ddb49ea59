#pragma once

#include "ui/render/report_painter.h"
#include "ui/report/report_panel.h"

namespace nightscore {

/// The report's pages as they will print, beside what the scorer adds to them.
class ReportView : public LazyWidget {
public:
    ReportView(Workspace& workspace, const ConcernGuide& follow);

private:
    void refresh() override;
    IssuedReport issued() const;
    /// False, with a notice, while a draft lacks what is being read from the recording.
    bool checkIsComplete();
    bool confirmIfOutdated();
    void save();
    void print();

    Workspace& workspace_;
    std::shared_ptr<const ReportPages> pages_;
    QWidget* sheets_;
    ReportPanel* panel_;
    QPushButton* sign_;
    QWidget* physicians_ = new QWidget;
    QPushButton* review_ = nullptr;
    QCheckBox* anonymous_ = new QCheckBox(Tr::tr("Leave out patient details and dates"));
};

} // namespace nightscore
