#include "core/desk/scoring_versions.h"

#include "core/desk/study.h"
#include "core/lab/commands/samples.h"

namespace nightscore {

void ScoringVersions::switchTo(Choice choose, Purpose purpose) const {
    if (purpose == Purpose::change && study_.saver().rival() && !study_.sample()) {
        study_.checkIsOpen();
        return;
    }
    if (!study_.saver().checkIsSaved())
        return;
    study_.keys().finishWaiting();
    using Loaded = std::pair<Case, StoredScoring>;
    study_.saver().askWhenSaved(
        &study_,
        [choose = std::move(choose), purpose, wasLooking = study_.isLooking(),
         scorer = study_.preferences().asScorer()](const CaseStore& store,
                                                   SavePoint& point) -> Result<Loaded> {
            // What is on screen must be stored before another scoring takes its place.
            if (purpose == Purpose::change || !wasLooking)
                RETURN_IF_ERROR(ensureStored(store, point));
            ASSIGN_OR_RETURN(const ScoringInfo chosen, choose(store, point, scorer));
            ASSIGN_OR_RETURN(Case owner, store.find(chosen.owner));
            ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(store, owner, chosen));
            return Loaded(std::move(owner), std::move(stored));
        },
        [&study = study_, purpose, edits = study_.saver().editCount()](Result<Loaded> loaded) {
            study.keys().finishWaiting();
            if (!loaded) {
                study.messages().tell(loaded.error().message);
                return;
            }
            if (purpose == Purpose::takeOver)
                study.saver().noteTakeOver();
            const bool isOnScreen = loaded->second.info.id == study.stored().info.id;
            const bool lacksLaterEdits = edits != study.saver().editCount() && isOnScreen;
            // Reading again must not take the user back from one that they have opened meanwhile.
            if (!lacksLaterEdits && (isOnScreen || purpose != Purpose::readAgain))
                study.adopt(std::move(loaded->first), std::move(loaded->second));
        });
}

void ScoringVersions::open(const ScoringInfo& which) const {
    if (which.id != study_.stored().info.id && study_.isAtSample()) {
        study_.messages().tell(
            Tr::tr("The case's other scorings stay hidden until your sample is handed in."));
        return;
    }
    switchTo(
        [which](const CaseStore& store, const SavePoint&, const Scorer& scorer) -> Result<ScoringInfo> {
            if (which.isSample) {
                ASSIGN_OR_RETURN(const ScoringContent content, store.scorings().load(which));
                RETURN_IF_ERROR(checkMayOpenSample(
                    content.scoring.options.sample.value_or(ReliabilitySample()), scorer.name));
            }
            return which;
        },
        Purpose::look);
}

void ScoringVersions::readAgain() const {
    switchTo([shown = study_.stored().info](const CaseStore&, const SavePoint&,
                                            const Scorer&) { return Result<ScoringInfo>(shown); },
             Purpose::readAgain);
}

void ScoringVersions::takeOver() const {
    switchTo(
        [window = study_.saver().window()](const CaseStore& store, const SavePoint& point,
                                           const Scorer&) -> Result<ScoringInfo> {
            RETURN_IF_ERROR(store.claims().takeOver(point.owner.key, window));
            return store.find(point.owner.key).map(&Case::current);
        },
        Purpose::takeOver);
}

void ScoringVersions::adopt() const {
    switchTo([](const CaseStore& store, const SavePoint& point, const Scorer&) {
        return adoptScoring(store, point.content.info);
    });
}

void ScoringVersions::beginReview(const QString& physician) const {
    switchTo([physician](const CaseStore& store, const SavePoint& point, const Scorer&) {
        return nightscore::beginReview(store, point.owner.key, physician);
    });
}

void ScoringVersions::returnToScorer(const QString& physician, const QString& note) const {
    switchTo([physician, note](const CaseStore& store, const SavePoint& point, const Scorer&) {
        return nightscore::returnToScorer(store, point.owner.key, physician, note)
            .map_error([&](Error error) {
                error.message += ' ' + Tr::tr("Your note was: %1").arg(note);
                return error;
            });
    });
}

void ScoringVersions::storeAnew() const {
    switchTo([](const CaseStore&, const SavePoint& point, const Scorer&) { return point.content.info; });
}

void ScoringVersions::startScoring() const {
    switchTo([](const CaseStore& store, const SavePoint& point, const Scorer& scorer) {
        return nightscore::startScoring(store, point.owner.key, scorer);
    });
}

void ScoringVersions::amend(const QString& reason) const {
    switchTo([reason](const CaseStore& store, const SavePoint& point, const Scorer& scorer) {
        return amendScoring(store, point.content.info, reason, scorer);
    });
}

void ScoringVersions::restoreRevision(Revision revision) const {
    switchTo([revision](const CaseStore& store, const SavePoint& point, const Scorer& scorer) {
        return nightscore::restoreRevision(store, point.content.info, revision, scorer);
    });
}

void ScoringVersions::keepConsensus(const Hypnogram& consensus) const {
    switchTo([consensus](const CaseStore& store, const SavePoint& point, const Scorer& scorer) {
        return nightscore::keepConsensus(store, point.owner.key, consensus, scorer);
    });
}

void ScoringVersions::import(const ScoringDocument& document, const QString& fileName, OwnEvents own) const {
    const Result<ImportPlan> plan =
        planImport(study_.unhidden(), document, fileName, study_.preferences().asScorer(), own);
    if (!plan)
        study_.messages().tell(plan.error().message);
    else if (const auto* merge = std::get_if<Edit>(&*plan))
        study_.apply(*merge);
    else
        switchTo([separate = std::get<ScoringContent>(*plan)](const CaseStore& store, const SavePoint& point,
                                                              const Scorer&) {
            return store.scorings().addScoring(point.owner.key, separate);
        });
}

} // namespace nightscore
