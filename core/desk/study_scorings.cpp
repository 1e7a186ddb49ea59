// The part of Study that moves between scorings, and keeps its own stored whatever other programs do.

#include "core/desk/study.h"
#include "core/lab/commands/samples.h"
#include "core/night/scoring/proposal_limits.h"

namespace nightscore {

void Study::switchScoring(Choice choose) {
    if (!checkIsSaved())
        return;
    finishWaitingKeys();
    saveLearned();
    using Loaded = std::pair<Case, StoredScoring>;
    store_.ask(
        this,
        [point = savePoint_, choose = std::move(choose)](const CaseStore& store) -> Result<Loaded> {
            // What is on screen must be stored before another scoring takes its place.
            RETURN_IF_ERROR(ensureStored(store, *point));
            ASSIGN_OR_RETURN(const ScoringInfo chosen, choose(store, *point));
            if (!store.isReadOnly() && !chosen.isSample)
                RETURN_IF_ERROR(store.makeCurrent(chosen));
            ASSIGN_OR_RETURN(Case owner, store.find(chosen.owner));
            ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(store, owner, chosen));
            return Loaded(std::move(owner), std::move(stored));
        },
        [this, edits = editCount_](Result<Loaded> loaded) {
            finishWaitingKeys();
            if (!loaded) {
                emit notice(loaded.error().message);
            } else if (edits == editCount_ || loaded->second.info.id != stored_.info.id) {
                case_ = std::move(loaded->first);
                adopt(std::move(loaded->second));
            }
        });
}

void Study::openScoring(const ScoringInfo& which) {
    if (which.id != stored_.info.id && sample() && !isHandedIn()) {
        emit notice(Tr::tr("The case's other scorings stay hidden until your sample is handed in."));
        return;
    }
    switchScoring([which, scorer = preferences_.scorer](const CaseStore& store,
                                                        const SavePoint&) -> Result<ScoringInfo> {
        if (which.isSample) {
            ASSIGN_OR_RETURN(const ScoringContent content, store.load(which));
            RETURN_IF_ERROR(
                checkMayOpenSample(content.scoring.options.sample.value_or(ReliabilitySample()), scorer));
        }
        return which;
    });
}

void Study::storeAnew() {
    switchScoring([](const CaseStore&, const SavePoint& point) { return point.content.info; });
}

void Study::startScoring() {
    switchScoring([scorer = preferences_.asScorer()](const CaseStore& store, const SavePoint& point) {
        return nightscore::startScoring(store, point.owner.key, scorer);
    });
}

void Study::amend(const QString& reason) {
    switchScoring([reason, scorer = preferences_.asScorer()](const CaseStore& store, const SavePoint& point) {
        return amendScoring(store, point.content.info, reason, scorer);
    });
}

void Study::restoreRevision(Revision revision) {
    switchScoring(
        [revision, scorer = preferences_.asScorer()](const CaseStore& store, const SavePoint& point) {
            return nightscore::restoreRevision(store, point.content.info, revision, scorer);
        });
}

void Study::keepConsensus(const Hypnogram& consensus) {
    switchScoring(
        [consensus, scorer = preferences_.asScorer()](const CaseStore& store, const SavePoint& point) {
            return nightscore::keepConsensus(store, point.owner.key, consensus, scorer);
        });
}

void Study::import(const ScoringDocument& document, const QString& fileName, OwnEvents own) {
    const Result<ImportPlan> plan = planImport(stored_, document, fileName, preferences_.asScorer(), own);
    if (!plan)
        emit notice(plan.error().message);
    else if (const auto* merge = std::get_if<Edit>(&*plan))
        apply(*merge);
    else
        switchScoring(
            [separate = std::get<ScoringContent>(*plan)](const CaseStore& store, const SavePoint& point) {
                return store.addScoring(point.owner.key, separate);
            });
}

