#pragma once

#include "core/desk/workspace.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace nightscore {

/// Does not wait for the user. The texts of these are plain.
void showMessage(QWidget* parent, const QString& text);
bool confirm(QWidget* parent, const QString& question, const QString& verb);

/// Empty if the user cancels. Each starts in the folder that was last used.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter = {});
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);
/// `filters` are such as "PNG (*.png)"; a name with no extension gets the chosen one.
QString askSavePath(QWidget* parent, const QString& name, const QStringList& filters);
QStringList pictureFilters();

/// The recording's name without its extension, for suggesting a file's name.
QString stemOf(const Study& study);
/// Writes off the interface thread, and tells the user how it went. `write` returns warnings.
void saveInBackground(Workspace& workspace, const QString& path,
                      std::function<Result<QStringList>(const Progress&)> write);
void saveBytes(Workspace& workspace, const QString& path,
               std::function<Result<QByteArray>(const Progress&)> make);
void tellOfSaving(Workspace& workspace, const QString& path, const Result<>& outcome);

/// Named fields, with a line for why they are refused.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& verb = {});

    /// Its accessible name is its label.
    template <class Field>
    Field* add(Field* field, const QString& name = {}) {
        if (!name.isEmpty())
            field->setAccessibleName(name);
        form_->addRow(plainLabel(field->accessibleName()), field);
        return field;
    }
    template <class Widget>
    Widget* addWide(Widget* widget) {
        form_->addRow(widget);
        return widget;
    }
    QDialogButtonBox& buttons() const { return *buttons_; }
    /// Runs until the user cancels, or `take` succeeds.
    bool run(const std::function<Result<>()>& take = {});

private:
    QFormLayout* form_ = new QFormLayout;
    QLabel* refusal_ = plainLabel({}, true);
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace nightscore
