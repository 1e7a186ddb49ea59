#include "core/lab/cohort/results.h"

#include "core/base/common/files.h"
#include "core/lab/cohort/night_analysis.h"
#include "core/lab/cohort/shards.h"

#include <QCryptographicHash>
#include <QSaveFile>

#include <list>

namespace nightscore {
namespace {

constexpr int recordFormat = 1;

/// Written whole or not at all.
class TableFile {
public:
    TableFile(const QString& folder, const TableSpec& spec)
        : name_(spec.name), file_(QDir(folder).filePath(spec.name + ".csv")) {
        isSound_ = file_.open(QIODevice::WriteOnly);
        append({{name_, spec.heading()}});
    }

    void append(const std::map<QString, QByteArray>& parts) {
        if (const auto rows = parts.find(name_); rows != parts.end()) {
            isSound_ = isSound_ && file_.write(rows->second) == rows->second.size();
            hash_.addData(rows->second);
        }
    }

    Result<> flush() { return check(isSound_ && file_.flush()); }

    Result<> commitTo(CohortRecord& record) {
        record.tables[name_.toStdString() + ".csv"] = hash_.result().toHex();
        return check(file_.commit());
    }

private:
    Result<> check(bool isDone) const {
        if (!isDone)
            return failIn(file_.fileName(), Tr::tr("it cannot be written: %1").arg(file_.errorString()));
        return {};
    }

