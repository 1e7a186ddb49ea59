#include "ui/report/lab_dialog.h"

#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"
#include "ui/report/template_editor.h"

#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>

namespace nightscore {

void editLabSettings(QWidget* parent, Workspace& workspace) {
    const Preferences& now = workspace.preferences();
    FormDialog dialog(parent, Tr::tr("The lab's report"));
    const int line = dialog.fontMetrics().height();
    dialog.setMinimumWidth(56 * line);
    auto* tabs = dialog.addWide(new QTabWidget);
    auto* templates = new TemplateEditor(
        now.letterhead,
        workspace.study() != nullptr ? std::optional(workspace.analysis()->report().report) : std::nullopt);
    auto* form = new QFormLayout;
    tabs->addTab(templates, Tr::tr("Templates"));
    tabs->widget(tabs->addTab(new QWidget, Tr::tr("Letterhead, rules and phrases")))->setLayout(form);
    tabs->tabBar()->setAccessibleName(dialog.windowTitle());
    const auto add = [form]<class Field>(Field* field, const QString& name) {
        field->setAccessibleName(name);
        form->addRow(plainLabel(name), field);
        return field;
    };
    auto* heading = add(new QPlainTextEdit(now.letterhead.heading), Tr::tr("The lab's heading"));
    heading->setMaximumHeight(5 * line);

    QByteArray logo = now.letterhead.logo;
    QLabel* preview = plainLabel();
    const auto showLogo = [&](const QByteArray& png) {
        logo = png;
        const QImage image = QImage::fromData(png);
        if (image.isNull())
            preview->setText(Tr::tr("none"));
        else
            preview->setPixmap(QPixmap::fromImage(
                image.scaled(14 * line, 2 * line, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    };
    const auto chooseLogo = [&] {
        const QString path =
            askOpenPath(&dialog, Tr::tr("Logo"), Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp)");
        if (const auto read = path.isEmpty() ? logo : readLogo(path))
            showLogo(*read);
        else
            showMessage(&dialog, read.error().message);
    };
    showLogo(logo);
    add(new QWidget, Tr::tr("Logo"))
        ->setLayout(boxOf(QBoxLayout::LeftToRight, {preview, nullptr, button(Tr::tr("Choose…"), chooseLogo),
                                                    button(Tr::tr("Remove"), [&] { showLogo({}); })}));

    QComboBox* paper = add(comboBox({}, {"A4", "Letter"}), Tr::tr("Paper"));
    paper->setCurrentIndex(int(now.letterhead.paper));
    QComboBox* rule = add(comboBox({}, {}), Tr::tr("Hypopnea rule of new scorings"));
    for (const HypopneaRule choice : {HypopneaRule::threePercentOrArousal, HypopneaRule::fourPercent})
        rule->addItem(titleOf(choice), int(choice));
    rule->setCurrentIndex(rule->findData(int(now.hypopneaRule)));
    auto* everyEpoch =
        new QCheckBox(Tr::tr("Every epoch must be seen, and a finished review queue is not enough"));
    everyEpoch->setChecked(now.letterhead.requiresEveryEpoch);
    form->addRow(everyEpoch);
    auto* phrases = add(new QPlainTextEdit(now.phrases.join('\n')), Tr::tr("Stock phrases, one a line"));
    for (QPlainTextEdit* text : {heading, phrases})
        text->setTabChangesFocus(true);
    dialog.addWide(plainLabel(Tr::tr("None of these changes a report that is signed."), true));
    if (dialog.run([templates] { return templates->templates().map([](const auto&) {}); }))
        workspace.changePreferences([&](Preferences& preferences) {
            preferences.letterhead = {.heading = heading->toPlainText(),
                                      .logo = logo,
                                      .paper = Paper(paper->currentIndex()),
                                      .templates = templates->templates().value_or(now.letterhead.templates),
                                      .requiresEveryEpoch = everyEpoch->isChecked()};
            preferences.hypopneaRule = HypopneaRule(rule->currentData().toInt());
            preferences.phrases = phrases->toPlainText().split('\n', Qt::SkipEmptyParts);
        });
}

} // namespace nightscore
