#include "core/staging/torch/heads/recurrent.h"

namespace nightscore::nn {

HeadKind lstmKind() {
    return {"lstm",
            Reach::window,
            {{"layers", 1}, {"dropout", 0}},
            construct<Head, RecurrentHead<torch::nn::LSTM, torch::nn::LSTMOptions>>};
}

} // namespace nightscore::nn
