#include "core/exchange/exchange.h"

#include "core/base/files.h"
#include "core/base/table.h"
#include "core/exchange/xml.h"
#include "core/recording/edf_writer.h"

#include <QDir>

namespace nightscore {
namespace {

struct ImportFormat {
    const char* title;
    Reading (*read)(const ScoringSource&);
};

/// Tried in order, so the particular come before the general.
constexpr std::array importTable{ImportFormat{"NSRR XML", readNsrr},
                                 ImportFormat{"Profusion XML", readProfusion},
                                 ImportFormat{"Philips RML", readPhilips},
                                 ImportFormat{"JSON", readJsonLists},
                                 ImportFormat{"Domino", readDomino},
                                 ImportFormat{"RemLogic", readRemLogic},
                                 ImportFormat{"Noxturnal", readNoxturnal},
                                 ImportFormat{"BIDS", readBids},
                                 ImportFormat{"CSV", readCsv},
                                 ImportFormat{"Luna .annot", readLunaAnnot},
                                 ImportFormat{"TXT", readLines}};

constexpr std::array exportTable{
    ExportFormat{"edf", QT_TRANSLATE_NOOP("Tr", "EDF+ annotations"), ".edf", true, true, nullptr},
    ExportFormat{"csv", QT_TRANSLATE_NOOP("Tr", "Stages as CSV"), ".csv", true, false, writeStagesCsv},
    ExportFormat{"events", QT_TRANSLATE_NOOP("Tr", "Events as CSV"), ".events.csv", false, true,
                 writeEventsCsv},
    ExportFormat{"bids", QT_TRANSLATE_NOOP("Tr", "BIDS events with sidecar"), ".tsv", true, true, writeBids},
    ExportFormat{"annot", QT_TRANSLATE_NOOP("Tr", "Luna annotations"), ".annot", true, true, writeLunaAnnot},
    ExportFormat{"eannot", QT_TRANSLATE_NOOP("Tr", "Luna epoch annotations"), ".eannot", true, false,
                 writeEannot},
    ExportFormat{"nsrr", QT_TRANSLATE_NOOP("Tr", "NSRR XML"), ".xml", true, true, writeNsrr},
    ExportFormat{"profusion", QT_TRANSLATE_NOOP("Tr", "Profusion XML"), "-profusion.xml", true, true,
                 writeProfusion},
    ExportFormat{"yasa", QT_TRANSLATE_NOOP("Tr", "YASA text"), ".txt", true, false, writeYasa}};

Result<ScoringDocument> readText(ScoringSource source) {
    XmlNode root;
    if (QStringView(source.text).trimmed().startsWith('<')) {
        ASSIGN_OR_RETURN(root, parseXml(source.text));
        source.xml = &root;
    }
    for (const ImportFormat& format : importTable) {
        ASSIGN_OR_RETURN(std::optional<ScoringDocument> document, format.read(source));
        if (document) {
            document->format = format.title;
            return std::move(*document);
        }
    }
    return fail(
        Tr::tr("it is no scoring in a format that Nightscore reads. A table needs a column named stage"));
}

/// Control characters and line breaks would break most formats.
QString asOneLine(QString text) {
    std::ranges::replace_if(text, [](QChar c) { return c < ' ' || c.unicode() >= 0xfffe; }, ' ');
    return text.trimmed();
}

QStringList prepareForExport(ScoringDocument& document, const ExportFormat& format) {
    QStringList warnings;
    if (!document.provenance.unreviewed.empty() && format.holdsStages)
        warnings += Tr::tr("Stages that are a model's proposal and that no person has reviewed: %1.")
                        .arg(document.provenance.unreviewed.size());
    const auto open = std::ranges::count(document.events, EventState::proposed, &Event::state);
    if (open > 0 && format.holdsEvents)
        warnings += Tr::tr("Proposed events that are unreviewed, and were left out: %1.").arg(open);
    std::erase_if(document.events, [](const Event& event) { return event.state != EventState::confirmed; });
    if (!document.events.empty() && !format.holdsEvents)
        warnings += Tr::tr("This format holds no events. Left out: %1.").arg(document.events.size());
    for (Event& event : document.events) {
        event.text = event.isMark() ? asOneLine(event.text) : QString();
        event.channel = asOneLine(event.channel);
    }
    return warnings;
}

} // namespace

Result<ScoringDocument> importScoring(const QString& path, const StageCodes& codes) {
    QFile file(path);
    if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
        startsLikeEdf(file.read(Header::fixedBytes)))
        return readEdfAnnotations(path);
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    return readText({path, decodeText(bytes), codes}).map_error(naming(path));
}

