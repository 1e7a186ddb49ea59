#include "ui/report/report_view.h"

#include "ui/cases/record_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/report/lab_dialog.h"

#include <QPaintEvent>
#include <QPrintDialog>
#include <QPrinter>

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
            const QRect sheet(QPoint(gap, gap + page * (pages_->pageSize().height() + gap)),
                              pages_->pageSize());
            painter.setTransform(QTransform::fromTranslate(sheet.left(), sheet.top()));
            if (sheet.intersects(event->rect()))
                pages_->paint(painter, page);
        }
    }

private:
    const std::shared_ptr<const ReportPages>& pages_;
};

} // namespace

ReportView::ReportView(Workspace& workspace, const ConcernGuide& follow)
    : workspace_(workspace), sheets_(new Sheets(pages_)),
      texts_(new TextFields(workspace, [this](const QString& heading) { preview(heading); })),
      panel_(new ReportPanel(workspace, follow, texts_)),
      sign_(new ToolButton(
          {}, Icon::accept, [this, follow] { askToSign(this, workspace_, follow); },
          ToolButton::Look::primary)) {
    scroll_->setWidget(sheets_);
    scroll_->setAccessibleName(Tr::tr("The report's pages"));
    scroll_->setAlignment(Qt::AlignHCenter);
    scroll_->setBackgroundRole(QPalette::Mid);
    scroll_->setFrameShape(QFrame::NoFrame);
    auto* fields = new QScrollArea;
    fields->setWidget(panel_);
    fields->setWidgetResizable(true);
    fields->setFrameShape(QFrame::NoFrame);
    fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields->setFocusPolicy(Qt::NoFocus);
    fields->setFixedWidth(31 * fontMetrics().height());

    const auto tool = [](const QString& words, Icon icon, const std::function<void()>& run) {
        return new ToolButton(words, icon, run);
    };
    review_ = tool(Tr::tr("Review as the physician…"), Icon::view, [this] { askToReview(this, workspace_); });
    physicians_->setLayout(
        boxOf(QBoxLayout::LeftToRight, {review_, tool(Tr::tr("Return to the scorer…"), Icon::undo,
                                                      [this] { askToReturn(this, workspace_); })}));
    save_ = tool(Tr::tr("Save…"), Icon::save, [this] { save(); });
    QBoxLayout* column = boxOf(
        QBoxLayout::TopToBottom,
        {toolRow(boxOf(
            QBoxLayout::LeftToRight,
            {sign_, physicians_, save_, tool(Tr::tr("Print…"), Icon::print, [this] { print(); }), anonymous_,
             nullptr,
             tool(Tr::tr("Patient…"), Icon::edit,
                  [this] { editRecordOf(this, workspace_, workspace_.study()->openCase()); }),
             tool(Tr::tr("Template…"), Icon::channels, [this] { editLabSettings(this, workspace_); })}))});
    column->addLayout(boxOf(QBoxLayout::LeftToRight, {scroll_, fields}));
    column->setSpacing(0);
    setLayout(column);
    setFocusProxy(scroll_);

    connect(&workspace, &Workspace::preferencesChanged, this, &LazyWidget::invalidate);
    connect(anonymous_, &QCheckBox::clicked, this, &LazyWidget::invalidate);
    connect(workspace.study(), &Study::scoringChanged, this, &LazyWidget::invalidate);
    connect(workspace.analysis(), &Analysis::changed, this, &LazyWidget::invalidate);
}

IssuedReport ReportView::issued() const {
    const IssuedReport report = workspace_.analysis()->report();
    return anonymous_->isChecked() ? report.anonymous() : report;
}

void ReportView::refresh() {
    report_ = workspace_.analysis()->report().report;
    panel_->show(report_);
    const Study& study = *workspace_.study();
    const bool awaitsPhysician = study.awaitsPhysician();
    physicians_->setVisible(awaitsPhysician);
    review_->setEnabled(!study.openCase().isUnderReview());
    sign_->setWords(awaitsPhysician ? Tr::tr("Sign as the physician") + "…" : Tr::tr("Sign…"));
    sign_->setVisible(awaitsPhysician || !study.isLocked());
    save_->setLook(sign_->isHidden() ? ToolButton::Look::primary : ToolButton::Look::plain);
    preview({});
}

void ReportView::preview(const QString& heading) {
    Report shown = report_;
    texts_->addTypedTo(shown);
    pages_ =
        std::make_shared<const ReportPages>(anonymous_->isChecked() ? shown.anonymous() : std::move(shown));
    const int step = pages_->pageSize().height() + Sheets::gap;
    sheets_->resize(pages_->pageSize().width() + 2 * Sheets::gap, pages_->count() * step + Sheets::gap);
    sheets_->update();
    if (const auto place = heading.isEmpty() ? std::nullopt : pages_->placeOf(heading))
        scroll_->ensureVisible(0, place->first * step + int(place->second), 0, scroll_->height() / 3);
}

bool ReportView::checkIsComplete() {
    workspace_.takeTyping();
    const bool isComplete =
        workspace_.study()->stored().signedReport || workspace_.analysis()->hasReportSignals();
    if (!isComplete)
        workspace_.messages().tell(
            Tr::tr("The report is still reading the recording. Try again when that is done."));
    return isComplete;
}

bool ReportView::confirmIfOutdated() {
    const Case& owner = workspace_.study()->openCase();
    const ScoringInfo& info = workspace_.study()->stored().info;
    const bool isTheLastWord = info.isIssued && info.id == owner.result.id && !owner.needsAmending();
    return !info.isSigned() || isTheLastWord ||
           confirm(this,
                   caveatOn(owner, info) + ' ' +
                       Tr::tr("Its pages are as they were signed, and do not say so."),
                   Tr::tr("Go on"));
}

void ReportView::save() {
    if (!checkIsComplete() || !confirmIfOutdated())
        return;
    const QString path =
        askSavePath(this, anonymous_->isChecked() ? "report" : stemOf(*workspace_.study()),
                    {"PDF (*.pdf)", Tr::tr("Editable document") + " (*.odt)", "JSON (*.json)"});
    saveInBackground(workspace_, path, [report = issued(), path](const Progress&) {
        return saveReport(path, report).map([] { return QStringList(); });
    });
}

void ReportView::print() {
    if (!checkIsComplete() || !confirmIfOutdated())
        return;
    // Without a physician's words that are not signed yet.
    const ReportPages pages(issued().report);
    QPrinter printer;
    printer.setFullPage(true);
    printer.setPageSize(QPageSize(QSizeF(pages.pageSize()) / 96, QPageSize::Inch));
    if (QPrintDialog(&printer, this).exec() != QDialog::Accepted)
        return;
    QPainter painter(&printer);
    painter.setViewport({{}, pages.pageSize().scaled(painter.viewport().size(), Qt::KeepAspectRatio)});
    painter.setWindow({{}, pages.pageSize()});
    for (int page = 0; page < pages.count() && (page == 0 || printer.newPage()); ++page)
        pages.paint(painter, page);
}

} // namespace nightscore
