#pragma once

#include "core/staging/library/model_library.h"
#include "core/staging/stager/familiarity.h"
#include "core/staging/stager/r_advice.h"
#include "core/staging/stager/smoothers.h"
#include "core/staging/stager/staging.h"

namespace nightscore {

class OwnNetwork;

/// The most accurate of the shipped heads.
inline constexpr const char* defaultHead = "gru";
inline constexpr std::array trainedHeads{"none", "ra", "lstm", "gru", "transformer", "rgflow", "hmha"};

/// The trained heads, then the smoothers.
QStringList headNames();
/// How much likelier each stage is where a model is used than where it was trained.
using StagePrior = std::array<double, stageCount>;
inline constexpr StagePrior evenPrior{1, 1, 1, 1, 1};

bool isUsable(const StagePrior& prior);

inline constexpr const char* panelName = "panel";

/// Who votes on a night's stages, beside our own network or in its place.
struct Panel {
    bool hasOwn = true;
    std::vector<AddedModel> published;
    std::vector<Vote> tables;
    /// It follows the mean of the votes.
    const Smoother* smoother = nullptr;
    QStringList warnings;

    bool isOwnAlone() const {
        return hasOwn && published.empty() && tables.empty() && smoother == nullptr && warnings.isEmpty();
    }
};

/// A checked model file, the smoother that follows it, if any, and the panel that it is part of.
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
    /// In its place on a lead that is not Fpz-Cz.
    StagePrior priorElsewhere = evenPrior;
    /// What a row for its network holds.
    model::Inputs inputs;
    /// For a network that has learned from the EOG but not from the chin.
    std::optional<RAdvice> advice;
    bool isShipped = false;
    /// Null where it needs the helper.
    std::shared_ptr<const OwnNetwork> network;
    Panel panel;

    /// What its network or its advice reads.
    CompanionSet companions() const;
};

/// `choice` is a model file, a published model's name, `panel`, or `panel+FILE` for the panel with that file
/// as our own network. With a head alone it is that head's shipped model, and with neither the panel of all
/// that have been added.
Result<Model> openModel(const QString& head, const QString& choice = {}, const ModelLibrary& library = {});

/// The panel with that file as our own network or, if it is empty, with the usual one.
QString panelChoiceWith(const QString& path);
/// The same choice from any working folder.
QString absoluteChoice(const QString& choice);

} // namespace nightscore
