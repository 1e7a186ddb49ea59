#include "core/nn/heads/recurrent.h"

namespace nightscore::nn {

HeadKind gruKind() {
    return {"gru",
            Reach::window,
            {{"layers", 1}, {"dropout", 0}},
            construct<Head, RecurrentHead<torch::nn::GRU, torch::nn::GRUOptions>>};
}

} // namespace nightscore::nn
