#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/base/common/files.h"
#include "core/night/exchange/exchange.h"

namespace nightscore::cli {
namespace {

Json agreementOf(const ScoringDocument& reference, const ScoringDocument& other) {
    Confusion confusion;
    confusion.add(reference.stages, other.stages);
    Json facts = confusion.toJson();

    for (const Family family : families)
        if (const EventAgreement events = matchEvents(reference.events, other.events, family); events.f1())
            facts["events"][keyOf(family)] = events.toJson();
    return facts;
}

class Compare final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("SCORINGS", files_,
                           "Two or more scorings of one night; the first is the reference");
        arguments.option("--consensus", consensus_.output.path,
                         "Also write the stage that most scorings gave, in any export format");
        import_.declareWithForce(arguments);
        output_.declareWithJson(arguments);
    }

    bool draws() const override { return consensus_.draws(); }

    Result<> run() override {
        if (files_.size() < 2)
            return fail("compare needs at least two scorings", Error::Kind::usage);
        const QStringList inputs = files_ + QStringList{import_.labels};
        RETURN_IF_ERROR(checkOutputs(inputs));
        std::vector<ScoringDocument> documents;
        std::vector<Hypnogram> hypnograms;
        for (const QString& file : files_) {
            const auto frame =
                documents.empty() ? std::nullopt : std::optional(NightFrame::of(documents.front()));
            ASSIGN_OR_RETURN(documents.emplace_back(), import_.read(file, frame));
            hypnograms.push_back(documents.back().stages);
            for (const QString& warning : unreviewedWarnings(documents.back().provenance))
                warn({file + ": " + warning});
        }
        Json facts = agreementOf(documents[0], documents[1]);
        facts["disagreements"] = disagreementsOf(hypnograms).size();
        for (qsizetype a = 0; a < files_.size() && files_.size() > 2; ++a)
            for (qsizetype b = a + 1; b < files_.size(); ++b) {
                facts["pairs"].push_back(agreementOf(documents[a], documents[b]));
                facts["pairs"].back().update({{"a", files_[a]}, {"b", files_[b]}});
            }
        if (!consensus_.output.path.isEmpty())
            RETURN_IF_ERROR(consensus_.write(consensusDocumentOf(documents), inputs));
        return deliver(output_.path, facts, output_.json);
    }

    Result<> checkOutputs(const QStringList& inputs) const {
        const QString& consensus = consensus_.output.path;
        const bool areOneFile =
            !consensus.isEmpty() && !output_.path.isEmpty() &&
            (QFileInfo(consensus).absoluteFilePath() == QFileInfo(output_.path).absoluteFilePath() ||
             isSameFile(consensus, output_.path));
        if (areOneFile)
            return fail("--consensus and --output name the same file", Error::Kind::usage);
        RETURN_IF_ERROR(checkIsNoInput(consensus, inputs));
        return checkIsNoInput(output_.path, inputs);
    }

    QStringList files_;
    ImportOptions import_;
    ExportOptions consensus_;
    OutputOptions output_;
};

} // namespace

CommandPointer compareCommand() {
    return std::make_unique<Compare>();
}

} // namespace nightscore::cli
