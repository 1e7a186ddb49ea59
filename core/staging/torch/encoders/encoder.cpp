#include "core/staging/torch/encoders/encoder.h"

namespace nightscore::nn {

EncoderKind featureEncoderKind();
EncoderKind microSleepNetKind();

EncoderKind encoderKind(const std::string& name) {
    return kindNamed(name, {featureEncoderKind(), microSleepNetKind()}, "encoder");
}

} // namespace nightscore::nn
