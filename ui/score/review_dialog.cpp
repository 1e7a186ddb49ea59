#include "ui/score/review_dialog.h"

#include "ui/common/dialogs.h"

namespace nightscore {

void editReviewChoices(QWidget* parent, Workspace& workspace) {
    constexpr double msInSecond = 1000;
    const ReviewChoices& now = workspace.preferences().review;
    FormDialog dialog(parent, Tr::tr("How to review"));
    const auto addTick = [&](const QString& text, bool isTicked) {
        auto* tick = dialog.addWide(new QCheckBox(text));
        tick->setChecked(isTicked);
        return tick;
    };
    const auto addEither = [&](const QString& name, const QStringList& two, bool isFirst) {
        QComboBox* box = dialog.add(comboBox(name, two));
        box->setCurrentIndex(isFirst ? 0 : 1);
        return box;
    };

    auto* aim = dialog.add(spinBox(Tr::tr("Agreement to aim for (%)"), ReviewChoices::lowestAimPercent,
                                   ReviewChoices::highestAimPercent, now.aimPercent));
    const QComboBox* rule = addEither(
        Tr::tr("Doubtful epochs"),
        {Tr::tr("As many as the aim needs"), Tr::tr("All under a limit of confidence")}, now.hasAim);
    auto* limit = dialog.add(spinBox(Tr::tr("Review epochs with a confidence under (%)"), 30, 100,
                                     workspace.preferences().doubtBelowPercent));
    const auto followRule = [&] {
        aim->setEnabled(rule->currentIndex() == 0);
        limit->setEnabled(rule->currentIndex() != 0);
    };
    QObject::connect(rule, &QComboBox::currentIndexChanged, &dialog, followRule);
    followRule();
    const QComboBox* order =
        addEither(Tr::tr("Order of the doubts"), {Tr::tr("In time"), Tr::tr("Least sure first")},
                  now.order == QueueOrder::inTime);
    const QCheckBox* goesOn =
        addTick(Tr::tr("A stage key on a doubtful epoch goes to the next doubt"), now.stageKeysFollowQueue);
    const QCheckBox* learns = addTick(Tr::tr("The proposal learns from my stages"), now.learns);
    auto* speed = dialog.add(numberBox(Tr::tr("Full pass: seconds for each page"),
                                       ReviewChoices::shortestPageMs / msInSecond,
                                       ReviewChoices::longestPageMs / msInSecond, now.pageMs / msInSecond));
    speed->setSingleStep(0.1);
    const QComboBox* atDoubt = addEither(Tr::tr("Full pass: at a doubtful epoch"),
                                         {Tr::tr("Stop there"), Tr::tr("Slow down")}, now.passStopsAtDoubt);
    if (!dialog.run())
        return;
    workspace.changePreferences([&](Preferences& preferences) {
        preferences.doubtBelowPercent = limit->value();
        preferences.review = {.learns = learns->isChecked(),
                              .hasAim = rule->currentIndex() == 0,
                              .aimPercent = aim->value(),
                              .order = order->currentIndex() == 0 ? QueueOrder::inTime
                                                                  : QueueOrder::leastSureFirst,
                              .stageKeysFollowQueue = goesOn->isChecked(),
                              .pageMs = int(std::lround(speed->value() * msInSecond)),
                              .passStopsAtDoubt = atDoubt->currentIndex() == 0};
    });
}

} // namespace nightscore
