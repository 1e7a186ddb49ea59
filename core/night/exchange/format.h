#pragma once

#include "core/night/exchange/builder.h"
#include "core/night/exchange/codes.h"

/// What a file in formats/ is given, and gives back.
namespace nightscore {

struct XmlNode;

struct ScoringSource {
    QString path;
    QString text;
    LabelReader& labels;
    /// Null unless the text is XML.
    const XmlNode* xml = nullptr;

    const ImportSettings& settings() const { return labels.settings(); }
    /// The user's choice. Codes that the file explains itself go before it.
    const StageCodes& codes() const { return settings().codes; }
    /// Which of the `count` scorers that the file holds is meant, from 0. Refuses to guess.
    Result<std::size_t> scorerAmong(std::size_t count) const;
};

/// Empty where the file is not in the reader's format.
using Reading = Result<std::optional<ScoringDocument>>;

struct ExportedText {
    QByteArray bytes;
    /// For a JSON file of the same name.
    QByteArray sidecar;
};

Result<ScoringDocument> readEdfAnnotations(const QString& path, LabelReader& labels);
Reading readBids(const ScoringSource& source);
Reading readCsv(const ScoringSource& source);
Reading readDomino(const ScoringSource& source);
Reading readEmbla(const ScoringSource& source);
Reading readHeadless(const ScoringSource& source);
Reading readJsonLists(const ScoringSource& source);
Reading readLines(const ScoringSource& source);
Reading readLunaAnnot(const ScoringSource& source);
Reading readNoxturnal(const ScoringSource& source);
Reading readNsrr(const ScoringSource& source);
Reading readPhilips(const ScoringSource& source);
Reading readPolysmith(const ScoringSource& source);
Reading readProbabilityCsv(const ScoringSource& source);
Reading readProfusion(const ScoringSource& source);
Reading readRemLogic(const ScoringSource& source);
Reading readSnooz(const ScoringSource& source);
Reading readVisbrain(const ScoringSource& source);
Reading readWfdbText(const ScoringSource& source);
Reading readWonambi(const ScoringSource& source);

/// Whether these bytes are a BIDS sidecar as we write it, or as version 0.1 did.
bool isOurSidecar(const QByteArray& bytes);
/// Refuses JSON that would be slow to parse.
Result<> checkJsonSize(const QByteArray& bytes);

Result<QStringList> writeEdfAnnotations(const QString& path, const ScoringDocument& document);
ExportedText writeBids(const ScoringDocument& document);
ExportedText writeEannot(const ScoringDocument& document);
ExportedText writeEventsCsv(const ScoringDocument& document);
ExportedText writeHypnodensity(const ScoringDocument& document);
ExportedText writeLunaAnnot(const ScoringDocument& document);
ExportedText writeNsrr(const ScoringDocument& document);
ExportedText writeProfusion(const ScoringDocument& document);
ExportedText writeStagesCsv(const ScoringDocument& document);
ExportedText writeYasa(const ScoringDocument& document);

/// For `map_error`: puts a line's number before a cause.
inline auto atLine(std::int64_t line) {
    return [line](const Error& error) -> Error {
        return fail(Tr::tr("line %1: %2").arg(QString::number(line), error.message), error.kind).value();
    };
}

/// The same for another part of a file, such as an element.
inline auto atPart(QString part) {
    return [part = std::move(part)](const Error& error) -> Error {
        return fail(QString("%1: %2").arg(part, error.message), error.kind).value();
    };
}

} // namespace nightscore
