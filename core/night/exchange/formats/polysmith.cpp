// OpenXDF, as Nihon Kohden's Polysmith writes it.

#include "core/base/common/clock_reader.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/night/exchange/format.h"
#include "core/night/exchange/xml.h"

namespace nightscore {
namespace {

/// The program's own analysis stands in the list as one more scorer.
bool isPolysmithItself(const XmlNode* scorer) {
    return (*scorer)["FirstName"].text.compare("Polysmith", Qt::CaseInsensitive) == 0;
}

Result<const XmlNode*> chosenScorer(const ScoringSource& source) {
    std::vector<const XmlNode*> scorers = source.xml->descendants("Scorer");
    std::erase_if(scorers, [](const XmlNode* scorer) { return scorer->descendants("SleepStage").empty(); });
    if (scorers.empty())
        return source.xml;
    if (!std::ranges::all_of(scorers, isPolysmithItself))
        std::erase_if(scorers, isPolysmithItself);
    ASSIGN_OR_RETURN(const std::size_t chosen, source.scorerAmong(scorers.size()));
    return scorers[chosen];
}

Result<> addPolysmithStages(const XmlNode& scorer, Time step, ScoringBuilder& builder) {
    const StageCodes digits{.stages = {{1, Stage::n1}, {2, Stage::n2}, {3, Stage::n3}, {4, Stage::n3}}};
    for (const XmlNode* epoch : scorer.descendants("SleepStage")) {
        const XmlNode& node = *epoch;
        const auto number = parseInteger(node["EpochNumber"].text);
        if (!number || *number < 1)
            return TableRow{.line = node.line}.refuse(
                Tr::tr("'%1' is no epoch number").arg(node["EpochNumber"].text.left(60)));
        ASSIGN_OR_RETURN(const Time onset, timeOfSeconds(double(*number - 1) * toSeconds(step)));
        const ScoringEntry entry{.label = node["Stage"].text,
                                 .range = {onset, onset + step},
                                 .line = node.line,
                                 .isProposal = isPolysmithItself(&scorer)};
        RETURN_IF_ERROR(builder.addStage(entry, digits).map_error(atLine(node.line)));
    }
    return {};
}

/// Events stand at clock times, which count from the start of the session.
class PolysmithEvents {
public:
    PolysmithEvents(const XmlNode& scorer, ClockReader& clock, LabelReader& labels, ScoringBuilder& builder)
        : scorer_(scorer), clock_(clock), labels_(labels), builder_(builder) {}

    Result<> addAll(const XmlNode& root) {
        for (const char* kind :
             {"Apnea", "Hypopnea", "Desaturation", "Microarousal", "Snore", "LegMovement", "RERA"})
            for (const XmlNode* node : scorer_.descendants(kind)) {
                const QString classed = (*node)["Class"].text + ' ' + kind;
                RETURN_IF_ERROR(add(*node, labels_.senseOf(classed).isKnown() ? classed : kind));
            }
        std::map<QString, QString> customNames;
        for (const XmlNode* node : scorer_.descendants("CEConfig"))
            customNames[(*node)["CEType"].text] = (*node)["CEName"].text;
        for (const XmlNode* node : scorer_.descendants("CustomEvent"))
            RETURN_IF_ERROR(add(*node, customNames[(*node)["CEType"].text]));
        for (const XmlNode* node : root.descendants("Note")) {
            const QString words = (*node)["NoteText"].text;
            const Event event = labels_.senseOf(words).event;
            const bool isMark = event.isMark() && event.type != EventType::other;
            RETURN_IF_ERROR(add(*node, isMark ? words : "Note: " + words));
        }
        return {};
    }

private:
    Result<> add(const XmlNode& node, const QString& label) {
        if (node["Time"].text.isEmpty()) {
            builder_.passOver(label);
            return {};
        }
        if (!clock_.isUsed())
            return fail(Tr::tr("it has events at clock times, but no start time"));
        ASSIGN_OR_RETURN(const Time onset, clock_.read(node["Time"].text).map_error(atLine(node.line)));
        ASSIGN_OR_RETURN(const TimeRange length, node.rangeOf("0", node["Duration"].text));
        builder_.addEvent({.label = label,
                           .range = {onset, onset + length.end},
                           .isProposal = isPolysmithItself(&scorer_)});
        return {};
    }

    const XmlNode& scorer_;
    ClockReader& clock_;
    LabelReader& labels_;
    ScoringBuilder& builder_;
};

} // namespace

Reading readPolysmith(const ScoringSource& source) {
    if (source.xml == nullptr || source.xml->name != "OpenXDF")
        return std::nullopt;
    const XmlNode& root = *source.xml;
    ASSIGN_OR_RETURN(const Time step,
                     timeOfText(root.firstText("EpochLength")).map_error(atPart("EpochLength")));
    if (step <= Time{})
        return fail(Tr::tr("its epochs have no length"));
    ASSIGN_OR_RETURN(const XmlNode* scorer, chosenScorer(source));
    ScoringBuilder builder(source.labels);
    RETURN_IF_ERROR(addPolysmithStages(*scorer, step, builder));
    for (const XmlNode* other : root.descendants("Scorer"))
        if (const auto stages = other->descendants("SleepStage"); other != scorer && !stages.empty())
            builder.passOver(((*other)["FirstName"].text + ' ' + (*other)["LastName"].text).trimmed(),
                             std::ssize(stages));
    ClockReader clock;
    if (const QString start = root.firstText("StartTime"); !start.isEmpty())
        RETURN_IF_ERROR(clock.read(start));
    RETURN_IF_ERROR(PolysmithEvents(*scorer, clock, source.labels, builder).addAll(root));
    ASSIGN_OR_RETURN(ScoringDocument document, builder.finish());
    document.start = clock.origin();
    return document;
}

} // namespace nightscore
