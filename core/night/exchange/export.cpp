// The way out for every scoring.

#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/edf_writer.h"

namespace nightscore {
namespace {

constexpr std::array exportTable{
    ExportFormat{"edf", QT_TRANSLATE_NOOP("Tr", "EDF+ annotations"), ".edf", true, true, nullptr},
    ExportFormat{"csv", QT_TRANSLATE_NOOP("Tr", "Stages as CSV"), ".csv", true, false, writeStagesCsv},
    ExportFormat{"events", QT_TRANSLATE_NOOP("Tr", "Events as CSV"), ".events.csv", false, true,
                 writeEventsCsv},
    ExportFormat{"bids", QT_TRANSLATE_NOOP("Tr", "BIDS events with sidecar"), ".tsv", true, true, writeBids},
    ExportFormat{"annot", QT_TRANSLATE_NOOP("Tr", "Luna annotations"), ".annot", true, true, writeLunaAnnot},
    ExportFormat{"eannot", QT_TRANSLATE_NOOP("Tr", "Luna epoch annotations"), ".eannot", true, false,
                 writeEannot, false},
    ExportFormat{"nsrr", QT_TRANSLATE_NOOP("Tr", "NSRR XML"), ".xml", true, true, writeNsrr},
    ExportFormat{"profusion", QT_TRANSLATE_NOOP("Tr", "Profusion XML"), "-profusion.xml", true, true,
                 writeProfusion},
    ExportFormat{"yasa", QT_TRANSLATE_NOOP("Tr", "YASA text"), ".txt", true, false, writeYasa},
    ExportFormat{"hypnodensity", QT_TRANSLATE_NOOP("Tr", "Hypnodensity as CSV"), ".hypnodensity.csv", true,
                 false, writeHypnodensity}};

/// Control characters and line breaks would break most formats.
QString asOneLine(QString text) {
    std::ranges::replace_if(text, [](QChar c) { return c < ' ' || c.unicode() >= 0xfffe; }, ' ');
    return text.trimmed();
}

QStringList exportWarnings(const ScoringDocument& document, const ExportFormat& format) {
    Provenance held = document.provenance;
    if (!format.holdsStages)
        held.unreviewed.clear();
    if (!format.holdsEvents)
        held.unreviewedFamilies.clear();
    QStringList warnings = unreviewedWarnings(held);
    if (!format.holdsProvenance && !held.unreviewed.empty())
        warnings += Tr::tr("This format has no room to say so, and they will read back as a person's work.");
    if (format.write == writeHypnodensity && document.probabilities.empty())
        warnings += Tr::tr("No model's probabilities come with this scoring, so their columns are empty.");
    const auto open = std::ranges::count(document.events, EventState::proposed, &Event::state);
    if (open > 0 && format.holdsEvents)
        warnings += Tr::tr("Proposed events that are unreviewed, and were left out: %1.").arg(open);
    const auto confirmed = std::ranges::count_if(document.events, &Event::isConfirmed);
    if (confirmed > 0 && !format.holdsEvents)
        warnings += Tr::tr("This format holds no events. Left out: %1.").arg(confirmed);
    if (confirmed == 0 && !format.holdsStages && held.scored && !held.scored->empty())
        warnings += Tr::tr("With no events, this format has no room to say which families were scored.");
    return warnings;
}

void prepareForExport(ScoringDocument& document) {
    std::erase_if(document.events, [](const Event& event) { return !event.isConfirmed(); });
    sortByOnset(document.events);
    for (Event& event : document.events) {
        event.text = event.isMark() ? asOneLine(event.text) : QString();
        event.channel = asOneLine(event.channel);
    }
    document.provenance.model = asOneLine(document.provenance.model).replace('|', ' ');
}

/// The user named only the table, so its sidecar goes only where it replaces nothing, or one of ours.
bool mayWriteSidecar(const QString& sidecar, const QString& table, const QStringList& inputs) {
    const auto isReadWith = [&](const QString& input) {
        return isSameFile(input, sidecar) || isSameFile(withExtension(input, ".json"), sidecar);
    };
    if (sidecar == table || isSameFile(sidecar, table) || std::ranges::any_of(inputs, isReadWith))
        return false;
    const QFileInfo found(sidecar);
    if (!found.exists() && !found.isSymLink())
        return true;
    return found.isFile() && !found.isSymLink() && isOurSidecar(readTextFile(sidecar).value_or(QByteArray()));
}

} // namespace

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

Result<> checkIsNoInput(const QString& path, const QStringList& inputs) {
    if (std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, path); }))
        return failIn(path, Tr::tr("the output would replace an input. Choose another name."));
    return {};
}

Result<Exported> exportScoring(ScoringDocument document, const ExportFormat& format, const QString& path,
                               const QStringList& inputs) {
    RETURN_IF_ERROR(checkVocabularies());
    RETURN_IF_ERROR(checkIsNoRecording(path));
    RETURN_IF_ERROR(checkIsNoInput(path, inputs));
    QStringList warnings = exportWarnings(document, format);
    prepareForExport(document);
    if (format.write == nullptr) {
        if (path.isEmpty())
            return fail(Tr::tr("EDF+ can only be written to a file."), Error::Kind::usage);
        ASSIGN_OR_RETURN(const QStringList limits, writeEdfAnnotations(path, document));
        return Exported{.warnings = warnings + limits};
    }
    const ExportedText text = format.write(document);
    if (path.isEmpty())
        return Exported{.bytes = text.bytes, .warnings = warnings};
    RETURN_IF_ERROR(writeAtomically(path, text.bytes));
    if (text.sidecar.isEmpty())
        return Exported{.warnings = warnings};
    const QString sidecar = withExtension(path, ".json");
    if (mayWriteSidecar(sidecar, path, inputs))
        RETURN_IF_ERROR(writeAtomically(sidecar, text.sidecar));
    else
        warnings +=
            Tr::tr("No sidecar was written, since it would replace %1. So the model and the rules are not "
                   "stated; choose another name to keep them.")
                .arg(sidecar);
    return Exported{.warnings = warnings};
}

} // namespace nightscore
