#include "ui/window/models_dialog.h"

#include "core/staging/library/download.h"
#include "ui/common/dialogs.h"
#include "ui/render/theme.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QFrame>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>

namespace nightscore {

namespace {

QString linkTo(const QString& address, const QString& text) {
    return QString(R"(<a href="%1">%2</a>)").arg(address.toHtmlEscaped(), text.toHtmlEscaped());
}

/// What a model is, whose it is and what it gains. Where the program cannot download, a browser can.
QLabel* aboutModel(const PublishedModel& published) {
    QStringList lines{Tr::tr(published.description).toHtmlEscaped() + ' ' +
                          Tr::tr(published.gain).toHtmlEscaped(),
                      Tr::tr("By %1. Licence: %2.").arg(published.makers, published.licence).toHtmlEscaped() +
                          ' ' + linkTo(published.homePage, Tr::tr("Home page"))};
    QStringList links;
    for (const PublishedFile& file : published.files)
        links += linkTo(published.addressOf(file, savedMirror()), file.name);
    if (!checkCanDownload())
        lines += links.join(", ");
    auto* label = new QLabel(lines.join("<br>"));
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setOpenExternalLinks(true);
    return label;
}

class ModelsDialog final : public QDialog {
public:
    explicit ModelsDialog(QWidget* parent) : QDialog(parent) {
        setWindowTitle(Tr::tr("Models"));
        setAcceptDrops(true);
        auto* column = new QVBoxLayout(this);
        column->addWidget(
            plainLabel(Tr::tr("These models vote beside the built-in one, and where they disagree you are "
                              "asked. They run on this computer, and no recording leaves it."),
                       true));
        for (const PublishedModel& published : publishedModels())
            column->addWidget(makeCard(published.name, published.title, aboutModel(published)));
        column->addWidget(
            labsCard_ =
                makeCard(ModelLibrary::labsName, Tr::tr("The lab's own model"),
                         plainLabel(Tr::tr("It takes the place of the built-in one in the panel."), true)));
        mirror_->setAccessibleName(Tr::tr("Download from"));
        mirror_->setPlaceholderText(
            Tr::tr("the makers, at raw.githubusercontent.com; or type a mirror's address"));
        QBoxLayout* source = boxOf(QBoxLayout::LeftToRight, {});
        addNamed(source, mirror_);
        column->addLayout(source);
        news_->setMinimumHeight(3 * fontMetrics().height());
        news_->setAlignment(Qt::AlignTop);
        news_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(news_, 1);
        QPushButton* leave = button(Tr::tr("Close"), [this] { reject(); });
        column->addLayout(boxOf(QBoxLayout::LeftToRight,
                                {download_, addFiles_, addFolder_, progress_, cancel_, nullptr, leave}));
        download_->setDefault(true);
        connect(&job_, &Job::changed, this, &ModelsDialog::showWork);
        tell(checkCanDownload()
                 ? Tr::tr("You can also drop their files here, or a folder such as an installed YASA.")
                 : checkCanDownload().error().message);
        showStates();
        setMinimumWidth(42 * fontMetrics().height());
        // Else a stray Space would remove a model.
        leave->setFocus();
    }

    /// Ends what is under way. Gives whether a model has been added.
    bool finish() {
        job_.cancel();
        saveMirror(mirror_->text());
        const QStringList now = ModelLibrary().names();
        return hasAdded_ ||
               std::ranges::any_of(now, [this](const QString& name) { return !before_.contains(name); });
    }

private:
    struct Card {
        QLabel* state;
        QPushButton* remove;
    };

    QWidget* makeCard(const QString& name, const QString& title, QLabel* about) {
        const Card card{.state = plainLabel(),
                        .remove = button(Tr::tr("Remove"), [this, name] { removeModel(name); })};
        card.remove->setAccessibleName(Tr::tr("Remove %1").arg(title));
        cards_[name] = card;
        QLabel* heading = plainLabel(title);
        heading->setFont(scaledFont(font(), 1.05, true));
        auto* box = new QFrame;
        box->setFrameShape(QFrame::StyledPanel);
        auto* column = new QVBoxLayout(box);
        column->addLayout(boxOf(QBoxLayout::LeftToRight, {heading, nullptr, card.state, card.remove}));
        column->addWidget(about);
        return box;
    }

    void dragEnterEvent(QDragEnterEvent* event) override {
        if (event->mimeData()->hasUrls() && !job_.isRunning())
            event->acceptProposedAction();
    }

    void dropEvent(QDropEvent* event) override {
        QStringList paths;
        for (const QUrl& url : event->mimeData()->urls())
            paths += url.toLocalFile();
        addFrom(paths);
    }

    void addFrom(QStringList paths) {
        paths.removeAll({});
        if (!paths.isEmpty())
            startAdding([paths](const Progress& progress) { return ModelLibrary().add(paths, progress); });
    }

    void downloadWanted() {
        startAdding([wanted = wanted_, mirror = mirror_->text()](const Progress& progress) {
            return ModelLibrary().get(wanted, mirror, progress);
        });
    }

