#include "ui/cases/import_dialog.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "core/exchange/alignment.h"
#include "core/exchange/exchange.h"
#include "ui/common/dialogs.h"
#include "ui/render/night_painter.h"

#include <QPlainTextEdit>

namespace nightscore {

namespace {

class ImportPreview : public QWidget {
public:
    explicit ImportPreview(const std::optional<Alignment>& read) : read_(read) {
        setAccessibleName(Tr::tr("Preview"));
        setMinimumSize(44 * fontMetrics().height(), 8 * fontMetrics().height());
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

class ImportDialog : public FormDialog {
public:
    ImportDialog(QWidget* parent, const Study& study, QString path)
        : FormDialog(parent, Tr::tr("Import a scoring"), Tr::tr("Import")), recording_(study.recording()),
          path_(std::move(path)) {
        addWide(plainLabel(QFileInfo(path_).fileName()));
        codes_->addItem(Tr::tr("As the file says"));
        for (const StageCodes& table : codeTables())
            codes_->addItem(table.name + ":  " + table.legend().left(70), table.name);
        add(codes_);
        addWide(preview_);
        findings_->setReadOnly(true);
        findings_->setAccessibleName(Tr::tr("Preview"));
        addWide(findings_)->setMaximumHeight(8 * fontMetrics().height());
        addWide(despiteDoubts_);
        connect(despiteDoubts_, &QCheckBox::toggled, this, &ImportDialog::allow);
        read();
    }

    const std::optional<Alignment>& result() const { return read_; }

private:
    void read() {
        read_.reset();
        findings_->setPlainText(Tr::tr("Reading…"));
        allow();
        job_.start(
            [recording = recording_, path = path_,
             codes = codes_->currentData().toString()](const Progress&) -> Result<Alignment> {
                ASSIGN_OR_RETURN(const StageCodes table, codesNamed(codes));
                ASSIGN_OR_RETURN(ScoringDocument document, isSameFile(path, recording->path())
                                                               ? embeddedScoring(*recording)
                                                               : importScoring(path, table));
                return alignTo(std::move(document), NightFrame::of(*recording));
            },
            [this](const Result<Alignment>& aligned) {
                if (aligned) {
                    read_ = *aligned;
                    findings_->setPlainText((QStringList{summaryOf(aligned->document)} + aligned->doubts +
                                             aligned->document.warnings)
                                                .join('\n'));
                } else {
                    findings_->setPlainText(aligned.error().kind == Error::Kind::needsCodes
                                                ? Tr::tr("The file gives stages as bare numbers, and systems "
                                                         "disagree on them. Choose its code table above.")
                                                : aligned.error().message);
                }
                allow();
            });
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
        const bool doubtful = read_ && !read_->doubts.isEmpty();
        despiteDoubts_->setVisible(doubtful);
        buttons()
            .button(QDialogButtonBox::Ok)
            ->setEnabled(read_ && (!doubtful || despiteDoubts_->isChecked()));
        preview_->update();
    }

    std::shared_ptr<const Recording> recording_;
    QString path_;
    std::optional<Alignment> read_;
    QComboBox* codes_ = comboBox(Tr::tr("Code table"), {}, [this] { read(); });
    ImportPreview* preview_ = new ImportPreview(read_);
    QPlainTextEdit* findings_ = new QPlainTextEdit;
    QCheckBox* despiteDoubts_ = new QCheckBox(Tr::tr("I have checked that it belongs to this night"));
    Job job_;
};

} // namespace

void importScoringInto(QWidget* parent, Workspace& workspace, const QString& path) {
    if (path.isEmpty())
        return;
    Study& study = *workspace.study();
    ImportDialog dialog(parent, study, path);
    const std::optional<Alignment>& aligned = dialog.result();
    if (dialog.run() && aligned)
        study.import(aligned->document, QFileInfo(path).fileName());
}

} // namespace nightscore
