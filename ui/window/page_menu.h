#pragma once

#include "ui/window/main_window.h"

#include <QMenuBar>

namespace nightscore {

/// Adds commands that act on the open study, while its page is shown.
class PageMenu {
public:
    PageMenu(MainWindow& window, const QString& title)
        : window_(window), menu_(window.menuBar()->addMenu(title)) {}

    QAction* add(const QString& id, const QString& title, const QString& keys,
                 const std::function<void(Study&)>& run, Keymap::Scope scope = Keymap::Scope::page) const {
        return window_.keymap().add(menu_, scope, id, title, keys,
                                    [&workspace = window_.workspace(), run] { run(*workspace.study()); });
    }
    /// One that needs no open study.
    void addForAnyTime(const QString& id, const QString& title, const std::function<void()>& run) const {
        window_.keymap().add(menu_, Keymap::Scope::always, id, title, {}, run);
    }
    void separate() const { menu_->addSeparator(); }

private:
    MainWindow& window_;
    QMenu* menu_;
};

void addStageMenu(MainWindow& window);
void addEventMenu(MainWindow& window);
void addGoMenu(MainWindow& window);
void addViewMenu(MainWindow& window);

} // namespace nightscore
