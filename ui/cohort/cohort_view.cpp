#include "ui/cohort/cohort_view.h"

#include "core/base/common/files.h"
#include "core/lab/cohort/cohort.h"
#include "ui/cohort/cohort_sheet.h"
#include "ui/cohort/measure_page.h"
#include "ui/common/dialogs.h"
#include "ui/inspect/figure_dialog.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

namespace nightscore {

CohortView::CohortView(Workspace& workspace)
    : workspace_(workspace),
      invitation_(plainLabel(
          Tr::tr(
              "Analyse many nights at once: sleep parameters, spectra, β, spindles and slow waves go into "
              "tables, and are drawn here. Each night keeps its own scoring, and the model stages the rest."),
          true)) {
    invitation_->setAlignment(Qt::AlignCenter);
    tabs_->hide();
    tabs_->setAccessibleName(Tr::tr("Cohort"));
    pdf_->setEnabled(false);
    figure_->setEnabled(false);
    connect(tabs_, &QTabWidget::currentChanged, this,
            [this](int tab) { figure_->setEnabled(sheets_.contains(tab)); });
    const auto chooseResults = [this] { showResultsIn(askFolder(this, Tr::tr("Folder for the tables"))); };
    QBoxLayout* tools = boxOf(QBoxLayout::LeftToRight,
                              {button(Tr::tr("Analyse") + "…", [this] { analyse(); }),
                               button(Tr::tr("Open results…"), chooseResults), pdf_, figure_, summary_});
    tools->setStretchFactor(summary_, 1);
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {invitation_, tabs_});
    column->insertLayout(0, tools);
    column->setStretchFactor(invitation_, 1);
    column->setContentsMargins(8, 6, 8, 6);
    setLayout(column);
}

void CohortView::analyse(const std::vector<Case>& cases) {
    const QString title = Tr::tr("Analysing the cohort");
    if (analysis_ && analysis_->isRunning() && analysis_->title() == title) {
        workspace_.messages().tell(
            Tr::tr("A cohort is being analysed. Wait for it, or cancel it in the status line."));
        return;
    }
    if (!askForCohort(this, request_, cases.size()))
        return;
    std::tie(request_.settings.head, request_.settings.modelPath) = workspace_.preferences().modelChoice();
    request_.settings.device = workspace_.preferences().device;
    analysis_ = &workspace_.backgroundJob();
    analysis_->startLong(
        title,
        [&nn = workspace_.nn(), request = request_, checkSight = workspace_.cases().sightChecker(cases),
         members = membersOf(workspace_.databasePath(), cases)](const Progress& progress) -> Result<Tally> {
            RETURN_IF_ERROR(checkSight(progress));
            CohortPlan plan{.settings = request.settings, .members = members};
            if (members.empty()) {
                ASSIGN_OR_RETURN(plan, CohortPlan::of(request.source, request.settings, progress));
            }
            plan.outputFolder = request.outputFolder;
            return runCohort(plan, nn, progress);
        },
        [view = QPointer(this), folder = request_.outputFolder](const Result<Tally>& tally) {
            constexpr int mostNamed = 3;
            if (!view)
                return;
            if (!tally) {
                view->workspace_.messages().fail(tally.error());
                return;
            }
            view->workspace_.messages().tell(tally->failures.mid(0, mostNamed).join('\n'));
            view->showResultsIn(folder);
        });
}

void CohortView::showResultsIn(const QString& folder) {
    if (!folder.isEmpty())
        reading_.start(
            [folder](const Progress& progress) -> Result<Results> {
                ASSIGN_OR_RETURN(CohortOverview cohort, CohortOverview::read(folder));
                return Results{.cohort = std::move(cohort), .tables = MeasureTable::readIn(folder, progress)};
            },
            [this, folder](Result<Results> results) {
                if (results)
                    take(std::move(*results), folder);
                else
                    workspace_.messages().fail(results.error());
            });
}

CohortSheet* CohortView::addSheet(const QString& name) {
    auto* sheet = new CohortSheet(name, [this](std::size_t night, Epoch epoch) { openNight(night, epoch); });
    sheets_[tabs_->count()] = sheet;
    return sheet;
}

void CohortView::exportShown() {
    // The panels refer to it, and a run that ends meanwhile would replace it.
    const auto kept = cohort_;
    exportFigure(this, workspace_, "cohort", sheets_.at(tabs_->currentIndex())->panels());
}

