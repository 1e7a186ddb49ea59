#pragma once

#include "core/lab/cohort/measures.h"
#include "ui/cohort/cohort_sheet.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// Any column of a cohort's tables, by group or against a covariate.
class MeasurePage : public QWidget {
public:
    /// `tables` is not empty.
    MeasurePage(std::shared_ptr<const CohortOverview> cohort, std::vector<MeasureTable> tables,
                CohortSheet* sheet);

private:
    void takeTable();
    void plot();

    std::shared_ptr<const CohortOverview> cohort_;
    std::vector<MeasureTable> tables_;
    CohortSheet* sheet_;
    QComboBox* table_ = comboBox(Tr::tr("Table"), {}, [this] { takeTable(); });
    QComboBox* measure_ = comboBox(Tr::tr("Measure"), {}, [this] { plot(); });
    QComboBox* stage_ = comboBox(Tr::tr("Stage"), {}, [this] { plot(); });
    QComboBox* channel_ = comboBox(Tr::tr("Channel"), {}, [this] { plot(); });
    QComboBox* against_ = comboBox(Tr::tr("Against"), {Tr::tr("Group")}, [this] { plot(); });
    QLabel* method_ = plainLabel({}, true);
};

} // namespace nightscore