    QString name_;
    QSaveFile file_;
    QCryptographicHash hash_{QCryptographicHash::Sha256};
    bool isSound_ = false;
};

TableParts rowsOfWholeCohort(const CohortOverview& cohort, const CohortSettings& settings) {
    TableParts parts(settings);
    for (const Outlier& outlier : cohort.outliers())
        parts.add("outliers", whoseRowOf(cohort.nights[outlier.night])
                                  .text("measure", outlier.measure.key)
                                  .number("value", outlier.value)
                                  .number("score", outlier.score));
    for (const HeadAudit& head : cohort.audit())
        for (std::size_t measure = 0; measure < auditMeasures.size(); ++measure) {
            const Bias& bias = head.biases[measure];
            parts.add("audit", putAuditCounts(Row().text("head", head.head), head.counts)
                                   .text("measure", auditMeasures[measure].key)
                                   .count("nights", bias.nights)
                                   .number("bias", bias.mean)
                                   .number("lower_limit", bias.lower)
                                   .number("upper_limit", bias.upper));
        }
    for (const TableSpec& table : cohortTables(settings))
        for (const Column& column : table.columns)
            parts.add("dictionary", Row()
                                        .text("table", table.name + ".csv")
                                        .text("column", column.name)
                                        .text("unit", column.unit)
                                        .text("method", column.method));
    return parts;
}

/// Else a table of an earlier run with other settings would stand beside this run's.
void removeOutdated(const QDir& folder, const CohortRecord& record, const Progress& progress) {
    const auto earlier = CohortRecord::readIn(folder);
    if (!earlier || earlier->tables == record.tables)
        return;
    QStringList outdated{cohortPdfName};
    for (const TableSpec& table : cohortTables(earlier->settings))
        if (!record.tables.contains(table.name.toStdString() + ".csv"))
            outdated += table.name + ".csv";
    outdated.removeIf([&](const QString& name) { return !QFile::remove(folder.filePath(name)); });
    if (!outdated.isEmpty())
        progress.note(Tr::tr("Removed, since they were of an earlier run: %1").arg(outdated.join(", ")));
}

} // namespace

Result<CohortRecord> CohortRecord::read(const QString& path) {
    ASSIGN_OR_RETURN(const QByteArray text, readTextFile(path));
    return readJson(text,
                    [](const Json& json) -> Result<CohortRecord> {
                        if (!json.contains("nightscore_cohort"))
                            return fail(Tr::tr("it is not the provenance of a cohort"));
                        if (json["nightscore_cohort"] != recordFormat)
                            return fail(Tr::tr("it is from a newer Nightscore"));
                        return CohortRecord{.program = json.at("program"),
                                            .settings = json.at("settings"),
                                            .models = json.at("models").get<QStringList>(),
                                            .members = json.at("nights"),
                                            .identities = json.at("inputs"),
                                            .tables = json.at("tables")};
                    })
        .map_error(naming(path));
}

Json CohortRecord::runKey() const {
    return {{"program", program}, {"settings", settings}, {"models", models}};
}

QByteArray CohortRecord::toText() const {
    // A case is found by its key, and its file may be named after its patient.
    CohortMembers nights = members;
    for (CohortMember& night : nights)
        if (!night.caseKey.isEmpty())
            night.path.clear();
    Json json = runKey();
    json.update({{"nightscore_cohort", recordFormat},
                 {"nights", nights},
                 {"inputs", identities},
                 {"tables", tables}});
    return jsonText(json);
}

QStringList CohortRecord::differencesFrom(const CohortRecord& earlier) const {
    QStringList differences;
    for (const auto& [name, identity] : earlier.identities)
        if (!identities.contains(name) || identities.at(name) != identity)
            differences += Tr::tr("%1: its recording or scoring is not that of the run that is repeated")
                               .arg(QString::fromStdString(name));
    QStringList changed;
    for (const auto& [name, hash] : earlier.tables)
        if (!tables.contains(name) || tables.at(name) != hash)
            changed += QString::fromStdString(name);
    if (!changed.isEmpty() && differences.isEmpty())
        differences += Tr::tr("%1: it differs from that of the run that is repeated").arg(changed.join(", "));
    if (!differences.isEmpty() && (program != earlier.program || models != earlier.models))
        differences.back() += ". " + Tr::tr("That run was made by Nightscore %1 with %2")
                                         .arg(earlier.program, earlier.models.join(", "));
    return differences;
}

QString nightResultPath(const QString& folder, const CohortMember& member) {
    constexpr int hexDigits = 24;
    return folder + '/' + nightResultsFolder + '/' + sha256Of(member.recording.toUtf8()).left(hexDigits);
}

Result<Tally> joinResults(const QString& folder, CohortRecord& record, const Progress& progress) {
    std::list<TableFile> files;
    for (const TableSpec& table : cohortTables(record.settings))
        files.emplace_back(folder, table);
    const Json runKey = record.runKey();
    CohortOverview cohort;
    Tally tally;
    for (const CohortMember& member : record.members) {
        RETURN_IF_ERROR(progress.check());
        const auto receipt = Receipt::read(nightResultPath(folder, member));
        auto night = receipt && receipt->key.contains("run") && receipt->key["run"] == runKey
                         ? fromCbor<NightResult>(cborOf(receipt->result))
                         : std::nullopt;
        if (!night)
            return failIn(folder, Tr::tr("the result of %1 is missing, or is of another run. Run it again")
                                      .arg(member.recording));
        if (night->tables.empty())
            continue;
        for (TableFile& file : files)
            file.append(night->tables);
        if (night->overview.error.isEmpty())
            ++tally.done;
        else
            tally.failures += night->overview.error;
        record.identities[member.recording.toStdString()] = std::move(night->identities);
        cohort.nights.push_back(std::move(night->overview));
    }
    const TableParts ofWhole = rowsOfWholeCohort(cohort, record.settings);
    for (TableFile& file : files) {
        file.append(ofWhole.bytes());
        RETURN_IF_ERROR(file.flush());
    }
    for (TableFile& file : files)
        RETURN_IF_ERROR(file.commitTo(record));
    const QDir results(folder);
    removeOutdated(results, record, progress);
    RETURN_IF_ERROR(writeAtomically(results.filePath(CohortOverview::fileName), cborOf(cohort.nights)));
    RETURN_IF_ERROR(writeAtomically(results.filePath(CohortRecord::fileName), record.toText()));
    return tally;
}

} // namespace nightscore
