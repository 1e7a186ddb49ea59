#include "ui/window/header_bar.h"

#include "core/base/common/files.h"
#include "core/night/scoring/proposal_limits.h"
#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"
#include "ui/render/theme.h"
#include "ui/score/score_dialogs.h"
#include "ui/window/models_dialog.h"

#include <QStandardItemModel>

namespace nightscore {
namespace {

/// What an entry in the list of heads stands for.
enum class HeadEntry : std::uint8_t { voters, head, ownModel, modelFile, models, device };

/// Of an entry: the name of its head or voters.
constexpr int entryNameRole = Qt::UserRole + 1;

QString headInWords(const QString& head) {
    const std::map<QString, QString> words{
        {"none", Tr::tr("each epoch alone")},          {"ra", Tr::tr("5 minutes, mixed at random")},
        {"lstm", Tr::tr("32 minutes, in order")},      {"gru", Tr::tr("48 minutes, in order")},
        {"transformer", Tr::tr("16 minutes at once")}, {"rgflow", Tr::tr("16 minutes, coarse and fine")},
        {"hmha", Tr::tr("the whole night at once")},   {"moving-average", Tr::tr("mean of 5 epochs")},
        {"majority-vote", Tr::tr("vote of 5 epochs")}, {"viterbi", Tr::tr("likeliest run of stages")}};
    return words.contains(head) ? head + " · " + words.at(head) : head;
}

void disableLastWithoutHelper(QComboBox& list, const QString& name) {
    const Result<> helper = NnProcess::checkIsInstalled();
    if (helper)
        return;
    QStandardItem* item = qobject_cast<QStandardItemModel*>(list.model())->item(list.count() - 1);
    item->setText(Tr::tr("%1 · needs nightscore-nn").arg(name));
    item->setToolTip(plainTip(helper.error().message));
    item->setEnabled(false);
}

} // namespace

HeaderBar::HeaderBar(Workspace& workspace) : workspace_(workspace) {
    for (const QString& title :
         {Tr::tr("Cases"), Tr::tr("Score"), Tr::tr("Inspect"), Tr::tr("Report"), Tr::tr("Cohort")})
        tabs_->addTab(title);
    tabs_->setAccessibleName(Tr::tr("Views"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    leads_ = button({}, [this] { chooseLeads(this, *workspace_.study(), *workspace_.analysis()); });
    leads_->setAccessibleName(Tr::tr("Leads for staging"));

    for (const StudyTypeInfo& info : studyTypes()) {
        type_->addItem(Tr::tr(info.shortTitle), int(info.type));
        type_->setItemData(type_->count() - 1, Tr::tr(info.title), Qt::ToolTipRole);
    }
    type_->setToolTip(type_->accessibleName());
    QBoxLayout* staging = boxOf(QBoxLayout::LeftToRight, {leads_});
    addNamed(staging, head_);
    staging->addWidget(stage_);
    staging->setSpacing(6);
    staging_->setLayout(staging);
    QBoxLayout* top = boxOf(QBoxLayout::LeftToRight, {tabs_, type_, nullptr, staging_});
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
    const QString voters = preferences.presentVoters();
    const bool isAlone = voters == Preferences::ownAlone;
    head_->clear();
    const auto add = [this](const QString& text, HeadEntry entry, const QString& name, bool isChosen) {
        head_->addItem(text, int(entry));
        head_->setItemData(head_->count() - 1, name, entryNameRole);
        if (isChosen)
            head_->setCurrentIndex(head_->count() - 1);
    };
    if (QStringList added = ModelLibrary().names(); !added.isEmpty()) {
        added.removeAll(ModelLibrary::labsName);
        add(Tr::tr("panel · all models vote"), HeadEntry::voters, panelName, voters == panelName);
        for (const QString& name : std::as_const(added))
            add(Tr::tr("%1 · alone").arg(titleOfMember(name)), HeadEntry::voters, name, voters == name);
        head_->insertSeparator(head_->count());
    }
    for (const QString& head : headNames())
        add(headInWords(head), HeadEntry::head, head, isAlone && head == preferences.head);
    if (!preferences.modelPath.isEmpty())
        add(QFileInfo(preferences.modelPath).completeBaseName().left(20), HeadEntry::ownModel, {}, isAlone);
    head_->insertSeparator(head_->count());
    head_->addItem(Tr::tr("Model file…"), int(HeadEntry::modelFile));
    head_->addItem(Tr::tr("Models") + "…", int(HeadEntry::models));
    head_->addItem(Tr::tr("Device") + "…", int(HeadEntry::device));
    head_->setMaxVisibleItems(head_->count());
    showStudy();
}

void HeaderBar::takeHead() {
    const auto entry = HeadEntry(head_->currentData().toInt());
    const QString name = head_->currentData(entryNameRole).toString();
    QString path = entry == HeadEntry::head ? QString() : workspace_.preferences().modelPath;
    if (entry == HeadEntry::modelFile)
        path = askOpenPath(this, Tr::tr("Model file…"), Tr::tr("Model") + " (*.safetensors)");
    if (entry == HeadEntry::device)
        chooseDevice();
    if (entry == HeadEntry::models)
        showModels(this, workspace_);
    if (entry == HeadEntry::device || entry == HeadEntry::models ||
        (entry == HeadEntry::modelFile && path.isEmpty())) {
        showPreferences();
        return;
    }
    // With nothing added there is no panel to turn down, so one that comes later is taken.
    const QString alone = ModelLibrary().names().isEmpty() ? panelName : Preferences::ownAlone;
    workspace_.changePreferences([&](Preferences& preferences) {
        preferences.voters = entry == HeadEntry::voters ? name : alone;
        preferences.head = entry == HeadEntry::head ? name : defaultHead;
        preferences.modelPath = path;
    });
    restage();
}

void HeaderBar::takeType() {
    if (Study* study = workspace_.study())
        study->setup().setType(StudyType(type_->currentData().toInt()));
    showStudy();
}

void HeaderBar::chooseDevice() {
    FormDialog dialog(this, Tr::tr("Device"));
    QComboBox* device = dialog.add(comboBox(Tr::tr("Device"), {}));
    device->addItem(Tr::tr("Automatic"), "auto");
    device->addItem("CPU", "cpu");
    device->addItem("GPU (CUDA)", "cuda");
    disableLastWithoutHelper(*device, "GPU");
    device->setCurrentIndex(device->findData(workspace_.preferences().device));
    if (dialog.run())
        workspace_.changePreferences(
            [device](Preferences& preferences) { preferences.device = device->currentData().toString(); });
}

void HeaderBar::restage() {
    if (const Study* study = workspace_.study())
        if (const Result<> staged = checkAgeIsStaged(study->age()); !staged)
            workspace_.messages().tell(staged.error().message);
    if (workspace_.study() != nullptr && workspace_.study()->checkIsOpen())
        workspace_.analysis()->stage();
}

void HeaderBar::showStudy() {
    const Study* study = workspace_.study();
    studyLine_->setVisible(study != nullptr);
    leads_->setVisible(study != nullptr);
    stage_->setEnabled(study != nullptr);
    type_->setVisible(study != nullptr);
    staging_->setVisible(study == nullptr || (study->type().isStaged() && !study->sample()));
    if (study == nullptr)
        return;
    type_->setCurrentIndex(type_->findData(int(study->type().type)));
    const Case& owner = study->openCase();
    patient_->say((owner.synthetic ? Tr::tr("SYNTHETIC NIGHT, not a person")
                                   : patientLine(owner.patient, owner.knownStart())) +
                  "  ·  " + QFileInfo(owner.path).fileName());
    ScoringInfo info = study->stored().info;
    // The head, without the checksum of its weights.
    info.model = info.model.section(' ', 0, 0);
    QStringList facts{Tr::tr("Scoring") + ' ' + info.title(),
                      info.isSigned() ? Tr::tr("Signed: %1").arg(info.signedBy) : Tr::tr("draft")};
    if (!info.physician.isEmpty())
        facts += Tr::tr("Physician: %1").arg(info.physician);
    else if (info.isIssued && info.id == owner.result.id && owner.lastLink && !owner.lastLink->isFinal)
        facts += Tr::tr("preliminary");
    if (workspace_.isReadOnly())
        facts += Tr::tr("read-only");
    if (study->isByChildRules() && study->type().scores(Family::breathing))
        facts += Tr::tr("Rules for children");
    if (study->isBlind())
        facts += Tr::tr("Blind scoring");
    scoring_->say(facts.join("  ·  "));
    const QStringList used =
        study->stored().proposal ? study->stored().proposal->usedSignals() : QStringList();
    const QString others = used.size() > 1 ? QString(" +%1").arg(used.size() - 1) : QString();
    const QString leads = used.isEmpty() ? Tr::tr("Leads…") : Tr::tr("Leads: %1").arg(used.front() + others);
    leads_->setText(
        fontMetrics().elidedText(leads, Qt::ElideRight, 20 * fontMetrics().height()).replace('&', "&&"));
    leads_->setToolTip(plainTip(used.join(", ")));
}

} // namespace nightscore
