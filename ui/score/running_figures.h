#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// At the top of the side panel: the indices so far, each with the range that the undecided proposals leave
/// open.
class RunningFigures : public QWidget {
public:
    explicit RunningFigures(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Tile {
        QString name;
        QString value;

        bool operator==(const Tile&) const = default;
    };

    void renew();

    const Study& study_;
    const EventReview& review_;
    QString title_;
    std::vector<Tile> tiles_;
};

} // namespace nightscore
