#include "ui/cases/import_dialog.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "core/night/exchange/table_layout.h"
#include "ui/cases/label_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/render/night_painter.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace nightscore {

namespace {

class NightPreview : public QWidget {
public:
    explicit NightPreview(const std::optional<Alignment>& read) : read_(read) {
        setAccessibleName(Tr::tr("Preview"));
        setMinimumSize(44 * fontMetrics().height(), 7 * fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme theme = Theme::of(palette());
        painter.fillRect(rect(), theme.paper);
        if (!read_ || read_->document.stages.empty())
            return;
        const ScoringDocument& document = read_->document;
        const double line = fontMetrics().height();
        const NightPainter night(
            painter, theme, {{{}, onsetOf(document.stages.endEpoch())}, 3 * line, width() - 4 * line}, 0);
        night.hypnogram({4, height() - 2.5 * line}, document.stages);
        night.events({height() - 2.1 * line, 0.7 * line}, document.events, [](const Event&) { return true; });
        night.clockAxis({height() - 1.2 * line, 1.2 * line}, document.start);
    }

private:
    const std::optional<Alignment>& read_;
};

/// The choices that decide a file with two readings. Each names its option, since the refusals do.
class ReadingChoices : public QWidget {
public:
    explicit ReadingChoices(const std::function<void()>& onChosen) {
        const QString asStated = Tr::tr("As the file says");
        codes_ = comboBox(Tr::tr("Code table"), {asStated}, onChosen);
        for (const StageCodes& table : codeTables())
            codes_->addItem(table.name + ":  " + table.legend().left(70), table.name);
        times_ = comboBox(Tr::tr("Times are") + " (--times)",
                          {asStated, Tr::tr("starts"), Tr::tr("changes of stage"), Tr::tr("single epochs"),
                           Tr::tr("ends"), Tr::tr("durations")},
                          onChosen);
        unit_ = comboBox(Tr::tr("Unit") + " (--time-unit)", {"s", "ms", "min", "h"}, onChosen);
        emptyLines_ = comboBox(Tr::tr("Empty lines") + " (--empty-lines)",
                               {Tr::tr("Undecided"), Tr::tr("unscored"), Tr::tr("skipped")}, onChosen);
        encoding_ = comboBox(
            Tr::tr("Encoding") + " (--encoding)",
            {"Unicode", "windows-1252", "windows-1250", "windows-1251", "gb18030", "big5", "shift_jis"},
            onChosen);
        step_ = spinBox(Tr::tr("Seconds a value") + " (--step)", 0, 300, 0);
        scorer_ = spinBox(Tr::tr("Scorer") + " (--scorer-number)", 0, 1000, 0);
        for (QSpinBox* box : {step_, scorer_}) {
            box->setSpecialValueText(asStated);
            connect(box, &QSpinBox::valueChanged, this, onChosen);
        }
        column_->setAccessibleName(Tr::tr("Column of stages") + " (--stage-column)");
        column_->setPlaceholderText(asStated);
        connect(column_, &QLineEdit::textEdited, this, onChosen);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->addWidget(plainLabel(codes_->accessibleName() + " (--codes)"), 0, 0);
        grid->addWidget(codes_, 0, 1, 1, 3);
        for (int place = 2; QWidget * field : std::initializer_list<QWidget*>{
                                times_, unit_, emptyLines_, step_, encoding_, scorer_, column_}) {
            grid->addWidget(plainLabel(field->accessibleName()), place / 2, 2 * (place % 2));
            grid->addWidget(field, place / 2, 2 * (place % 2) + 1);
            ++place;
        }
    }

