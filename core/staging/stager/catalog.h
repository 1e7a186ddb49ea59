#pragma once

#include "core/staging/stager/familiarity.h"
#include "core/staging/stager/r_advice.h"
#include "core/staging/stager/smoothers.h"

namespace nightscore {

class OwnNetwork;

/// The most accurate of the shipped heads.
inline constexpr const char* defaultHead = "gru";
inline constexpr std::array trainedHeads{"none", "ra", "lstm", "gru", "transformer", "rgflow", "hmha"};

/// The trained heads, then the smoothers.
QStringList headNames();
/// Whether the shipped model of this head runs only in nightscore-nn.
bool needsHelper(const QString& head);

/// How much likelier each stage is where a model is used than where it was trained.
using StagePrior = std::array<double, stageCount>;
inline constexpr StagePrior evenPrior{1, 1, 1, 1, 1};

bool isUsable(const StagePrior& prior);

/// A checked model file, and the smoother that follows it, if any.
struct Model {
    QString path;
    /// The smoother's name, where there is one.
    QString head;
    /// The start of the weights' checksum.
    QString version;
    EncoderInput input = EncoderInput::features;
    const Smoother* smoother = nullptr;
    Transitions transitions{};
    std::optional<FamiliarRange> familiar;
    /// Whose nights it learned from or was validated on.
    QStringList subjects;
    Json settings;
    StagePrior prior = evenPrior;
    /// What a row for its network holds.
    model::Inputs inputs;
    /// For a network that has learned from the EOG but not from the chin.
    std::optional<RAdvice> advice;
    bool isShipped = false;
    /// Null where it needs the helper.
    std::shared_ptr<const OwnNetwork> network;

    /// What its network or its advice reads.
    CompanionSet companions() const;
};

/// The model file at `path` or, if that is empty, the shipped model of `head`. Both may be empty.
Result<Model> openModel(const QString& head, const QString& path = {});

} // namespace nightscore
