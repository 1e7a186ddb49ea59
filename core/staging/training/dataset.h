#pragma once

#include "core/night/exchange/import_settings.h"
#include "core/staging/stager/familiarity.h"
#include "core/staging/training/beta_estimate.h"
#include "core/staging/training/sources.h"

#include <QTemporaryFile>

namespace nightscore {

struct DatasetOptions {
    EncoderInput input = EncoderInput::features;
    /// The lead of each recording; its best if empty.
    QString channel;
    ImportSettings import;
    /// Only subjects whose names begin so.
    QString subjectPrefix;
    /// `rgflow` needs a β for each epoch.
    bool withBeta = false;
    /// The others are not read.
    CompanionSet companions = allCompanions();
};

/// Scored nights, measured once and kept in a temporary file, so that memory holds one night at a time.
class Dataset {
public:
    struct Night {
        QString name;
        QString subject;
        std::int64_t firstRow = 0;
        /// One for each row, which is each epoch of good signal.
        Hypnogram stages;
        /// Scored epochs that have no row.
        std::int64_t abstained = 0;
        Signature signature{};
        CompanionSet companions;
        bool isElsewhere = false;
        /// One for each row. NaN where there is none.
        std::vector<float> beta;
    };

    static Result<Dataset> load(const std::vector<NightSource>& sources, const DatasetOptions& options,
                                const Progress& progress = {});

    const std::vector<Night>& nights() const { return nights_; }
    /// In order, each once.
    QStringList subjects() const;
    QString rowsPath() const { return file_->fileName(); }
    /// What a row of that file holds, after the stage and β.
    model::Inputs columns() const { return measurableInputs(options_.input); }
    /// Those that enough nights have for a network to learn them.
    CompanionSet companions() const;
    /// A hash of all rows, so that saved work is resumed only on the same data.
    const QByteArray& fingerprint() const { return fingerprint_; }
    const std::optional<BetaEstimate>& betaEstimate() const { return betaEstimate_; }

    /// Some of a night's rows, as the epochs of a lead.
    Result<LeadRows> rowsOf(const Night& night, EpochRange rows) const;

private:
    struct Measured;
    Result<std::optional<Measured>> measure(const NightSource& source, const Progress& progress);
    Result<> append(const QString& path, const Measured& night);

    DatasetOptions options_;
    std::optional<BetaEstimate> betaEstimate_;
    std::shared_ptr<QTemporaryFile> file_;
    std::vector<Night> nights_;
    QByteArray fingerprint_;
    /// Why each night that has only a model's proposals was left out.
    QStringList leftOut_;
};

} // namespace nightscore
