#include "ui/common/dialogs.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/night/recording/edf_writer.h"
#include "ui/render/picture.h"
#include "ui/render/theme.h"

#include <QFileDialog>
#include <QMessageBox>

namespace nightscore {

namespace {

QString chooseWith(QFileDialog& dialog) {
    dialog.setDirectory(SettingsFile().value("folder", QDir::currentPath()).toString());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    SettingsFile().setValue("folder", dialog.directory().absolutePath());
    return dialog.selectedFiles().value(0);
}

} // namespace

void showMessage(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Nightscore", text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool confirm(QWidget* parent, const QString& question, const QString& verb) {
    QMessageBox box(QMessageBox::Question, "Nightscore", question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* yes = box.addButton(verb, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter + (filter.isEmpty() ? "" : ";;") + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chooseWith(dialog);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chooseWith(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return chooseWith(dialog);
}

QString askSavePath(QWidget* parent, const QString& name, const QStringList& filters) {
    QFileDialog dialog(parent, Tr::tr("Save as"), {}, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto takeExtension = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeExtension);
    takeExtension(filters.front());
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    return chooseWith(dialog);
}

QStringList pictureFilters() {
    QStringList filters{"PNG (*.png)", "PDF (*.pdf)"};
    if (checkWritesSvg())
        filters.insert(1, "SVG (*.svg)");
    return filters;
}

QString stemOf(const Study& study) {
    return QFileInfo(study.recording()->path()).completeBaseName();
}

void tellOfSaving(Workspace& workspace, const QString& path, const Result<>& outcome) {
    if (!outcome) {
        workspace.messages().fail(outcome.error());
        return;
    }
    workspace.logExport();
    workspace.messages().confirm(Tr::tr("Saved %1").arg(path));
}

void saveInBackground(Workspace& workspace, const QString& path,
                      std::function<Result<QStringList>(const Progress&)> write) {
    if (path.isEmpty())
        return;
    workspace.backgroundJob().startLong(
        Tr::tr("Saving"), std::move(write), [&workspace, path](const Result<QStringList>& warnings) {
            tellOfSaving(workspace, path, warnings.map([](const QStringList&) {}));
            if (warnings && !warnings->isEmpty())
                workspace.messages().tell(warnings->join(' '));
        });
}

void saveBytes(Workspace& workspace, const QString& path,
               std::function<Result<QByteArray>(const Progress&)> make) {
    saveInBackground(workspace, path,
                     [path, make = std::move(make)](const Progress& progress) -> Result<QStringList> {
                         RETURN_IF_ERROR(checkIsNoRecording(path));
                         ASSIGN_OR_RETURN(const QByteArray bytes, make(progress));
                         RETURN_IF_ERROR(writeAtomically(path, bytes));
                         return {};
                     });
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb) : QDialog(parent) {
    setWindowTitle(title);
    setMinimumWidth(28 * fontMetrics().height());
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, Theme::of(colours).warning);
    refusal_->setPalette(colours);
    if (!verb.isEmpty())
        buttons_->button(QDialogButtonBox::Ok)->setText(verb);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form_, 1);
    column->addWidget(refusal_);

    refusal_->hide();

    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

bool FormDialog::run(const std::function<Result<>()>& take) {
    // Last, so that the focus starts in the first field.
    layout()->addWidget(buttons_);
    setMinimumWidth(std::max(minimumWidth(), layout()->minimumSize().width()));
    buttons_->button(QDialogButtonBox::Ok)->setDefault(true);
    connect(buttons_, &QDialogButtonBox::accepted, this, [this, take] {
        const Result<> outcome = take ? take() : Result<>();
        if (outcome) {
            accept();
        } else {
            refusal_->setText(outcome.error().message);
            refusal_->show();
        }
    });
    return exec() == Accepted;
}

} // namespace nightscore
