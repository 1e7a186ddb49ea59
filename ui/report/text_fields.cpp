#include "ui/report/text_fields.h"

#include "ui/common/tool_button.h"
#include "ui/common/widgets.h"
#include "ui/report/lab_dialog.h"

#include <QMenu>

namespace nightscore {

TextFields::TextFields(Workspace& workspace, std::function<void(const QString&)> onTyped)
    : workspace_(workspace), study_(*workspace.study()), onTyped_(std::move(onTyped)) {
    setLayout(boxOf(QBoxLayout::TopToBottom, {}));
    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, &TextFields::takeTyping);
    connect(&workspace, &Workspace::typingWanted, this, &TextFields::takeTyping);
}

void TextFields::makeFields() {
    takeTyping();
    for (const Field& field : std::exchange(fields_, {}))
        delete field.box;
    for (const ReportText& text : reportTextsOf(study_.type()))
        addField(text);
}

void TextFields::addField(const ReportText& text) {
    auto* editor = new QPlainTextEdit;
    editor->setAccessibleName(text.title);
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(text.lines * fontMetrics().height() + 12);
    connect(editor, &QPlainTextEdit::textChanged, this, [this, heading = text.heading] {
        typing_.start();
        onTyped_(heading);
    });
    auto* menu = new QMenu(editor);
    connect(menu, &QMenu::aboutToShow, this, [this, editor, menu, text] {
        menu->clear();
        for (const QString& phrase :
             text.phrases + (text.lines > 1 ? workspace_.preferences().phrases : QStringList()))
            menu->addAction(phrase.left(90).replace('&', "&&"), editor,
                            [editor, phrase] {
                                editor->insertPlainText(phrase + ' ');
                                editor->setFocus();
                            })
                ->setEnabled(!editor->isReadOnly());
        menu->addSeparator();
        menu->addAction(Tr::tr("Edit the phrases…"), this, [this] { editLabSettings(this, workspace_); });
    });
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {editor});
    column->insertLayout(
        0, boxOf(QBoxLayout::LeftToRight,
                 {headingLabel(text.title), nullptr, new ToolButton(Tr::tr("Phrases"), Icon::none, menu)}));
    column->setSpacing(0);
    auto* box = new QWidget;
    box->setLayout(column);
    layout()->addWidget(box);
    fields_.push_back({.text = text, .editor = editor, .box = box});
}

void TextFields::showStored() {
    if (std::exchange(type_, study_.type().type) != study_.type().type)
        makeFields();
    const StoredScoring& stored = study_.stored();
    for (const auto& [text, editor, box] : fields_) {
        const bool isPhysicians = text.place == nullptr;
        const QString words = isPhysicians ? stored.interpretation : stored.scoring.options.*text.place;
        editor->setReadOnly(isPhysicians ? !study_.awaitsPhysician() : study_.isLocked());
        // Nobody can write in these, so an empty one only takes room.
        box->setVisible(!editor->isReadOnly() || !words.isEmpty());
        editor->viewport()->setBackgroundRole(editor->isReadOnly() ? QPalette::Window : QPalette::Base);
        if (isPhysicians)
            editor->setPlaceholderText(Tr::tr("Your interpretation, diagnosis and recommendations."));
        if (const QSignalBlocker quiet(editor);
            !editor->document()->isModified() && editor->toPlainText() != words)
            editor->setPlainText(words);
    }
}

void TextFields::addTypedTo(Report& report) const {
    for (const auto& [text, editor, box] : fields_)
        if (!editor->isReadOnly())
            (text.place == nullptr ? report.interpretation : report.input.options.*text.place) =
                editor->toPlainText();
}

void TextFields::hideEvent(QHideEvent* /*event*/) {
    takeTyping();
}

void TextFields::takeTyping() {
    typing_.stop();
    for (const Field& field : fields_) {
        if (!field.editor->document()->isModified())
            continue;
        field.editor->document()->setModified(false);
        if (field.text.place == nullptr)
            study_.setInterpretation(field.editor->toPlainText());
        else
            study_.changeOptions(
                [&](ScoringOptions& options) { options.*field.text.place = field.editor->toPlainText(); });
    }
}

} // namespace nightscore
