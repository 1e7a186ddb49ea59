#include "ui/report/template_editor.h"

#include "ui/common/tool_button.h"

#include <QMenu>

namespace nightscore {

TemplateEditor::TemplateEditor(Letterhead letterhead, std::optional<Report> example)
    : letterhead_(std::move(letterhead)), example_(std::move(example)),
      type_(example_ ? example_->type().type : usualStudyType) {
    types_ = comboBox(Tr::tr("Type of study"), {}, [this] {
        letterhead_.templates[type_] = edited();
        choose(StudyType(types_->currentData().toInt()));
    });
    for (const StudyTypeInfo& info : studyTypes())
        types_->addItem(Tr::tr(info.title), int(info.type));
    preview_->setReadOnly(true);
    preview_->viewport()->setBackgroundRole(QPalette::Window);
    preview_->setAccessibleName(Tr::tr("Preview"));
    preview_->setFixedHeight(7 * fontMetrics().height());
    QBoxLayout* top = boxOf(QBoxLayout::LeftToRight, {});
    addNamed(top, types_);
    top->addStretch();
    top->addWidget(
        button(Tr::tr("Back to the usual template"), [this] { load(ReportTemplate::usualFor(type_)); }));
    auto* grid = new QGridLayout(this);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(makeText(summary_, titleOf(Section::summary), 8), 1, 0);
    grid->addWidget(makeText(method_, titleOf(Section::method), 3), 2, 0);
    grid->addWidget(makeSections(), 1, 1, 2, 1);
    grid->addWidget(
        mutedLabel(
            Tr::tr("{ahi} is a field. A passage in [ ] is left out where one of its fields has no value."),
            true),
        3, 0, 1, 2);
    grid->addWidget(preview_, 4, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    choose(type_);
}

QWidget* TemplateEditor::makeText(QPlainTextEdit* editor, const QString& title, int lines) {
    editor->setAccessibleName(title);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(lines * fontMetrics().height() + 12);
    connect(editor, &QPlainTextEdit::textChanged, this, &TemplateEditor::showPreview);
    auto* menu = new QMenu(editor);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, editor] {
        menu->clear();
        for (const auto& [name, field] : fields_)
            menu->addAction(field.title + '\t' + name, editor, [editor, text = '{' + name + '}'] {
                editor->insertPlainText(text);
                editor->setFocus();
            });
    });
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {editor});
    column->insertLayout(
        0, boxOf(QBoxLayout::LeftToRight,
                 {headingLabel(title), nullptr, new ToolButton(Tr::tr("Insert a field"), Icon::none, menu)}));
    column->setSpacing(0);
    auto* box = new QWidget;
    box->setLayout(column);
    return box;
}

QWidget* TemplateEditor::makeSections() {
    sections_->setAccessibleName(Tr::tr("Sections"));
    sections_->setDragDropMode(QAbstractItemView::InternalMove);
    sections_->setFixedWidth(17 * fontMetrics().height());
    QBoxLayout* column =
        boxOf(QBoxLayout::TopToBottom, {headingLabel(sections_->accessibleName()), sections_});
    column->addLayout(
        boxOf(QBoxLayout::LeftToRight, {moveButton(*sections_, -1), moveButton(*sections_, 1)}));
    auto* box = new QWidget;
    box->setLayout(column);
    return box;
}

void TemplateEditor::choose(StudyType type) {
    type_ = type;
    types_->setCurrentIndex(types_->findData(int(type)));
    fields_ = mergeFieldsOf(
        example_ && example_->type().type == type ? *example_ : Report::of({.options = {.studyType = type}}));
    load(letterhead_.templateFor(type));
}

void TemplateEditor::load(const ReportTemplate& shown) {
    sections_->clear();
    std::vector<Section> order = shown.sections;
    std::ranges::copy_if(allSections(), std::back_inserter(order),
                         [&](Section section) { return std::ranges::count(shown.sections, section) == 0; });
    for (const Section section : order) {
        auto* item = new QListWidgetItem(titleOf(section), sections_);
        item->setData(Qt::UserRole, int(section));
        item->setCheckState(sections_->count() <= std::ssize(shown.sections) ? Qt::Checked : Qt::Unchecked);
        if (!mayBeHidden(section))
            item->setFlags(item->flags() & ~Qt::ItemIsUserCheckable);
    }
    sections_->setCurrentRow(0);
    summary_->setPlainText(shown.summary);
    method_->setPlainText(shown.method);
}

ReportTemplate TemplateEditor::edited() const {
    ReportTemplate own{.summary = summary_->toPlainText(), .method = method_->toPlainText(), .sections = {}};
    for (int row = 0; row < sections_->count(); ++row)
        if (sections_->item(row)->checkState() == Qt::Checked)
            own.sections.push_back(Section(sections_->item(row)->data(Qt::UserRole).toInt()));
    return own;
}

void TemplateEditor::showPreview() {
    const ReportTemplate own = edited();
    if (const Result<> checked = own.check(type_); !checked)
        preview_->setPlainText(checked.error().message);
    else if (example_ && example_->type().type == type_)
        preview_->setPlainText(merged(own.summary, fields_) + "\n\n" + merged(own.method, fields_));
    else
        preview_->setPlainText(Tr::tr("Open a study of this type to see its text here."));
}

Result<std::map<StudyType, ReportTemplate>> TemplateEditor::templates() {
    letterhead_.templates[type_] = edited();
    std::map<StudyType, ReportTemplate> changed;
    for (const auto& [type, own] : letterhead_.templates) {
        if (const Result<> checked = own.check(type); !checked) {
            choose(type);
            return tl::make_unexpected(checked.error());
        }
        if (own != ReportTemplate::usualFor(type))
            changed[type] = own;
    }
    return changed;
}

} // namespace nightscore
