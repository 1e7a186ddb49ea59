#include "ui/window/model_choice.h"

#include "core/base/common/files.h"
#include "core/night/scoring/proposal_limits.h"
#include "ui/common/dialogs.h"
#include "ui/window/models_dialog.h"

#include <QAbstractItemView>
#include <QStandardItemModel>

namespace nightscore {
namespace {

/// What an entry in the list of heads stands for.
enum class HeadEntry : std::uint8_t { voters, head, ownModel, modelFile, models, device };

/// Of an entry: the name of its head or voters.
constexpr int entryNameRole = Qt::UserRole + 1;

QString headInWords(const QString& head) {
    const std::map<QString, QString> words{{"gru", Tr::tr("Standard")},
                                           {"none", Tr::tr("Each epoch alone")},
                                           {"ra", Tr::tr("Mixes 5 minutes at random")},
                                           {"lstm", Tr::tr("Reads 32 minutes in order")},
                                           {"transformer", Tr::tr("Weighs 16 minutes at once")},
                                           {"rgflow", Tr::tr("Weighs 16 minutes, coarse and fine")},
                                           {"hmha", Tr::tr("Weighs the whole night")},
                                           {"moving-average", Tr::tr("Mean of 5 epochs")},
                                           {"majority-vote", Tr::tr("Vote of 5 epochs")},
                                           {"viterbi", Tr::tr("Likeliest run of stages")}};
    return words.contains(head) ? QString("%1 (%2)").arg(words.at(head), head) : head;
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

ModelChoice::ModelChoice(Workspace& workspace) : workspace_(workspace) {
    head_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    head_->setMinimumContentsLength(11);
    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {mutedLabel(head_->accessibleName()), head_});
    row->setSpacing(6);
    setLayout(row);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&workspace, &Workspace::preferencesChanged, this, &ModelChoice::showPreferences);
    showPreferences();
}

void ModelChoice::showPreferences() {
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
        add(Tr::tr("All models vote"), HeadEntry::voters, panelName, voters == panelName);
        for (const QString& name : std::as_const(added))
            add(Tr::tr("%1 alone").arg(titleOfMember(name)), HeadEntry::voters, name, voters == name);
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
    head_->view()->setMinimumWidth(head_->view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    head_->setToolTip(plainTip(head_->currentText()));
}

void ModelChoice::takeHead() {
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
    stageAgain(workspace_);
}

void ModelChoice::chooseDevice() {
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

void stageAgain(Workspace& workspace) {
    if (const Study* study = workspace.study())
        if (const Result<> staged = checkAgeIsStaged(study->age()); !staged)
            workspace.messages().tell(staged.error().message);
    if (workspace.study() != nullptr && workspace.study()->checkIsOpen())
        workspace.analysis()->stage();
}

} // namespace nightscore
