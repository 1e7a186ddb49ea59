#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// The mean of O·Oᵀ over draws of random attention, beside its fit C0·11ᵀ + C1·Z·Zᵀ.
struct KernelFit {
    std::vector<Epoch> epochs;
    /// Each is epochs × epochs.
    std::vector<double> kernel;
    std::vector<double> fitted;
    double c0 = 0;
    double c1 = 0;
    double rSquared = 0;

    /// From its lowest value to its highest, as a share of its mean.
    double span() const;
};

/// CSV, with a row for each pair of epochs.
QByteArray kernelTable(const KernelFit& fit);

/// For the window of good epochs around `centre`.
Result<KernelFit> fitKernel(NnProcess& nn, const Model& model, const LeadRows& lead, Epoch centre,
                            std::int64_t window, int draws = 256, const Progress& progress = {});

} // namespace nightscore