void Study::sign(SigningRequest request) {
    if (!checkIsSaved())
        return;
    finishWaitingKeys();
    request.sight = sight();
    request.learned = stored_.learned;
    request.letterhead = preferences_.letterhead;
    const auto startSigning = [this, request](const ScoringInfo& state) {
        signing_.startLong(
            Tr::tr("Signing"),
            [path = store_.path(), state, request](const Progress& progress) {
                return CaseStore::open(path).and_then(
                    [&](const CaseStore& store) { return signScoring(store, state, request, progress); });
            },
            [this, state](const Result<>& outcome) {
                if (outcome)
                    openScoring(state);
                else
                    emit notice(outcome.error().message);
            });
    };
    // Behind the edits that are queued, so that it is the state on screen that is signed.
    store_.ask(
        this,
        [point = savePoint_,
         revision = stored_.info.revision](const CaseStore& store) -> Result<ScoringInfo> {
            if (point->content.info.revision != revision)
                return fail(Tr::tr("Some edits are not saved yet, so nothing was signed."));
            return ensureStored(store, *point).map([&](Saved) { return point->content.info; });
        },
        [this, startSigning](const Result<ScoringInfo>& state) {
            if (state)
                startSigning(*state);
            else
                emit notice(state.error().message);
        });
}

void Study::setInterpretation(const QString& text) {
    stored_.interpretation = text;
    store_.keep([point = savePoint_, text](const CaseStore& store) {
        point->content.interpretation = text;
        return ensureStored(store, *point).and_then([&](Saved) {
            return store.setInterpretation(point->content.info, text);
        });
    });
    emit scoringChanged();
}

void Study::takeRecord(const Case& edited) {
    if (edited.key != case_.key && edited.patientNumber != case_.patientNumber)
        return;
    if (edited.key == case_.key)
        case_ = edited;
    case_.patient = edited.patient;
    age_ = case_.age();
    // The store has dropped an infant's runs.
    const auto dropRun = [isDropped =
                              !checkAgeIsStaged(age_) && !stored_.info.isSigned()](ScoringContent& content) {
        if (isDropped) {
            content.info.model.clear();
            content.run.clear();
            content.learned.clear();
        }
        return isDropped;
    };
    if (dropRun(stored_)) {
        stored_.proposal.reset();
        takeRun();
    }
    store_.ask(
        this,
        [point = savePoint_, owner = case_, dropRun](const CaseStore&) {
            point->owner = owner;
            dropRun(point->content);
            return Result<>();
        },
        [](const Result<>&) {});
    refreshStages();
}

void Study::tellOfNewPlace(Saved saved, const Case& owner, const ScoringInfo& info) {
    if (saved == Saved::inPlace)
        return;
    if (saved == Saved::asNewCase)
        emit notice(Tr::tr("This case was erased, or a backup was restored, while it was open. Your work "
                           "goes on as case %1.")
                        .arg(owner.id));
    else
        emit notice(Tr::tr("Another program changed scoring #%1, or restored a backup. Your work goes on as "
                           "scoring #%2, and nothing was overwritten.")
                        .arg(stored_.info.id)
                        .arg(info.id));
    case_ = owner;
    stored_.info.id = info.id;
    stored_.info.owner = info.owner;
    stored_.info.createdAt = info.createdAt;
    hasToldOfDrop_ = false;
    emit scoringChanged();
}

void Study::watch() {
    if (!hasToldOfDrop_ && store_.unsavedEdits() == 0)
        store_.ask(
            this, [point = savePoint_](const CaseStore& store) { return store.holds(point->content.info); },
            [this, point = savePoint_](const Result<bool>& isHeld) {
                if (isHeld && !*isHeld && point == savePoint_ && store_.unsavedEdits() == 0 &&
                    !std::exchange(hasToldOfDrop_, true))
                    emit dropped();
            });
    if (!hasToldOfRecording_ && !watching_.isRunning())
        watching_.start([recording = recording_](const Progress&) { return recording->checkIsUnchanged(); },
                        [this](const Result<>& unchanged) {
                            hasToldOfRecording_ = !unchanged;
                            if (!unchanged)
                                emit recordingChanged(unchanged.error().message);
                        });
}

} // namespace nightscore
