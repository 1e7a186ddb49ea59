#include "ui/cases/opening.h"

#include "core/night/joining/pieces.h"
#include "core/night/joining/split_nights.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>

namespace nightscore {
namespace {

/// With no files where there is nothing to join.
SplitNight nightOf(const QStringList& paths) {
    if (paths.size() == 1)
        return splitNightAround(paths.front()).value_or(SplitNight());
    const std::vector<SplitNight> nights = splitNightsAmong(paths);
    if (nights.size() == 1 && nights.front().files.size() == paths.size())
        return nights.front();
    // A person who chose them together may know what their names do not say.
    if (nights.empty() && placePieces(paths))
        return {.files = paths, .name = QFileInfo(paths.front()).completeBaseName()};
    return {};
}

/// Empty if the user cancels.
std::optional<bool> askToJoin(QWidget* parent, const SplitNight& night, bool isOneChosen) {
    constexpr qsizetype mostListed = 8;
    QStringList names;
    for (const QString& file : night.files.mid(0, mostListed))
        names += QFileInfo(file).fileName();
    if (night.files.size() > mostListed)
        names += "…";
    QMessageBox box(QMessageBox::Question, Tr::tr("One night in several files"),
                    Tr::tr("These %1 files seem to be one night. Join them into one recording? The files "
                           "themselves stay as they are.")
                            .arg(night.files.size()) +
                        "\n\n" + names.join('\n'),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* join = box.addButton(Tr::tr("Join them"), QMessageBox::YesRole);
    QPushButton* apart = box.addButton(
        isOneChosen ? Tr::tr("Open this file alone") : Tr::tr("Keep them apart"), QMessageBox::NoRole);
    box.setDefaultButton(night.isCertain ? join : apart);
    box.exec();
    if (box.clickedButton() != join && box.clickedButton() != apart)
        return {};
    return box.clickedButton() == join;
}

} // namespace

void openFiles(QWidget* parent, Workspace& workspace, const QStringList& paths,
               const std::function<void()>& beforeAdding) {
    if (paths.isEmpty())
        return;
    const bool isOne = paths.size() == 1 && !QFileInfo(paths.front()).isDir();
    workspace.backgroundJob().startLong(
        Tr::tr("Opening"), [paths](const Progress&) -> Result<SplitNight> { return nightOf(paths); },
        [parent = QPointer(parent), &workspace, paths, isOne, beforeAdding](const Result<SplitNight>& night) {
            const std::optional<bool> joins =
                night && !night->files.isEmpty() ? askToJoin(parent, *night, isOne) : false;
            if (!night || !joins)
                return;
            if (*joins && !night->joinedAs.isEmpty()) {
                workspace.open(night->joinedAs);
            } else if (*joins) {
                workspace.openJoined(night->files, night->name);
            } else if (isOne) {
                workspace.open(paths.front());
            } else {
                if (beforeAdding)
                    beforeAdding();
                workspace.cases().add(paths);
            }
        });
}

void askToOpen(QWidget* parent, Workspace& workspace) {
    openFiles(parent, workspace,
              askOpenPaths(parent, Tr::tr("Open a recording…"),
                           Tr::tr("Recordings") + " (*.edf *.EDF *.bdf *.BDF *.rec *.vhdr *.ahdr *.csv)"));
}

} // namespace nightscore
