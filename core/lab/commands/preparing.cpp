#include "core/lab/commands/preparing.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/admission.h"
#include "core/lab/commands/cached.h"
#include "core/night/detection/detect.h"
#include "core/night/detection/pap.h"
#include "core/night/detection/worn_time.h"
#include "core/night/exchange/labels.h"
#include "core/night/scoring/pap_setting.h"
#include "core/night/scoring/parameters.h"
#include "core/night/scoring/proposal_limits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace nightscore {
namespace {

Events annotatedMarks(const Recording& recording, const std::set<EventType>& types) {
    std::map<QString, Event> meanings;
    Events marks;
    for (const Annotation& annotation : recording.annotations()) {
        const auto [meaning, isNew] = meanings.try_emplace(annotation.text);
        if (isNew)
            meaning->second = eventOfLabel(annotation.text);
        if (types.contains(meaning->second.type))
            marks.emplace_back(meaning->second).onset = std::max(Time(), annotation.onset);
    }
    return marks;
}

bool isNamedIn(const Recording& recording, const QString& test) {
    const QRegularExpression word("(?<![a-z])" + test + "(?![a-z])",
                                  QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(recording.path()).fileName().contains(word) ||
           std::ranges::any_of(recording.annotations(),
                               [&](const Annotation& one) { return one.text.contains(word); });
}

/// Empty where the recording does not look like naps.
std::optional<StudyType> napTypeOf(const Recording& recording, bool hasBreathing) {
    using namespace std::chrono_literals;
    const QTime start = recording.start().time;
    const Time length = recording.span();
    const bool isByDay = start.isValid() && start >= QTime(6, 0) &&
                         std::chrono::milliseconds(start.msecsSinceStartOfDay()) + length <= 20h;
    for (const StudyType type : {StudyType::mwt, StudyType::mslt})
        if ((isByDay || length <= 75min) && isNamedIn(recording, infoOf(type).key))
            return type;
    if (!isByDay)
        return {};
    const Events lights = annotatedMarks(recording, {EventType::lightsOff, EventType::lightsOn});
    const MarkedSpan span = spanMarkedBy(lights, EventType::lightsOff, EventType::lightsOn);
    Time longest{};
    for (std::size_t i = 1; i < lights.size(); ++i)
        if (lights[i - 1].type == EventType::lightsOff)
            longest = std::max(longest, lights[i].onset - lights[i - 1].onset);
    const bool isOneNap = span.start && !hasBreathing && length >= 10min && length <= 75min;
    if ((span.breaks.size() < 2 && !isOneNap) || longest > 75min)
        return {};
    // An MSLT's nap ends after 35 minutes at the latest.
    return longest > 37min ? StudyType::mwt : StudyType::mslt;
}

bool isUntouched(const Case& theCase) {
    return !theCase.openedAt.isValid() && theCase.current.revision == 0 &&
           theCase.current.status() < CaseStatus::inReview;
}

} // namespace

StudyType proposeStudyType(const Recording& recording) {
    const bool hasBreathing = std::ranges::any_of(recording.channels(), [](const Channel& channel) {
        return isAirflow(channel.role) || channel.role == Role::effort;
    });
    const bool hasOxygen = std::ranges::count(recording.channels(), Role::spo2, &Channel::role) > 0;
    if (eegLeads(recording).empty() && hasBreathing)
        return StudyType::homeTest;
    if (eegLeads(recording).empty())
        return hasOxygen ? StudyType::oximetry : StudyType::polysomnogram;
    if (PapChannels::of(recording).pressure ||
        PapCourse::of(annotatedMarks(recording, {EventType::pressure})).treatmentStart)
        return StudyType::titration;
    return napTypeOf(recording, hasBreathing).value_or(StudyType::polysomnogram);
}

Result<Events> findStudyMarks(const Recording& recording, StudyType type, const Progress& progress) {
    using enum EventType;
    const StudyTypeInfo& kind = infoOf(type);
    if (kind.hasNaps())
        return annotatedMarks(recording, {lightsOff, lightsOn});
    if (kind.isTreated) {
        ASSIGN_OR_RETURN(Events settings, readPapSettings(recording, PapChannels::of(recording), progress));
        return settings.empty() ? annotatedMarks(recording, {pressure}) : settings;
    }
    if (kind.isStaged())
        return {};
    ASSIGN_OR_RETURN(const std::optional<TimeRange> worn, wornTimeOf(recording, progress));
    if (!worn)
        return {};
    // Inwards to whole epochs, since the sensors are being put on or taken off there.
    const Time start = onsetOf(epochAt(worn->start + epochLength - Time(1)));
    const Time stop = onsetOf(epochAt(worn->end));
    return Events{{.type = analysisStart, .onset = start, .state = EventState::proposed},
                  {.type = analysisStop, .onset = stop, .state = EventState::proposed}};
}

Edit studyMarksEdit(const Scoring& scoring, const Events& marks) {
    std::set<EventType> present;
    for (const auto& [id, event] : scoring.events)
        present.insert(event.type);
    Edit edit{Edit::Action::detect};
    EventId id = scoring.nextEventId();
    for (Event mark : marks)
        if (!present.contains(mark.type)) {
            mark.id = id++;
            edit.setEvent(scoring, mark);
        }
    return edit;
}

void addNapLights(Scoring& scoring, const Recording& recording) {
    if (infoOf(scoring.options.studyType).hasNaps())
        studyMarksEdit(scoring, annotatedMarks(recording, {EventType::lightsOff, EventType::lightsOn}))
            .applyTo(scoring);
}

Edit papSettingsEdit(const Scoring& scoring, const Events& settings) {
    Edit edit{Edit::Action::importEvents};
    for (const auto& [id, event] : scoring.events)
        if (event.type == EventType::pressure)
            edit.removeEvent(scoring, id);
    EventId id = scoring.nextEventId();
    for (Event setting : settings) {
        setting.id = id++;
        edit.setEvent(scoring, setting);
    }
    return edit;
}

std::set<DetectorKind> proposingDetectors(StudyType type) {
    std::set<DetectorKind> kinds;
    for (const Detector& detector : detectors())
        if (detector.serves(infoOf(type)))
            kinds.insert(detector.kind);
    return kinds;
}

DetectionRequest detectionRequestOf(const Scoring& scoring, const Hypnogram& stages, std::optional<int> age) {
    const ScoringOptions& options = scoring.options;
    return {.kinds = proposingDetectors(options.studyType),
            .stages = stages,
            .scored = scoring.eventsByOnset(),
            .hypopneaRule = desaturationPercentOf(options.hypopneaRule),
            .limits = DetectionSettings::of(options.limits),
            .isByChildRules = usesChildRules(options.ageRules, age),
            .seeksUnrest = infoOf(options.studyType).countsOverMonitoring()};
}

Result<> stageCase(const CaseStore& store, const CaseKey& key, const Stager& stager,
                   const Progress& progress) {
    ASSIGN_OR_RETURN(const Case owner, store.find(key));
    if (!owner.current.model.isEmpty() || owner.current.isSigned() ||
        !infoOf(owner.current.studyType).isStaged())
        return {};
    RETURN_IF_ERROR(checkAgeIsStaged(owner.age()).map_error(naming(owner.path)));
    ASSIGN_OR_RETURN(const auto recording, recordingOf(owner, progress));
    ASSIGN_OR_RETURN(const auto leads,
                     cachedLeads(Cache(store.database().path()), *recording, AnalysisChoices::of(owner).leads,
                                 stager.model().input, progress));
    ASSIGN_OR_RETURN(const Staging staging, stager.stageMeasured(*recording, leads, progress));
    return store.scorings().setRun(owner.current, staging.modelName(), staging.toBytes());
}

Result<> prepareCase(const CaseStore& store, const CaseKey& key, const Result<Stager>& stager,
                     const Progress& progress) {
    const Progress quiet{.stop = progress.stop};
    ASSIGN_OR_RETURN(const Case owner, store.find(key));
    if (!isUntouched(owner))
        return {};
    if (const auto staged =
            stager.and_then([&](const Stager& one) { return stageCase(store, key, one, quiet); });
        !staged)
        progress.note(Tr::tr("Case %1 was not staged. %2").arg(owner.id).arg(staged.error().message));
    ASSIGN_OR_RETURN(StoredScoring stored, loadScoring(store, owner, owner.current));
    ASSIGN_OR_RETURN(const auto recording, recordingOf(owner, quiet));
    ASSIGN_OR_RETURN(const Events marks, findStudyMarks(*recording, stored.scoring.options.studyType, quiet));
    Edit edit = studyMarksEdit(stored.scoring, marks);
    edit.applyTo(stored.scoring);
    ASSIGN_OR_RETURN(const Detection found,
                     detectEvents(*recording,
                                  detectionRequestOf(stored.scoring, stored.proposedStages(), owner.age()),
                                  quiet));
    Edit proposing = proposalEdit(stored.scoring, found);
    edit.events.merge(proposing.events);
    edit.options = proposing.options;
    return store.database().transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case now, store.find(key));
        if (!isUntouched(now) || edit.isEmpty())
            return {};
        return store.scorings().commit(now.current, {programAsAuthor, QDateTime::currentDateTime(), edit});
    });
}

} // namespace nightscore
