#pragma once

#include "core/staging/published/forest.h"
#include "core/staging/published/yasa_features.h"

#include <memory>

namespace nightscore {

/// YASA's classifier (Vallat and Walker 2021). It reads one EEG lead, with one EOG lead and the chin in the
/// epochs where they are of use. Further EEG leads stand in where the first is not.
class Yasa final : public PublishedNetwork {
public:
    /// Null where it holds no forest, or a damaged one.
    static std::shared_ptr<const Yasa> of(const model::Bundle& stored);

    Result<PublishedAnswer> stage(std::span<const OfferedLead> leads, std::int64_t epochs,
                                  const Progress& progress) const override;

private:
    /// The forest for one set of signals.
    struct Classifier {
        std::vector<OfferedLead::Kind> kinds;
        Forest forest;
    };

    /// The one with most signals first.
    std::vector<Classifier> classifiers_;
};

} // namespace nightscore
