#include "core/night/exchange/exchange.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/night/exchange/probability_table.h"
#include "core/night/exchange/xml.h"
#include "core/night/recording/bids.h"

#include <QDir>

namespace nightscore {
namespace {

struct ImportFormat {
    const char* title;
    Reading (*read)(const ScoringSource&);
};

constexpr std::array xmlFormats{
    ImportFormat{"NSRR XML", readNsrr},           ImportFormat{"Profusion XML", readProfusion},
    ImportFormat{"Embla XML", readEmbla},         ImportFormat{"Wonambi XML", readWonambi},
    ImportFormat{"Polysmith XDF", readPolysmith}, ImportFormat{"Philips RML", readPhilips}};

/// Tried in order, so the particular come before the general.
constexpr std::array textFormats{ImportFormat{"JSON", readJsonLists},
                                 ImportFormat{"Domino", readDomino},
                                 ImportFormat{"WFDB text", readWfdbText},
                                 ImportFormat{"Snooz", readSnooz},
                                 ImportFormat{"Visbrain", readVisbrain},
                                 ImportFormat{"RemLogic", readRemLogic},
                                 ImportFormat{"Noxturnal", readNoxturnal},
                                 ImportFormat{"BIDS", readBids},
                                 ImportFormat{"CSV", readCsv},
                                 ImportFormat{"CSV", readProbabilityCsv},
                                 ImportFormat{"Luna .annot", readLunaAnnot},
                                 ImportFormat{"CSV", readHeadless},
                                 ImportFormat{"TXT", readLines}};

/// Their programs save in this encoding, though an editor may have saved a file in Unicode since.
constexpr std::array westernWindowsFormats{ImportFormat{"Domino", readDomino},
                                           ImportFormat{"RemLogic", readRemLogic}};

Reading readInFirstOf(std::span<const ImportFormat> formats, const ScoringSource& source) {
    for (const ImportFormat& format : formats) {
        ASSIGN_OR_RETURN(std::optional<ScoringDocument> document, format.read(source));
        if (document) {
            document->format = format.title;
            return document;
        }
    }
    return std::nullopt;
}

Result<ScoringDocument> readScoringXml(ScoringSource source) {
    ASSIGN_OR_RETURN(const XmlNode root, parseXml(source.text));
    source.xml = &root;
    ASSIGN_OR_RETURN(std::optional<ScoringDocument> document, readInFirstOf(xmlFormats, source));
    if (document)
        return std::move(*document);
    return TableRow{.line = root.line}.refuse(
        Tr::tr("XML with the root %1 is no scoring that Nightscore reads. Export it as EDF+ or as a table")
            .arg(root.name.left(60)));
}

Result<ScoringDocument> readScoringText(const ScoringSource& source) {
    if (QStringView(source.text).trimmed().startsWith('<'))
        return readScoringXml(source);
    ASSIGN_OR_RETURN(std::optional<ScoringDocument> document, readInFirstOf(textFormats, source));
    if (document)
        return std::move(*document);
    return fail(
        Tr::tr(
            "it is no scoring in a format that Nightscore reads. A table needs a column named stage, or "
            "one that --stage-column names, or columns named onset and label; a list needs one stage a line"),
        Error::Kind::noScoring);
}

/// In the user's encoding, or else in Unicode or in the one that its format names.
Result<ScoringDocument> readScoringBytes(const QString& path, const QByteArray& bytes, LabelReader& labels) {
    const QString& stated = labels.settings().encoding;
    const Result<QString> text =
        stated.isEmpty() ? textOfFile(bytes, {}, encodingDeclaredByXml(bytes)) : textOfFile(bytes, stated);
    if (text)
        return readScoringText({.path = path, .text = *text, .labels = labels});
    if (const auto western = textOfFile(bytes, westernWindowsEncoding); western && stated.isEmpty()) {
        const ScoringSource source{.path = path, .text = *western, .labels = labels};
        ASSIGN_OR_RETURN(std::optional<ScoringDocument> document,
                         readInFirstOf(westernWindowsFormats, source));
        if (document)
            return std::move(*document);
    }
    return tl::make_unexpected(text.error());
}

Result<ScoringDocument> readNpy(const QByteArray& bytes) {
    ASSIGN_OR_RETURN(ScoringDocument document, probabilitiesInNpy(bytes).map(proposalDocumentOf));
    document.format = "NumPy";
    document.warnings += Tr::tr("Its columns have no names, and were taken as W, N1, N2, N3 and R.");
    return document;
}

bool isRecordingFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           startsLikeRecording(file.read(Header::fixedBytes));
}

Result<ScoringDocument> readScoringFile(const QString& path, LabelReader& labels) {
    RETURN_IF_ERROR(checkVocabularies());
    if (isRecordingFile(path))
        return readEdfAnnotations(path, labels);
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        return failIn(path, Tr::tr("it is a workbook or an archive. Save the sheet as CSV"));
    return (startsLikeNpy(bytes) ? readNpy(bytes) : readScoringBytes(path, bytes, labels))
        .map_error(naming(path));
}

} // namespace

