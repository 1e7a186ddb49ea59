#include "ui/report/report_view.h"

#include "core/inspect/traces.h"
#include "core/scoring/edits.h"
#include "ui/cases/scoring_dialogs.h"
#include "ui/common/dialogs.h"

#include <QPaintEvent>
#include <QPrintDialog>
#include <QPrinter>
#include <QScrollArea>

namespace nightscore {

namespace {

class Sheets : public QWidget {
public:
    static constexpr int gap = 16;

    explicit Sheets(const std::shared_ptr<const ReportPages>& pages) : pages_(pages) {
        setAccessibleName(Tr::tr("Report"));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        for (int page = 0; pages_ && page < pages_->count(); ++page) {
            const QRect sheet(QPoint(gap, gap + page * (ReportPages::pageSize.height() + gap)),
                              ReportPages::pageSize);
            painter.setTransform(QTransform::fromTranslate(sheet.left(), sheet.top()));
            if (sheet.intersects(event->rect()))
                pages_->paint(painter, page);
        }
    }

private:
    const std::shared_ptr<const ReportPages>& pages_;
};

} // namespace

ReportView::ReportView(Workspace& workspace)
    : workspace_(workspace), study_(*workspace.study()), sheets_(new Sheets(pages_)) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheets_);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setBackgroundRole(QPalette::Mid);
    scroll->setFrameShape(QFrame::NoFrame);
    setLayout(boxOf(QBoxLayout::LeftToRight, {scroll, makePanel()}));
    setFocusProxy(scroll);
    typing_.setSingleShot(true);
    typing_.setInterval(700);
    connect(&typing_, &QTimer::timeout, this, &ReportView::takeTyping);
    connect(&study_, &Study::scoringChanged, this, &LazyWidget::invalidate);
    connect(workspace.analysis(), &Analysis::changed, this, &LazyWidget::invalidate);
}

ReportView::~ReportView() {
    takeTyping();
    disconnect(positions_, nullptr, this, nullptr);
}

QWidget* ReportView::makePanel() {
    auto* panel = new QWidget;
    panel->setFixedWidth(24 * fontMetrics().height());
    auto* column = new QVBoxLayout(panel);
    const auto addField = [column](QWidget* field, const QString& name) {
        field->setAccessibleName(name);
        column->addWidget(plainLabel(name));
        column->addWidget(field);
    };
    column->addWidget(plainLabel(Tr::tr("Fully scored, so that the indices count:"), true));
    for (const Family family : families) {
        column->addWidget(scored_[family] = new QCheckBox(titleOf(family)));
        connect(scored_[family], &QCheckBox::clicked, this, &ReportView::takeOptions);
    }
    addField(rule_, rule_->accessibleName());
    addField(positions_, Tr::tr("Values of the position channel"));
    positions_->setPlaceholderText("1=supine, 2=left, 3=right, 4=prone");
    connect(positions_, &QLineEdit::editingFinished, this, &ReportView::takeOptions);
    addField(comments_, Tr::tr("Comments"));
    addField(heading_, Tr::tr("The lab's heading"));
    heading_->setMaximumHeight(4 * fontMetrics().height());
    for (QPlainTextEdit* text : {comments_, heading_}) {
        text->setTabChangesFocus(true);
        connect(text, &QPlainTextEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    }
    for (QCheckBox* option : {beta_, anonymous_}) {
        column->addWidget(option);
        connect(option, &QCheckBox::clicked, this, &LazyWidget::invalidate);
    }
    column->addLayout(boxOf(QBoxLayout::LeftToRight, {button(Tr::tr("Sign…"),
                                                             [this] {
                                                                 takeTyping();
                                                                 askToSign(this, workspace_);
                                                             }),
                                                      button(Tr::tr("Save…"), [this] { save(); }),
                                                      button(Tr::tr("Print…"), [this] { print(); })}));
    return panel;
}

void ReportView::refresh() {
    const ScoringOptions& options = study_.scoring().options;
    const bool isOpen = !study_.stored().info.isSigned();
    for (const auto& [family, box] : scored_) {
        box->setChecked(options.scored.contains(family));
        box->setEnabled(isOpen);
    }
    rule_->setCurrentIndex(options.hypopneaRule == HypopneaRule::fourPercent ? 1 : 0);
    rule_->setEnabled(isOpen);
    positions_->setReadOnly(!isOpen);
    comments_->setReadOnly(!isOpen);
    if (!positions_->isModified())
        positions_->setText(options.positionMapping);
    for (const auto& [field, text] :
         {std::pair(comments_, options.comments), {heading_, workspace_.preferences().heading}})
        if (const QSignalBlocker quiet(field); !typing_.isActive() && field->toPlainText() != text)
            field->setPlainText(text);

    ReportInput input = workspace_.analysis()->reportInput();
    if (const auto& spectra = workspace_.analysis()->spectra(); spectra && beta_->isChecked())
        input.beta = betaOf(*spectra);
    if (anonymous_->isChecked())
        input.anonymise();
    pages_ = std::make_shared<const ReportPages>(Report::of(std::move(input)));
    sheets_->resize(ReportPages::pageSize.width() + 2 * Sheets::gap,
                    pages_->count() * (ReportPages::pageSize.height() + Sheets::gap) + Sheets::gap);
    sheets_->update();
}

void ReportView::hideEvent(QHideEvent* /*event*/) {
    takeTyping();
}

void ReportView::takeOptions() {
    ScoringOptions options = study_.scoring().options;
    options.hypopneaRule =
        rule_->currentIndex() == 1 ? HypopneaRule::fourPercent : HypopneaRule::threePercentOrArousal;
    options.positionMapping = positions_->text();
    positions_->setModified(false);
    options.scored.clear();
    for (const auto& [family, box] : scored_)
        if (box->isChecked())
            options.scored.insert(family);
    if (options != study_.scoring().options)
        study_.apply(optionsEdit(study_.scoring(), options));
}

void ReportView::takeTyping() {
    typing_.stop();
    if (comments_->document()->isModified()) {
        comments_->document()->setModified(false);
        ScoringOptions options = study_.scoring().options;
        options.comments = comments_->toPlainText();
        study_.apply(optionsEdit(study_.scoring(), options));
    }
    if (heading_->document()->isModified()) {
        heading_->document()->setModified(false);
        workspace_.changePreferences(
            [this](Preferences& preferences) { preferences.heading = heading_->toPlainText(); });
    }
}

void ReportView::save() {
    takeTyping();
    const QString path = askSavePath(this, anonymous_->isChecked() ? "report" : stemOf(study_),
                                     {"PDF (*.pdf)", "JSON (*.json)"});
    refresh();
    if (path.endsWith(".json", Qt::CaseInsensitive))
        saveBytes(workspace_, path,
                  [pages = pages_](const Progress&) { return jsonText(pages->report().toJson()); });
    else
        saveInBackground(workspace_, path, [pages = pages_, path](const Progress&) {
            return pages->savePdf(path).map([] { return QStringList(); });
        });
}

void ReportView::print() {
    takeTyping();
    QPrinter printer;
    printer.setFullPage(true);
    if (QPrintDialog(&printer, this).exec() != QDialog::Accepted)
        return;
    refresh();
    QPainter painter(&printer);
    painter.setViewport({{}, ReportPages::pageSize.scaled(painter.viewport().size(), Qt::KeepAspectRatio)});
    painter.setWindow({{}, ReportPages::pageSize});
    for (int page = 0; page < pages_->count() && (page == 0 || printer.newPage()); ++page)
        pages_->paint(painter, page);
}

} // namespace nightscore
