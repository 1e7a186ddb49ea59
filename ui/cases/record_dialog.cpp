#include "ui/cases/record_dialog.h"

#include "ui/common/date_edit.h"
#include "ui/common/dialogs.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

namespace nightscore {
namespace {

class RecordDialog : public FormDialog {
public:
    RecordDialog(QWidget* parent, Workspace& workspace, Case theCase)
        : FormDialog(parent, Tr::tr("Patient and study"), Tr::tr("Save")), workspace_(workspace),
          case_(std::move(theCase)) {
        auto* tabs = addWide(new QTabWidget);
        tabs->addTab(makeFields(), Tr::tr("Record"));
        tabs->addTab(makeStudies(), Tr::tr("The patient's studies"));
        tabs->addTab(changes_, Tr::tr("Changes"));
        tabs->setMinimumWidth(44 * fontMetrics().height());
        addWide(sharing_);
        if (case_.mayBeAnotherPatient)
            tabs->setCurrentIndex(1);
        if (case_.result.isSigned())
            addWide(plainLabel(Tr::tr("A signed report keeps the details that it was signed with. Amend the "
                                      "scoring to issue it with these."),
                               true));
        buttons().button(QDialogButtonBox::Ok)->setEnabled(!workspace.isReadOnly());
        lines_.at("name")->setFocus();
        showBmi();
        workspace.cases().recordContextOf(this, case_, [this](const Result<RecordContext>& context) {
            showContext(context.value_or(RecordContext()));
        });
    }

    Result<> save() {
        const RecordEntries entries = changedEntries();
        RETURN_IF_ERROR(withEntries(case_.record(), entries));
        PatientChange meaning = PatientChange::unstated;
        if (context_.studies.size() > 1 && changesThePatient(case_.record(), entries)) {
            meaning = askWhatChangeMeans();
            if (meaning == PatientChange::unstated)
                return fail(Tr::tr("Nothing was saved."));
        }
        if (!entries.empty())
            workspace_.cases().editRecord(case_, entries, meaning);
        return {};
    }

private:
    PatientChange askWhatChangeMeans() {
        QMessageBox box(QMessageBox::Question, windowTitle(),
                        Tr::tr("This patient has %1 studies. Say whether this corrects all of them, or this "
                               "study is another person's.")
                            .arg(context_.studies.size()),
                        QMessageBox::Cancel, this);
        const QAbstractButton* correction = box.addButton(Tr::tr("A correction"), QMessageBox::YesRole);
        const QAbstractButton* another = box.addButton(Tr::tr("Another person"), QMessageBox::NoRole);
        box.setDefaultButton(QMessageBox::Cancel);
        box.exec();
        if (box.clickedButton() == correction)
            return PatientChange::correction;
        return box.clickedButton() == another ? PatientChange::anotherPerson : PatientChange::unstated;
    }

    QWidget* makeFields() {
        auto* page = new QWidget;
        auto* grid = new QGridLayout(page);
        constexpr int shortRows = 4;
        int placed = 0;
        for (const RecordField& field : recordFields()) {
            const QString text = field.textIn(case_.record());
            QWidget* editor = nullptr;
            if (field.hasManyLines) {
                editor = texts_[field.key] = new QPlainTextEdit(text);
                texts_[field.key]->setTabChangesFocus(true);
                editor->setMaximumHeight(4 * fontMetrics().height());
            } else if (field.isDate()) {
                editor = dates_[field.key] = new DateEdit(QDate::fromString(text, Qt::ISODate));
            } else {
                editor = lines_[field.key] = new QLineEdit(text);
                connect(lines_[field.key], &QLineEdit::textEdited, this, &RecordDialog::showBmi);
            }
            editor->setAccessibleName(Tr::tr(field.title));
            // The short fields stand in two columns, and the others below them.
            const bool isShort = placed < 2 * shortRows;
            const int row = isShort ? placed % shortRows : placed - shortRows;
            const int column = isShort ? 2 * (placed / shortRows) : 0;
            grid->addWidget(plainLabel(editor->accessibleName()), row, column);
            grid->addWidget(editor, row, column + 1, 1, isShort ? 1 : 3);
            ++placed;
        }
        grid->setColumnStretch(1, 2);
        lines_.at("height_cm")->setPlaceholderText(Tr::tr("%1, or %2").arg("180", "5'11\""));
        lines_.at("weight_kg")->setPlaceholderText(Tr::tr("%1, or %2").arg("82", "180 lb"));
        lines_.at("sex")->setPlaceholderText("F, M, D");
        return page;
    }

    QWidget* makeStudies() {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->addWidget(studies_);
        QPushButton* confirming =
            button(Tr::tr("It is this patient's"), [this] { changePatient(case_.key); });
        column->addLayout(boxOf(QBoxLayout::LeftToRight,
                                {button(Tr::tr("It is another case's patient…"), [this] { joinPatient(); }),
                                 parting_, confirming, nullptr}));
        confirming->setVisible(case_.mayBeAnotherPatient);
        return page;
    }

    QString typedIn(const RecordField& field) const {
        if (field.isDate())
            return dates_.at(field.key)->isoText();
        return field.hasManyLines ? texts_.at(field.key)->toPlainText() : lines_.at(field.key)->text();
    }

