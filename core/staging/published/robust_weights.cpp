#include "core/staging/published/robust_weights.h"

#include <QtEndian>

#include <cassert>
#include <numeric>

namespace nightscore {

namespace {

/// Places are bytes within `state.torch`.
struct StoredLayer {
    std::int64_t inputs;
    std::int64_t outputs;
    std::int64_t weightAt;
    std::int64_t biasAt;
};

class TensorTaker {
public:
    TensorTaker(const QByteArray& file, model::Bundle& into)
        : state_(QByteArrayView(file).sliced(stateAt)), into_(into) {}

    void linear(const std::string& name, const StoredLayer& layer) const {
        take(name + "weight", {layer.outputs, layer.inputs}, layer.weightAt);
        take(name + "bias", {layer.outputs}, layer.biasAt);
    }

    void pooling(const std::string& name, const StoredLayer& context, std::int64_t queryAt) const {
        linear(name, context);
        take(name + "query", {1, context.outputs}, queryAt);
    }

    /// Its four matrices follow one another, and so do its four biases.
    void gru(const std::string& name, StoredLayer layer) const {
        const std::int64_t gates = 3 * layer.outputs;
        for (const char* way : {"_l0", "_l0_reverse"})
            for (const auto& [source, inputs] :
                 {std::pair("_ih", layer.inputs), std::pair("_hh", layer.outputs)}) {
                layer.weightAt += take(name + "weight" + source + way, {gates, inputs}, layer.weightAt);
                layer.biasAt += take(name + "bias" + source + way, {gates}, layer.biasAt);
            }
    }

private:
    /// Where `state.torch` begins in the tar.
    static constexpr qsizetype stateAt = 2048;

    /// Gives its size in bytes.
    std::int64_t take(const std::string& name, const std::vector<std::int64_t>& shape,
                      std::int64_t place) const {
        const std::int64_t count =
            std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
        const std::int64_t bytes = count * std::int64_t{sizeof(float)};
        assert(place + bytes <= state_.size());
        model::Array& array = into_.arrays[name] = {.shape = shape, .values = std::vector<float>(count)};
        qFromLittleEndian<float>(state_.data() + place, count, array.values.data());
        return bytes;
    }

    QByteArrayView state_;
    model::Bundle& into_;
};

} // namespace

void takeRobustWeights(const QByteArray& file, model::Bundle& into) {
    const TensorTaker taker(file, into);
    taker.linear("filter_reduction.", {.inputs = 65, .outputs = 32, .weightAt = 718838, .biasAt = 10578});
    taker.pooling("channel_attention.0.", {.inputs = 32, .outputs = 30, .weightAt = 388930, .biasAt = 718502},
                  37778);
    taker.pooling("channel_attention.1.", {.inputs = 32, .outputs = 30, .weightAt = 385082, .biasAt = 11658},
                  11914);
    taker.pooling("channel_attention.2.", {.inputs = 32, .outputs = 30, .weightAt = 396654, .biasAt = 260538},
                  37650);
    taker.pooling("channel_attention.3.", {.inputs = 32, .outputs = 30, .weightAt = 392806, .biasAt = 11786},
                  10714);
    taker.gru("frames.", {.inputs = 128, .outputs = 64, .weightAt = 420510, .biasAt = 715422});
    taker.linear("reduction.", {.inputs = 128, .outputs = 50, .weightAt = 12042, .biasAt = 718630});
    taker.pooling("frame_attention.", {.inputs = 50, .outputs = 25, .weightAt = 727166, .biasAt = 37906},
                  38014);
    taker.linear("sequence.0.residual.", {.inputs = 50, .outputs = 100, .weightAt = 400502, .biasAt = 10842});
    taker.gru("sequence.0.", {.inputs = 50, .outputs = 50, .weightAt = 260666, .biasAt = 380666});
    taker.linear("sequence.1.residual.",
                 {.inputs = 100, .outputs = 100, .weightAt = 220530, .biasAt = 11250});
    taker.gru("sequence.1.", {.inputs = 100, .outputs = 50, .weightAt = 38122, .biasAt = 218122});
    taker.linear("classifier.", {.inputs = 100, .outputs = 5, .weightAt = 383074, .biasAt = 392778});
}

} // namespace nightscore