    void startAdding(const std::function<Result<QStringList>(const Progress&)>& work) {
        tell({});
        job_.start(work, [this](const Result<QStringList>& added) {
            hasAdded_ = hasAdded_ || added;
            if (added)
                tell(Tr::tr("Added. From now on the panel stages, and the open night is staged again when "
                            "you close this. Your own stages stay."));
            else
                tell(added.error().message + '\n' + Tr::tr("The models stay as they were."), true);
            showStates();
        });
        showWork();
    }

    void cancelWork() {
        job_.cancel();
        tell(Tr::tr("Cancelled."));
        showStates();
    }

    void removeModel(const QString& name) {
        const Result<> removed = ModelLibrary().remove(name);
        tell(removed ? Tr::tr("Removed. The proposals that it voted on stay until you stage again.")
                     : removed.error().message,
             !removed);
        showStates();
    }

    void tell(const QString& text, bool isFailure = false) {
        QPalette colours = palette();
        if (isFailure)
            colours.setColor(QPalette::WindowText, Theme::of(palette()).warning);
        news_->setPalette(colours);
        news_->setText(text);
    }

    /// Reading the models takes a moment.
    void showStates() {
        showWork();
        const auto read = [](const Progress&) {
            std::vector<AddedModel> all;
            for (const PublishedModel& published : publishedModels())
                all.push_back(ModelLibrary().open(published));
            return Result<std::vector<AddedModel>>(all);
        };
        readingJob_.start(read, [this](const Result<std::vector<AddedModel>>& all) {
            wanted_.clear();
            for (const AddedModel& added : all.value_or(std::vector<AddedModel>())) {
                cards_.at(added.name).state->setText(stateOf(added));
                if (!added.network || !added.missingFiles.isEmpty())
                    wanted_ += added.name;
            }
            showWork();
        });
    }

    static QString stateOf(const AddedModel& added) {
        const ModelLibrary library;
        if (library.pathOf(added.name).isEmpty())
            return Tr::tr("not added");
        if (!added.network)
            return Tr::tr("damaged: add it again");
        if (!added.missingFiles.isEmpty())
            return Tr::tr("added, but files are missing: %1").arg(added.missingFiles.size());
        return library.canRemove(added.name) ? Tr::tr("added") : Tr::tr("added for all users");
    }

    void showWork() {
        const ModelLibrary library;
        const bool isIdle = !job_.isRunning();
        for (const auto& [name, card] : cards_) {
            card.remove->setVisible(library.canRemove(name));
            card.remove->setEnabled(isIdle);
        }
        labsCard_->setVisible(!library.pathOf(ModelLibrary::labsName).isEmpty());
        std::int64_t bytes = 0;
        for (const QString& name : std::as_const(wanted_))
            for (const PublishedFile& file : publishedModelNamed(name)->files)
                bytes += file.bytes;
        download_->setText(bytes > 0 ? Tr::tr("Download (%1 MB)").arg(std::ceil(double(bytes) / 1e6))
                                     : Tr::tr("Download"));
        download_->setEnabled(isIdle && bytes > 0 && checkCanDownload());
        mirror_->setEnabled(isIdle);
        addFiles_->setEnabled(isIdle);
        addFolder_->setEnabled(isIdle);
        progress_->setVisible(!isIdle);
        progress_->setValue(job_.percent());
        cancel_->setVisible(!isIdle);
    }

    const QStringList before_ = ModelLibrary().names();
    /// Those that are missing, damaged or incomplete.
    QStringList wanted_;
    bool hasAdded_ = false;
    std::map<QString, Card> cards_;
    QWidget* labsCard_ = nullptr;
    QLineEdit* mirror_ = new QLineEdit(savedMirror());
    QLabel* news_ = plainLabel({}, true);
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* download_ = button({}, [this] { downloadWanted(); });
    QPushButton* addFiles_ = button(Tr::tr("Add files") + "…", [this] {
        addFrom(QFileDialog::getOpenFileNames(this, Tr::tr("Add files")));
    });
    QPushButton* addFolder_ =
        button(Tr::tr("Add a folder") + "…", [this] { addFrom({askFolder(this, Tr::tr("Add a folder"))}); });
    QPushButton* cancel_ = button(Tr::tr("Cancel"), [this] { cancelWork(); });
    Job job_;
    Job readingJob_;
};

} // namespace

void showModels(QWidget* parent, Workspace& workspace) {
    const QStringList before = ModelLibrary().names();
    ModelsDialog dialog(parent);
    dialog.exec();
    const bool hasAdded = dialog.finish();
    workspace.changePreferences([hasAdded](Preferences& preferences) {
        if (hasAdded) {
            preferences.voters = panelName;
            preferences.head = defaultHead;
        }
    });
    const bool hasChanged = hasAdded || ModelLibrary().names() != before;
    if (hasChanged && workspace.study() != nullptr && !workspace.study()->isLocked())
        workspace.analysis()->stage();
}

} // namespace nightscore
