#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/inspect/attention.h"

namespace nightscore::cli {
namespace {

class StageCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "An EDF or BDF file");
        arguments.option("--channel", channels_,
                         "A label, or a derivation such as C4-M1. Repeat it to combine leads; by default the "
                         "usable EEG leads");
        model_.declare(arguments);
        arguments.option("--attention", attention_.path,
                         "Also write each epoch's attention weights here, as CSV");
        arguments.option("--layer", layer_, 1, 64, "The attention's layer; the last by default");
        arguments.option("--stream", stream_,
                         "ordinary or scale for rgflow, segment or night for hmha; the first by default");
        arguments.option("--attention-head", attentionHead_, 1, 64,
                         "One attention head instead of their mean");
        arguments.option("--window", window_, 1, 256, "Another window length for ra");
        arguments.option("--draw", draw_, 0, INT32_MAX, "Another draw for ra");
        export_.declare(arguments);
    }

    bool draws() const override { return export_.draws(); }

    Result<> run() override {
        RETURN_IF_ERROR(attention_.checkIsTable());
        ASSIGN_OR_RETURN(const Model model, model_.open());
        if ((window_ || draw_) && model.head != "ra")
            return fail("--window and --draw go with --head ra", Error::Kind::usage);
        NnProcess nn;
        nn.warmUp();
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        const Stager stager(nn, model, {model_.device, !attention_.path.isEmpty(), window_, draw_});
        ASSIGN_OR_RETURN(const Staging staging, stager.stage(*recording, channels_, consoleProgress()));
        warn(staging.warnings);
        if (!staging.usedLeads().isEmpty())
            say(QString("Staged by %1 from %2").arg(staging.head, staging.usedLeads().join(", ")));
        if (!attention_.path.isEmpty())
            RETURN_IF_ERROR(writeAttention(staging));
        const QString& path = export_.output.path;
        if (export_.format == "csv" ||
            (export_.format.isEmpty() && (path.endsWith(".csv", Qt::CaseInsensitive) || !path.contains('.'))))
            return deliver(path, stagingTable(staging, recording->start()));
        return export_.write({staging.stages,
                              {},
                              recording->start(),
                              recording->header().patient,
                              Provenance::ofProposal(staging.stages, staging.modelName())});
    }

    Result<> writeAttention(const Staging& staging) const {
        const auto fromZero = [](std::optional<int> number) {
            return number ? std::optional<std::int64_t>(*number - 1) : std::nullopt;
        };
        if (staging.usedLeads().isEmpty())
            return deliver(attention_.path, attentionTable({}));
        ASSIGN_OR_RETURN(
            const AttentionMap* map,
            chooseAttention(staging.attention, {fromZero(layer_), stream_, fromZero(attentionHead_)}));
        return deliver(attention_.path, attentionTable(*map, fromZero(attentionHead_)));
    }

    QString file_, stream_;
    QStringList channels_;
    std::optional<int> layer_, attentionHead_, window_, draw_;
    ModelOptions model_;
    OutputOptions attention_;
    ExportOptions export_;
};

} // namespace

CommandPointer stageCommand() {
    return std::make_unique<StageCommand>();
}

} // namespace nightscore::cli