QStringList scoringsBeside(const QString& recordingPath) {
    const QFileInfo recording(recordingPath);
    const QDir folder = recording.dir();
    const QString base = recording.completeBaseName();
    QStringList found;
    if (base.endsWith("-PSG") && base.size() > 7) {
        // Sleep-EDF's eighth character names the scorer.
        for (const QString& name : folder.entryList({"*-Hypnogram.edf"}, QDir::Files))
            if (name.startsWith(base.chopped(5)))
                found += folder.filePath(name);
    }
    for (const char* extension :
         {".eannot", ".annot", "-nsrr.xml", "-profusion.xml", ".xml", ".edf.XML", ".rml", "_sleepscoring.edf",
          "-Hypnogram.edf", "_stage.txt", ".txt", ".csv"})
        if (folder.exists(base + extension))
            found += folder.filePath(base + extension);
    if (const QString bids = base.section('_', 0, -2) + "_events.tsv";
        base.endsWith("_eeg") && folder.exists(bids))
        found += folder.filePath(bids);
    return found;
}

std::span<const ExportFormat> exportFormats() {
    return exportTable;
}

Result<ExportFormat> exportFormatFor(const QString& key, const QString& path) {
    const QString wanted = key.isEmpty() && path.isEmpty() ? "csv" : key;
    std::optional<ExportFormat> best;
    QStringList known;
    for (const ExportFormat& format : exportTable) {
        const bool fits =
            wanted.isEmpty() ? path.endsWith(format.extension, Qt::CaseInsensitive) : wanted == format.key;
        if (fits && (!best || qstrlen(format.extension) > qstrlen(best->extension)))
            best = format;
        known += QString("%1 (%2)").arg(format.key, format.extension);
    }
    if (!best)
        return fail(Tr::tr("No export format fits %1. Choose from %2.")
                        .arg(key.isEmpty() ? path : key, known.join(", ")),
                    Error::Kind::usage);
    return *best;
}

Scoring scoringOf(const ScoringDocument& document) {
    Scoring scoring = importedScoring(document.stages, document.events);
    const Provenance& provenance = document.provenance;
    for (const Epoch epoch : provenance.unreviewed)
        if (scoring.labels.holds(epoch) && !scoring.labels[epoch].isOpen())
            scoring.labels[epoch].origin = Origin::acceptedInBulk;
    ScoringOptions& options = scoring.options;
    options.hypopneaRule = provenance.hypopneaRule;
    options.limits = provenance.limits;
    options.scored = provenance.scored.value_or(options.scored);
    options.lookedFor = provenance.lookedFor;
    options.importedModel = provenance.model;
    options.importedUnreviewed = provenance.unreviewedFamilies;
    return scoring;
}

void mergeEvents(Events& events, const Events& more) {
    const std::set<Family> replaced = importedScoring({}, more).options.scored;
    std::erase_if(events, [&](const Event& event) {
        const auto family = infoOf(event.type).family;
        return family && replaced.contains(*family);
    });
    events.insert(events.end(), more.begin(), more.end());
    sortByOnset(events);
}

void anonymise(ScoringDocument& document) {
    document.patient = {};
    document.start.date = {};
    // Free text may name anyone.
    for (Event& event : document.events)
        if (event.type == EventType::note || event.type == EventType::bookmark)
            event.text.clear();
}

Result<Exported> exportScoring(ScoringDocument document, const ExportFormat& format, const QString& path) {
    const QStringList warnings = prepareForExport(document, format);
    RETURN_IF_ERROR(checkIsNoRecording(path));
    if (format.write == nullptr) {
        if (path.isEmpty())
            return fail(Tr::tr("EDF+ can only be written to a file."), Error::Kind::usage);
        ASSIGN_OR_RETURN(const QStringList limits, writeEdfAnnotations(path, document));
        return Exported{{}, warnings + limits};
    }
    const ExportedText text = format.write(document);
    if (path.isEmpty())
        return Exported{text.bytes, warnings};
    RETURN_IF_ERROR(writeAtomically(path, text.bytes));
    if (!text.sidecar.isEmpty())
        RETURN_IF_ERROR(writeAtomically(withExtension(path, ".json"), text.sidecar));
    return Exported{{}, warnings};
}

} // namespace nightscore
