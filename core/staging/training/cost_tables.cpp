#include "core/staging/training/cost_tables.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/staging/builtin/costs.h"
#include "core/staging/stager/catalog.h"

namespace nightscore {
namespace {

constexpr double kibibyte = 1024;

Result<model::ModelFile> shippedFileOf(const QString& head) {
    ASSIGN_OR_RETURN(const Model model, openModel(head));
    auto file = model::readModelFile(toPath(model.path));
    if (!file)
        return failIn(model.path, QString::fromStdString(file.error()));
    return std::move(*file);
}

std::int64_t weightsIn(const model::ModelFile& file, std::string_view prefix) {
    std::int64_t count = 0;
    for (const auto& [name, array] : file.weights)
        count += name.starts_with(prefix) ? std::ssize(array.values) : 0;
    return count;
}

QStringList cellsOf(const NetworkCost& cost) {
    return {formatNumber(cost.operations / 1e6, 3), formatNumber(cost.seconds * 1e3, 3)};
}

Result<QByteArray> headCosts(const Progress& progress) {
    constexpr std::int64_t papersWindow = 10;
    constexpr std::int64_t eightHours = 960;
    TableWriter table({"head", "trained_parameters", "head_weights", "weights_kib", "night_mflop", "night_ms",
                       "live_mflop", "live_ms", "live_kib", "window_10_mflop", "window_10_ms",
                       "window_10_kib"});
    for (const char* head : trainedHeads) {
        RETURN_IF_ERROR(progress.check());
        ASSIGN_OR_RETURN(const model::ModelFile file, shippedFileOf(head));
        ASSIGN_OR_RETURN(const NetworkCost night, NetworkCost::ofNight(file, eightHours));
        QStringList cells{head, QString::number(file.provenance.value("parameters", 0)),
                          QString::number(weightsIn(file, "head.")),
                          formatNumber(double(weightsIn(file, "") * sizeof(float)) / kibibyte, 4)};
        cells += cellsOf(night);
        for (const std::int64_t window : {std::int64_t{0}, papersWindow}) {
            ASSIGN_OR_RETURN(const NetworkCost live, NetworkCost::ofLiveEpoch(file, window));
            cells << cellsOf(live) << formatNumber(live.valueBytes / kibibyte, 4);
        }
        table.addRow(cells);
    }
    return table.bytes();
}

/// With one segment for the whole sequence, the same layers are full attention.
Result<QByteArray> hmhaByLength(const Progress& progress) {
    TableWriter table({"epochs", "attention", "mflop", "ms", "attention_kib"});
    ASSIGN_OR_RETURN(const model::ModelFile shipped, shippedFileOf("hmha"));
    for (const std::int64_t epochs : {64, 128, 256, 512, 1024, 2048})
        for (const bool isFull : {false, true}) {
            RETURN_IF_ERROR(progress.check());
            model::ModelFile file = shipped;
            if (isFull)
                file.settings["segment"] = epochs;
            ASSIGN_OR_RETURN(const NetworkCost cost, NetworkCost::ofHead(file, epochs));
            const auto ofAll = [epochs](double each) { return formatNumber(each * double(epochs), 6); };
            table.addRow({QString::number(epochs), isFull ? "full" : "hmha", ofAll(cost.operations / 1e6),
                          ofAll(cost.seconds * 1e3), ofAll(cost.attentionBytes / kibibyte)});
        }
    return table.bytes();
}

} // namespace

std::span<const CostTable> costTables() {
    static constexpr std::array tables{CostTable{.name = "head-costs", .measure = headCosts},
                                       CostTable{.name = "hmha-length", .measure = hmhaByLength}};
    return tables;
}

} // namespace nightscore
