#include "ui/report/report_view.h"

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
    : workspace_(workspace), sheets_(new Sheets(pages_)), panel_(new ReportPanel(workspace, follow)),
      sign_(button({}, [this, follow] { askToSign(this, workspace_, follow); })) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheets_);
    scroll->setAlignment(Qt::AlignHCenter);
    scroll->setBackgroundRole(QPalette::Mid);
    scroll->setFrameShape(QFrame::NoFrame);
    auto* fields = new QScrollArea;
    fields->setWidget(panel_);
    fields->setWidgetResizable(true);
    fields->setFrameShape(QFrame::NoFrame);
    fields->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields->setFocusPolicy(Qt::NoFocus);

    auto* foot = new QWidget;
    auto* buttons = new QVBoxLayout(foot);
    buttons->addWidget(anonymous_);
    review_ = button(Tr::tr("Review as the physician…"), [this] { askToReview(this, workspace_); });
    physicians_->setLayout(
        boxOf(QBoxLayout::LeftToRight,
              {review_, button(Tr::tr("Return to the scorer…"), [this] { askToReturn(this, workspace_); })}));
    physicians_->layout()->setSpacing(buttons->spacing());
    buttons->addWidget(physicians_);
    buttons->addLayout(boxOf(QBoxLayout::LeftToRight, {sign_, button(Tr::tr("Save…"), [this] { save(); }),
                                                       button(Tr::tr("Print…"), [this] { print(); })}));
    auto* side = new QWidget;
    side->setFixedWidth(31 * fontMetrics().height());
    side->setLayout(boxOf(QBoxLayout::TopToBottom, {fields, foot}));
    setLayout(boxOf(QBoxLayout::LeftToRight, {scroll, side}));
    setFocusProxy(scroll);

    connect(anonymous_, &QCheckBox::clicked, this, &LazyWidget::invalidate);
    connect(workspace.study(), &Study::scoringChanged, this, &LazyWidget::invalidate);
    connect(workspace.analysis(), &Analysis::changed, this, &LazyWidget::invalidate);
}

IssuedReport ReportView::issued() const {
    const IssuedReport report = workspace_.analysis()->report();
    return anonymous_->isChecked() ? report.anonymous() : report;
}

void ReportView::refresh() {
    const Report report = workspace_.analysis()->report().report;
    panel_->show(report);
    const Study& study = *workspace_.study();
    const bool awaitsPhysician = study.awaitsPhysician();
    physicians_->setVisible(awaitsPhysician);
    review_->setEnabled(!study.openCase().isUnderReview());
    sign_->setText(awaitsPhysician ? Tr::tr("Sign as the physician") + "…" : Tr::tr("Sign…"));
    sign_->setEnabled(awaitsPhysician || !study.isLocked());
    pages_ = std::make_shared<const ReportPages>(anonymous_->isChecked() ? report.anonymous() : report);
    sheets_->resize(pages_->pageSize().width() + 2 * Sheets::gap,
                    pages_->count() * (pages_->pageSize().height() + Sheets::gap) + Sheets::gap);
    sheets_->update();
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
    refresh();
    QPrinter printer;
    printer.setFullPage(true);
    printer.setPageSize(QPageSize(QSizeF(pages_->pageSize()) / 96, QPageSize::Inch));
    if (QPrintDialog(&printer, this).exec() != QDialog::Accepted)
        return;
    QPainter painter(&printer);
    painter.setViewport({{}, pages_->pageSize().scaled(painter.viewport().size(), Qt::KeepAspectRatio)});
    painter.setWindow({{}, pages_->pageSize()});
    for (int page = 0; page < pages_->count() && (page == 0 || printer.newPage()); ++page)
        pages_->paint(painter, page);
}

} // namespace nightscore
