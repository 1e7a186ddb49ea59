#include "core/staging/inspect/kernel.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"
#include "core/base/dsp/least_squares.h"

namespace nightscore {

double KernelFit::span() const {
    const auto [lowest, highest] = std::ranges::minmax(kernel);
    return (highest - lowest) / meanOf(kernel);
}

QByteArray kernelTable(const KernelFit& fit) {
    TableWriter table({"epoch", "other_epoch", "kernel", "fitted", "c0", "c1", "r_squared"});
    const std::size_t size = fit.epochs.size();
    for (std::size_t cell = 0; cell < size * size; ++cell)
        table.addRow({QString::number(numberOf(fit.epochs[cell / size])),
                      QString::number(numberOf(fit.epochs[cell % size])), formatNumber(fit.kernel[cell]),
                      formatNumber(fit.fitted[cell]), formatNumber(fit.c0), formatNumber(fit.c1),
                      formatNumber(fit.rSquared)});
    return table.bytes();
}

Result<KernelFit> fitKernel(NnProcess& nn, const Model& model, const LeadRows& lead, Epoch centre,
                            std::int64_t window, int draws, const Progress& progress) {
    const std::vector<Epoch> good = lead.goodEpochs();
    window = std::min<std::int64_t>(window, std::ssize(good));
    if (window < 2)
        return fail(Tr::tr("The kernel needs at least two epochs of good signal."));
    const auto first = std::clamp<std::int64_t>(
        std::ranges::lower_bound(good, centre) - good.begin() - window / 2, 0, std::ssize(good) - window);
    const Json fields{{"request", "kernel"}, {"model", model.path}, {"first", first},
                      {"window", window},    {"draws", draws},      {"threads", 1}};
    ASSIGN_OR_RETURN(const auto answer,
                     Stager(nn, model, {.device = "cpu"})
                         .ask({fields, {{"rows", lead.goodRows(model.inputs)}}}, progress));
    const auto valuesOf = [&](const char* name) {
        const std::vector<float>& values = answer.arrays.at(name).values;
        return std::vector<double>(values.begin(), values.end());
    };
    KernelFit fit{
        {good.begin() + first, good.begin() + first + window}, valuesOf("kernel"), valuesOf("gram")};
    const std::vector<double> terms =
        fitLinear({std::vector(fit.kernel.size(), 1.0), fit.fitted}, fit.kernel);
    fit.c0 = terms[0];
    fit.c1 = terms[1];
    for (double& value : fit.fitted)
        value = fit.c0 + fit.c1 * value;
    fit.rSquared = determinationOf(fit.kernel, fit.fitted);
    return fit;
}

} // namespace nightscore