    ImportSettings settings() const {
        using enum TimeMeaning;
        constexpr std::array meanings{unstated, starts, changes, epochs, ends, durations};
        constexpr std::array emptyLines{EmptyLines::unstated, EmptyLines::unscored, EmptyLines::skipped};
        ImportSettings chosen(codesNamed(codes_->currentData().toString()).value_or(StageCodes()));
        if (step_->value() > 0)
            chosen.codes.step = std::chrono::seconds(step_->value());
        chosen.times = meanings[times_->currentIndex()];
        chosen.unit = timeUnitNamed(unit_->currentText()).value_or(chosen.unit);
        chosen.emptyLines = emptyLines[emptyLines_->currentIndex()];
        if (encoding_->currentIndex() > 0)
            chosen.encoding = encoding_->currentText();
        if (scorer_->value() > 0)
            chosen.scorer = scorer_->value();
        chosen.stageColumn = column_->text();
        return chosen;
    }

private:
    QComboBox* codes_ = nullptr;
    QComboBox* times_ = nullptr;
    QComboBox* unit_ = nullptr;
    QComboBox* emptyLines_ = nullptr;
    QComboBox* encoding_ = nullptr;
    QSpinBox* step_ = nullptr;
    QSpinBox* scorer_ = nullptr;
    QLineEdit* column_ = new QLineEdit;
};

class ImportDialog : public FormDialog {
public:
    ImportDialog(QWidget* parent, const Study& study, QString path)
        : FormDialog(parent, Tr::tr("Import a scoring"), Tr::tr("Import")), recording_(study.recording()),
          current_(study.scoring()), frame_(NightFrame::of(*recording_)), path_(std::move(path)) {
        frame_.patient = study.openCase().patient;
        addWide(plainLabel(QFileInfo(path_).fileName()));
        addWide(choices_);
        addWide(preview_);
        findings_->setReadOnly(true);
        findings_->setAccessibleName(Tr::tr("Preview"));
        addWide(findings_)->setFixedHeight(6 * fontMetrics().height());
        addWide(labelsTitle_);
        addWide(labels_)->setFixedHeight(10 * fontMetrics().height());
        addWide(votes_)->setChecked(true);
        addWide(replaces_);
        addWide(despiteDoubts_);
        connect(despiteDoubts_, &QCheckBox::toggled, this, &ImportDialog::allow);
        connect(ignore_, &QPushButton::clicked, labels_, &LabelChoices::ignoreUndecided);
        read();
    }

    const std::optional<Alignment>& result() const { return read_; }

    bool joinsThePanel() const { return !votes_->isHidden() && votes_->isChecked(); }
    OwnEvents ownEvents() const {
        return replaces_->isHidden() || replaces_->isChecked() ? OwnEvents::replace : OwnEvents::keep;
    }

    /// The remembered answers, as this dialog has changed them.
    LabelMapping mapping() const {
        LabelMapping mapping = remembered_;
        for (const auto& [label, meaning] : labels_->answers()) {
            if (meaning)
                mapping.set(label, *meaning);
            else
                mapping.remove(label);
        }
        return mapping;
    }

private:
    struct Reading {
        Result<Alignment> aligned;
        /// By our own vocabulary alone, so that an earlier answer shows and can be changed.
        std::vector<UnknownLabel> unknown;
    };

    void read() {
        read_.reset();
        findings_->setPlainText(Tr::tr("Reading…"));
        allow();
        const auto work = [recording = recording_, frame = frame_, path = path_,
                           unmapped = choices_->settings(),
                           labels = mapping()](const Progress&) -> Result<Reading> {
            const auto preview = [&](const ImportSettings& settings) {
                return isSameFile(path, recording->path()) ? previewEmbedded(*recording, settings)
                                                           : previewImport(path, settings);
            };
            ImportSettings mapped = unmapped;
            mapped.labels = labels;
            ImportPreview found = preview(mapped);
            std::vector<UnknownLabel> unknown =
                labels.answers().empty() ? found.unknown : preview(unmapped).unknown;
            unknown.insert(unknown.begin(), found.unknown.begin(), found.unknown.end());
            return Reading{std::move(found.document).map([&](ScoringDocument document) {
                               return alignTo(std::move(document), frame);
                           }),
                           unknown};
        };
        job_.start(work, [this](const Result<Reading>& reading) {
            if (reading)
                labels_->add(reading->unknown, remembered_);
            showAligned(reading.and_then([](const Reading& found) { return found.aligned; }));
        });
    }