void CohortView::take(Results results, const QString& folder) {
    const int shown = tabs_->currentIndex();
    sheets_.clear();
    while (tabs_->count() > 0)
        delete tabs_->widget(0);
    folder_ = folder;
    cohort_ = std::make_shared<const CohortOverview>(std::move(results.cohort));
    for (CohortSection& section : sectionsOf(*cohort_)) {
        auto* area = new QScrollArea;
        area->setWidgetResizable(true);
        area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        CohortSheet* sheet = addSheet(section.title);
        sheet->show(std::move(section.panels));
        area->setWidget(sheet);
        auto* page = new QWidget;
        page->setLayout(boxOf(QBoxLayout::TopToBottom, {plainLabel(section.note, true), area}));
        page->layout()->setContentsMargins(6, 6, 6, 6);
        tabs_->addTab(page, section.title);
    }
    const QString measures = Tr::tr("Any measure");
    if (!results.tables)
        tabs_->addTab(plainLabel(results.tables.error().message, true), measures);
    else if (!results.tables->empty())
        tabs_->addTab(new MeasurePage(cohort_, std::move(*results.tables), addSheet(measures)), measures);
    tabs_->addTab(makeNightList(), Tr::tr("Nights"));
    tabs_->setCurrentIndex(shown);
    summary_->say(summaryOf(*cohort_) + "  ·  " + folder);
    invitation_->hide();
    tabs_->show();
    pdf_->setEnabled(true);
}

QWidget* CohortView::makeNightList() {
    const auto cell = [cohort = cohort_](int row, int column) {
        const NightOverview& night = cohort->nights[row];
        const QString source = night.stagesFrom == "model" ? Tr::tr("Model") : Tr::tr("Scoring");
        return QStringList{night.member.recording,
                           night.member.subject,
                           night.member.group,
                           night.stagesFrom.isEmpty() ? QString() : source,
                           night.lead,
                           (night.error + ' ' + night.warnings).trimmed()}[column];
    };
    auto* model = new RowsModel({Tr::tr("Recording"), Tr::tr("Subject"), Tr::tr("Group"),
                                 Tr::tr("Stages from"), Tr::tr("First lead"), Tr::tr("Errors and warnings")},
                                cell, nullptr);
    model->reset([this] { return cohort_->nights.size(); });
    QTableView* table = tableView(Tr::tr("Nights"), model);
    model->setParent(table);
    for (int column = 0; column + 1 < model->columnCount(); ++column)
        table->resizeColumnToContents(column);
    table->horizontalHeader()->setStretchLastSection(true);
    connect(table, &QTableView::activated, this,
            [this](const QModelIndex& index) { openNight(index.row(), cohort_->nights[index.row()].first); });
    return table;
}

void CohortView::openNight(std::size_t night, Epoch epoch) {
    const CohortMember& member = cohort_->nights[night].member;
    const bool hasOwnFile = member.caseKey.isEmpty() && cohort_->nights[night].stagesFrom == "scoring";
    Opening opening{.then = [this, epoch, member, hasOwnFile](Study& study) {
        study.moveTo(epoch);
        if (hasOwnFile)
            bringScoring(study, member);
    }};
    if (member.database == workspace_.databasePath() ||
        isSameFile(member.database, workspace_.databasePath()))
        opening.expected = CaseKey{member.caseKey};
    workspace_.open(member.path, opening);
}

void CohortView::bringScoring(Study& study, const CohortMember& member) {
    const auto isUntouched = [](const Study& open) { return open.invitesImport(); };
    if (!isUntouched(study))
        return;
    importing_.start([folder = folder_,
                      member](const Progress& progress) { return scoringInCohort(folder, member, progress); },
                     [this, open = QPointer(&study), isUntouched](const Result<ScoringDocument>& scoring) {
                         if (!scoring)
                             workspace_.messages().tell(scoring.error().message);
                         else if (open && isUntouched(*open))
                             open->versions().import(*scoring, scoring->format);
                     });
}

void CohortView::savePdf() {
    saveBytes(workspace_, askSavePath(this, "cohort", {"PDF (*.pdf)"}),
              [cohort = cohort_, paper = workspace_.preferences().letterhead.paper](const Progress&) {
                  return cohortPdfOf(*cohort, paper);
              });
}

} // namespace nightscore
