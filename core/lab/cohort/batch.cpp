#include "core/lab/cohort/batch.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/propagate.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/night/recording/folder.h"
#include "core/night/report/report.h"
#include "core/night/scoring/proposal_limits.h"
#include "core/night/spectra/spectra_table.h"
#include "core/staging/stager/panel.h"

#include <mutex>

namespace nightscore {

namespace {

/// Scripts read these by their place, so a new one goes at the end.
QStringList summaryHeadings() {
    return QString(
               "recording status model leads epochs bad_signal_epochs mean_confidence trt_min tst_min "
               "sleep_efficiency sleep_latency_min persistent_sleep_latency_min rem_latency_min waso_min "
               "unscored_min awakenings sleep_cycles spo2_mean spo2_lowest under_90_min under_88_min w_min "
               "n1_min n1_percent n2_min n2_percent n3_min n3_percent r_min r_percent warnings error")
        .split(' ');
}

/// A summary's cells by their headings.
using SummaryRow = std::map<QString, QString>;

SummaryRow summaryOf(const Staging& staging, const Report& report, const QStringList& warnings) {
    double confidence = 0;
    std::int64_t bad = 0;
    for (Epoch epoch; epoch < staging.stages.endEpoch(); ++epoch) {
        confidence += staging.confidenceAt(epoch);
        bad += staging.stages[epoch] == Stage::unscored ? 1 : 0;
    }
    SummaryRow row{
        {"status", "unreviewed"},
        {"model", staging.modelName()},
        {"leads", asTextCell(staging.usedLeads().join("; "))},
        {"epochs", QString::number(staging.stages.size())},
        {"bad_signal_epochs", QString::number(bad)},
        {"mean_confidence", formatNumber(confidence / double(std::ssize(staging.stages) - bad), 3)},
        {"warnings", asTextCell(warnings.join(' '))}};
    for (const Figure& figure : report.flatFigures())
        row[figure.key] = formatNumber(figure.value.value_or(NAN));
    return row;
}

class BatchNight {
public:
    BatchNight(const BatchPlan& plan, const Stager& stager, const QString& path, const QString& name)
        : plan_(plan), stager_(stager), path_(path), stem_(plan.outputFolder + '/' + name),
          receipt_(QFileInfo(stem_).path() + "/." + QFileInfo(stem_).fileName() + ".done") {}

    /// Empty for a file that holds a scoring and no signals.
    Result<SummaryRow> run(const Progress& progress) const {
        const auto recording = Recording::open(path_, progress);
        RETURN_IF_ERROR(progress.check());
        const Json key = recording ? keyOf(**recording) : Json();
        if (auto finished = finishedRow(key))
            return *finished;
        // Else the tables of the file as it was would stand beside its failure.
        if (QFile::remove(receipt_))
            for (const char* table : {".stages.csv", ".spectra.csv"})
                QFile::remove(stem_ + table);
        RETURN_IF_ERROR(recording);
        if ((*recording)->channels().empty())
            return SummaryRow();
        ASSIGN_OR_RETURN(const SummaryRow row, compute(**recording, progress));
        RETURN_IF_ERROR((Receipt{key, row}.write(receipt_)));
        return row;
    }

private:
    Json keyOf(const Recording& recording) const {
        Json key = resumingKeyOf(recording);
        key.update({{"model", nameOf(stager_.model())}, {"leads", plan_.leads}});
        return key;
    }

    std::optional<SummaryRow> finishedRow(const Json& key) const {
        const auto receipt = Receipt::read(receipt_);
        if (!receipt || receipt->key != key || !QFileInfo::exists(stem_ + ".stages.csv") ||
            !QFileInfo::exists(stem_ + ".spectra.csv"))
            return {};
        return fromCbor<SummaryRow>(cborOf(receipt->result));
    }

    Result<SummaryRow> compute(const Recording& recording, const Progress& progress) const {
        const std::optional<int> age = ageOn(recording.start().date, recording.header().patient.birthDate);
        RETURN_IF_ERROR(checkAgeIsStaged(age).map_error(naming(path_)));
        ASSIGN_OR_RETURN(const Lead lead, analysisLead(recording, plan_.leads.value(0)));
        ASSIGN_OR_RETURN(const NightSpectra spectra,
                         computeSpectra(recording, lead, FitSettings::defaultsAt(lead.rateHz()), progress));
        ASSIGN_OR_RETURN(const auto leads,
                         measureLeads(recording, plan_.leads, stager_.model().input, progress));
        ASSIGN_OR_RETURN(const Staging staging,
                         stager_.stageMeasured(recording, leads, progress).map_error(naming(path_)));
        ASSIGN_OR_RETURN(NightTrends trends, NightTrends::read(recording, progress));
        QDir().mkpath(QFileInfo(stem_).path());
        RETURN_IF_ERROR(writeAtomically(stem_ + ".spectra.csv", spectraTable(spectra)));
        RETURN_IF_ERROR(writeAtomically(stem_ + ".stages.csv", stagingTable(staging, recording.start())));
        QStringList warnings = recording.warnings() + staging.warnings + spectra.warnings + ageWarnings(age);
        warnings.removeDuplicates();
        return summaryOf(staging, Report::of({.scoring = {staging.stages}, .trends = std::move(trends)}),
                         warnings);
    }