    void showAligned(const Result<Alignment>& aligned) {
        if (aligned) {
            read_ = *aligned;
            findings_->setPlainText((QStringList{summaryOf(aligned->document)} + aligned->misfits +
                                     aligned->document.warnings + ignoredLabelNotes(aligned->document) +
                                     unreviewedWarnings(aligned->document.provenance))
                                        .join('\n'));
        } else if (aligned.error().kind == Error::Kind::needsCodes &&
                   choices_->settings().codes.name.isEmpty()) {
            findings_->setPlainText(Tr::tr("The file gives stages as bare numbers, and systems disagree on "
                                           "them. Choose its code table above."));
        } else {
            findings_->setPlainText(aligned.error().message);
        }
        allow();
    }

    static QString summaryOf(const ScoringDocument& document) {
        QStringList counts;
        for (const Stage stage : scoredStages)
            counts += QString("%1 %2").arg(nameOf(stage)).arg(std::ranges::count(document.stages, stage));
        return Tr::tr("Format: %1. Epochs: %2. Events: %3.")
            .arg(document.format, counts.join(", "))
            .arg(document.events.size());
    }

    void allow() {
        const bool doubtful = read_ && !read_->misfits.isEmpty();
        despiteDoubts_->setVisible(doubtful);
        votes_->setVisible(read_ && !read_->document.probabilities.empty() &&
                           read_->document.provenance.unreviewed == stagedEpochsOf(read_->document.stages));
        const std::int64_t replaced = read_ ? eventsReplacedBy(current_, read_->document) : 0;
        replaces_->setText(
            Tr::tr("Remove the events of these families that are scored already: %1").arg(replaced));
        replaces_->setVisible(replaced > 0);
        buttons()
            .button(QDialogButtonBox::Ok)
            ->setEnabled(read_ && (!doubtful || despiteDoubts_->isChecked()));
        for (QWidget* part : std::initializer_list<QWidget*>{labelsTitle_, labels_, ignore_})
            part->setVisible(!labels_->answers().empty());
        preview_->update();
    }

    std::shared_ptr<const Recording> recording_;
    Scoring current_;
    NightFrame frame_;
    QString path_;
    LabelMapping remembered_ = LabelMapping::remembered();
    std::optional<Alignment> read_;
    ReadingChoices* choices_ = new ReadingChoices([this] { read(); });
    NightPreview* preview_ = new NightPreview(read_);
    QLabel* labelsTitle_ =
        plainLabel(Tr::tr("Say what these labels mean (--labels). Your answers are remembered."), true);
    LabelChoices* labels_ = new LabelChoices(LabelMeaning::choices(), [this] { read(); });
    QPushButton* ignore_ = buttons().addButton(Tr::tr("Ignore the undecided"), QDialogButtonBox::ActionRole);
    QPlainTextEdit* findings_ = new QPlainTextEdit;
    QCheckBox* despiteDoubts_ = new QCheckBox(Tr::tr("I have checked that it belongs to this night"));
    QCheckBox* replaces_ = new QCheckBox;
    QCheckBox* votes_ = new QCheckBox(Tr::tr(
        "These are a program's probabilities: let them vote in the panel, and make no scoring of them"));
    Job job_;
};

} // namespace

void importScoringInto(QWidget* parent, Workspace& workspace, const QString& path) {
    if (path.isEmpty())
        return;
    Study& study = *workspace.study();
    ImportDialog dialog(parent, study, path);
    const std::optional<Alignment>& aligned = dialog.result();
    if (!dialog.run() || !aligned)
        return;
    if (dialog.joinsThePanel()) {
        workspace.analysis()->addTable(path);
        return;
    }
    study.versions().import(aligned->document, QFileInfo(path).fileName(), dialog.ownEvents());
    if (const Result<> kept = dialog.mapping().remember(); !kept)
        study.messages().tell(kept.error().message);
}

} // namespace nightscore
