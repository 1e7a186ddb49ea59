// The baseline: each epoch alone.

#include "core/staging/torch/heads/head.h"

namespace nightscore::nn {
namespace {

class NoHead final : public Head {
public:
    explicit NoHead(const Settings& /*settings*/) {}
    HeadOutput forward(const Tensor& embeddings) override { return {embeddings}; }
};

} // namespace

HeadKind noneKind() {
    // Short runs put many nights in each batch.
    return {"none", Reach::epoch, {{"window", 16}}, construct<Head, NoHead>};
}

} // namespace nightscore::nn
