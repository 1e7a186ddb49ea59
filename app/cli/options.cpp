#include "app/cli/options.h"

#include "app/cli/console.h"
#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"
#include "ui/render/picture.h"
#include "ui/render/report_painter.h"

namespace nightscore::cli {

void OutputOptions::declare(Arguments& arguments, const QString& help) {
    arguments.option("-o,--output", path, help);
}

void OutputOptions::declareWithJson(Arguments& arguments) {
    declare(arguments);
    arguments.flag("--json", json, "Write JSON");
}

Result<> OutputOptions::checkIsTable(const QStringList& inputs) const {
    if (QStringList{"edf", "json", "xml", "pdf", "annot", "eannot", "tsv", "xlsx"}.contains(
            QFileInfo(path).suffix().toLower()))
        return fail(path + ": this command writes CSV", Error::Kind::usage);
    return checkIsNoInput(path, inputs);
}

void declareDevice(Arguments& arguments, QString& device) {
    arguments.choice(
        "--device", device, {"auto", "cpu", "cuda"},
        "Where the network runs. auto takes a GPU, where there is one, for training and for waveform models");
}

void ModelOptions::declare(Arguments& arguments) {
    arguments.choice("--head", head, headNames(),
                     QString("A temporal head alone, or a smoother; %1 by default").arg(defaultHead));
    arguments.option("--model", path,
                     "A model file, robustsleepnet, yasa, panel or panel+FILE. With no --head, the panel of "
                     "all that have been added by default");
    declareDevice(arguments, device);
}

Result<Model> ModelOptions::openOwn() const {
    ASSIGN_OR_RETURN(Model model, open());
    if (!model.panel.hasOwn)
        return fail("this needs a model of Nightscore's own, and " + path + " is another maker's",
                    Error::Kind::usage);
    warn(model.panel.warnings);
    if (!model.panel.isOwnAlone())
        say(QString("Of the panel, only %1 can do this, and it is taken alone.").arg(model.head));
    model.panel = {};
    return model;
}

void SignalOptions::declare(Arguments& arguments) {
    arguments.option("--signals", roles,
                     "Some of eog,occipital,chin to read beside the EEG; or all, or eeg for none of them. " +
                         roles + " by default");
}

void AgeRuleOptions::declare(Arguments& arguments) {
    arguments.choice("--rules", rules, {"age", "adults", "children"},
                     "The event rules and severity; by the patient's age unless this is given");
}

std::optional<AgeRules> AgeRuleOptions::chosen() const {
    if (rules.isEmpty())
        return {};
    return QMap<QString, AgeRules>{{"adults", AgeRules::adults}, {"children", AgeRules::children}}.value(
        rules, AgeRules::byAge);
}

void ShardOptions::declare(Arguments& arguments) {
    arguments.option("--jobs", jobs, 1, 1024, "How many cores to use; all by default");
    arguments.option("--shard", shard, "I/N: do the I-th of N equal parts, which merge then joins");
}

int ShardOptions::limitCores() const {
    limitThreads(jobs.value_or(threadCount()));
    return threadCount();
}

void FitOptions::declare(Arguments& arguments) {
    arguments.option("--fit-low", low, "The fit's lowest frequency; 1 Hz by default");
    arguments.option("--fit-high", high, "The fit's highest frequency; 35 Hz by default");
    arguments.option("--max-peaks", peaks, 0, 20, "6 by default");
    arguments.option("--min-peak-width", minWidth, "1 Hz by default");
    arguments.option("--max-peak-width", maxWidth, "8 Hz by default");
    arguments.option("--min-peak-height", height, "In log10 power; 0.1 by default");
    arguments.option("--peak-threshold", threshold, "In standard deviations; 2 by default");
    arguments.flag("--knee", knee, "Fit a knee");
    arguments.option("--max-error", maxError,
                     "A fit with a mean error over this is poor; 0.2 in log10 power by default");
    arguments.option("--welch-window", window, "In seconds; 4 by default");
    arguments.option("--welch-overlap", overlap, "In percent; 50 by default");
    arguments.flag("--welch-median", median, "Take the median of an epoch's windows, not their mean");
}

FitSettings FitOptions::over(const FitSettings& usual) const {
    return {.lowHz = low.value_or(usual.lowHz),
            .highHz = high.value_or(usual.highHz),
            .maxPeaks = peaks.value_or(usual.maxPeaks),
            .minPeakWidthHz = minWidth.value_or(usual.minPeakWidthHz),
            .maxPeakWidthHz = maxWidth.value_or(usual.maxPeakWidthHz),
            .minPeakHeight = height.value_or(usual.minPeakHeight),
            .peakThreshold = threshold.value_or(usual.peakThreshold),
            .knee = knee,
            .maxError = maxError.value_or(usual.maxError),
            .windowSeconds = window.value_or(usual.windowSeconds),
            .overlapPercent = overlap.value_or(usual.overlapPercent),
            .takesMedian = median};
}

void ImportOptions::declare(Arguments& arguments) {
    arguments.choice("--codes", codes, codeTableNames(), "What bare numbers in a scoring mean");
    arguments.option("--step", stepSeconds, 1, 300,
                     "Seconds for each value of a scoring that gives no times; 30 by default");
    arguments.choice("--times", times, timeMeaningKeys(),
                     "What a table's times mean, where it allows two readings");
    arguments.choice("--time-unit", timeUnit, {"s", "ms", "min", "h"},
                     "The unit of a table's times whose heading names none; s by default");
    arguments.choice("--empty-lines", emptyLines, {"unscored", "skip"},
                     "What empty lines mean among stages that have no times");
    arguments.option("--encoding", encoding,
                     "The encoding of a scoring that is not Unicode, such as windows-1252");
    arguments.option("--labels", labels,
                     "A table of labels, each with its meaning: an event type, a stage or ignore");
    arguments.option("--scorer-number", scorer, 1, 1000,
                     "Whose work to read, from a file that holds several scorers'");
    arguments.option("--stage-column", stageColumn, "The heading of the column that holds the stages");
}

void ImportOptions::declareWithForce(Arguments& arguments) {
    declare(arguments);
    arguments.flag("--force", despiteMisfits, "Use a scoring although its date or length does not fit");
}

Result<ScoringDocument> ImportOptions::read(const QString& path,
                                            const std::optional<NightFrame>& frame) const {
    ASSIGN_OR_RETURN(const ImportSettings chosen, settings());
    ASSIGN_OR_RETURN(ScoringDocument document, frame ? importAligned(path, chosen, *frame, despiteMisfits)
                                                     : importScoring(path, chosen));
    document.warnings += unalignedWarnings(document);
    warn(document.warnings + ignoredLabelNotes(document));
    return document;
}

void ExportOptions::declare(Arguments& arguments) {
    QStringList keys;
    for (const ExportFormat& known : exportFormats())
        keys += known.key;
    output.declare(
        arguments,
        "Write here, in the format that the name's extension says; .png, .svg and .pdf give a picture");
    arguments.choice("--format", format, keys, "The format, where the extension does not say it");
    arguments.flag("--anonymous", anonymous, "Leave out patient details, dates and all free text");
}

bool ExportOptions::draws() const {
    return format.isEmpty() && isPictureName(output.path);
}

Result<> ExportOptions::write(ScoringDocument document, const QStringList& inputs) const {
    RETURN_IF_ERROR(checkIsNoInput(output.path, inputs));
    if (anonymous)
        anonymise(document);
    if (draws())
        return saveHypnogramPicture(output.path, Report::of({std::move(document)}));
    ASSIGN_OR_RETURN(const ExportFormat chosen, exportFormatFor(format, output.path));
    ASSIGN_OR_RETURN(const Exported exported,
                     exportScoring(std::move(document), chosen, output.path, inputs));
    warn(exported.warnings);
    return deliver({}, exported.bytes);
}

void NightsOptions::declare(Arguments& arguments) {
    arguments.option("DIR", folder, "Feature tables, or recordings with their scorings beside them");
    arguments.option("--channel", dataset.channel, "The lead of each recording; its best EEG by default");
    chosenSignals.declare(arguments);
    arguments.option("--only", dataset.subjectPrefix, "Only the subjects whose names begin so, such as SC");
    arguments.option("--subject-table", subjects.tablePath, "A table with the columns recording and subject");
    arguments.option("--subject-pattern", subjects.pattern,
                     "A regular expression whose first group, in a file's name, is the subject");
    import.declare(arguments);
}

Result<Dataset> NightsOptions::load(EncoderInput input, bool withBeta) const {
    if (folder.isEmpty())
        return fail("DIR is required", Error::Kind::usage);
    DatasetOptions options = dataset;
    options.input = input;
    options.withBeta = withBeta;
    ASSIGN_OR_RETURN(options.companions, chosenSignals.companions());
    ASSIGN_OR_RETURN(options.import, import.settings());
    ASSIGN_OR_RETURN(const auto sources, findNights(folder, subjects, consoleProgress()));
    return Dataset::load(sources, options, consoleProgress()).map_error([this](const Error& error) {
        return error.file.isEmpty() ? error.in(folder) : error;
    });
}

Result<DetectionSettings> limitsFrom(const QStringList& assignments) {
    Json limits = Json::object();
    RETURN_IF_ERROR(applySettings(assignments, limits));
    return DetectionSettings::fromJson(limits);
}

Result<> applySettings(const QStringList& assignments, Json& settings) {
    for (const QString& assignment : assignments) {
        if (!assignment.contains('='))
            return fail("--set takes NAME=VALUE, not " + assignment, Error::Kind::usage);
        const std::string text = assignment.section('=', 1).toStdString();
        const Json number = Json::parse(text, nullptr, false);
        settings[assignment.section('=', 0, 0).toStdString()] = number.is_number() ? number : Json(text);
    }
    return {};
}

} // namespace nightscore::cli
