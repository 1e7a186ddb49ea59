#include "core/desk/signing_desk.h"

#include "core/desk/study.h"

namespace nightscore {
namespace {

QString whyUnsigned(const Error& error) {
    return error.kind == Error::Kind::unreachable ? Tr::tr("Signing did not finish: %1").arg(error.message)
                                                  : error.message;
}

} // namespace

void SigningDesk::sign(SigningRequest request) {
    if (!study_.saver().checkIsSaved())
        return;
    if (study_.isGrowing()) {
        study_.messages().tell(Tr::tr("The night is still being recorded, so nothing was signed."));
        return;
    }
    study_.keys().finishWaiting();
    request.sight = study_.sight();
    request.learned = study_.unhidden().learned;
    request.letterhead = study_.preferences().letterhead;
    study_.saver().askWhenSaved(
        &study_,
        [revision = study_.stored().info.revision](const CaseStore& store,
                                                   SavePoint& point) -> Result<ScoringInfo> {
            if (point.content.info.revision != revision)
                return fail(Tr::tr("Some edits are not saved yet, so nothing was signed."));
            return ensureStored(store, point).map([&](Saved) { return point.content.info; });
        },
        [this, request](const Result<ScoringInfo>& state) {
            if (state)
                start(*state, request);
            else
                study_.messages().tell(whyUnsigned(state.error()));
        });
}

void SigningDesk::start(const ScoringInfo& state, const SigningRequest& request) {
    job_.startLong(
        Tr::tr("Signing"),
        [path = study_.saver().databasePath(), state, request](const Progress& progress) {
            return CaseStore::open(path).and_then(
                [&](const CaseStore& store) { return signScoring(store, state, request, progress); });
        },
        [this, state](const Result<>& outcome) {
            if (outcome)
                study_.versions().open(state);
            else
                study_.messages().tell(whyUnsigned(outcome.error()));
        });
}

} // namespace nightscore
