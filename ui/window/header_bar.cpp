#include "ui/window/header_bar.h"

#include "core/base/files.h"
#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"
#include "ui/render/theme.h"
#include "ui/score/score_dialogs.h"

namespace nightscore {

HeaderBar::HeaderBar(Workspace& workspace) : workspace_(workspace) {
    for (const QString& title : {Tr::tr("Cases"), Tr::tr("Score"), Tr::tr("Inspect"), Tr::tr("Report")})
        tabs_->addTab(title);
    tabs_->setAccessibleName(Tr::tr("Views"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    device_ = comboBox(Tr::tr("Device"), {}, [this] {
        workspace_.changePreferences(
            [this](Preferences& preferences) { preferences.device = device_->currentData().toString(); });
    });
    for (const auto& [title, key] :
         {std::pair<QString, QString>(Tr::tr("Automatic"), "auto"), {"CPU", "cpu"}, {"GPU (CUDA)", "cuda"}})
        device_->addItem(title, key);
    leads_ = button({}, [this] { chooseLeads(this, *workspace_.study(), *workspace_.analysis()); });
    leads_->setAccessibleName(Tr::tr("Leads for staging"));

    QBoxLayout* top = boxOf(QBoxLayout::LeftToRight, {tabs_, nullptr, leads_});
    addNamed(top, head_);
    addNamed(top, device_);
    top->addWidget(stage_);
    top->setSpacing(6);
    patient_->setFont(scaledFont(font(), 1, true));
    scoring_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    studyLine_->setLayout(boxOf(QBoxLayout::LeftToRight, {patient_, scoring_}));
    QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {studyLine_});
    column->insertLayout(0, top);
    column->setContentsMargins(8, 2, 8, 3);
    column->setSpacing(3);
    setLayout(column);

    connect(&workspace, &Workspace::preferencesChanged, this, &HeaderBar::showPreferences);
    connect(&workspace, &Workspace::casesChanged, this, &HeaderBar::showStudy);
    connect(&workspace, &Workspace::opened, this, [this] {
        connect(workspace_.study(), &Study::scoringChanged, this, &HeaderBar::showStudy);
        showStudy();
    });
    showPreferences();
}

void HeaderBar::showPreferences() {
    const Preferences& preferences = workspace_.preferences();
    head_->clear();
    head_->addItems(headNames());
    if (!preferences.modelPath.isEmpty())
        head_->addItem(QFileInfo(preferences.modelPath).completeBaseName().left(20));
    head_->setCurrentIndex(preferences.modelPath.isEmpty() ? head_->findText(preferences.head)
                                                           : head_->count() - 1);
    head_->addItem(Tr::tr("Model file…"));
    device_->setCurrentIndex(device_->findData(preferences.device));
    showStudy();
}

void HeaderBar::takeHead() {
    const int index = head_->currentIndex();
    QString path = workspace_.preferences().modelPath;
    if (index < headNames().size())
        path.clear();
    else if (const QString chosen =
                 index == head_->count() - 1
                     ? askOpenPath(this, Tr::tr("Model file…"), Tr::tr("Model") + " (*.safetensors)")
                     : QString();
             !chosen.isEmpty())
        path = chosen;
    workspace_.changePreferences([&](Preferences& preferences) {
        preferences.head = headNames().value(index, preferences.head);
        preferences.modelPath = path;
    });
    restage();
}

void HeaderBar::restage() {
    if (workspace_.study() != nullptr && workspace_.study()->checkIsOpen())
        workspace_.analysis()->stage();
}

void HeaderBar::showStudy() {
    const Study* study = workspace_.study();
    studyLine_->setVisible(study != nullptr);
    leads_->setVisible(study != nullptr);
    stage_->setEnabled(study != nullptr);
    if (study == nullptr)
        return;
    const Case& owner = study->openCase();
    patient_->say((owner.synthetic ? Tr::tr("SYNTHETIC NIGHT, not a person")
                                   : patientLine(owner.patient, owner.start)) +
                  "  ·  " + QFileInfo(owner.path).fileName());
    const ScoringInfo& info = study->stored().info;
    QStringList facts{Tr::tr("Scoring") + ' ' + info.title(),
                      info.isSigned() ? Tr::tr("Signed: %1").arg(info.signedBy) : Tr::tr("draft")};
    if (!info.physician.isEmpty())
        facts += Tr::tr("Physician: %1").arg(info.physician);
    if (workspace_.isReadOnly())
        facts += Tr::tr("read-only");
    if (workspace_.preferences().blind)
        facts += Tr::tr("Blind scoring");
    scoring_->say(facts.join("  ·  "));
    const QStringList used = study->stored().proposal ? study->stored().proposal->usedLeads() : QStringList();
    const QString others = used.size() > 1 ? QString(" +%1").arg(used.size() - 1) : QString();
    const QString leads = used.isEmpty() ? Tr::tr("Leads…") : Tr::tr("Leads: %1").arg(used.front() + others);
    leads_->setText(
        fontMetrics().elidedText(leads, Qt::ElideRight, 20 * fontMetrics().height()).replace('&', "&&"));
    leads_->setToolTip(plainTip(used.join(", ")));
}

} // namespace nightscore
