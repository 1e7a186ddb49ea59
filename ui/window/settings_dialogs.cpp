#include "ui/window/settings_dialogs.h"

#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "ui/common/dialogs.h"
#include "ui/common/icons.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTableView>
#include <QTextBrowser>
#include <QTextTable>

namespace nightscore {

namespace {

class ManualBrowser : public QTextBrowser {
protected:
    /// Qt draws Markdown's tables with double borders and no room in their cells.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(4);
                format.setTopMargin(6);
                format.setBottomMargin(6);
                table->setFormat(format);
            }
        showHeading(name.fragment());
    }

    /// Qt gives Markdown's headings no anchors.
    void showHeading(const QString& anchor) {
        for (QTextBlock block = document()->begin(); block.isValid() && !anchor.isEmpty();
             block = block.next())
            if (block.blockFormat().headingLevel() > 0 && columnKey(block.text()) == columnKey(anchor)) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
            }
    }

    /// Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray()).convertToFormat(QImage::Format_RGB32);
        const int room = int(56 * fontMetrics().height() * devicePixelRatioF());
        image = image.scaledToWidth(std::min(room, image.width()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }
};

QComboBox* choiceOf(const QString& name, std::initializer_list<std::pair<QString, QString>> titlesAndKeys,
                    const QString& chosen) {
    QComboBox* box = comboBox(name, {});
    for (const auto& [title, key] : titlesAndKeys)
        box->addItem(title, key);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

} // namespace

void editPreferences(QWidget* parent, Workspace& workspace) {
    const Preferences& now = workspace.preferences();
    FormDialog dialog(parent, Tr::tr("Preferences"));
    const auto* scorer = dialog.add(new QLineEdit(now.scorer), Tr::tr("Your name"));
    const auto* theme = dialog.add(choiceOf(
        Tr::tr("Theme"),
        {{Tr::tr("As the system"), ""}, {Tr::tr("Light"), "light"}, {Tr::tr("Dark"), "dark"}}, now.theme));
    const auto* language = dialog.add(
        choiceOf(Tr::tr("Language"),
                 {{Tr::tr("As the system"), ""}, {"English", "en"}, {"Deutsch", "de"}, {"简体中文", "zh_CN"}},
                 now.language));
    dialog.addWide(plainLabel(Tr::tr("A new language applies at the next start. The translations are "
                                     "model-made and not reviewed by a native speaker."),
                              true));
    dialog.addWide(headingLabel(Tr::tr("The lab's server")));
    const ServerChoice server = ServerChoice::load();
    auto* address = dialog.add(new QLineEdit(server.address), Tr::tr("Address"));
    address->setPlaceholderText("postgresql://ann@server/nightscore");
    auto* folder = dialog.add(new QLineEdit(server.labFolder), Tr::tr("Shared folder of recordings"));
    QAction* browsing = folder->addAction(iconOf(Icon::open), QLineEdit::TrailingPosition);
    browsing->setText(folder->accessibleName() + "…");
    QObject::connect(browsing, &QAction::triggered, &dialog, [&] {
        if (const QString chosen = askFolder(&dialog, folder->accessibleName()); !chosen.isEmpty())
            folder->setText(chosen);
    });
    dialog.addWide(mutedLabel(
        Tr::tr("With no address, cases are kept on this computer. A change applies at the next start."),
        true));
    dialog.setMinimumWidth(38 * dialog.fontMetrics().height());
    const auto takeServer = [&] {
        return ServerChoice{.address = address->text().trimmed(), .labFolder = folder->text().trimmed()}
            .save();
    };
    if (dialog.run(takeServer))
        workspace.changePreferences([&](Preferences& preferences) {
            preferences.scorer =
                scorer->text().trimmed().isEmpty() ? systemUserName() : scorer->text().trimmed();
            preferences.theme = theme->currentData().toString();
            preferences.language = language->currentData().toString();
        });
}

void showFaultLog(QWidget* parent) {
    FormDialog dialog(parent, Tr::tr("Log of faults"));
    dialog.addWide(
        plainLabel(Tr::tr("It holds no patient details, and is kept in %1.").arg(faultLogPath()), true));
    auto* text = dialog.addWide(new QPlainTextEdit(readTextFile(faultLogPath()).value_or(QByteArray())));
    text->setAccessibleName(dialog.windowTitle());
    text->setPlaceholderText(Tr::tr("No fault has been logged."));
    text->setReadOnly(true);
    text->setMinimumWidth(44 * dialog.fontMetrics().height());
    text->moveCursor(QTextCursor::End);
    dialog.buttons().button(QDialogButtonBox::Cancel)->hide();
    dialog.run();
}

void editKeys(QWidget* parent, Keymap& keymap) {
    const auto& commands = keymap.commands();
    std::vector<QList<QKeySequence>> keys(commands.size());
    std::ranges::transform(commands, keys.begin(),
                           [](const Keymap::Command& command) { return command.action->shortcuts(); });
    FormDialog dialog(parent, Tr::tr("Keys"));
    auto* model = new RowsModel(
        {Tr::tr("Menu"), Tr::tr("Command"), Tr::tr("Keys")},
        [&](int row, int column) {
            return QStringList{commands[row].group, commands[row].action->iconText(),
                               QKeySequence::listToString(keys[row], QKeySequence::NativeText)}[column];
        },
        &dialog);
    model->reset([&] { return commands.size(); });
    QTableView* table = dialog.addWide(tableView(dialog.windowTitle(), model));
    table->resizeColumnsToContents();
    // The keys stay in view, however long a language's words are.
    QHeaderView& header = *table->horizontalHeader();
    header.setStretchLastSection(false);
    header.resizeSection(0, 9 * dialog.fontMetrics().height());
    header.setSectionResizeMode(1, QHeaderView::Stretch);
    table->setMinimumSize(44 * dialog.fontMetrics().height(), 28 * dialog.fontMetrics().height());
    table->selectRow(0);
    const auto keysOfRow = [&]() -> QList<QKeySequence>& {
        table->viewport()->update();
        return keys[table->currentIndex().row()];
    };
    auto* newKey = dialog.add(new QKeySequenceEdit, Tr::tr("Press a key to add to the command"));
    QObject::connect(newKey, &QKeySequenceEdit::editingFinished, &dialog, [&] {
        if (const QKeySequence key(newKey->keySequence()[0]);
            !newKey->keySequence().isEmpty() && !keysOfRow().contains(key))
            keysOfRow() += key;
        newKey->clear();
    });
    QObject::connect(dialog.buttons().addButton(Tr::tr("Remove its keys"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog, [&] { keysOfRow().clear(); });
    QObject::connect(dialog.buttons().addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                     &dialog, [&] {
                         std::ranges::transform(commands, keys.begin(), &Keymap::Command::usualKeys);
                         table->viewport()->update();
                     });
    dialog.run([&] { return keymap.assign(keys); });
}

void showManual(QWidget* parent, const QString& topic) {
    auto* browser = new ManualBrowser;
    browser->setParent(parent, Qt::Window);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setWindowTitle(Tr::tr("Manual"));
    browser->setSearchPaths({sharedDataPath("docs")});
    browser->document()->setDocumentMargin(16);
    browser->setAccessibleName(browser->windowTitle());
    browser->resize(61 * browser->fontMetrics().height(), 42 * browser->fontMetrics().height());
    browser->show();
    QUrl page = QUrl::fromLocalFile(sharedDataPath("docs/" + topic.section('#', 0, 0)));
    page.setFragment(topic.section('#', 1));
    browser->setSource(page, QTextDocument::MarkdownResource);
}

} // namespace nightscore
