#pragma once

#include "core/staging/torch/network.h"
#include "core/staging/torch/training/other_leads.h"

#include <fstream>

namespace nightscore::nn {

/// Runs of consecutive epochs, as sequences × epochs (× columns).
struct Batch {
    Tensor inputs;
    /// -1 where unscored.
    Tensor stages;
    /// NaN where there is no target.
    Tensor beta;
};

/// Nights in a file of float rows: the stage, β, then what was measured. Rows are read as they are
/// needed, so memory does not grow with the number of nights.
class Corpus {
public:
    struct Night {
        int64_t firstRow = 0;
        int64_t epochs = 0;
        OtherLeads otherLeads;
        /// For each placement that the night allows. The first is the real one.
        std::vector<Tensor> scales;
        /// The first epoch of each.
        std::vector<int64_t> awakenings;
    };

    struct Rows {
        Tensor stages;
        Tensor beta;
        Tensor raw;
    };

    /// A row of the file holds `columns`, of which the network takes its inputs. `nights` holds a [first row,
    /// epochs] pair for each. `betaSlope` is how β moves with each of the EEG's columns.
    Corpus(const std::string& path, model::Inputs columns, const Json& nights, const Network& network,
           Tensor betaSlope);

    const std::vector<Night>& nights() const { return nights_; }
    int64_t epochCount() const { return epochCount_; }
    /// from × to: how often one scored stage follows another.
    const Tensor& transitions() const { return transitions_; }

    Rows read(const Night& night, int64_t first, int64_t count, const Placement& placement = {});
    /// Draws one training batch.
    Batch sample(Random& random);

private:
    Tensor readStored(int64_t firstRow, int64_t count);
    void addNight(int64_t firstRow, int64_t epochs);
    /// Writes some of the night's real awakenings over the run, as a patient with apnea has them.
    void fragment(const Rows& run, const Night& night, const Placement& placement, Random& random);
    Batch sampleRun(const Night& night, int64_t length, bool asExcerpt, Random& random);

    const Network& network_;
    std::ifstream file_;
    model::Inputs columns_;
    Tensor takenColumns_;
    Tensor betaSlope_;
    std::vector<Night> nights_;
    std::discrete_distribution<std::size_t> nightByLength_;
    int64_t epochCount_ = 0;
    Tensor transitions_;
};

} // namespace nightscore::nn
