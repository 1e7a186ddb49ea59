#pragma once

#include "app/cli/arguments.h"
#include "core/night/detection/settings.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/import_choices.h"
#include "core/night/spectra/aperiodic.h"
#include "core/staging/training/train.h"

namespace nightscore::cli {

/// Groups of options that several commands share.

struct OutputOptions {
    QString path;
    bool json = false;

    void declare(Arguments& arguments, const QString& help = "Write here instead of to standard output");
    void declareWithJson(Arguments& arguments);
    /// Refuses a name that promises another format than CSV, or that names one of `inputs`.
    Result<> checkIsTable(const QStringList& inputs = {}) const;
};

struct ModelOptions {
    QString head;
    QString path;
    QString device = "auto";

    void declare(Arguments& arguments);
    Result<Model> open() const { return openModel(head, path); }
    /// For work that needs a network of our own. Of a panel, that member alone.
    Result<Model> openOwn() const;
};

/// `--signals`: what is read beside the EEG.
struct SignalOptions {
    QString roles = "all";

    void declare(Arguments& arguments);
    Result<CompanionSet> companions() const { return companionsNamed(roles); }
};

void declareDevice(Arguments& arguments, QString& device);

/// `--rules`: whose rules the breathing events follow.
struct AgeRuleOptions {
    QString rules;

    void declare(Arguments& arguments);
    /// Empty where the option is not given.
    std::optional<AgeRules> chosen() const;
};

struct ShardOptions {
    std::optional<int> jobs;
    QString shard = "1/1";

    void declare(Arguments& arguments);
    /// Gives how many are to be used.
    int limitCores() const;
};

struct FitOptions {
    std::optional<double> low, high, minWidth, maxWidth, height, threshold, maxError, window, overlap;
    std::optional<int> peaks;
    bool knee = false;
    bool median = false;

    void declare(Arguments& arguments);
    FitSettings over(const FitSettings& usual) const;
};

struct ImportOptions : ImportChoices {
    void declare(Arguments& arguments);
    /// Also `--force`, for a scoring that is laid over something else.
    void declareWithForce(Arguments& arguments);

    /// Prints the scoring's warnings.
    Result<ScoringDocument> read(const QString& path, const std::optional<NightFrame>& frame = {}) const;
};

struct ExportOptions {
    OutputOptions output;
    QString format;
    bool anonymous = false;

    bool draws() const;

    void declare(Arguments& arguments);
    /// Never over one of `inputs`.
    Result<> write(ScoringDocument document, const QStringList& inputs = {}) const;
};

struct NightsOptions {
    QString folder;
    SubjectRule subjects;
    DatasetOptions dataset;
    SignalOptions chosenSignals;
    ImportOptions import;

    void declare(Arguments& arguments);
    Result<Dataset> load(EncoderInput input, bool withBeta) const;
};

/// The rules' limits, changed by each `NAME=VALUE`.
Result<DetectionSettings> limitsFrom(const QStringList& assignments);

/// Adds each `NAME=VALUE` to `settings`.
Result<> applySettings(const QStringList& assignments, Json& settings);

} // namespace nightscore::cli
