#pragma once

#include "core/desk/study.h"
#include "core/night/exchange/label_reader.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

namespace nightscore {

/// A row for each label, with its count and a choice of what it means.
class LabelChoices : public QScrollArea {
public:
    explicit LabelChoices(std::vector<LabelMeaning> meanings, std::function<void()> onChosen = {});

    /// A label that has a row already keeps it, with its answer.
    void add(const std::vector<UnknownLabel>& labels, const LabelMapping& answers);
    void ignoreUndecided();
    /// Empty for a label that is undecided.
    std::map<QString, std::optional<LabelMeaning>> answers() const;

private:
    std::vector<LabelMeaning> meanings_;
    std::function<void()> onChosen_;
    std::map<QString, QComboBox*> choices_;
    QFormLayout* rows_ = new QFormLayout;
};

/// Lists the open scoring's unknown labels, for each to be given a type or ignored.
void mapUnknownLabels(QWidget* parent, Study& study);

} // namespace nightscore
