#pragma once

#include "core/night/report/report.h"
#include "ui/common/widgets.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace nightscore {

/// Edits the lab's templates, one type of study at a time, and shows what they make of the open study.
class TemplateEditor : public QWidget {
public:
    /// `example` is the open study's report, if there is one.
    TemplateEditor(Letterhead letterhead, std::optional<Report> example);

    /// Those that differ from the usual. Refuses a faulty one, and shows it.
    Result<std::map<StudyType, ReportTemplate>> templates();

private:
    void choose(StudyType type);
    void load(const ReportTemplate& shown);
    ReportTemplate edited() const;
    void showPreview();
    QWidget* makeText(QPlainTextEdit* editor, const QString& title, int lines);
    QWidget* makeSections();

    Letterhead letterhead_;
    std::optional<Report> example_;
    StudyType type_;
    std::map<QString, MergeField> fields_;
    QComboBox* types_ = nullptr;
    QPlainTextEdit* summary_ = new QPlainTextEdit;
    QPlainTextEdit* method_ = new QPlainTextEdit;
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    QListWidget* sections_ = new QListWidget;
};

} // namespace nightscore
