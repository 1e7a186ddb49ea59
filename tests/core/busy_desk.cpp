#include "tests/core/busy_desk.h"

#include "core/desk/workspace.h"
#include "core/night/scoring/edits.h"
#include "tests/support/lab.h"

#include <iostream>

namespace nightscore::test {

int workUntilKilled(const QString& database, const QString& night) {
    constexpr int keysBetweenSignatures = 12;
    Workspace workspace(database);
    workspace.open(night);
    if (!QTest::qWaitFor([&] { return workspace.study() != nullptr; }, 200'000))
        return 1;
    Study& study = *workspace.study();
    int kept = 0;
    QObject::connect(&study.saver(), &ScoringSaver::committed, &study, [&] {
        std::cout << "kept " << ++kept << '\n' << std::flush;
    });
    for (int key = 0;; QTest::qWait(20)) {
        const bool isConnected = workspace.store().trouble().isEmpty();
        if (study.stored().info.isSigned()) {
            study.versions().amend("once more");
            if (QTest::qWaitFor([&] { return !study.stored().info.isSigned(); }, 3000))
                std::cout << "amended\n" << std::flush;
            continue;
        }
        const Epoch epoch{++key % 10};
        Edit edit = labelEdit(study.scoring(), {epoch, epoch + 1}, Stage(key % 3));
        edit.events =
            eventEdit(study.scoring(), eventAt(EventType::note, 1, 0, {}, QString::number(key)), 300s).events;
        study.apply(edit);
        if (key % keysBetweenSignatures == 0 && isConnected &&
            QTest::qWaitFor([&] { return workspace.store().unsavedEdits() == 0; }, 1000)) {
            study.signing().sign(signingBy("Ann"));
            std::ignore = QTest::qWaitFor([&] { return study.stored().info.isSigned(); }, 3000);
        }
    }
}

} // namespace nightscore::test