Result<std::size_t> ScoringSource::scorerAmong(std::size_t count) const {
    const std::optional<int> chosen = settings().scorer;
    if (count == 1)
        return 0;
    if (!chosen || *chosen < 1 || std::size_t(*chosen) > count)
        return fail(Tr::tr("it holds the work of %1 scorers. Choose one with --scorer-number, from 1 to %1")
                        .arg(count));
    return *chosen - 1;
}

ImportPreview previewImport(const QString& path, const ImportSettings& settings) {
    LabelReader labels(settings);
    return {.document = readScoringFile(path, labels), .unknown = labels.unknown()};
}

Result<ScoringDocument> importScoring(const QString& path, const ImportSettings& settings) {
    return previewImport(path, settings).document;
}

QStringList scoringsBeside(const QString& recordingPath) {
    const QFileInfo recording(recordingPath);
    const QDir folder = recording.dir();
    const QString base = recording.completeBaseName();
    QStringList found;
    // Only in Sleep-EDF does the eighth character differ, since it names the scorer.
    static const QRegularExpression ofSleepEdf(R"(^(S[CT]\d{4}[A-Z])\w-PSG$)");
    if (const auto night = ofSleepEdf.match(base); night.hasMatch()) {
        for (const QString& name : folder.entryList({night.captured(1) + "?-Hypnogram.edf"}, QDir::Files))
            found += folder.filePath(name);
    } else if (const QString own = base.section('-', 0, -2) + "-Hypnogram.edf";
               base.endsWith("-PSG") && folder.exists(own)) {
        found += folder.filePath(own);
    }
    for (const char* extension :
         {".eannot", ".annot", "-nsrr.xml", "-profusion.xml", ".xml", ".edf.XML", ".rml", ".xdf", ".ids",
          "_sleepscoring.edf", "-Hypnogram.edf", "_stage.txt", ".txt", ".csv"})
        if (folder.exists(base + extension))
            found += folder.filePath(base + extension);
    // Tables that say that they hold a scoring go first.
    QStringList bids = bidsEventsOf(recordingPath);
    if (const QString own = base.section('_', 0, -2) + "_events.tsv";
        bids.isEmpty() && base.endsWith("_eeg") && folder.exists(own))
        bids += folder.filePath(own);
    std::ranges::stable_partition(bids, [](const QString& path) {
        return QFileInfo(path).fileName().contains(
            QRegularExpression("(?i)(acq|desc)-[^_]*(scor|stag|hypno|manual)"));
    });
    found.removeAll(folder.filePath(recording.fileName()));
    return found + bids;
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
    options.studyType = provenance.studyType.value_or(StudyType::polysomnogram);
    options.ageRules = provenance.ageRules;
    return scoring;
}

} // namespace nightscore
