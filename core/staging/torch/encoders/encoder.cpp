#include "core/staging/torch/encoders/encoder.h"

namespace nightscore::nn {

EncoderKind featureEncoderKind();
EncoderKind microSleepNetKind();
EncoderKind rgFlowEncoderKind();

EncoderKind encoderKind(const std::string& name) {
    return kindNamed(name, {featureEncoderKind(), microSleepNetKind(), rgFlowEncoderKind()}, "encoder");
}

} // namespace nightscore::nn
