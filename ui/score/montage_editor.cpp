#include "ui/score/montage_editor.h"

#include "core/desk/page_montage.h"
#include "ui/common/dialogs.h"
#include "ui/render/theme.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>

namespace nightscore {

namespace {

/// A table of the rows, and below it the fields of the selected one.
class MontageEditor : public FormDialog {
public:
    MontageEditor(QWidget* parent, const Recording& recording, Montage montage)
        : FormDialog(parent, Tr::tr("Montage"), Tr::tr("Save")), recording_(recording),
          montage_(std::move(montage)) {
        QStringList channels;
        for (const Channel& channel : recording.channels())
            channels += channel.name;
        name_ = add(new QLineEdit(montage_.name == "AASM" ? Tr::tr("My montage") : montage_.name),
                    Tr::tr("Name"));
        addWide(table_)->setMinimumSize(64 * fontMetrics().height(), 26 * fontMetrics().height());
        auto* tools = addWide(new QWidget);
        tools->setLayout(boxOf(
            QBoxLayout::LeftToRight,
            {button(Tr::tr("Add"), [this] { addRow(); }), button(Tr::tr("Remove"), [this] { removeRow(); }),
             button(Tr::tr("Up"), [this] { moveRow(-1); }), button(Tr::tr("Down"), [this] { moveRow(1); }),
             button(Tr::tr("Colour…"), [this] { chooseColour(); }), nullptr, lower_, inverted_}));
        source_ = comboBox(Tr::tr("Channel"), channels, [this] { takeDerivation(); });
        reference_ = comboBox(Tr::tr("Reference"), QStringList{""} + channels, [this] { takeDerivation(); });
        label_->setAccessibleName(Tr::tr("Label"));
        addFields({source_, reference_, label_});
        addFields({highPass_, lowPass_, span_});
        for (QDoubleSpinBox* box : {highPass_, lowPass_, span_}) {
            box->setSpecialValueText(box == span_ ? Tr::tr("fitted") : Tr::tr("off"));
            connect(box, &QDoubleSpinBox::valueChanged, this, &MontageEditor::takeFields);
        }
        connect(label_, &QLineEdit::textEdited, this, &MontageEditor::takeFields);
        connect(lower_, &QCheckBox::clicked, this, &MontageEditor::takeFields);
        connect(inverted_, &QCheckBox::clicked, this, &MontageEditor::takeFields);
        connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                &MontageEditor::showFields);
        select(0);
    }

    Result<> save() {
        montage_.name = name_->text().trimmed();
        montage_.missing.clear();
        if (montage_.name.isEmpty() || montage_.name == "AASM")
            return fail(Tr::tr("Give the montage a name of its own."));
        for (const MontageRow& row : montage_.rows)
            if (row.band.highPassHz && row.band.lowPassHz && row.band.highPassHz >= row.band.lowPassHz)
                return fail(Tr::tr("%1: the high-pass must lie below the low-pass.").arg(row.label));
        saveMontage(recording_, montage_);
        PageMontage::forgetChanges(recording_, montage_.name);
        return {};
    }

private:
    void addFields(std::initializer_list<QWidget*> fields) {
        QBoxLayout* line = boxOf(QBoxLayout::LeftToRight, {});
        for (QWidget* field : fields)
            addNamed(line, field);
        line->addStretch();
        addWide(new QWidget)->setLayout(line);
    }

    QString cell(int index, int column) const {
        const MontageRow& row = montage_.rows[index];
        const auto number = [](std::optional<double> value, const QString& otherwise) {
            return value ? QLocale().toString(*value) : otherwise;
        };
        return QStringList{row.label,
                           row.source,
                           row.reference,
                           number(row.band.highPassHz, Tr::tr("off")),
                           number(row.band.lowPassHz, Tr::tr("off")),
                           number(row.span, Tr::tr("fitted")),
                           row.pane == Pane::lower ? "✓" : "",
                           row.negativeUp ? "✓" : ""}[column];
    }

    MontageRow* current() {
        const int index = table_->currentIndex().row();
        return index >= 0 && !showing_ ? &montage_.rows[index] : nullptr;
    }

    void select(int index) {
        model_->reset([this] { return montage_.rows.size(); });
        table_->horizontalHeader()->setMinimumSectionSize(6 * fontMetrics().height());
        table_->resizeColumnsToContents();
        table_->selectRow(std::min(index, model_->rowCount() - 1));
    }

