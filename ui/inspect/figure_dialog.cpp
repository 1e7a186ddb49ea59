#include "ui/inspect/figure_dialog.h"

#include "ui/common/dialogs.h"

#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace nightscore {
namespace {

class FigurePreview final : public QWidget {
public:
    FigurePreview() { setAccessibleName(Tr::tr("Preview")); }

    void show(FigureFrame figure) {
        // Qt draws no widget that is taller.
        constexpr int tallest = 8000;
        figure_ = std::move(figure);
        setFixedSize(figure_.size().boundedTo({tallest, tallest}));
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        figure_.paint(painter);
    }

    FigureFrame figure_;
};

class FigureDialog final : public QDialog {
public:
    FigureDialog(QWidget* parent, FigurePanels panels) : QDialog(parent), panels_(std::move(panels)) {
        setWindowTitle(Tr::tr("Export a figure"));
        auto* form = new QFormLayout;
        form->setRowWrapPolicy(QFormLayout::WrapAllRows);
        width_->setCurrentIndex(SettingsFile().value("figure/width").toInt() == 1 ? 1 : 0);
        title_->setAccessibleName(Tr::tr("Title of the figure"));
        for (QWidget* field : std::initializer_list<QWidget*>{part_, width_, type_, title_})
            form->addRow(field->accessibleName(), field);
        form->addRow(findings_);
        findings_->setChecked(true);
        form->addRow(plainLabel(Tr::tr("Titles of the panels")));
        for (std::size_t place = 0; place < panels_.size(); ++place)
            if (!panels_[place].title.isEmpty())
                form->addRow(panelRow(place));
        connect(part_, &QComboBox::activated, this, &FigureDialog::tickChosen);
        connect(width_, &QComboBox::currentIndexChanged, this, &FigureDialog::preview);
        connect(type_, &QSpinBox::valueChanged, this, &FigureDialog::preview);
        connect(title_, &QLineEdit::textChanged, this, &FigureDialog::preview);
        connect(findings_, &QCheckBox::toggled, this, &FigureDialog::preview);
        arrange(form);
        preview();
    }

    FigureFrame figure() const {
        const bool isWhole =
            std::ranges::all_of(ticks_, [](const auto& tick) { return tick.second->isChecked(); });
        FigurePanels chosen;
        for (std::size_t place = 0; place < panels_.size(); ++place)
            if (isWhole || (ticks_.contains(place) && ticks_.at(place)->isChecked()))
                chosen.push_back(panels_[place]);
        return {.title = title_->text(),
                .panels = chosen,
                .widthMm = width_->currentIndex() == 0 ? FigureFrame::columnMm : FigureFrame::pageMm,
                .typePoints = double(type_->value()),
                .statesFindings = findings_->isChecked()};
    }

    void say(const QString& text) { size_->setText(text); }

private:
    void tickChosen() {
        const QVariant chosen = part_->currentData();
        for (const auto& [place, tick] : ticks_) {
            const QSignalBlocker quiet(tick);
            tick->setChecked(!chosen.isValid() || chosen.toULongLong() == place);
        }
        preview();
    }

    QBoxLayout* panelRow(std::size_t place) {
        QCheckBox* tick = ticks_[place] = new QCheckBox;
        tick->setAccessibleName(panels_[place].title);
        tick->setChecked(true);
        connect(tick, &QCheckBox::toggled, this, &FigureDialog::preview);
        part_->addItem(panels_[place].title, int(place));
        auto* field = new QLineEdit(panels_[place].title);
        field->setAccessibleName(Tr::tr("Title of %1").arg(panels_[place].title));
        field->setCursorPosition(0);
        connect(field, &QLineEdit::textChanged, this, [this, place](const QString& text) {
            panels_[place].title = text;
            preview();
        });
        return boxOf(QBoxLayout::LeftToRight, {tick, field});
    }

    void arrange(QFormLayout* form) {
        const int line = fontMetrics().height();
        part_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* fields = new QScrollArea;
        fields->setWidget(new QWidget);
        fields->widget()->setLayout(form);
        fields->setWidgetResizable(true);
        fields->setFrameShape(QFrame::NoFrame);
        fields->setFixedWidth(18 * line);
        auto* desk = new QScrollArea;
        desk->setWidget(preview_);
        desk->setAlignment(Qt::AlignHCenter);
        desk->setBackgroundRole(QPalette::Mid);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        save_ = buttons->addButton(Tr::tr("Save") + "…", QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addLayout(boxOf(QBoxLayout::LeftToRight, {fields, desk}), 1);
        QBoxLayout* foot = boxOf(QBoxLayout::LeftToRight, {size_, buttons});
        foot->setStretch(0, 1);
        column->addLayout(foot);
        save_->setDefault(true);
        constexpr int pageWithScrollBar = 750;
        resize(QSize(18 * line + pageWithScrollBar, 50 * line).boundedTo(screen()->availableSize() * 0.9));
    }

    void preview() {
        const FigureFrame shown = figure();
        save_->setEnabled(!shown.panels.empty());
        SettingsFile().setValue("figure/width", width_->currentIndex());
        constexpr int tallestOnAPageMm = 240;
        const auto heightMm = std::lround(shown.widthMm * shown.size().height() / shown.size().width());
        size_->setText(
            (heightMm > tallestOnAPageMm
                 ? Tr::tr("%1 × %2 mm is taller than a page. Take fewer panels, or a page's width.")
                 : Tr::tr("%1 × %2 mm. PDF and SVG are vectors, and PNG has 600 dots to the inch."))
                .arg(shown.widthMm)
                .arg(heightMm));
        preview_->show(shown);
    }

    FigurePanels panels_;
    /// Of the panels that have a title. The others are only in the whole.
    std::map<std::size_t, QCheckBox*> ticks_;
    QPushButton* save_ = nullptr;
    QComboBox* part_ = comboBox(Tr::tr("Show"), {Tr::tr("The whole view")});
    QComboBox* width_ = comboBox(Tr::tr("Width"), {Tr::tr("A column (85 mm)"), Tr::tr("A page (180 mm)")});
    QSpinBox* type_ = spinBox(Tr::tr("Size of type (pt)"), 6, 10, 8);
    QLineEdit* title_ = new QLineEdit;
    QCheckBox* findings_ = new QCheckBox(Tr::tr("State the findings"));
    QLabel* size_ = plainLabel({}, true);
    FigurePreview* preview_ = new FigurePreview;
};

} // namespace

void exportFigure(QWidget* parent, Workspace& workspace, const QString& stem, const FigurePanels& panels) {
    if (panels.empty()) {
        workspace.messages().hint(Tr::tr("There is nothing to export yet."));
        return;
    }
    FigureDialog dialog(parent, panels);
    // Until it is saved, so that no title is lost to a wrong path.
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = askSavePath(parent, stem, pictureFilters());
        if (path.isEmpty())
            continue;
        const Result<> saved = dialog.figure().save(path);
        if (saved) {
            tellOfSaving(workspace, path, saved);
            return;
        }
        dialog.say(saved.error().message);
    }
}

} // namespace nightscore
