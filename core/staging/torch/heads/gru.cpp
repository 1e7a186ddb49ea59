#include "core/staging/torch/heads/recurrent.h"

namespace nightscore::nn {

HeadKind gruKind() {
    return {"gru",
            Reach::window,
            {{"window", 96}, {"layers", 2}, {"dropout", 0}},
            construct<Head, RecurrentHead<torch::nn::GRU, torch::nn::GRUOptions>>};
}

} // namespace nightscore::nn