    void showFields() {
        const MontageRow* row = current();
        if (row == nullptr)
            return;
        const QScopedValueRollback showing(showing_, true);
        label_->setText(row->label);
        source_->setCurrentIndex(source_->findText(row->source));
        reference_->setCurrentIndex(reference_->findText(row->reference));
        highPass_->setValue(row->band.highPassHz.value_or(0));
        lowPass_->setValue(row->band.lowPassHz.value_or(0));
        span_->setValue(row->span.value_or(0));
        lower_->setChecked(row->pane == Pane::lower);
        inverted_->setChecked(row->negativeUp);
    }

    void takeFields() {
        MontageRow* row = current();
        if (row == nullptr)
            return;
        const auto valueOf = [](const QDoubleSpinBox* box) {
            return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
        };
        *row = {label_->text(),
                row->source,
                row->reference,
                row->role,
                lower_->isChecked() ? Pane::lower : Pane::upper,
                {valueOf(highPass_), valueOf(lowPass_)},
                valueOf(span_),
                row->colour,
                inverted_->isChecked()};
        table_->viewport()->update();
    }

    void takeDerivation() {
        MontageRow* row = current();
        const auto source = channelNamed(recording_, source_->currentText());
        if (row == nullptr || !source)
            return;
        const auto lead = makeLead(*source, reference_->currentIndex() > 0
                                                ? channelNamed(recording_, reference_->currentText())
                                                : std::nullopt);
        if (!lead)
            showMessage(this, lead.error().message);
        else if (const MontageRow fresh = MontageRow::of(*lead); fresh.role != row->role)
            *row = fresh;
        else
            std::tie(row->label, row->source, row->reference) =
                std::tie(fresh.label, fresh.source, fresh.reference);
        select(table_->currentIndex().row());
    }

    void addRow() {
        const int index = table_->currentIndex().row() + 1;
        const Channel& channel = recording_.channels().front();
        montage_.rows.insert(montage_.rows.begin() + index, MontageRow::of({channel.name, channel, {}}));
        select(index);
    }

    void removeRow() {
        if (const int index = table_->currentIndex().row(); index >= 0 && montage_.rows.size() > 1) {
            montage_.rows.erase(montage_.rows.begin() + index);
            select(index);
        }
    }

    void moveRow(int by) {
        if (const int index = table_->currentIndex().row();
            index >= 0 && index + by >= 0 && index + by < model_->rowCount()) {
            std::swap(montage_.rows[index], montage_.rows[index + by]);
            select(index + by);
        }
    }

    void chooseColour() {
        if (MontageRow* row = current())
            if (const QColor colour = QColorDialog::getColor(
                    row->colour.isEmpty() ? Theme::of(palette()).colourOf(row->role) : QColor(row->colour),
                    this);
                colour.isValid())
                row->colour = colour.name();
    }

    const Recording& recording_;
    Montage montage_;
    bool showing_ = false;
    QLineEdit* name_ = nullptr;
    QComboBox* source_ = nullptr;
    QComboBox* reference_ = nullptr;
    QLineEdit* label_ = new QLineEdit;
    QDoubleSpinBox* highPass_ = numberBox(Tr::tr("High-pass (Hz)"), 0, 200, 0, 2);
    QDoubleSpinBox* lowPass_ = numberBox(Tr::tr("Low-pass (Hz)"), 0, 2000, 0);
    QDoubleSpinBox* span_ = numberBox(Tr::tr("Units per row"), 0, 100000, 0, 3);
    QCheckBox* lower_ = new QCheckBox(Tr::tr("Lower pane"));
    QCheckBox* inverted_ = new QCheckBox(Tr::tr("Negative up"));
    RowsModel* model_ = new RowsModel(
        {Tr::tr("Label"), Tr::tr("Channel"), Tr::tr("Reference"), highPass_->accessibleName(),
         lowPass_->accessibleName(), span_->accessibleName(), lower_->text(), inverted_->text()},
        [this](int row, int column) { return cell(row, column); }, this);
    QTableView* table_ = tableView(Tr::tr("Montage"), model_);
};

} // namespace

bool editMontage(QWidget* parent, const Recording& recording, const Montage& montage) {
    MontageEditor editor(parent, recording, montage);
    return editor.run([&] { return editor.save(); });
}

} // namespace nightscore
