#pragma once

#include "ui/common/tool_button.h"
#include "ui/render/report_painter.h"
#include "ui/report/report_panel.h"

#include <QScrollArea>

namespace nightscore {

/// The report's pages as they will print, beside what the scorer adds to them.
class ReportView : public LazyWidget {
public:
    ReportView(Workspace& workspace, const ConcernGuide& follow);

private:
    void refresh() override;
    /// Lays the report out with what is being typed, and shows the part under that heading.
    void preview(const QString& heading);
    IssuedReport issued() const;
    /// False, with a notice, while a draft lacks what is being read from the recording.
    bool checkIsComplete();
    bool confirmIfOutdated();
    void save();
    void print();

    Workspace& workspace_;
    std::shared_ptr<const ReportPages> pages_;
    QWidget* sheets_;
    Report report_;
    QScrollArea* scroll_ = new QScrollArea;
    TextFields* texts_;
    ReportPanel* panel_;
    ToolButton* sign_;
    QWidget* physicians_ = new QWidget;
    ToolButton* review_ = nullptr;
    ToolButton* save_ = nullptr;
    QCheckBox* anonymous_ = new QCheckBox(Tr::tr("Leave out patient details and dates"));
};

} // namespace nightscore
