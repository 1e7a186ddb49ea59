#include "core/staging/torch/heads/head.h"

namespace nightscore::nn {

HeadKind noneKind();
HeadKind raKind();
HeadKind lstmKind();
HeadKind gruKind();
HeadKind transformerKind();
HeadKind rgflowKind();
HeadKind hmhaKind();

HeadKind headKind(const std::string& name) {
    return kindNamed(
        name, {noneKind(), raKind(), lstmKind(), gruKind(), transformerKind(), rgflowKind(), hmhaKind()},
        "head");
}

} // namespace nightscore::nn
