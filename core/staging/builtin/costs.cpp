#include "core/staging/builtin/costs.h"

#include "core/staging/builtin/head.h"
#include "core/staging/builtin/own_network.h"
#include "core/staging/model/inputs.h"

#include <ctime>
#include <random>

namespace nightscore {
namespace {

/// Of `work`, which does so many epochs each time. It is repeated for a fifth of a second at least.
NetworkCost costOf(std::int64_t epochs, const std::function<void()>& work) {
    constexpr std::clock_t longEnough = CLOCKS_PER_SEC / 5;
    builtin::Work done;
    std::clock_t spent = 0;
    double count = 0;
    // Work within a pool stays on its thread, whose count is then the whole. The first round only warms the
    // caches.
    const auto measure = [&](std::int64_t round) {
        builtin::Work::ofThisThread() = {};
        count = 0;
        const std::clock_t start = std::clock();
        do {
            work();
            count += double(epochs);
            spent = std::clock() - start;
        } while (round > 0 && spent < longEnough);
        done = builtin::Work::ofThisThread();
        return Result<>();
    };
    std::ignore = parallelFor(2, {}, measure, 1);
    return {.operations = 2 * double(done.multiplyAdds) / count,
            .seconds = double(spent) / CLOCKS_PER_SEC / count,
            .valueBytes = double(done.values * sizeof(float)) / count,
            .attentionBytes = double(done.attentionWeights * sizeof(float)) / count};
}

/// The cost does not depend on what they hold.
model::Array madeUpRows(const model::ModelFile& file, std::int64_t epochs) {
    const std::int64_t width = model::widthOf(model::inputsIn(file.settings));
    model::Array rows{.shape = {epochs, width}, .values = std::vector<float>(epochs * width)};
    std::mt19937 random(static_cast<unsigned>(epochs));
    std::ranges::generate(rows.values,
                          [&] { return std::uniform_real_distribution<float>(0.1F, 1)(random); });
    return rows;
}

tl::unexpected<Error> needsLibTorch() {
    return fail(Tr::tr("this model does not run inside the program"));
}

} // namespace

Result<NetworkCost> NetworkCost::ofLiveEpoch(const model::ModelFile& file, std::int64_t window) {
    constexpr std::int64_t twoHours = 240;
    const auto network = OwnNetwork::of(file);
    if (!network)
        return needsLibTorch();
    const model::Array rows = madeUpRows(file, twoHours);
    const auto pass = network->live(window);
    const auto next = [&, epoch = std::int64_t{0}]() mutable {
        pass->next(std::span(rows.values).subspan(epoch++ % twoHours * rows.shape[1], rows.shape[1]));
    };
    std::function<void()> step = next;
    for (std::int64_t epoch = 0; epoch < twoHours; ++epoch)
        step();
    return costOf(1, step);
}

Result<NetworkCost> NetworkCost::ofNight(const model::ModelFile& file, std::int64_t epochs) {
    const auto network = OwnNetwork::of(file);
    if (!network)
        return needsLibTorch();
    const model::Bundle request{.fields = {{"request", "stage"}},
                                .arrays = {{"rows", madeUpRows(file, epochs)}}};
    RETURN_IF_ERROR(network->answer(request, {}));
    return costOf(epochs, [&] { std::ignore = network->answer(request, {}); });
}

Result<NetworkCost> NetworkCost::ofHead(const model::ModelFile& file, std::int64_t epochs) {
    builtin::Weights weights(file.weights);
    const auto head = builtin::Head::of(file.settings, weights);
    if (!head)
        return needsLibTorch();
    const builtin::Matrix embeddings = builtin::Matrix::Random(builtin::embeddingWidth, epochs);
    return costOf(
        epochs, [&] { std::ignore = head->forward(embeddings, builtin::Windows::inARow(1, epochs), false); });
}

} // namespace nightscore
