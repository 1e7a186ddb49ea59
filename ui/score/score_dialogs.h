#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

void askWhereToGo(QWidget* parent, Study& study);
void chooseLeads(QWidget* parent, Study& study, Analysis& analysis);

} // namespace nightscore
