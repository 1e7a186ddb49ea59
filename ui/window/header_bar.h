#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

#include <QTabBar>

namespace nightscore {

enum class View : std::uint8_t { cases, score, inspect, report, cohort };

/// Above every view: the views' tabs, the choice of head, and whose night is open.
class HeaderBar : public QWidget {
public:
    explicit HeaderBar(Workspace& workspace);

    QTabBar& tabs() const { return *tabs_; }

private:
    void showPreferences();
    void showStudy();
    void takeHead();
    void takeType();
    void chooseDevice();
    void restage();

    Workspace& workspace_;
    QTabBar* tabs_ = new QTabBar;
    QComboBox* head_ = comboBox(Tr::tr("Head"), {}, [this] { takeHead(); });
    QComboBox* type_ = comboBox(Tr::tr("Type of study"), {}, [this] { takeType(); });
    QWidget* staging_ = new QWidget;
    QPushButton* leads_ = nullptr;
    QPushButton* stage_ = button(Tr::tr("Stage"), [this] { restage(); });
    ElidedLabel* patient_ = new ElidedLabel;
    ElidedLabel* scoring_ = new ElidedLabel;
    QWidget* studyLine_ = new QWidget;
};

} // namespace nightscore