    const BatchPlan& plan_;
    const Stager& stager_;
    QString path_;
    QString stem_;
    /// Written last, so it proves that the night is finished.
    QString receipt_;
};

/// Without the extension, unless two recordings would then share a name.
QStringList outputNamesOf(const QStringList& relativePaths) {
    QStringList names;
    for (const QString& path : relativePaths)
        names += path.left(path.lastIndexOf('.'));
    // The longer name of n.edf is in turn the shorter one of n.edf.edf.
    for (QStringList before; names != before;) {
        before = names;
        QHash<QString, int> uses;
        for (const QString& name : std::as_const(before))
            ++uses[name];
        for (qsizetype index = 0; index < names.size(); ++index)
            if (uses[before.at(index)] > 1)
                names[index] = relativePaths[index];
    }
    return names;
}

/// Rows for what the folder holds and cannot be staged, each with a note or a failure.
std::vector<SummaryRow> unreadRows(const BatchPlan& plan, const FolderContent& content, Tally& tally,
                                   const Progress& progress) {
    std::vector<SummaryRow> rows;
    for (const FolderContent::Unread& unread : content.unread) {
        if (unread.isFailure)
            tally.failures += unread.message();
        else
            progress.note(unread.message());
        rows.push_back({{"recording", asTextCell(relativePathIn(plan.folder, unread.path))},
                        {"status", unread.isFailure ? "failed" : "skipped"},
                        {"error", asTextCell(unread.message())}});
    }
    return rows;
}

constexpr const char* summaryName = "summary.csv";

QByteArray summaryTable(std::vector<SummaryRow> rows) {
    std::erase(rows, SummaryRow());
    std::ranges::stable_sort(rows, {},
                             [](const SummaryRow& row) { return fromTextCell(row.at("recording")); });
    const QStringList headings = summaryHeadings();
    TableWriter table(headings);
    for (SummaryRow& row : rows) {
        QStringList cells;
        for (const QString& heading : headings)
            cells += row[heading];
        table.addRow(cells);
    }
    return table.bytes();
}

} // namespace

Result<Tally> runBatch(const BatchPlan& plan, const Stager& stager, const Progress& progress) {
    ASSIGN_OR_RETURN(const FolderContent content, listFolder(plan.folder));
    const QStringList& paths = content.recordings;
    Tally tally;
    // One shard speaks for them, so that the merged summary has each once.
    const auto unread =
        plan.shard.number == 1 ? unreadRows(plan, content, tally, progress) : std::vector<SummaryRow>();
    if (paths.isEmpty() && tally.failures.isEmpty())
        return failIn(plan.folder, Tr::tr("it holds no EDF, BDF or BrainVision recording"));
    RETURN_IF_ERROR(stager.checkCanRun(progress));
    RETURN_IF_ERROR(makeOutputFolder(plan.outputFolder));
    // If this run is killed, an earlier one's summary must not stand for it.
    const QString summaryPath = plan.outputFolder + '/' + plan.shard.nameFor(summaryName);
    QFile::remove(summaryPath);
    QStringList relativePaths;
    for (const QString& path : paths)
        relativePaths += relativePathIn(plan.folder, path);
    const QStringList names = outputNamesOf(relativePaths);

    std::vector<SummaryRow> rows(paths.size());
    std::mutex mutex;
    const auto stageOne = [&](qsizetype file) -> Result<> {
        const auto row = BatchNight(plan, stager, paths[file], names[file]).run({progress.stop});
        const std::scoped_lock lock(mutex);
        rows[file] =
            row ? *row : SummaryRow{{"status", "failed"}, {"error", asTextCell(row.error().message)}};
        if (!rows[file].empty())
            rows[file]["recording"] = asTextCell(relativePaths.at(file));
        if (!row)
            tally.failures += row.error().message;
        else if (row->empty())
            progress.note(paths[file] + ": " + Tr::tr("it holds annotations and no signals"));
        tally.done += row && !row->empty() ? 1 : 0;
        return {};
    };
    RETURN_IF_ERROR(forEachInShard(relativePaths, plan.shard, plan.jobs, progress, stageOne));
    rows.insert(rows.end(), unread.begin(), unread.end());
    RETURN_IF_ERROR(writeAtomically(summaryPath, summaryTable(rows)));
    return tally;
}

Result<> mergeSummaries(const QString& outputFolder) {
    ASSIGN_OR_RETURN(const QStringList paths, shardPathsIn(outputFolder, summaryName));
    if (paths.isEmpty())
        return failIn(outputFolder, Tr::tr("it holds no summary of a shard"));
    const QStringList headings = summaryHeadings();
    std::vector<SummaryRow> rows;
    for (const QString& path : paths) {
        ASSIGN_OR_RETURN(const QString text, readText(path, {}, latin1Encoding));
        ASSIGN_OR_RETURN(const auto lines, splitRows(text, ',').map_error(naming(path)));
        if (lines.empty() || lines.front().cells != headings)
            return failIn(path, Tr::tr("its columns are not those of a summary"));
        for (const TableRow& line : std::span(lines).subspan(1)) {
            SummaryRow& row = rows.emplace_back();
            for (int column = 0; column < headings.size(); ++column)
                row[headings[column]] = line.cell(column);
        }
    }
    return writeAtomically(QDir(outputFolder).filePath(summaryName), summaryTable(rows));
}

} // namespace nightscore