    /// Only these are sent, so that what another program has changed meanwhile stays.
    RecordEntries changedEntries() const {
        RecordEntries entries;
        for (const RecordField& field : recordFields()) {
            const QString text = typedIn(field);
            if (text != field.textIn(case_.record()))
                entries[field.key] = text;
        }
        return entries;
    }

    void showBmi() {
        const RecordEntries size{{"height_cm", lines_.at("height_cm")->text()},
                                 {"weight_kg", lines_.at("weight_kg")->text()}};
        const auto computed = withEntries({}, size).value_or(PatientRecord()).details.bmi();
        QLineEdit* bmi = lines_.at("bmi");
        bmi->setEnabled(!computed);
        bmi->setPlaceholderText(computed ? QLocale().toString(*computed, 'f', 1) : QString());
        if (computed)
            bmi->clear();
    }

    void showContext(RecordContext context) {
        context_ = std::move(context);
        std::ranges::reverse(context_.history);
        changeModel_->reset([this] { return context_.history.size(); });
        studyModel_->reset([this] { return context_.studies.size(); });
        studies_->resizeColumnsToContents();
        changes_->resizeColumnToContents(0);
        const bool isShared = context_.studies.size() > 1;
        parting_->setEnabled(isShared);
        sharing_->setText(
            isShared ? Tr::tr("Name, ID, birth date and sex change for all %1 studies of this patient.")
                           .arg(context_.studies.size())
                     : QString());
    }

    QString changeCell(int row, int column) const {
        const RecordChange& change = context_.history[row];
        const auto field = recordFieldNamed(change.field);
        return QStringList{change.madeAt.toLocalTime().toString("yyyy-MM-dd HH:mm"), change.author,
                           field ? Tr::tr((*field)->title) : Tr::tr("Patient"), change.before,
                           change.after}[column];
    }

    static QString studyCell(const Case& one, int column) {
        return QStringList{QString::number(one.id), patientLine(one.patient, one.start),
                           QFileInfo(one.path).fileName(), titleOf(one.workStatus())}[column];
    }

    static RowsModel* studiesModel(const std::vector<Case>& cases, QObject* parent) {
        return new RowsModel(
            {Tr::tr("Case"), Tr::tr("Patient"), Tr::tr("Recording"), Tr::tr("Status")},
            [&cases](int row, int column) { return studyCell(cases[row], column); }, parent);
    }

    void joinPatient() {
        FormDialog dialog(this, Tr::tr("Choose a study of the same patient"));
        std::vector<Case> all;
        std::vector<Case> shown;
        auto* search = dialog.add(new QLineEdit, Tr::tr("Search"));
        RowsModel* model = studiesModel(shown, &dialog);
        QTableView* table = dialog.addWide(tableView(dialog.windowTitle(), model));
        table->setMinimumWidth(44 * fontMetrics().height());
        const auto filter = [&] {
            model->reset([&] {
                shown.clear();
                std::ranges::copy_if(all, std::back_inserter(shown), [&](const Case& one) {
                    return one.patientNumber != case_.patientNumber &&
                           one.matches(search->text().split(' ', Qt::SkipEmptyParts));
                });
                return shown.size();
            });
            table->resizeColumnsToContents();
        };
        connect(search, &QLineEdit::textChanged, &dialog, filter);
        workspace_.cases().list(&dialog, [&](Result<std::vector<Case>> cases) {
            all = std::move(cases).value_or(all);
            filter();
        });
        if (dialog.run([&] {
                return table->currentIndex().isValid() ? Result<>() : fail(Tr::tr("Select a study."));
            }))
            changePatient(shown[table->currentIndex().row()].key);
    }

    void changePatient(const std::optional<CaseKey>& other) {
        RecordEntries entries = changedEntries();
        // What was typed of the patient must not change the one whom the study now joins.
        std::erase_if(entries, [&](const auto& entry) {
            return other && (*recordFieldNamed(entry.first))->isOfPatient();
        });
        if (const auto checked = withEntries(case_.record(), entries); !checked) {
            showMessage(this, checked.error().message);
            return;
        }
        workspace_.cases().changePatient(case_, other);
        workspace_.cases().editRecord(case_, entries);
        reject();
    }

    Workspace& workspace_;
    Case case_;
    RecordContext context_;
    std::map<QString, QLineEdit*> lines_;
    std::map<QString, DateEdit*> dates_;
    std::map<QString, QPlainTextEdit*> texts_;
    RowsModel* changeModel_ = new RowsModel(
        {Tr::tr("Date"), Tr::tr("By"), Tr::tr("Field"), Tr::tr("Before"), Tr::tr("After")},
        [this](int row, int column) { return changeCell(row, column); }, this);
    RowsModel* studyModel_ = studiesModel(context_.studies, this);
    QTableView* changes_ = tableView(Tr::tr("Changes"), changeModel_);
    QTableView* studies_ = tableView(Tr::tr("The patient's studies"), studyModel_);
    QPushButton* parting_ = button(Tr::tr("It is not this patient's"), [this] { changePatient({}); });
    QLabel* sharing_ = plainLabel({}, true);
};

} // namespace

void editRecordOf(QWidget* parent, Workspace& workspace, const Case& theCase) {
    RecordDialog dialog(parent, workspace, theCase);
    dialog.run([&] { return dialog.save(); });
}

} // namespace nightscore
