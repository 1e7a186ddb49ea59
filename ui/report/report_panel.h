#pragma once

#include "ui/common/widgets.h"
#include "ui/report/signing_dialog.h"
#include "ui/report/text_fields.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTimer>

namespace nightscore {

/// What the scorer and the physician add to a report, and what is left to do before signing.
class ReportPanel : public QWidget {
public:
    ReportPanel(Workspace& workspace, const ConcernGuide& follow, TextFields* texts);

    void show(const Report& report);

private:
    struct Tick {
        QCheckBox* box;
        std::function<bool(const ScoringOptions&)> isSet;
    };
    QWidget* addTick(const QString& title, std::function<bool(const ScoringOptions&)> isSet,
                     std::function<void(ScoringOptions&, bool)> set);
    QWidget* addLookedFor(const QString& title, const std::set<EventType>& types);
    void addTicks(QBoxLayout* column);

    void hideEvent(QHideEvent* event) override;
    void takeTyping();

    Study& study_;
    ConcernList* concerns_;
    QLabel* concernsTitle_ = headingLabel({});
    std::vector<Tick> ticks_;
    TextFields* texts_;
    QWidget* eventChoices_ = new QWidget;
    /// A home test has none of these.
    std::vector<QWidget*> ticksOfSleep_;
    QComboBox* ageRules_ = nullptr;
    QComboBox* rule_ = nullptr;
    QLineEdit* positions_ = new QLineEdit;
    QPushButton* reviewed_ = nullptr;
    /// A pause in typing makes one edit.
    QTimer typing_;
};

} // namespace nightscore
